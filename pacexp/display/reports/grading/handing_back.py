"""Writes grades.csv, upload.csv and the students' pages, for agents and for searches alike."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pacexp.base import files, messages
from pacexp.classroom.entry import entry_folder_name
from pacexp.classroom.submissions.platforms import Student, moodle_folder
from pacexp.classroom.submissions.sheet import Mark, Sheet
from pacexp.classroom.submissions.submission import Submission
from pacexp.display.document import Document
from pacexp.display.saving import save_all, zipped
from pacexp.display.terminal.progress import progress_bar
from pacexp.runs.file_list import FileList

GRADES, UPLOAD, FEEDBACK = "grades.csv", "upload.csv", "feedback"

_FOR_MOODLE = f"{FEEDBACK}/for_moodle.zip"
_FILES_OF_MARKS = rf"(grades|upload)[.\w]*\.csv|{FEEDBACK}/.+"


class Returned(NamedTuple):
    """What goes back to one student."""

    name: str
    """This is the name of the entry or the submission."""
    submission: Submission | None
    points: float
    """The points are NaN if they are blank."""
    feedback: str
    page: str
    """This is the path of the student's page, from the folder."""


def write_marks(
    rows: Iterable[Sequence[object]],
    returned: Sequence[Returned],
    pages: Iterable[Document],
    sheet: Sheet | None,
    folder: FileList,
) -> dict[str, str]:
    """Write the files, and return their names by the words that announce them on the terminal.

    Earlier files that are not written again go: their marks are out of date, or the student left.
    """
    contents: dict[str, str | bytes] = {GRADES: files.BYTE_ORDER_MARK + files.csv_text(rows)}
    written, for_moodle = {"Gradebook": GRADES}, {}
    if sheet:
        contents[UPLOAD] = sheet.filled_in(
            Mark(own.submission, own.points, own.feedback)
            for own in returned
            if own.submission and not math.isnan(own.points)
        )
        written[f"Marks for {sheet.platform}"] = UPLOAD
    with progress_bar(len(returned), "students' pages", "page") as progress:
        for own, page in zip(returned, pages, strict=True):
            contents[own.page] = page.html()
            if students_folder := moodle_folder(own.name):
                for_moodle[f"{students_folder}/{Path(own.page).name}"] = contents[own.page]
            progress(1)
    written["Feedback"] = FEEDBACK
    if for_moodle:  # one upload then gives each student their own page
        contents[_FOR_MOODLE] = zipped(for_moodle)
        written["Feedback for Moodle"] = _FOR_MOODLE
    save_all(folder, contents, replacing=_FILES_OF_MARKS)

    if sheet and not folder.is_ours(GRADES):
        messages.warn(f"{UPLOAD} has pacexp's marks, without your changes to {GRADES}")
    if for_moodle and not all(folder.is_ours(own.page) for own in returned):
        messages.warn(f"{_FOR_MOODLE} has pacexp's pages, without your changes to them")
    return written


def by_student(student: Student, name: str) -> tuple[str, ...]:
    """Return a key for sorting by name, in which an accent does not send a name to the end."""
    return unicodedata.normalize("NFD", student.name).casefold(), student.id, name


def page_names(students: Sequence[tuple[Student, str]]) -> list[str]:
    """Name each page after its student, or after the entry if two students' names are alike."""
    names = ["_".join(re.findall(r"[\w-]+", " ".join(student)))[-60:] for student, _ in students]
    alike = Counter(name.casefold() for name in names)
    unique = (
        name if name and alike[name.casefold()] == 1 else entry_folder_name(entry)
        for name, (_, entry) in zip(names, students, strict=True)
    )
    return [f"{FEEDBACK}/{name}.html" for name in unique]


def page_title(student: Student) -> str:
    return f"{student.name} ({student.id})" if student.id else student.name


def sheet_remarks(
    sheet: Sheet | None, students: Iterable[tuple[Student, Submission | None]]
) -> list[str]:
    if sheet is None:
        return []
    unmatched = [" ".join(who).strip() for who, own in students if not (own and sheet.rows_of(own))]
    return [f"No row of {sheet.path} matches: {', '.join(unmatched)}."] if unmatched else []
