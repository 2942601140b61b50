"""Decides which files belong to an agent, and hashes them."""

import ast
import fnmatch
import hashlib
import os
import re
import warnings
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from pacexp.agents.berkeley.names import SUPPLIED
from pacexp.base.files import KERNEL_CACHE

C_SOLUTION = "ai.c"  # the file in which a Melbourne student writes the search
DEFINES_ACT = re.compile(rb"\bdef\s+act\b")

_DEFINES_GET_ACTION = re.compile(rb"\bdef\s+(getAction|get_action)\b")
_IMPORTS_GAME = re.compile(rb"\b(from\s+game\s+import|import\s+(\w+\s*,\s*)*game)\b")
_LIBRARY_FOLDERS = {"__pycache__", "site-packages", "dist-packages", KERNEL_CACHE}
_PRESET = re.compile(r"/conf/.*\.ya?ml$")
_IN_RUNS_AND_ENVIRONMENTS = ("run.json", "pyvenv.cfg", "conda-meta")


def files_in(home: Path, root: Path) -> dict[str, Path]:
    """The agent's files in the file or folder `home`, by their paths from `root`."""
    found = [] if home.is_dir() else [home]
    for folder, subfolders, names in os.walk(home):
        subfolders[:] = [name for name in subfolders if not is_left_out(Path(folder, name))]
        found += [Path(folder, name) for name in names if not name.startswith(".")]
    readable = (path for path in found if os.path.isfile(path) and os.access(path, os.R_OK))
    named = {path.relative_to(root).as_posix(): path for path in readable}
    return {name: path for name, path in named.items() if not _PRESET.search(name)}


def is_left_out(path: Path) -> bool:
    """Hidden files, run folders and virtual environments are never part of an agent."""
    if path.name.startswith(".") or path.name in ("outputs", *_LIBRARY_FOLDERS):
        return True
    return any(os.path.exists(path / name) for name in _IN_RUNS_AND_ENVIRONMENTS)


def is_in_a_library(path: Path) -> bool:
    return not _LIBRARY_FOLDERS.isdisjoint(path.parts)


def with_named_neighbours(file: Path) -> dict[str, Path]:
    """A Python file, and the files beside it that it names, or that those name in turn."""
    found = {file.name: file}
    neighbours = [path for path in file.parent.iterdir() if not is_left_out(path)]
    if is_for_berkeley([file.read_bytes()]):
        neighbours = [path for path in neighbours if path.stem not in SUPPLIED]
    unread = [file]
    while unread:
        for neighbour in filter(named_in([unread.pop()]), neighbours):
            new = files_in(neighbour, file.parent)
            unread += [path for name, path in new.items() if is_code(name) and name not in found]
            found |= new
    return found


def named_in(sources: Iterable[Path]) -> Callable[[Path], bool]:
    """Return a test of whether these Python files name a path, in an import or in a string."""
    modules, texts = set[str](), set[str]()
    for source in sources:
        texts.add(source.stem)  # as in Path(__file__).with_suffix(".json")
        for node in _nodes_of(source):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None)
                names = [module] if module else [alias.name for alias in node.names]
                modules.update(name.partition(".")[0] for name in names)
            elif isinstance(node, ast.Constant | ast.JoinedStr):
                parts = node.values if isinstance(node, ast.JoinedStr) else [node]
                text = "".join(str(p.value) if isinstance(p, ast.Constant) else "*" for p in parts)
                texts.update(re.split(r"[/\\]", text))
    patterns = [text for text in texts if re.fullmatch(r".*\*.*\.\w+", text)]

    def is_named(path: Path) -> bool:
        if path.stem in modules and (is_code(path.name) or any(path.rglob("*.py"))):
            return True
        if path.name in texts or (os.path.isfile(path) and path.stem in texts):
            return True
        return any(fnmatch.fnmatchcase(path.name, pattern) for pattern in patterns)

    return is_named


def _nodes_of(source: Path) -> Iterable[ast.AST]:
    """A file with a syntax error has no nodes. Importing it will show the error."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.walk(ast.parse(source.read_bytes()))
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return ()


def is_for_berkeley(sources: Iterable[bytes]) -> bool:
    """Whether an agent's code is written for UC Berkeley's projects, and not for pacexp."""
    text = b"\n".join(sources)
    has_its_form = _DEFINES_GET_ACTION.search(text) and _IMPORTS_GAME.search(text)
    return bool(has_its_form and not DEFINES_ACT.search(text))


def is_code(name: str) -> bool:
    return name.endswith(".py")


def is_java(name: str) -> bool:
    return name.lower().endswith(".java")


def sources_of(home: Path) -> dict[str, bytes]:
    """The contents of the Python files in an agent's file or folder."""
    paths = files_in(home, home.parent)
    return {name: path.read_bytes() for name, path in paths.items() if is_code(name)}


def source_hash(sources: Mapping[str, bytes]) -> str:
    """The SHA-256 of the files' contents in the order of their names, with Unix line endings."""
    joined = b"\0".join(text for _, text in sorted(sources.items()))
    return hashlib.sha256(joined.replace(b"\r\n", b"\n")).hexdigest()


def file_hash(path: Path) -> str | None:
    """The SHA-256 of a file, or None if it cannot be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None
