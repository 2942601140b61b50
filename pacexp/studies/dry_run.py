"""`pacexp tournament --dry-run`: who would play, and with which file."""

import ast
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

from pacexp.agents.faults import AgentError
from pacexp.config.entries import Entrant, Roster
from pacexp.display.reports.submissions import submission_lines
from pacexp.display.terminal.progress import progress_bar
from pacexp.display.text import Table, counted, printable
from pacexp.submissions.found import Found
from pacexp.submissions.scratch import scratch_copy


def dry_run(roster: Roster) -> str:
    """No agent is run, and nothing is left behind."""
    found: dict[str, Found | str] = {}
    with (
        tempfile.TemporaryDirectory(prefix="pacexp-") as scratch,
        progress_bar(len(roster.entrants), "looking", "entry") as progress,
    ):
        for entrant in roster.entrants:
            if entrant.submission:
                found[entrant.name] = _look(entrant, roster, Path(scratch, "copy"))
            progress(1)
    agents = {name: own for name, own in found.items() if isinstance(own, Found)}
    rows = [_row(entrant, found.get(entrant.name)) for entrant in roster.entrants]
    table = Table(("student", "id", "entry", "language", "agent, or the problem"), rows)
    lines = submission_lines(agents)
    lines += roster.remarks([name for name, own in agents.items() if own.plugin.is_program])
    problems = counted(len(found) - len(agents), "problem")
    lines.append(f"{len(rows):,} found, with {problems}. Nothing was played.")
    return "\n".join([table.text(aligned=False), "", *map(printable, lines)])


def _look(entrant: Entrant, roster: Roster, root: Path) -> Found | str:
    assert entrant.submission
    try:
        with scratch_copy(entrant.submission, root, roster.controller) as found:
            return _syntax_error(found) or found
    except AgentError as problem:
        return str(problem).replace(f"{root}/", "")


def _syntax_error(found: Found) -> str | None:
    if found.plugin.is_program:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(found.main.read_bytes())
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return f"{found.file} is not valid Python: {error}".replace("<unknown>, ", "")
    return None


def _row(entrant: Entrant, found: Found | str | None) -> Sequence[str]:
    if entrant.submission is None or found is None:
        return [entrant.name, "", entrant.name, entrant.plugin.kind, str(entrant.plugin)]
    more = len(entrant.submission.items) - 1
    known = [
        *entrant.submission.student,
        f"{entrant.name} and {more} more" if more else entrant.name,
    ]
    if isinstance(found, str):
        return [*known, "", f"PROBLEM: {found}"]
    return [*known, found.plugin.kind, found.file]
