"""The four directions."""

from enum import IntEnum

# Plain integers for compiled code.
DIRECTION_COUNT = 4
UP, RIGHT, DOWN, LEFT = range(DIRECTION_COUNT)
OPPOSITE = (DOWN, LEFT, UP, RIGHT)
NO_MOVE = -1


class Direction(IntEnum):
    """x grows to the right and y downwards. Ties are broken in this order."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3

    @property
    def opposite(self) -> "Direction":
        return DIRECTIONS[OPPOSITE[self]]

    def __bool__(self) -> bool:
        return True  # or `if move:` would take UP for no move

    def __str__(self) -> str:
        return self.name


DIRECTIONS = tuple(Direction)

# The directions in each mask, where bit d stands for direction d.
IN_MASK = tuple(
    tuple(way for way in DIRECTIONS if mask & (1 << way)) for mask in range(1 << DIRECTION_COUNT)
)
