"""The command `pacexp check-search`, which checks a student's search and compares frontiers."""

import os
import re
from pathlib import Path

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.checks.search.check import Failure, check_search
from pacexp.checks.search.graphs import Digraph
from pacexp.checks.search.measure import Row, examples, our_rows
from pacexp.cli.parser import Parser
from pacexp.display.fitting import wrapped
from pacexp.display.text import MISSING, Table, counted, listing, printable, size

_DESCRIPTION = """\
Check your uniform-cost search, and compare it with our three frontiers. Without a file, compare \
only those.

search(problem) returns the goal node of a cheapest path, or None. A node has state, parent, \
action and path_cost. A problem has initial_state(), actions(state), result(state, action), \
is_goal(state) and cost(state, action)."""

_COUNTS = ("expanded", "generated", "pushes", "stale_pops", "replacements", "max_frontier")
_COUNTS_KNOWN_FOR_YOURS = ("expanded", "generated")
_FRONTIERS = {
    "replace": "a cheaper one takes its place",
    "lazy": "a cheaper one is queued beside it; the dearer one is a stale pop later",
    "duplicate": "any one is queued",
}
_OPTIONAL = ("replacements", "pushes", "stale pops")
_MOST_LINES = 300


def check_search_command(arguments: list[str]) -> None:
    parser = Parser("check-search", _DESCRIPTION)
    parser.add_argument("search", nargs="?", metavar="FILE.py[:FUNCTION]", help="default: search")
    given = parser.parse_args(arguments).search
    if given is None:
        return print(_comparison([]))
    checked = check_search(*_file_and_function(given), messages.inform)
    for failure in checked.failures:
        print(_failure_text(failure), end="\n\n", flush=True)
    if checked.failures:
        mistakes = counted(len(checked.failures), "mistake")
        raise PacexpError(
            f"{printable(given)} has at least {mistakes}; see FAIL, mend and check again"
        )
    print(f"{_comparison(checked.rows)}\n")
    print(f"ok: {printable(given)} is right on all {checked.solved} problems.")


def _file_and_function(given: str) -> tuple[Path, str]:
    named = None if os.path.exists(given) else re.fullmatch(r"(.+):([\w.]+)", given)
    text, function = named.groups() if named else (given, "search")
    file = Path(os.path.expanduser(text))
    if not file.is_file():
        raise PacexpError(f"no file {printable(text)}; give your search as FILE.py[:FUNCTION]")
    if file.suffix.lower() != ".py":
        raise PacexpError(f"{printable(text)} is not a .py file; only Python can be checked")
    return file.resolve(), function


def _failure_text(failure: Failure) -> str:
    parts = {
        "Problem": _problem_lines(failure.trap.problem),
        "Got": [failure.fault.text],
        "Printed": failure.printed.splitlines()[-5:],
        "Advice": [failure.mistake.advice],
    }
    lines = [wrapped(failure.mistake.name, "FAIL  Likely cause: ", " " * 6)]
    for label, own in parts.items():
        for number, line in enumerate(map(printable, own)):
            lines.append(wrapped(line, f"  {'' if number else label:7}  ", " " * 11))
    return "\n".join(lines)


def _problem_lines(problem: object) -> list[str]:
    if not isinstance(problem, Digraph):
        return [f"pacexp.search.examples.{type(problem).__name__}()", str(problem.__doc__)]
    lines = problem.lines()
    if len(lines) > _MOST_LINES:
        return [lines[0], f"and {len(problem.edges):,} random actions"]
    return lines


def _comparison(yours: list[Row]) -> str:
    rows = []
    for name, problem in examples().items():
        rows += [*our_rows(name, problem), *(row for row in yours if row.problem == name)]
    counts = [name.replace("_", " ") for name in _COUNTS]
    heading = ["problem", "search", *counts, "time (ms)", "peak memory"]
    table = Table(heading, [_cells(row, row in yours) for row in rows], _OPTIONAL)
    return f"{table.text()}\n\nWhen another path leads to a queued state:\n{listing(_FRONTIERS)}"


def _cells(row: Row, is_yours: bool) -> list[str]:
    known = _COUNTS_KNOWN_FOR_YOURS if is_yours else _COUNTS
    counts = [f"{getattr(row.counts, name):,}" if name in known else MISSING for name in _COUNTS]
    cost = [f"{1000 * row.cost.seconds:,.2f}", size(row.cost.peak_bytes)] if row.cost else []
    return [row.problem, row.search, *counts, *(cost or [MISSING, MISSING])]
