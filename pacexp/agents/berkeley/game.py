"""What a student's file gets from `import game`."""

import functools
from itertools import chain, compress, product
from typing import ClassVar

from pacexp.agents.berkeley.names import with_other_names

Position = tuple[float, float]  # (x, y) from the bottom left


class Agent:
    def __init__(self, index: int = 0) -> None:
        self.index = index


class Directions:
    NORTH, EAST, SOUTH, WEST, STOP = "North", "East", "South", "West", "Stop"
    LEFT: ClassVar = {NORTH: WEST, WEST: SOUTH, SOUTH: EAST, EAST: NORTH, STOP: STOP}
    RIGHT: ClassVar = {NORTH: EAST, EAST: SOUTH, SOUTH: WEST, WEST: NORTH, STOP: STOP}
    REVERSE: ClassVar = {NORTH: SOUTH, SOUTH: NORTH, EAST: WEST, WEST: EAST, STOP: STOP}


@with_other_names
class AgentState:
    """Pac-Man or a ghost."""

    __slots__ = ("_direction", "_position", "scaredTimer")

    def __init__(self, position: Position, direction: str, scared_timer: int) -> None:
        self._position, self._direction, self.scaredTimer = position, direction, scared_timer

    def getPosition(self) -> Position:
        return self._position

    def getDirection(self) -> str:
        return self._direction


@with_other_names
class Grid:
    """A bool for each tile, read as `grid[x][y]`."""

    def __init__(self, columns: list[list[bool]]) -> None:
        self.data, self.width, self.height = columns, len(columns), len(columns[0])

    def __getitem__(self, x: int) -> list[bool]:
        return self.data[x]

    def asList(self) -> list[tuple[int, int]]:
        return list(compress(_tiles(self.width, self.height), chain.from_iterable(self.data)))

    def count(self) -> int:
        return sum(map(sum, self.data))

    def copy(self) -> "Grid":
        return Grid([column[:] for column in self.data])


@functools.lru_cache(4)
def _tiles(width: int, height: int) -> list[tuple[int, int]]:
    return list(product(range(width), range(height)))
