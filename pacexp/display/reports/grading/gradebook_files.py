"""Writes grades.csv, upload.csv and the students' pages."""

import math
from pathlib import Path

from pacexp.base import files, messages
from pacexp.classroom.submissions.platforms import moodle_folder
from pacexp.classroom.submissions.sheet import Mark
from pacexp.display.reports.grading.feedback import feedback_page
from pacexp.display.reports.grading.gradebook import (
    FEEDBACK,
    GRADES,
    UPLOAD,
    Gradebook,
)
from pacexp.display.saving import save_all, zipped
from pacexp.display.terminal.progress import progress_bar
from pacexp.runs.file_list import FileList

_FOR_MOODLE = f"{FEEDBACK}/for_moodle.zip"
_FILES_OF_MARKS = rf"(grades|upload)[.\w]*\.csv|{FEEDBACK}/.+"


def write_gradebook(book: Gradebook, folder: FileList) -> dict[str, str]:
    """Write the files, and return their names by the words that announce them on the terminal.

    Earlier files that are not written again go: their marks are out of date, or the student left.
    """
    contents: dict[str, str | bytes] = {GRADES: files.BYTE_ORDER_MARK + files.csv_text(book.rows())}
    written, for_moodle = {"Gradebook": GRADES}, {}
    if book.sheet:
        contents[UPLOAD] = book.sheet.filled_in(
            Mark(grade.entry.handed_in.submission, grade.points, grade.feedback)
            for grade in book.grades
            if grade.entry.handed_in and not math.isnan(grade.points)
        )
        written[f"Marks for {book.sheet.platform}"] = UPLOAD
    with progress_bar(len(book.grades), "students' pages", "page") as progress:
        for grade in book.grades:
            contents[grade.page] = feedback_page(grade, book).html()
            if students_folder := moodle_folder(grade.entry.name):
                for_moodle[f"{students_folder}/{Path(grade.page).name}"] = contents[grade.page]
            progress(1)
    written["Feedback"] = FEEDBACK
    if for_moodle:  # one upload then gives each student their own page
        contents[_FOR_MOODLE] = zipped(for_moodle)
        written["Feedback for Moodle"] = _FOR_MOODLE
    save_all(folder, contents, replacing=_FILES_OF_MARKS)

    if book.sheet and not folder.is_ours(GRADES):
        messages.warn(f"{UPLOAD} has pacexp's marks, without your changes to {GRADES}")
    if for_moodle and not all(folder.is_ours(grade.page) for grade in book.grades):
        messages.warn(f"{_FOR_MOODLE} has pacexp's pages, without your changes to them")
    return written
