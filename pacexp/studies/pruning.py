"""Plays a tuning's trials in rounds, and stops those that fall well behind the leader."""

from collections.abc import Sequence
from statistics import fmean

from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.stats.intervals import is_hopeless
from pacexp.stats.race import round_ends
from pacexp.studies.batch import Batch
from pacexp.studies.batch_job import BatchJob

_FIRST_ROUND = 4


def play_pruned(batch: Batch, jobs: Sequence[BatchJob], leader: Sequence[float]) -> None:
    """`leader` has the values of the best trial so far, if there is one.

    Only the games up to a round's end are looked at, so a resume stops the same trials.
    """
    live = [job for job in jobs if not job.error]
    for games in round_ends(len(live[0].seeds), _FIRST_ROUND) if live else ():
        for job in live:
            job.play_up_to(games)
        batch.play(live, is_final=False)
        live = [job for job in live if not job.error]
        so_far = [values_of(batch, job)[:games] for job in live]
        best = _leading([leader, *so_far], games)
        live = [job for job, own in zip(live, so_far, strict=True) if not is_hopeless(own, best)]
    for job in jobs:
        batch.announce(job)


def _leading(trials: Sequence[Sequence[float]], games: int) -> Sequence[float]:
    return max(filter(None, trials), key=lambda values: fmean(values[:games]), default=())


def values_of(batch: Batch, job: BatchJob) -> list[float]:
    """One for each game. Higher is better."""
    return [batch.measure.sign * value for value in FinishedRun(job.folder).values(batch.measure)]
