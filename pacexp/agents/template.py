"""Starts a user's own agent from a template."""

import re
from pathlib import Path

from pacexp.agents.discovery import all_plugins
from pacexp.base import files
from pacexp.base.errors import PacexpError, brief, unknown

TEMPLATES = {
    "reflex": "runs from a near ghost, and otherwise eats",
    "dijkstra": "Melbourne's budgeted search over game states",
    "ucs": "Charles University's uniform-cost search over the maze",
}
ENDINGS = {"python": ".py", "c": ".c", "java": ".java"}


def write_new_agent(name: str, language: str, start: str, blank: bool = False) -> Path:
    """Write a new agent into ./plugins and return its file. `start` picks a Python template."""
    if start not in TEMPLATES:
        raise unknown("template", start, TEMPLATES)
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,60}", name):
        raise PacexpError(f"{brief(name)} is no name for an agent; use a letter, then also 0-9 _ -")
    path = Path("plugins", name + ENDINGS[language])
    for plugin in all_plugins(Path.cwd()) if language == "python" else ():
        if plugin.name == name:
            raise PacexpError(f"there is already an agent {name!r} ({plugin}); choose another name")
    if path.exists():
        raise PacexpError(f"{path} is there already; choose another name")
    files.make_folder(path.parent)
    files.write(path, filled_template(start if language == "python" else language, name, blank))
    return path


def filled_template(start: str, name: str, blank: bool = False) -> str:
    """The `blank` form of a template leaves its search out."""
    import jinja2  # it is slow to import

    text = (Path(__file__).parent / f"templates/{start}.txt").read_text()
    class_name = "".join(word.capitalize() for word in re.split("[_-]", name)) + "Agent"
    template = jinja2.Template(text, trim_blocks=True, keep_trailing_newline=True)
    return template.render(name=name, class_name=class_name, blank=blank)
