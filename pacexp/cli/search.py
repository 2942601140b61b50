"""The command `pacexp check-search`, which checks a student's search and compares frontiers."""

import os
import re
from pathlib import Path

from pacexp.base import messages
from pacexp.base.errors import PacexpError, first_few
from pacexp.checks.search.check import Check
from pacexp.checks.search.measure import Figures, examples, our_figures
from pacexp.checks.search.solver import Solver
from pacexp.checks.search.sources import SearchCode, each_search, is_source, searches_in
from pacexp.classroom.submissions.platforms import label_of
from pacexp.cli.parser import Parser
from pacexp.display.reports.checks import mistake_text
from pacexp.display.text import MISSING, Table, counted, listing, printable, size, wrapped

_DESCRIPTION = """\
Check your uniform-cost search, and compare it with our three frontiers. Without a file, compare \
only those.

  pacexp check-search Ucs.java
  pacexp check-search ucs.py
  pacexp check-search search.py
  pacexp check-search download.zip

It takes Charles University's forms as they are, in Java or Python, as a file or a folder. Or \
write search(problem), which returns the goal node of a cheapest path, or None. A node has state, \
parent, action and path_cost. A problem has initial_state(), actions(state), \
result(state, action), is_goal(state) and cost(state, action).

In a search.py of Berkeley's course, it checks all four searches. search.py:bfs names one.

A class's download gets grades.csv and a page for each student. Its searches run in a sandbox, \
which needs Linux and bubblewrap."""

_COUNTS = ("expanded", "generated", "pushes", "stale_pops", "replacements", "max_frontier")
_FRONTIERS = {
    "replace": "a cheaper one takes its place",
    "lazy": "a cheaper one is queued beside it; the costlier one is a stale pop later",
    "duplicate": "any one is queued",
}
_OPTIONAL = ("replacements", "pushes", "stale pops")


def check_search_command(arguments: list[str]) -> None:
    parser = Parser("check-search", _DESCRIPTION)
    parser.add_argument("search", nargs="?", help="FILE, FILE:FUNCTION, a folder, or a download")
    parser.add_argument("keys", nargs="*", help="for a class, as in tournament.sheet=FILE")
    options = parser.parse_args(arguments)
    given = options.search
    if given is None:
        return print(_comparison({}))
    path, function = _path_and_function(given)
    if _is_a_download(path):
        from pacexp.studies.class_search import check_class  # Hydra is slow to import

        return print(check_class(path, options.keys))
    if options.keys:
        key = printable(options.keys[0])
        parser.error(f"{key} is for a class's download; give one search alone")
    _check(each_search(_search_in(path)._replace(function=function)), printable(given))


def _check(searches: list[SearchCode], given: str) -> None:
    checks = []
    for code in searches:
        checks.append(Check(Solver(code), measures=True))
        _print_result(checks[-1])
    first = checks[0]
    if first.algorithm:
        if wrong := ", ".join(check.algorithm for check in checks if not check.is_right):
            raise PacexpError(f"{given} is not right yet; fix {wrong} and check again")
        return print(f"\nok: {given} is right.")
    if first.failures:
        mistakes = counted(len(first.failures), "mistake")
        raise PacexpError(f"{given} has at least {mistakes}; see FAIL, fix that and check again")
    print(f"{_comparison(first.figures)}\n\nok: {given} is right on all {first.solved} problems.")


def _print_result(check: Check) -> None:
    if check.algorithm:  # A file of Berkeley's course has several searches, so each gets a line.
        verdict = f"right on all {check.solved} problems"
        if not check.is_right:
            verdict = f"not checked: {check.obstacle}" if check.obstacle else "wrong"
        print(wrapped(printable(f"{check.algorithm}: {verdict}"), "", "  "), flush=True)
    for failure in check.failures:
        print(mistake_text(failure.mistake, failure.evidence()), flush=True)


def _path_and_function(given: str) -> tuple[Path, str | None]:
    named = None if os.path.exists(given) else re.fullmatch(r"(.+):([\w.]+)", given)
    text, function = named.groups() if named else (given, None)
    path = Path(os.path.expanduser(text))
    if not os.path.exists(path):
        raise PacexpError(f"no file {printable(text)}; give your search's file or folder")
    return path.resolve(), function


def _is_a_download(path: Path) -> bool:
    """A folder is one student's project, unless a learning platform has named most of it."""
    if path.is_dir():
        platforms = [label_of(item.name, item.is_dir()).platform for item in path.glob("[!.]*")]
        return 2 * platforms.count("") < len(platforms)
    return path.suffix.lower() == ".zip"


def _search_in(path: Path) -> SearchCode:
    name = printable(path.name)
    if not path.is_dir():
        if not is_source(path):
            raise PacexpError(f"{name} is not a .py or .java file; give your search's source")
        return SearchCode(path, path)
    found = searches_in(path)
    if not found:
        raise PacexpError(
            f"{name} has no Ucs.java, ucs.py, Berkeley search.py or function search; give its file"
        )
    if len(found) > 1:
        files = printable(first_few([code.file.relative_to(path).as_posix() for code in found], 4))
        raise PacexpError(
            f"{name} has several searches ({files}); "
            "give one of them, or zip the folder if it is a class"
        )
    messages.inform(f"Checking {printable(str(found[0].file.relative_to(path)))}.")
    return found[0]


def _comparison(yours: dict[str, Figures]) -> str:
    """`yours` has the figures of the student's search on each example, or is empty."""
    rows = []
    for name, problem in examples().items():
        by_search = our_figures(problem) | ({"yours": yours[name]} if yours else {})
        rows += [[name, search, *_cells(figures)] for search, figures in by_search.items()]
    counts = [name.replace("_", " ") for name in _COUNTS]
    table = Table(["problem", "search", *counts, "time (ms)", "peak memory"], rows, _OPTIONAL)
    return f"{table.text()}\n\nWhen another path leads to a queued state:\n{listing(_FRONTIERS)}"


def _cells(figures: Figures) -> list[str]:
    counts = [f"{figures[name]:,}" if name in figures else MISSING for name in _COUNTS]
    if "seconds" not in figures:
        return [*counts, MISSING, MISSING]
    return [*counts, f"{1000 * figures['seconds']:,.2f}", size(figures["peak_bytes"])]
