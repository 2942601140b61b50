"""The ghost teams that came with the competition: random, attract, repel, legacy and legacy2."""

from pacexp.base.jit import compiled, inlined
from pacexp.engines.engine import Tables
from pacexp.engines.mspacman.rules import TEAMS
from pacexp.engines.mspacman.state import head_of
from pacexp.engines.mspacman.steering import exits_of, is_deciding, random_exit, with_request
from pacexp.engines.state import State, has_bit
from pacexp.engines.stream import Stream, below, draw
from pacexp.maze.direction import DIRECTION_COUNT, UP
from pacexp.maze.distances import cached_row
from pacexp.maze.masks import in_mask
from pacexp.maze.nodes import FARTHEST, GHOSTS, Record

RANDOM, ATTRACT, REPEL, LEGACY, LEGACY2 = range(1, len(TEAMS))  # after the course's
_PATH, _EUCLIDEAN, _MANHATTAN = range(3)  # also legacy's measure for ghosts 0, 1 and 2
_WANDERER = 3  # legacy's last ghost
_TOWARDS, _AWAY = 1, -1

_NINE_IN_TEN = 15_099_494  # of a 24-bit draw
_CROWDED_BELOW = 180
_RETREAT_FROM = 10
_NEAR_POWER_PILL = 15


@compiled
def other_requests(tables: Tables, state: State, stream: Stream) -> int:
    head = head_of(state)
    level = tables.levels[head.stage]
    requests = 0
    for ghost in range(GHOSTS):
        here = tables.nodes[level.first_node + head.ghost[ghost]]
        exits = exits_of(here, head.ghost_heading[ghost])
        request = UP
        if level.team == LEGACY and ghost == _WANDERER:
            request = below(stream, DIRECTION_COUNT)
        elif is_deciding(here, head, ghost):
            target, measure, sign = int(head.pacman), _PATH, _TOWARDS
            if level.team == LEGACY:
                measure = ghost
            elif level.team == LEGACY2:
                target, sign = _legacy2_target(tables, state, ghost)
            elif level.team == REPEL:
                sign = _AWAY
            if level.team == RANDOM or (
                level.team in (ATTRACT, REPEL) and draw(stream, 24) >= _NINE_IN_TEN
            ):
                request = random_exit(exits, stream)
            else:
                request = _best_exit(tables, level, here, exits, target, measure, sign)
            head.last_request[ghost] = request
        elif level.team == LEGACY2:
            request = head.last_request[ghost]
        requests = with_request(requests, ghost, request)
    return requests


@inlined
def _legacy2_target(tables: Tables, state: State, ghost: int) -> tuple[int, int]:
    """The node that the ghost goes towards or away from, and which of the two."""
    head = head_of(state)
    level = tables.levels[head.stage]
    spread = 0
    for one in range(GHOSTS - 1):
        for other in range(one + 1, GHOSTS):
            spread += _distance(tables, level, head.ghost[one], head.ghost[other])
    gap = _distance(tables, level, head.pacman, head.ghost[ghost])
    if spread < _CROWDED_BELOW and gap >= _RETREAT_FROM:
        return level.retreat[ghost], _TOWARDS
    flees = head.edible_time[ghost] > 0 or _near_power_pill(tables, state)
    return int(head.pacman), _AWAY if flees else _TOWARDS


@inlined
def _near_power_pill(tables: Tables, state: State) -> bool:
    head = head_of(state)
    level = tables.levels[head.stage]
    for pill in range(level.pill_count, level.pill_count + level.power_pill_count):
        if has_bit(state, level.pill_bits, pill):
            node = tables.nodes[level.first_node + pill].home_of_pill
            if 0 <= _distance(tables, level, head.pacman, node) < _NEAR_POWER_PILL:
                return True
    return False


@inlined
def _best_exit(
    tables: Tables,
    level: Record,
    here: Record,
    exits: int,
    target: int,
    measure: int,
    sign: int,
) -> int:
    goal = tables.nodes[level.first_node + target]
    best, least = UP, FARTHEST
    for direction in range(DIRECTION_COUNT):
        if in_mask(exits, direction):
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
def _distance(tables: Tables, level: Record, a: int, b: int) -> int:
    row = cached_row(tables.nodes, level.first_node, level.node_count, a, tables.distances)
    return int(tables.distances[row, 1 + b])
