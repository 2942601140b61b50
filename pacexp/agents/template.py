"""Starts a user's own agent from a template."""

import re
from importlib import resources
from pathlib import Path
from string import Template

from pacexp.agents.discovery import all_plugins
from pacexp.base import files
from pacexp.base.errors import PacexpError, brief, unknown

TEMPLATES = {
    "reflex": "runs from a near ghost, and otherwise eats",
    "dijkstra": "Melbourne's budgeted search over game states",
    "ucs": "Charles University's uniform-cost search over the maze",
}


def write_new_agent(name: str, start: str) -> Path:
    """Into ./plugins, from one of `TEMPLATES`. Returns the file."""
    if start not in TEMPLATES:
        raise unknown("template", start, TEMPLATES)
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,60}", name):
        raise PacexpError(f"{brief(name)} is no name for an agent; use a letter, then also 0-9 _ -")
    for plugin in all_plugins(Path.cwd()):
        if plugin.name == name:
            raise PacexpError(f"there is already an agent {name!r} ({plugin}); choose another name")
    class_name = "".join(word.capitalize() for word in re.split("[_-]", name)) + "Agent"
    template = Template((resources.files("pacexp.agents") / f"templates/{start}.txt").read_text())
    path = Path("plugins", f"{name}.py")
    files.make_folder(path.parent)
    files.write(path, template.substitute(name=name, class_name=class_name))
    return path
