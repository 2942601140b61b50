"""Imports an agent: one of ours once, a user's as often as it takes to start each game clean."""

import hashlib
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from pacexp.agents.choosing import agent_class_in, main_file
from pacexp.agents.discovery import Plugin
from pacexp.agents.faults import AgentError, agent_error
from pacexp.agents.file_use import FileUse
from pacexp.agents.files import AgentFiles, source_hash, sources_of
from pacexp.agents.importer import Importer, forget_last_agent
from pacexp.agents.place import Place
from pacexp.agents.randomness import generators_seeded, seed_new_generators
from pacexp.agents.stored_copy import StoredCopy, redirect_files
from pacexp.base.process import Message

T = TypeVar("T")

_PACKAGE_PREFIX = "_pacexp_plugin_"


class AgentCode:
    agent_class: type
    home: Path
    """Its file or folder."""
    files: AgentFiles
    """As they are known after the import."""
    source_hash: str


def load(plugin: Plugin, tell: Callable[[Message], None] = lambda message: None) -> AgentCode:
    """`tell` hears of the files that a user's agent uses."""
    return _OurCode(plugin) if plugin.is_ours else UsersCode(plugin, tell)


class _OurCode(AgentCode):
    def __init__(self, plugin: Plugin) -> None:
        module = import_module(_module_name(plugin))
        self.agent_class, self.home = _class_of(plugin, module), _home_of(module)
        self.files = AgentFiles.of(self.home, self.home.parent)
        self.files.code = list(self.files.digests)
        self.source_hash = source_hash(sources_of(self.home))


class UsersCode(AgentCode):
    """It changes the process for good, which should be a worker. Only the newest one works."""

    def __init__(self, plugin: Plugin, tell: Callable[[Message], None]) -> None:
        from pacexp.base import kernel_cache  # numba is slow to import

        forget_last_agent()
        self.plugin = plugin
        self._stored = StoredCopy.holding(plugin.path) if plugin.path else None
        redirect_files(self._stored)
        place = self._guarded(self._find)
        self.home = place.home
        is_folder = plugin.path and self.home.is_dir()
        self._file = plugin.main or (main_file(self.home) if is_folder else self.home)
        self.use = FileUse(plugin.name, place, tell)
        if self._stored:
            self._stored.on_original = self.use.notice_original
        self.importer = Importer(self.use)
        kernel_cache.key_by(place.scope, self.use.digest)
        seed_new_generators()
        self.import_again()
        with self.use.looking():
            sources = self._sources()
        self.source_hash = source_hash(sources)
        self.use.files.code = list(sources)
        self.files, self._used_by_import = self.use.files.copy(), dict(self.use.used)

    def is_as_imported(self) -> bool:
        """Whether its files are still those of the import, and it has read no others since."""
        return self.use.used == self._used_by_import and self.use.is_up_to_date()

    def import_again(self) -> None:
        """If that fails, the last import stays."""
        with self.importer.starting_anew(), generators_seeded(0):  # the same tables every time
            self.agent_class = self._guarded(lambda: _class_of(self.plugin, self._import()))

    def _find(self) -> Place:
        path, stored = self.plugin.path, self._stored
        if path is None:
            return Place.of_module(_module_name(self.plugin))
        return Place(path, stored.root, stored.root) if stored else Place.at(path)

    def _import(self) -> ModuleType:
        if self.plugin.path is None:
            name = _module_name(self.plugin)
            sys.modules.pop(name, None)
            self.importer.modules[name] = None
            return import_module(name)
        folder = self._file.parent
        sys.path.append(str(folder))  # last, so that plugins/random.py hides nothing
        if self._stored and folder != self._stored.root:
            position = 0 if self._stored.is_of_a_package else len(sys.path)
            sys.path.insert(position, str(self._stored.root))
        # A package named after the folder: relative imports work and numba's cache finds it again.
        name = _PACKAGE_PREFIX + hashlib.sha256(bytes(folder)).hexdigest()[:12]
        if self._file.name != "__init__.py":
            sys.modules[name] = module_from_spec(ModuleSpec(name, None, is_package=True))
            sys.modules[name].__path__ = [str(folder)]
            self.importer.modules[name] = None
            name += "." + self._file.stem.replace(".", "_")
        spec = spec_from_file_location(
            name, self._file, loader=SourceFileLoader(name, str(self._file))
        )
        assert spec
        self.importer.adopt(spec)
        assert spec.loader
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        return module

    def _sources(self) -> dict[str, bytes]:
        """A folder's Python files, or a file with what it has imported from right beside it."""
        if self.plugin.path is None or self.home.is_dir():
            return sources_of(self.home, self.use.place.root)
        sources = {}
        for module, file in self.importer.modules.items():
            if file in self.importer.texts and file.is_relative_to(self.home.parent):
                top, first = module.partition(".")[0], file.relative_to(self.home.parent).parts[0]
                if top.startswith(_PACKAGE_PREFIX) or top == Path(first).stem:
                    name = file.relative_to(self.use.place.root).as_posix()
                    sources[name] = self.importer.texts[file]
        return sources

    def _guarded(self, step: Callable[[], T]) -> T:
        try:
            return step()
        except (KeyboardInterrupt, AgentError):
            raise
        except BaseException as error:
            raise agent_error(self.plugin, "to import", error, self.plugin.path) from None


def _module_name(plugin: Plugin) -> str:
    return (plugin.module or "").partition(":")[0].strip()


def _class_of(plugin: Plugin, module: ModuleType) -> type:
    name = plugin.class_name or (plugin.module or "").partition(":")[2].strip()
    return getattr(module, name) if name else agent_class_in(plugin, module)


def _home_of(module: ModuleType) -> Path:
    file = Path(str(module.__file__))
    return file.parent if file.name == "__init__.py" else file
