"""What `--cfg` and `--info` print."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from hydra.types import RunMode
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from pacexp.base.errors import unknown
from pacexp.config.catalogue import catalogue
from pacexp.config.composer import Config
from pacexp.config.overrides import Override
from pacexp.config.request import Request
from pacexp.config.schema import GROUPS
from pacexp.config.shown_defaults import OUR_CONF
from pacexp.config.sources import GLOBAL

Resolver = Callable[[Config], dict[str, Any]]
"""Gives all keys of a job's config, with the defaults of its agent and its engine."""

INFO_PARTS = ("config", "defaults", "defaults-tree", "plugins", "searchpath")


def job_keys(request: Request, resolved: Resolver) -> dict[str, Any]:
    """Of a sweep, those that its jobs share, and the swept ones as an experiment has them."""
    swept = [override for override in request.overrides if override.is_swept]
    first = [*map(_first_value, request.overrides)]
    variants = [
        [choice.fixed(value) if own.key == choice.key else own for own in first]
        for choice in swept
        if choice.key in GROUPS  # each of whose options brings keys of its own
        for value in choice.values[1:]
    ]
    keys = _shared([resolved(request.composer.compose(job)) for job in [first, *variants]])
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
    return {"hydra": _resolved(config.hydra) if resolve else OmegaConf.to_container(config.hydra)}


def as_yaml(keys: Mapping[str, Any], package: str | None = None) -> str:
    """With a `package`, only the keys under it."""
    shown: Any = keys
    for name in package.split(".") if package and package != GLOBAL else ():
        if not isinstance(shown, Mapping) or name not in shown:
            raise unknown("package", name, shown if isinstance(shown, Mapping) else ())
        shown = shown[name]
    return OmegaConf.to_yaml(dict(shown)) if isinstance(shown, Mapping) else f"{shown}\n"


def info(request: Request, part: str, resolved: Resolver) -> Iterator[str]:
    """The lines of one of `INFO_PARTS`."""
    composer = request.composer
    arguments = composer.to_hydra(map(_first_value, request.overrides))
    defaults = composer.loader.compute_defaults_list(composer.root_config, arguments, RunMode.RUN)
    if part == "config":
        yield "Config:"
        yield as_yaml(job_keys(request, resolved)).rstrip()
    elif part == "defaults":
        yield "Defaults list, of which a later file wins:"
        paths = (default.config_path for default in defaults.defaults)
        yield from (f"  {path}" for path in paths if path and not path.startswith("_"))
    elif part == "defaults-tree":
        yield "Defaults tree:"
        for child in defaults.defaults_tree.children or ():
            yield from _branch(child, "  ")
    elif part == "plugins":
        yield "Plugins:"
        yield f"  agent: {', '.join(catalogue(composer, 'agent'))}"
        yield f"  hydra/launcher: {', '.join(composer.options('hydra/launcher'))}"
    else:
        yield "Config search path, of which the first that has a file wins:"
        yield from (f"  {folder}" for folder in [*composer.places.folders, OUR_CONF])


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


def _resolved(node: Any) -> dict[str, Any]:
    """What only a running job knows stays as it is."""
    values: Any = OmegaConf.to_container(node)
    for key in values:
        with contextlib.suppress(OmegaConfBaseException):
            if OmegaConf.is_dict(node[key]):
                values[key] = _resolved(node[key])
            elif not OmegaConf.is_list(node[key]):
                values[key] = node[key]
    return values


def _branch(tree: Any, indent: str) -> Iterator[str]:
    default = getattr(tree, "node", tree)
    if default.is_self() or default.is_deleted() or default.get_name() is None:
        return
    if not default.get_config_path().startswith("_"):
        yield indent + default.get_config_path()
        indent += "  "
    for child in getattr(tree, "children", None) or ():
        yield from _branch(child, indent)
