"""The ghost teams that came with the competition: random, attract, repel, legacy and legacy2."""

from pacexp.base.jit import compiled, inlined
from pacexp.engines.generator import Generator, below, draw
from pacexp.engines.mspacman.exits import exits_of, is_deciding, random_exit
from pacexp.engines.mspacman.layout import PILL_BITS, MsPacManTables, head_of
from pacexp.engines.rules import TEAMS
from pacexp.engines.state import State, has_bit
from pacexp.maze.direction import UP
from pacexp.maze.distances import cached_row
from pacexp.maze.records import Record

COURSE, RANDOM, ATTRACT, REPEL, LEGACY, LEGACY2 = range(len(TEAMS))
_PATH, _EUCLIDEAN, _MANHATTAN = range(3)  # also legacy's measure for ghosts 0, 1 and 2
_TOWARDS, _AWAY = 1, -1

_NINE_IN_TEN = 15_099_494  # of a 24-bit draw
_CROWDED_BELOW = 180
_RETREAT_FROM = 10
_NEAR_POWER_PILL = 15


@compiled
def other_requests(tables: MsPacManTables, state: State, generator: Generator) -> int:
    head = head_of(state)
    level = tables.levels[head.stage]
    requests = 0
    for ghost in range(4):
        here = tables.nodes[level.first_node + head.ghost[ghost]]
        exits = exits_of(here, head.ghost_heading[ghost])
        request = UP
        if level.team == LEGACY and ghost == 3:
            request = below(generator, 4)
        elif is_deciding(here, head, ghost):
            target, measure, sign = int(head.pacman), _PATH, _TOWARDS
            if level.team == LEGACY:
                measure = ghost
            elif level.team == LEGACY2:
                target, sign = _reckon(tables, state, ghost)
            elif level.team == REPEL:
                sign = _AWAY
            if level.team == RANDOM or (
                level.team in (ATTRACT, REPEL) and draw(generator, 24) >= _NINE_IN_TEN
            ):
                request = random_exit(exits, generator)
            else:
                request = _best_exit(tables, level, here, exits, target, measure, sign)
            head.last_request[ghost] = request
        elif level.team == LEGACY2:
            request = head.last_request[ghost]
        requests |= int(request) << 4 * ghost
    return requests


@inlined
def _reckon(tables: MsPacManTables, state: State, ghost: int) -> tuple[int, int]:
    """Legacy 2: the node that the ghost goes towards or away from, and which of the two."""
    head = head_of(state)
    level = tables.levels[head.stage]
    spread = 0
    for one in range(3):
        for other in range(one + 1, 4):
            spread += _distance(tables, level, head.ghost[one], head.ghost[other])
    gap = _distance(tables, level, head.pacman, head.ghost[ghost])
    if spread < _CROWDED_BELOW and gap >= _RETREAT_FROM:
        return level.retreat[ghost], _TOWARDS
    flees = head.edible_time[ghost] > 0 or _near_power_pill(tables, state)
    return int(head.pacman), _AWAY if flees else _TOWARDS


@inlined
def _near_power_pill(tables: MsPacManTables, state: State) -> bool:
    head = head_of(state)
    level = tables.levels[head.stage]
    for pill in range(level.pill_count, level.pill_count + level.power_pill_count):
        if has_bit(state, PILL_BITS, pill):
            node = tables.nodes[level.first_node + pill].home_of_pill
            if 0 <= _distance(tables, level, head.pacman, node) < _NEAR_POWER_PILL:
                return True
    return False


@inlined
def _best_exit(
    tables: MsPacManTables,
    level: Record,
    here: Record,
    exits: int,
    target: int,
    measure: int,
    sign: int,
) -> int:
    goal = tables.nodes[level.first_node + target]
    best, least = UP, 1 << 62
    for direction in range(4):
        if exits >> direction & 1:
            ahead = tables.nodes[level.first_node + here.exits[direction]]
            across, down = int(ahead.x) - int(goal.x), int(ahead.y) - int(goal.y)
            if measure == _PATH:
                gap = _distance(tables, level, target, here.exits[direction])
            else:
                gap = across**2 + down**2 if measure == _EUCLIDEAN else abs(across) + abs(down)
            if sign * gap < least:
                best, least = direction, sign * gap
    return best


@inlined
def _distance(tables: MsPacManTables, level: Record, a: int, b: int) -> int:
    row = cached_row(tables.nodes, level.first_node, level.node_count, a, tables.distances)
    return int(tables.distances[row, 1 + b])
