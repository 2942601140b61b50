"""Writes grades.csv, upload.csv and the students' pages, for agents and for searches alike."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pacexp.base import files, messages
from pacexp.classroom.entry import Entry, entry_folder_name
from pacexp.classroom.submissions.platforms import Student, moodle_folder
from pacexp.classroom.submissions.sheet import Sheet
from pacexp.classroom.submissions.submission import Submission
from pacexp.display.document import Document, Section, Summary
from pacexp.display.saving import save_all, zipped
from pacexp.display.terminal.progress import progress_bar
from pacexp.display.text import Table
from pacexp.runs.file_list import FileList

GRADES, UPLOAD, FEEDBACK = "grades.csv", "upload.csv", "feedback"

_FOR_MOODLE = f"{FEEDBACK}/for_moodle.zip"
_FILES_OF_MARKS = rf"(grades|upload)[.\w]*\.csv|{FEEDBACK}/.+"


class Mark(NamedTuple):
    """One student's result. Both tables put the student's name and id before its cells."""

    name: str
    """The name of the entry or the submission."""
    student: Student
    submission: Submission | None
    in_csv: dict[str, Any]
    """The cells of grades.csv. They include `feedback` and `points`, which are NaN if blank."""
    on_screen: dict[str, str]
    page: Callable[[], list[Section]]


def write_marks(
    marks: Sequence[Mark], title: str, remarks: list[str], sheet: Sheet | None, folder: FileList
) -> Summary:
    """Write the files, and return the table of marks with the `remarks` below it.

    Earlier files that are not written again go: their marks are out of date, or the student left.
    """
    pages, first = dict(zip(_page_names(marks), marks, strict=True)), marks[0]
    rows = [[*mark.student, *mark.in_csv.values(), page] for page, mark in pages.items()]
    grades = files.csv_text([["student", "id", *first.in_csv, "page"], *rows])
    contents: dict[str, str | bytes] = {GRADES: files.BYTE_ORDER_MARK + grades}
    written, for_moodle = {"Gradebook": GRADES}, {}
    if sheet:
        contents[UPLOAD] = sheet.filled_in(
            (mark.submission, mark.in_csv["points"], mark.in_csv["feedback"])
            for mark in marks
            if mark.submission and not math.isnan(mark.in_csv["points"])
        )
        written[f"Marks for {sheet.platform}"] = UPLOAD
    with progress_bar(len(marks), "students' pages", "page") as progress:
        for page, mark in pages.items():
            name, own_id = mark.student
            contents[page] = Document(f"{name} ({own_id})" if own_id else name, mark.page()).html()
            if students_folder := moodle_folder(mark.name):
                for_moodle[f"{students_folder}/{Path(page).name}"] = contents[page]
            progress(1)
    written["Feedback"] = FEEDBACK
    if for_moodle:  # one upload then gives each student their own page
        contents[_FOR_MOODLE] = zipped(for_moodle)
        written["Feedback for Moodle"] = _FOR_MOODLE
    save_all(folder, contents, replacing=_FILES_OF_MARKS)
    if sheet and not folder.is_ours(GRADES):
        messages.warn(f"{UPLOAD} has pacexp's marks, without your changes to {GRADES}")
    if for_moodle and not all(map(folder.is_ours, pages)):
        messages.warn(f"{_FOR_MOODLE} has pacexp's pages, without your changes to them")

    shown = [[*mark.student, *mark.on_screen.values()] for mark in marks]
    table = Table(["student", "id", *first.on_screen], shown)
    if not any(mark.student.id for mark in marks):
        table = table.without("id")
    unmatched = sheet_remarks(sheet, [(mark.student, mark.submission) for mark in marks])
    text = Document("", [Section(title, [table]), Section("", remarks + unmatched)]).text()
    paths = {what: messages.relative_path(folder.folder / name) for what, name in written.items()}
    return Summary(text, paths)


def by_student(own: Entry | Submission) -> tuple[str, ...]:
    """Return a key for sorting by name, in which an accent does not send a name to the end."""
    return unicodedata.normalize("NFD", own.student.name).casefold(), own.student.id, own.name


def sheet_remarks(
    sheet: Sheet | None, students: Iterable[tuple[Student, Submission | None]]
) -> list[str]:
    if sheet is None:
        return []
    unmatched = [" ".join(who).strip() for who, own in students if not (own and sheet.rows_of(own))]
    return [f"No row of {sheet.path} matches: {', '.join(unmatched)}."] if unmatched else []


def _page_names(marks: Sequence[Mark]) -> list[str]:
    """Name each page after its student, or after the entry if two students' names are alike."""
    names = ["_".join(re.findall(r"[\w-]+", " ".join(mark.student)))[-60:] for mark in marks]
    alike = Counter(name.casefold() for name in names)
    unique = (
        name if name and alike[name.casefold()] == 1 else entry_folder_name(mark.name)
        for name, mark in zip(names, marks, strict=True)
    )
    return [f"{FEEDBACK}/{name}.html" for name in unique]
