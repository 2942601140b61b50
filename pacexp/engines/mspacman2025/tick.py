"""One tick of Ms. Pac-Man vs Ghosts as of 2025; docs/engines.md has the rules in words."""

from pacexp.base.jit import compiled, inlined
from pacexp.engines.engine import Tables
from pacexp.engines.mspacman import actors
from pacexp.engines.mspacman.pills import lay_out_pills
from pacexp.engines.mspacman.rules import LEVEL_TICKS
from pacexp.engines.mspacman.teams import is_resting, request_of, team_requests
from pacexp.engines.mspacman2025.fruit import FRUITS_A_LEVEL, play_fruit, remove_fruit
from pacexp.engines.mspacman2025.lair import let_out, move_in_lair, put_in_lair
from pacexp.engines.mspacman2025.state import head_of
from pacexp.engines.state import CLEARED, OVER, TIMED_OUT, State
from pacexp.engines.stream import Stream
from pacexp.maze.direction import LEFT
from pacexp.maze.nodes import GHOSTS, Record, Records

_NOBODY = -1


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
        for ghost in range(level.ghosts_in_maze):
            head.edible_time[ghost] = level.edible_time
    reverses = powered or actors.is_random_reversal(head, stream, reversal)
    for ghost in range(level.ghost_count):
        if head.ghost[ghost] == level.lair:
            move_in_lair(level, head, ghost)
        elif reverses:
            actors.reverse_ghost(nodes, level, head, ghost)
        elif not is_resting(head, ghost):
            actors.move_ghost(nodes, level, head, ghost, request_of(requests, ghost), None)
    caught, eaten = False, _NOBODY
    if actors.may_touch(nodes, level, head):
        caught, eaten = _meet_ghosts(nodes, level, head)

    actors.count_down_edible_times(head)
    for ghost in range(level.ghost_count):
        head.lair_time[ghost] = max(head.lair_time[ghost] - 1, 0)
    play_fruit(nodes, level, head, stream)
    if actors.end_tick(head):
        _end_level(tables.levels, nodes, state, stream)
    elif caught or eaten != _NOBODY:
        _after_meeting(level, head, caught, eaten)
    return head.status


@compiled
def _meet_ghosts(nodes: Records, level: Record, head: Record) -> tuple[bool, int]:
    """Whether Pac-Man is caught, and which ghost is eaten. Later ghosts then do nothing."""
    caught = False
    for ghost in range(GHOSTS):
        if not actors.touches(nodes, level, head.pacman, head.ghost[ghost]):
            continue
        if head.edible_time[ghost] > 0:
            head.score += head.ghost_value
            head.ghost_value *= 2
            return caught, ghost
        caught = True
    return caught, _NOBODY


@compiled
def _after_meeting(level: Record, head: Record, caught: bool, eaten: int) -> None:
    if eaten != _NOBODY:
        put_in_lair(level, head, eaten, level.lair_time[0])
    if caught:
        actors.lose_life(head)
        if not head.status & OVER:
            _place_actors(level, head)


@compiled
def _end_level(levels: Records, nodes: Records, state: State, stream: Stream) -> None:
    head = head_of(state)
    head.status |= CLEARED
    if head.level_time >= LEVEL_TICKS:
        head.status |= TIMED_OUT
        actors.lose_life(head)
    if levels[head.stage].is_last:
        head.status |= OVER
    if not head.status & OVER:
        head.stage += 1
        _start_level(nodes, levels[head.stage], state, stream)


@inlined
def _start_level(nodes: Records, level: Record, state: State, stream: Stream) -> None:
    head = head_of(state)
    head.level_time, head.fruits_left = 0, FRUITS_A_LEVEL
    lay_out_pills(nodes, level, state, stream)
    _place_actors(level, head)


@compiled
def _place_actors(level: Record, head: Record) -> None:
    head.pacman, head.heading = level.start, LEFT
    head.ghost_value = actors.FIRST_GHOST_VALUE
    remove_fruit(head)
    for ghost in range(GHOSTS):
        put_in_lair(level, head, ghost, level.lair_time[ghost])
    if level.ghosts_in_maze:  # even if `ghost_count` is 0, as in the original
        let_out(level, head, 0)
        head.lair_time[0] = 0
