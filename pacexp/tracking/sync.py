"""Logs the run folders that a store lacks."""

import contextlib
from collections.abc import Iterable
from typing import NamedTuple

from pacexp.base.errors import PacexpError
from pacexp.runs.folder import RunFolder
from pacexp.tracking.tracker import MlflowTracker


class Synced(NamedTuple):
    logged: int
    found: int
    problems: list[str]


def sync(studies: Iterable[RunFolder], uri: str | None, experiment: str, regroup: bool) -> Synced:
    """Log each study to its own experiment, or to `experiment` if it has none or `regroup`."""
    by_experiment: dict[str, list[RunFolder]] = {}
    problems = []
    for study in studies:
        try:
            own = study.manifest.config.get("tracking", {}).get("experiment")
            name = own if own and not regroup else experiment
            if study.status() != "running":
                by_experiment.setdefault(name, []).extend([study, *study.jobs()])
        except PacexpError as error:
            problems.append(str(error))
            by_experiment.setdefault(experiment, []).extend(study.jobs())
    logged = 0
    for name, folders in by_experiment.items():
        tracker = MlflowTracker(uri, name, restore=True)
        for folder in folders:
            tracker.log(folder)
            for replaced in folder.replaced():  # restoring an experiment brings these back
                with contextlib.suppress(PacexpError):
                    tracker.retire(replaced.manifest.id)
        tracker.wait()
        logged += tracker.runs_logged
        problems += tracker.problems
    return Synced(logged, sum(map(len, by_experiment.values())), problems)
