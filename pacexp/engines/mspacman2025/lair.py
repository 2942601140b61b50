"""The lair of 2025, in which ghosts bob up and down until their time is up, and then walk out."""

from pacexp.base.jit import compiled, inlined
from pacexp.engines.engine import Tables
from pacexp.engines.mspacman2025.state import head_of
from pacexp.engines.state import State
from pacexp.maze.direction import DOWN, LEFT, RIGHT, UP
from pacexp.maze.nodes import Record

_HOME_X, _HOME_Y = (54, 54, 46, 62), 56
_HOME_HEADINGS = (UP, UP, DOWN, DOWN)
_TOP, _BOTTOM = 54, 58
_DOOR_X, _DOOR_Y = 54, 43


@inlined
def put_in_lair(level: Record, head: Record, ghost: int, lair_time: int) -> None:
    head.ghost[ghost], head.ghost_heading[ghost] = level.lair, _HOME_HEADINGS[ghost]
    head.spot_x[ghost], head.spot_y[ghost] = _HOME_X[ghost], _HOME_Y
    head.edible_time[ghost], head.lair_time[ghost] = 0, lair_time


@inlined
def let_out(level: Record, head: Record, ghost: int) -> None:
    head.ghost[ghost], head.ghost_heading[ghost] = level.ghost_start[ghost], LEFT


@inlined
def move_in_lair(level: Record, head: Record, ghost: int) -> None:
    if head.tick % 2:
        return
    x, y, heading = _spot(head, ghost)
    x, y, heading = _walk(x, y, heading, head.lair_time[ghost] > 0)
    head.spot_x[ghost], head.spot_y[ghost], head.ghost_heading[ghost] = x, y, heading
    if y <= _DOOR_Y:
        let_out(level, head, ghost)


@inlined
def lair_wait(tables: Tables, state: State, ghost: int) -> int:
    head = head_of(state)
    is_in = head.ghost[ghost] == tables.levels[head.stage].lair
    return _ticks_to_door(head, ghost) if is_in else 0


@compiled
def _ticks_to_door(head: Record, ghost: int) -> int:
    x, y, heading = _spot(head, ghost)
    ticks = int(head.tick) % 2  # that pass before its next move
    while True:
        x, y, heading = _walk(x, y, heading, head.lair_time[ghost] > ticks)
        if y <= _DOOR_Y:
            return ticks + 1
        ticks += 2


@inlined
def _spot(head: Record, ghost: int) -> tuple[int, int, int]:
    return int(head.spot_x[ghost]), int(head.spot_y[ghost]), int(head.ghost_heading[ghost])


@inlined
def _walk(x: int, y: int, heading: int, must_wait: bool) -> tuple[int, int, int]:
    """The spot after one move, and the heading for the next."""
    x += (heading == RIGHT) - (heading == LEFT)
    y += (heading == DOWN) - (heading == UP)
    if must_wait:
        return x, y, UP if y == _BOTTOM else DOWN if y == _TOP else heading
    return x, y, RIGHT if x < _DOOR_X else LEFT if x > _DOOR_X else UP
