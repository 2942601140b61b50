"""Runs a student's search in a child process, so that a search that hangs can be stopped."""

import subprocess
from collections.abc import Callable
from typing import NamedTuple

from pacexp.base.clock import Stopwatch
from pacexp.base.errors import PacexpError
from pacexp.base.process import Cancelled, Confinement, Message, ProcessEnded, Subprocess
from pacexp.base.usage import process_tree, resident_bytes
from pacexp.checks.search.judge import AnyProblem, Fault
from pacexp.checks.search.measure import Figures
from pacexp.checks.search.sources import SearchCode
from pacexp.play.head_start import HASH_SEED

IMPORT_SECONDS = 20
MEMORY_MB = 2000

_POLL_SECONDS = 0.05
_GRACE_SECONDS = 1  # so that the child has time to report the line at which it is stuck


class Solved(NamedTuple):
    figures: Figures
    expanded: list[str]
    """The expanded states, in the order in which each was first expanded."""


class Solver:
    def __init__(
        self,
        code: SearchCode,
        confinement: Confinement | None = None,
        cancel: Callable[[], bool] = lambda: False,
    ) -> None:
        """`cancel` says when nobody waits for the check any more."""
        self.code, self._confinement, self._cancel = code, confinement, cancel
        self.has_whole_costs = False
        """Whether the search takes only whole costs. That is known once it has solved a problem."""
        self._child: Subprocess | None = None

    def solve(self, problem: AnyProblem, seconds: float, measures: bool = False) -> Solved:
        """Raises `Fault` if the search gives a wrong answer, or none."""
        child = self._child or self._start()
        child.send((problem, seconds, measures))
        answer = self._await(child, seconds)
        try:
            if "fault" in answer:
                raise Fault(*map(str, answer["fault"]), str(answer["printed"]))  # type: ignore[arg-type, call-arg]
            return Solved(answer["figures"], [*map(str, answer["expanded"])])
        except (LookupError, TypeError):
            raise PacexpError(f"checking {self.code.file.name} gave a damaged answer") from None

    def close(self) -> None:
        """End the child process. The next call of `solve` starts a new one."""
        if self._child:
            self._child.kill()
        self._child = None

    def _start(self) -> Subprocess:
        module = "pacexp.checks.search.solver_main"
        child = self._child = Subprocess(
            module, output=subprocess.DEVNULL, environment=HASH_SEED, confinement=self._confinement
        )
        child.send((self.code, IMPORT_SECONDS))
        try:
            answer = self._await(child, IMPORT_SECONDS)
            error, self.has_whole_costs = answer.get("error"), bool(answer.get("whole_costs"))
        except Fault as fault:
            error = (
                f"cannot import {self.code.file.name}: {fault.text}; "
                'put code that runs by itself under if __name__ == "__main__":'
            )
        if error:
            raise PacexpError(error)
        return child

    def _await(self, child: Subprocess, seconds: float) -> Message:
        watch, pid, answer = Stopwatch(), child.process.pid, None
        try:
            while answer is None and watch.seconds() < seconds + _GRACE_SECONDS:
                if self._cancel():
                    raise Cancelled
                answer = child.receive(_POLL_SECONDS)
                # Java, or a sandbox's Python, runs further down the tree.
                if answer is None and resident_bytes(process_tree(pid)) > 1e6 * MEMORY_MB:
                    self.close()
                    raise Fault("hangs", f"no answer: stopped at {MEMORY_MB:,} MB of memory")
        except ProcessEnded:
            self._child = None
            raise Fault("raises", f"no answer: {child.cause_of_death()}") from None
        if answer is None or "stuck" in answer:
            self.close()
            place = answer["stuck"] if answer else ""
            raise Fault("hangs", f"no answer: stopped after {seconds:g} s{place}")
        return answer
