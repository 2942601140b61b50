"""What `--cfg` and `--info` print."""

import contextlib
import copy
from collections.abc import Iterator, Mapping
from typing import Any

from omegaconf import OmegaConf

from pacexp.base.errors import PacexpError, unknown
from pacexp.config.arguments import Override
from pacexp.config.catalogue import catalogue
from pacexp.config.compose import Config
from pacexp.config.jobs import JobMaker
from pacexp.config.presets import BY_PATH, GLOBAL
from pacexp.config.request import LAUNCHERS, Request
from pacexp.play import workers
from pacexp.runs.schema import GROUPS

INFO_PARTS = ("config", "defaults", "plugins", "searchpath")


def job_keys(request: Request) -> dict[str, Any]:
    """For a sweep, the keys that its jobs share, and the swept ones as an experiment has them."""
    swept, first = request.swept, [*map(_first_value, request.overrides)]
    variants = [
        [choice.fixed(value) if own.key == choice.key else own for own in first]
        for choice in swept
        if choice.key in GROUPS  # each of whose options brings keys of its own
        for value in choice.values[1:]
    ]
    keys = _shared([_with_defaults(request.composer.compose(job)) for job in [first, *variants]])
    for override in swept:
        group, dot, key = override.key.partition(".")
        if dot:
            keys.get(group, {}).pop(key, None)
        elif group not in GROUPS:
            keys.pop(group, None)
    if swept:
        keys["hydra"] = {"sweeper": {"params": {o.key: o.text for o in swept}}}
    return keys


def hydra_keys(config: Config, resolve: bool) -> dict[str, Any]:
    keys = copy.deepcopy(config.raw["hydra"]) | {"mode": None}
    return {"hydra": _filled_in(config, "hydra", keys) if resolve else keys}


def as_yaml(keys: Mapping[str, Any], package: str | None = None) -> str:
    """The keys as YAML. If a `package` is given, only the keys under it are shown."""
    shown: Any = keys
    for name in package.split(".") if package and package != GLOBAL else ():
        if not isinstance(shown, Mapping) or name not in shown:
            raise unknown("package", name, shown if isinstance(shown, Mapping) else ())
        shown = shown[name]
    return OmegaConf.to_yaml(dict(shown)) if isinstance(shown, Mapping) else f"{shown}\n"


def info(request: Request, part: str) -> Iterator[str]:
    """The lines of one of `INFO_PARTS`."""
    composer = request.composer
    if part == "config":
        yield "Config:"
        yield as_yaml(job_keys(request)).rstrip()
    elif part == "defaults":
        yield "Defaults list, of which a later file wins:"
        config = composer.compose(map(_first_value, request.overrides))
        chosen = reversed(config.raw["hydra"]["runtime"]["choices"].items())
        yield from (f"  {group}/{name}" for group, name in chosen if name not in (None, BY_PATH))
    elif part == "plugins":
        yield "Plugins:"
        yield f"  agent: {', '.join(catalogue(composer, 'agent'))}"
        yield f"  hydra/launcher: {', '.join(LAUNCHERS)}"
    else:
        yield "Config search path, of which the first that has a file wins:"
        yield from (f"  {folder}" for folder in composer.presets.folders)


def _with_defaults(config: Config) -> dict[str, Any]:
    """All keys of a job, with the defaults of its agent and its engine."""
    job = JobMaker().make(config.keys, "")
    keys = job.with_settings(workers.settings_of(job)[0]).config
    rest = {key: value for key, value in config.root.storable().items() if key not in keys}
    return keys | rest | ({"games": "auto"} if config.root.games == "auto" else {})


def _first_value(override: Override) -> Override:
    if override.interval:
        start = override.interval.start
        return override.fixed(int(start) if start == int(start) else start)
    return override.fixed(override.values[0]) if override.is_swept else override


def _shared(configs: list[dict[str, Any]]) -> dict[str, Any]:
    shared = {}
    for key, value in configs[0].items():
        values = [config[key] for config in configs if key in config]
        if isinstance(value, dict) and len(values) == len(configs):
            shared[key] = _shared(values)
        elif values == [value] * len(configs):
            shared[key] = value
    return shared


def _filled_in(config: Config, key: str, value: Any) -> Any:
    """A value that only a running job knows stays as it is."""
    if isinstance(value, dict):
        return {name: _filled_in(config, f"{key}.{name}", own) for name, own in value.items()}
    with contextlib.suppress(PacexpError):
        return config.value(key) if "${" in str(value) else value
    return value
