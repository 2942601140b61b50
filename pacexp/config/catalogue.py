"""What can be chosen from each group, with a line about each. No agent is imported."""

import ast
import contextlib
from collections import Counter
from pathlib import Path

from pacexp.agents.discovery import PROGRAMS, Plugin, all_plugins
from pacexp.base.errors import PacexpError
from pacexp.base.messages import relative_path
from pacexp.config.compose import Composer
from pacexp.config.presets import Presets
from pacexp.engines.registry import ENGINES


def catalogue(composer: Composer, group: str) -> dict[str, str]:
    lines = {
        name: _comment(composer.presets, f"{group}/{name}") for name in composer.options(group)
    }
    if group == "agent":
        lines = {str(name): text for name, text in PROGRAMS.items()} | lines | _agents(lines)
    elif group == "engine":
        lines = dict.fromkeys(ENGINES, "") | lines
    return dict(sorted(lines.items()))


def _agents(from_presets: dict[str, str]) -> dict[str, str]:
    plugins = all_plugins(Path.cwd())
    counts = Counter(plugin.name for plugin in plugins)
    lines = {p.name: from_presets.get(p.name) or _describe(p) for p in plugins}
    for name in (name for name in counts if counts[name] > 1):
        places = " and ".join(str(plugin) for plugin in plugins if plugin.name == name)
        lines[name] = f"NAME CLASH between {places}; rename yours"
    return lines


def _describe(plugin: Plugin) -> str:
    if plugin.path is None:
        return f"Installed: {plugin.module}"
    summary = ""
    with contextlib.suppress(OSError, SyntaxError, ValueError, RecursionError):
        summary = (ast.get_docstring(ast.parse(plugin.path.read_bytes())) or "").partition("\n")[0]
    return f"{summary[:80]} ({relative_path(plugin.path)})".strip()


def _comment(presets: Presets, name: str) -> str:
    """The first comment in a preset's file."""
    with contextlib.suppress(OSError, PacexpError):
        if path := presets.file(name):
            lines = path.read_text("utf-8-sig", "replace").splitlines()
            comments = [line[1:].strip() for line in lines if line.startswith("#")]
            return next((text for text in comments if not text.startswith("@package")), "")
    return ""
