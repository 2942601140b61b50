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
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import CHOICE_KEYS, flattened
from pacexp.runs.study import Study

_OF_THE_GAME = ("agent", "budget", "engine", "ghosts", "maze", "time_limit_ms")


def write_preset(tuning: Study, winner: Mapping[str, Any], folder: RunFolder) -> Path:
    """Write it into the tuning's folder, and into ./conf/heuristic. Returns the second path.

    `winner` is the winner's config. If another preset has the name, the second file gets a number.
    """
    played, wanted = flattened(winner), tuning.root.tune.preset
    preset: Any = OmegaConf.create({"heuristic": dict(tuning.first_job.agent.weights)})
    for key in tuning.space:
        OmegaConf.update(preset, key, played.get(key))
    text = f"# Tuned for agent {files.file_name(played['agent'])} on {played['engine']}.\n"
    if list(preset) == ["heuristic"]:
        text += OmegaConf.to_yaml(preset.heuristic)
    else:
        text = f"# @package _global_\n{text}{OmegaConf.to_yaml(preset)}"
    folder.files.write(f"{wanted}.yaml", text)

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
    keys["agent"] = plugin.name
    if plugin.path and plugin.path.with_suffix("") != Path.cwd() / "plugins" / plugin.name:
        keys["agent"] = relative_path(plugin.path)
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
