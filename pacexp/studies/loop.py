"""The one loop that plays every study: a single run, a sweep, a tuning or a tournament."""

import contextlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.base.system.cores import available_cores
from pacexp.display.document import Summary
from pacexp.display.terminal.progress import progress_bar
from pacexp.play.pool import Pool, Progress
from pacexp.play.run import Run
from pacexp.runs.folder import resume_command
from pacexp.runs.results import Result
from pacexp.studies.runner import Runner
from pacexp.studies.stopping import Round

Players = Callable[[Sequence[Run]], Iterator[Progress]]
"""Plays a round: with the pool of workers, on a cluster, or by a person at the keyboard."""


@dataclass(frozen=True)
class Finished:
    """A study that has ended, and that MLflow may still be logging."""

    result: Result
    summary: Summary
    failure: str | None
    """Says which part of the study has failed."""
    wait_for_mlflow: Callable[[], str | None]
    """Must be called. It returns the command or address that shows the study in MLflow."""


def play_study(runner: Runner, players: Players | None = None) -> Finished:
    """Nothing is written until the first round has been checked, so bad input leaves nothing."""
    # The stopping rule decides on each round only when the round before it has been played.
    rounds = (_set_wanted_games(due) for due in runner.rounds())
    first = next(rounds, [])
    runner.check_can_start()
    players = players or _players_for(runner)
    try:
        with _ready_for_ctrl_c(runner), runner.running():
            for runs in itertools.chain([first], rounds):
                _play_round(runs, runner, players)
            result, summary = runner.finish()
    except Exception:
        runner.warn_about(runner.folder)
        _log(runner)
        raise
    runner.warn_about(runner.folder)
    return Finished(result, summary, runner.folder.manifest.error, lambda: _log(runner))


def _set_wanted_games(due: Round) -> list[Run]:
    """Tell each run of the round how many games it is to have. Returns those runs."""
    for run, games in due.items():
        run.want(games)
        if run.missing_seeds():
            run.check_agent_is_unchanged()
    return list(due)


def _play_round(runs: Sequence[Run], runner: Runner, players: Players) -> None:
    games = sum(len(run.missing_seeds()) for run in runs)
    with (
        progress_bar(games, runner.announce(runs)) as advance,
        contextlib.closing(players(runs)) as reports,  # type: ignore[type-var]
    ):
        for report in reports:
            advance(report.games, report.seconds_left)
            if report.games:
                runner.import_for_the_report()
            if report.run:
                runner.after_its_round(report.run)


def _players_for(runner: Runner) -> Players:
    study = runner.study
    launcher = study.keys["hydra"].get("launcher") if study.kind in ("sweep", "tuning") else None
    if launcher == "submitit_slurm":
        from pacexp.studies.cluster import Cluster  # submitit is an extra

        return Cluster(study, runner.folder).play
    workers = study.root.workers
    if study.kind == "tournament":  # all workers start at once, since the first entry may hang
        return Pool(workers or available_cores()).play
    if launcher != "joblib":
        return Pool(workers).play
    # joblib's `n_jobs` counts jobs side by side, of which each has so many `workers`.
    jobs = study.keys["hydra"]["launcher_keys"].get("n_jobs")
    if type(jobs) is not int or not -256 <= jobs <= 256 or jobs == 0:
        raise PacexpError(f"hydra.launcher.n_jobs={jobs} is not allowed; use 1 to 256, or -1")
    jobs = jobs if jobs > 0 else max(available_cores() + 1 + jobs, 1)
    return Pool(jobs * (workers or 1)).play


def _log(runner: Runner) -> str | None:
    with _ready_for_ctrl_c(runner):
        ui_hint, warnings = runner.tracker.conclude(runner.folder)
    for warning in warnings:
        messages.warn_once(warning)
    return ui_hint


@contextlib.contextmanager
def _ready_for_ctrl_c(runner: Runner) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        if runner.folder.exists() and not runner.folder.is_finished():
            go_on = resume_command(runner.folder)
            messages.inform(f"Stopped. Finished games are kept; to go on: {go_on}")
        runner.tracker.interrupt(runner.folder)
        raise
