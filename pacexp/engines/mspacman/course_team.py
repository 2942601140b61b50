"""The course's ghosts, which scatter and chase like the arcade's, quirks included."""

from pacexp.base.jit import inlined
from pacexp.engines.mspacman.steering import (
    EVERY_GHOST,
    NO_REQUEST,
    exits_of,
    is_deciding,
    with_request,
)
from pacexp.engines.stream import Stream, draw
from pacexp.maze.direction import DIRECTION_COUNT, DOWN, LEFT, RIGHT, UP
from pacexp.maze.masks import in_mask
from pacexp.maze.nodes import FARTHEST, GHOSTS, Record, Records

BLINKY, PINKY, CLYDE, INKY = range(GHOSTS)
_TICKS_A_SECOND = 25
_OPENING_TICKS = 10
_LAST_CHASE = 4
_BLINKY_RAGE_PILLS = 20
_CLYDE_SHY_DISTANCE = 32
_PINKY_LEAD, _INKY_LEAD = 16, 8  # nodes ahead of Pac-Man


@inlined
def course_requests(nodes: Records, level: Record, head: Record, stream: Stream) -> int:
    if head.level_time <= _OPENING_TICKS:
        head.chases = head.scatters = 0
        head.deadline = head.level_time
    if head.level_time > head.deadline and head.chases < _LAST_CHASE:
        _switch_mode(level, head)
        return LEFT * EVERY_GHOST

    requests = NO_REQUEST * EVERY_GHOST
    for ghost in range(GHOSTS):
        here = nodes[level.first_node + head.ghost[ghost]]
        if not is_deciding(here, head, ghost):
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
    """The exit nearest to the point; after a tie, the first of up, left and down, tied or not."""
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
