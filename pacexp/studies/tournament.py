"""A tournament, from its arguments to its standings."""

import dataclasses
import functools
from collections.abc import Sequence

from pacexp.base.errors import PacexpError
from pacexp.base.process import available_cores
from pacexp.config.entries import Entrant, read_entries
from pacexp.config.launcher import run_here
from pacexp.config.plan import Plan, make_plan, read_agent
from pacexp.config.request import Request, read_single
from pacexp.display.reports.play_on import resume_command
from pacexp.display.reports.standings import standings_findings, standings_text
from pacexp.display.terminal import messages
from pacexp.experiment.entry import Entry, entry_folder
from pacexp.experiment.job import Job, Setup
from pacexp.experiment.loaded import import_engines
from pacexp.experiment.loading import study_result
from pacexp.experiment.manifest import Manifest
from pacexp.experiment.own_files import STANDINGS_PAGE
from pacexp.experiment.results import Result
from pacexp.experiment.seed_lists import seeds_of
from pacexp.experiment.tournament import Standings, play_tournament
from pacexp.maze.series import series_hash
from pacexp.studies.prepared import close_run
from pacexp.studies.study import Finished, Study

_AGENTS = "agents="
# A tournament has these of its entry with the best mean, so that a list of runs shows them.
_LEADERS_METRICS = (
    *("score_mean", "score_ci_low", "score_ci_high", "win_rate"),
    *("nodes_expanded", "search_bytes_peak", "agent_bytes_peak"),
)


def run_tournament(arguments: Sequence[str], rerun_of: str | None = None) -> Finished:
    """`arguments` are `agents=...`, and any overrides of a run."""
    lists = [word.removeprefix(_AGENTS) for word in arguments if word.startswith(_AGENTS)]
    if not lists:
        raise PacexpError("who plays? add agents=[NAME,NAME,...] or agents=FOLDER")
    keys = [word for word in arguments if not word.startswith(_AGENTS)]
    request = dataclasses.replace(read_single(keys, "tournament"), rerun_of=rerun_of)
    plan = make_plan(request.config)
    root = plan.root
    if root.games == "auto":
        raise PacexpError("a tournament always stops early; drop games=auto, or give a limit")
    seeds = root.game_seeds(plan.setup.rules.name, root.tournament.max_games)
    setup = dataclasses.replace(plan.setup, seeds=seeds)
    if len(setup.seeds) < 2:
        raise PacexpError("one game shows no difference; set games to at least 2")
    entrants = read_entries(lists[-1], request, plan)
    study, manifest = Study(request), _manifest(request, plan, setup, len(entrants))
    manifest = dataclasses.replace(manifest, command=[_AGENTS + lists[-1], *request.command])
    study.folder.check_resumable(manifest)
    for entrant in entrants:
        folder = entry_folder(study.folder, entrant.name)
        study.make_way(folder)
        if folder.exists():
            folder.check_drops_no_game(len(setup.seeds), seeds_of(folder.manifest.config))
        study.stored_agents.look_in(folder, entrant.plugin)
    study.stored_agents.gather_in(study.folder)  # a changed entry's folder is set aside
    entries = [_entry(study, entrant, setup.seeds) for entrant in entrants]

    def work() -> tuple[Standings, Result]:
        study.warn(study.stored_agents.warnings + plan.warnings)
        messages.announce_compiling()
        import_engines()
        setup.arena().compile()  # once, not in every entry's process
        study.tracker.wait_until_shown()
        alpha, limits = root.tournament.alpha, root.tournament.limits
        workers = root.workers or available_cores()
        standings = play_tournament(entries, alpha, limits, workers, messages.progress_bar)
        results = _close_entries(standings, bool(root.pictures))
        for entry in entries:
            study.warn([*entry.warnings, *(entry.folder.manifest.warnings or ())])
            if entry.was_killed:
                resume = resume_command(study.folder)
                study.warn([f"entry {entry.name} was killed from outside; {resume} plays it on"])
            if entry.replaced:
                study.tracker.retire(entry.replaced)
            study.tracker.log(entry.folder)
        # MLflow logs the entries on another core meanwhile.
        return standings, _finish(study, standings, results, root.pictures is not False)

    with study.running(manifest):
        standings, result = run_here(request, study.folder.path, work)
    page = messages.relative_path(study.folder.path / STANDINGS_PAGE)
    return study.finished(result, f"{standings_text(standings)}\n\nPage: {page}")


def _entry(study: Study, entrant: Entrant, seeds: Sequence[int]) -> Entry:
    spec = read_agent(entrant.config, study.stored_agents.to_play(entrant.plugin))
    job = Job(dataclasses.replace(entrant.plan.setup, seeds=seeds), spec)
    config_of = functools.partial(entrant.plan.resolved_with, spec)
    return Entry(entrant.name, job, config_of, study.folder)


def _manifest(request: Request, plan: Plan, setup: Setup, entries: int) -> Manifest:
    keys = dataclasses.asdict(plan.root.tournament)
    name = f"tournament of {entries} on {setup.rules.name} {plan.maze['name']}"
    if (experiment := request.config.choice("experiment")) != "None":
        name = f"{experiment} {name}"
    return Manifest(
        kind="tournament",
        name=plan.root.name or name,
        config=plan.resolved() | {"games": len(setup.seeds), "tournament": keys},
        maze_hash=series_hash(setup.series),
    )


def _close_entries(standings: Standings, pictures: bool) -> list[Result]:
    results = []
    for place, entry in standings.ranked:
        assert entry.run
        measured = {"rss_bytes_peak": entry.peak_bytes, "rank": place.rank}
        results.append(close_run(entry.run, entry.games, measured, pictures))
    return results


def _finish(study: Study, standings: Standings, results: list[Result], with_games: bool) -> Result:
    from pacexp.display.reports.standings_files import write_standings  # it is slow to import

    write_standings(standings, study.folder, with_games)
    metrics: dict[str, float] = {
        "entries_ranked": len(results),
        "entries_failed": len(standings.failed),
        "games": standings.games_played,
        "games_saved": len(results) * standings.max_games - standings.games_played,
    }
    best = max(results, key=lambda entry: entry.metrics["score_mean"], default=None)
    if best:
        metrics |= {name: best.metrics[name] for name in _LEADERS_METRICS if name in best.metrics}
    failure = None if results else "every entry failed; the table gives the causes"
    findings = standings_findings(standings)
    study.folder.finish(metrics, failure, best=best and best.name, findings=findings)
    return study_result(study.folder, results)
