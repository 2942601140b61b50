"""What a list of arguments asks for: a single run, a sweep or a tuning, and with which config."""

from collections.abc import Iterable
from dataclasses import dataclass

from hydra.types import RunMode

from pacexp.base.errors import PacexpError
from pacexp.config.composer import Composer, Config
from pacexp.config.overrides import Override
from pacexp.experiment.manifest import Kind


@dataclass(frozen=True)
class Request:
    kind: Kind
    overrides: list[Override]
    """As given, after those that the experiment's file sweeps."""
    config: Config
    """Of the overrides that are not swept."""
    composer: Composer


def read_request(arguments: Iterable[str], multirun: bool = False) -> Request:
    composer = Composer()
    given = composer.parse(arguments)
    config = composer.compose(override for override in given if not _drops_a_key(override))
    if config.choice("hydra/sweeper") != "basic":
        raise PacexpError("pacexp sweeps by itself; drop hydra/sweeper and use interval(a,b)")
    params = config.hydra.sweeper.params or {}
    from_file = composer.parse(f"{key}={values}" for key, values in params.items())
    given_keys = {override.key.lstrip("~") for override in given}
    overrides = [override for override in from_file if override.key not in given_keys] + given
    # `~key` takes a key out of the experiment's sweep; there is no value to delete as well.
    overrides = [o for o in overrides if not (_drops_a_key(o) and o.key[1:] in params)]
    if params or any(map(_drops_a_key, given)):
        config = composer.compose(overrides)

    kind: Kind = "run"
    asks_for_sweep = multirun or params or config.hydra.mode == RunMode.MULTIRUN
    if any(override.interval for override in overrides):
        kind = "tuning"
    elif asks_for_sweep or any(override.is_swept for override in overrides):
        kind = "sweep"
    return Request(kind, overrides, config, composer)


def _drops_a_key(override: Override) -> bool:
    return override.key.startswith("~") and override.section not in ("hydra", "experiment")


def read_single(arguments: Iterable[str], kind: Kind = "run") -> Request:
    """For commands that cannot sweep."""
    composer = Composer()
    overrides = composer.parse_single(arguments)
    return Request(kind, overrides, composer.compose(overrides), composer)
