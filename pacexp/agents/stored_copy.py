"""Has a run's copy of an agent use the run's files, where its code names the originals."""

import builtins
import contextlib
import io
import json
import os
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

Open = Callable[..., Any]


class StoredCopy:
    """`root` is a run's `agent` folder."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._original: Path | None = None
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError):  # 0.1.0 names none
            manifest = json.loads((root.parent / "run.json").read_bytes())
            self._original = Path(manifest["agent_folder"])
        self.is_of_a_package = any(map(self._is_installed, os.listdir(root)))
        """One that can still be imported by its name, as it is now."""

    @classmethod
    def holding(cls, home: Path) -> "StoredCopy | None":
        for folder in home.parents:
            if folder.name == "agent" and os.path.isfile(folder.parent / "run.json"):
                return cls(folder)
        return None

    def copy_of(self, file: Path) -> Path | None:
        """A relative path may start from another working folder than it did then."""
        names = []
        if not file.is_absolute():
            names = [Path(*file.parts[first:]) for first in range(len(file.parts))]
        elif self._original and file.is_relative_to(self._original):
            names = [file.relative_to(self._original)]
        return next(filter(os.path.isfile, (self.root / name for name in names)), None)

    def _is_installed(self, name: str) -> bool:
        spec = find_spec(name) if name.isidentifier() else None
        folders = spec.submodule_search_locations if spec else None
        return any(Path(folder).parent == self._original for folder in folders or ())


def redirect_opening(stored: StoredCopy | None) -> None:
    """Replace `open`, so that "plugins/weights.json" is the stored one. None undoes that."""
    from numpy.lib import _datasource  # `loadtxt` opens through it, and numpy is slow to import

    for module in (builtins, io, _datasource):
        plain = getattr(module.open, "unredirected", module.open)
        vars(module)["open"] = _redirected(plain, stored) if stored else plain


def _redirected(plain: Open, stored: StoredCopy) -> Open:
    def open_copy(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        is_read = isinstance(file, str | Path) and mode.strip("bt") == "r"
        if is_read and (copy := stored.copy_of(Path(file))):
            file = str(copy)
        return plain(file, mode, *more, **options)

    vars(open_copy)["unredirected"] = plain
    return open_copy
