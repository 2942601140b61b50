"""The names that Moodle and Canvas give to a student's folder or file."""

import re
import unicodedata
from typing import NamedTuple

# Ann Smith_12345_assignsubmission_file_, as a folder or before a file's name.
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>[0-9]+)_assignsubmission_[a-z]+_?(?P<file>.*)")
# smithann_12345_67890_agent.py, maybe with LATE, and with -1 for a second upload.
_CANVAS = re.compile(
    r"(?P<name>[^\W\d_][^_]*)_(?:(?:LATE|late)_)?(?P<id>[0-9]+)_(?:[0-9]+_|(?=text\.|link\.))"
    r"(?P<file>.+?)(?:-[0-9]{1,2})?(?P<ending>\.\w+)"
)


class Student(NamedTuple):
    name: str
    id: str = ""


def student_in(item: str) -> tuple[Student, str] | None:
    """With the file's name as it was handed in, which is empty for a folder."""
    if found := _MOODLE.fullmatch(item) or _CANVAS.fullmatch(item):
        name = unicodedata.normalize("NFC", found["name"])  # macOS keeps accents apart
        return Student(name, found["id"]), found["file"] + found.groupdict().get("ending", "")
    return None
