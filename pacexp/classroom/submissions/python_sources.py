"""Reads a submission's Python files, without running them, for the classes that can play."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

from pacexp.agents.files import DEFINES_ACT


def agent_classes(paths: Iterable[Path]) -> dict[Path, list[str | None]]:
    """List the public classes of each file that define or inherit `act`.

    None stands for a class that only importing the file can show, or for a syntax error.
    """
    classes = {path: _top_level_classes(path) for path in paths}
    acting: set[str] = set()
    while True:
        found = {path: [c for c in own if _has_act(c, acting)] for path, own in classes.items()}
        names = {c.name for own in found.values() for c in own}
        if names == acting:
            break
        acting = names
    agents: dict[Path, list[str | None]] = {}
    for path, own in found.items():
        if public := [c.name for c in own if not (c.name.startswith("_") or _is_abstract(c))]:
            agents[path] = [*dict.fromkeys(public)]
        elif not own and DEFINES_ACT.search(path.read_bytes()):
            agents[path] = [None]
    return agents


def with_its_imports(main: Path, among: list[Path]) -> list[Path]:
    """List `main` and the files that it imports from its own folder or below."""
    used, near = [main], [path for path in among if path.is_relative_to(main.parent)]
    for path in used:  # the list grows during the loop
        lines = re.findall(r"(?m)^\s*(?:from|import)\s.*", path.read_text("utf-8", "replace"))
        names = set(re.findall(r"\w+", " ".join(lines)))
        used += [other for other in near if other not in used and _module(other) in names]
    return used


def _module(path: Path) -> str:
    return path.parent.name if path.stem == "__init__" else path.stem


def _top_level_classes(path: Path) -> list[ast.ClassDef]:
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(path.read_bytes()).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    return [statement for statement in body if isinstance(statement, ast.ClassDef)]


def _has_act(found: ast.ClassDef, acting: set[str]) -> bool:
    methods = (item.name for item in found.body if isinstance(item, ast.FunctionDef))
    return "act" in methods or not acting.isdisjoint(_last_names(found.bases))


def _is_abstract(found: ast.ClassDef) -> bool:
    methods = (item for item in found.body if isinstance(item, ast.FunctionDef))
    decorators = _last_names(d for method in methods for d in method.decorator_list)
    return "Protocol" in _last_names(found.bases) or "abstractmethod" in decorators


def _last_names(expressions: Iterable[ast.expr]) -> Iterator[str]:
    """Yield the last part of each dotted name, such as ABC for `abc.ABC`."""
    for named in expressions:
        if isinstance(named, ast.Name | ast.Attribute):
            yield named.id if isinstance(named, ast.Name) else named.attr
