"""Reads a class's download, as a zip or a folder, and saves a copy of it in the run folder."""

import os
import shutil
import zipfile
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import yaml

from pacexp.base import files
from pacexp.base.errors import PacexpError, first_few
from pacexp.classroom.submissions import members
from pacexp.classroom.submissions.members import Member
from pacexp.classroom.submissions.platforms import BRIGHTSPACE, Student, label_of
from pacexp.classroom.submissions.submission import Item, Submission, submissions_in
from pacexp.maze.series import natural_order
from pacexp.runs.privacy import COPY

MAX_BYTES, MAX_FILES = 4_000_000_000, 200_000
_METADATA = "submission_metadata.yml"  # Gradescope lists there who has handed in each folder


class Download:
    """The submissions in a zip or a folder. A zip stays open until `close` is called."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.left_out: list[str] = []
        """The names of the items that are not submissions, such as hidden files."""
        self._archive: zipfile.ZipFile | None = None
        self._items = self._items_in_folder(self.path) if path.is_dir() else self._items_in_zip()
        self._check_limits()
        self.submissions = self._submissions()

    def close(self) -> None:
        if self._archive:
            self._archive.close()

    def remark(self) -> str:
        """Return a sentence that names what has been left out, if anything has."""
        return f"Left out, as nobody's: {first_few(self.left_out, 10)}." if self.left_out else ""

    def keep_in(self, folder: Path) -> None:
        """Save the download in `folder` as one zip.

        If the download is a folder, a submission that is over the limits is saved only by name."""
        copy, partial = folder / COPY, folder / f"{COPY}.partial"
        if copy.resolve() == self.path:
            return
        try:
            if self._archive:
                shutil.copyfile(self.path, partial)
            else:
                _pack(self._items, partial)
            files.patiently(partial.replace, copy)
        except OSError as error:
            raise files.cannot_write(copy, error) from None

    def _submissions(self) -> list[Submission]:
        """Group the items by student, leaving out Gradescope's and Brightspace's class lists."""
        items = {item.name: item for item in self._items}
        if any(item.label.platform == BRIGHTSPACE for item in self._items):
            items.pop("index.html", None)
        metadata = items.pop(_METADATA, None)
        submitters = _submitters(metadata.members[0]) if metadata else {}
        return submissions_in(list(items.values()), submitters)

    def _items_in_folder(self, folder: Path) -> list[Item]:
        paths = sorted(folder.iterdir(), key=natural_order)
        left_out = [
            path for path in paths if _is_no_submission(path.name) or members.is_a_run(path)
        ]
        self.left_out += [path.name for path in left_out]
        paths = [path for path in paths if path not in left_out]
        if len(paths) == 1 and paths[0].is_dir() and not label_of(paths[0].name, True).platform:
            return self._items_in_folder(paths[0])
        return [Item(path.name, _on_disk(path)) for path in paths]

    def _items_in_zip(self) -> list[Item]:
        try:
            self._archive = zipfile.ZipFile(self.path)
        except members.UNREADABLE:
            raise PacexpError(f"{self.path} is damaged or no zip; download it again") from None
        if len(self._archive.infolist()) > MAX_FILES:
            raise self._over_limit(f"{MAX_FILES:,} files")
        return self._items_among(members.members_of_zip(self._archive))

    def _items_among(self, listed: Iterable[Member]) -> list[Item]:
        by_item: dict[str, list[Member]] = defaultdict(list)
        for member in listed:
            top = member.name.partition("/")[0]
            # A path that leads outside becomes an item of its own, so that the results report it.
            top = top if top not in ("", "..") else member.name
            if top and _is_no_submission(top) and members.stays_inside(top):
                self.left_out += [] if top in self.left_out else [top]
            elif top and not members.is_clutter(member.name):
                by_item[top].append(member)
        names = sorted(by_item, key=lambda name: natural_order(Path(name)))
        items = [Item(name, by_item[name]) for name in names]
        if len(items) == 1 and items[0].is_folder and not items[0].label.platform:
            inside = items[0].members
            return self._items_among(m._replace(name=m.name.partition("/")[2]) for m in inside)
        return items

    def _check_limits(self) -> None:
        """Refuse a download that is too large. Only what will be unpacked is counted."""
        unpacked = [member for item in self._items if item.fits for member in item.members]
        if len(unpacked) > MAX_FILES:
            raise self._over_limit(f"{MAX_FILES:,} files")
        if sum(member.size for member in unpacked) > MAX_BYTES:
            raise self._over_limit(f"{MAX_BYTES // 10**9} GB")

    def _over_limit(self, limit: str) -> PacexpError:
        return PacexpError(f"{self.path} is over the limit of {limit}; mark the class in parts")


def _is_no_submission(item: str) -> bool:
    return item.startswith((".", "__")) or members.is_clutter(item)


def _on_disk(item: Path) -> list[Member]:
    """List an item's files, but stop as soon as there are more than a submission may have."""
    found = (m for m in members.members_on_disk(item) if not members.is_clutter(m.name))
    return list(islice(found, members.MAX_FILES + 1)) or [Member(f"{item.name}/", 0, item)]


def _pack(items: list[Item], path: Path) -> None:
    with zipfile.ZipFile(path, "w", strict_timestamps=False) as archive:
        for item in items:
            archived = list(filter(_can_be_read, item.members)) if item.fits else []
            for member in archived:
                archive.write(str(member.source), files.encoded(member.name).decode())
            if not archived:
                archive.mkdir(files.encoded(item.name).decode())


def _can_be_read(member: Member) -> bool:
    return isinstance(member.source, Path) and os.access(member.source, os.R_OK)


def _submitters(metadata: Member) -> dict[str, list[Student]]:
    """Return the students of each Gradescope folder. A student is only in their latest one."""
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
    except (yaml.YAMLError, OSError, LookupError, TypeError, AttributeError, *members.UNREADABLE):
        raise PacexpError(
            f"{_METADATA} is damaged, or not in UTF-8; export the submissions from Gradescope again"
        ) from None


def _student(submitter: dict[str, str]) -> Student:
    """Read one student. If they have no id, their email address is used as the id."""
    ids = (submitter.get(key, "").strip() for key in (":sid", ":email"))
    return Student(submitter[":name"].strip(), next(filter(None, ids), ""))
