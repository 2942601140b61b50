"""Finds agents by file name, without importing any."""

import functools
import os
import re
import sys
from dataclasses import dataclass
from importlib import import_module, metadata
from pathlib import Path
from typing import Literal

from pacexp.agents.files import C_SOLUTION, DEFINES_ACT, files_in, is_java, sources_of
from pacexp.base.errors import PacexpError, unknown

Kind = Literal["python", "external", "java", "c"]
# These agents run a user's program. An agent of the user's own with the same name comes first.
PROGRAMS: dict[Kind, str] = {
    "external": 'A program in any language: agent.command="./my_agent"',
    "java": "A Charles University agent: agent.classpath=... agent.controller=CLASS",
}


@dataclass(frozen=True)
class Plugin:
    """Where an agent's code is: in a user's file or folder, or in an installed module."""

    name: str
    path: Path | None = None
    module: str | None = None
    """`package.module`, or `package.module:Class`."""
    kind: Kind = "python"
    """Every kind but python is a program. The keys of a program without a path say where it is."""
    main: Path | None = None
    class_name: str | None = None
    """The file and the class that play, if they have been chosen among those under `path`."""

    @property
    def is_program(self) -> bool:
        return self.kind != "python"

    @property
    def module_name(self) -> str:
        return (self.module or "").partition(":")[0].strip()

    @property
    def is_shipped(self) -> bool:
        return self.module == f"pacexp.plugins.{self.name}"

    @property
    def is_ours(self) -> bool:
        """Whether the agent comes with pacexp: a shipped one, or the keyboard of `pacexp play`."""
        return (self.module or "").startswith("pacexp.")

    def __str__(self) -> str:
        return "pacexp's own" if self.is_shipped else str(self.path or self.module or self.name)


def shipped_agents() -> dict[str, Path]:
    """The file or folder of each agent that comes with pacexp, by its name."""
    folder = Path(import_module("pacexp.plugins").__path__[0])
    return {path.stem: path for path in _agents_in(folder)}


def all_plugins(home: Path) -> list[Plugin]:
    """Our agents, those in `home`/plugins, and those of installed packages. Names may clash."""
    ours = shipped_agents()
    found = [Plugin(name, module=f"pacexp.plugins.{name}") for name in ours]
    for path in _agents_in(home / "plugins"):
        # In a checkout of pacexp, ./plugins is ours.
        if path.stem not in ours or sources_of(path) != sources_of(ours[path.stem]):
            found.append(Plugin(path.stem, path=path))
    folders = filter(os.path.exists, map(os.path.abspath, sys.path))
    return found + _installed(tuple((folder, os.stat(folder).st_mtime_ns) for folder in folders))


@functools.lru_cache(1)
def _installed(import_path_with_times: object) -> list[Plugin]:
    """Reading all packages' metadata is slow. Installing one changes the cache's key."""
    entry_points = metadata.entry_points(group="pacexp.agents")
    return [Plugin(entry.name, module=entry.value) for entry in entry_points]


def find_plugin(name_or_path: str, home: Path) -> Plugin:
    if is_path(name_or_path):
        path = (home / os.path.expanduser(name_or_path)).resolve()
        if not os.path.exists(path):
            raise PacexpError(f"no agent at {path}; check the path, or see `pacexp list`")
        if path.name == C_SOLUTION:
            path = path.parent
        if path.is_file() and path.suffix != ".py" and not is_java(path.name):
            raise PacexpError(
                f"{path} is not a .py file, nor .java; give an agent's file or folder, "
                "or for a program agent=external agent.command=PATH"
            )
        return Plugin(path.stem if path.is_file() else path.name, path, kind=_kind_of(path))
    plugins = all_plugins(home)
    matches = [plugin for plugin in plugins if plugin.name == name_or_path]
    if len(matches) > 1:
        raise PacexpError(
            f"name clash: agent {name_or_path!r} is both {matches[0]} and {matches[1]}; "
            "rename yours, or choose it by path as agent=PATH"
        )
    if matches:
        return matches[0]
    if name_or_path in PROGRAMS:
        return Plugin(name_or_path, kind=name_or_path)
    raise unknown_agent(name_or_path, {plugin.name for plugin in plugins})


def _kind_of(path: Path) -> Kind:
    """An agent in Python comes first, then one in C, and then one in Java."""
    if any(map(DEFINES_ACT.search, sources_of(path).values())):
        return "python"
    names = [file.name for file in files_in(path, path.parent).values()]
    if C_SOLUTION in names:
        return "c"
    return "java" if any(map(is_java, names)) else "python"


def unknown_agent(name: str, known: set[str]) -> PacexpError:
    for source in (Path("plugins", f"{name}.c"), Path("plugins", f"{name}.java")):
        if os.path.isfile(source):
            return PacexpError(f"{source} plays as agent=external; its first lines say how")
    return unknown("agent", name, {*known, *PROGRAMS})


def is_path(text: str) -> bool:
    return re.search(r"[/\\]|\.(py|java)$|^\.$", text) is not None


def _agents_in(folder: Path) -> list[Path]:
    """The Python files and folders in `folder`, except those whose names start with . or _."""
    try:
        entries = [path for path in sorted(folder.iterdir()) if path.name[0] not in "._"]
    except OSError:
        return []
    return [p for p in entries if (any(p.glob("*.py")) if p.is_dir() else p.suffix == ".py")]


def is_multi_agents(file: Path) -> bool:
    """Whether this is multiAgents.py, in which Berkeley's students write their agents."""
    return "multiagents" in file.stem.lower().replace("_", "")


def file_with_berkeley_agent(name: str) -> Path | None:
    """In a project's folder, the name of a class is enough, as it is for the course's `-p`."""
    defines_it = re.compile(rf"^class\s+{re.escape(name)}\b".encode(), re.MULTILINE).search
    files = filter(is_multi_agents, sorted(Path().glob("*.py"), key=lambda file: len(file.name)))
    return next((file for file in files if defines_it(file.read_bytes())), None)
