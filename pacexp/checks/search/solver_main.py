"""The child process that imports and runs a student's search. solver.py starts and stops it."""

import builtins
import contextlib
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

from pacexp.agents.berkeley.faults import cause_of
from pacexp.agents.berkeley.names import supplying
from pacexp.agents.berkeley.util import Unfinished
from pacexp.agents.files import is_java
from pacexp.base.errors import PacexpError, first_few
from pacexp.base.process import Message, Reply
from pacexp.checks.search.berkeley import BerkeleyProblem, judge_berkeley
from pacexp.checks.search.judge import CountingProblem, Fault, Search, judge
from pacexp.checks.search.measure import time_and_memory
from pacexp.checks.search.sources import BERKELEY_SEARCHES, STAND_INS, SearchCode

_PRINTED_CHARACTERS = 600
_MEASURED_UP_TO_SECONDS = 5


class _OutputTail(io.TextIOBase):
    """A stream that keeps only the end of what is printed to it."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-_PRINTED_CHARACTERS:]
        return len(text)


def serve(requests: Iterable[Any], reply: Reply) -> None:
    """Import the search that the first request names, then solve the problem of each later one."""
    requests = iter(requests)
    code, seconds = next(requests)
    file, java = code.file, None
    sys.stdout = sys.stderr = printed = _OutputTail()
    try:
        with _report_if_stuck(file, seconds, reply):
            if is_java(file.name):
                from pacexp.checks.search.java import JavaSearch  # Python needs none of its imports

                java = JavaSearch(code)
            search = java or (_berkeley_search if code.algorithm else _search)(code)
    except PacexpError as error:
        return reply({"error": str(error)})
    reply({"whole_costs": java and java.has_whole_costs})
    for problem, seconds, measures in requests:
        printed.text = ""
        with _report_if_stuck(file, seconds, reply):
            answer = _solve(search, problem, code, measures and not java)
        reply(answer | {"printed": printed.text})


def _import(code: SearchCode) -> ModuleType:
    """Import the student's file, without running its `__main__` block."""
    file = code.file
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(file.parent))
    sys.path.append(str(STAND_INS))
    sys.argv = [str(file)]
    module = sys.modules["_search"] = ModuleType("_search")
    module.__file__ = str(file)
    if code.algorithm:  # for the whole process, since the file may import others of the student's
        builtins.__import__ = supplying()
    try:
        exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    except BaseException as error:
        cause = (code.algorithm and cause_of(error)) or f"{_describe_error(error, file)}; fix that"
        raise PacexpError(f"cannot import {file.name}: {cause}") from None
    return module


def _berkeley_search(code: SearchCode) -> Search:
    """A missing search is reported when it is called, so that the others are still checked."""

    def missing(*arguments: object) -> None:
        raise Fault("cannot run", f"{code.file.name} has no {code.algorithm}; write it")

    defined = vars(_import(code))
    names = [code.function, *BERKELEY_SEARCHES[code.algorithm]]
    return next((defined[name] for name in names if name in defined), missing)


def _search(code: SearchCode) -> Search:
    module, file, name = _import(code), code.file, code.function
    # In the course's form, which has a Solution, a function `search` is only a helper of `ucs`.
    names = ["ucs", "search"] if "Solution" in vars(module) else ["search", "ucs"]
    for usual in [name] if name else names:
        with contextlib.suppress(AttributeError):
            if callable(search := operator.attrgetter(usual)(module)):
                return search
    name = name or "search"
    own = [
        n for n, v in vars(module).items() if inspect.isfunction(v) and v.__module__ == "_search"
    ]
    fix = f"write def {name}(problem)"
    if own:
        fix += f", or name one as {file.name}:NAME: it has {first_few(own, 6)}"
    raise PacexpError(f"{file.name} has no function {name}; {fix}")


def _solve(search: Search, problem: Any, code: SearchCode, measures: bool) -> Message:
    try:
        if code.algorithm:
            judge_berkeley(search, problem, code.algorithm)
            return {"figures": {}, "expanded": []}
        began = time.perf_counter()
        counted = judge(search, problem)
        figures = dict(counted.figures)
        if measures and time.perf_counter() - began < _MEASURED_UP_TO_SECONDS:
            figures |= time_and_memory(lambda: search(problem))
        return {"figures": figures, "expanded": [*map(str, counted.expansions)]}
    except Fault as fault:
        return {"fault": (fault.kind, fault.text)}
    except Unfinished as error:
        return {"fault": ("unfinished", cause_of(error))}
    except BaseException as error:
        if code.algorithm and (cause := cause_of(error)):
            line = _students_line(traceback.extract_tb(error.__traceback__), code.file)
            return {"fault": ("cannot run", cause + line)}
        kind = "compares" if isinstance(error, TypeError) else "raises"
        return {"fault": (kind, _describe_error(error, code.file))}


@contextlib.contextmanager
def _report_if_stuck(file: Path, seconds: float, reply: Reply) -> Iterator[None]:
    """After `seconds`, tell the parent which line is running. The parent then ends this process."""
    searching = threading.get_ident()

    def report() -> None:
        stack = traceback.extract_stack(sys._current_frames()[searching])
        reply({"stuck": _students_line(stack, file)})

    timer = threading.Timer(seconds, report)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _describe_error(error: BaseException, file: Path) -> str:
    text = " ".join(f"{type(error).__name__}: {error}".split())[:300].removesuffix(":")
    for kind in (CountingProblem, BerkeleyProblem):
        text = text.replace(f"'{kind.__name__}' object", "the problem")
    return text + _students_line(traceback.extract_tb(error.__traceback__), file)


def _students_line(stack: traceback.StackSummary, file: Path) -> str:
    """Name the innermost line of the stack that is in one of the student's files."""
    for frame in reversed(stack):
        if Path(frame.filename).parent == file.parent:
            return f" ({Path(frame.filename).name}, line {frame.lineno})"
    return ""
