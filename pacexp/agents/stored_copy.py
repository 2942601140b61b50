"""Has a run's copy of an agent use the run's files, where its code names the originals."""

import builtins
import contextlib
import io
import json
import os
import stat
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from pacexp.agents.files import is_a_librarys

FileFunction = Callable[..., Any]
Wrap = Callable[[FileFunction, "StoredCopy"], FileFunction]

_PLAIN: dict[tuple[ModuleType, str], FileFunction] = {}


class StoredCopy:
    """`root` is a run's `agent` folder."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.on_original: Callable[[str, bool], None] = lambda path, is_used: None
        """Hears of a file that only the original has, and whether it is old enough to be used."""
        self._original, self._started = _origin(root)
        self.is_of_a_package = any(map(self._is_installed, os.listdir(root)))
        """One that can still be imported by its name, as it is now."""

    @classmethod
    def holding(cls, home: Path) -> "StoredCopy | None":
        for folder in home.parents:
            if folder.name == "agent" and os.path.isfile(folder.parent / "run.json"):
                return cls(folder)
        return None

    def in_place_of(self, given: Any) -> Any:
        """The file's copy, if it has one. A relative path may start elsewhere than it did then."""
        if not isinstance(given, str | Path):
            return given
        file, names = Path(given), []
        if not file.is_absolute():
            names = [Path(*file.parts[first:]) for first in range(len(file.parts))]
        elif file.is_relative_to(self.root):  # which may lie in the original's folder
            return self._unread_original(file) or given
        elif self._original and file.is_relative_to(self._original):
            names = [file.relative_to(self._original)]
        return next(filter(os.path.isfile, (str(self.root / name) for name in names)), given)

    def _unread_original(self, file: Path) -> str | None:
        """A run has only the data that it has read. Other games may need more."""
        if self._original is None or os.path.lexists(file):
            return None
        original = self._original / file.relative_to(self.root)
        with contextlib.suppress(OSError):
            facts = os.lstat(original)
            if stat.S_ISREG(facts.st_mode) and not is_a_librarys(original.as_posix()):
                is_as_it_was = max(facts.st_mtime, facts.st_ctime) < self._started
                self.on_original(str(original), is_as_it_was)
                return str(original) if is_as_it_was else None
        return None

    def _is_installed(self, name: str) -> bool:
        spec = find_spec(name) if name.isidentifier() else None
        folders = spec.submodule_search_locations if spec else None
        return any(Path(folder).parent == self._original for folder in folders or ())


def _origin(root: Path) -> tuple[Path | None, float]:
    """The folder that was first copied, and when. A run may have played another run's copy."""
    folders, started = [root], 0.0
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):  # 0.1.0 names none
        while folders[-1].name == "agent" and folders[-1] not in folders[:-1]:
            manifest = json.loads((folders[-1].parent / "run.json").read_bytes())
            folders.append(Path(manifest["agent_folder"]))
            started = manifest["started"]
    return (None if folders[-1] == root else folders[-1]), started


def redirect_files(stored: StoredCopy | None) -> None:
    """Have "plugins/weights.json" be the stored one, to open and to look for. None undoes that."""
    from numpy.lib import _datasource  # `loadtxt` opens through it, and numpy is slow to import

    for module in (builtins, io, _datasource):
        _replace(module, "open", _opening, stored)
    _replace(os, "stat", _looking, stored)  # which `exists` and `is_file` call


def _replace(module: ModuleType, name: str, wrap: Wrap, stored: StoredCopy | None) -> None:
    plain = _PLAIN.setdefault((module, name), getattr(module, name))
    setattr(module, name, wrap(plain, stored) if stored else plain)


def _opening(plain: FileFunction, stored: StoredCopy) -> FileFunction:
    def open_copy(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        is_read = mode.strip("bt") == "r"
        return plain(stored.in_place_of(file) if is_read else file, mode, *more, **options)

    return open_copy


def _looking(plain: FileFunction, stored: StoredCopy) -> FileFunction:
    return lambda path, **options: plain(stored.in_place_of(path), **options)
