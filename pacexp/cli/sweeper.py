"""Hydra sweepers: the launching and bookkeeping that they share, and the grid."""

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from hydra.core.plugins import Plugins
from hydra.core.utils import JobReturn
from hydra.plugins.sweeper import Sweeper
from hydra.types import HydraContext, RunMode, TaskFunction
from omegaconf import DictConfig, OmegaConf

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.cli import output
from pacexp.cli.composer import ROOT_CONFIG, Composer, config_errors, plain
from pacexp.cli.overrides import MAX_JOBS, Setting, quoted
from pacexp.cli.plan import make_plan, root_values
from pacexp.cli.schema import read_root
from pacexp.cli.single import Outcome, described, prepare_agent, run_sweep_job
from pacexp.cli.tracked import Tracked, claim_folder
from pacexp.experiment import running
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.naming import is_incidental
from pacexp.experiment.results import Result


@dataclass
class SweepJob:
    label: str
    overrides: list[str]
    folder: RunFolder | None
    error: str | None = None


class TrackedSweeper(Sweeper):
    """A sweep is a parent folder and run, with a child for each job."""

    kind = "sweep"

    def __init__(self, composer: Composer, settings: list[Setting]) -> None:
        self.composer = composer
        self.swept = [setting for setting in settings if setting.is_swept]
        self.fixed = [setting for setting in settings if not setting.is_swept]
        self.jobs: list[SweepJob] = []
        self._warned: set[str] = set()
        for setting in self.swept:
            if setting.key.startswith(("hydra", "tracking", "tune")):
                raise PacexpError(f"{setting.key} cannot be swept; give it one value")

    def run(self, config: DictConfig) -> Outcome:
        config.hydra.mode = RunMode.MULTIRUN
        context = self.composer.context(config)
        context.callbacks.on_multirun_start(config=config, config_name=ROOT_CONFIG)
        self.setup(hydra_context=context, task_function=run_sweep_job, config=config)
        outcome: Outcome = self.sweep([])
        context.callbacks.on_multirun_end(config=config, config_name=ROOT_CONFIG)
        return outcome

    def setup(
        self, *, hydra_context: HydraContext, task_function: TaskFunction, config: DictConfig
    ) -> None:
        self.hydra_context, self.config, self.master = hydra_context, config, config
        self.root = read_root(plain(config))
        self.tracked = Tracked(self.root.tracking)
        self.folder = claim_folder(config, "sweep", self.root, self.kind)
        with config_errors():
            self.launcher = Plugins.instance().instantiate_launcher(
                hydra_context=hydra_context, task_function=task_function, config=config
            )

    def add_job(
        self, settings: Sequence[Setting], label: str = "", subfolder: str = ""
    ) -> SweepJob:
        """Check a job, which is the fixed settings and these. A bad one gets its error."""
        label = label or described(settings) or " ".join(map(str, settings))
        job = SweepJob(label or described(self.fixed) or "default", [], None)
        number = len(self.jobs)
        self.jobs.append(job)
        chosen = {s.key: s for s in [*self.fixed, *settings] if "hydra" not in s.key}
        chosen["name"] = Setting("name", (job.label,))
        try:
            config = self.composer.compose_job(self.master, chosen.values())
            plan = make_plan(config)
            self.tracked.prepare()
            recipe = prepare_agent(plan)
        except PacexpError as error:
            job.error = str(error)
            return job
        config.hydra.job.num, config.hydra.job.id = number, str(number)
        subfolder = subfolder or files.file_name(str(config.hydra.sweep.subdir))
        if any(other.folder and other.folder.path.name == subfolder for other in self.jobs):
            subfolder += f"-{number}"
        job.folder = RunFolder(self.folder.path / subfolder)
        place = [
            f"hydra.sweep.dir={quoted(str(self.folder.path))}",
            f"hydra.sweep.subdir='{subfolder}'",
        ]
        job.overrides = self.composer.spell(chosen.values()) + place
        if job.folder.exists():
            running.check_resumable(job.folder, running.identity(plan.job, recipe.settings))
        for warning in plan.warnings + recipe.warnings:
            if warning not in self._warned:
                self._warned.add(warning)
                output.warn(warning)
        return job

    def refuse_if_hopeless(self) -> None:
        """Call before the folder is made, once the first jobs are added."""
        if all(job.error for job in self.jobs):
            raise PacexpError(self.jobs[0].error)
        before = self.folder.manifest().get("sweep") if self.root.resume else self._definition()
        if before != self._definition():
            raise PacexpError(
                f"cannot resume {self.folder.path}: its settings were {' '.join(before or [])}; "
                "repeat the first command, or leave out resume="
            )

    def begin(self) -> None:
        settings = [*self.swept, *self.fixed]
        config = {s.key: str(s).partition("=")[2] for s in settings if not is_incidental(s.key)}
        shared = root_values(self.root)
        config |= {key: shared[key] for key in ("report", "tracking")}
        config |= {"tune": shared["tune"]} if self.kind == "tuning" else {}
        name = self.root.name or f"{self.kind} {described(settings)}".strip()
        keys = [setting.key for setting in self.swept]
        self.folder.begin(self.kind, name, config, sweep=self._definition(), swept=keys)
        files.write(self.folder.path / "multirun.yaml", OmegaConf.to_yaml(self.master))
        self.tracked.start(self.folder)

    def launch(self, jobs: Iterable[SweepJob]) -> None:
        """Play the jobs that are good and not yet finished, and log each."""
        waiting = []
        for job in jobs:
            if job.folder is None or job.folder.is_finished():
                self._note(job)
            else:
                waiting.append(job)
        # One at a time where that costs nothing, so that each shows in MLflow as it ends.
        in_turn = self.master.hydra.runtime.choices["hydra/launcher"] == "basic"
        for batch in [[job] for job in waiting] if in_turn else filter(None, [waiting]):
            for job, error in zip(batch, self._launch(batch), strict=True):
                job.error = error
                self._note(job)

    def outcome(self, summary: str, results: Sequence[Result]) -> Outcome:
        """Call after the folder is closed; `results` are the jobs', best first."""
        name, config = (self.folder.manifest()[key] for key in ("name", "config"))
        result = Result(name, self.folder.path, self._metrics, config, results[0].games, results)
        return Outcome(result, summary, self.tracked.ui_hint, self.failure())

    def failures(self) -> dict[str, str]:
        """Each failed job's error, by its label."""
        return {job.label: job.error for job in self.jobs if job.error}

    def failure(self) -> str | None:
        failed = [job.label for job in self.jobs if job.error]
        more = ", ..." if len(failed) > 5 else ""
        named = f"{len(failed)} of {len(self.jobs)} jobs failed: {', '.join(failed[:5])}{more}"
        return named if failed else None

    def close(self, metrics: dict[str, float], **more: Any) -> None:
        self._metrics = metrics | {"jobs": len(self.jobs)}
        self.folder.write_result(self._metrics, failures=self.failures(), **more)
        self.folder.failure = self.failure()

    def _definition(self) -> list[str]:
        return sorted(str(s) for s in [*self.swept, *self.fixed] if not is_incidental(s.key))

    def _launch(self, batch: Sequence[SweepJob]) -> list[str | None]:
        """Each job's error, if it has one."""
        assert self.launcher and batch[0].folder
        first = next(number for number, job in enumerate(self.jobs) if job is batch[0])
        try:
            returns = self.launcher.launch([job.overrides for job in batch], first)
        except Exception as error:  # a worker or a node has died, and the launcher with it
            cause = f"the launcher failed: {str(error).strip().partition(chr(10))[0][:300]}"
            done = [job.folder is not None and job.folder.is_finished() for job in batch]
            if len(batch) == 1 or "joblib" not in type(self.launcher).__module__:
                return [None if finished else cause for finished in done]
            # joblib stops every job when one crashes: find the culprit by going one by one.
            return [None if ok else self._launch([j])[0] for j, ok in zip(batch, done, strict=True)]
        return [_error_of(returned) for returned in returns]

    def _note(self, job: SweepJob) -> None:
        if job.error:
            output.inform(f"job {job.label} failed: {job.error}")
        elif job.folder:
            output.inform(f"{job.label}: mean score {job.folder.metrics()['score_mean']:,.1f}")
        if job.folder:
            self.tracked.log(job.folder)


