"""The four directions."""

from enum import IntEnum

# Plain integers for compiled code.
UP, RIGHT, DOWN, LEFT = range(4)
NO_MOVE = -1


class Direction(IntEnum):
    """x grows to the right and y downwards. Ties are broken in this order."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3

    @property
    def opposite(self) -> "Direction":
        return DIRECTIONS[self ^ 2]

    def __bool__(self) -> bool:
        return True  # or `if move:` would take UP for no move

    def __str__(self) -> str:
        return self.name


DIRECTIONS = tuple(Direction)

# The directions in each four-bit mask, where bit d stands for direction d.
IN_MASK = tuple(tuple(d for d in DIRECTIONS if mask >> d & 1) for mask in range(16))
