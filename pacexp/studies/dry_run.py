"""`pacexp tournament --dry-run`: who would play, with which file, and what fails at the start."""

from collections.abc import Sequence

from pacexp.base import scratch
from pacexp.classroom.entry import Entry, best_of
from pacexp.config.agent_keys import check_are_taken, typed_agent_keys
from pacexp.config.jobs import JobMaker
from pacexp.config.request import read_single
from pacexp.config.tournaments import make_tournament, split_off_agents
from pacexp.config.unused import refuse_unused_metric
from pacexp.display.document import Document, Section
from pacexp.display.reports.grading.handing_back import sheet_remarks
from pacexp.display.reports.grading.submissions import submission_lines
from pacexp.display.text import Table, counted
from pacexp.runs.folder import RunFolder
from pacexp.studies.command import command
from pacexp.studies.entries import Entries
from pacexp.studies.runner import agents_of
from pacexp.studies.side_by_side import side_by_side
from pacexp.studies.tournament import sheet_of


def dry_run(arguments: Sequence[str]) -> str:
    """Each agent plays a few ticks, as it would in the real run. Nothing is left behind."""
    agents, keys = split_off_agents(arguments)
    with command():
        request = read_single(keys, "tournament")
        refuse_unused_metric(request, "tournament")
        study = make_tournament(agents, request, JobMaker())
        sheet, folder = sheet_of(study), scratch.new_folder()
        found = Entries(study, lambda name: RunFolder(folder / name), "", folder)
        found.compile_once()
        playing = [entry for own in found.by_name.values() for entry in own if not entry.failure]
        check_are_taken(typed_agent_keys(request, study), agents_of(playing))
        side_by_side([e.try_out for e in playing], study.root.workers, "trying the agents", "agent")
    entries = [best_of(own) for own in found.by_name.values()]
    heading = ("student", "id", "entry", "language", "agent, or the problem")
    lines = submission_lines(entries) + found.remarks(entries)
    lines += sheet_remarks(sheet, [(entry.student, entry.submission) for entry in entries])
    problems = counted(sum(bool(e.failure) or e.lacks_a_candidate for e in entries), "problem")
    lines.append(f"{len(entries):,} found, with {problems}. Nothing was stored.")
    table = Table(heading, [*map(_row, entries)], optional=("language", "entry"))
    return Document("", [Section("", [table]), Section("", lines)]).text()


def _row(entry: Entry) -> list[str]:
    plugin, handed_in = entry.job.agent.plugin, entry.handed_in
    more = len(handed_in.submission.items) - 1 if handed_in else 0
    known = [*entry.student, f"{entry.name} and {more} more" if more else entry.name]
    if entry.failure:
        return [*known, "", f"PROBLEM: {entry.status}"]
    others = f" and {len(entry.others)} more" if entry.others else ""
    return [*known, plugin.kind, f"{entry.file or plugin}{others}"]
