"""Flattens a config into dotted keys, and finds the keys in which runs differ."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

# For each group, the key that stores what was chosen: agent=ucs is stored as agent.plugin.
CHOICE_KEYS = {
    "agent": "plugin",
    "engine": "name",
    "ghosts": "team",
    "maze": "name",
    "heuristic": "preset",
}
_CHOICES = {f"{group}.{key}": group for group, key in CHOICE_KEYS.items()}
_INCIDENTAL = ("hydra", "tracking", "resume", "workers", "pictures", "marks", "name", "note")


def section_of(key: str) -> str:
    """Return the first word of a typed key, such as `hydra` for `+hydra/launcher`."""
    return re.split("[./]", key.lstrip("+~"))[0]


def is_incidental(key: str) -> bool:
    """Whether the key has no effect on results."""
    return section_of(key) in _INCIDENTAL


def flattened(config: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Return the keys that affect results, spelt as on the command line, with their values."""
    flat: dict[str, Any] = {}
    for key, value in config.items():
        if isinstance(value, Mapping):
            flat |= flattened(value, f"{prefix}{key}.")
        elif value is not None and not is_incidental(prefix + key):
            flat[_CHOICES.get(prefix + key, prefix + key)] = value
    return flat


def shared_settings(configs: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Return the settings that flat configs share. Agents or budgets that differ are listed too."""
    shared = {}
    for key in dict.fromkeys(key for config in configs for key in config):
        values = [config.get(key, "none") for config in configs]
        if values == values[:1] * len(configs):
            shared[key] = values[0]
        elif key in ("agent", "budget"):
            texts = sorted({*map(str, values)})
            shared[key] = ",".join(sorted(texts, key=len) if key == "budget" else texts)
    return shared


def differences(settings: Sequence[Mapping[str, object]]) -> list[str]:
    """List every key whose value is not the same in all the settings."""
    keys = dict.fromkeys(key for own in settings for key in own)
    return [key for key in keys if len({str(own.get(key)) for own in settings}) > 1]


def differing_keys(configs: Sequence[Mapping[str, Any]]) -> list[str]:
    """List the keys that tell flat configs apart, without those that follow from the others."""
    found = {key: None for config in configs for key in config}
    # `games` comes last, because it changes only how many games are played.
    keys = sorted(found, key=lambda key: (key == "games", "." in key))
    chosen: list[str] = []
    for key in keys:
        groups = {tuple(str(config.get(k)) for k in chosen) for config in configs}
        finer = {tuple(str(config.get(k)) for k in [*chosen, key]) for config in configs}
        if len(finer) > len(groups):
            chosen.append(key)
    return chosen
