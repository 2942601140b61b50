"""`pacexp check-search download.zip`: checks the search of every student of a class."""

import contextlib
import functools
import os
from collections.abc import Sequence
from pathlib import Path

from pacexp.agents.files import is_java
from pacexp.agents.programs.jdk import find_jdk
from pacexp.base import files, messages
from pacexp.base.errors import PacexpError
from pacexp.checks.search.sources import BERKELEY_NAME, COURSE_NAME
from pacexp.classroom.entry import MAX_ENTRIES
from pacexp.classroom.searches import HandedInSearch
from pacexp.classroom.submissions.download import Download
from pacexp.config.flags import PLACE_KEYS, key_of
from pacexp.config.request import read_single
from pacexp.display.reports.grading.searches import POINTS, write_search_marks
from pacexp.play.sandbox import Sandbox
from pacexp.runs.file_list import FileList
from pacexp.studies.command import command
from pacexp.studies.side_by_side import side_by_side
from pacexp.studies.tournament import read_sheet

KEYS = (
    *("tournament.sheet", "tournament.sheet_column", "tournament.sandbox"),
    *("workers", "hydra.run.dir", "experiment"),
)


def check_class(path: Path, arguments: Sequence[str]) -> str:
    """`arguments` are those keys of marking that apply. Returns the text for the terminal."""
    for key in map(key_of, arguments):
        if key not in (*KEYS, *PLACE_KEYS):
            raise PacexpError(f"check-search has no use for {key}; it takes {', '.join(KEYS)}")
    with command():
        request = read_single(arguments)
        keys, folder = request.config.root, Path(os.path.abspath(request.folder()))
        if folder.is_dir() and any(folder.iterdir()):
            raise PacexpError(f"{folder} is not empty; choose another folder")
        sheet = read_sheet(keys.tournament, POINTS)
        with contextlib.closing(Download(path)) as download:
            if not 1 <= (count := len(download.submissions)) <= MAX_ENTRIES:
                raise PacexpError(f"{path} has {count} submissions; give 1 to {MAX_ENTRIES}")
            names = [own.name for own in download.submissions]
            if any(COURSE_NAME.fullmatch(name) or BERKELEY_NAME.fullmatch(name) for name in names):
                raise PacexpError(
                    f"{path.name} is one student's work; unzip it, and give the folder"
                )
            handed_in = [*map(HandedInSearch, download.submissions)]
        has_java = any(is_java(code.file.name) for own in handed_in for code in own.searches)
        jdk = find_jdk() if has_java else None  # or each student would be blamed for its lack
        hidden = [path, folder, Path.cwd()]
        sandbox = Sandbox(None, hidden, jdk) if keys.tournament.sandbox else None
        files.make_folder(folder)
        messages.release_warnings()
        tasks = [functools.partial(own.verdict, sandbox) for own in handed_in]
        verdicts = side_by_side(tasks, keys.workers, "checking the searches", "student")
        marks = write_search_marks(verdicts, download.remark(), sheet, FileList(folder))
    return str(marks)
