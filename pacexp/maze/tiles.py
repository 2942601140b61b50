"""Tile mazes, whatever file they came from, and the checks that make one playable."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from pacexp.maze.formats.text import Field
from pacexp.maze.graph import flood
from pacexp.maze.nodes import GHOSTS, WALL, Exits

WALL_TILE, FLOOR, PILL, POWER_PILL, GATE, PACMAN, ANY_GHOST = "# .o-PG"
GHOST_TILES = "1234"

MAX_TILES = 256 * 256  # so that a state can count its pills in 16 bits
MAX_SIDE = 4096
MAX_LEVEL_NUMBER = 99


@dataclass(frozen=True)
class TileMap:
    """Rows of equal length with one Pac-Man, and ghosts numbered from 1 without gaps."""

    name: str
    rows: tuple[str, ...]
    level_number: int | None = None
    """This shortens a power pill on console. None stands for the maze's place in the series."""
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
        """List the tiles of the first kind in reading order, then those of the next kind."""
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


def read_level_number(field: Field) -> int:
    return field.in_range(0, MAX_LEVEL_NUMBER, "a level number")


def check_size(width: int, height: int, place: Field) -> None:
    if width * height > MAX_TILES or max(width, height) > MAX_SIDE:
        raise place.error(
            f"{width} by {height} tiles is over the limit of {MAX_TILES:,} tiles (256 by 256) "
            f"and {MAX_SIDE:,} a side; use a smaller maze"
        )


def playable(
    rows: list[str], place_of: Callable[[int], Field], level_number: int | None, pacman_mark: str
) -> TileMap:
    """Check that `rows` can be played. `place_of` finds a tile in the file, for the messages."""
    drawn = TileMap(place_of(0).path.stem, tuple(rows), level_number)
    starts = drawn.find(PACMAN)
    if not starts:
        raise place_of(0).error(f"no Pac-Man; mark the start with {pacman_mark}")
    if len(starts) > 1:
        raise place_of(starts[1]).error(f"a second Pac-Man; keep one {pacman_mark}")
    if not drawn.find(PILL):
        raise place_of(0).error("no pills, so there is no level to clear; add one")

    warnings = []
    ghosts = drawn.find(GHOST_TILES + ANY_GHOST)
    if len(ghosts) > GHOSTS:
        message = f"of {len(ghosts)} ghosts the first {GHOSTS} play"
        warnings.append(place_of(ghosts[GHOSTS]).located(message))
    ghost_exits = drawn.exits(WALL_TILE)
    for ghost in ghosts[:GHOSTS]:
        if (ghost_exits[ghost] == WALL).all():
            raise place_of(ghost).error("this ghost is walled in; open a tile beside it")

    reachable = flood(drawn.exits(WALL_TILE + GATE), starts)
    if lost := sorted(set(drawn.find(PILL + POWER_PILL)).difference(reachable)):
        count = "1 pill" if len(lost) == 1 else f"{len(lost)} pills"
        message = f"Pac-Man cannot reach {count}, first this one"
        if not set(lost).isdisjoint(drawn.find(PILL)):
            message += "; a game that is not lost goes on until engine.max_ticks, so keep that low"
        warnings.append(place_of(lost[0]).located(message))

    marks = tuple(zip(drawn.tiles[ghosts].tolist(), ghosts, strict=True))
    return replace(drawn.with_ghosts(ghosts), warnings=tuple(warnings), drawn_ghosts=marks)
