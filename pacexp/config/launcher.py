"""Runs work as Hydra's jobs, which add their own files to a folder and tell Hydra's callbacks."""

import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from hydra.core.hydra_config import HydraConfig
from hydra.core.plugins import Plugins
from hydra.core.utils import run_job
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.config import private_hydra
from pacexp.config.composer import ROOT_CONFIG, Config, config_errors
from pacexp.config.overrides import Override, quoted
from pacexp.config.request import Request

T = TypeVar("T")
Task = Callable[[Config, Path], object]
"""Plays a job into its folder, maybe on another machine, so it must be a module's function."""


class LauncherFailed(Exception):
    """A worker or a node has died, and the launcher with it."""


def run_here(request: Request, folder: Path, work: Callable[[], T]) -> T:
    """As one job, in this process."""
    config = request.config.node
    config.hydra.run.dir = _literal(folder)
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
        self._config.hydra.sweep.dir = _literal(folder)
        self._context = private_hydra.new_context(self._composer.loader, self._config)
        with config_errors():
            self._launcher = Plugins.instance().instantiate_launcher(
                hydra_context=self._context,
                task_function=functools.partial(_call_task, task, request.config.home),
                config=self._config,
            )
        target = self._config.hydra.launcher["_target_"]
        self.one_death_stops_all = target.rpartition(".")[2] == "JoblibLauncher"

    def compose(self, overrides: Iterable[Override], number: int) -> Config:
        """The config that the job will get."""
        arguments = self._composer.to_hydra(overrides)
        with config_errors():
            job = self._composer.loader.load_sweep_config(self._config, arguments)
        job.hydra.job.num, job.hydra.job.id = number, str(number)
        return Config(job, self._composer.home)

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
            first_line = str(error).strip().partition("\n")[0]
            raise LauncherFailed(f"the launcher failed: {first_line[:300]}") from None
        return [_message(private_hydra.error_of(job)) for job in returned]


def subfolder_name(job: Config) -> str:
    return files.file_name(str(job.hydra.sweep.subdir))


def _call_task(task: Task, home: Path, node: DictConfig) -> None:
    """joblib keeps its workers, so one may still be in the folder of an earlier sweep."""
    hydra = HydraConfig.get()
    task(Config(node, home, hydra), Path(hydra.runtime.output_dir))


def _message(error: Exception | None) -> str | None:
    if error is None:
        return None
    return str(error) if isinstance(error, PacexpError) else f"{type(error).__name__}: {error}"


def _literal(path: Path) -> str:
    """So that OmegaConf finds no interpolation in it."""
    return str(path).replace("${", r"\${")
