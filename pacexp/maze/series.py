"""Finds mazes by name or path, and recognises their format by content."""

import functools
import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path

from pacexp.base.errors import unknown
from pacexp.maze.formats import drawing, node_table
from pacexp.maze.formats.course_level import read_course_level
from pacexp.maze.formats.node_table import NodeTable
from pacexp.maze.formats.text import KEPT_MAZES, MazeError, MazeText
from pacexp.maze.generate import Generated, generate
from pacexp.maze.tiles import TileMap

Layout = TileMap | NodeTable
"""A maze as it was read, before an engine makes its graph."""
Series = tuple[Layout, ...]

MAX_LEVELS = 100
_BUNDLED = Path(__file__).with_name("bundled")
_MAZE_SUFFIXES = {".dat", ".lay", ".maze", ".tsv"}


def bundled_names() -> list[str]:
    return ["arcade", *sorted(file.stem for file in _BUNDLED.glob("*.maze"))]


def load_series(name_or_path: str | os.PathLike[str]) -> Series:
    """A bundled name, `generated`, a maze file or a folder of them."""
    if name_or_path == "arcade":
        return _read_folder(_BUNDLED)
    if name_or_path == "generated":
        return generate(Generated())
    if name_or_path in bundled_names():
        return (read_maze(_BUNDLED / f"{name_or_path}.maze"),)
    if re.fullmatch(r"\w*", str(name_or_path)) and not os.path.exists(name_or_path):
        raise unknown("maze", str(name_or_path), [*bundled_names(), "generated"])
    return read_series(Path(name_or_path))


def read_series(path: Path) -> Series:
    path = Path(os.path.expanduser(path))
    if os.path.isdir(path):
        return _read_folder(path)
    if not os.path.isfile(path):
        raise MazeError(f"no maze file or folder at {path}; check the path, or see `pacexp list`")
    return (read_maze(path),)


def read_maze(path: Path) -> Layout:
    return parse_maze(MazeText.read(path))


@functools.lru_cache(KEPT_MAZES)
def parse_maze(source: MazeText) -> Layout:
    if drawing.has_header(source) or drawing.looks_drawn(source):
        return drawing.read_drawing(source)
    if (header := node_table.find_header(source)) is not None:
        return node_table.read_node_table(source, header)
    return read_course_level(source)


@functools.lru_cache(KEPT_MAZES)
def maze_text(layout: Layout) -> str:
    """The one spelling of a maze, which run folders keep."""
    if isinstance(layout, TileMap):
        return drawing.write_drawing(layout)
    return node_table.write_node_table(layout)


def series_hash(series: Iterable[Layout]) -> str:
    """The same for the same levels, however their files were named or saved."""
    return hashlib.sha256("\n".join(map(maze_text, series)).encode()).hexdigest()


def natural_order(path: Path) -> tuple[list[str | int], str]:
    """A sort key that puts level2 before level10."""
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def _read_folder(folder: Path) -> Series:
    try:
        files = [f for f in folder.iterdir() if f.is_file() and not f.name.startswith(".")]
    except OSError as error:
        raise MazeError(f"{folder}: {error.strerror}; give a folder that can be read") from None
    files = sorted((file for file in files if not file.name.endswith("~")), key=natural_order)
    numbered = [file for file in files if re.search("[0-9]", file.stem)]
    for candidates in (numbered, files):
        series = []
        for layout in filter(None, map(_read_if_maze, candidates)):
            series.append(layout)
            if len(series) > MAX_LEVELS:
                raise MazeError(f"{folder}: over the limit of {MAX_LEVELS} mazes; split the folder")
        if series:
            return tuple(series)
    raise MazeError(f"{folder}: no maze in this folder; give a maze file or a folder of them")


def _read_if_maze(file: Path) -> Layout | None:
    """None for other files. A damaged maze is an error, or a level would go missing unseen."""
    claims_to_be = file.suffix.lower() in _MAZE_SUFFIXES
    try:
        if not claims_to_be and _is_distance_table(file):
            return None
        source = MazeText.read(file)
        claims_to_be |= drawing.has_header(source) or node_table.find_header(source) is not None
        return parse_maze(source)
    except (MazeError, OSError):
        if claims_to_be:
            raise
        return None


def _is_distance_table(file: Path) -> bool:
    """The course keeps these beside its mazes: megabytes of one integer a line."""
    with file.open("rb") as stream:
        return re.match(rb"(-?[0-9]+\r?\n){1000}", stream.read(10_000)) is not None
