"""Composes configs with Hydra, from our conf/ and the user's."""

import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml
from hydra import version
from hydra._internal.callbacks import Callbacks
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.hydra import Hydra
from hydra._internal.utils import create_config_search_path
from hydra.core.config_store import ConfigStore
from hydra.core.utils import run_job
from hydra.errors import HydraException, MissingConfigException
from hydra.types import HydraContext, RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from pacexp.agents.discovery import all_plugins
from pacexp.base.errors import PacexpError, unknown
from pacexp.cli import overrides
from pacexp.cli.overrides import Setting

ROOT_CONFIG = "pacexp"


class Composer:
    """Made without `@hydra.main`, so that a config is checked before Hydra makes its folder."""

    def __init__(self) -> None:
        version.setbase("1.3")
        search_path = create_config_search_path("pkg://pacexp.conf")
        if Path("conf").is_dir():
            search_path.prepend("user", f"file://{Path.cwd() / 'conf'}")
        self.loader = ConfigLoaderImpl(search_path)
        self.hydra = Hydra("pacexp", self.loader)
        self.options = functools.cache(self.loader.get_group_options)
        # Every plugin is an option of the agent group, with or without a file of its own.
        store = ConfigStore.instance()
        store.repo.pop("agent", None)
        with_file = self.loader.get_group_options("agent")
        for name in {overrides.BY_PATH, *(plugin.name for plugin in all_plugins(Path.cwd()))}:
            if name not in with_file and "${" not in name:
                store.store(name, {"plugin": name}, group="agent")

    def parse(self, arguments: Iterable[str]) -> list[Setting]:
        return overrides.parse(arguments, self.loader)

    def parse_single(self, arguments: Iterable[str]) -> list[Setting]:
        """For commands that cannot sweep."""
        settings = self.parse(arguments)
        for setting in settings:
            if setting.is_swept:
                raise PacexpError(f"this command cannot sweep; give {setting.key} one value")
        return settings

    def spell(self, settings: Iterable[Setting]) -> list[str]:
        return overrides.for_hydra(settings, self.options)

    def compose(self, settings: Iterable[Setting]) -> DictConfig:
        spelled = self.spell(settings)
        with config_errors():
            config = self.loader.load_configuration(ROOT_CONFIG, spelled, RunMode.RUN)
        return config

    def compose_job(self, master: DictConfig, settings: Iterable[Setting]) -> DictConfig:
        """The config that a launcher will compose for one job of a sweep."""
        spelled = self.spell(settings)
        with config_errors():
            return self.loader.load_sweep_config(master, spelled)

    def context(self, config: DictConfig) -> HydraContext:
        return HydraContext(self.loader, Callbacks(config))

    def run(self, config: DictConfig, task: Callable[[], Any]) -> Any:
        """Call `task` as a Hydra job, which adds its own files to the run folder."""
        context = self.context(config)
        context.callbacks.on_run_start(config=config, config_name=ROOT_CONFIG)
        job = run_job(lambda _: task(), config, "hydra.run.dir", None, context)
        context.callbacks.on_run_end(config=config, config_name=ROOT_CONFIG, job_return=job)
        if isinstance(job._return_value, Exception):
            raise job._return_value
        return job.return_value


def plain(config: DictConfig) -> dict[str, Any]:
    """The config without Hydra's own part, with interpolations resolved."""
    with config_errors():
        values = {str(key): config[key] for key in config if key != "hydra"}
        return {
            key: OmegaConf.to_container(value, resolve=True)
            if OmegaConf.is_config(value)
            else value
            for key, value in values.items()
        }


@contextlib.contextmanager
def config_errors() -> Iterator[None]:
    """Turn Hydra's, OmegaConf's and YAML's errors into one line."""
    try:
        yield
    except PacexpError:
        raise
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError) as error:
        if isinstance(error, MissingConfigException) and error.options and error.missing_cfg_file:
            group, _, name = error.missing_cfg_file.rpartition("/")
            if name.startswith("submitit"):
                raise PacexpError(
                    "the Slurm launcher is not installed; add pacexp's `slurm` extra"
                ) from None
            raise unknown(group, name, error.options) from None
        cause = " ".join(str(error).split("\n\n")[0].partition("full_key")[0].split())
        raise PacexpError(f"{cause[:400]}; correct the argument or the file under conf/") from None
