"""`pacexp.load`: the `Result` of a study that has ended."""

import functools
import os
from collections.abc import Sequence

from pacexp.base.errors import PacexpError, brief
from pacexp.base.shell import command_line
from pacexp.runs.finished.all_games import all_games
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.groups import RankingRules
from pacexp.runs.folder import RunFolder
from pacexp.runs.recent import folder_meant
from pacexp.runs.results import Result


def load(folder: str | os.PathLike[str]) -> Result:
    """Return the result of an earlier run, sweep, tuning or tournament, as `pacexp.run` did."""
    study = finished_folder(folder)
    manifest = study.manifest
    if manifest.kind == "run":
        study.finished_games()  # this refuses a damaged games.csv now, and not at its first use
        return study.result()
    jobs = finished_jobs(study)
    if manifest.kind == "sweep":
        runs = [*map(FinishedRun, jobs)]
        ranked = RankingRules.of(manifest).for_runs(runs).best_first(runs)
        return study_result(study, [run.result for run in ranked])
    results = [job.result() for job in jobs]
    if manifest.kind == "tournament":
        results.sort(key=lambda entry: (entry.metrics["rank"], -entry.metrics["score_mean"]))
        return study_result(study, results)
    judged = (f"winner-of-{manifest.config['tune']['trials']}", "default")
    return study_result(study, [finished_folder(study.path / name).result() for name in judged])


def study_result(study: RunFolder, jobs: Sequence[Result]) -> Result:
    """Make a study's result from those of its `jobs`, of which the best comes first."""
    manifest = study.manifest
    games, view = ((), None) if manifest.kind == "tournament" else (jobs[0].games, jobs[0].view)
    table, metrics = functools.partial(all_games, study, jobs), study.metrics()
    return Result(manifest.name, study.path, metrics, manifest.config, games, jobs, table, view)


def finished_folder(path: object) -> RunFolder:
    if not isinstance(path, str | os.PathLike):
        raise PacexpError(f"{brief(path)} is no folder; give the path of a run's folder")
    folder = RunFolder(folder_meant(path))
    manifest = folder.manifest
    if not folder.is_finished():
        state = "is not finished;"
        if manifest.status == "failed" and manifest.kind == "run":
            state = "has failed; add games=N to keep the games before its fault, or mend that and"
        raise PacexpError(
            f"{folder.path} {state} go on with {command_line(f'resume={folder.path}')}"
        )
    return folder


def finished_jobs(study: RunFolder) -> list[RunFolder]:
    """Return the jobs that the study counted when it ended. Refuse if one is missing now."""
    jobs, failures = study.jobs(), study.failures()
    jobs = [job for job in jobs if job.manifest.name not in failures and job.is_finished()]
    metrics = study.metrics()
    due = metrics.get("entries_ranked", metrics.get("jobs", 0) - len(failures))
    if len(jobs) < due:
        raise PacexpError(
            f"only {len(jobs)} of the {due} runs in {study.path} are finished; "
            f"complete them with {command_line(f'resume={study.path}')}"
        )
    return jobs
