"""The jobs of a sweep or a tuning: each is checked, launched into a run folder, and logged."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from pacexp.agents.discovery import Plugin
from pacexp.base import messages
from pacexp.base.errors import PacexpError, first_few
from pacexp.config.composer import Config
from pacexp.config.flags import key_of
from pacexp.config.job_configs import JobConfigs
from pacexp.config.launcher import Launcher, LauncherFailed, plays_in_turn
from pacexp.config.overrides import Override, label, last_wins, quoted
from pacexp.config.plan import chosen_plugin
from pacexp.config.request import Request
from pacexp.display.reports.sentences.verdicts import mean_text
from pacexp.display.terminal.progress import no_progress_bar, progress_bar
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.load import study_result
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import is_incidental
from pacexp.runs.manifest import Manifest
from pacexp.runs.overwriting import check_nothing_in_the_way
from pacexp.runs.results import Result
from pacexp.stats.measures import measure_named
from pacexp.studies.batch_job import BatchJob, NewJob, play_job
from pacexp.studies.batch_progress import counting_ends
from pacexp.studies.prepared import prepare
from pacexp.studies.study import Finished, Study

_RECORDED = ("report", "tracking", "metric", "note", "pictures", "marks")


class Batch:
    def __init__(self, request: Request) -> None:
        self.swept = [override for override in request.overrides if override.is_swept]
        self.fixed = [override for override in request.overrides if not override.is_swept]
        for override in self.swept:
            is_auto = override.key == "games" and "auto" in override.values
            if override.section in ("hydra", "tracking", "tune", "metric", "max_games") or is_auto:
                raise PacexpError(f"{override.key} cannot be swept; give it one value")
        self.study = Study(request)
        self.measure = measure_named(request.config.root.metric)
        self.jobs: list[BatchJob] = []
        self._request = request
        self._launcher = Launcher(request, self.study.folder.path, play_job)
        self._configs = JobConfigs(request)
        self._subfolders: set[str] = set()

    def add(self, new_jobs: Sequence[NewJob]) -> list[BatchJob]:
        """Check each job. A bad one gets its error, and the others go on."""
        added = []
        with progress_bar(len(new_jobs), "checking jobs", "job") as advance:
            for new in new_jobs:
                added.append(self._add(new))
                advance(1)
        for job in added:
            # A later job's folder may have had the copy that this one is to play.
            if job.plugin and self.study.stored_agents.to_play(job.plugin) != job.plugin:
                self._check(job, self._configs.of(job.overrides, job.number)[0], job.plugin)
        return added

    @contextlib.contextmanager
    def running(self, more: Mapping[str, Any], may_change: Sequence[str] = ()) -> Iterator[None]:
        """The study's config records `more` too. A resume may alter `may_change`."""
        if all(job.error for job in self.jobs):
            raise PacexpError(self.jobs[0].error)
        with self.study.running(self._manifest(more, may_change)), self._launcher.sweeping():
            self.study.warn(self._launcher.warnings)
            if any(job.expected and job.expected.config["time_limit_ms"] for job in self.jobs):
                self.study.tracker.wait_until_shown()
            yield

    def play(self, jobs: Iterable[BatchJob], is_final: bool = True, bar: str = "") -> None:
        """Play those that are good and not yet finished. If that `is_final`, announce each.

        `bar` is the label of a progress bar, if they are to have one.
        """
        then = self.announce if is_final else lambda job: None
        waiting = []
        for job in jobs:
            if job.error or (job.folder.exists() and job.folder.is_whole(job.seeds)):
                then(job)
            else:
                waiting.append(job)
        size = self._launcher.most_at_once or max(len(waiting), 1)
        if plays_in_turn(self._request.config):
            size = 1  # so that each shows in MLflow as it ends
        with (progress_bar if bar else no_progress_bar)(len(waiting), bar, "job") as advance:
            for first in range(0, len(waiting), size):
                with counting_ends(launched := waiting[first : first + size], advance):
                    self._launch(launched, then)

    def announce(self, job: BatchJob) -> None:
        """Say how it has ended, and log it."""
        if job.error:
            messages.inform(f"job {job.label} failed: {job.error}")
        else:
            run, measure = FinishedRun(job.folder), self.measure
            mean = mean_text(fmean(run.values(measure)), measure)
            is_short = job.expected and len(run.games) < job.expected.config["games"]
            stop = f", stopped after {len(run.games):,} games" if is_short else ""
            messages.inform(f"{job.label}: {measure.title} {mean}{stop}")
        if job.path and (folder := job.folder).exists():
            self.study.warn(folder.manifest.warnings or ())
            self._warn_if_edited(job, folder.manifest)
            self.study.tracker.log(folder)

    def played(self) -> list[RunFolder]:
        """The folders of the jobs that did not fail, of which there must be one."""
        if all(job.error for job in self.jobs):
            raise PacexpError(self.failure())
        return [job.folder for job in self.jobs if not job.error]

    def failures(self) -> dict[str, str]:
        """Each failed job's error, by its label."""
        return {job.label: job.error for job in self.jobs if job.error}

    def failure(self) -> str | None:
        failed = [job.label for job in self.jobs if job.error]
        if not failed:
            return None
        return f"{len(failed)} of {len(self.jobs)} jobs failed: {first_few(failed, 5)}"

    def finish(self, metrics: Mapping[str, float], **more: Any) -> None:
        metrics = {**metrics, "jobs": len(self.jobs)}
        self.study.folder.finish(metrics, self.failure(), failures=self.failures(), **more)

    def finished(self, summary: str, results: Sequence[Result]) -> Finished:
        """`results` are the jobs', best first."""
        return self.study.finished(study_result(self.study.folder, results), summary)

    def _add(self, new: NewJob) -> BatchJob:
        name = new.label or label(new.overrides, self.swept) or " ".join(map(str, new.overrides))
        name = name or label(self.fixed) or "default"
        job = BatchJob(len(self.jobs), name, self._all_overrides(new.overrides, name))
        self.jobs.append(job)
        try:
            config, subfolder = self._configs.of(job.overrides, job.number)
            plugin = chosen_plugin(config)
        except PacexpError as error:
            job.error = str(error)
            return job
        if any(swept.key == "experiment" for swept in self.swept) and config.hydra.sweeper.params:
            experiment = f"experiment={config.choice('experiment')}"
            self.study.warn([f"{experiment} plays one job here, not its sweep; run it by itself"])
        subfolder = new.subfolder or subfolder
        if subfolder in self._subfolders:
            subfolder += f"-{job.number}"
        job.path = self.study.folder.path / subfolder
        if not self._request.config.root.resume:
            check_nothing_in_the_way(job.path, "run")
        self.study.make_way(job.folder)
        if new.settle and job.folder.exists() and (own := new.settle(job.folder)) != new.overrides:
            job.overrides = self._all_overrides(own, name)
            config, _ = self._configs.of(job.overrides, job.number)
        self.study.stored_agents.look_in(job.folder, plugin)
        self._check(job, config, plugin)
        if not job.error:
            self._subfolders.add(subfolder)
        return job

    def _all_overrides(self, own: Sequence[Override], name: str) -> list[Override]:
        # The launcher passes on Hydra's own overrides by itself.
        overrides = [given for given in [*self.fixed, *own] if given.section != "hydra"]
        overrides.append(Override("name", (name,)))
        if uri := self._request.config.root.tracking.uri:  # or a preset's password would be back
            overrides.append(Override("tracking.uri", (uri,)))
        return last_wins(overrides)

    def _check(self, job: BatchJob, config: Config, chosen: Plugin) -> None:
        job.plugin, job.error = self.study.stored_agents.to_play(chosen, job.folder), None
        if job.plugin != chosen:
            copy = Override("agent.plugin", (quoted(str(job.plugin.path)),))
            job.overrides = last_wins([*job.overrides, copy])
        try:
            prepared = prepare(config, job.plugin)
        except PacexpError as error:
            job.error = str(error)
            return
        job.seeds, job.expected = prepared.plan.setup.seeds, prepared.manifest(job.label)
        job.folder.check_resumable(job.expected)
        self.study.warn(self.study.stored_agents.warnings + prepared.warnings)

    def _manifest(self, more: Mapping[str, Any], may_change: Sequence[str]) -> Manifest:
        kind, root = self._request.kind, self._request.config.root
        overrides = [*self.swept, *self.fixed]
        deciding = [override for override in overrides if not is_incidental(override.key)]
        config: dict[str, Any] = {override.key: override.text for override in deciding}
        config |= {key: root.storable()[key] for key in _RECORDED}
        return Manifest(
            kind=kind,
            name=root.name or _name(self._request, overrides),
            config=config | dict(more),
            sweep=sorted(o.untagged for o in deciding if o.key not in may_change),
            swept=[override.key for override in self.swept],
            command=self._request.command,
        )

    def _launch(self, jobs: Sequence[BatchJob], then: Callable[[BatchJob], None]) -> None:
        try:
            work = [(job.overrides, job.folder.path) for job in jobs]
            errors = self._launcher.launch(work, jobs[0].number)
        except LauncherFailed as cause:
            errors = [None if job.folder.is_finished() else str(cause) for job in jobs]
            if len(jobs) > 1 and self._launcher.one_death_stops_all:
                for job in jobs:  # find the culprit by going one by one
                    self.play([job], is_final=False)
                    then(job)
                return
        for job, error in zip(jobs, errors, strict=True):
            job.error = error
            then(job)

    def _warn_if_edited(self, job: BatchJob, played: Manifest) -> None:
        if job.expected is None:
            return
        files, checked = played.agent_files or {}, job.expected.agent_files or {}
        edited = any(files.get(name, digest) != digest for name, digest in checked.items())
        if edited or played.maze_hash != job.expected.maze_hash:
            changed = "agent" if edited else "maze"
            warning = (
                f"the {changed} was edited during the {self._request.kind}, so its jobs have not "
                "all played the same one; run it again"
            )
            self.study.warn([warning])


def _name(request: Request, overrides: Sequence[Override]) -> str:
    """Lists show only its beginning, so that is its experiment, or else its swept keys."""
    chosen = [o for o in overrides if o.key == "experiment" and not o.is_swept and o.text != "null"]
    if chosen:  # which stands for the keys of its file
        typed = {*map(key_of, request.command)} - {"experiment"}
        overrides = [override for override in overrides if override.key in typed]
    return " ".join(
        filter(None, [*(o.text for o in chosen), label(overrides), f"({request.kind})"])
    )
