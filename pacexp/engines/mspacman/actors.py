"""What Ms. Pac-Man and the ghosts do alike under the rules of 2018 and of 2025."""

from pacexp.base.jit import inlined
from pacexp.engines.engine import Tables
from pacexp.engines.mspacman.course_team import course_requests
from pacexp.engines.mspacman.other_teams import other_requests
from pacexp.engines.mspacman.rules import REVERSAL_CHANCE
from pacexp.engines.mspacman.state import head_of
from pacexp.engines.state import BY_CHANCE, REVERSAL, STOPPED, State
from pacexp.engines.stream import Stream, unit
from pacexp.maze.direction import DIRECTION_COUNT
from pacexp.maze.masks import in_mask, opposite
from pacexp.maze.nodes import GHOSTS, WALL, Record, Records

FIRST_GHOST_VALUE = 200
EXTRA_LIFE_SCORE = 10_000
TOUCHING_DISTANCE = 2


@inlined
def team_requests(tables: Tables, state: State, stream: Stream, other_team: bool | None) -> int:
    """numba leaves out the branch that an argument's being None, or not, rules out."""
    if other_team is None:
        head = head_of(state)
        return course_requests(tables.nodes, tables.levels[head.stage], head, stream)
    return other_requests(tables, state, stream)


@inlined
def move_pacman(nodes: Records, level: Record, head: Record, move: int) -> None:
    here = nodes[level.first_node + head.pacman]
    if 0 <= move < DIRECTION_COUNT and in_mask(here.open, move):
        head.heading = move
    if in_mask(here.open, head.heading):
        head.pacman = here.exits[head.heading]
    else:
        head.heading = STOPPED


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
    """Nodes that touch are about equally far from the start, which rules out most at a glance."""
    from_start = nodes[level.first_node + head.pacman].from_start
    maybe = False
    for ghost in range(GHOSTS):
        apart = nodes[level.first_node + head.ghost[ghost]].from_start - from_start
        maybe |= abs(apart) <= TOUCHING_DISTANCE
    return maybe


@inlined
def touches(nodes: Records, level: Record, a: int, b: int) -> bool:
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


@inlined
def count_down_edible_times(head: Record) -> None:
    for ghost in range(GHOSTS):
        head.edible_time[ghost] = max(head.edible_time[ghost] - 1, 0)


@inlined
def give_extra_life(head: Record) -> None:
    if head.score >= EXTRA_LIFE_SCORE and not head.extra_life_given:
        head.extra_life_given = 1
        head.lives += 1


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
