"""One tick of Ms. Pac-Man vs Ghosts as of 2018; docs/engines.md has the rules in words."""

from pacexp.base.jit import compiled, inlined
from pacexp.engines.mspacman import actors
from pacexp.engines.mspacman.actors import FIRST_GHOST_VALUE
from pacexp.engines.mspacman.pills import eat, lay_out_pills
from pacexp.engines.mspacman.rules import LEVEL_TICKS, PILL_POINTS, POWER_PILL_POINTS
from pacexp.engines.mspacman.state import PILL_BITS, MsPacManTables, head_of
from pacexp.engines.mspacman.steering import exits_of, is_resting, random_exit, request_of
from pacexp.engines.state import BY_CHANCE, CLEARED, DIED, LOST, OVER, TIMED_OUT, State
from pacexp.engines.stream import Stream
from pacexp.maze.direction import LEFT
from pacexp.maze.masks import in_mask, opposite
from pacexp.maze.nodes import GHOSTS, Record, Records


@compiled
def start(tables: MsPacManTables, state: State, stream: Stream) -> None:
    head_of(state).lives = tables.levels[0].lives
    _start_level(tables.nodes, tables.levels[0], state, stream)


@inlined
def step(tables: MsPacManTables, state: State, move: int, stream: Stream) -> int:
    return step_supposing(tables, state, move, stream, BY_CHANCE)


@inlined
def step_supposing(
    tables: MsPacManTables, state: State, move: int, stream: Stream, reversal: int
) -> int:
    if head_of(state).status & OVER:
        return head_of(state).status
    requests = actors.team_requests(tables, state, stream, tables.other_team)
    return step_steered(tables, state, move, requests, stream, reversal)


@inlined
def step_steered(
    tables: MsPacManTables,
    state: State,
    move: int,
    requests: int,
    stream: Stream,
    reversal: int,
) -> int:
    """The rest of a tick, once the ghosts' requests are known."""
    head, nodes = head_of(state), tables.nodes
    level = tables.levels[head.stage]
    head.status &= TIMED_OUT

    actors.move_pacman(nodes, level, head, move)
    powered = eat(level, state, nodes[level.first_node + head.pacman].pill)
    if powered:
        head.ghost_value = FIRST_GHOST_VALUE
        for ghost in range(GHOSTS):
            head.edible_time[ghost] = level.edible_time if head.lair_time[ghost] == 0 else 0
    if powered or actors.is_random_reversal(head, stream, reversal):
        _reverse_ghosts(nodes, level, head)
    else:
        _move_ghosts(nodes, level, head, requests, stream)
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
    actors.give_extra_life(head)
    head.tick += 1
    head.level_time += 1
    if head.pills_left + head.power_pills_left == 0 or head.level_time >= LEVEL_TICKS:
        _end_level(tables.levels, nodes, state, stream)
    return head.status


@compiled
def _reverse_ghosts(nodes: Records, level: Record, head: Record) -> None:
    for ghost in range(GHOSTS):
        if head.lair_time[ghost] == 0:
            actors.reverse_ghost(nodes, level, head, ghost)


@inlined
def _move_ghosts(
    nodes: Records, level: Record, head: Record, requests: int, stream: Stream
) -> None:
    for ghost in range(GHOSTS):
        if head.lair_time[ghost] > 0 or is_resting(head, ghost):
            continue
        here = nodes[level.first_node + head.ghost[ghost]]
        heading, request = int(head.ghost_heading[ghost]), request_of(requests, ghost)
        exits = exits_of(here, heading)
        if in_mask(exits, request):
            heading = request
        elif not in_mask(exits, heading):
            if here.degree == 0:
                continue
            heading = random_exit(exits, stream) if exits else opposite(heading)
        head.ghost[ghost], head.ghost_heading[ghost] = here.exits[heading], heading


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
            head.lives -= 1
            head.status |= DIED
            if head.lives == 0:
                head.status |= LOST | OVER
            else:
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
    head.ghost_value = FIRST_GHOST_VALUE
    for ghost in range(GHOSTS):
        head.ghost[ghost], head.ghost_heading[ghost] = level.lair, LEFT
        head.edible_time[ghost], head.lair_time[ghost] = 0, level.lair_time[ghost]


@inlined
def pill_bits(tables: MsPacManTables) -> int:
    return PILL_BITS
