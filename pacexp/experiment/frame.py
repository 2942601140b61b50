"""`Result.frame`: a study's games as a pandas table."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from pacexp.experiment.folder import RunFolder
from pacexp.experiment.keys import flattened
from pacexp.experiment.labels import swept_values
from pacexp.experiment.results import COLUMNS, Result, table_row


def games_frame(result: Result) -> pd.DataFrame:
    if not result.jobs:
        return _frame([*map(table_row, result.games)], COLUMNS)
    study = RunFolder(result.folder)
    kind, swept = study.manifest.kind, study.manifest.swept or []
    if kind == "tuning":  # whose `jobs` are only the winner and the default
        jobs = [job.result() for job in study.jobs() if job.is_finished()]
    else:
        jobs = list(result.jobs)
    labels = {key: _values(key, swept, jobs) for key in swept}
    if kind != "sweep":
        labels["agent" if kind == "tournament" else "job"] = [job.name for job in jobs]
    rows = []
    for place, job in enumerate(jobs):
        own = [values[place] for values in labels.values()]
        games = RunFolder(job.folder).finished_games()[: len(job.games)]  # it may have grown
        rows += [[*(game[column] for column in COLUMNS), *own] for game in games]
    return _frame(rows, [*COLUMNS, *(f"swept.{k}" if k in COLUMNS else k for k in labels)])


def _values(key: str, swept: Sequence[str], jobs: Sequence[Result]) -> list[Any]:
    """Each job's, with their types. As they were typed, where only that tells the jobs apart."""
    played = [flattened(job.config).get(key) for job in jobs]
    typed = [swept_values(RunFolder(job.folder).manifest, swept)[key] for job in jobs]
    pairs = {(str(a), str(b)) for a, b in zip(played, typed, strict=True)}
    return played if len({*map(str, played)}) == len(pairs) else typed


def _frame(rows: list[list[Any]], columns: Sequence[str]) -> pd.DataFrame:
    frame = pd.DataFrame(rows, columns=list(columns))
    return frame.assign(deaths=pd.to_numeric(frame["deaths"]))  # 0.1.0 recorded none
