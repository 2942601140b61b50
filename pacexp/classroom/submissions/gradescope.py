"""Reads who has handed in each folder of a Gradescope export."""

import yaml

from pacexp.base.errors import PacexpError
from pacexp.classroom.submissions.members import UNREADABLE, Member
from pacexp.classroom.submissions.platforms import Student
from pacexp.classroom.submissions.submission import Submitters

METADATA = "submission_metadata.yml"


def read_submitters(metadata: Member) -> Submitters:
    """Return the students of each folder. A student is listed only under their latest folder."""
    try:
        with metadata.open() as file:
            # BaseLoader reads every value as text, so an id keeps its leading zeros.
            records = yaml.load(file, yaml.BaseLoader)
        in_order = sorted(records, key=lambda folder: str(records[folder].get(":created_at")))
        latest = {
            _student(submitter): folder
            for folder in in_order
            for submitter in records[folder][":submitters"]
        }
        return {
            folder: [student for student in latest if latest[student] == folder]
            for folder in records
            if records[folder][":submitters"]
        }
    except (yaml.YAMLError, OSError, LookupError, TypeError, AttributeError, *UNREADABLE):
        raise PacexpError(
            f"{METADATA} is damaged, or not in UTF-8; export the submissions from Gradescope again"
        ) from None


def _student(submitter: dict[str, str]) -> Student:
    """Read one student. If they have no id, their email address is used as the id."""
    ids = (submitter.get(key, "").strip() for key in (":sid", ":email"))
    return Student(submitter[":name"].strip(), next(filter(None, ids), ""))
