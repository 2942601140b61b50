"""Reads and writes mazes drawn a character a tile: our own format and Berkeley's `.lay`."""

import re
from collections import Counter
from itertools import dropwhile

from pacexp.maze.formats.text import Field, Line
from pacexp.maze.tiles import FLOOR, WALL_TILE, TileMap, check_size, playable, read_level_number

VERSION = 1
_HEADER = re.compile(r"\s*pacexp-maze\b\s*(\S*)\s*", re.IGNORECASE)
_LEVEL = re.compile(r"\s*level-number\s+(\S+)\s*")
_SYNONYMS = str.maketrans({"%": WALL_TILE, "_": FLOOR})
_NO_TILE = re.compile(r"[^#% _.oPG1-4-]")
_LEGEND = "# or % wall, . pill, o power pill, P Pac-Man, G or 1-4 ghost, - gate, space floor"


def is_drawing(lines: list[Line]) -> bool:
    """Whether the file has our header, or most lines below its title are rows of tiles."""
    if any(_HEADER.fullmatch(line.text) for line in lines[:10]):
        return True
    body = list(dropwhile(_is_title, _without_pacai_heading(lines)[:1000]))
    return 2 * sum(map(_is_row, body)) > len(body)


def read_drawing(lines: list[Line]) -> TileMap:
    lines = _without_pacai_heading(lines)
    body = list(dropwhile(_is_title, lines))
    level_number = _read_heading(lines[: len(lines) - len(body)])
    if not body:
        raise lines[-1].end().error(f"no maze found; draw one with {_LEGEND}")
    rows = [line.text.rstrip() for line in body]
    check_size(max(map(len, rows)), len(rows), body[0].at(0))
    for line, row in zip(body, rows, strict=True):
        if stray := _NO_TILE.search(row):
            raise line.at(stray.start()).error(f"unknown character {stray[0]!r}; use {_LEGEND}")
    indent = min(len(row) - len(row.lstrip()) for row in rows)
    rows = _squared([row[indent:].translate(_SYNONYMS) for row in rows])

    def place_of(tile: int) -> Field:
        row, column = divmod(tile, len(rows[0]))
        return body[row].at(indent + column)

    return playable(rows, place_of, level_number, "P")


def write_drawing(tiles: TileMap) -> str:
    heading = [f"pacexp-maze {VERSION}"]
    if tiles.level_number is not None:
        heading.append(f"level-number {tiles.level_number}")
    # Floor on the border is written as _, which no editor strips.
    return "\n".join([*heading, *(re.sub("^ | $", "_", row) for row in tiles.rows)]) + "\n"


def _without_pacai_heading(lines: list[Line]) -> list[Line]:
    """pacai's boards begin with JSON and a line of dashes, and mark Pac-Man as agent 0."""
    if lines[0].text.lstrip().startswith("{"):
        for count, line in enumerate(lines[:-1], 1):
            if re.fullmatch("-{3,}", line.text.strip()):
                return [row._replace(text=row.text.replace("0", "P")) for row in lines[count:]]
    return lines


def _is_title(line: Line) -> bool:
    """Whether the line is words, rather than a row with a mistake in it."""
    text = line.text[:500].strip()
    has_word = any(_NO_TILE.search(word) for word in re.findall(r"[^\W\d_]{2,}", text))
    return has_word or 2 * len(_NO_TILE.findall(text)) > len(text)


def _is_row(line: Line) -> bool:
    """A row with a mistake in it is known by its walls. Digits and dashes alone are no row."""
    text = line.text[:500].strip()
    if _NO_TILE.search(text):
        return ("#" in text or "%" in text) and not _is_title(line)
    return bool(text.strip("1234- "))


def _read_heading(lines: list[Line]) -> int | None:
    """Check the version, and return the level number if one is given."""
    level_number = None
    for line in lines:
        if (header := _HEADER.fullmatch(line.text)) and header[1] != str(VERSION):
            cause = f"this pacexp reads maze format {VERSION}, not {header[1]!r}"
            raise line.at(header.start(1)).error(f"{cause}; upgrade pacexp")
        if _LEVEL.fullmatch(line.text):
            level_number = read_level_number(line.fields()[-1])
    return level_number


def _squared(rows: list[str]) -> list[str]:
    """Cut walls that overhang, and fill short rows: with wall, or with floor in a tunnel."""
    lengths = Counter(map(len, rows))
    usual = max(lengths, key=lambda length: (lengths[length], length))
    width = max(usual, *(len(row.rstrip(WALL_TILE)) for row in rows))
    if width > usual:
        width = max(lengths)
    return [row[:width].ljust(width, WALL_TILE if row[0] == WALL_TILE else FLOOR) for row in rows]
