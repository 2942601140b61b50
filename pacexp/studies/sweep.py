"""Plays every combination of the swept values, and ranks them."""

from pacexp.base import messages
from pacexp.config.request import Request
from pacexp.display.reports.sweep import write_sweep_report
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.groups import RankingRules, groups_of
from pacexp.stats.race import FIRST_ROUND
from pacexp.studies.batch import Batch
from pacexp.studies.batch_job import NewJob
from pacexp.studies.grid import grid_of
from pacexp.studies.study import Finished


def run_sweep(request: Request) -> Finished:
    request, grid = grid_of(request)
    batch, root = Batch(request), request.config.root
    jobs = batch.add([*map(NewJob, grid)])
    in_rounds = root.games == "auto" and all(swept.key != "games" for swept in batch.swept)
    with batch.running({"games": "auto", "max_games": root.max_games} if in_rounds else {}):
        folder = batch.study.folder
        if in_rounds:
            _play_rounds(batch, RankingRules.of(folder.manifest))
        else:
            batch.play(jobs, bar="sweep")
        runs = [*map(FinishedRun, batch.played())]
        report = write_sweep_report(folder, runs, batch.failures(), root.pictures is not False)
        best = report.best_first[0]
        batch.finish(best.metrics, best=best.result.name, findings=report.findings)
    return batch.finished(report.summary, [run.result for run in report.best_first])


def _play_rounds(batch: Batch, design: RankingRules) -> None:
    """Who plays on follows from the games alone, so a resume and every launcher end alike."""
    due = [(job, FIRST_ROUND) for job in batch.jobs if not job.error]
    while due:
        for job, games in due:
            job.play_up_to(games)
        if ends := [len(job.seeds) for job, _ in due if job.lacks_games()]:
            playing = f"{len(ends):,} of {len(batch.jobs):,} jobs"
            messages.inform(f"{playing} play up to {max(ends):,} games.")
        batch.play((job for job, _ in due), is_final=False, bar="this round")
        job_of = {FinishedRun(job.folder): job for job in batch.jobs if not job.error}
        groups = groups_of(list(job_of), design)
        due = [(job_of[run], games) for group in groups for run, games in group.next_round.items()]
        due.sort(key=lambda turn: turn[0].number)
    for job in batch.jobs:
        batch.announce(job)
