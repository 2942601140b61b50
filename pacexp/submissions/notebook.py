"""A Jupyter notebook as a Python file."""

import ast
import json
import re
import warnings
from pathlib import Path

from pacexp.agents.faults import AgentError

_NOT_PYTHON = re.compile(r"\s*%%(bash|sh|script|cmd|html|javascript|js|latex|markdown|svg|sql)\b")
_MAGIC = re.compile(r"(\s*)([%!]|(pip|conda) ).*")
_WRITES_MODULE = re.compile(r"\s*%%(?:writefile|file) +(\w+)\.py\s*?\n(.*)", re.DOTALL)


def code_of(notebook: Path) -> tuple[str, dict[str, str]]:
    """Its code cells in order, less the lines that are for Jupyter or a shell.

    Those that write a module which it imports come apart, by their files' names.
    """
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise AgentError(
            f"{notebook.name} is damaged or no notebook; save it from Jupyter again"
        ) from None
    imported = re.findall(r"^\s*(?:import|from) +(\w+)", "\n".join(code), re.MULTILINE)
    own, modules = [], {}
    for cell in code:
        if (written := _WRITES_MODULE.match(cell)) and written[1] in imported:
            modules[f"{written[1]}.py"] = written[2]
        elif not _NOT_PYTHON.match(cell):
            own.append(_without_magic(cell))
    return "\n\n".join(own) + "\n", modules


def _without_magic(cell: str) -> str:
    """A line may also begin with % or ! inside a string or a sum, where Python accepts it."""
    lines = cell.replace("\r\n", "\n").split("\n")
    while (wrong := _first_error(lines)) is not None and (magic := _MAGIC.fullmatch(lines[wrong])):
        while lines[wrong].endswith("\\") and wrong + 1 < len(lines):
            lines[wrong] = lines.pop(wrong + 1)
        lines[wrong] = f"{magic[1]}pass" if magic[1] and wrong else ""
    return "\n".join(lines)


def _first_error(lines: list[str]) -> int | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 1, len(lines)) - 1
    except (ValueError, RecursionError):  # importing it will say so
        pass
    return None
