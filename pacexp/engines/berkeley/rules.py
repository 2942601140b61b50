"""The keys of the engine `berkeley`, and how it reads a maze."""

from dataclasses import dataclass, replace
from typing import Annotated

from pacexp.base.errors import PacexpError
from pacexp.base.validation import Range
from pacexp.engines.rules import Rules
from pacexp.maze.nodes import WALL
from pacexp.maze.series import Series
from pacexp.maze.tiles import ANY_GHOST, FLOOR, GATE, GHOST_TILES, WALL_TILE, TileMap

PILL_POINTS, GHOST_POINTS, WIN_POINTS = 10, 200, 500
TICK_COST, DEATH_COST = 1, 500
SCARED_TICKS = 40


@dataclass(frozen=True)
class BerkeleyRules(Rules):
    name = "berkeley"
    version = 1
    default_maze = "campus"
    tick_seconds = 0.2
    teams = ("random", "directional")
    plays_node_tables = False
    can_stop = True
    ghost_value_factor = 1
    tick_cost = TICK_COST
    death_cost = DEATH_COST
    pill_points = PILL_POINTS

    max_ticks: Annotated[int, Range(1, 10_000_000)] = 10_000

    def playable(self, series: Series) -> Series:
        """This engine has neither gates nor tunnels, and its own order of ghosts."""
        if len(series) > 1:
            raise PacexpError(
                f"engine berkeley plays one maze, but was given {len(series)}; choose one of them"
            )
        (drawn,) = series
        assert isinstance(drawn, TileMap)

        def order(ghost: tuple[str, int]) -> tuple[str, int, int]:
            """The course sorts ghosts by their number, then from the left, then from below."""
            row, column = divmod(ghost[1], drawn.width)
            return ghost[0].replace(ANY_GHOST, "1"), column, -row

        tiles = replace(drawn, rows=tuple(row.replace(GATE, FLOOR) for row in drawn.rows))
        tiles = tiles.with_ghosts([tile for _, tile in sorted(drawn.drawn_ghosts, key=order)])
        if (tiles.exits(WALL_TILE, wraps=False)[tiles.find(GHOST_TILES)] == WALL).all(1).any():
            raise PacexpError(
                f"a ghost in maze {tiles.name} is walled in, as engine berkeley has no tunnels; "
                "open a tile beside it"
            )
        return (tiles,)
