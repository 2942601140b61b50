"""Has an option that the command line names win over an experiment, which Hydra reads after it."""

from collections.abc import Iterator, Mapping
from typing import Any

from hydra.core.config_loader import ConfigLoader
from omegaconf import OmegaConf

from pacexp.config import private_hydra
from pacexp.config.overrides import spelt
from pacexp.config.shown_defaults import GROUPS_SHOWN, shown_defaults
from pacexp.experiment.keys import CHOICE_KEYS, is_incidental


def keys_of_option(group: str, name: str, loader: ConfigLoader) -> list[str]:
    """As overrides for Hydra. One that only repeats a default is left to the experiment."""
    config, package = private_hydra.option_file(loader, f"{group}/{name}")
    keys: Any = OmegaConf.to_container(config)
    keys.pop("defaults", None)
    if package != "_global_":
        keys = {(package or group).replace("_group_", group): keys}
    keys = dict(_dotted(keys))
    if group in GROUPS_SHOWN:
        chosen = keys.get(f"{group}.{CHOICE_KEYS[group]}", name)
        defaults = list(_dotted({group: shown_defaults(group, str(chosen))}))
        keys = {key: value for key, value in keys.items() if (key, value) not in defaults}
    if group == "maze" and keys.get("maze.name", "generated") != "generated":
        keys.setdefault("maze.path", None)  # which would count before the name
    return [f"++{key}={spelt(value, interpolates=True)}" for key, value in keys.items()]


def _dotted(root: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """The keys that bear on results, as the command line spells them."""
    for name, value in root.items():
        if is_incidental(name):
            continue
        if isinstance(value, Mapping):
            yield from ((f"{name}.{key}", own) for key, own in value.items())
        else:
            yield name, value
