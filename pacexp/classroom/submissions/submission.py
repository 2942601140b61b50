"""Sorts a download's items into submissions, one for each student."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pacexp.agents.files import DEFINES_ACT, is_for_berkeley
from pacexp.agents.programs.java_sources import CONTROLLER
from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.classroom.submissions.members import Member, check_may_unpack, stays_inside
from pacexp.classroom.submissions.platforms import BLACKBOARD, CANVAS, MOODLE, Student, label_of

CODE = (".py", ".java", ".ipynb")
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")

_MAY_HOLD_CODE = (*CODE, ".zip")
_COMMENT = re.compile(r"^\s*(#|//|/\*|\*).*", re.MULTILINE)
_LONGEST_FOLDER_NAME = 10  # Windows allows a whole path only 260 characters
_RECEIPT = re.compile(r"[^:\n]*: *(.+?) \((.+)\)")  # its first line is Name: Ann Lee (alee)


class Item:
    """A file or a folder at the top level of a download."""

    def __init__(self, name: str, members: list[Member]) -> None:
        self.name, self.members = name, members
        self.is_folder = members[0].name != name
        self.ending = "" if self.is_folder else PurePosixPath(name).suffix.lower()
        self.stem = name[: len(name) - len(self.ending)]
        self.label = label_of(name, self.is_folder)

    @property
    def fits(self) -> bool:
        """Whether the item is within the limits and safe to unpack."""
        try:
            check_may_unpack(self.members)
        except PacexpError:
            return False
        return True

    def ending_in(self, *endings: str) -> list[Member]:
        return [member for member in self.members if member.name.lower().endswith(endings)]


class Submission(NamedTuple):
    name: str
    """The name under which the submission enters the tournament."""
    student: Student
    items: list[str]
    home: str
    """The file or the folder, among `members`, that is or holds the agent."""
    members: list[Member]
    """The submission's files, under the names that they get when they are unpacked."""
    platform: str = ""
    problem: str | None = None
    """The reason why the submission cannot be played, if the names of its items show one."""


def submissions_in(items: list[Item], submitters: Mapping[str, list[Student]]) -> list[Submission]:
    """Make one submission of each student's items. `submitters` has Gradescope's, by folder."""
    names, unlabelled = _entry_names(items), [item for item in items if not item.label.platform]
    by_student: dict[Student, list[Item]] = defaultdict(list)
    for item in items:
        if item.label.platform:
            by_student[item.label.student].append(item)
    found = [_of_item(item, names[item.name], unlabelled) for item in unlabelled]
    for own in by_student.values():
        found += _of_student(own, names, submitters)
    order = {item.name: place for place, item in enumerate(items)}
    return sorted(found, key=lambda submission: order[submission.items[0]])


def mentions_an_agent(text: bytes) -> bool:
    """Whether code or a notebook has an agent: a method `act`, a controller, or Melbourne's C."""
    text = re.sub(rb"\\[nt]", b" ", text)  # a notebook spells out its tabs and line breaks
    is_in_java_or_c = CONTROLLER.search(text.decode("latin-1")) or b"move_t get_next_move" in text
    return bool(DEFINES_ACT.search(text) or is_in_java_or_c or is_for_berkeley([text]))


def _entry_names(items: list[Item]) -> dict[str, str]:
    """Name each item's entry: its name without the ending, unless two entries would then clash.

    In a clash, a Python file or a folder keeps the short name."""
    plain = Counter(item.stem for item in items if item.is_folder or item.ending == ".py")
    coded = Counter(item.stem for item in items if item.is_folder or item.ending in _MAY_HOLD_CODE)
    names = {}
    for item in items:
        alike = plain if item.is_folder or item.ending == ".py" else coded
        is_short = alike[item.stem] == 1 and item.ending in ("", *_MAY_HOLD_CODE)
        names[item.name] = item.stem if is_short else item.name
    return names


def _latest_attempt(own: list[Item]) -> tuple[list[Item], str | None]:
    """Return the items of a student's latest attempt, and the reason if it cannot be marked."""
    dates = {item.label.date for item in own}
    if len(dates) == 1:
        return own, None
    try:
        time = max(item.label.time() for item in own)
    except (ValueError, OverflowError):
        return own, f"cannot tell which attempt is the latest ({' or '.join(sorted(dates))})"
    latest = [item for item in own if item.label.time() == time]
    if any(map(_may_hold_code, own)) and not any(map(_may_hold_code, latest)):
        return latest, "its latest attempt has no code, though an earlier one has"
    return latest, None


