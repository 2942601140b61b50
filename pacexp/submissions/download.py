"""Sorts the items of a download, or of its folder, into submissions. Nothing is written."""

import os
import re
import shutil
import unicodedata
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pacexp.agents.discovery import DEFINES_ACT
from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.maze.series import natural_order
from pacexp.submissions import members
from pacexp.submissions.members import Member
from pacexp.submissions.platforms import Student, student_in

MAX_BYTES, MAX_FILES = 4_000_000_000, 200_000
COPY = ".download.zip"  # in a tournament's folder, for a rerun

_CODE = (".py", ".java", ".ipynb")
_MAY_HOLD_CODE = (*_CODE, ".zip")


class Item(NamedTuple):
    """A file or a folder at the top of the download."""

    name: str
    members: list[Member]

    @property
    def is_folder(self) -> bool:
        return self.members[0].name != self.name

    @property
    def ending(self) -> str:
        return "" if self.is_folder else PurePosixPath(self.name).suffix.lower()

    @property
    def stem(self) -> str:
        return self.name[: len(self.name) - len(self.ending)]


class Submission(NamedTuple):
    name: str
    """Its entry's."""
    student: Student
    items: list[str]
    home: str
    """The file or the folder, among `members`, that is or holds the agent."""
    members: list[Member]
    """Each under the name that it gets in a scratch copy."""


class Download:
    """`close` it after use."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.left_out: list[str] = []
        """Items that are nobody's submission."""
        self._archive: zipfile.ZipFile | None = None
        self._items = self._items_in_folder(self.path) if path.is_dir() else self._items_in_zip()
        self._check_limits()
        self.submissions = _submissions(self._items)

    def close(self) -> None:
        if self._archive:
            self._archive.close()

    def keep_in(self, folder: Path) -> None:
        """As one zip. A submission past the limits is kept only by its name."""
        copy, partial = folder / COPY, folder / f"{COPY}.partial"
        if copy.resolve() == self.path:
            return
        try:
            if self._archive:
                shutil.copyfile(self.path, partial)
            else:
                _pack(self._items, partial)
            partial.replace(copy)
        except OSError as error:
            raise files.cannot_write(copy, error) from None

    def _items_in_folder(self, folder: Path) -> list[Item]:
        paths = sorted(folder.iterdir(), key=natural_order)
        left_out = [path for path in paths if _is_nobodys(path.name) or members.is_a_run(path)]
        self.left_out += [path.name for path in left_out]
        paths = [path for path in paths if path not in left_out]
        if len(paths) == 1 and paths[0].is_dir() and not student_in(paths[0].name):
            return self._items_in_folder(paths[0])
        return [Item(path.name, _on_disk(path)) for path in paths]

    def _items_in_zip(self) -> list[Item]:
        try:
            self._archive = zipfile.ZipFile(self.path)
        except members.UNREADABLE:
            raise PacexpError(f"{self.path} is damaged or no zip; download it again") from None
        if len(self._archive.infolist()) > MAX_FILES:
            raise self._over(f"{MAX_FILES:,} files")
        return self._items_among(members.members_of_zip(self._archive))

    def _items_among(self, listed: Iterable[Member]) -> list[Item]:
        by_item: dict[str, list[Member]] = defaultdict(list)
        for member in listed:
            top = member.name.partition("/")[0]
            top = top if top not in ("", "..") else member.name  # it gets a row, which says so
            if top and _is_nobodys(top) and members.stays_inside(top):
                self.left_out += [] if top in self.left_out else [top]
            elif top and not members.is_clutter(member.name):
                by_item[top].append(member)
        items = [Item(name, by_item[name]) for name in sorted(by_item, key=_in_order)]
        if len(items) == 1 and items[0].is_folder and not student_in(items[0].name):
            inside = items[0].members
            return self._items_among(m._replace(name=m.name.partition("/")[2]) for m in inside)
        return items

    def _check_limits(self) -> None:
        """A submission that is past its own is never unpacked, and so does not count."""
        unpacked = [member for item in filter(_fits, self._items) for member in item.members]
        if len(unpacked) > MAX_FILES:
            raise self._over(f"{MAX_FILES:,} files")
        if sum(member.size for member in unpacked) > MAX_BYTES:
            raise self._over(f"{MAX_BYTES // 10**9} GB")

    def _over(self, limit: str) -> PacexpError:
        return PacexpError(f"{self.path} is over the limit of {limit}; mark the class in parts")


def _in_order(name: str) -> tuple[list[str | int], str]:
    return natural_order(Path(name))


def _is_nobodys(item: str) -> bool:
    return item.startswith((".", "__")) or members.is_clutter(item)


def _on_disk(item: Path) -> list[Member]:
    """Enough of them to see whether they are too many."""
    found = (m for m in members.members_on_disk(item) if not members.is_clutter(m.name))
    return list(islice(found, 4 * members.MAX_FILES)) or [Member(f"{item.name}/", 0, item)]