def _error_of(returned: JobReturn) -> str | None:
    error = returned._return_value
    if isinstance(error, PacexpError):
        return str(error)
    return f"{type(error).__name__}: {error}" if isinstance(error, Exception) else None


class GridSweeper(TrackedSweeper):
    """Plays every combination of the swept values."""

    def sweep(self, arguments: list[str]) -> Outcome:
        if math.prod(len(setting.values) for setting in self.swept) > MAX_JOBS:
            raise PacexpError(f"the sweep is over the limit of {MAX_JOBS:,} jobs; use fewer values")
        for values in itertools.product(*(setting.values for setting in self.swept)):
            self.add_job([s.fixed(value) for s, value in zip(self.swept, values, strict=True)])
        self.refuse_if_hopeless()
        with self.tracked.running(self.folder):
            self.begin()
            self.launch(self.jobs)
            from pacexp.display.report import Comparison  # matplotlib is slow to import

            if all(job.error for job in self.jobs):
                raise PacexpError(self.failure())
            results = [job.folder.result() for job in self.jobs if job.folder and not job.error]
            keys = [setting.key for setting in self.swept]
            comparison = Comparison(self.folder.manifest()["name"], results, keys, self.failures())
            comparison.write(self.folder.path)
            self.close(comparison.ranked[0].metrics, best=comparison.ranked[0].name)
        return self.outcome(comparison.text(), comparison.ranked)
