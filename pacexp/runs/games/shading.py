"""Where one search went, boiled down to what is shown, as a replay holds one for each move."""

import bisect
import functools
import math
import re
from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from pacexp.maze.geometry import Tile, geometry_of
from pacexp.maze.graph import Maze

if TYPE_CHECKING:
    from pacexp.engines.game import View

SHADE_FROM = (1, 4, 16, 64, 256)  # how often a tile is reached, for each shade
_LETTERS = "NABCDE"  # not reached, and then the shades


class Shading(NamedTuple):
    nodes: int
    tiles: int
    pill_beyond: int | None
    """The tiles to the nearest pill, if that lies beyond all that was reached."""
    runs: str
    """For `floor_tiles` in order: a letter for each run of one shade, and its length unless 1."""

    @classmethod
    def of(cls, seen: "View", reached: Mapping[int, int]) -> "Shading":
        """`seen` is the view that the search began from."""
        tiles, visits = geometry_of(seen.maze).tiles, Counter[Tile]()
        for node, count in reached.items():
            visits[tiles[node]] += count
        shades = (bisect.bisect(SHADE_FROM, visits.get(t, 0)) for t in floor_tiles(seen.maze))
        runs = ((_LETTERS[shade], len([*run])) for shade, run in groupby(shades))
        text = "".join(letter if length == 1 else f"{letter}{length}" for letter, length in runs)
        return cls(visits.total(), len(visits), _pill_beyond(seen, reached), text)

    def shades(self, maze: Maze) -> dict[Tile, int]:
        """For each tile that was reached, its place in `SHADE_FROM`."""
        runs = re.findall(f"([{_LETTERS}])([0-9]{{0,5}})", self.runs)
        letters = "".join(letter * int(length or 1) for letter, length in runs)
        pairs = zip(floor_tiles(maze), letters, strict=False)
        return {tile: _LETTERS.index(letter) - 1 for tile, letter in pairs if letter != "N"}


@functools.lru_cache(16)
def floor_tiles(maze: Maze) -> list[Tile]:
    """Row by row."""
    return sorted(set(geometry_of(maze).tiles), key=lambda tile: tile[::-1])


def _pill_beyond(seen: "View", reached: Mapping[int, int]) -> int | None:
    maze, here = seen.maze, seen.pacman
    pill, farthest = maze.nearest(here, seen.pills + seen.power_pills), maze.farthest(here, reached)
    if pill is None or farthest is None:
        return None
    gap = maze.distance(here, pill)
    is_beyond = gap - maze.distance(here, farthest) >= maze.nodes_per_tile
    return math.ceil(gap / maze.nodes_per_tile) if is_beyond else None
