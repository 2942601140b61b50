"""What Ms. Pac-Man and the ghosts do alike under the rules of 2018 and of 2025."""

from pacexp.base.jit import inlined
from pacexp.engines.engine import Tables
from pacexp.engines.mspacman.rules import (
    LEVEL_TICKS,
    PILL_POINTS,
    POWER_PILL_POINTS,
    REVERSAL_CHANCE,
)
from pacexp.engines.mspacman.state import head_of
from pacexp.engines.mspacman.teams import exits_of
from pacexp.engines.state import BY_CHANCE, DIED, LOST, OVER, REVERSAL, STOPPED, State, take_pill
from pacexp.engines.stream import Stream, random_direction, unit
from pacexp.maze.direction import DIRECTION_COUNT
from pacexp.maze.masks import first_direction, in_mask, opposite
from pacexp.maze.nodes import GHOSTS, WALL, Record, Records

FIRST_GHOST_VALUE = 200
EXTRA_LIFE_SCORE = 10_000
TOUCHING_DISTANCE = 2


@inlined
def move_pacman(nodes: Records, level: Record, state: State, move: int) -> bool:
    """Move and eat. Returns whether that was a power pill."""
    head = head_of(state)
    here = nodes[level.first_node + head.pacman]
    if 0 <= move < DIRECTION_COUNT and in_mask(here.open, move):
        head.heading = move
    if in_mask(here.open, head.heading):
        head.pacman = here.exits[head.heading]
    else:
        head.heading = STOPPED

    pill = nodes[level.first_node + head.pacman].pill
    if not take_pill(state, level.pill_bits, pill):
        return False
    if pill < level.pill_count:
        head.score += PILL_POINTS
        head.pills_left -= 1
        return False
    head.score += POWER_PILL_POINTS
    head.power_pills_left -= 1
    head.ghost_value = FIRST_GHOST_VALUE
    return True


@inlined
def move_ghost(
    nodes: Records, level: Record, head: Record, ghost: int, request: int, stream: Stream | None
) -> None:
    """A ghost that can neither obey nor go on takes a random exit; with no stream, the first."""
    here, heading = nodes[level.first_node + head.ghost[ghost]], int(head.ghost_heading[ghost])
    exits = exits_of(here, heading)
    if in_mask(exits, request):
        heading = request
    elif not in_mask(exits, heading):
        if here.degree == 0:
            return
        if not exits:
            heading = opposite(heading)
        else:
            heading = first_direction(exits) if stream is None else random_direction(exits, stream)
    head.ghost[ghost], head.ghost_heading[ghost] = here.exits[heading], heading


@inlined
def is_random_reversal(head: Record, stream: Stream, supposed: int) -> bool:
    if supposed == BY_CHANCE:
        return head.level_time >= 2 and unit(stream) < REVERSAL_CHANCE
    return supposed == REVERSAL


@inlined
def reverse_ghost(nodes: Records, level: Record, head: Record, ghost: int) -> None:
    head.ghost_heading[ghost] = opposite(head.ghost_heading[ghost])
    ahead = nodes[level.first_node + head.ghost[ghost]].exits[head.ghost_heading[ghost]]
    if ahead != WALL:
        head.ghost[ghost] = ahead


@inlined
def may_touch(nodes: Records, level: Record, head: Record) -> bool:
    """A quick first test: nodes that touch are about equally far from Pac-Man's start."""
    from_start = nodes[level.first_node + head.pacman].from_start
    maybe = False
    for ghost in range(GHOSTS):
        apart = nodes[level.first_node + head.ghost[ghost]].from_start - from_start
        maybe |= abs(apart) <= TOUCHING_DISTANCE
    return maybe


@inlined
def touches(nodes: Records, level: Record, a: int, b: int) -> bool:
    """Whether the nodes are at most two links apart."""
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


@inlined
def count_down_edible_times(head: Record) -> None:
    for ghost in range(GHOSTS):
        head.edible_time[ghost] = max(head.edible_time[ghost] - 1, 0)


@inlined
def lose_life(head: Record) -> None:
    head.lives -= 1
    head.status |= (DIED | LOST | OVER) if head.lives == 0 else DIED


@inlined
def end_tick(head: Record) -> bool:
    """Returns whether the level ends too."""
    if head.score >= EXTRA_LIFE_SCORE and not head.extra_life_given:
        head.extra_life_given = 1
        head.lives += 1
    head.tick += 1
    head.level_time += 1
    return head.pills_left + head.power_pills_left == 0 or head.level_time >= LEVEL_TICKS


@inlined
def invincible(tables: Tables, state: State) -> bool:
    times = head_of(state).edible_time
    return (times[0] | times[1] | times[2] | times[3]) != 0


@inlined
def edible_time(tables: Tables, state: State, ghost: int) -> int:
    return int(head_of(state).edible_time[ghost])


@inlined
def lair_time(tables: Tables, state: State, ghost: int) -> int:
    return int(head_of(state).lair_time[ghost])


@inlined
def ghost_value(tables: Tables, state: State) -> int:
    return int(head_of(state).ghost_value)
