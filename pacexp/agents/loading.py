"""Imports one agent and picks out its class."""

import hashlib
import inspect
import re
import sys
from dataclasses import dataclass
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from pacexp.agents.discovery import Plugin, sources_of
from pacexp.agents.faults import AgentError, agent_error

_PACKAGE_PREFIX = "_pacexp_plugin_"
_folder_on_path: list[Path] = []  # that of the last user's agent, so that `import helper` works


@dataclass(frozen=True)
class AgentCode:
    agent_class: type
    home: Path
    """Its file or folder."""
    sources: dict[str, bytes]


def load(plugin: Plugin) -> AgentCode:
    """A user's agent is imported afresh each time, so that edits show in a notebook too."""
    module_name, _, class_name = (plugin.module or "").partition(":")
    try:
        module = _import_path(plugin.path) if plugin.path else import_module(module_name.strip())
        chosen = getattr(module, class_name.strip()) if class_name else None
    except (KeyboardInterrupt, AgentError):
        raise
    except BaseException as error:
        raise agent_error(plugin, "to import", error, plugin.path) from None
    file = Path(module.__file__ or "")
    home = plugin.path or (file.parent if file.name == "__init__.py" else file)
    sources = sources_of(home)
    if plugin.path and plugin.path.is_file():
        for helper in _modules_from(home.parent).values():
            sources[helper.relative_to(home.parent).as_posix()] = helper.read_bytes()
    return AgentCode(chosen or _agent_class(plugin, module), home, sources)


def _import_path(path: Path) -> ModuleType:
    from pacexp.base import jit  # numba is slow to import

    file = _main_file(path) if path.is_dir() else path
    folder = file.parent
    _forget_last_agent()
    jit.forget_sources()
    if str(folder) not in sys.path:
        sys.path.append(str(folder))  # last, so that plugins/random.py hides nothing
        _folder_on_path.append(folder)

    # A package named after the folder: relative imports work and numba's cache finds it again.
    package = _PACKAGE_PREFIX + hashlib.sha256(bytes(folder)).hexdigest()[:12]
    is_package = file.name == "__init__.py"
    if not is_package:
        sys.modules[package] = module_from_spec(ModuleSpec(package, None, is_package=True))
        sys.modules[package].__path__ = [str(folder)]
    name = package if is_package else f"{package}.{file.stem.replace('.', '_')}"
    spec = spec_from_file_location(name, file)
    assert spec and spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    # Python's own cache misses an edit made within the same second.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        with jit.cache_for(file):
            spec.loader.exec_module(module)
    finally:
        sys.dont_write_bytecode = before
    return module


def _forget_last_agent() -> None:
    while _folder_on_path:
        folder = _folder_on_path.pop()
        for name in _modules_from(folder):
            del sys.modules[name]
        if str(folder) in sys.path:
            sys.path.remove(str(folder))
    for name in [name for name in sys.modules if name.startswith(_PACKAGE_PREFIX)]:
        del sys.modules[name]
    invalidate_caches()


def _modules_from(folder: Path) -> dict[str, Path]:
    """The modules that were imported from `folder`, which may have been deleted since."""
    beside = {entry.stem for entry in folder.glob("*")} - {"pacexp", "__main__"}
    found = {}
    for name, module in list(sys.modules.items()):
        top = name.partition(".")[0]
        if top in beside or top.startswith(_PACKAGE_PREFIX):
            file = Path(getattr(module, "__file__", None) or "")
            inside = file.suffix == ".py" and file.is_relative_to(folder)
            if inside and (
                top not in beside or Path(file.relative_to(folder).parts[0]).stem == top
            ):
                found[name] = file
    return found


def _main_file(folder: Path) -> Path:
    """The file of a folder that holds the agent."""
    texts = {folder.parent / name: text for name, text in sources_of(folder).items()}
    if re.search(rb"\b(import|class)\b", texts.get(folder / "__init__.py", b"")):
        return folder / "__init__.py"
    with_act = [file for file, text in texts.items() if re.search(rb"\bdef\s+act\b", text)]
    named = [file for file in texts if file.stem.lower() in ("agent", folder.name.lower())]
    for candidates in (named, with_act, list(texts)):
        if len(candidates) == 1:
            return candidates[0]
    if not texts:
        raise AgentError(f"no Python file in {folder}; put the agent there as agent.py")
    raise AgentError(f"cannot tell which file in {folder} is the agent; name it agent.py")


def _agent_class(plugin: Plugin, module: ModuleType) -> type:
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
