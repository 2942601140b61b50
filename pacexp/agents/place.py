"""Where an agent lives, and which of the files around it may be its own."""

import os
import re
import sys
import sysconfig
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path

from pacexp.agents.files import is_a_librarys, is_hidden

_PACEXP = [str(Path(__file__).parent.parent), *import_module("pacexp.plugins").__path__]
_LIBRARIES = {*_PACEXP, sys.prefix, sys.base_prefix, sysconfig.get_path("stdlib")}
_SYSTEM = re.compile(r"/(dev|etc|lib\d*|nix|opt|proc|run|sys|usr|var|Library|System)/|.:/Windows/")


class Place:
    """`home` is its file or folder. What it uses under `scope` is its own, named from `root`."""

    def __init__(self, home: Path, scope: Path, root: Path) -> None:
        self.home, self.scope, self.root = home, scope, root
        self._real_scope = os.path.realpath(scope)
        self._libraries = [folder for folder in _LIBRARIES if not _is_inside(str(home), folder)]

    @classmethod
    def at(cls, home: Path) -> "Place":
        return cls(home, home if home.is_dir() else home.parent, home.parent)

    @classmethod
    def of_module(cls, name: str) -> "Place":
        """An installed agent may use all of its top-level package. Nothing is imported here."""
        top, *below = name.split(".")
        spec = find_spec(top)
        for part in below:
            if spec:
                folders = list(spec.submodule_search_locations or ())
                spec = PathFinder.find_spec(part, folders)
        if spec is None or spec.origin is None:
            raise ModuleNotFoundError(f"No module named {name!r}")
        file = Path(spec.origin)
        home = file.parent if file.name == "__init__.py" else file
        if not below and not is_a_librarys(home.as_posix()):
            return cls.at(home)
        package = [home, *home.parents][len(below)]
        return cls(home, package, package.parent)

    def name_of(self, path: str) -> str | None:
        """Its name among the agent's files, if it may be one."""
        inside = self._inside_scope(path)
        if path != str(self.home) and (inside is None or is_hidden(inside)):
            return None
        return (self.scope / (inside or "")).relative_to(self.root).as_posix()

    def is_a_users(self, path: str) -> bool:
        """Rather than a library's or the system's."""
        text = Path(path).as_posix()
        if self._inside_scope(path) is not None:
            return True
        if self._is_a_librarys(path) or is_a_librarys(text):
            return False
        here = Path.cwd()
        is_near = _is_inside(path, here) and here != here.parent
        return is_near or not (is_hidden(text) or _SYSTEM.match(text))

    def _inside_scope(self, path: str) -> str | None:
        for scope in (self.scope, self._real_scope):  # it may resolve a link that leads to it
            if _is_inside(path, scope) and not self._is_a_librarys(path):
                inside = Path(path).relative_to(scope).as_posix()
                return None if is_a_librarys(inside) else inside
        return None

    def _is_a_librarys(self, path: str) -> bool:
        return any(_is_inside(path, folder) for folder in self._libraries)


def _is_inside(path: str, folder: Path | str) -> bool:
    return f"{path}{os.sep}".startswith(os.path.join(folder, ""))
