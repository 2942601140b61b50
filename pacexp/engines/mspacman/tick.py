"""One tick of Ms. Pac-Man vs Ghosts; docs/engines.md has the rules in words."""

from pacexp.base.jit import compiled, inlined
from pacexp.engines.mspacman.course_team import course_requests
from pacexp.engines.mspacman.levels import FIRST_GHOST_VALUE, place_actors, start_level
from pacexp.engines.mspacman.other_teams import COURSE, other_requests
from pacexp.engines.mspacman.state import PILL_BITS, MsPacManTables, head_of
from pacexp.engines.mspacman.steering import exits_of, is_resting, random_exit, request_of
from pacexp.engines.state import (
    BY_CHANCE,
    CLEARED,
    DIED,
    LOST,
    NO_REVERSAL,
    OVER,
    REVERSAL,
    STOPPED,
    TIMED_OUT,
    State,
    clear_bit,
    has_bit,
)
from pacexp.engines.stream import Stream, unit
from pacexp.maze.direction import DIRECTION_COUNT, LEFT
from pacexp.maze.masks import in_mask, opposite
from pacexp.maze.nodes import GHOSTS, NO_PILL, WALL, Record, Records

PILL_POINTS, POWER_PILL_POINTS = 10, 50
EXTRA_LIFE_SCORE = 10_000
LEVEL_TICKS = 3000
REVERSAL_CHANCE = 0.00150000001303851604461669921875  # 0.0015 in float32
TOUCHING_DISTANCE = 2


@compiled
def start(tables: MsPacManTables, state: State, stream: Stream) -> None:
    head_of(state).lives = tables.levels[0].lives
    start_level(tables.nodes, tables.levels[0], state, stream)


@inlined
def step(tables: MsPacManTables, state: State, move: int, stream: Stream) -> int:
    return step_supposing(tables, state, move, stream, BY_CHANCE)


@inlined
def step_supposing(
    tables: MsPacManTables, state: State, move: int, stream: Stream, reversal: int
) -> int:
    head = head_of(state)
    if head.status & OVER:
        return head.status
    level = tables.levels[head.stage]
    if level.team == COURSE:
        requests = course_requests(tables.nodes, level, head, stream)
    else:
        requests = other_requests(tables, state, stream)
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

    here = nodes[level.first_node + head.pacman]
    if 0 <= move < DIRECTION_COUNT and in_mask(here.open, move):
        head.heading = move
    if in_mask(here.open, head.heading):
        head.pacman = here.exits[head.heading]
    else:
        head.heading = STOPPED
    powered = _eat(level, state, nodes[level.first_node + head.pacman].pill)
    if reversal == BY_CHANCE and not powered and head.level_time >= 2:
        reversal = REVERSAL if unit(stream) < REVERSAL_CHANCE else NO_REVERSAL
    if powered or reversal == REVERSAL:
        _reverse_ghosts(nodes, level, head)
    else:
        _move_ghosts(nodes, level, head, requests, stream)
    _collide(nodes, level, head)

    # From here on the tick runs even if the last life has just been lost.
    if not head.status & LOST:
        for ghost in range(GHOSTS):
            head.edible_time[ghost] = max(head.edible_time[ghost] - 1, 0)
    for ghost in range(GHOSTS):
        if head.lair_time[ghost] > 0 and ghost < level.ghost_count:
            head.lair_time[ghost] -= 1
            if head.lair_time[ghost] == 0:
                head.ghost[ghost] = level.ghost_start[ghost]
    if head.score >= EXTRA_LIFE_SCORE and not head.extra_life_given:
        head.extra_life_given = 1
        head.lives += 1
    head.tick += 1
    head.level_time += 1
    if head.pills_left + head.power_pills_left == 0 or head.level_time >= LEVEL_TICKS:
        _end_level(tables.levels, nodes, state, stream)
    return head.status


@inlined
def _eat(level: Record, state: State, pill: int) -> bool:
    """Eat what is there, and say whether it was a power pill."""
    head = head_of(state)
    if pill == NO_PILL or not has_bit(state, PILL_BITS, pill):
        return False
    clear_bit(state, PILL_BITS, pill)
    if pill < level.pill_count:
        head.score += PILL_POINTS
        head.pills_left -= 1
        return False
    head.score += POWER_PILL_POINTS
    head.power_pills_left -= 1
    head.ghost_value = FIRST_GHOST_VALUE
    for ghost in range(GHOSTS):
        head.edible_time[ghost] = level.edible_time if head.lair_time[ghost] == 0 else 0
    return True


@compiled
def _reverse_ghosts(nodes: Records, level: Record, head: Record) -> None:
    for ghost in range(GHOSTS):
        if head.lair_time[ghost] == 0:
            head.ghost_heading[ghost] = opposite(head.ghost_heading[ghost])
            ahead = nodes[level.first_node + head.ghost[ghost]].exits[head.ghost_heading[ghost]]
            if ahead != WALL:
                head.ghost[ghost] = ahead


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


@inlined
def _collide(nodes: Records, level: Record, head: Record) -> None:
    # Nodes that touch are about equally far from the start, which rules out most at a glance.
    from_start = nodes[level.first_node + head.pacman].from_start
    maybe = False
    for ghost in range(GHOSTS):
        apart = nodes[level.first_node + head.ghost[ghost]].from_start - from_start
        maybe |= abs(apart) <= TOUCHING_DISTANCE
    if maybe:
        _meet_ghosts(nodes, level, head)


@compiled
def _meet_ghosts(nodes: Records, level: Record, head: Record) -> None:
    for ghost in range(GHOSTS):
        if not _touches(nodes, level, head.pacman, head.ghost[ghost]):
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
                place_actors(level, head)
            return


@inlined
def _touches(nodes: Records, level: Record, a: int, b: int) -> bool:
    """Whether at most two links part the nodes."""
    one, other = nodes[level.first_node + a], nodes[level.first_node + b]
    if abs(one.from_start - other.from_start) > TOUCHING_DISTANCE:
        return False
    touching = a == b
    for direction in range(DIRECTION_COUNT):
        beside = one.exits[direction]
        touching |= beside == b
        for other_direction in range(DIRECTION_COUNT):
            touching |= (beside != WALL) & (beside == other.exits[other_direction])
    return touching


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
        start_level(nodes, levels[head.stage], state, stream)


@inlined
def invincible(tables: MsPacManTables, state: State) -> bool:
    times = head_of(state).edible_time
    return (times[0] | times[1] | times[2] | times[3]) != 0


@inlined
def edible_time(tables: MsPacManTables, state: State, ghost: int) -> int:
    return int(head_of(state).edible_time[ghost])


@inlined
def lair_time(tables: MsPacManTables, state: State, ghost: int) -> int:
    return int(head_of(state).lair_time[ghost])


@inlined
def ghost_value(tables: MsPacManTables, state: State) -> int:
    return int(head_of(state).ghost_value)


@inlined
def pill_bits(tables: MsPacManTables) -> int:
    return PILL_BITS
