"""The games of all of a study's jobs as one table, for `Result.frame`."""

from collections.abc import Sequence
from typing import Any

from pacexp.runs.finished.labels import swept_values
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import flattened
from pacexp.runs.results import COLUMNS, Result, game_rows


def all_games(study: RunFolder, jobs: Sequence[Result]) -> list[dict[str, Any]]:
    """Return a row for each game of each job."""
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
