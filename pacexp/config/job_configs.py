"""The configs of a sweep's jobs, for checking them before any is played.

Even from merged files, Hydra takes milliseconds for each. So of jobs that differ only in plain
values it composes the first, and the others are copies with their own values put in.
"""

import itertools
from collections.abc import Iterable
from typing import Any

from omegaconf import MISSING, OmegaConf

from pacexp.base import files
from pacexp.config import private_hydra
from pacexp.config.composer import Config, config_errors
from pacexp.config.overrides import Override
from pacexp.config.request import Request
from pacexp.config.schema import GROUPS

_BY_NUMBER = "${hydra.job.num}"


class JobConfigs:
    def __init__(self, request: Request) -> None:
        self._composer, self._sweep = request.composer, request.config.node
        self._models: dict[tuple[str, ...], Config] = {}

    def of(self, overrides: Iterable[Override], number: int) -> tuple[Config, str]:
        """What the job will get from the launcher: its config, and the name of its folder."""
        with config_errors():
            arguments = self._composer.to_hydra(overrides)
            plain = _plain_values(arguments)
            without_values = {argument: key for argument, (key, _) in plain.items()}
            shape = tuple(without_values.get(argument, argument) for argument in arguments)
            if model := self._models.get(shape):
                return model.with_values(plain.values()), str(number)
            node = self._composer.loader.load_sweep_config(self._sweep, arguments)
            node.hydra.job.num, node.hydra.job.id = number, str(number)
            config = Config(node, self._composer.home)
            if _can_be_copied(node):
                self._models[shape] = config
            return config, files.file_name(str(node.hydra.sweep.subdir))


def _plain_values(arguments: list[str]) -> dict[str, tuple[str, Any]]:
    """The key and value of each argument that only sets a number, a word or the like."""
    parsed = list(map(private_hydra.parse_argument, arguments))
    keys = [override.key_or_group for override in parsed if override.key_or_group not in GROUPS]
    if any(inner.startswith(f"{outer}.") for inner, outer in itertools.permutations(keys, 2)):
        return {}
    plain = {}
    for argument, override in zip(arguments, parsed, strict=True):
        key, value = override.key_or_group, override.value()
        is_single = isinstance(value, int | float | str | None) and not override.is_delete()
        is_named = key in keys and all(map(str.isidentifier, key.split(".")))  # no item of a list
        if is_named and is_single and value != MISSING and "${" not in str(value):
            plain[argument] = key, value
    return plain


def _can_be_copied(node: Any) -> bool:
    """Unless a value, or the name of the folder, is made from others."""
    keys: Any = OmegaConf.to_container(node)
    return keys.pop("hydra")["sweep"]["subdir"] == _BY_NUMBER and "${" not in str(keys)
