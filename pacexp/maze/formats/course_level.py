"""Reads the `.dat` levels of Pacman for Console: 29 rows of 28 numbers, then the level number."""

import re
from itertools import chain, dropwhile, islice

from pacexp.maze.formats.text import Line, MazeText
from pacexp.maze.tiles import MAX_LEVEL_NUMBER, TileMap, playable

WIDTH, HEIGHT = 28, 29
CELLS = WIDTH * HEIGHT
_TILE_OF_CELL = " #.o-1234P"
_GHOST_CELLS = range(5, 9)


def has_its_shape(source: MazeText) -> bool:
    """Whether most lines have a row's number of fields, or the file has about a level's."""
    counts = [len(line.fields()) for line in source.lines[: 2 * CELLS]]
    is_numbers = sum(line.fields()[0].is_integer for line in source.lines[: len(counts)])
    has_rows = 2 * counts.count(WIDTH) >= len(counts)
    return 2 * is_numbers >= len(counts) and (has_rows or abs(sum(counts) - CELLS) <= 2 * WIDTH)


def read_course_level(source: MazeText) -> TileMap:
    lines = dropwhile(_is_title, source.lines)
    fields = list(islice(chain.from_iterable(map(Line.fields, lines)), CELLS + 2))
    numbers = [source.integer(field) for field in fields]
    for field, number in zip(fields[:CELLS], numbers, strict=False):
        if not 0 <= number <= 9:
            raise source.error_at(field, f"{number} is no kind of cell; use 0 to 9")
    shape = f"a level has {HEIGHT} rows of {WIDTH} cells, then its number"
    if len(numbers) < CELLS:
        raise source.error_at_end(f"the file ends after {len(numbers)} of {CELLS} cells; {shape}")
    if len(numbers) > CELLS + 1:
        raise source.error_at(fields[-1], f"too many numbers; {shape}")
    cells, level_number = numbers[:CELLS], numbers[CELLS] if len(numbers) > CELLS else 0
    if not 0 <= level_number <= MAX_LEVEL_NUMBER:
        raise source.error_at(fields[-1], f"use a level number from 0 to {MAX_LEVEL_NUMBER}")
    for ghost in _GHOST_CELLS:
        marks = [field for field, cell in zip(fields, cells, strict=False) if cell == ghost]
        if not marks:
            raise source.error_at(
                fields[0], f"ghost {ghost - 5} has no start; mark it with {ghost}"
            )
        if len(marks) > 1:
            raise source.error_at(marks[1], f"ghost {ghost - 5} starts twice; keep one {ghost}")

    tiles = "".join(_TILE_OF_CELL[cell] for cell in cells)
    rows = [tiles[first : first + WIDTH] for first in range(0, CELLS, WIDTH)]
    return playable(source, rows, lambda r, c: fields[r * WIDTH + c][1:], level_number, "9")


def _is_title(line: Line) -> bool:
    """Words or a comment, rather than a row with a slip in it."""
    numbers = sum(field.is_integer for field in line.fields())
    return numbers < WIDTH // 2 and re.search(r"[^\W\d_]|^\s*#", line.text) is not None
