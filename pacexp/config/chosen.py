"""Has an option that the command line names win over the presets that Hydra reads after it."""

from collections.abc import Iterator, Mapping
from typing import Any

from hydra.core.config_loader import ConfigLoader
from omegaconf import OmegaConf

from pacexp.base.errors import PacexpError
from pacexp.config import private_hydra
from pacexp.config.overrides import spelt
from pacexp.config.shown_defaults import GROUPS_SHOWN, shown_defaults
from pacexp.config.sources import GLOBAL
from pacexp.runs.keys import CHOICE_KEYS, is_incidental


def keys_of_option(group: str, name: str, loader: ConfigLoader) -> list[str]:
    """As overrides for Hydra. One that only repeats a default is left to the experiment."""
    keys = _keys_of_file(group, name, loader)
    if group in GROUPS_SHOWN:
        chosen = keys.get(f"{group}.{CHOICE_KEYS[group]}", name)
        defaults = list(_dotted({group: shown_defaults(group, str(chosen))}))
        keys = {key: value for key, value in keys.items() if (key, value) not in defaults}
    if (group, name) == ("maze", "file") and keys.get("maze.path") is None:
        keys.pop("maze.path", None)  # the experiment may give it
    elif group == "maze" and keys.get("maze.name", "generated") != "generated":
        keys.setdefault("maze.path", None)  # which would count before the name
    return [f"++{key}={spelt(value, interpolates=True)}" for key, value in keys.items()]


def _keys_of_file(
    group: str, name: str, loader: ConfigLoader, heirs: tuple[str, ...] = ()
) -> dict[str, Any]:
    """With those that it inherits from others of its group."""
    if name in heirs:
        raise PacexpError(f"the preset {group}/{name} includes itself; correct its `defaults`")
    config, package, parts = private_hydra.option_file(loader, f"{group}/{name}")
    own: Any = OmegaConf.to_container(config)
    if package != GLOBAL:
        own = {(package or group).replace("_group_", group): own}
    keys: dict[str, Any] = {}
    for part in parts if "_self_" in parts else [*parts, "_self_"]:
        if part == "_self_":
            keys |= _dotted(own)
        elif part in loader.get_group_options(group):
            keys |= _keys_of_file(group, part, loader, (*heirs, name))
    return keys


def _dotted(root: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """The keys that bear on results, as the command line spells them."""
    for name, value in root.items():
        if is_incidental(name):
            continue
        if isinstance(value, Mapping):
            yield from ((f"{name}.{key}", own) for key, own in value.items())
        else:
            yield name, value
