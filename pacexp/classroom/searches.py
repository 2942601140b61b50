"""Checks the search in a student's submission."""

import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pacexp.base import files, scratch
from pacexp.base.errors import PacexpError
from pacexp.checks.search.check import Check
from pacexp.checks.search.solver import Solver
from pacexp.checks.search.sources import SearchCode, each_search, searches_in
from pacexp.classroom.submissions.candidates import MAX_CANDIDATES
from pacexp.classroom.submissions.submission import Submission
from pacexp.classroom.submissions.unpacking import Unpacked
from pacexp.play.sandbox import Sandbox


class Verdict(NamedTuple):
    submission: Submission
    file: str = ""
    """The file that was checked, as the student knows it."""
    checks: Sequence[Check] = ()
    """One for each search in the file. Only a file of Berkeley's course has several."""
    problem: str = ""
    """Why the search could not be checked."""

    @property
    def solved(self) -> int:
        return sum(check.solved for check in self.checks)

    @property
    def is_right(self) -> bool:
        return not self.problem and all(check.is_right for check in self.checks)


class HandedInSearch:
    """An unpacked submission. It may have several searches, such as a leftover starter."""

    def __init__(self, submission: Submission) -> None:
        self._submission = submission
        self.searches: list[SearchCode] = []
        self._problem = "no search was found; hand in Ucs.java, ucs.py or search.py"
        try:
            unpacked = Unpacked(submission)
        except PacexpError as error:
            self._problem = str(error)
            return
        self._root, self._top, found = unpacked.root, unpacked.top, searches_in(unpacked.home)
        for lent in searches_in(self._root) if unpacked.home.is_file() else ():
            if lent.file != unpacked.home:  # a loose file must not import a classmate's search
                lent.file.unlink()
        if len(found) > MAX_CANDIDATES:
            self._problem = f"{len(found)} files could be the search; hand in only one"
        else:
            self._problem = str(next(iter(unpacked.unopened.values()), self._problem))
            self.searches = found

    def verdict(self, sandbox: Sandbox | None, cancel: Callable[[], bool]) -> Verdict:
        """Of several searches, the one that gets furthest counts."""
        verdicts = [self._verdict_on(code, sandbox, cancel) for code in self.searches]
        none = Verdict(self._submission, problem=self._problem)
        return max(verdicts, key=lambda own: (own.is_right, own.solved), default=none)

    def _verdict_on(
        self, code: SearchCode, sandbox: Sandbox | None, cancel: Callable[[], bool]
    ) -> Verdict:
        home, file = scratch.new_folder(), code.file.relative_to(self._top).as_posix()
        confinement = sandbox.around(home, [self._root]) if sandbox else None
        try:
            checks = [Check(Solver(search, confinement, cancel)) for search in each_search(code)]
            return Verdict(self._submission, file, checks)
        except PacexpError as error:
            problem = str(error).replace(f"{self._top}{os.sep}", "")
            return Verdict(self._submission, file, problem=problem)
        finally:
            files.remove_folder(home)
