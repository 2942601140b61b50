"""Sorts a download's items into submissions, one for each student."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.files import DEFINES_ACT
from pacexp.base import files
from pacexp.classroom.submissions import members
from pacexp.classroom.submissions.item import CODE, MAY_HOLD_CODE, Item, with_what_it_uses
from pacexp.classroom.submissions.members import Member
from pacexp.classroom.submissions.platforms import BLACKBOARD, CANVAS, MOODLE, Label, Student

Labelled = list[tuple[Item, Label]]
Submitters = Mapping[str, Sequence[Student]]
"""The students of each Gradescope folder, by its name."""

_LONGEST_FOLDER_NAME = 10  # Windows allows a whole path only 260 characters
_RECEIPT = re.compile(r"[^:\n]*: *(.+?) \((.+)\)")  # its first line is Name: Ann Lee (alee)


class Submission(NamedTuple):
    name: str
    """The name under which the submission enters the tournament."""
    student: Student
    items: list[str]
    home: str
    """The file or the folder, among `members`, that is or holds the agent."""
    members: list[Member]
    """The submission's files, under the names that they get when they are unpacked."""
    platform: str | None = None
    problem: str | None = None
    """The reason why the submission cannot be played, if the names of its items show one."""


def submissions_in(items: list[Item], submitters: Submitters) -> list[Submission]:
    """Group the items into submissions. All items with one student's label belong together."""
    names, found = _entry_names(items), list[Submission]()
    by_student: dict[Student, Labelled] = defaultdict(list)
    nameless = [item for item in items if not item.label]
    for item in items:
        if label := item.label:
            by_student[label.student].append((item, label))
    for own in by_student.values():
        found += _of_student(own, names, submitters)
    found += [_of_item(item, names[item.name], nameless) for item in nameless]
    order = {item.name: place for place, item in enumerate(items)}
    return sorted(found, key=lambda submission: order[submission.items[0]])


def _entry_names(items: list[Item]) -> dict[str, str]:
    """Name each item's entry: its name without the ending, unless two entries would then clash.

    In a clash, a Python file or a folder keeps the short name."""
    plain = Counter(item.stem for item in items if item.is_folder or item.ending == ".py")
    coded = Counter(item.stem for item in items if item.is_folder or item.ending in MAY_HOLD_CODE)
    names = {}
    for item in items:
        alike = plain if item.is_folder or item.ending == ".py" else coded
        is_short = alike[item.stem] == 1 and item.ending in ("", *MAY_HOLD_CODE)
        names[item.name] = item.stem if is_short else item.name
    return names


def _latest_attempt(own: Labelled) -> tuple[Labelled, str | None]:
    """Return the items of a student's latest attempt, and the reason if it cannot be marked."""
    dates = {label.date for _, label in own}
    if len(dates) == 1:
        return own, None
    try:
        time = max(label.time() for _, label in own)
    except (ValueError, OverflowError):
        return own, f"cannot tell which attempt is the latest ({' or '.join(sorted(dates))})"
    latest = [(item, label) for item, label in own if label.time() == time]
    with_code = [pair for pair in own if _may_hold_code(pair[0])]
    if with_code and not any(pair in latest for pair in with_code):
        return latest, "its latest attempt has no code, though an earlier one has"
    return latest, None


def _of_student(
    attempts: Labelled, names: Mapping[str, str], submitters: Submitters
) -> Iterator[Submission]:
    """Yield a student's submission, or one for each member of a Gradescope group."""
    own, problem = _latest_attempt(attempts)
    first, label = min(own, key=lambda pair: (not _has_act(pair[0]), not _may_hold_code(pair[0])))
    students, items = submitters.get(first.name, [label.student]), [item for item, _ in own]
    handed_in = items
    if label.platform == BLACKBOARD:
        handed_in = [item for item, label in own if label.file]
        receipts = (item.members[0].beginning() for item in items if item not in handed_in)
        if found := _RECEIPT.match(next(receipts, b"").decode("utf-8-sig", "replace")):
            students = [Student(*found.groups())]
    inside = [member for item in handed_in for member in _as_handed_in(item, handed_in)]
    for student in students:
        # The other platforms' names hold a date, which would make each attempt a new entry.
        plain = re.sub(r"[/\\]", " ", " ".join(student)).strip(" .")
        name = names[first.name] if label.platform in (MOODLE, CANVAS) else plain
        home = files.file_name(student.name)[:_LONGEST_FOLDER_NAME]
        submission = _in_a_folder(home, student, items, inside)
        yield submission._replace(name=name, platform=label.platform, problem=problem)


def _has_act(item: Item) -> bool:
    return item.ending == ".py" and bool(DEFINES_ACT.search(item.members[0].beginning()))


def _may_hold_code(item: Item) -> bool:
    return any(member.name.lower().endswith((*MAY_HOLD_CODE, ".c")) for member in item.members)


def _as_handed_in(item: Item, own: Sequence[Item] = ()) -> list[Member]:
    """Give an item's files their original names, so that the student's files find each other."""
    if item.is_folder:
        inside = (m._replace(name=m.name.partition("/")[2]) for m in item.members)
        return [member for member in inside if member.name]
    label, names = item.label, [item.name]
    others = [other.label for other in own if other is not item and other.label]
    if label and label.file[:1] not in ("", ".") and all(o.file != label.file for o in others):
        names = [label.file]
        if all(other.unnumbered != label.unnumbered for other in others):
            # Data may be opened under either name. Code must be there only once.
            is_code = item.ending in MAY_HOLD_CODE
            names = [label.unnumbered] if is_code else sorted({label.file, label.unnumbered})
    return [member._replace(name=name) for name in names for member in item.members]


def _in_a_folder(
    name: str, student: Student, items: list[Item], inside: list[Member]
) -> Submission:
    folder = Member(f"{name}/", 0, Path())
    placed = [member._replace(name=f"{name}/{member.name}") for member in inside]
    return Submission(name, student, [item.name for item in items], name, [folder, *placed])


def _of_item(item: Item, name: str, around: list[Item]) -> Submission:
    student = Student(unicodedata.normalize("NFC", name))
    if item.ending not in CODE and members.stays_inside(item.name):
        return _in_a_folder(name, student, [item], _as_handed_in(item))
    together = [member for own in with_what_it_uses(item, around) for member in own.members]
    return Submission(name, student, [item.name], item.name, together)
