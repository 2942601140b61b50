"""The ghost teams. In each tick a team requests a direction for each of its ghosts."""

from pacexp.base.jit import compiled, inlined, spliced
from pacexp.engines.engine import Tables
from pacexp.engines.mspacman.rules import TEAMS
from pacexp.engines.mspacman.state import head_of
from pacexp.engines.state import State, has_pill
from pacexp.engines.stream import Stream, below, draw, random_direction
from pacexp.maze.direction import DIRECTION_COUNT, DOWN, LEFT, RIGHT, UP
from pacexp.maze.distances import cached_row
from pacexp.maze.masks import in_mask, nibble, opposite
from pacexp.maze.nodes import FARTHEST, GHOSTS, Record, Records

# Four requests are packed into one integer, four bits a ghost: a direction or NO_REQUEST.
NO_REQUEST = DIRECTION_COUNT
EVERY_GHOST = 0x1111  # multiply a request by this to give it to all four ghosts


@inlined
def team_requests(tables: Tables, state: State, stream: Stream, other_team: bool | None) -> int:
    """`other_team` is an argument so that numba compiles only the branch that it chooses."""
    if other_team is None:
        head = head_of(state)
        return _course_requests(tables.nodes, tables.levels[head.stage], head, stream)
    return _other_requests(tables, state, stream)


@spliced
def request_of(requests: int, ghost: int) -> int:
    return nibble(requests, ghost)


@spliced
def with_request(requests: int, ghost: int, request: int) -> int:
    return requests ^ ((request_of(requests, ghost) ^ int(request)) << (4 * ghost))


@inlined
def exits_of(here: Record, heading: int) -> int:
    """A mask of the open directions but the reverse."""
    return int(here.open) & ~(1 << opposite(int(heading)))


@inlined
def is_resting(head: Record, ghost: int) -> bool:
    """An edible ghost moves on every other tick."""
    return (head.edible_time[ghost] > 0) & (head.edible_time[ghost] % 2 == 0)


@inlined
def _is_deciding(here: Record, head: Record, ghost: int) -> bool:
    return (here.degree > 2) & (not is_resting(head, ghost))


# The course's ghosts, which scatter and chase like the arcade's, quirks included.

BLINKY, PINKY, CLYDE, INKY = range(GHOSTS)
_TICKS_A_SECOND = 25
_OPENING_TICKS = 10
_LAST_CHASE = 4
_BLINKY_RAGE_PILLS = 20
_CLYDE_SHY_DISTANCE = 32
_PINKY_LEAD, _INKY_LEAD = 16, 8  # nodes ahead of Pac-Man


@inlined
def _course_requests(nodes: Records, level: Record, head: Record, stream: Stream) -> int:
    if head.level_time <= _OPENING_TICKS:
        head.chases = head.scatters = 0
        head.deadline = head.level_time
    if head.level_time > head.deadline and head.chases < _LAST_CHASE:
        _switch_mode(level, head)
        return LEFT * EVERY_GHOST

    requests = NO_REQUEST * EVERY_GHOST
    for ghost in range(GHOSTS):
        here = nodes[level.first_node + head.ghost[ghost]]
        if not _is_deciding(here, head, ghost):
            continue
        if head.edible_time[ghost] > 0:
            draw(stream, 32)  # the original draws and ignores it
        else:
            x, y = _target(nodes, level, head, ghost)
            aim = _aim(nodes, level, here, exits_of(here, head.ghost_heading[ghost]), x, y)
            requests = with_request(requests, ghost, aim)
    return requests


@inlined
def _switch_mode(level: Record, head: Record) -> None:
    head.chasing ^= 1
    if head.chasing:
        seconds = 20 if level.number_shown == 1 or head.scatters < 2 else 1033
        head.chases += 1
    else:
        seconds = 7 if level.number_shown <= 4 and head.chases < 2 else 5
        head.scatters += 1
    head.deadline = head.level_time + _TICKS_A_SECOND * seconds


@inlined
def _target(nodes: Records, level: Record, head: Record, ghost: int) -> tuple[int, int]:
    pacman = nodes[level.first_node + head.pacman]
    x, y = int(pacman.x), int(pacman.y)
    corner = nodes[level.first_node + level.scatter_target[ghost]]
    if not head.chasing and not (ghost == BLINKY and head.pills_left < _BLINKY_RAGE_PILLS):
        return int(corner.x), int(corner.y)
    # Heading up counts as up and left, as in the arcade.
    ahead_x = 1 if head.heading == RIGHT else -1 if head.heading in (UP, LEFT) else 0
    ahead_y = 1 if head.heading == DOWN else -1 if head.heading == UP else 0
    if ghost == PINKY:
        return x + _PINKY_LEAD * ahead_x, y + _PINKY_LEAD * ahead_y
    if ghost == INKY:
        blinky = nodes[level.first_node + head.ghost[BLINKY]]
        pivot_x, pivot_y = x + _INKY_LEAD * ahead_x, y + _INKY_LEAD * ahead_y
        return 2 * pivot_x - int(blinky.x), 2 * pivot_y - int(blinky.y)
    if ghost == CLYDE:
        clyde = nodes[level.first_node + head.ghost[CLYDE]]
        if (int(clyde.x) - x) ** 2 + (int(clyde.y) - y) ** 2 < _CLYDE_SHY_DISTANCE**2:
            return int(corner.x), int(corner.y)
    return x, y


@inlined
def _aim(nodes: Records, level: Record, here: Record, exits: int, x: int, y: int) -> int:
    """The exit nearest to the point. A tie gives the first open one of up, left and down."""
    best, least, tied = UP, FARTHEST, False
    for direction in range(DIRECTION_COUNT):
        if in_mask(exits, direction):
            ahead = nodes[level.first_node + here.exits[direction]]
            gap = (int(ahead.x) - x) ** 2 + (int(ahead.y) - y) ** 2
            if gap <= least:
                best, least, tied = direction, gap, gap == least
    if tied:
        return UP if in_mask(exits, UP) else LEFT if in_mask(exits, LEFT) else DOWN
    return best


# The teams that came with the competition: random, attract, repel, legacy and legacy2.

RANDOM, ATTRACT, REPEL, LEGACY, LEGACY2 = range(1, len(TEAMS))  # after the course's
_PATH, _EUCLIDEAN, _MANHATTAN = range(3)  # also legacy's measure for ghosts 0, 1 and 2
_WANDERER = 3  # legacy's last ghost
_TOWARDS, _AWAY = 1, -1

_NINE_IN_TEN = 15_099_494  # of a 24-bit draw
_CROWDED_BELOW = 180
_RETREAT_FROM = 10
_NEAR_POWER_PILL = 15


@compiled
def _other_requests(tables: Tables, state: State, stream: Stream) -> int:
    head = head_of(state)
    level = tables.levels[head.stage]
    requests = 0
    for ghost in range(GHOSTS):
        here = tables.nodes[level.first_node + head.ghost[ghost]]
        exits = exits_of(here, head.ghost_heading[ghost])
        request = UP
        if level.team == LEGACY and ghost == _WANDERER:
            request = below(stream, DIRECTION_COUNT)
        elif _is_deciding(here, head, ghost):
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
                request = random_direction(exits, stream)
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
        if has_pill(state, level.pill_bits, pill):
            node = tables.nodes[level.first_node + pill].home_of_pill
            if 0 <= _distance(tables, level, head.pacman, node) < _NEAR_POWER_PILL:
                return True
    return False


@inlined
def _best_exit(
    tables: Tables, level: Record, here: Record, exits: int, target: int, measure: int, sign: int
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
