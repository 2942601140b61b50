"""Imports a user's modules from their source, and can forget them again.

Python's cache of bytecode misses an edit made within the same second, so it is not used. Each file
is read once: an edit during a run does not reach the run.
"""

import contextlib
import os
import sys
from collections.abc import Iterator, Sequence
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from pacexp.agents.file_use import FileUse, stop_watching
from pacexp.agents.files import is_code


class Importer:
    """A finder on `sys.meta_path`, until `forget_last_agent`."""

    def __init__(self, use: FileUse) -> None:
        self.use = use
        self.modules: dict[str, Path | None] = {}
        """The agent's own, with their files."""
        self.texts: dict[Path, bytes] = {}
        self._code: dict[Path, CodeType] = {}
        self._path_before = list(sys.path)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        invalidate_caches()

    def forget(self) -> None:
        for name in self.modules:
            sys.modules.pop(name, None)
        self.modules.clear()
        sys.path[:] = self._path_before

    @contextlib.contextmanager
    def starting_anew(self) -> Iterator[None]:
        """Forget the agent's modules, for the block to import. If it fails, they are back."""
        modules, imported, path = dict(self.modules), self.imported(), list(sys.path)
        self.forget()
        try:
            yield
        except BaseException:
            self.forget()
            self.modules, sys.path[:] = modules, path
            sys.modules.update(imported)
            raise

    def imported(self) -> dict[str, ModuleType]:
        return {name: sys.modules[name] for name in self.modules if name in sys.modules}

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]  # an editable install has its own
        specs = (f.find_spec(name, path, target) for f in later if hasattr(f, "find_spec"))
        spec = next(filter(None, specs), None)
        if spec is None or name.partition(".")[0] == "pacexp":
            return None
        name_of = self.use.place.name_of
        if spec.origin is None:  # a folder without __init__.py
            if any(map(name_of, spec.submodule_search_locations or ())):
                self.modules[name] = None
        elif is_code(spec.origin) and name_of(spec.origin):
            self.adopt(spec)
        elif os.path.isfile(spec.origin):
            self.use.notice(spec.origin)
        return spec

    def adopt(self, spec: ModuleSpec) -> None:
        assert spec.origin
        self.modules[spec.name] = Path(spec.origin)
        spec.loader = _Loader(spec.name, spec.origin, self)

    def code_of(self, file: Path) -> CodeType:
        if file not in self._code:
            self.texts[file] = file.read_bytes()
            self.use.in_memory.add(self.use.place.name_of(str(file)) or "")
            self._code[file] = compile(self.texts[file], file, "exec", dont_inherit=True)
        return self._code[file]


def forget_last_agent() -> None:
    stop_watching()
    for last in [finder for finder in sys.meta_path if isinstance(finder, Importer)]:
        last.forget()
        sys.meta_path.remove(last)


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, importer: Importer) -> None:
        super().__init__(name, path)
        self._importer = importer

    def exec_module(self, module: ModuleType) -> None:
        from pacexp.base.kernel_cache import follow  # numba is slow to import

        code = self._importer.code_of(Path(self.path))
        follow(self._importer.use.digest())
        exec(code, vars(module))
