"""What a student's file gets from `import game`."""

import functools
from dataclasses import dataclass
from itertools import chain, compress, product
from operator import not_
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

    def __init__(self, width: int, height: int, initialValue: bool = False) -> None:
        self.width, self.height = width, height
        self.data = [[initialValue] * height for _ in range(width)]

    def __getitem__(self, x: int) -> list[bool]:
        return self.data[x]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self.data == other.data

    def __hash__(self) -> int:
        return hash(tuple(chain.from_iterable(self.data)))

    def asList(self, key: bool = True) -> list[tuple[int, int]]:
        cells = chain.from_iterable(self.data)
        return list(compress(_tiles(self.width, self.height), cells if key else map(not_, cells)))

    def count(self, item: bool = True) -> int:
        return len(self.asList(item))

    def copy(self) -> "Grid":
        twin = Grid(self.width, self.height)
        twin.data = [column.copy() for column in self.data]
        return twin

    deepCopy = copy


@functools.lru_cache(4)
def _tiles(width: int, height: int) -> list[tuple[int, int]]:
    return list(product(range(width), range(height)))
