"""Runs work as Hydra's jobs, which add their own files to a folder and tell Hydra's callbacks."""

import contextlib
import functools
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

from hydra.core.hydra_config import HydraConfig
from hydra.core.plugins import Plugins
from hydra.core.utils import run_job
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf

from pacexp.base import files, validation
from pacexp.base.errors import PacexpError
from pacexp.base.process import end_with
from pacexp.base.validation import Range
from pacexp.config import private_hydra
from pacexp.config.composer import Config, config_errors
from pacexp.config.overrides import Override, literal, quoted
from pacexp.config.request import Request
from pacexp.config.slurm import Slurm, leaving_if_requeued
from pacexp.config.sources import ROOT_CONFIG

T = TypeVar("T")
Task = Callable[[Config, Path], object]
"""Plays a job into its folder, maybe on another machine, so it must be a module's function."""


class LauncherFailed(Exception):
    """A worker or a node has died, and the launcher with it."""


def run_here(request: Request, folder: Path, work: Callable[[], T]) -> T:
    """As one job, in this process."""
    config = request.config.node
    config.hydra.run.dir = literal(folder)
    context = private_hydra.new_context(request.composer.loader, config)
    context.callbacks.on_run_start(config=config, config_name=ROOT_CONFIG)
    job = run_job(lambda _: work(), config, "hydra.run.dir", None, context)
    context.callbacks.on_run_end(config=config, config_name=ROOT_CONFIG, job_return=job)
    if error := private_hydra.error_of(job):
        raise error
    return job.return_value


def plays_in_turn(config: Config) -> bool:
    """Whether the launcher plays one job after another in this process."""
    return config.choice("hydra/launcher") == "basic"


class Launcher:
    """The launcher that `hydra/launcher` names, for jobs inside `folder`."""

    def __init__(self, request: Request, folder: Path, task: Task) -> None:
        self._composer, self._config, self._folder = request.composer, request.config.node, folder
        self._config.hydra.mode = RunMode.MULTIRUN
        self._config.hydra.sweep.dir = literal(folder)
        self._context = private_hydra.new_context(self._composer.loader, self._config)
        kind = self._config.hydra.launcher["_target_"].rpartition(".")[2]
        # Jobs on this machine end with us. Those on a cluster are its to end.
        owner = os.getpid() if kind in ("JoblibLauncher", "LocalLauncher") else None
        with config_errors():
            self._launcher = Plugins.instance().instantiate_launcher(
                hydra_context=self._context,
                task_function=functools.partial(_call_task, task, request.config.home, owner),
                config=self._config,
            )
        self.one_death_stops_all = kind == "JoblibLauncher"
        if self.one_death_stops_all:  # also those of its workers that never get a job
            self._launcher.joblib.update(initializer=end_with, initargs=(owner,))  # type: ignore[attr-defined]
        self.most_at_once = _batch_size(self._config)
        self.warnings: list[str] = []
        if kind == "SlurmLauncher":
            cluster = Slurm()
            self.most_at_once = self.most_at_once or cluster.longest_array
            self.warnings = cluster.warnings

    @contextlib.contextmanager
    def sweeping(self) -> Iterator[None]:
        callbacks = self._context.callbacks
        callbacks.on_multirun_start(config=self._config, config_name=ROOT_CONFIG)
        files.write(self._folder / "multirun.yaml", OmegaConf.to_yaml(self._config))
        yield
        callbacks.on_multirun_end(config=self._config, config_name=ROOT_CONFIG)

    def launch(
        self, jobs: Sequence[tuple[Sequence[Override], Path]], first_number: int
    ) -> list[str | None]:
        """Play each job's overrides into its folder. Returns each one's error, if it has one."""
        arguments = [
            [
                *self._composer.to_hydra(overrides),
                f"hydra.sweep.dir={quoted(str(self._folder))}",
                f"hydra.sweep.subdir={quoted(folder.name)}",
            ]
            for overrides, folder in jobs
        ]
        try:
            returned = self._launcher.launch(arguments, first_number)
        except Exception as error:
            if submitted := private_hydra.submitted_jobs(error):
                return [_wait_for(job) for job in submitted]
            cause = " ".join(str(error).split())
            raise LauncherFailed(f"the launcher failed: {cause[:300]}") from None
        return [_message(private_hydra.error_of(job)) for job in returned]


def _call_task(task: Task, home: Path, owner: int | None, node: DictConfig) -> None:
    """joblib keeps its workers, so one may still be in the folder of an earlier sweep."""
    if owner:
        end_with(owner)
    hydra = HydraConfig.get()
    with leaving_if_requeued():
        task(Config(node, home, hydra), Path(hydra.sweep.dir, hydra.sweep.subdir))


def _wait_for(job: Any) -> str | None:
    """A job of submitit's."""
    try:
        return _message(private_hydra.error_of(job.result()))
    except Exception:
        return (
            f"its process died or was cancelled (job {job.job_id}, state {job.state}), as when "
            f"memory or time runs out; see {job.paths.stderr}, and go on with resume=FOLDER"
        )


def _batch_size(config: DictConfig) -> int | None:
    key = "hydra.sweeper.max_batch_size"
    return validation.checked(key, OmegaConf.select(config, key), Annotated[int, Range(1)] | None)


def _message(error: Exception | None) -> str | None:
    if error is None:
        return None
    return str(error) if isinstance(error, PacexpError) else f"{type(error).__name__}: {error}"
