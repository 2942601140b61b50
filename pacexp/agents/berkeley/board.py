"""What all the states of one game share: the maze in Berkeley's coordinates, and the rules."""

import functools
from typing import NamedTuple

from pacexp.agents.berkeley.game import Actions, Directions, Grid, Position
from pacexp.base.jit import specialised
from pacexp.engines.berkeley import tick
from pacexp.engines.berkeley.state import HALFWAY, SNAPPED
from pacexp.engines.game import View
from pacexp.engines.state import STOPPED
from pacexp.maze.tiles import WALL_TILE, TileMap

# The course's name for each direction, and then for Stop.
ACTIONS = (Directions.NORTH, Directions.EAST, Directions.SOUTH, Directions.WEST, Directions.STOP)


class Food(NamedTuple):
    grid: Grid
    capsules: list[tuple[int, int]]


class Board:
    def __init__(self, view: View) -> None:
        self._arena = view._arena
        (tiles,) = self._arena.series
        assert isinstance(tiles, TileMap)
        self.width, self.height = tiles.width, len(tiles.rows)
        self.walls = Grid(self.width, self.height)
        columns = zip(*reversed(tiles.rows), strict=True)
        self.walls.data = [[tile == WALL_TILE for tile in column] for column in columns]
        self.positions = [(x, self.height - 1 - y) for x, y in view.maze.coordinates.tolist()]
        self.agents = 1 + len(view.ghosts)
        self.tables, self.pill_bytes = view.tables, self._arena.pill_bytes
        self.take_turn = specialised(tick.take_turn, view.tables, view.state, 0, 0)
        self.legal_actions = specialised(tick.legal_actions, view.tables, view.state, 0)
        self.ghost_position = functools.cache(self._ghost_position)
        self.food = functools.lru_cache(256)(self._food)
        self.expanded = self.generated = self.last_tick = 0

    def begin_move(self, tick: int) -> None:
        """A student's code may write to a grid. As in the course, the next move gets new ones."""
        self.food.cache_clear()
        self.expanded, self.generated, self.last_tick = 0, 0, tick

    def _ghost_position(self, node: int, heading: int, stance: int) -> Position:
        """The course gives whole numbers only to a ghost that it has put on a tile."""
        x, y = self.positions[node]
        if heading >= STOPPED or stance == SNAPPED:
            return x, y
        dx, dy = Actions.directionToVector(ACTIONS[heading], 0.5 if stance == HALFWAY else 0.0)
        return x - dx, y - dy

    def _food(self, pill_bits: bytes) -> Food:
        pills, power_pills = self._arena.pills(0, pill_bits)
        grid = Grid(self.width, self.height)
        for x, y in map(self.positions.__getitem__, pills):
            grid.data[x][y] = True
        capsules = map(self.positions.__getitem__, power_pills)
        return Food(grid, sorted(capsules, key=lambda xy: xy[::-1]))
