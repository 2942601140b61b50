"""Reads the student, the date and the file name from the names that learning platforms give."""

import re
import unicodedata
from typing import NamedTuple

MOODLE, CANVAS = "Moodle", "Canvas"
BLACKBOARD, BRIGHTSPACE, GRADESCOPE = "Blackboard", "Brightspace", "Gradescope"

# The first rule that matches a name is used. It may capture a name, an id, a date and a file.
_RULES = [
    # Ann Lee_123_assignsubmission_file_, as a folder or before a file's name
    (MOODLE, r"(?P<name>.+?)(_(?P<id>[0-9]+))?_assignsubmission_[a-z]+_?(?P<file>.*)"),
    # Homework 1_alee_attempt_2026-03-02-10-11-12_agent.py, and its receipt
    (
        BLACKBOARD,
        r"(?P<name>.+_(?P<id>[^_]+))_attempt_(?P<date>[0-9-]{19})(_(?P<file>.+)|\.txt)",
    ),
    # 123-456 - Ann Lee - Mar 2, 2026 815 PM, as a folder or before a file's name
    (BRIGHTSPACE, r"(?P<id>[0-9]+)-[0-9]+ - (?P<name>.+?) - (?P<date>.+?)( - (?P<file>.+))?"),
    # submission_123, whose students are listed in a file beside it
    (GRADESCOPE, r"(?P<name>submission_[0-9]+)"),
    # anon_aB3dE_456_agent.py
    (
        CANVAS,
        r"(LATE_)?(?P<name>anon)_(?P<id>[^_]+)_([0-9]+_|(?=text\.|link\.))(?P<file>.+)",
    ),
    # leeann_LATE_123_456_agent.py
    (
        CANVAS,
        r"(?P<name>.+?)_(LATE_|late_)?(?P<id>[0-9]+)_([0-9]+_|(?=text\.|link\.))(?P<file>.+)",
    ),
]
_UPLOAD_NUMBER = re.compile(
    r"(?<=.)-([0-9]{1,2}|[0-9a-f]{8}(-[0-9a-f]{4}){4}[0-9a-f]{8})(?=\.\w+$)"
)
_DATE_AND_TIME = re.compile(r"(.+) ([0-9]{1,2})\D?([0-9]{2}) ?([AP]M)?")


class Student(NamedTuple):
    name: str
    id: str = ""


class Label(NamedTuple):
    """What a platform has put into an item's name. Without a platform, all fields are empty."""

    platform: str = ""
    student: Student = Student("")
    date: str = ""
    """The time of the attempt, on the platforms that send every attempt."""
    file: str = ""
    """The name under which the file was handed in. It is empty for a folder."""

    @property
    def unnumbered(self) -> str:
        """The file's name without the number that Canvas adds to a second upload: agent-1.py."""
        return _UPLOAD_NUMBER.sub("", self.file) if self.platform == CANVAS else self.file

    def time(self) -> str:
        """Return the date as text that sorts by time. Raise ValueError if it is not in English."""
        if self.platform != BRIGHTSPACE:
            return self.date
        from dateutil.parser import parse

        if not re.search("[A-Za-z]{3}|^[0-9]{4}", self.date):  # 3-2-2026 may be March or February
            raise ValueError(self.date)
        return parse(_DATE_AND_TIME.sub(r"\1 \2:\3 \4", self.date)).isoformat()


def label_of(item: str, is_folder: bool) -> Label:
    item = unicodedata.normalize("NFC", item)  # macOS splits a letter from its accent
    for platform, pattern in _RULES:
        is_possible = not (platform == CANVAS and is_folder)  # Canvas makes no folders
        if is_possible and (found := re.fullmatch(pattern, item)):
            part = {"id": "", "date": "", "file": ""} | found.groupdict("")
            return Label(platform, Student(part["name"], part["id"]), part["date"], part["file"])
    return Label()


def short_name(entry: str) -> str:
    """Return an entry's name without the words that Moodle puts into every name."""
    label = label_of(entry, is_folder=True)
    words = filter(None, [*label.student, label.file])
    return " ".join(words) if label.platform == MOODLE else entry


def moodle_folder(entry: str) -> str | None:
    """Name the folder in which Moodle expects feedback for an entry, or None if it has none."""
    label = label_of(entry, is_folder=True)
    if not (label.platform == MOODLE and label.student.id):
        return None
    name = re.sub(r"[\W_]+", " ", label.student.name)  # Moodle reads the id after the first _
    return f"{name}_{label.student.id}_assignsubmission_file_"
