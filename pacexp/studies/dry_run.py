"""`pacexp tournament --dry-run`: who would play, and with which file."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from pacexp.agents.faults import AgentError
from pacexp.config.entries import Entrant, Field
from pacexp.display.reports.standings import same_code_lines, twins_among
from pacexp.display.terminal import messages
from pacexp.display.text import Table, counted, printable
from pacexp.submissions.scratch import Found, scratch_copy


def dry_run(field: Field) -> str:
    """No agent is imported or compiled, and nothing is left behind."""
    found: dict[str, Found | str] = {}
    with (
        tempfile.TemporaryDirectory(prefix="pacexp-") as scratch,
        messages.progress_bar(len(field.entrants), "looking", "entry") as progress,
    ):
        for entrant in field.entrants:
            if entrant.submission:
                found[entrant.name] = _look(entrant, field, Path(scratch, "copy"))
            progress(1)
    agents = {name: own for name, own in found.items() if isinstance(own, Found)}
    rows = [_row(entrant, found.get(entrant.name)) for entrant in field.entrants]
    table = Table(("student", "id", "entry", "language", "agent, or the problem"), rows)
    lines = same_code_lines(twins_among({name: own.code_digest for name, own in agents.items()}))
    lines += field.remarks([name for name, own in agents.items() if own.plugin.is_program])
    problems = counted(len(found) - len(agents), "problem")
    lines.append(f"{len(rows):,} found, with {problems}. Nothing was played.")
    return "\n".join([table.text(aligned=False), "", *map(printable, lines)])


def _look(entrant: Entrant, field: Field, root: Path) -> Found | str:
    assert entrant.submission
    try:
        with scratch_copy(entrant.submission, root, field.controller) as found:
            return found
    except AgentError as problem:
        return str(problem).replace(f"{root}/", "")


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
    unopened = f" (not opened: {', '.join(found.unopened)})" if found.unopened else ""
    return [*known, found.plugin.kind, found.file + unopened]
