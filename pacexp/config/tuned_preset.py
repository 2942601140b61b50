"""Writes a tuning's winner as a named set of weights."""

import itertools
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from omegaconf import OmegaConf

from pacexp.base import files
from pacexp.base.messages import relative_path
from pacexp.base.shell import command_line
from pacexp.config.arguments import quoted
from pacexp.config.compose import Composer
from pacexp.runs.keys import CHOICE_KEYS, flattened
from pacexp.runs.study import Study

_OF_THE_GAME = ("agent", "budget", "engine", "ghosts", "maze", "time_limit_ms")


def preset_text(comment: str, weights: Mapping[str, Any], more: Mapping[str, Any]) -> str:
    """`more` has keys as the command line spells them, which need not be weights."""
    preset: Any = OmegaConf.create({"heuristic": dict(weights)})
    for key, value in more.items():
        OmegaConf.update(preset, key, value)
    if list(preset) == ["heuristic"]:
        return f"# {comment}\n{OmegaConf.to_yaml(preset.heuristic)}"
    return f"# @package _global_\n# {comment}\n{OmegaConf.to_yaml(preset)}"


def save_preset(wanted: str, text: str) -> Path:
    """Save it in ./conf/heuristic. If another preset has the `wanted` name, it gets a number."""
    taken = Composer().options("heuristic")
    for name in itertools.chain([wanted], (f"{wanted}_{n}" for n in itertools.count(2))):
        path = Path.cwd() / "conf" / "heuristic" / f"{name}.yaml"
        if name not in taken or (path.is_file() and path.read_bytes() == text.encode()):
            break
    files.make_folder(path.parent)
    files.write(path, text)
    return path


def command_for_preset(tuning: Study, preset: str) -> str:
    """Return the whole command that plays the tuning's agent and game with its preset."""
    job, keys = tuning.first_job, flattened({name: tuning.keys[name] for name in _OF_THE_GAME})
    plugin, maze = job.agent.plugin, job.config["maze"]
    is_found_by_name = not plugin.path or plugin.path.parent == Path.cwd() / "plugins"
    keys["agent"] = plugin.name if is_found_by_name else relative_path(plugin.path or Path())
    keys["maze"] = relative_path(Path(maze["path"])) if maze.get("path") else maze["name"]
    rules = type(job.setup.rules)()
    usual = flattened({"engine": vars(rules)})
    usual |= {"ghosts": rules.teams[0], "maze": rules.default_maze}
    words = [
        f"{key}={value if key in CHOICE_KEYS else _as_typed(value)}"
        for key, value in keys.items()
        if key not in ("maze.path", *tuning.space) and usual.get(key) != value
    ]
    return command_line(*words, f"heuristic={preset}")


def _as_typed(value: object) -> str:
    if isinstance(value, list):
        return f"[{','.join(map(_as_typed, value))}]"
    if isinstance(value, str):
        return value if re.fullmatch(r"[A-Za-z][\w./-]*", value) else quoted(value)
    return str(value).lower()
