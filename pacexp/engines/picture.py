"""A game as a grid of the course's symbols."""

import functools
from collections.abc import Iterable

from pacexp.maze.geometry import Tile, geometry_of
from pacexp.maze.graph import Maze

WALL, FLOOR, GATE, PILL, POWER_PILL, FRUIT, PACMAN, GHOST, EDIBLE_GHOST = "# -.*Fc&%"


@functools.lru_cache(16)
def floor_symbols(maze: Maze) -> dict[Tile, str]:
    """Tiles that are not in the result are walls."""
    geometry = geometry_of(maze)
    gates = {geometry.tiles[node]: GATE for node in geometry.gates}
    return dict.fromkeys([*geometry.tiles, *geometry.idle_floor], FLOOR) | gates


def pill_symbols(maze: Maze, pills: Iterable[int], power_pills: Iterable[int]) -> dict[Tile, str]:
    tiles = geometry_of(maze).tiles
    return {tiles[n]: PILL for n in pills} | {tiles[n]: POWER_PILL for n in power_pills}


def rows_of(maze: Maze, symbols: dict[Tile, str]) -> list[str]:
    """The maze with `symbols` on its floor, a character for each tile."""
    geometry, grid = geometry_of(maze), floor_symbols(maze) | symbols
    columns = range(geometry.width)
    return ["".join(grid.get((x, y), WALL) for x in columns) for y in range(geometry.height)]
