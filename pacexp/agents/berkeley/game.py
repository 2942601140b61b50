"""What a student's file gets from `import game`."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

from pacexp.agents.berkeley.names import with_other_names

# Tiles and positions are (x, y) from the bottom left.
Tile = tuple[int, int]
Position = tuple[float, float]


class Agent:
    def __init__(self, index: int = 0) -> None:
        self.index = index


class Directions:
    NORTH, EAST, SOUTH, WEST, STOP = "North", "East", "South", "West", "Stop"
    LEFT: ClassVar = {NORTH: WEST, WEST: SOUTH, SOUTH: EAST, EAST: NORTH, STOP: STOP}
    RIGHT: ClassVar = {NORTH: EAST, EAST: SOUTH, SOUTH: WEST, WEST: NORTH, STOP: STOP}
    REVERSE: ClassVar = {NORTH: SOUTH, SOUTH: NORTH, EAST: WEST, WEST: EAST, STOP: STOP}


_VECTORS = {"West": (-1, 0), "Stop": (0, 0), "East": (1, 0), "North": (0, 1), "South": (0, -1)}


@with_other_names
class Actions:
    @staticmethod
    def reverseDirection(action: str) -> str:
        return Directions.REVERSE[action]

    @staticmethod
    def directionToVector(direction: str, speed: float = 1.0) -> Position:
        dx, dy = _VECTORS[direction]
        return dx * speed, dy * speed

    @staticmethod
    def getSuccessor(position: Position, action: str) -> Position:
        dx, dy = Actions.directionToVector(action)
        return position[0] + dx, position[1] + dy


@with_other_names
@dataclass(slots=True, unsafe_hash=True)
class AgentState:
    """Pac-Man or a ghost."""

    pos: Position
    direction: str
    scaredTimer: int

    @property
    def configuration(self) -> "AgentState":
        return self

    def getPosition(self) -> Position:
        return self.pos

    def getDirection(self) -> str:
        return self.direction


@with_other_names
class Grid:
    """A bool for each tile, read as `grid[x][y]`."""

    def __init__(
        self, width: int, height: int, initialValue: bool = False, true_tiles: Sequence[Tile] = ()
    ) -> None:
        """`true_tiles` are in order of x, and then of y."""
        self.width, self.height = width, height
        if initialValue:
            true_tiles = list(product(range(width), range(height)))
        self._true_tiles: Sequence[Tile] | None = true_tiles

    @functools.cached_property
    def data(self) -> list[list[bool]]:
        """The columns are made on first use, since most agents only call `asList`."""
        columns = [[False] * self.height for _ in range(self.width)]
        for x, y in self._true_tiles or ():
            columns[x][y] = True
        self._true_tiles = None
        return columns

    def __getitem__(self, x: int) -> list[bool]:
        return self.data[x]

    def __str__(self) -> str:
        rows = reversed(list(zip(*self.data, strict=True)))
        return "\n".join("".join("T" if cell else "F" for cell in row) for row in rows)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self.data == other.data

    def __hash__(self) -> int:
        return hash(tuple(self.asList()))

    def asList(self, key: bool = True) -> list[Tile]:
        if key and self._true_tiles is not None:
            return list(self._true_tiles)
        columns = enumerate(self.data)
        return [(x, y) for x, column in columns for y, cell in enumerate(column) if cell == key]

    def count(self, item: bool = True) -> int:
        return len(self.asList(item))

    def copy(self) -> "Grid":
        twin = Grid(self.width, self.height)
        twin.data[:] = [column.copy() for column in self.data]
        return twin

    deepCopy = copy
