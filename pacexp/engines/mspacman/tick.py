"""One tick of Ms. Pac-Man vs Ghosts as of 2018; docs/engines.md has the rules in words."""

from pacexp.base.jit import compiled, inlined
from pacexp.engines.engine import Tables
from pacexp.engines.mspacman import actors
from pacexp.engines.mspacman.pills import lay_out_pills
from pacexp.engines.mspacman.rules import PILL_POINTS, POWER_PILL_POINTS
from pacexp.engines.mspacman.state import head_of
from pacexp.engines.mspacman.teams import is_resting, request_of, team_requests
from pacexp.engines.state import CLEARED, LOST, OVER, TIMED_OUT, State
from pacexp.engines.stream import Stream
from pacexp.maze.direction import LEFT
from pacexp.maze.nodes import GHOSTS, Record, Records


@compiled
def start(tables: Tables, state: State, stream: Stream) -> None:
    head_of(state).lives = tables.levels[0].lives
    _start_level(tables.nodes, tables.levels[0], state, stream)


@inlined
def step(tables: Tables, state: State, move: int, stream: Stream, reversal: int) -> int:
    if head_of(state).status & OVER:
        return head_of(state).status
    requests = team_requests(tables, state, stream, tables.other_team)
    return step_steered(tables, state, move, stream, reversal, requests)


@inlined
def step_steered(
    tables: Tables, state: State, move: int, stream: Stream, reversal: int, requests: int
) -> int:
    """The rest of a tick, once the ghosts' requests are known."""
    head, nodes = head_of(state), tables.nodes
    level = tables.levels[head.stage]
    head.status &= TIMED_OUT

    powered = actors.move_pacman(nodes, level, state, move)
    if powered:
        for ghost in range(GHOSTS):
            head.edible_time[ghost] = level.edible_time if head.lair_time[ghost] == 0 else 0
    if powered or actors.is_random_reversal(head, stream, reversal):
        _reverse_ghosts(nodes, level, head)
    else:
        for ghost in range(GHOSTS):
            if not (head.lair_time[ghost] > 0 or is_resting(head, ghost)):
                actors.move_ghost(nodes, level, head, ghost, request_of(requests, ghost), stream)
    if actors.may_touch(nodes, level, head):
        _meet_ghosts(nodes, level, head)

    # From here on the tick runs even if the last life has just been lost.
    if not head.status & LOST:
        actors.count_down_edible_times(head)
    for ghost in range(GHOSTS):
        if head.lair_time[ghost] > 0 and ghost < level.ghost_count:
            head.lair_time[ghost] -= 1
            if head.lair_time[ghost] == 0:
                head.ghost[ghost] = level.ghost_start[ghost]
    if actors.end_tick(head):
        _end_level(tables.levels, nodes, state, stream)
    return head.status


@compiled
def _reverse_ghosts(nodes: Records, level: Record, head: Record) -> None:
    for ghost in range(GHOSTS):
        if head.lair_time[ghost] == 0:
            actors.reverse_ghost(nodes, level, head, ghost)


@compiled
def _meet_ghosts(nodes: Records, level: Record, head: Record) -> None:
    for ghost in range(GHOSTS):
        if not actors.touches(nodes, level, head.pacman, head.ghost[ghost]):
            continue
        if head.edible_time[ghost] > 0:
            head.score += head.ghost_value
            head.ghost_value *= 2
            head.ghost[ghost], head.ghost_heading[ghost] = level.lair, LEFT
            head.edible_time[ghost], head.lair_time[ghost] = 0, level.lair_time[0]
        else:
            actors.lose_life(head)
            if not head.status & OVER:
                _place_actors(level, head)
            return


@compiled
def _end_level(levels: Records, nodes: Records, state: State, stream: Stream) -> None:
    head = head_of(state)
    award = PILL_POINTS * int(head.pills_left) + POWER_PILL_POINTS * int(head.power_pills_left)
    head.score += award
    head.status |= (CLEARED | TIMED_OUT) if award else CLEARED
    if levels[head.stage].is_last:
        head.status |= OVER
    else:
        head.stage += 1
        _start_level(nodes, levels[head.stage], state, stream)


@inlined
def _start_level(nodes: Records, level: Record, state: State, stream: Stream) -> None:
    head_of(state).level_time = 0
    lay_out_pills(nodes, level, state, stream)
    _place_actors(level, head_of(state))


@inlined
def _place_actors(level: Record, head: Record) -> None:
    head.pacman, head.heading = level.start, LEFT
    head.ghost_value = actors.FIRST_GHOST_VALUE
    for ghost in range(GHOSTS):
        head.ghost[ghost], head.ghost_heading[ghost] = level.lair, LEFT
        head.edible_time[ghost], head.lair_time[ghost] = 0, level.lair_time[ghost]
