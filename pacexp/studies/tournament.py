"""A tournament, from its arguments to its standings."""

import contextlib
import dataclasses
from collections.abc import Sequence

from pacexp.base import messages
from pacexp.base.cores import available_cores
from pacexp.base.errors import PacexpError
from pacexp.classroom.entry import Entry, best_of, entry_folder
from pacexp.classroom.scale import Scale
from pacexp.classroom.standings import play_tournament
from pacexp.classroom.submissions.download import COPY
from pacexp.classroom.submissions.platforms import MOODLE
from pacexp.classroom.submissions.sheet import Sheet
from pacexp.config.entries import Roster
from pacexp.config.launcher import run_here
from pacexp.config.plan import Plan
from pacexp.config.request import Request, read_single
from pacexp.config.schema import Tournament
from pacexp.config.shown_defaults import root_defaults
from pacexp.display.reports.courses import charles
from pacexp.display.reports.grading.gradebook import GRADES, Marking
from pacexp.display.reports.sentences.play_on import resume_command
from pacexp.display.reports.sweep import Report
from pacexp.display.reports.tournament import write_tournament_report
from pacexp.display.terminal.progress import progress_bar
from pacexp.display.text import printable
from pacexp.maze.series import series_hash
from pacexp.play.sandbox import Sandbox
from pacexp.runs.finished.load import study_result
from pacexp.runs.folder import RunFolder
from pacexp.runs.job import Setup
from pacexp.runs.manifest import Manifest
from pacexp.runs.results import Result
from pacexp.runs.seeds import seeds_of
from pacexp.stats.race import Race
from pacexp.studies.dry_run import dry_run, in_java
from pacexp.studies.entering import compile_once, make_entries, sandbox_for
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
    agents, request = _read(arguments)
    with contextlib.closing(Roster(agents, request)) as roster:
        return _run(agents, dataclasses.replace(request, rerun_of=rerun_of), roster)


def show_entries(arguments: Sequence[str]) -> str:
    """What `run_tournament` would play."""
    with contextlib.closing(Roster(*_read(arguments))) as roster:
        return dry_run(roster, _setup(roster.plan), _sheet(roster.plan))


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


def _gives_marks(plan: Plan) -> bool:
    return plan.root.report == "charles" or plan.root.tournament.scale is not None


def _scale(plan: Plan) -> Scale | None:
    given = plan.root.tournament.scale
    if given is None and plan.root.report == "charles":
        return charles.usual_scale(plan.setup.rules.name)
    return None if given is None else Scale.of(given)


def _sheet(plan: Plan) -> Sheet | None:
    """It is read before anything plays, so that a wrong file costs no time."""
    keys, scale = plan.root.tournament, _scale(plan)
    if keys.sheet is None:
        return None
    sheet = Sheet(keys.sheet, keys.sheet_column)
    if scale is None:
        raise PacexpError(
            "tournament.sheet needs points; add a scale, as in 'tournament.scale={5000:0,10000:10}'"
        )
    most, allowed = scale.points[-1], sheet.most_points
    if sheet.platform == MOODLE and allowed is not None and most > allowed:
        raise PacexpError(
            f"the scale gives up to {most:g} points, and Moodle would skip marks over the "
            f"{allowed:g} of {sheet.path}; set a tournament.scale that ends at {allowed:g}"
        )
    if allowed not in (None, most):
        messages.warn(
            f"the scale gives up to {most:g} points and {sheet.path} up to {allowed:g}; "
            "marks are not rescaled, so check tournament.scale"
        )
    return sheet


