"""Plays every combination of the swept values, and ranks them."""

import itertools
import math

from pacexp.base.errors import PacexpError
from pacexp.config.overrides import MAX_JOBS
from pacexp.config.request import Request
from pacexp.studies.batch import Batch, NewJob
from pacexp.studies.study import Finished


def run_sweep(request: Request) -> Finished:
    batch = Batch(request)
    if math.prod(len(swept.values) for swept in batch.swept) > MAX_JOBS:
        raise PacexpError(f"the sweep is over the limit of {MAX_JOBS:,} jobs; use fewer values")
    choices = [[swept.fixed(value) for value in swept.values] for swept in batch.swept]
    jobs = batch.add(map(NewJob, itertools.product(*choices)))
    with batch.running():
        batch.play(jobs)
        from pacexp.display.reports.ranking import Ranking  # matplotlib is slow to import

        folder = batch.study.folder
        manifest = folder.manifest
        ranking = Ranking(manifest.name, batch.played(), manifest.swept, batch.failures())
        ranking.write(folder.path)
        best = ranking.ranked[0]
        batch.finish(best.metrics, best=best.name)
    return batch.finished(ranking.text(), ranking.ranked)
