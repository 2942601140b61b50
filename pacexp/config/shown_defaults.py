"""The keys in our own files under conf/agent and conf/engine, which rank below all others.

To Hydra they would be keys like any other, and dijkstra's would reach every agent that is chosen
in another way: by `agent.plugin=`, as a tournament's submission, as a run's stored copy. So the
loader takes them out, and the plan gives them to the agent or engine that they belong to.
"""

import functools
from importlib import resources
from pathlib import Path
from typing import Any

import yaml
from omegaconf import OmegaConf

from pacexp.runs.keys import CHOICE_KEYS

OUR_CONF = Path(str(resources.files("pacexp.conf")))
GROUPS_SHOWN = ("agent", "engine")


@functools.cache
def shown_defaults(group: str, name: str) -> dict[str, Any]:
    """Empty if we have no such file."""
    path = OUR_CONF / group / f"{name}.yaml"
    if not path.is_file():
        return {}
    keys: Any = OmegaConf.to_container(OmegaConf.load(path))
    return {key: value for key, value in keys.items() if key != CHOICE_KEYS[group]}


@functools.cache
def root_defaults() -> dict[str, Any]:
    return yaml.safe_load((OUR_CONF / "pacexp.yaml").read_bytes())
