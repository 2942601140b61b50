"""The inside of the process in which a student's search runs. solver.py is the handle on it."""

import contextlib
import dataclasses
import inspect
import io
import operator
import sys
import threading
import time
import traceback
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from pacexp.base.errors import PacexpError, first_few
from pacexp.base.process import Message, Reply
from pacexp.checks.search.judge import AnyProblem, Fault, Search, Wrong, judge
from pacexp.checks.search.measure import cost_of

_PRINTED_CHARACTERS = 600
_MEASURED_UP_TO_SECONDS = 5


class _Tail(io.TextIOBase):
    """Keeps the end of what is printed."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-_PRINTED_CHARACTERS:]
        return len(text)


def serve(requests: Iterable[Any], reply: Reply) -> None:
    """The first request names the search. Each further one is a problem."""
    requests = iter(requests)
    file, name, seconds = next(requests)
    sys.stdout = sys.stderr = printed = _Tail()
    try:
        with _told_if_slow(file, seconds, reply):
            search = _import(file, name)
    except PacexpError as error:
        return reply({"error": str(error)})
    reply({})
    for problem, seconds, measures in requests:
        printed.text = ""
        with _told_if_slow(file, seconds, reply):
            answer = _solve(search, problem, file, measures)
        reply(answer | {"printed": printed.text})


def _import(file: Path, name: str) -> Search:
    """As Python would run it, but for what is under `if __name__ == "__main__"`."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(file.parent))
    sys.argv = [str(file)]
    module = sys.modules["_search"] = ModuleType("_search")
    module.__file__ = str(file)
    try:
        exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    except BaseException as error:
        raise PacexpError(f"cannot import {file.name}: {_told(error, file)}; mend that") from None
    with contextlib.suppress(AttributeError):
        if callable(search := operator.attrgetter(name)(module)):
            return search
    own = [
        n for n, v in vars(module).items() if inspect.isfunction(v) and v.__module__ == "_search"
    ]
    fix = f"write def {name}(problem)"
    if own:
        fix += f", or name one as {file.name}:NAME: it has {first_few(own, 6)}"
    raise PacexpError(f"{file.name} has no function {name}; {fix}")


def _solve(search: Search, problem: AnyProblem, file: Path, measures: bool) -> Message:
    try:
        began = time.perf_counter()
        counts, expanded = judge(search, problem)
        measures &= time.perf_counter() - began < _MEASURED_UP_TO_SECONDS
        cost = cost_of(lambda: search(problem)) if measures else None
    except Wrong as wrong:
        return {"fault": wrong.fault}
    except BaseException as error:
        kind = "compares" if isinstance(error, TypeError) else "raises"
        return {"fault": Fault(kind, _told(error, file))}  # type: ignore[arg-type]
    return {"counts": dataclasses.asdict(counts), "expanded": expanded, "cost": cost}


@contextlib.contextmanager
def _told_if_slow(file: Path, seconds: float, reply: Reply) -> Iterator[None]:
    """Says where the search is. It is the parent that ends it."""
    searching = threading.get_ident()

    def tell() -> None:
        stack = traceback.extract_stack(sys._current_frames()[searching])
        reply({"stuck": _place(stack, file)})

    timer = threading.Timer(seconds, tell)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _told(error: BaseException, file: Path) -> str:
    text = " ".join(f"{type(error).__name__}: {error}".split())[:300].removesuffix(":")
    return text + _place(traceback.extract_tb(error.__traceback__), file)


def _place(stack: traceback.StackSummary, file: Path) -> str:
    """The innermost line of the student's own."""
    for frame in reversed(stack):
        if Path(frame.filename).parent == file.parent:
            return f" ({Path(frame.filename).name}, line {frame.lineno})"
    return ""
