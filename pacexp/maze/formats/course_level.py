"""Reads the `.dat` levels of Pacman for Console: 29 rows of 28 numbers, then the level number."""

import re
from itertools import chain, dropwhile, islice

from pacexp.maze.formats.text import Line
from pacexp.maze.tiles import TileMap, playable, read_level_number

WIDTH, HEIGHT = 28, 29
CELLS = WIDTH * HEIGHT
_TILE_OF_CELL = " #.o-1234P"
_GHOST_CELLS = range(5, 9)


def is_course_level(lines: list[Line]) -> bool:
    """Whether most lines are numbers, either 28 to a line or about 812 in all."""
    rows = [line.fields() for line in dropwhile(_is_title, lines[: 2 * CELLS])]
    counts = [len(row) for row in rows]
    has_shape = 2 * counts.count(WIDTH) >= len(rows) or abs(sum(counts) - CELLS) <= 2 * WIDTH
    return has_shape and 2 * sum(row[0].is_integer for row in rows) > len(rows)


def read_course_level(lines: list[Line]) -> TileMap:
    all_fields = chain.from_iterable(line.fields() for line in dropwhile(_is_title, lines))
    fields, rest = list(islice(all_fields, CELLS)), list(islice(all_fields, 2))
    cells = [field.in_range(0, 9, "a cell") for field in fields]
    shape = f"a level has {HEIGHT} rows of {WIDTH} cells, then its number"
    if len(cells) < CELLS:
        raise lines[-1].end().error(f"the file ends after {len(cells)} of {CELLS} cells; {shape}")
    level_number = read_level_number(rest[0]) if rest else 0
    if len(rest) > 1:
        raise rest[1].error(f"too many numbers; {shape}")
    for ghost, mark in enumerate(_GHOST_CELLS):
        starts = [field for field, cell in zip(fields, cells, strict=True) if cell == mark]
        if not starts:
            raise fields[0].error(f"ghost {ghost} has no start; mark it with {mark}")
        if len(starts) > 1:
            raise starts[1].error(f"ghost {ghost} starts twice; keep one {mark}")

    tiles = "".join(_TILE_OF_CELL[cell] for cell in cells)
    rows = [tiles[first : first + WIDTH] for first in range(0, CELLS, WIDTH)]
    return playable(rows, lambda tile: fields[tile], level_number, "9")


def _is_title(line: Line) -> bool:
    """Whether the line is words or a comment, rather than a row with a mistake in it."""
    numbers = sum(field.is_integer for field in line.fields())
    return numbers < WIDTH // 2 and re.search(r"[^\W\d_]|^\s*#", line.text) is not None
