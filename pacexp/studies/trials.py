"""Chooses a tuning's trials so that a resume ends where an unbroken tuning does.

The optimiser is seeded, so it proposes the same trials again and their folders answer. It differs
in two cases. After an upgrade of Optuna the trials that were played stand. But those that were
chosen in view of a failure that has since passed are set aside.
"""

import contextlib
import functools
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.config.overrides import Override
from pacexp.config.schema import Tune
from pacexp.display.terminal.progress import progress_bar
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import flattened
from pacexp.runs.manifest import FORMAT
from pacexp.studies.batch import Batch
from pacexp.studies.batch_job import BatchJob, NewJob
from pacexp.studies.optimiser import Optimiser, is_whole
from pacexp.studies.pruning import play_pruned, values_of

_FILE = "trials.json"


class Trials:
    """Trial n is the batch's job n."""

    def __init__(self, batch: Batch, tune: Tune, searched: Sequence[Override]) -> None:
        self.means: dict[int, float] = {}
        """Of each trial that did not fail, by its number. Higher is better."""
        self._batch, self._tune, self._searched = batch, tune, searched
        self._optimiser = Optimiser(searched, tune.seed)
        self._leader, self._leaders_values = 0, list[float]()
        self._failures = 0
        self._failures_known = self._read_failures_known()
        """For each trial, how many had failed when it was chosen."""
        self._waiting = self._next()

    def play(self) -> list[Override]:
        """Returns the best trial's values."""
        with progress_bar(self._tune.trials, "tuning", "trial") as advance:
            while self._waiting:
                self._play_waiting()
                advance(len(self._waiting))
                self._waiting = self._next()
        self._batch.played()  # which refuses if none was
        if not self._leaders_values:
            raise PacexpError(f"no trial has played all its games; {self._batch.failure()}")
        return self.values_of(self._leader)

    def values_of(self, number: int) -> list[Override]:
        return self._optimiser.values_of(number)

    def set_aside_unless(self, wanted: Sequence[Override], folder: RunFolder) -> Sequence[Override]:
        """Make way for the `wanted` values, if the folder has played others."""
        if _played(folder, self._searched, wanted) != wanted:
            self._batch.study.tracker.retire(folder.set_aside())
        return wanted

    def _play_waiting(self) -> None:
        known = {"format": FORMAT, "failures_known": self._failures_known}
        files.write_json(self._batch.study.folder.path / _FILE, known, indent=None)
        if self._tune.prune:
            play_pruned(self._batch, self._waiting, self._leaders_values)
        else:
            self._batch.play(self._waiting)
        for job in self._waiting:
            self._tell(job)

    def _tell(self, job: BatchJob) -> None:
        """A trial that was stopped early cannot lead."""
        if job.error or not job.expected:
            self._optimiser.tell(job.number, None)
            self._failures += 1
            return
        values = values_of(self._batch, job)
        mean = self.means[job.number] = fmean(values)
        is_complete = len(values) == job.expected.config["games"]
        self._optimiser.tell(job.number, mean, None if is_complete else len(values))
        if is_complete and (not self._leaders_values or mean > self.means[self._leader]):
            self._leader, self._leaders_values = job.number, values

    def _next(self) -> list[BatchJob]:
        numbers = range(len(self._batch.jobs), self._tune.trials)[: self._tune.batch]
        jobs = []
        for number in numbers:
            proposed = self._optimiser.ask()
            settle = functools.partial(self._settle, number, proposed)
            jobs.append(NewJob(proposed, f"trial {number}", settle=settle))
        added = self._batch.add(jobs)
        self._failures_known[numbers.start : numbers.stop] = [self._failures] * len(numbers)
        return added

    def _settle(
        self, number: int, proposed: list[Override], folder: RunFolder
    ) -> Sequence[Override]:
        if self._failures_known[number : number + 1] not in ([], [self._failures]):
            return self.set_aside_unless(proposed, folder)
        played = _played(folder, self._searched, proposed)
        self._optimiser.played_instead(number, played)
        return played

    def _read_failures_known(self) -> list[int]:
        folder = self._batch.study.folder
        with contextlib.suppress(PacexpError, KeyError, TypeError):
            return list(files.read_json(folder.path / _FILE, FORMAT)["failures_known"])
        # 0.1.0 wrote no such file. What is unfinished in an earlier batch had failed.
        size, known, failures = self._tune.batch, [], 0
        numbers = [int(job.path.name) for job in folder.jobs() if job.path.name.isdecimal()]
        for first in range(0, max(numbers, default=-1) + 1, size):
            known += [failures] * size
            jobs = [RunFolder(folder.path / str(n)) for n in range(first, first + size)]
            failures += sum(not job.is_finished() for job in jobs)
        return known


def _played(
    folder: RunFolder, swept: Sequence[Override], proposed: Sequence[Override]
) -> list[Override]:
    """The folder's values. Where it agrees with `proposed`, or cannot tell, they are those."""
    config, played = flattened(folder.manifest.config), []
    for searched, own in zip(swept, proposed, strict=True):
        value = config.get(searched.key)
        choices = [own.text, *searched.values]
        if searched.interval and isinstance(value, int | float):
            choices.append(str(int(value) if is_whole(searched) else value))
        played.append(searched.fixed(next((c for c in choices if _spells(c, value)), own.text)))
    return played


def _spells(text: str, value: Any) -> bool:
    with contextlib.suppress(ValueError):
        return float(text) == value
    spelt = "null" if value is None else str(value)
    return text.strip("'\"").replace(" ", "").lower() == spelt.replace(" ", "").lower()
