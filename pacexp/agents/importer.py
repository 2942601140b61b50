"""Imports a user's modules, and can forget them, so that the next game imports them anew."""

import builtins
import hashlib
import os
import sys
import sysconfig
from collections.abc import Sequence
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

from pacexp.agents.berkeley.names import SUPPLIED, supplying
from pacexp.agents.files import DEFINES_ACT, is_code, is_in_a_library
from pacexp.agents.snapshot import Snapshot
from pacexp.agents.working_copy import WorkingCopy
from pacexp.base.files import short_hash

_PACKAGE = "_pacexp_agent"  # the agent's folder is this package, so that relative imports work
_STANDARD_LIBRARY = sysconfig.get_path("stdlib")


class Importer:
    """A finder on `sys.meta_path` for the user's own modules, and not for libraries."""

    def __init__(self, snapshot: Snapshot, copy: WorkingCopy) -> None:
        from pacexp.base import kernel_cache  # numba is slow to import

        self.outside: dict[str, str] = {}
        """The hashes of the user's modules that are not in the snapshot, by their paths."""
        self._shown_root = snapshot.origin if snapshot.is_current() else snapshot.folder
        """The folder that tracebacks and breakpoints name."""
        self._snapshot, self._copy, self._root = snapshot, copy, copy.root
        self._modules: set[str] = set()
        self._code: dict[str, CodeType] = {}
        self._path_before = list(sys.path)
        self._supplied: dict[str, str] = {}
        self._kernel_cache = kernel_cache
        kernel_cache.key_by(self._shown_root, self._hash)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def import_file(self, file: Path) -> ModuleType:
        """Import the file that holds the agent. It can import the files beside it."""
        # `import queue` gives the agent its own queue.py. The libraries still get Python's.
        self._supplied = dict.fromkeys(_named_like_libraries(file.parent), _PACKAGE)
        self._supplied |= SUPPLIED if self._snapshot.is_for_berkeley else {}
        sys.path.append(str(file.parent))  # last, so that the libraries still find each other
        name = _PACKAGE
        if file.name != "__init__.py":
            sys.modules[name] = module_from_spec(ModuleSpec(name, None, is_package=True))
            sys.modules[name].__path__ = [str(file.parent)]
            name += "." + file.stem.replace(".", "_")
        self._modules |= {_PACKAGE, name}
        loader = _Loader(name, str(file), self)
        spec = spec_from_file_location(name, file, loader=loader)
        assert spec
        module = sys.modules[name] = module_from_spec(spec)
        # A pickle that the agent has written as a script looks for its classes in __main__.
        vars(sys.modules["__main__"])["__getattr__"] = lambda name: getattr(module, name)
        loader.exec_module(module)
        return module

    def forget(self) -> None:
        for name in self._modules:
            sys.modules.pop(name, None)
        self._modules.clear()
        vars(sys.modules["__main__"]).pop("__getattr__", None)
        sys.path[:] = self._path_before
        invalidate_caches()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]  # an editable install has its own
        specs = (f.find_spec(name, path, target) for f in later if hasattr(f, "find_spec"))
        spec = next(filter(None, specs), None)
        if spec is None or name.partition(".")[0] == "pacexp":
            return None
        if spec.origin is None:  # a folder without __init__.py
            if any(map(self._is_the_users, spec.submodule_search_locations or ())):
                self._modules.add(name)
        elif is_code(spec.origin) and self._is_the_users(spec.origin):
            self._modules.add(name)
            spec.loader = _Loader(name, spec.origin, self)
        return spec

    def run(self, file: str, module: ModuleType) -> None:
        """Run a module. Python's own cache of compiled files would miss an edit within a second."""
        if file not in self._code:
            path, shown = Path(os.path.normpath(file)), self._copy.original_of(file)
            text = path.read_bytes()
            is_inside = path.is_relative_to(self._root)
            name = path.relative_to(self._root).as_posix() if is_inside else ""
            if name in self._snapshot.hashes:
                shown = str(self._shown_root / name)
            elif not Path(shown).is_relative_to(self._root):  # a game may have written it there
                self.outside[shown] = hashlib.sha256(text).hexdigest()
            self._code[file] = compile(text, shown, "exec", dont_inherit=True)
        if self._supplied:
            import_ = supplying(self._supplied)
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": import_}
        self._kernel_cache.follow(self._hash())
        exec(self._code[file], vars(module))

    def _is_the_users(self, file: str) -> bool:
        path = Path(file)
        is_installed = is_in_a_library(path) or path.is_relative_to(_STANDARD_LIBRARY)
        return path.is_relative_to(self._root) or not is_installed

    def _hash(self) -> str:
        """The hash of all that the agent's kernels can call."""
        return short_hash([self._snapshot.id, *sorted(self.outside.values())])


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, importer: Importer) -> None:
        super().__init__(name, path)
        self._importer = importer

    def exec_module(self, module: ModuleType) -> None:
        self._importer.run(self.path, module)


def _named_like_libraries(folder: Path) -> set[str]:
    """The modules in `folder` that a library would hide. Agents, such as random.py, stay hidden."""
    names = set()
    for file in [*folder.glob("*.py"), *folder.glob("*/__init__.py")]:
        name = file.stem if file.parent == folder else file.parent.name
        is_linked = file.is_symlink() or file.parent.is_symlink()
        if is_linked or not name.isidentifier() or name.startswith("__") or name == "pacexp":
            continue
        if (name in sys.modules or find_spec(name)) and not DEFINES_ACT.search(file.read_bytes()):
            names.add(name)
    return names
