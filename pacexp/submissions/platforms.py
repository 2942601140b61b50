"""The names that Moodle and Canvas give to a student's folder or file."""

import re
import unicodedata
from typing import NamedTuple

# Ann Smith_12345_assignsubmission_file_, as a folder or before a file's name.
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>[0-9]+)_assignsubmission_[a-z]+_?(?P<file>.*)")
# smithann_12345_67890_agent.py, maybe with LATE. Canvas makes no folders.
_CANVAS = re.compile(
    r"(?P<name>\D+?)_(?:(?:LATE|late)_)?(?P<id>[0-9]+)_(?:[0-9]+_|(?=text\.|link\.))(?P<file>.+)"
)
_UPLOAD_NUMBER = re.compile(r"(?<=.)-[0-9]{1,2}(?=\.\w+$)")


class Student(NamedTuple):
    name: str
    id: str = ""


class Label(NamedTuple):
    student: Student
    file: str
    """Its name without the student's; empty for a folder."""
    unnumbered: str
    """Canvas calls a second upload of agent.py agent-1.py, which may also be its real name."""


def label_of(item: str, is_folder: bool) -> Label | None:
    of_moodle = _MOODLE.fullmatch(item)
    found = of_moodle or (None if is_folder else _CANVAS.fullmatch(item))
    if found is None:
        return None
    name, file = unicodedata.normalize("NFC", found["name"]), found["file"]  # macOS splits accents
    return Label(
        Student(name, found["id"]), file, file if of_moodle else _UPLOAD_NUMBER.sub("", file)
    )


def short_name(entry: str) -> str:
    """For people to read: without the words that Moodle puts into every name."""
    found = _MOODLE.fullmatch(entry)
    return " ".join(filter(None, found.groups())) if found else entry


def moodle_folder(entry: str) -> str | None:
    """That from which Moodle gives files to the entry's student; None if it is not Moodle's."""
    found = _MOODLE.fullmatch(entry)
    if found is None:
        return None
    name = re.sub(r"[\W_]+", " ", found["name"])  # Moodle reads the id after the first _
    return f"{name}_{found['id']}_assignsubmission_file_"
