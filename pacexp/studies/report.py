"""`pacexp report`: ranks runs that have ended. It plays no game."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.display.reports.ranking import Ranking
from pacexp.display.text import printable
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.groups import RankingRules
from pacexp.runs.folder import RunFolder
from pacexp.runs.overwriting import check_holds_no_other_report
from pacexp.stats.measures import Measure


def report_on(found: Sequence[RunFolder], measure: Measure | None, folder: Path) -> Ranking:
    """Writes the report to `folder`. Without a `measure`, a single study goes by its own."""
    jobs = {job.path: job for top in found for job in top.jobs() or [top]}
    failed = {job: why for job in jobs.values() if (why := _cause_of_failure(job))}
    for job, why in failed.items():
        messages.warn(printable(f"{job.manifest.name} has failed, and is not ranked: {why}"))
    finished = [run for job in jobs.values() if job not in failed and (run := _played(job))]
    if not finished:
        raise PacexpError("none of these runs is finished; go on with one through resume=FOLDER")
    from pacexp.display.reports.report_files import write_report  # matplotlib is slow to import

    title, swept, design = f"{len(finished)} runs", None, RankingRules(is_mixed=True)
    if len(found) == 1 and found[0].is_readable():
        study = found[0].manifest
        title, swept, design = study.name, study.swept, RankingRules.of(study)
    ranking = Ranking(title, finished, swept, design._replace(measure=measure or design.measure))
    check_holds_no_other_report(folder, found)
    write_report(ranking, folder, {job.manifest.name: why for job, why in failed.items()})
    return ranking


def _cause_of_failure(job: RunFolder) -> str | None:
    """Of a study's job or entry."""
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
