"""The games of all of a study's jobs as one table, for `Result.frame`."""

from collections.abc import Sequence
from typing import Any

from pacexp.runs.finished.labels import swept_values
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import flattened
from pacexp.runs.results import COLUMNS, Result


def all_games(study: RunFolder, jobs: Sequence[Result]) -> list[list[Any]]:
    """Return a heading, and then a row for each game of each job."""
    kind, swept = study.manifest.kind, study.manifest.swept or []
    if kind == "tuning":  # whose `jobs` are only the winner and the default
        winner = jobs[0].folder  # with fewer trials, it may have had another
        finished = [job.result() for job in study.jobs() if job.is_finished()]
        jobs = [job for job in finished if job.name != "winner" or job.folder == winner]
    labels = {key: _values(key, swept, jobs) for key in swept}
    if kind != "sweep":
        labels["agent" if kind == "tournament" else "job"] = [job.name for job in jobs]
    rows = [[*COLUMNS, *(f"swept.{key}" if key in COLUMNS else key for key in labels)]]
    for place, job in enumerate(jobs):
        own = [values[place] for values in labels.values()]
        games = RunFolder(job.folder).finished_games()[: len(job.games)]  # it may have grown
        rows += [[*(game[column] for column in COLUMNS), *own] for game in games]
    return rows


def _values(key: str, swept: Sequence[str], jobs: Sequence[Result]) -> list[Any]:
    """Return each job's value of `key`. It is the typed text if only that tells the jobs apart."""
    played = [flattened(job.config).get(key) for job in jobs]
    typed = [swept_values(RunFolder(job.folder).manifest, swept)[key] for job in jobs]
    pairs = {(str(a), str(b)) for a, b in zip(played, typed, strict=True)}
    return played if len({*map(str, played)}) == len(pairs) else typed
