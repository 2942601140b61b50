"""Writes a tuning's winner as a named set of weights."""

import itertools
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from omegaconf import OmegaConf

from pacexp.base import files
from pacexp.config.compose import Composer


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
