"""The scratch copy in which one candidate of a submission plays one round."""

import contextlib
import shutil
from collections.abc import Iterator
from pathlib import Path

from pacexp.agents.files import AgentFiles, files_in
from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.classroom.submissions.candidates import Candidate
from pacexp.classroom.submissions.submission import Submission
from pacexp.classroom.submissions.unpacking import Unpacked

COPY = "copy"


class Scratch:
    """The agent may do anything to `copy` and `home`, so pacexp reads only `original`."""

    def __init__(self, submission: Submission, candidate: Candidate, folder: Path) -> None:
        self.original = Unpacked(submission, folder / "original")
        self.copy, self.home = folder / COPY, folder / "home"
        self._is_loose_file = (self.original.root / candidate.home).is_file()
        try:
            shutil.copytree(self.original.root, self.copy)
            self.home.mkdir()
        except OSError:
            raise PacexpError(f"cannot write {self.copy}; free some space") from None

    def files_of(self, reported: AgentFiles) -> AgentFiles:
        """The agent's files as they were handed in. What its process reports only selects them."""
        root = self.original.root
        handed_in, selected = files_in(root, root), AgentFiles(root)
        names = [*reported.digests, *(sorted(handed_in) if self._is_loose_file else ())]
        for name in dict.fromkeys(names):
            if name in handed_in:
                selected.add(name)
        selected.code = [name for name in selected.digests if name in reported.code]
        return selected


@contextlib.contextmanager
def scratch_in(folder: Path, submission: Submission, candidate: Candidate) -> Iterator[Scratch]:
    """`folder` is ours, and is removed afterwards."""
    files.remove_folder(folder)
    try:
        yield Scratch(submission, candidate, folder)
    finally:
        files.remove_folder(folder)
