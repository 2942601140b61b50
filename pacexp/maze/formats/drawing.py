"""Reads and writes mazes drawn a character a tile: our own format and Berkeley's `.lay`."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile

from pacexp.maze.formats.text import Line, MazeText
from pacexp.maze.tiles import FLOOR, MAX_LEVEL_NUMBER, WALL_TILE, TileMap, playable, size_problem

VERSION = 1
_HEADER = re.compile(r"\s*pacexp-maze\b\s*(\S*)\s*", re.IGNORECASE)
_LEVEL = re.compile(r"\s*level-number\s+(\S+)\s*")
_SYNONYMS = str.maketrans({"%": WALL_TILE, "_": FLOOR})
_NO_TILE = re.compile(r"[^#% _.oPG1-4-]")
_LEGEND = "# or % wall, . pill, o power pill, P Pac-Man, G or 1-4 ghost, - gate, space floor"


def has_header(source: MazeText) -> bool:
    return any(_HEADER.fullmatch(line.text) for line in source.lines[:10])


def looks_drawn(source: MazeText) -> bool:
    """Whether it has walls or pills, and not many more digits, as a table of numbers would."""
    counts = Counter("".join(line.text[:500] for line in source.lines[:100]))
    marks = sum(counts[mark] for mark in "#%.")
    digits = sum(counts[digit] for digit in "0123456789")
    return digits == 0 or (marks > 0 and digits < marks + 10)


def is_mostly_tiles(source: MazeText) -> bool:
    """Whether at least half of its lines are rows with walls, rather than words."""
    lines = source.lines[:100]
    rows = [line for line in lines if {*line.text[:500]} & {*"#%"} and not _is_title(line)]
    return 2 * len(rows) >= len(lines)


def read_drawing(source: MazeText) -> TileMap:
    source = _without_pacai_heading(source)
    lines = list(dropwhile(_is_title, source.lines))
    level_number = _read_heading(source, source.lines[: len(source.lines) - len(lines)])
    if not lines:
        stray = _NO_TILE.search(source.lines[-1].text.strip())
        cause = f"unknown character {stray[0]!r}, so no maze" if stray else "no maze found"
        raise source.error_at_end(f"{cause}; draw one with {_LEGEND}")
    rows = [line.text.rstrip() for line in lines]
    if problem := size_problem(max(map(len, rows)), len(rows)):
        raise source.error(lines[0].number, 1, problem)
    for line, row in zip(lines, rows, strict=True):
        if stray := _NO_TILE.search(row):
            raise source.error(
                line.number, stray.start() + 1, f"unknown character {stray[0]!r}; use {_LEGEND}"
            )
    indent = min(len(row) - len(row.lstrip()) for row in rows)
    rows = _squared([row[indent:].translate(_SYNONYMS) for row in rows])
    return playable(source, rows, lambda r, c: (lines[r].number, indent + c + 1), level_number, "P")


def write_drawing(tiles: TileMap) -> str:
    heading = [f"pacexp-maze {VERSION}"]
    if tiles.level_number is not None:
        heading.append(f"level-number {tiles.level_number}")
    # Floor on the border is written as _, which no editor strips.
    return "\n".join([*heading, *(re.sub("^ | $", "_", row) for row in tiles.rows)]) + "\n"


def _without_pacai_heading(source: MazeText) -> MazeText:
    """pacai's boards begin with JSON and a line of dashes, and mark Pac-Man as agent 0."""
    texts = [line.text.strip() for line in source.lines]
    rule = next((index for index, text in enumerate(texts) if re.fullmatch("-{3,}", text)), 0)
    if not (rule and texts[0].startswith("{") and texts[rule + 1 :]):
        return source
    rows = [Line(number, text.replace("0", "P")) for number, text in source.lines[rule + 1 :]]
    return MazeText(source.origin, tuple(rows))


def _is_title(line: Line) -> bool:
    """Words, rather than a row with a slip in it."""
    text = line.text[:500]
    has_word = any(_NO_TILE.search(word) for word in re.findall(r"[^\W\d_]{2,}", text))
    return has_word or 2 * len(_NO_TILE.findall(text.strip())) > len(text.strip())


def _read_heading(source: MazeText, lines: Sequence[Line]) -> int | None:
    """Check the version, and return the level number if one is given."""
    level_number = None
    for line in lines:
        if (header := _HEADER.fullmatch(line.text)) and header[1] != str(VERSION):
            raise source.error(
                line.number,
                header.start(1) + 1,
                f"this pacexp reads maze format {VERSION}, not {header[1]!r}; upgrade pacexp",
            )
        if _LEVEL.fullmatch(line.text):
            field = line.fields()[-1]
            level_number = source.integer(field)
            if not 0 <= level_number <= MAX_LEVEL_NUMBER:
                raise source.error_at(field, f"use a level number from 0 to {MAX_LEVEL_NUMBER}")
    return level_number


def _squared(rows: list[str]) -> list[str]:
    """Cut walls that overhang, and fill short rows: with wall, or with floor in a tunnel."""
    lengths = Counter(map(len, rows))
    usual = max(lengths, key=lambda length: (lengths[length], length))
    width = max(usual, *(len(row.rstrip(WALL_TILE)) for row in rows))
    if width > usual:
        width = max(lengths)
    return [row[:width].ljust(width, WALL_TILE if row[0] == WALL_TILE else FLOOR) for row in rows]
