"""Tile mazes, whatever file they came from, and the checks that make one playable."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from pacexp.maze.formats.text import MazeText
from pacexp.maze.graph import flood
from pacexp.maze.nodes import GHOSTS, WALL, Exits

WALL_TILE, FLOOR, PILL, POWER_PILL, GATE, PACMAN, ANY_GHOST = "# .o-PG"
GHOST_TILES = "1234"

MAX_TILES = 256 * 256  # so that a state can count its pills in 16 bits
MAX_SIDE = 4096
MAX_LEVEL_NUMBER = 99

Locate = Callable[[int, int], tuple[int, int]]  # (row, column) -> (line, column) in the file


@dataclass(frozen=True)
class TileMap:
    """Rows of equal length with one Pac-Man, and ghosts numbered from 1 without gaps."""

    name: str
    rows: tuple[str, ...]
    level_number: int | None = None
    """What the console engine takes off a power pill's time; None: its place in the series."""
    warnings: tuple[str, ...] = field(default=(), compare=False)
    drawn_ghosts: tuple[tuple[str, int], ...] = field(default=(), compare=False)
    """The mark and the tile of every ghost in its file, which an engine may number otherwise."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @functools.cached_property
    def tiles(self) -> NDArray[np.str_]:
        """All tiles in reading order."""
        return np.array(list("".join(self.rows)))

    def find(self, kinds: str) -> list[int]:
        """The tiles of each kind in turn."""
        return [int(tile) for kind in kinds for tile in np.flatnonzero(self.tiles == kind)]

    def with_ghosts(self, starts: Sequence[int]) -> "TileMap":
        """The first four of `starts` become ghosts 1 to 4, and the others floor."""
        tiles = self.tiles.copy()
        tiles[list(starts)] = list(GHOST_TILES[: len(starts)].ljust(len(starts), FLOOR))
        return replace(self, rows=tuple(map("".join, tiles.reshape(-1, self.width).tolist())))

    def exits(self, blocked: str, wraps: bool = True) -> Exits:
        """[tile, direction] -> next tile. With `wraps`, each border leads to the opposite one."""
        is_open = ~np.isin(self.tiles, list(blocked))
        own = np.arange(len(is_open), dtype=np.int32)
        shifts = [(1, 0), (-1, 1), (-1, 0), (1, 1)]
        ahead = np.stack([np.roll(own.reshape(-1, self.width), *s).ravel() for s in shifts], axis=1)
        step = ahead - own[:, None]
        is_next = (step != 0) & (wraps | (np.sign(step) == (-1, 1, 1, -1)))
        return np.where(is_open[:, None] & is_open[ahead] & is_next, ahead, WALL)


def size_problem(width: int, height: int) -> str | None:
    if width * height <= MAX_TILES and max(width, height) <= MAX_SIDE:
        return None
    return (
        f"{width} by {height} tiles is over the limit of {MAX_TILES:,} tiles (256 by 256) "
        f"and {MAX_SIDE:,} a side; use a smaller maze"
    )


def playable(
    source: MazeText, rows: list[str], locate: Locate, level_number: int | None, pacman_mark: str
) -> TileMap:
    """The tile map of `rows`, or an error that points to what cannot be played."""
    drawn = TileMap(source.name, tuple(rows), level_number)

    def place(tile: int) -> tuple[int, int]:
        return locate(*divmod(tile, drawn.width))

    starts = drawn.find(PACMAN)
    if not starts:
        raise source.error(*place(0), f"no Pac-Man; mark the start with {pacman_mark}")
    if len(starts) > 1:
        raise source.error(*place(starts[1]), f"a second Pac-Man; keep one {pacman_mark}")
    if not drawn.find(PILL):
        raise source.error(*place(0), "no pills, so there is no level to clear; add one")

    warnings = []
    ghosts = drawn.find(GHOST_TILES + ANY_GHOST)
    if len(ghosts) > GHOSTS:
        message = f"of {len(ghosts)} ghosts the first {GHOSTS} play"
        warnings.append(source.at(*place(ghosts[GHOSTS]), message))
    ghost_exits = drawn.exits(WALL_TILE)
    for ghost in ghosts[:GHOSTS]:
        if (ghost_exits[ghost] == WALL).all():
            raise source.error(*place(ghost), "this ghost is walled in; open a tile beside it")

    reachable = flood(drawn.exits(WALL_TILE + GATE), starts)
    if lost := sorted(set(drawn.find(PILL + POWER_PILL)).difference(reachable)):
        count = "1 pill" if len(lost) == 1 else f"{len(lost)} pills"
        message = f"Pac-Man cannot reach {count}, first this one"
        if not set(lost).isdisjoint(drawn.find(PILL)):
            message += "; a game that is not lost goes on until engine.max_ticks, so keep that low"
        warnings.append(source.at(*place(lost[0]), message))

    marks = tuple(zip(drawn.tiles[ghosts].tolist(), ghosts, strict=True))
    return replace(drawn.with_ghosts(ghosts), warnings=tuple(warnings), drawn_ghosts=marks)
