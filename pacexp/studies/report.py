"""`pacexp report`: ranks runs that have ended. It plays no game."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.display.document import Summary
from pacexp.display.reports.sweep import write_report
from pacexp.display.text import printable
from pacexp.runs.file_list import FileList
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.load import current_jobs
from pacexp.runs.finished.ranking import Ranking, RankingRules
from pacexp.runs.folder import RunFolder
from pacexp.stats.measures import Measure


def report_on(found: Sequence[RunFolder], measure: Measure | None, folder: Path) -> Summary:
    """Write the report into `folder`, and return what the terminal shows of it.

    Without a `measure`, a single study is ranked by its own.
    """
    if RunFolder(folder).exists():
        raise PacexpError(
            f"{folder} holds a run, and its files are that run's; choose a new folder"
        )
    jobs = {job.path: job for top in found for job in current_jobs(top) or [top]}
    failed = {job: why for job in jobs.values() if (why := _cause_of_failure(job))}
    for job, why in failed.items():
        messages.warn(printable(f"{job.manifest.name} has failed, and is not ranked: {why}"))
    finished = [run for job in jobs.values() if job not in failed and (run := _played(job))]
    if not finished:
        raise PacexpError("none of these runs is finished; go on with one through resume=FOLDER")

    title, swept, rules = f"{len(finished)} runs", None, RankingRules(is_mixed=True)
    if len(found) == 1 and found[0].is_readable():
        study = found[0].manifest
        title, swept, rules = study.name, study.swept, RankingRules.of(study)
    ranking = Ranking.of(finished, swept, rules._replace(measure=measure or rules.measure))
    failures = {job.manifest.name: why for job, why in failed.items()}
    sweep = found[0] if rules.is_grid else None
    return write_report(FileList(folder), title, ranking, failures, sweep)


def _cause_of_failure(job: RunFolder) -> str | None:
    """Return the first line of the error, if the folder is a study's job or entry that failed."""
    is_part = job.is_readable() and job.manifest.parent is not None
    return (job.manifest.error or "").partition("\n")[0] if is_part else None


def _played(folder: RunFolder) -> FinishedRun | None:
    with contextlib.suppress(PacexpError):
        if folder.manifest.kind == "run":
            run = FinishedRun(folder)
            reads_replays = folder.manifest.config.get("report") == "melbourne"
            if not reads_replays or len(list(run.result.games)) == len(run.games):
                return run
    messages.warn(f"{messages.relative_path(folder.path)} is unfinished or damaged, and left out")
    return None
