"""Turns a Jupyter notebook into a Python file, with IPython's own translation of its cells."""

import contextlib
import json
import os
import re
import warnings
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.faults import AgentError
from pacexp.base import files

# IPython turns shell lines and magics into calls of get_ipython(), which here do nothing.
PREAMBLE = """\
class _Jupyter:
    def __getattr__(self, name):
        return lambda *arguments, **keywords: []
def get_ipython(): return _Jupyter()
def display(*things, **options): pass
"""

_CELL_MAGIC = re.compile(r"\s*%%(?P<name>\w+) *(?P<argument>.*?) *(?P<body>\n(?s:.*))?")
_RUN_THEIR_BODY = ("time", "timeit", "capture", "prun")
_WRITE_THEIR_BODY = ("writefile", "file")
_MODULE = re.compile(r"""(?P<append>-a |--append )?.*?(?P<name>[\w-]{1,60}\.py)["']?""")
_PIP = re.compile(r"^(?=(pip|conda) +[a-z-]+\b)", re.MULTILINE)  # Jupyter adds the % itself
_FUTURE = re.compile(r"^from __future__ import [\w, ]+", re.MULTILINE)


class Notebook(NamedTuple):
    name: str
    python: Path
    """The Python file that holds the notebook's code."""
    modules: list[Path]
    """The files that the notebook's cells write with %%writefile."""
    cell_at: dict[int, int]
    """The number of each code cell in the notebook, by the line of `python` where it begins."""

    def with_cells_named(self, error: str) -> str:
        """Rewrite places such as "hw.py, line 20" in an error as "hw.ipynb, cell 3, line 2".

        Tables show only the first line of an error, so that line gets the innermost cell too.
        """
        places = []

        def place(found: re.Match[str]) -> str:
            line = int(found["line"])
            first = max((first for first in self.cell_at if first <= line), default=0)
            if not first:
                return found[0]
            places.append(f"cell {self.cell_at[first]}, line {line - first + 1}")
            return f"{self.name}{found['quote']}, {places[-1]}"

        in_python = (
            rf'(?<![\w.]){re.escape(self.python.name)}(?P<quote>"?), line (?P<line>\d{{1,9}})'
        )
        headline, *more = re.sub(in_python, place, error).split("\n")
        if places and places[-1] not in headline:
            headline += f" ({self.name}, {places[-1]})"
        return "\n".join([headline, *more])


def translate(notebook: Path) -> Notebook:
    """Write a notebook's code and modules beside it. No file that was handed in is replaced."""
    cells = _code_cells(notebook)
    futures = {line for cell in cells.values() for line in _FUTURE.findall(cell)}
    code = "".join(f"{line}\n" for line in sorted(futures)) + PREAMBLE  # Python wants them first
    cell_at, modules = {}, dict[str, str]()
    for number, cell in cells.items():
        if magic := _CELL_MAGIC.fullmatch(cell):
            name, argument, body = magic.groups("")
            if name in _WRITE_THEIR_BODY and (file := _MODULE.fullmatch(argument)):
                before = modules.get(file["name"], "") + "\n" if file["append"] else ""
                modules[file["name"]] = before + body[1:]
            cell = body if name in _RUN_THEIR_BODY else ""
        cell_at[code.count("\n") + 1] = number
        code += _as_python(_FUTURE.sub("", cell))
    written = [_write(notebook.with_name(name), text, notebook) for name, text in modules.items()]
    python = notebook.with_suffix(".py")
    while python.exists():
        python = python.with_stem(f"{python.stem}_")
    return Notebook(notebook.name, _write(python, code, notebook), written, cell_at)


def _code_cells(notebook: Path) -> dict[int, str]:
    try:
        cells = enumerate(json.loads(notebook.read_bytes())["cells"], 1)
        code = {n: "".join(cell["source"]) for n, cell in cells if cell["cell_type"] == "code"}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise AgentError(
            f"{notebook.name} is damaged or no notebook; save it from Jupyter again"
        ) from None
    return {number: re.sub(r"\r\n?", "\n", cell) for number, cell in code.items()}


def _as_python(cell: str) -> str:
    """Translate one cell. If IPython cannot, keep the cell so that Python reports the error."""
    from IPython.core.inputtransformer2 import TransformerManager  # it is slow to import

    blank_lines = re.match(r"([ \t]*\n)*", cell)  # IPython drops them, which would shift lines
    with contextlib.suppress(SyntaxError, RuntimeError), warnings.catch_warnings(action="ignore"):
        translated = TransformerManager().transform_cell(_PIP.sub("%", cell))
        cell = f"{blank_lines and blank_lines[0]}{translated}"
    return f"{cell}\n"


def _write(path: Path, text: str, notebook: Path) -> Path:
    """Write a new file with the notebook's modification time, which the kernel cache checks."""
    if not path.exists():
        files.write(path, text)
        os.utime(path, (notebook.stat().st_mtime,) * 2)
    return path
