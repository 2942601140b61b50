"""Unpacks a submission, with its zips and its notebooks."""

import os
import re
import zipfile
from collections.abc import Iterable
from pathlib import Path

from pacexp.agents.faults import AgentError
from pacexp.agents.files import files_in
from pacexp.base import files, scratch, system
from pacexp.classroom.submissions import members
from pacexp.classroom.submissions.members import Member
from pacexp.classroom.submissions.notebook import Notebook, translate
from pacexp.classroom.submissions.submission import (
    CODE,
    OTHER_ARCHIVES,
    Submission,
    mentions_an_agent,
)

MAX_DEPTH = 3  # of zips within zips, the download not counted
UNPACKED = "class/submission"  # two folders deep, so that no other student's files are near

_ENDING = re.compile(r"\.(py|java|ipynb|zip|jar|c)$", re.IGNORECASE)


class Unpacked:
    """Writes the submission into a scratch folder. Raises `AgentError` if it cannot."""

    def __init__(self, submission: Submission) -> None:
        if submission.problem:
            raise AgentError(submission.problem)
        self.root = root = scratch.new_folder() / UNPACKED
        self.home = root / _name_on_disk(submission.home)
        """The file or the folder that is or holds the agent."""
        self.notebooks: list[Notebook] = []
        self.unopened: dict[Path, AgentError] = {}
        """Archives and notebooks that may hold an agent, with the reason why they stay closed."""
        files.make_folder(root)
        _write(submission.members, root)
        if self.home.is_dir():
            self._open_archives()
        has_source = bool(ending_in(self.home, ".py", ".java", ".c"))
        for notebook in ending_in(self.home, ".ipynb"):
            if not has_source or mentions_an_agent(notebook.read_bytes()):
                try:
                    self.notebooks.append(translate(notebook))
                except AgentError as problem:
                    self.unopened[notebook] = problem

    @property
    def top(self) -> Path:
        """The folder at which the paths start that the student is shown."""
        return self.home if self.home.is_dir() else self.root

    def _open_archives(self) -> None:
        seen: set[Path] = set()
        for depth in range(MAX_DEPTH + 1):
            if not (archives := sorted(set(ending_in(self.home, ".zip")) - seen)):
                break
            seen.update(archives)
            # A zip that lies beside an agent may be its data too, and so is kept.
            code = ending_in(self.home, *CODE)
            may_be_data = any(mentions_an_agent(path.read_bytes()) for path in code)
            for archive in archives:
                try:
                    if depth == MAX_DEPTH:
                        raise AgentError(f"its zips are nested over {MAX_DEPTH} deep; zip it once")
                    _unzip(archive, self.home, may_be_data)
                except AgentError as problem:
                    self.unopened[archive] = problem
        for archive in ending_in(self.home, *OTHER_ARCHIVES):
            if len(archive.suffixes) == 1 or ".tar" in archive.suffixes:  # table.csv.gz is data
                cause = f"{archive.name} is no zip, and only zips are unpacked; zip it"
                self.unopened[archive] = AgentError(cause)


def ending_in(home: Path, *endings: str) -> list[Path]:
    return sorted(path for path in files_in(home, home.parent).values() if path.suffix in endings)


def _write(listed: list[Member], folder: Path, beside: Iterable[Member] = ()) -> None:
    """Windows and macOS take README.md and Readme.md for one file. Then neither is unpacked."""
    members.check_may_unpack([*beside, *listed])
    written, clashing = set[str](), list[Path]()
    for member in listed:
        path = folder / (name := _name_on_disk(member.name))
        if member.is_folder or not os.path.lexists(path):
            member.copy_to(path)
        elif name in written or _ENDING.search(name) or path.is_dir():
            raise AgentError(f"it has {member.name} twice; keep one")
        else:
            clashing.append(path)
        written.add(name)
    for path in clashing:
        files.remove(path)


def _name_on_disk(name: str) -> str:
    """The ending of code is put in lower case, and what the system refuses becomes `_`."""
    plain = _ENDING.sub(lambda ending: ending[0].lower(), name)
    return "/".join(map(system.allowed_name, plain.split("/")))


def _unzip(archive: Path, home: Path, may_be_data: bool) -> None:
    folder = archive.with_suffix("")
    while os.path.lexists(folder):
        folder = folder.with_name(f"{folder.name}_")
    try:
        opened = zipfile.ZipFile(archive)
    except (OSError, *members.UNREADABLE):
        raise AgentError(f"{archive.name}: it is damaged or no zip; zip it anew") from None
    with opened:
        listed = [m for m in members.members_of_zip(opened) if not members.is_clutter(m.name)]
        if may_be_data and not any(_ENDING.search(member.name) for member in listed):
            return
        try:
            _write(listed, folder, beside=members.members_on_disk(home))
        except AgentError as error:
            files.remove_folder(folder)
            raise AgentError(f"{archive.name}: {error}") from None
    if not may_be_data:
        files.remove(archive)
