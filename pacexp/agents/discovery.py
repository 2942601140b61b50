"""Finds agents by file name, without importing any."""

import os
import re
from dataclasses import dataclass
from importlib import import_module, metadata
from pathlib import Path

from pacexp.agents.files import sources_of
from pacexp.base.errors import PacexpError, unknown

ENTRY_POINT_GROUP = "pacexp.agents"


@dataclass(frozen=True)
class Plugin:
    """Where an agent's code is: in a user's file or folder, or in an installed module."""

    name: str
    path: Path | None = None
    module: str | None = None
    """`package.module`, or `package.module:Class`."""

    @property
    def is_shipped(self) -> bool:
        return self.module == f"pacexp.plugins.{self.name}"

    @property
    def is_ours(self) -> bool:
        """Any other agent is imported in a worker, where its faults and habits harm nobody."""
        return (self.module or "").startswith("pacexp.")

    def __str__(self) -> str:
        return "pacexp's own" if self.is_shipped else str(self.path or self.module)


def shipped_agents() -> dict[str, Path]:
    """Each one's file or folder, by its name."""
    folder = Path(import_module("pacexp.plugins").__path__[0])
    return {path.stem: path for path in agents_in(folder)}


def all_plugins(home: Path) -> list[Plugin]:
    """Ours, those in `home`/plugins, and those of installed packages. Names may clash."""
    ours = shipped_agents()
    found = [Plugin(name, module=f"pacexp.plugins.{name}") for name in ours]
    for path in agents_in(home / "plugins"):
        # In a checkout of pacexp, ./plugins is ours.
        if path.stem not in ours or sources_of(path) != sources_of(ours[path.stem]):
            found.append(Plugin(path.stem, path=path))
    entry_points = metadata.entry_points(group=ENTRY_POINT_GROUP)
    return found + [Plugin(entry.name, module=entry.value) for entry in entry_points]


def find_plugin(name_or_path: str, home: Path) -> Plugin:
    if is_path(name_or_path):
        path = (home / os.path.expanduser(name_or_path)).resolve()
        if not os.path.exists(path):
            raise PacexpError(f"no agent at {path}; check the path, or see `pacexp list`")
        if path.is_file() and path.suffix != ".py":
            raise PacexpError(f"{path} is not a .py file; give an agent's file or folder")
        return Plugin(path.stem if path.is_file() else path.name, path=path)
    plugins = all_plugins(home)
    matches = [plugin for plugin in plugins if plugin.name == name_or_path]
    if not matches:
        raise unknown("agent", name_or_path, {plugin.name for plugin in plugins})
    if len(matches) > 1:
        raise PacexpError(
            f"name clash: agent {name_or_path!r} is both {matches[0]} and {matches[1]}; "
            "rename yours, or choose it by path as agent=PATH"
        )
    return matches[0]


def is_path(text: str) -> bool:
    return re.search(r"[/\\]|\.py$|^\.$", text) is not None


def agents_in(folder: Path) -> list[Path]:
    """Python files and folders of them, but those whose names start with . or _."""
    try:
        entries = [path for path in sorted(folder.iterdir()) if path.name[0] not in "._"]
    except OSError:
        return []
    return [p for p in entries if (any(p.glob("*.py")) if p.is_dir() else p.suffix == ".py")]
