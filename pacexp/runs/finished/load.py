"""`pacexp.load`: the `Result` of a study that has ended."""

import functools
import os
from collections.abc import Sequence
from typing import Any

from pacexp.base.errors import PacexpError, brief
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.labels import swept_values
from pacexp.runs.finished.ranking import RankingRules
from pacexp.runs.folder import RunFolder, resume_command
from pacexp.runs.keys import flattened
from pacexp.runs.recent import folder_meant
from pacexp.runs.results import COLUMNS, Result, game_rows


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
        return study_result(study, by_rank(results))
    judged = (f"winner-of-{manifest.config['tune']['trials']}", "default")
    return study_result(study, [finished_folder(study.path / name).result() for name in judged])


def study_result(study: RunFolder, jobs: Sequence[Result]) -> Result:
    """Make a study's result from those of its `jobs`, of which the best comes first."""
    manifest = study.manifest
    games, view = ((), None) if manifest.kind == "tournament" else (jobs[0].games, jobs[0].view)
    table, metrics = functools.partial(_all_games, study, jobs), study.metrics()
    return Result(manifest.name, study.path, metrics, manifest.config, games, jobs, table, view)


def by_rank(entries: Sequence[Result]) -> list[Result]:
    """Sort a tournament's entries as its standings do."""
    return sorted(entries, key=lambda entry: (entry.metrics["rank"], -entry.metrics["score_mean"]))


def finished_folder(path: object) -> RunFolder:
    if not isinstance(path, str | os.PathLike):
        raise PacexpError(f"{brief(path)} is no folder; give the path of a run's folder")
    folder = RunFolder(folder_meant(path))
    manifest = folder.manifest
    if not folder.is_finished():
        state = "is not finished;"
        if manifest.status == "failed" and manifest.kind == "run":
            state = "has failed; add games=N to keep the games before its fault, or fix that and"
        raise PacexpError(f"{folder.path} {state} go on with {resume_command(folder)}")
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
            f"complete them with {resume_command(study)}"
        )
    return jobs


def _all_games(study: RunFolder, jobs: Sequence[Result]) -> list[dict[str, Any]]:
    """Return a row for each game of each job, for `Result.frame`."""
    kind, swept = study.manifest.kind, study.manifest.swept or []
    if kind == "tuning":  # a tuning's `jobs` are only the winner and the default
        jobs = [job.result() for job in current_jobs(study) if job.is_finished()]
    labels = {key: _values(key, swept, jobs) for key in swept}
    if kind != "sweep":
        labels["agent" if kind == "tournament" else "job"] = [job.name for job in jobs]
    rows = []
    for place, job in enumerate(jobs):
        own = {f"swept.{key}" if key in COLUMNS else key: labels[key][place] for key in labels}
        for row in game_rows(_games(job)):
            # An agent may report a metric under the name of one of its swept keys.
            measures = {f"metric.{n}" if n in own else n: row[n] for n in row if n not in COLUMNS}
            rows.append({column: row[column] for column in COLUMNS} | own | measures)
    return rows


def current_jobs(study: RunFolder) -> list[RunFolder]:
    """Return a study's jobs, without the winners that a tuning had when it had fewer trials."""
    trials = study.is_readable() and study.manifest.config.get("tune", {}).get("trials")
    earlier = set(study.path.glob("winner-of-*")) - {study.path / f"winner-of-{trials}"}
    return [job for job in study.jobs() if not (trials and job.path in earlier)]


def _games(job: Result) -> Sequence[Any]:
    """Reading games.csv is quick, but only the replays have measured memory and own metrics."""
    folder = RunFolder(job.folder)
    rows = folder.finished_games()[: len(job.games)]  # the run may have grown since
    if job.metrics["search_bytes_peak"] and not any(n.startswith("agent.") for n in job.metrics):
        return rows
    return folder.games.results_or_rows(rows)


def _values(key: str, swept: Sequence[str], jobs: Sequence[Result]) -> list[Any]:
    """Return each job's value of `key`. It is the typed text if only that tells the jobs apart."""
    played = [flattened(job.config).get(key) for job in jobs]
    typed = [swept_values(RunFolder(job.folder).manifest, swept)[key] for job in jobs]
    pairs = {(str(a), str(b)) for a, b in zip(played, typed, strict=True)}
    return played if len({*map(str, played)}) == len(pairs) else typed
