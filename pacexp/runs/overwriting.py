"""Refuses to write where a user's file is. own_files.py tells ours from theirs."""

import os
from pathlib import Path

from pacexp.base.errors import PacexpError, first_few
from pacexp.runs.folder import AGENT, REPLACED, RESULT
from pacexp.runs.manifest import Kind
from pacexp.runs.own_files import (
    HYDRAS,
    PATTERNS,
)

_FOLDERS: dict[Kind, list[str]] = {
    "run": [AGENT],
    "sweep": [],
    "tuning": [REPLACED],
    "tournament": [REPLACED, *HYDRAS],
}


def check_nothing_in_the_way(folder: Path, kind: Kind, more: list[str] | None = None) -> None:
    """For a folder that holds no study yet: refuse if one would overwrite what is there."""
    patterns = [RESULT, *PATTERNS[kind], *_FOLDERS[kind], *(more or ())]
    names = dict.fromkeys(p if p in HYDRAS else p.partition("/")[0] for p in patterns)
    found = [path for name in names for path in folder.glob(name)] if os.path.isdir(folder) else []
    _refuse(folder, found)


def _refuse(folder: Path, found: list[Path]) -> None:
    if found:
        names = first_few([path.relative_to(folder) for path in found], 3)
        raise PacexpError(f"{folder} has {names}, which pacexp would write to; choose a new folder")
