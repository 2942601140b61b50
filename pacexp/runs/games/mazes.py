"""A run's copy of its mazes."""

import contextlib
import dataclasses
from collections.abc import Iterable
from pathlib import Path

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.maze.series import Series, natural_order, read_maze, series_hash
from pacexp.maze.tiles import TileMap
from pacexp.runs.manifest import Manifest

MAZES = "mazes"


def maze_file_names(series: Series) -> list[str]:
    """The names begin with a number, which keeps the files in order."""
    names = []
    for place, layout in enumerate(series, 1):
        ending = "maze" if isinstance(layout, TileMap) else "tsv"
        names.append(f"{place}-{files.file_name(layout.name)}.{ending}")
    return names


def read_mazes(paths: Iterable[Path]) -> Series:
    return tuple(
        dataclasses.replace(read_maze(path), name=path.stem.partition("-")[2]) for path in paths
    )


def stored_mazes(folder: Path, manifest: Manifest) -> Series:
    paths = [*folder.glob("[0-9]*-*.maze"), *folder.glob("[0-9]*-*.tsv")]
    with contextlib.suppress(PacexpError):
        series = read_mazes(sorted(paths, key=natural_order))
        if series_hash(series) == manifest.maze_hash:
            return series
    raise PacexpError(
        f"the mazes in {folder} are not those that were played; restore them, or repeat the "
        "first command with resume=FOLDER"
    )
