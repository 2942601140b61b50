"""Imports an agent from its snapshot, anew for each game. One process does so for one agent."""

import contextlib
import gc
import inspect
import io
import logging
import re
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import ModuleType

from pacexp.agents.discovery import Plugin, is_multi_agents
from pacexp.agents.faults import AgentError, agent_error, refuse_other_frameworks
from pacexp.agents.files import DEFINES_ACT, is_code, is_for_berkeley, sources_of
from pacexp.agents.importer import Importer
from pacexp.agents.randomness import generators_seeded, seed_new_generators
from pacexp.agents.snapshot import Snapshot
from pacexp.agents.working_copy import WorkingCopy
from pacexp.base.collector import collector
from pacexp.base.errors import first_few

_BUFFERED_FILES = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)


class AgentCode:
    """An agent's files and modules in this process. `folder` is empty, for its working copy."""

    def __init__(self, plugin: Plugin, snapshot: Snapshot, folder: Path) -> None:
        self.plugin, self.snapshot = plugin, snapshot
        self.copy: WorkingCopy | None = None
        self.needs_a_new_process = False
        """True if the agent could be imported once in this process, but not again."""
        self._was_imported = False
        self._importer: Importer | None = None
        self._module: ModuleType | None = None
        # Our own agents write nothing, so they play as they are installed, unless that has changed.
        if not snapshot.home or (plugin.is_ours and snapshot.is_current()):
            return
        self.copy = WorkingCopy(snapshot, folder)
        if plugin.is_ours or not plugin.module:  # an installed package is imported by its name
            main = plugin.main and self.copy.root / plugin.main.relative_to(snapshot.origin)
            self.plugin = replace(plugin, path=self.copy.root / snapshot.home, main=main)
        if not plugin.is_program:
            self._importer = Importer(snapshot, self.copy)
            seed_new_generators()

    @property
    def outside_modules(self) -> dict[str, str]:
        return dict(self._importer.outside) if self._importer else {}

    @property
    def is_stateless(self) -> bool:
        return getattr(self._module, "STATELESS", False) is True

    def agent_class(self, controller: object = None) -> type:
        """Import the agent, unless no game has been played since the last import.

        `controller` names the class in a file for Berkeley's projects.
        """
        try:
            if self._module is None:
                self.needs_a_new_process = self._was_imported
                with generators_seeded(0):  # so that an import makes the same tables every time
                    self._module = self._import()
                self.needs_a_new_process, self._was_imported = False, True
            if self.snapshot.is_for_berkeley:
                from pacexp.agents.berkeley.agent import agent_class_for  # numba is slow to import

                return agent_class_for(self._module, controller)
            if name := self.plugin.class_name or (self.plugin.module or "").partition(":")[2]:
                return getattr(self._module, name.strip())
            return agent_class_in(self.plugin, self._module)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            sources = filter(is_code, self.snapshot.hashes)
            refuse_other_frameworks(map(self.snapshot.path_of, sources))
            if isinstance(error, AgentError):
                raise
            raise agent_error(self.plugin, "to import", error, self.snapshot) from None

    def end_game(self, destination: Path) -> list[str]:
        """Undo what a game has left behind. The files that it wrote move to `destination`."""
        if self._importer:
            flush_open_files()
            if not self.is_stateless:
                self._module = None
                self._importer.forget()
                _close_logs()
                collector.collect_and_freeze()  # this closes the agent's files
        return self.copy.reset(destination) if self.copy else []

    def close(self) -> None:
        """Leave this process as it was before the agent was imported."""
        if self._importer:
            self._importer.forget()
            sys.meta_path.remove(self._importer)

    def as_the_user_knows_it(self, text: str) -> str:
        """`text`, with the original's paths in place of the working copy's."""
        if self.copy:
            root, origin = str(self.copy.root), str(self.snapshot.origin)
            # An OSError shows its path as `repr` does, with Windows' backslashes doubled.
            text = text.replace(root, origin).replace(repr(root)[1:-1], repr(origin)[1:-1])
        return text

    def _import(self) -> ModuleType:
        if self._importer and self.plugin.path:
            home = self.plugin.path
            file = self.plugin.main or (main_file(home) if home.is_dir() else home)
            return self._importer.import_file(file)
        if self.copy:
            sys.path.insert(0, str(self.copy.root))
        return import_module(self.plugin.module_name)


def flush_open_files() -> None:
    for thing in gc.get_objects():
        if type(thing) in _BUFFERED_FILES:
            with contextlib.suppress(Exception):
                thing.flush()


def _close_logs() -> None:
    """The module `logging` outlives the agent's modules, whose next import opens its logs again."""
    for logger in [logging.root, *logging.root.manager.loggerDict.values()]:
        # A library names its logger after its module, which is still imported.
        if isinstance(logger, logging.Logger) and logger.name.partition(".")[0] not in sys.modules:
            for handler in list(logger.handlers):
                logger.removeHandler(handler)
                handler.close()


def main_file(folder: Path) -> Path:
    """Choose the file of a folder that holds the agent."""
    texts = {folder.parent / name: text for name, text in sources_of(folder).items()}
    if re.search(rb"\b(import|class)\b", texts.get(folder / "__init__.py", b"")):
        return folder / "__init__.py"
    with_act = [file for file, text in texts.items() if DEFINES_ACT.search(text)]
    named = [file for file in texts if file.stem.lower() in ("agent", folder.name.lower())]
    if is_for_berkeley(texts.values()):
        named = list(filter(is_multi_agents, texts))
    for candidates in (named, with_act, list(texts)):
        if len(candidates) == 1:
            return candidates[0]
    if not texts:
        raise AgentError(f"no Python file in {folder}; put the agent there as agent.py")
    names = first_few([file.relative_to(folder) for file in with_act or texts], 4)
    raise AgentError(f"cannot tell which file in {folder} is the agent ({names}); name it agent.py")


def agent_class_in(plugin: Plugin, module: ModuleType) -> type:
    """Choose the class of a module that is the agent."""
    public = {
        value
        for name, value in vars(module).items()
        if inspect.isclass(value) and callable(getattr(value, "act", None)) and name[0] != "_"
    }
    own = {agent for agent in public if agent.__module__ == module.__name__} or public
    leaves = {a for a in own if not any(b is not a and a in b.__mro__ for b in own)}
    file_name = re.sub(r"[\W_]", "", plugin.name).lower()
    named = {agent for agent in own if agent.__name__.lower() in (file_name, file_name + "agent")}
    for candidates in (named, leaves, {agent for agent in leaves if agent.__name__ == "Agent"}):
        if len(candidates) == 1:
            return candidates.pop()
    if not own:
        raise AgentError(f"agent {plugin.name} has no class with a method act(self, view); add one")
    names = ", ".join(sorted(agent.__name__ for agent in leaves))
    raise AgentError(
        f"agent {plugin.name} has several classes with act ({names}); "
        "name the one to play like the file, or start the others' names with _"
    )