def _run(agents: str, request: Request, roster: Roster) -> Finished:
    plan, setup, sheet = roster.plan, _setup(roster.plan), _sheet(roster.plan)
    gives_marks = _gives_marks(plan)
    study = Study(request, is_of_a_class=gives_marks or roster.has_submissions)
    root, keys = plan.root, _keys(request, study.folder)
    manifest = dataclasses.replace(
        _manifest(request, plan, setup, keys, len(roster.entrants)),
        command=[_AGENTS + agents, *request.command],
        has_own_agents=True if roster.download and not roster.has_submissions else None,
    )
    study.folder.check_resumable(manifest)
    sandbox = sandbox_for(roster, study.folder.path)
    candidates = _candidates(study, roster, setup.seeds, sandbox)

    def work() -> tuple[Result, str]:
        study.warn(study.stored_agents.warnings + plan.warnings)
        if not gives_marks and (study.folder.path / GRADES).exists():
            study.warn([f"this gives no marks, so {GRADES} stays as it was; add tournament.scale"])
        if roster.download:
            roster.download.keep_in(study.folder.path)
        else:  # it may have begun with a download, and go on with a list
            (study.folder.path / COPY).unlink(missing_ok=True)
        compile_once(setup, sandbox)
        study.tracker.wait_until_shown()
        workers = root.workers or available_cores()
        entries, race = play_tournament(
            candidates, study.folder, keys.alpha, keys.limits, workers, progress_bar, gives_marks
        )
        _close_entries(entries, race, bool(root.pictures))
        for entry in map(best_of, candidates):
            _log_entry(study, entry)
        # MLflow logs the entries on another core meanwhile.
        marking = Marking(_scale(plan), sheet) if gives_marks else None
        remarks, with_games = roster.remarks(in_java(entries)), root.pictures is not False
        report = write_tournament_report(study.folder, entries, race, with_games, marking, remarks)
        return _finish(study, report, len(entries), len(setup.seeds)), report.summary

    with study.running(manifest):
        result, summary = run_here(request, study.folder.path, work)
    return study.finished(result, summary)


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


def _candidates(
    study: Study, roster: Roster, seeds: Sequence[int], sandbox: Sandbox | None
) -> list[list[Entry]]:
    for entrant in roster.entrants:
        folder = entry_folder(study.folder, entrant.name)
        study.make_way(folder)
        study.stored_agents.look_in(folder, entrant.plugin)
    study.stored_agents.gather_in(study.folder)  # a changed entry's folder is set aside
    candidates = make_entries(roster, seeds, study.folder, sandbox, study.stored_agents.to_play)
    for folder in (entry.folder for own in candidates for entry in own):
        study.make_way(folder)
        if folder.exists():
            folder.check_drops_no_game(len(seeds), seeds_of(folder.manifest.config))
    return candidates


def _log_entry(study: Study, entry: Entry) -> None:
    study.warn(map(printable, [*entry.warnings, *(entry.folder.manifest.warnings or ())]))
    if entry.was_killed:
        resume = resume_command(study.folder)
        study.warn([f"entry {entry.name} was killed from outside; {resume} plays it on"])
    for replaced in (our_id for own in [entry, *entry.others] for our_id in own.replaced):
        study.tracker.retire(replaced)
    study.tracker.log(entry.folder)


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


def _close_entries(entries: list[Entry], race: Race[str], pictures: bool) -> None:
    places = race.places()
    for entry in entries:
        if entry.run and not entry.failure:
            measured = {"rss_bytes_peak": entry.peak_bytes, "rank": places[entry.name].rank}
            close_run(entry.run, entry.games, measured, pictures)


def _finish(study: Study, report: Report, entries: int, max_games: int) -> Result:
    results = [run.result for run in report.best_first]
    games = sum(len(result.games) for result in results)
    metrics: dict[str, float] = {
        "entries_ranked": len(results),
        "entries_failed": entries - len(results),
        "games": games,
        "games_saved": len(results) * max_games - games,
    }
    best = max(results, key=lambda entry: entry.metrics["score_mean"], default=None)
    if best:
        metrics |= {name: best.metrics[name] for name in _LEADERS_METRICS if name in best.metrics}
    failure = None if results else "every entry failed; the table gives the causes"
    study.folder.finish(metrics, failure, best=best and best.name, findings=report.findings)
    return study_result(study.folder, results)
