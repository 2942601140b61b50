"""A tournament, from its arguments to its standings."""

import dataclasses
import functools
from collections.abc import Sequence

from pacexp.base.errors import PacexpError
from pacexp.base.process import available_cores
from pacexp.config.entries import Entrant, read_entries
from pacexp.config.launcher import run_here
from pacexp.config.plan import Plan, make_plan, read_agent
from pacexp.config.request import read_single
from pacexp.display.terminal import messages
from pacexp.experiment.entry import Entry, entry_folder
from pacexp.experiment.job import Job, Setup
from pacexp.experiment.manifest import Manifest
from pacexp.experiment.results import Result
from pacexp.experiment.tournament import Standings, play_tournament
from pacexp.maze.series import series_hash
from pacexp.studies.prepared import close_run
from pacexp.studies.study import Finished, Study

_AGENTS = "agents="


def run_tournament(arguments: Sequence[str]) -> Finished:
    """`arguments` are `agents=...`, and any overrides of a run."""
    lists = [word.removeprefix(_AGENTS) for word in arguments if word.startswith(_AGENTS)]
    if not lists:
        raise PacexpError("who plays? add agents=[NAME,NAME,...] or agents=FOLDER")
    request = read_single(
        [word for word in arguments if not word.startswith(_AGENTS)], "tournament"
    )
    plan = make_plan(request.config)
    root = plan.root
    setup = dataclasses.replace(plan.setup, seeds=root.game_seeds(root.tournament.max_games))
    if len(setup.seeds) < 2:
        raise PacexpError("one game shows no difference; set games to at least 2")
    entrants = read_entries(lists[-1], request)
    study = Study(request)
    entries = _entries(study, entrants, plan, setup)

    def work() -> tuple[Result, str]:
        study.warn(study.stored_agents.warnings + plan.warnings)
        messages.announce_compiling()
        setup.arena().compile()  # once, not in every entry's process
        study.tracker.wait_until_shown()
        keys, workers = root.tournament, root.workers or available_cores()
        standings = play_tournament(
            entries, keys.alpha, keys.limits, workers, messages.progress_bar
        )
        ending = _finish(study, standings, bool(root.pictures))
        for entry in entries:
            study.warn(entry.warnings)
            if entry.replaced:
                study.tracker.retire(entry.replaced)
            study.tracker.log(entry.folder)
        return ending

    with study.running(_manifest(plan, setup, len(entries))):
        result, summary = run_here(request, study.folder.path, work)
    return study.finished(result, summary)


def _entries(study: Study, entrants: Sequence[Entrant], plan: Plan, setup: Setup) -> list[Entry]:
    for entrant in entrants:
        study.stored_agents.look_in(entry_folder(study.folder, entrant.name), entrant.plugin)
    entries = []
    for name, plugin, config in entrants:
        spec = read_agent(config, study.stored_agents.to_play(plugin))
        config_of = functools.partial(plan.resolved_with, spec)
        entries.append(Entry(name, Job(setup, spec), config_of, study.folder))
    return entries


def _manifest(plan: Plan, setup: Setup, entries: int) -> Manifest:
    keys = dataclasses.asdict(plan.root.tournament)
    return Manifest(
        kind="tournament",
        name=plan.root.name or f"tournament of {entries} on {setup.rules.name} {plan.maze['name']}",
        config=plan.resolved() | {"games": len(setup.seeds), "tournament": keys},
        maze_hash=series_hash(setup.series),
    )


def _finish(study: Study, standings: Standings, pictures: bool) -> tuple[Result, str]:
    """Closes the entries' runs and the tournament's folder. Returns its result and summary."""
    from pacexp.display.reports import standings as report  # matplotlib is slow to import

    results = []
    for place, entry in standings.ranked:
        assert entry.run
        measured = {"rss_bytes_peak": entry.peak_bytes, "rank": place.rank}
        results.append(close_run(entry.run, measured, pictures, entry.games))
    folder = study.folder
    report.write_standings(standings, folder)
    metrics: dict[str, float] = {
        "entries_ranked": len(results),
        "entries_failed": len(standings.failed),
        "games": standings.games_played,
        "games_saved": len(results) * standings.max_games - standings.games_played,
    }
    folder.finish(metrics, None if results else "every entry failed; the table gives the causes")
    result = Result(folder.manifest.name, folder.path, metrics, folder.manifest.config, (), results)
    page = messages.relative_path(folder.path / report.PAGE)
    return result, f"{report.standings_text(standings)}\n\nPage: {page}"
