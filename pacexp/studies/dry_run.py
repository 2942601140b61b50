"""`pacexp tournament --dry-run`: who would play, with which file, and what fails at the start."""

import tempfile
from collections.abc import Sequence
from concurrent.futures import as_completed
from pathlib import Path

from pacexp.base.cores import available_cores
from pacexp.classroom.entry import Entry, best_of
from pacexp.classroom.standings import in_threads
from pacexp.classroom.submissions.sheet import Sheet
from pacexp.config.entries import Roster
from pacexp.display.reports.grading.gradebook import sheet_remarks
from pacexp.display.reports.grading.submissions import submission_lines
from pacexp.display.terminal.progress import progress_bar
from pacexp.display.text import Table, counted, printable
from pacexp.runs.folder import RunFolder
from pacexp.runs.job import Setup
from pacexp.studies.entering import compile_once, make_entries, sandbox_for


def dry_run(roster: Roster, setup: Setup, sheet: Sheet | None) -> str:
    """Each agent plays a few ticks, as it would in the real run. Nothing is left behind."""
    root = roster.plan.root
    with tempfile.TemporaryDirectory(prefix="pacexp-") as temporary:
        folder = RunFolder(Path(temporary))
        sandbox = sandbox_for(roster, folder.path)
        candidates = make_entries(roster, setup.seeds, folder, sandbox)
        playing = [entry for own in candidates for entry in own if not entry.failure]
        compile_once(setup, sandbox)
        with (
            in_threads(root.workers or available_cores(), folder) as (pool, cancel),
            progress_bar(len(playing), "trying the agents", "agent") as progress,
        ):
            trials = [pool.submit(e.try_out, root.tournament.limits, cancel) for e in playing]
            for trial in as_completed(trials):
                trial.result()
                progress(1)
    entries = [best_of(own) for own in candidates]
    heading = ("student", "id", "entry", "language", "agent, or the problem")
    lines = submission_lines(entries) + roster.remarks(in_java(entries))
    lines += sheet_remarks(sheet, entries) if sheet else []
    problems = counted(sum(bool(e.failure) or e.lacks_a_candidate for e in entries), "problem")
    lines.append(f"{len(entries):,} found, with {problems}. Nothing was stored.")
    table = Table(heading, [*map(_row, entries)]).text(aligned=False)
    return "\n".join([table, "", *map(printable, lines)])


def in_java(entries: Sequence[Entry]) -> list[str]:
    return [entry.name for entry in entries if entry.job.agent.plugin.kind == "java"]


def _row(entry: Entry) -> list[str]:
    plugin, handed_in = entry.job.agent.plugin, entry.handed_in
    more = len(handed_in.submission.items) - 1 if handed_in else 0
    known = [*entry.student, f"{entry.name} and {more} more" if more else entry.name]
    if entry.failure:
        return [*known, "", f"PROBLEM: {entry.status}"]
    others = f" and {len(entry.others)} more" if entry.others else ""
    return [*known, plugin.kind, f"{entry.file or plugin}{others}"]
