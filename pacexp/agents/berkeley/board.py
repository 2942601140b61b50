"""What all the states of one game share: the maze in Berkeley's coordinates, and the rules."""

import functools
from typing import NamedTuple

from pacexp.agents.berkeley.game import Actions, Directions, Grid, Position, Tile
from pacexp.base.jit import specialised
from pacexp.engines.berkeley import tick
from pacexp.engines.berkeley.state import HALFWAY, SNAPPED
from pacexp.engines.game import View
from pacexp.engines.state import STOPPED, State
from pacexp.maze.tiles import WALL_TILE, TileMap

# The course's name for each direction, and then for Stop.
ACTIONS = (Directions.NORTH, Directions.EAST, Directions.SOUTH, Directions.WEST, Directions.STOP)


class Food(NamedTuple):
    grid: Grid
    capsules: list[Tile]


class Board:
    def __init__(self, view: View) -> None:
        self._arena, self._log = view._arena, view._log
        (maze,) = self._arena.series
        assert isinstance(maze, TileMap)
        self.width, self.height = maze.width, len(maze.rows)
        places = (divmod(wall, self.width) for wall in maze.find(WALL_TILE))
        self._walls = sorted((x, self.height - 1 - row) for row, x in places)
        self.tiles = [(x, self.height - 1 - row) for x, row in view.maze.coordinates.tolist()]
        """The tile of each node of the maze."""
        self.totalFood = len(view.maze.pills)  # the board is also a student's `data.layout`
        self.agents = 1 + len(view.ghosts)
        self.tables, self.pill_bytes = view.tables, self._arena.pill_bytes
        self.take_turn = specialised(tick.take_turn, view.tables, view.state, 0, 0)
        self.legal_actions = specialised(tick.legal_actions, view.tables, view.state, 0)
        self.ghost_pose = functools.cache(self._ghost_pose)
        self.food = functools.lru_cache(256)(self._food)
        self.begin_move(view.tick)

    def begin_move(self, tick: int) -> None:
        """A student's code may write to a grid. As in the course, the next move gets new ones."""
        self.walls = Grid(self.width, self.height, true_tiles=self._walls)
        self.food.cache_clear()
        self.expanded, self.generated, self.last_tick = 0, 0, tick

    def draw(self, state: State) -> str:
        return View(self._arena, state.tobytes(), 0, self._log).draw()

    def _ghost_pose(self, node: int, heading: int, stance: int) -> tuple[Position, str]:
        """A position has ints only at a ghost's start and after it snaps, as in the course."""
        x, y = self.tiles[node]
        direction = ACTIONS[min(heading, STOPPED)]
        if heading >= STOPPED or stance == SNAPPED:
            return (x, y), direction
        dx, dy = Actions.directionToVector(direction, 0.5 if stance == HALFWAY else 0.0)
        return (x - dx, y - dy), direction

    def _food(self, pill_bits: bytes) -> Food:
        food, capsules = ([self.tiles[n] for n in own] for own in self._arena.pills(0, pill_bits))
        grid = Grid(self.width, self.height, true_tiles=sorted(food))
        return Food(grid, sorted(capsules, key=lambda tile: tile[::-1]))
