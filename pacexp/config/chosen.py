"""Has an option that the command line names win over an experiment, which Hydra reads after it."""

from collections.abc import Iterator, Mapping
from typing import Any

from hydra.core.config_loader import ConfigLoader
from omegaconf import OmegaConf

from pacexp.config import private_hydra
from pacexp.config.overrides import spelt
from pacexp.config.shown_defaults import GROUPS_SHOWN, shown_defaults
from pacexp.experiment.keys import CHOICE_KEYS


def keys_of_option(group: str, name: str, loader: ConfigLoader) -> list[str]:
    """As overrides for Hydra. One that only repeats a default is left to the experiment."""
    config, package = private_hydra.option_file(loader, f"{group}/{name}")
    prefix = f"{(package or group).replace('_group_', group)}.".removeprefix("_global_.")
    keys = dict(_leaves(OmegaConf.to_container(config), prefix))
    if group in GROUPS_SHOWN:
        chosen = keys.get(f"{group}.{CHOICE_KEYS[group]}", name)
        defaults = dict(_leaves(shown_defaults(group, str(chosen)), f"{group}."))
        keys = {key: value for key, value in keys.items() if (key, value) not in defaults.items()}
    if group == "maze" and keys.get("maze.name", "generated") != "generated":
        keys.setdefault("maze.path", None)  # which would count before the name
    return [f"++{key}={spelt(value, interpolates=True)}" for key, value in keys.items()]


def _leaves(keys: Any, prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in keys.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, f"{prefix}{key}.")
        elif key != "defaults":
            yield f"{prefix}{key}", value
