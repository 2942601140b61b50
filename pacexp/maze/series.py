"""Finds mazes by name or path, and recognises their format by content."""

import contextlib
import functools
import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path

from pacexp.base import messages
from pacexp.base.errors import PacexpError, first_few, unknown
from pacexp.maze.formats import course_level, drawing, node_table
from pacexp.maze.formats.node_table import NodeTable
from pacexp.maze.formats.text import UnknownFormat, lines_of, read_text
from pacexp.maze.generate import Generated, generate
from pacexp.maze.tiles import TileMap

Layout = TileMap | NodeTable
"""A maze as it was read, before an engine makes its graph."""
Series = tuple[Layout, ...]

MAX_LEVELS = 100
_CACHED_MAZES = 16  # every job of a sweep reads and writes the same few mazes
_BUNDLED = Path(__file__).with_name("bundled")
_MAZE_SUFFIXES = {".dat", ".lay", ".maze", ".tsv"}


def bundled_names() -> list[str]:
    return ["arcade", *sorted(file.stem for file in _BUNDLED.glob("*.maze"))]


def load_series(name_or_path: str | os.PathLike[str]) -> Series:
    """Load a bundled maze, `generated`, a maze file or a folder of them."""
    if name_or_path == "arcade":
        return tuple(map(read_maze, sorted(_BUNDLED.glob("arcade*.maze"))))
    if name_or_path == "generated":
        return generate(Generated())
    if name_or_path in bundled_names():
        return (read_maze(_BUNDLED / f"{name_or_path}.maze"),)
    if not os.path.exists(name_or_path):
        name_or_path = layouts().get(str(name_or_path), name_or_path)
    if re.fullmatch(r"\w*", str(name_or_path)) and not os.path.exists(name_or_path):
        raise unknown("maze", str(name_or_path), [*bundled_names(), "generated"])
    return read_series(Path(name_or_path))


def layouts() -> dict[str, Path]:
    """A project of UC Berkeley's keeps its mazes in ./layouts, and calls them by their names."""
    return {name: path for path in Path().glob("layouts/*.lay") for name in (path.stem, path.name)}


def read_series(path: Path) -> Series:
    path = Path(os.path.expanduser(path))
    if os.path.isdir(path):
        return _read_folder(path)
    if not os.path.isfile(path):
        raise PacexpError(f"no maze file or folder at {path}; check the path, or see `pacexp list`")
    return (read_maze(path),)


def read_maze(path: Path) -> Layout:
    return parse_maze(read_text(path), path)


@functools.lru_cache(_CACHED_MAZES)
def parse_maze(text: str, path: Path) -> Layout:
    lines = lines_of(text, path)
    if drawing.is_drawing(lines):
        return drawing.read_drawing(lines)
    if (header := node_table.find_header(lines)) is not None:
        return node_table.read_node_table(lines[header], lines[header + 1 :])
    if course_level.is_course_level(lines):
        return course_level.read_course_level(lines)
    raise UnknownFormat(
        f"{path} is in no maze format that pacexp reads; those are a drawing with # or % walls "
        "(.maze, .lay), 29 rows of 28 numbers (.dat), and a Ms. Pac-Man node table"
    )


@functools.lru_cache(_CACHED_MAZES)
def maze_text(layout: Layout) -> str:
    """Write a maze in the standard form that run folders keep and hash."""
    if isinstance(layout, TileMap):
        return drawing.write_drawing(layout)
    return node_table.write_node_table(layout)


def series_hash(series: Iterable[Layout]) -> str:
    """The hash depends only on the levels, and not on how their files were named or saved."""
    return hashlib.sha256("\n".join(map(maze_text, series)).encode()).hexdigest()


def natural_order(path: Path) -> tuple[list[str | int], str]:
    """A sort key that puts level2 before level10."""
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def _read_folder(folder: Path) -> Series:
    try:
        files = sorted(filter(_may_be_a_maze, folder.iterdir()), key=natural_order)
    except OSError as error:
        raise PacexpError(f"{folder}: {error.strerror}; give a folder that can be read") from None
    numbered = [file for file in files if re.search("[0-9]", file.stem)]
    levels = _read_levels(folder, numbered) or _read_levels(folder, files)
    if not levels:
        raise PacexpError(f"{folder}: no maze in this folder; give a maze file or a folder of them")
    endings = _MAZE_SUFFIXES | {file.suffix.lower() for file in levels}
    others = (file for file in files if file not in levels)
    if left_out := [file.name for file in others if file.suffix.lower() in endings]:
        rule = "mazes with a number in their name" if levels.keys() <= {*numbered} else "mazes"
        messages.warn_once(
            f"only the {rule} are levels of {folder}; left out: {first_few(left_out, 10)}"
        )
    return tuple(levels.values())


def _read_levels(folder: Path, files: Iterable[Path]) -> dict[Path, Layout]:
    """Skip files that are not mazes. A damaged maze is an error, so that no level goes missing."""
    levels = {}
    for file in files:
        try:
            levels[file] = read_maze(file)
        except UnknownFormat:
            if file.suffix.lower() in _MAZE_SUFFIXES:
                raise
        if len(levels) > MAX_LEVELS:
            raise PacexpError(f"{folder}: over the limit of {MAX_LEVELS} mazes; split the folder")
    return levels


def _may_be_a_maze(file: Path) -> bool:
    name = file.name.lower()
    if not file.is_file() or name.startswith((".", "readme")) or name.endswith(("~", ".md")):
        return False
    # The Ms. Pac-Man course keeps tables of distances beside its mazes, with one number a line.
    with contextlib.suppress(OSError), file.open("rb") as stream:
        return re.match(rb"(-?[0-9]+\r?\n){1000}", stream.read(10_000)) is None
    return True
