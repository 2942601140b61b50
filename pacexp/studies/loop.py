"""The one loop that plays every study: a single run, a sweep, a tuning or a tournament."""

import contextlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.base.system.cores import available_cores
from pacexp.display.reports.sentences.play_on import resume_command
from pacexp.display.reports.sweep import Summary
from pacexp.display.terminal.progress import progress_bar
from pacexp.play.pool import Pool, Progress
from pacexp.play.run import Run
from pacexp.runs.results import Result
from pacexp.runs.study import Study
from pacexp.studies.runner import Runner
from pacexp.studies.stopping import Round


class Players(Protocol):
    """Who plays a round: the pool of workers, a cluster, or a person at the keyboard."""

    def play(self, runs: Sequence[Run]) -> Iterator[Progress]: ...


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
    with _logging_a_bad_end(runner), runner.running():
        for runs in itertools.chain([first], rounds):
            _play_round(runs, runner, players)
        result, summary = runner.finish()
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
        contextlib.closing(players.play(runs)) as reports,  # type: ignore[type-var]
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

        return Cluster(study, runner.folder)
    return Pool(_workers(study, launcher))


def _workers(study: Study, launcher: str | None) -> int | None:
    """joblib's `n_jobs` counts jobs side by side, of which each has so many `workers`."""
    if study.kind == "tournament":  # whose first entry may hang before it plays
        return study.root.workers or available_cores()
    if launcher != "joblib":
        return study.root.workers
    jobs = study.keys["hydra"]["launcher_keys"].get("n_jobs")
    if type(jobs) is not int or not -256 <= jobs <= 256 or jobs == 0:
        raise PacexpError(f"hydra.launcher.n_jobs={jobs} is not allowed; use 1 to 256, or -1")
    jobs = jobs if jobs > 0 else max(available_cores() + 1 + jobs, 1)
    return jobs * (study.root.workers or 1)


@contextlib.contextmanager
def _logging_a_bad_end(runner: Runner) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        _interrupt(runner)
        raise
    except Exception:
        runner.warn_about(runner.folder)
        _log(runner)
        raise


def _log(runner: Runner) -> str | None:
    try:
        ui_hint, warnings = runner.tracker.conclude(runner.folder)
    except KeyboardInterrupt:
        _interrupt(runner)
        raise
    for warning in warnings:
        messages.warn_once(warning)
    return ui_hint


def _interrupt(runner: Runner) -> None:
    if runner.folder.exists() and not runner.folder.is_finished():
        go_on = resume_command(runner.folder)
        messages.inform(f"Stopped. Finished games are kept; to go on: {go_on}")
    runner.tracker.interrupt(runner.folder)
