"""Every private name of Hydra's that pacexp uses, and the reason for the pin below 1.4.

`@hydra.main` makes its folder before a config can be checked, and fails on Python 3.14. The public
`compose` refuses to work inside a user's own Hydra app, and has no launchers or callbacks.
"""

from pathlib import Path
from typing import Any

from hydra._internal.callbacks import Callbacks
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.hydra import Hydra
from hydra._internal.utils import create_config_search_path
from hydra.core.config_loader import ConfigLoader
from hydra.core.utils import JobReturn
from hydra.plugins.config_source import ConfigResult
from hydra.types import HydraContext
from omegaconf import DictConfig, OmegaConf

from pacexp.config.shown_defaults import GROUPS_SHOWN, shown_defaults
from pacexp.experiment.keys import CHOICE_KEYS


class _Loader(ConfigLoaderImpl):
    def _load_single_config(self, default: Any, repo: Any) -> ConfigResult:
        """Of our agent and engine files it takes only the name; shown_defaults.py says why."""
        loaded = super()._load_single_config(default, repo)
        group, _, name = default.config_path.partition("/")
        if group in GROUPS_SHOWN and default.package == group and not loaded.defaults_list:
            node, shown = OmegaConf.select(loaded.config, group), shown_defaults(group, name)
            # By content, since a checkout's ./conf, or a copy of it, comes as the user's own.
            if OmegaConf.to_container(node) == {CHOICE_KEYS[group]: name, **shown}:
                for key in shown:
                    del node[key]
        return loaded


def new_loader(users_conf: Path) -> ConfigLoader:
    """It searches the user's folder, if that exists, before ours."""
    search_path = create_config_search_path("pkg://pacexp.conf")
    if users_conf.is_dir():
        search_path.prepend("user", f"file://{users_conf}")
    return _Loader(search_path)


def new_context(loader: ConfigLoader, config: DictConfig) -> HydraContext:
    return HydraContext(loader, Callbacks(config))


def complete_in_shell(loader: ConfigLoader, root_config: str, arguments: list[str]) -> None:
    Hydra("pacexp", loader).shell_completion(root_config, arguments)


def error_of(job: JobReturn) -> Exception | None:
    """What the job raised. The public `return_value` would print a line, and raise it."""
    return job._return_value if isinstance(job._return_value, Exception) else None
