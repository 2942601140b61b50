"""Finds a solution in a folder, and the files that belong to its program."""

import os
import re
from pathlib import Path

from pacexp.agents.faults import AgentError
from pacexp.agents.files import C_SOLUTION, files_in
from pacexp.base.errors import first_few

GAME, LOOK_AHEAD, QUEUE = "pacman.c", "utils.c", "priority_queue.c"

_COMMENT = re.compile(r'("(?:\\.|[^"\\\n])*")|//[^\n]*|/\*.*?\*/', re.DOTALL)
_INCLUDE = re.compile(r'^\s*#\s*include\s*"([\w./ -]+)"', re.MULTILINE)
# A function that other files can call is defined from the left margin, and is not static.
_DEFINITION = re.compile(r"^(?!static\b)\w[\w \t*]*[ \t*](\w+)\s*\([^;{}]*\)\s*\{", re.MULTILINE)


def solutions_in(home: Path) -> list[Path]:
    """List the files ai.c that have the course's game beside them."""
    found = sorted(p for p in files_in(home, home.parent).values() if p.name == C_SOLUTION)
    if whole := [path for path in found if path.with_name(GAME).is_file()]:
        return whole
    raise AgentError(
        f"{C_SOLUTION} has no {GAME} beside it; keep all the assignment's files in one folder"
    )


def solution_in(home: Path) -> Path:
    """Return the ai.c of this folder, or else the only one below it."""
    found = solutions_in(home)
    if home / C_SOLUTION in found:
        return home / C_SOLUTION
    if len(found) > 1:
        folders = first_few([path.parent.relative_to(home.parent) for path in found], 4)
        raise AgentError(f"{home.name} has several solutions ({folders}); give the folder of one")
    return found[0]


def program_files(solution: Path, top: Path) -> list[Path]:
    """List the course's four C files, and the headers and further C files that they need.

    A C file is needed if its header is included, or if it has a function that is called and that no
    file so far has. So a leftover second agent is not compiled, and no Makefile has to be run.
    No file outside the folder `top` is opened, whatever a submission includes.
    """
    course = [solution, *(solution.with_name(name) for name in (GAME, LOOK_AHEAD, QUEUE))]
    found = [path for path in course if path.is_file()]
    functions = {path: _functions_of(path) for path in sorted(solution.parent.glob("[!.]*.c"))}
    for path in found:  # the list grows during the loop
        headers = [Path(os.path.normpath(path.parent / name)) for name in _includes_of(path)]
        wanted = [*headers, *(header.with_suffix(".c") for header in headers)]
        calls = set(re.findall(r"(\w+)\s*\(", _code_of(path)))
        wanted += [other for other, defined in functions.items() if defined & calls]
        for file in wanted:
            known = {name for own in found for name in functions.get(own, ())}
            is_new = file not in found and known.isdisjoint(functions.get(file, ()))
            if is_new and file.is_relative_to(top) and file.is_file():
                found.append(file)
    return found


def files_to_compile(files: list[Path]) -> list[Path]:
    """Leave out the headers, and any C file that another one includes."""
    included = {Path(name).name for path in files for name in _includes_of(path)}
    return [path for path in files if path.suffix == ".c" and path.name not in included]


def _includes_of(path: Path) -> list[str]:
    return _INCLUDE.findall(_code_of(path))


def _functions_of(path: Path) -> set[str]:
    return set(_DEFINITION.findall(_code_of(path))) if path.is_file() else set()


def _code_of(path: Path) -> str:
    """Return a file's text without its comments."""
    return _COMMENT.sub(r"\1", path.read_text("utf-8-sig", "replace"))
