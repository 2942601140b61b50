"""What `--cfg` and `--info` print."""

import contextlib
import copy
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


def config_text(request: Request, part: str, package: str | None, resolve: bool) -> str:
    """The keys of `--cfg job`, `hydra` or `all`, as YAML. A `package` picks a part of them."""
    shown: Any = {} if part == "hydra" else _job_keys(request)
    if part != "job":
        hydra = copy.deepcopy(request.config.raw["hydra"]) | {"mode": None}
        hydra = _filled_in(request.config, "hydra", hydra) if resolve else hydra
        hydra["sweeper"] |= shown.pop("hydra", {}).get("sweeper", {})
        shown = {"hydra": hydra} | shown
    for name in package.split(".") if package and package != GLOBAL else ():
        if not isinstance(shown, dict) or name not in shown:
            raise unknown("package", name, shown if isinstance(shown, dict) else ())
        shown = shown[name]
    return OmegaConf.to_yaml(shown).removesuffix("\n") if isinstance(shown, dict) else str(shown)


def info_text(request: Request, part: str) -> str:
    """What `--info` prints, for one of `INFO_PARTS` or for all."""
    composer = request.composer
    if part == "all":
        return "\n\n".join(info_text(request, each) for each in INFO_PARTS)
    if part == "config":
        return f"Config:\n{config_text(request, 'job', None, resolve=False)}"
    if part == "defaults":
        title = "Defaults list, of which a later file wins:"
        config = request.config_with(map(_first_value, request.swept))
        chosen = reversed(config.raw["hydra"]["runtime"]["choices"].items())
        lines = [f"{group}/{name}" for group, name in chosen if name not in (None, BY_PATH)]
    elif part == "plugins":
        title, agents = "Plugins:", catalogue(composer, "agent")
        lines = [f"agent: {', '.join(agents)}", f"hydra/launcher: {', '.join(LAUNCHERS)}"]
    else:
        title = "Config search path, of which the first that has a file wins:"
        lines = [str(folder) for folder in composer.presets.folders]
    return "\n  ".join([title, *lines])


def _job_keys(request: Request) -> dict[str, Any]:
    """For a sweep, the keys that its jobs share, and the swept ones as an experiment has them."""
    swept = request.swept
    first = [*map(_first_value, swept)]
    configs = [request.config_with(first)]
    for choice in (o for o in swept if o.key in GROUPS):  # each option brings keys of its own
        configs += [request.config_with([*first, choice.fixed(name)]) for name in choice.values[1:]]
    keys = _shared([*map(_with_defaults, configs)])
    for override in swept:
        group, dot, key = override.key.partition(".")
        if dot:
            keys.get(group, {}).pop(key, None)
        elif group not in GROUPS:
            keys.pop(group, None)
    if swept:
        keys["hydra"] = {"sweeper": {"params": {o.key: o.text for o in swept}}}
    return keys


def _with_defaults(config: Config) -> dict[str, Any]:
    """All keys of a job, with the defaults of its agent and its engine."""
    job = JobMaker().make(config.keys, "")
    keys = job.with_settings(workers.settings_of(job)).config
    rest = {key: value for key, value in config.root.storable().items() if key not in keys}
    return keys | rest | ({"games": "auto"} if config.root.games == "auto" else {})


def _first_value(override: Override) -> Override:
    if override.interval:
        start = override.interval.start
        return override.fixed(int(start) if start == int(start) else start)
    return override.fixed(override.values[0])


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
