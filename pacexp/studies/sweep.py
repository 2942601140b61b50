"""A sweep plays every combination of the swept values, and ranks them."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pacexp.base import messages
from pacexp.base.errors import PacexpError, first_few
from pacexp.display.document import Summary
from pacexp.display.reports.sweep import write_report
from pacexp.display.terminal.progress import progress_bar
from pacexp.play.run import Run
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.load import study_result
from pacexp.runs.finished.ranking import Ranking, RankingRules
from pacexp.runs.folder import RunFolder, resume_command
from pacexp.runs.results import Result
from pacexp.stats.measures import measure_named
from pacexp.studies import stopping
from pacexp.studies.runner import Runner


class ManyRuns(Runner):
    """What a sweep and a tuning share: a job that fails is named, and the others go on."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.measure = measure_named(self.study.root.metric)
        self.failures = dict(self.study.refused)
        """Each failed job's error, by its name."""
        self.finished: dict[Run, FinishedRun] = {}

    def after_its_round(self, run: Run) -> None:
        if run.failure or run.wanted == len(run.job.setup.seeds):
            self.end_run(run)

    def end_run(self, run: Run) -> None:
        """Close a run that plays no more, and have it logged to MLflow."""
        if run in self.finished or run.name in self.failures:
            return
        if run.failure:
            self.failures[run.name] = run.failure
            messages.inform(f"job {run.name} failed: {run.failure}")
            run.close_as_failed()
        else:
            result = self.close_run(run, pictures=bool(self.study.root.pictures))
            self.finished[run] = FinishedRun(run.folder, result)
        self.warn_about(run.folder)
        self.tracker.log(run.folder)

    def end_runs(self, runs: Sequence[Run]) -> list[FinishedRun]:
        """End these runs. Returns those that did not fail, of which there must be one."""
        for run in runs:
            self.end_run(run)
        if all(run.failure for run in runs):
            raise PacexpError(self.failure())
        return [self.finished[run] for run in runs if not run.failure]

    def failure(self) -> str | None:
        failed, jobs = list(self.failures), len(self.runs) + len(self.study.refused)
        return f"{len(failed)} of {jobs} jobs failed: {first_few(failed, 5)}" if failed else None

    def finish_folder(self, metrics: Mapping[str, float], **more: Any) -> None:
        metrics = {**metrics, "jobs": len(self.runs) + len(self.study.refused)}
        self.folder.finish(metrics, self.failure(), failures=self.failures, **more)


class Sweep(ManyRuns):
    def rounds(self) -> Iterator[stopping.Round]:
        self._open_runs()
        if self.study.is_a_race:  # games=auto
            return stopping.race(self.runs, RankingRules.of(self.manifest()))
        return stopping.fixed(self.runs)

    def _open_runs(self) -> None:
        """Make a `Run` for each job. The study then has the jobs with their agents' defaults."""
        study = self.study
        for run in filter(RunFolder.is_readable, self.folder.jobs() if study.refused else []):
            if error := study.refused.get(run.manifest.name):  # a resume must not drop its games
                raise PacexpError(error)
        with progress_bar(len(study.jobs), "checking jobs", "job") as advance:
            for subfolder, job in study.jobs.items():
                self.open_run(job, self.job_folder(subfolder))
                advance(1)
        checked = dict(zip(study.jobs, (run.job for run in self.runs), strict=True))
        self.study = dataclasses.replace(study, jobs=checked)

    def begin(self) -> None:
        super().begin()
        for name, error in self.study.refused.items():
            messages.inform(f"job {name} failed: {error}")
        for run in (run for run in self.runs if run.failure):
            self.end_run(run)

    def announce(self, runs: Sequence[Run]) -> str:
        ends = [run.wanted for run in runs if run.missing_seeds()]
        if self.study.is_a_race and ends:
            playing = f"{len(ends):,} of {len(self.runs):,} jobs"
            messages.inform(f"{playing} could be the best, and play up to {max(ends):,} games.")
        return "this round" if self.study.is_a_race else "sweep"

    def finish(self) -> tuple[Result, Summary]:
        with_games = self.study.root.pictures is not False
        finished = self.end_runs(self.runs)
        folder, manifest = self.folder, self.folder.manifest
        try:
            ranking = Ranking.of(finished, manifest.swept, RankingRules.of(manifest))
        except PacexpError as error:
            again = resume_command(folder, "metric=NAME")
            raise PacexpError(f"{error}. The games are kept: {again}") from None
        summary = write_report(
            folder.files, manifest.name, ranking, self.failures, folder, with_games
        )
        best = ranking.best_first[0]
        self.finish_folder(best.metrics, best=best.result.name, findings=summary.findings)
        return study_result(self.folder, [run.result for run in ranking.best_first]), summary
