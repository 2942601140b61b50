"""A tournament, from its arguments to its standings."""

import contextlib
import dataclasses
import functools
from collections.abc import Sequence
from pathlib import Path

from pacexp.base.cores import available_cores
from pacexp.base.errors import PacexpError
from pacexp.config.entries import Entrant, Roster
from pacexp.config.launcher import run_here
from pacexp.config.plan import Plan
from pacexp.config.request import Request, read_single
from pacexp.config.schema import Tournament
from pacexp.config.shown_defaults import root_defaults
from pacexp.display.reports.gradebook import Gradebook
from pacexp.display.reports.play_on import resume_command
from pacexp.display.reports.standings import standings_findings, standings_text
from pacexp.display.terminal import messages
from pacexp.display.terminal.progress import announce_compiling, progress_bar
from pacexp.display.text import printable
from pacexp.experiment.entry import Entry, HandedIn, entry_folder
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.job import Job, Setup
from pacexp.experiment.load_agent import import_engines
from pacexp.experiment.load_result import study_result
from pacexp.experiment.manifest import Manifest
from pacexp.experiment.overwriting import check_has_room_for_marks
from pacexp.experiment.own_files import FEEDBACK, FOR_MOODLE, GRADES, STANDINGS_PAGE
from pacexp.experiment.results import Result
from pacexp.experiment.scale import Scale
from pacexp.experiment.seed_lists import seeds_of
from pacexp.experiment.tournament import Standings, play_tournament
from pacexp.maze.series import series_hash
from pacexp.studies.dry_run import dry_run
from pacexp.studies.prepared import close_run
from pacexp.studies.study import Finished, Study
from pacexp.submissions.download import COPY

_AGENTS = "agents="
# A tournament has these of its entry with the best mean, so that a list of runs shows them.
_LEADERS_METRICS = (
    *("score_mean", "score_ci_low", "score_ci_high", "win_rate"),
    *("nodes_expanded", "search_bytes_peak", "agent_bytes_peak"),
)


def run_tournament(arguments: Sequence[str], rerun_of: str | None = None) -> Finished:
    """`arguments` are `agents=...`, and any overrides of a run."""
    agents, request = _read(arguments)
    with contextlib.closing(Roster(agents, request)) as roster:
        return _run(agents, dataclasses.replace(request, rerun_of=rerun_of), roster)


def show_entries(arguments: Sequence[str]) -> str:
    """What `run_tournament` would play."""
    with contextlib.closing(Roster(*_read(arguments))) as roster:
        _setup(roster.plan)
        return dry_run(roster)


def _read(arguments: Sequence[str]) -> tuple[str, Request]:
    lists = [word.removeprefix(_AGENTS) for word in arguments if word.startswith(_AGENTS)]
    if not lists:
        raise PacexpError("who plays? add agents=[NAME,NAME,...], agents=FOLDER or agents=FILE.zip")
    keys = [word for word in arguments if not word.startswith(_AGENTS)]
    return lists[-1], read_single(keys, "tournament")


def _setup(plan: Plan) -> Setup:
    root = plan.root
    if root.games == "auto":
        raise PacexpError("a tournament always stops early; drop games=auto, or give a limit")
    seeds = root.game_seeds(plan.setup.rules.name, root.tournament.max_games)
    if len(seeds) < 2:
        raise PacexpError("one game shows no difference; set games to at least 2")
    return dataclasses.replace(plan.setup, seeds=seeds)


def _run(agents: str, request: Request, roster: Roster) -> Finished:
    plan, setup, study = roster.plan, _setup(roster.plan), Study(request)
    root, keys = plan.root, _keys(request, study.folder)
    gives_marks = root.report == "charles" or keys.scale is not None
    manifest = _manifest(request, plan, setup, keys, len(roster.entrants))
    manifest = dataclasses.replace(manifest, command=[_AGENTS + agents, *request.command])
    study.folder.check_resumable(manifest)
    if gives_marks:
        check_has_room_for_marks(study.folder.path)
    is_early = _is_early(study.folder)
    entries = _entries(study, roster, setup.seeds, is_early)

    def work() -> tuple[Standings, Gradebook | None, Result]:
        study.warn(study.stored_agents.warnings + plan.warnings)
        if not gives_marks and (study.folder.path / GRADES).exists():
            study.warn([f"this gives no marks, so {GRADES} stays as it was; add tournament.scale"])
        if roster.download and not is_early:
            roster.download.keep_in(study.folder.path)
        else:  # it may have begun with a download, and go on with a list
            (study.folder.path / COPY).unlink(missing_ok=True)
        announce_compiling()
        import_engines()
        setup.arena().compile()  # once, not in every entry's process
        study.tracker.wait_until_shown()
        workers, bar = root.workers or available_cores(), progress_bar
        standings = play_tournament(entries, keys.alpha, keys.limits, workers, bar, gives_marks)
        results = _close_entries(standings, bool(root.pictures))
        for entry in entries:
            _log_entry(study, entry)
        # MLflow logs the entries on another core meanwhile.
        book = _mark(standings, study.folder, keys) if gives_marks else None
        return standings, book, _finish(study, standings, results, root.pictures is not False)

    with study.running(manifest):
        standings, book, result = run_here(request, study.folder.path, work)
    in_java = [entry.name for entry in entries if entry.job.agent.plugin.kind == "java"]
    text = "\n".join([standings_text(standings), *map(printable, roster.remarks(in_java))])
    folder = messages.relative_path(study.folder.path)
    pages = [f"Page: {Path(folder, STANDINGS_PAGE)}"]
    if book:
        text += f"\n\n{book.text()}"
        pages += [
            f"Gradebook: {Path(folder, GRADES)}",
            f"Students' pages: {Path(folder, FEEDBACK)}",
        ]
        if (study.folder.path / FOR_MOODLE).is_file():
            pages.append(f"To upload to Moodle: {Path(folder, FOR_MOODLE)}")
    return study.finished(result, "\n".join([text, "", *pages]))


