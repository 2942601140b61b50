"""How often one move's search reached each tile, in a form small enough to store for every move."""

import bisect
import functools
import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from pacexp.maze.geometry import Tile, geometry_of
from pacexp.maze.graph import Maze

if TYPE_CHECKING:
    from pacexp.engines.game import View

SHADE_FROM = (1, 4, 16, 64, 256)  # the fewest visits to a tile that give each shade
_LETTERS = "NABCDE"  # N is a tile that was not reached; the others are the shades


class Shading(NamedTuple):
    nodes: int
    tiles: int
    pill_beyond: int | None
    """The distance in tiles to the nearest pill, if the search did not get that far."""
    runs: str
    """The shades of `floor_tiles` as letters with counts: "N3A" is three tiles unreached, one A."""

    @classmethod
    def of(cls, seen: "View", reached: Mapping[int, int]) -> "Shading":
        """Build the shading from the visits to each node, for a search that began at `seen`."""
        tiles, visits = geometry_of(seen.maze).tiles, Counter[Tile]()
        for node, count in reached.items():
            visits[tiles[node]] += count
        shades = (bisect.bisect(SHADE_FROM, visits.get(t, 0)) for t in floor_tiles(seen.maze))
        text = with_counts(_LETTERS[shade] for shade in shades)
        return cls(visits.total(), len(visits), _pill_beyond(seen, reached), text)

    def shades(self, maze: Maze) -> dict[Tile, int]:
        """Return the shade of each tile that was reached, as an index into `SHADE_FROM`."""
        runs = re.findall(f"([{_LETTERS}])([0-9]{{0,5}})", self.runs)
        letters = "".join(letter * int(length or 1) for letter, length in runs)
        pairs = zip(floor_tiles(maze), letters, strict=False)
        return {tile: _LETTERS.index(letter) - 1 for tile, letter in pairs if letter != "N"}


def with_counts(letters: Iterable[str]) -> str:
    """Join letters, and write a repeated one once with its count: U, U, U, L becomes "U3L"."""
    runs = ((letter, len([*run])) for letter, run in groupby(letters))
    return "".join(letter if length == 1 else f"{letter}{length}" for letter, length in runs)


@functools.lru_cache(16)
def floor_tiles(maze: Maze) -> list[Tile]:
    """List the tiles that hold a node of the maze, row by row."""
    return sorted(set(geometry_of(maze).tiles), key=lambda tile: tile[::-1])


def _pill_beyond(seen: "View", reached: Mapping[int, int]) -> int | None:
    maze, here = seen.maze, seen.pacman
    pill, farthest = maze.nearest(here, seen.pills + seen.power_pills), maze.farthest(here, reached)
    if pill is None or farthest is None:
        return None
    gap = maze.distance(here, pill)
    is_beyond = gap - maze.distance(here, farthest) >= maze.nodes_per_tile
    return math.ceil(gap / maze.nodes_per_tile) if is_beyond else None
