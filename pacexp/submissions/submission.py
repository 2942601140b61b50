"""Sorts a download's items into submissions, each with its student and its entry's name."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.discovery import DEFINES_ACT
from pacexp.submissions import members
from pacexp.submissions.item import CODE, MAY_HOLD_CODE, Item, with_what_it_uses
from pacexp.submissions.members import Member
from pacexp.submissions.platforms import Student


class Submission(NamedTuple):
    name: str
    """Its entry's."""
    student: Student
    items: list[str]
    home: str
    """The file or the folder, among `members`, that is or holds the agent."""
    members: list[Member]
    """Each under the name that it gets in a scratch copy."""
    borrowed: Sequence[str] = ()
    """Other submissions that it imports."""


def submissions_in(items: list[Item]) -> list[Submission]:
    """All that a platform names after one student is one submission."""
    names, found = _names(items), []
    by_student: dict[Student, list[Item]] = defaultdict(list)
    nameless = [item for item in items if not item.label]
    for item in items:
        if item.label:
            by_student[item.label.student].append(item)
    for student, own in by_student.items():
        found += _of_student(student, own, names)
    found += [_of_item(item, names[item.name], nameless) for item in nameless]
    order = {item.name: place for place, item in enumerate(items)}
    return sorted(found, key=lambda submission: order[submission.items[0]])


def _names(items: list[Item]) -> dict[str, str]:
    """Without the ending, unless two would be alike. Python's files and folders come first."""
    plain = Counter(item.stem for item in items if item.is_folder or item.ending == ".py")
    coded = Counter(item.stem for item in items if item.is_folder or item.ending in MAY_HOLD_CODE)
    names = {}
    for item in items:
        alike = plain if item.is_folder or item.ending == ".py" else coded
        is_short = alike[item.stem] == 1 and item.ending in ("", *MAY_HOLD_CODE)
        names[item.name] = item.stem if is_short else item.name
    return names


def _of_student(student: Student, items: list[Item], names: Mapping[str, str]) -> list[Submission]:
    """Only Python files that each have an agent stay apart, since nothing says which is meant."""
    agents = [item for item in items if item.ending == ".py" and _has_act(item)]
    handed_in = {item.name: _as_handed_in(item, items) for item in items}
    inside = [member for own in handed_in.values() for member in own]
    if len(agents) > 1:
        homes = {item.name: handed_in[item.name][0].name for item in agents}
        return [Submission(names[i], student, [i], homes[i], inside) for i in homes]
    first = min(items, key=lambda item: (item not in agents, not _may_hold_code(item)))
    return [_in_a_folder(names[first.name], student, items, inside)]


def _has_act(item: Item) -> bool:
    python = (member for member in item.members if member.name.lower().endswith(".py"))
    return any(DEFINES_ACT.search(member.beginning()) for member in python)


def _may_hold_code(item: Item) -> bool:
    return any(member.name.lower().endswith(MAY_HOLD_CODE) for member in item.members)


def _as_handed_in(item: Item, own: Sequence[Item] = ()) -> list[Member]:
    """Without the platform's names, so that one of the student's `own` files can use another."""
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
    used = with_what_it_uses(item, around)
    together = [member for own in used for member in own.members]
    borrowed = [own.name for own in used[1:] if _has_act(own)]
    return Submission(name, student, [item.name], item.name, together, borrowed)
