"""Makes a tournament's entries from its roster, for the real run and the dry run alike."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pacexp.agents.discovery import Plugin
from pacexp.classroom.entry import Entry, HandedIn, entry_folder, scratch_of
from pacexp.classroom.scratch import COPY
from pacexp.classroom.submissions.candidates import candidates_in
from pacexp.config.entries import Entrant, Roster
from pacexp.display.terminal.progress import announce_compiling, progress_bar
from pacexp.play.load_agent import import_engines
from pacexp.play.sandbox import Sandbox
from pacexp.runs.folder import RunFolder
from pacexp.runs.job import Job, Setup


def sandbox_for(roster: Roster, run_folder: Path) -> Sandbox | None:
    """None if the agents are the user's own, or the user trusts them."""
    if not (roster.download and roster.has_submissions and roster.plan.root.tournament.sandbox):
        return None
    return Sandbox(roster.classpath, private=[roster.download.path, run_folder, Path.cwd()])


def compile_once(setup: Setup, sandbox: Sandbox | None) -> None:
    """Compile the engine here, so that not every entry's process has to."""
    announce_compiling()
    import_engines()
    setup.arena().compile()
    if sandbox:
        sandbox.share_compiled_code(setup)


def make_entries(
    roster: Roster,
    seeds: Sequence[int],
    tournament: RunFolder,
    sandbox: Sandbox | None,
    to_play: Callable[[Plugin], Plugin] = lambda plugin: plugin,
) -> list[list[Entry]]:
    """Each entrant's candidates. `to_play` may put a stored copy in place of a listed agent."""

    def entry(
        entrant: Entrant, plugin: Plugin, folder: RunFolder, handed_in: HandedIn | None = None
    ) -> Entry:
        plan = roster.plan_of(entrant)
        job = Job(dataclasses.replace(plan.setup, seeds=seeds), roster.spec(entrant, plugin))
        return Entry(entrant.name, job, plan.resolved_with, folder, handed_in)

    def candidates_of(entrant: Entrant) -> Iterator[Entry]:
        name, submission = entrant.name, entrant.submission
        if submission is None:
            yield entry(entrant, to_play(entrant.plugin), entry_folder(tournament, name))
            return
        candidates = candidates_in(submission, roster.controller)
        for candidate in candidates:
            folder_name = f"{name} {candidate.label}" if len(candidates) > 1 else name
            folder = entry_folder(tournament, folder_name)
            plugin = candidate.plugin(name, scratch_of(folder) / COPY)
            yield entry(entrant, plugin, folder, HandedIn(submission, candidate, sandbox))

    entries = []
    with progress_bar(len(roster.entrants), "finding the agents", "entry") as progress:
        for entrant in roster.entrants:
            entries.append(own := list(candidates_of(entrant)))
            for candidate in own:
                candidate.others = [other for other in own if other is not candidate]
            progress(1)
    return entries
