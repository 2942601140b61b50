"""Seeded mazes: mirror-symmetric, connected, without dead ends, with a ghost house and tunnels."""

import random
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from pacexp.base.validation import Range
from pacexp.maze.tiles import FLOOR, GATE, PACMAN, PILL, POWER_PILL, WALL_TILE, TileMap

RowAndColumn = tuple[int, int]
Link = tuple[RowAndColumn, RowAndColumn]

_SPACING = 3  # tiles between corridors, which leaves walls two tiles thick
_REMOVAL_CHANCE = 0.7
_DETOUR_LIMIT = 150  # crossings searched for another way round; keeps the work linear


@dataclass(frozen=True)
class Generated:
    """The keys of `maze=generated`."""

    width: Annotated[int, Range(15, 256)] = 28
    height: Annotated[int, Range(13, 256)] = 29
    seed: Annotated[int, Range(0, 2**63 - 1)] = 0
    count: Annotated[int, Range(1, 16)] = 1
    """The number of mazes in the series. They have consecutive seeds."""


def generate(keys: Generated) -> tuple[TileMap, ...]:
    seeds = range(keys.seed, keys.seed + keys.count)
    return tuple(_generate(keys.width, keys.height, seed) for seed in seeds)


def _generate(width: int, height: int, seed: int) -> TileMap:
    """Lay a lattice of corridors over the left half, thin it out, and mirror it."""
    # Only random() is used: Python promises its sequence, but not that of shuffle or choice.
    chance = random.Random(seed)
    centre = (width - 1) // 2
    top = (height - 5) // 2  # the corridor round the house: rows top to bottom, from column left
    bottom, left = top + 4, centre - 4
    rows = _lines(1, top) + _lines(bottom, height - 2)
    columns = [*_lines(1, left), left + _SPACING]

    links = {
        ((r, a), (r, b)) for r in rows for a, b in pairwise([*columns, width - 1 - columns[-1]])
    }
    links |= {((a, c), (b, c)) for c in columns for a, b in pairwise(rows) if a != top or c <= left}
    ring = {link for link in links if all(top <= r <= bottom and c >= left for r, c in link)}
    tunnel_row = rows[1 + int(chance.random() * (len(rows) - 2))]
    links = _thinned(links, ring, centre, chance)

    grid = [[WALL_TILE] * width for _ in range(height)]

    def draw(row: int, column: int, tile: str) -> None:
        grid[row][column] = grid[row][width - 1 - column] = tile

    for link in sorted(links, key=ring.__contains__):
        (r1, c1), (r2, c2) = link
        for row in range(r1, r2 + 1):
            for column in range(c1, c2 + 1):
                draw(row, column, FLOOR if link in ring else PILL)
    draw(tunnel_row, 0, FLOOR)
    for row in (1, height - 2):
        draw(row, 1, POWER_PILL)
    draw(top + 1, centre, GATE)
    for column in range(left + 2, centre + 1):
        draw(top + 2, column, FLOOR)
    for ghost, column in zip("1234", (centre, centre + 1, centre - 1, centre + 2), strict=True):
        grid[top + 2][column] = ghost
    grid[bottom][centre] = PACMAN
    return TileMap(f"generated-{width}x{height}-{seed}", tuple(map("".join, grid)))


def _lines(first: int, last: int) -> list[int]:
    """Evenly spread corridor positions from `first` to `last`, both included."""
    gaps = max(1, (last - first) // _SPACING)
    return [first + (last - first) * index // gaps for index in range(gaps + 1)]


def _thinned(links: set[Link], keep: set[Link], centre: int, chance: random.Random) -> set[Link]:
    """Remove links at random while both ends keep two exits and stay connected."""
    around: dict[RowAndColumn, set[RowAndColumn]] = {}
    for a, b in links:
        around.setdefault(a, set()).add(b)
        around.setdefault(b, set()).add(a)
    kept = set(links)
    for _, (a, b) in sorted((chance.random(), link) for link in sorted(links - keep)):
        crosses = b[1] > centre  # its far end is the mirror image of its near end
        if chance.random() > _REMOVAL_CHANCE or any(
            len(around[end]) < 3 for end in ([a] if crosses else [a, b])
        ):
            continue
        around[a].remove(b)
        around[b].remove(a)
        if crosses or _has_detour(around, a, b):
            kept.remove((a, b))
        else:
            around[a].add(b)
            around[b].add(a)
    return kept


def _has_detour(
    around: dict[RowAndColumn, set[RowAndColumn]], a: RowAndColumn, b: RowAndColumn
) -> bool:
    seen, frontier = {a}, {a}
    while frontier and len(seen) < _DETOUR_LIMIT:
        frontier = {other for tile in frontier for other in around[tile]} - seen
        seen |= frontier
        if b in frontier:
            return True
    return False
