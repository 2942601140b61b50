"""A stored config as arguments, so that no preset and no default need be as it was."""

from collections.abc import Iterable, Mapping
from typing import Any

from pacexp.config.overrides import Override, spelt
from pacexp.config.schema import TAG_PREFIX
from pacexp.runs.keys import CHOICE_KEYS

_ROOT_KEYS = ("budget", "games", "seed", "seeds", "time_limit_ms", "report")


def setting_arguments(config: Mapping[str, Any]) -> list[str]:
    """All keys that bear on results, but those that say where the agent and the mazes are."""
    arguments = [f"engine={config['engine']['name']}", f"ghosts.team={config['ghosts']['team']}"]
    for group in ("agent", "engine", "heuristic"):
        keys = {k: value for k, value in config.get(group, {}).items() if k != CHOICE_KEYS[group]}
        arguments += [f"{group}.{key}={spelt(value)}" for key, value in keys.items()]
    unset = [f"{key}=null" for key in _ROOT_KEYS if config.get(key) is None]
    return arguments + typed(config, _ROOT_KEYS) + unset


def maze_keys(config: Mapping[str, Any]) -> list[str]:
    """Of a maze that is no file."""
    return [f"maze.{key}={spelt(value)}" for key, value in config["maze"].items()]


def tracking_keys(config: Mapping[str, Any]) -> list[str]:
    tracking = config["tracking"]
    tags = tracking.get("tags") or {}
    store = typed(tracking, ("enabled", "uri", "experiment"), "tracking.")
    return store + typed(tags, tags, TAG_PREFIX)


def typed(values: Mapping[str, Any], keys: Iterable[str], prefix: str = "") -> list[str]:
    """Without those that are null, which is their default."""
    texts = {
        key: value if isinstance(value, str) else spelt(value)
        for key in keys
        if (value := values.get(key)) is not None
    }
    return [Override(prefix + key, (text,)).typed for key, text in texts.items()]
