"""Finds a solution in a folder, and the files that belong to its program."""

import os
import re
from pathlib import Path

from pacexp.agents.faults import AgentError
from pacexp.agents.files import C_SOLUTION, files_in
from pacexp.base.errors import first_few

GAME, LOOK_AHEAD, QUEUE = "pacman.c", "utils.c", "priority_queue.c"

_INCLUDE = re.compile(rb'^\W*#\s*include\s*"([\w./ -]+)"', re.MULTILINE)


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
        raise AgentError(f"{home.name} has several solutions ({folders}); give one's folder")
    return found[0]


def program_files(solution: Path, top: Path) -> list[Path]:
    """List the course's four C files, the headers that they include, and those headers' C files.

    So a leftover second agent or second game is not compiled, and no Makefile has to be run.
    No file outside the folder `top` is opened, whatever a submission includes.
    """
    found = [solution, *(solution.with_name(name) for name in (GAME, LOOK_AHEAD, QUEUE))]
    found = [path for path in found if path.is_file()]
    for path in found:  # the list grows during the loop
        for name in _INCLUDE.findall(path.read_bytes()):
            header = Path(os.path.normpath(path.parent / name.decode()))
            for wanted in (header, header.with_suffix(".c")):
                if wanted.is_relative_to(top) and wanted.is_file() and wanted not in found:
                    found.append(wanted)
    return found


def files_to_compile(files: list[Path]) -> list[Path]:
    """Leave out the headers, and any C file that another one includes."""
    included = {
        Path(name.decode()).name for p in files for name in _INCLUDE.findall(p.read_bytes())
    }
    return [path for path in files if path.suffix == ".c" and path.name not in included]