def _of_student(
    attempts: list[Item], names: Mapping[str, str], submitters: Mapping[str, list[Student]]
) -> Iterator[Submission]:
    """Yield a student's submission, or one for each member of a Gradescope group."""
    items, problem = _latest_attempt(attempts)
    first = min(items, key=lambda item: (not _has_act(item), not _may_hold_code(item)))
    platform, handed_in = first.label.platform, items
    students = submitters.get(first.name, [first.label.student])
    if platform == BLACKBOARD:
        handed_in = [item for item in items if item.label.file]
        receipts = (item.members[0].beginning() for item in items if not item.label.file)
        if found := _RECEIPT.match(next(receipts, b"").decode("utf-8-sig", "replace")):
            students = [Student(*found.groups())]
    inside = [member for item in handed_in for member in _as_handed_in(item, handed_in)]
    for student in students:
        # The other platforms' names hold a date, which would make each attempt a new entry.
        plain = re.sub(r"[/\\]", " ", " ".join(student)).strip(" .")
        name = names[first.name] if platform in (MOODLE, CANVAS) else plain
        home = files.file_name(student.name)[:_LONGEST_FOLDER_NAME]
        own, placed = [item.name for item in items], _in_a_folder(home, inside)
        yield Submission(name, student, own, home, placed, platform, problem)


def _has_act(item: Item) -> bool:
    return item.ending == ".py" and bool(DEFINES_ACT.search(item.members[0].beginning()))


def _may_hold_code(item: Item) -> bool:
    return bool(item.ending_in(*_MAY_HOLD_CODE, ".c"))


def _as_handed_in(item: Item, own: Sequence[Item] = ()) -> list[Member]:
    """Give an item's files their original names, so that the student's files find each other."""
    if item.is_folder:
        inside = (m._replace(name=m.name.partition("/")[2]) for m in item.members)
        return [member for member in inside if member.name]
    label, names = item.label, [item.name]
    others = [other.label for other in own if other is not item]
    if label.file[:1] not in ("", ".") and all(other.file != label.file for other in others):
        names = [label.file]
        if all(other.unnumbered != label.unnumbered for other in others):
            # Data may be opened under either name. Code must be there only once.
            is_code = item.ending in _MAY_HOLD_CODE
            names = [label.unnumbered] if is_code else sorted({label.file, label.unnumbered})
    return [member._replace(name=name) for name in names for member in item.members]


def _in_a_folder(name: str, inside: list[Member]) -> list[Member]:
    placed = [member._replace(name=f"{name}/{member.name}") for member in inside]
    return [Member(f"{name}/", 0, Path()), *placed]


def _of_item(item: Item, name: str, around: list[Item]) -> Submission:
    """A loose code file gets the items that it imports or reads, except other students' agents."""
    student = Student(unicodedata.normalize("NFC", name))
    if item.ending not in CODE and stays_inside(item.name):
        return Submission(name, student, [item.name], name, _in_a_folder(name, _as_handed_in(item)))
    used = [item]
    for user in used:  # the list grows during the loop
        code = b"\n".join(member.beginning() for member in user.ending_in(*CODE))
        text = _COMMENT.sub("", code.decode(errors="replace"))
        named = [other for other in around if other not in used and _is_used(other, text)]
        used += [other for other in named if other.fits and not _may_hold_an_agent(other)]
    together = [member for own in used for member in own.members]
    return Submission(name, student, [item.name], item.name, together)


def _may_hold_an_agent(item: Item) -> bool:
    has_an_archive = bool(item.ending_in(".zip", *OTHER_ARCHIVES))
    return has_an_archive or any(mentions_an_agent(member.beginning()) for member in item.members)


def _is_used(item: Item, text: str) -> bool:
    stem = re.escape(item.stem)
    if item.ending == ".java":
        return bool(re.search(rf"\b{stem}\b", text))
    if item.is_folder or item.ending == ".py":
        imported = rf"import\b.*\b{stem}\b|\bfrom[\s.]+{stem}\b"
        in_a_path = rf"""["'/]{stem}(\.py)?["'/]"""
        return item.stem in text and bool(re.search(f"{imported}|{in_a_path}", text))
    # The code may build the name of a data file while it runs, as in "*.csv" or f"{n}.csv".
    is_data = item.ending not in ("", *_MAY_HOLD_CODE)
    return item.name in text or (
        is_data and any(f"{sign}{item.ending}" in text for sign in "*}'\"")
    )