def _fits(item: Item) -> bool:
    try:
        members.check_may_unpack(item.members)
    except PacexpError:
        return False
    return True


def _pack(items: list[Item], path: Path) -> None:
    with zipfile.ZipFile(path, "w", strict_timestamps=False) as archive:
        for item in items:
            archived = [m for m in item.members if _fits(item) and _can_be_read(m)]
            for member in archived:
                archive.write(str(member.source), files.encoded(member.name).decode())
            if not archived:
                archive.mkdir(files.encoded(item.name).decode())


def _can_be_read(member: Member) -> bool:
    return isinstance(member.source, Path) and os.access(member.source, os.R_OK)


def _submissions(items: list[Item]) -> list[Submission]:
    """All that a platform names after one student is one submission."""
    names, found = _names(items), []
    by_student: dict[Student, list[Item]] = defaultdict(list)
    nameless = [item for item in items if not student_in(item.name)]
    for item in items:
        if named := student_in(item.name):
            by_student[named[0]].append(item)
    for student, own in by_student.items():
        found += _of_student(student, own, names)
    found += [_of_item(item, names[item.name], nameless) for item in nameless]
    order = {item.name: place for place, item in enumerate(items)}
    return sorted(found, key=lambda submission: order[submission.items[0]])


def _names(items: list[Item]) -> dict[str, str]:
    """Without the ending, unless two would be alike. Python's files and folders come first."""
    plain = Counter(item.stem for item in items if item.is_folder or item.ending == ".py")
    coded = Counter(item.stem for item in items if item.is_folder or item.ending in _MAY_HOLD_CODE)
    names = {}
    for item in items:
        alike = plain if item.is_folder or item.ending == ".py" else coded
        is_short = alike[item.stem] == 1 and item.ending in ("", *_MAY_HOLD_CODE)
        names[item.name] = item.stem if is_short else item.name
    return names


def _of_student(student: Student, items: list[Item], names: Mapping[str, str]) -> list[Submission]:
    """Only Python files that each have an agent stay apart, since nothing says which is meant."""
    agents = [item for item in items if item.ending == ".py" and _has_act(item)]
    inside = [member for item in items for member in _as_handed_in(item)]
    if len(agents) > 1:
        homes = {item.name: _as_handed_in(item)[0].name for item in agents}
        if len(set(homes.values())) == len(agents):
            return [Submission(names[i], student, [i], homes[i], inside) for i in homes]
        return [_in_a_folder(names[a.name], student, [a], _as_handed_in(a)) for a in agents]
    first = min(items, key=lambda item: (item not in agents, not _may_hold_code(item)))
    return [_in_a_folder(names[first.name], student, items, inside)]


def _has_act(item: Item) -> bool:
    return DEFINES_ACT.search(item.members[0].beginning()) is not None


def _may_hold_code(item: Item) -> bool:
    return any(member.name.lower().endswith(_MAY_HOLD_CODE) for member in item.members)


def _as_handed_in(item: Item) -> list[Member]:
    """Without the platform's name, so that one file can import another."""
    if item.is_folder:
        inside = (m._replace(name=m.name.partition("/")[2]) for m in item.members)
        return [member for member in inside if member.name]
    named = student_in(item.name)
    name = named[1] if named and named[1][:1] not in ("", ".") else item.name
    return [member._replace(name=name) for member in item.members]


def _in_a_folder(
    name: str, student: Student, items: list[Item], inside: list[Member]
) -> Submission:
    folder = Member(f"{name}/", 0, Path())
    placed = [member._replace(name=f"{name}/{member.name}") for member in inside]
    return Submission(name, student, [item.name for item in items], name, [folder, *placed])


def _of_item(item: Item, name: str, around: list[Item]) -> Submission:
    student = Student(unicodedata.normalize("NFC", name))
    if item.ending not in _CODE and members.stays_inside(item.name):
        return _in_a_folder(name, student, [item], _as_handed_in(item))
    together = [member for used in _with_what_it_names(item, around) for member in used.members]
    return Submission(name, student, [item.name], item.name, together)


def _with_what_it_names(first: Item, around: list[Item]) -> list[Item]:
    """A loose file may import or read what lies beside it. The rest is other students'."""
    used = [first]
    for item in used:  # which grows
        code = (m for m in item.members if m.name.lower().endswith(_CODE))
        text = b" ".join(member.beginning() for member in code).decode(errors="replace")
        words = set(re.findall(r"\w+", text))
        used += [o for o in around if _is_named(o, text, words) and o not in used and _fits(o)]
    return used


def _is_named(item: Item, text: str, words: set[str]) -> bool:
    """Data counts by its ending, since its name may be put together in play."""
    if item.is_folder or item.ending in (".py", ".java"):
        return item.stem in words or f"{item.name}/" in text
    is_data = item.ending not in ("", *_MAY_HOLD_CODE)
    return item.name in text or (is_data and item.ending in text)
