"""`pacexp list`."""

import ast
import contextlib
from collections import Counter
from importlib import resources
from pathlib import Path

from pacexp.agents.discovery import Plugin, all_plugins
from pacexp.cli import output
from pacexp.cli.composer import Composer
from pacexp.cli.overrides import BY_PATH
from pacexp.cli.parser import Parser
from pacexp.cli.schema import GROUPS
from pacexp.display.tables import printable

_TITLES = dict(
    zip(
        GROUPS,
        ("Agents", "Engines", "Ghost teams", "Mazes", "Heuristics", "Experiments"),
        strict=True,
    )
)


def list_command(arguments: list[str]) -> None:
    parser = Parser("list", "Show what can be chosen. No agent is imported.")
    parser.add_argument("group", nargs="?", choices=GROUPS)
    only = parser.parse_args(arguments).group
    composer = Composer()
    for group in [only] if only else GROUPS:
        lines = {name: _comment(group, name) for name in composer.options(group) if name != BY_PATH}
        if group == "agent":
            lines |= _agents(lines)
        width = max(map(len, lines))
        print(f"{_TITLES[group]} ({group}=NAME)")
        for name, text in sorted(lines.items()):
            print(printable(f"  {name:{width}}  {text}").rstrip())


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
    return f"{summary[:80]} ({output.near(plugin.path)})".strip()


def _comment(group: str, name: str) -> str:
    """The first comment in the option's file."""
    for folder in (Path("conf"), Path(str(resources.files("pacexp.conf")))):
        with contextlib.suppress(OSError):
            lines = (folder / group / f"{name}.yaml").read_text("utf-8", "replace").splitlines()
            comments = [line[1:].strip() for line in lines if line.startswith("#")]
            return next((text for text in comments if not text.startswith("@package")), "")
    return ""
