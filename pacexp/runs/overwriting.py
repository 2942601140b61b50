"""Refuses to write where a user's file is. own_files.py tells ours from theirs."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from pacexp.base import files
from pacexp.base.errors import PacexpError, first_few
from pacexp.runs.folder import AGENT, REPLACED, RESULT, RunFolder
from pacexp.runs.manifest import Kind
from pacexp.runs.own_files import (
    FEEDBACK,
    FOR_MOODLE,
    GRADES,
    HYDRAS,
    LINKED,
    PATTERNS,
    PICTURES,
    REPORT_FILES,
    RUN_PAGE,
    STANDINGS_PAGE,
    STANDINGS_PLOT,
    UPLOAD,
    feedback_files,
    has_our_upload,
    is_gradebook,
    is_signed,
    linked_files,
    was_written,
)

_FOLDERS: dict[Kind, list[str]] = {
    "run": [AGENT],
    "sweep": [],
    "tuning": [REPLACED],
    "tournament": [REPLACED, *HYDRAS],
}


def make_room_for_report(folder: Path, names: Collection[str]) -> None:
    """Remove what an earlier report has and this one has not. Refuse if a file is a user's."""
    files.make_folder(folder)
    ours = linked_files(folder)
    found = [path for pattern in LINKED for path in folder.glob(pattern)]
    _refuse_to_go_on(folder, [p.name for p in found if p.name in names and p.name not in ours])
    for path in found:
        if path.name in ours and path.name not in names:
            path.unlink(missing_ok=True)


def check_has_room_for_pictures(folder: Path) -> None:
    """A run that was made without them may be given some when it goes on."""
    found = [name for name in (*PICTURES, RUN_PAGE) if (folder / name).exists()]
    foreign = [name for name in found if not was_written(folder / name, name, "run")]
    _refuse_to_go_on(folder, foreign, ", or add pictures=false")


def check_has_room_for_standings(folder: Path) -> None:
    if not is_signed(folder / STANDINGS_PAGE):
        _refuse_to_go_on(folder, [name for name in STANDINGS_PLOT if (folder / name).exists()])


def check_has_room_for_marks(folder: Path, with_upload: bool) -> None:
    found = [*(folder / FEEDBACK).glob("*.html"), *folder.glob(FOR_MOODLE)]
    ours = feedback_files(folder)
    taken = [path for path in found if path not in ours]
    taken += [folder / FEEDBACK] if (folder / FEEDBACK).is_file() else []
    if (folder / GRADES).exists() and not is_gradebook(folder / GRADES):
        taken.append(folder / GRADES)
    if with_upload and (folder / UPLOAD).exists() and not has_our_upload(RunFolder(folder)):
        taken.append(folder / UPLOAD)
    _refuse_to_go_on(folder, [str(path.relative_to(folder)) for path in taken])


def _refuse_to_go_on(folder: Path, foreign: Sequence[str], other_cure: str = "") -> None:
    if foreign:
        again = "go on with resume=FOLDER" if RunFolder(folder).exists() else "try again"
        raise PacexpError(
            f"{folder} has {first_few(foreign, 3)}, which pacexp would write to; rename that and "
            f"{again}{other_cure}"
        )


def check_nothing_in_the_way(folder: Path, kind: Kind, more: list[str] | None = None) -> None:
    """For a folder that holds no study yet: refuse if one would overwrite what is there."""
    patterns = [RESULT, *PATTERNS[kind], *_FOLDERS[kind], *(more or ())]
    names = dict.fromkeys(p if p in HYDRAS else p.partition("/")[0] for p in patterns)
    found = [path for name in names for path in folder.glob(name)] if os.path.isdir(folder) else []
    _refuse(folder, found)


def check_holds_no_other_report(folder: Path, reported: Sequence[RunFolder]) -> None:
    """One of ours may be written over, but a study's own only by a report of that study."""
    study = RunFolder(folder)
    is_anothers = study.exists() and [run.path for run in reported] != [study.path]
    signs = {"report.csv", "speed.png"}  # 0.1.0 linked only its plots
    is_ours = bool(linked_files(folder) & signs)
    is_ours &= (folder / "report.csv").is_file()
    if is_anothers or not is_ours:
        _refuse(folder, [path for pattern in REPORT_FILES for path in folder.glob(pattern)])


def _refuse(folder: Path, found: list[Path]) -> None:
    if found:
        names = first_few([path.relative_to(folder) for path in found], 3)
        raise PacexpError(f"{folder} has {names}, which pacexp would write to; choose a new folder")