def _keys(request: Request, folder: RunFolder) -> Tournament:
    """A tournament of 0.1.0 had no limit on a game, and goes on without unless one is given."""
    keys = request.config.root.tournament
    is_given = any(override.key == "tournament.game_seconds" for override in request.overrides)
    is_given |= keys.game_seconds != root_defaults()["tournament"]["game_seconds"]  # by a preset
    return (
        dataclasses.replace(keys, game_seconds=None)
        if _had_no_limit(folder) and not is_given
        else keys
    )


def _had_no_limit(folder: RunFolder) -> bool:
    return folder.exists() and not folder.manifest.config["tournament"].get("game_seconds")


def _is_early(folder: RunFolder) -> bool:
    """Whether it began in release 0.1.0, whose submissions played in the user's working folder."""
    return _had_no_limit(folder) and not (folder.path / COPY).exists()


def _entries(study: Study, roster: Roster, seeds: Sequence[int], is_early: bool) -> list[Entry]:
    for entrant in roster.entrants:
        folder = entry_folder(study.folder, entrant.name)
        study.make_way(folder)
        if folder.exists():
            folder.check_drops_no_game(len(seeds), seeds_of(folder.manifest.config))
        study.stored_agents.look_in(folder, entrant.plugin)
    study.stored_agents.gather_in(study.folder)  # a changed entry's folder is set aside
    return [_entry(study, roster, entrant, seeds, is_early) for entrant in roster.entrants]


def _entry(
    study: Study, roster: Roster, entrant: Entrant, seeds: Sequence[int], is_early: bool
) -> Entry:
    plan, spec_of = roster.plan_of(entrant), functools.partial(roster.spec, entrant)
    spec = spec_of(study.stored_agents.to_play(entrant.plugin))
    job = Job(dataclasses.replace(plan.setup, seeds=seeds), spec)
    if entrant.submission is None:
        return Entry(entrant.name, job, plan.resolved_with, study.folder)
    handed_in = HandedIn(entrant.submission, roster.controller, spec_of, not is_early)
    return Entry(entrant.name, job, plan.resolved_with, study.folder, handed_in)


def _log_entry(study: Study, entry: Entry) -> None:
    study.warn([*entry.warnings, *(entry.folder.manifest.warnings or ())])
    if entry.was_killed:
        resume = resume_command(study.folder)
        study.warn([f"entry {entry.name} was killed from outside; {resume} plays it on"])
    if entry.replaced:
        study.tracker.retire(entry.replaced)
    study.tracker.log(entry.folder)


def _mark(standings: Standings, folder: RunFolder, keys: Tournament) -> Gradebook:
    from pacexp.display.reports.gradebook_files import write_gradebook  # it is slow to import

    book = Gradebook(standings, folder.manifest, Scale.of(keys.scale) if keys.scale else None)
    with progress_bar(len(book.grades), "students' pages", "page") as progress:
        write_gradebook(book, folder, progress)
    return book


def _manifest(
    request: Request, plan: Plan, setup: Setup, keys: Tournament, entries: int
) -> Manifest:
    name = f"tournament of {entries} on {setup.rules.name} {plan.maze['name']}"
    if (experiment := request.config.choice("experiment")) != "None":
        name = f"{experiment} {name}"
    return Manifest(
        kind="tournament",
        name=plan.root.name or name,
        config=plan.resolved()
        | {"games": len(setup.seeds), "tournament": dataclasses.asdict(keys)},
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
