"""Runs a student's search in a child process, so that a search that hangs can be stopped."""

import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import psutil

from pacexp.base.errors import PacexpError
from pacexp.base.process import Message, ProcessEnded, Subprocess
from pacexp.checks.search.judge import AnyProblem, Fault, WrongAnswer
from pacexp.checks.search.measure import Cost
from pacexp.search.problem import Counts

IMPORT_SECONDS = 20
MEMORY_MB = 2000

_POLL_SECONDS = 0.05
_GRACE_SECONDS = 1  # so that the child has time to report the line at which it is stuck
_HASH_SEED = {"PYTHONHASHSEED": "0"}


class Attempt(NamedTuple):
    fault: Fault | None
    printed: str = ""
    counts: Counts | None = None
    cost: Cost | None = None
    expanded: Sequence[str] = ()


class Solver:
    def __init__(self, file: Path, function: str) -> None:
        self._file, self._function = file, function
        self._child: Subprocess | None = None

    def solve(self, problem: AnyProblem, seconds: float, measures: bool = False) -> Attempt:
        child = self._child or self._start()
        child.send((problem, seconds, measures))
        try:
            answer = self._await(child, seconds)
        except WrongAnswer as wrong:
            return Attempt(wrong.fault)
        if "fault" in answer:
            return Attempt(Fault(*answer["fault"]), answer["printed"])
        cost = answer["cost"] and Cost(*answer["cost"])
        return Attempt(
            None, counts=Counts(**answer["counts"]), cost=cost, expanded=answer["expanded"]
        )

    def close(self) -> None:
        """End the child process. The next call of `solve` starts a new one."""
        if self._child:
            self._child.kill()
        self._child = None

    def _start(self) -> Subprocess:
        module = "pacexp.checks.search.solver_main"
        child = self._child = Subprocess(module, output=subprocess.DEVNULL, environment=_HASH_SEED)
        child.send((self._file, self._function, IMPORT_SECONDS))
        try:
            error = self._await(child, IMPORT_SECONDS).get("error")
        except WrongAnswer as wrong:
            error = (
                f"cannot import {self._file.name}: {wrong.fault.text}; "
                'put code that runs by itself under if __name__ == "__main__":'
            )
        if error:
            raise PacexpError(error)
        return child

    def _await(self, child: Subprocess, seconds: float) -> Message:
        deadline, answer = time.monotonic() + seconds + _GRACE_SECONDS, None
        try:
            while answer is None and time.monotonic() < deadline:
                answer = child.receive(_POLL_SECONDS)
                if answer is None and _megabytes(child) > MEMORY_MB:
                    self.close()
                    raise WrongAnswer("hangs", f"no answer: stopped at {MEMORY_MB:,} MB of memory")
        except ProcessEnded:
            self._child = None
            raise WrongAnswer("raises", f"no answer: {child.cause_of_death()}") from None
        if answer is None or "stuck" in answer:
            self.close()
            place = answer["stuck"] if answer else ""
            raise WrongAnswer("hangs", f"no answer: stopped after {seconds:g} s{place}")
        return answer


def _megabytes(child: Subprocess) -> float:
    try:
        return psutil.Process(child.process.pid).memory_info().rss / 1e6
    except psutil.Error:
        return 0
