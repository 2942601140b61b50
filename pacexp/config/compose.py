"""Composes the keys of one job. Hydra merges the chosen presets, and single keys go on top."""

import contextlib
import copy
import functools
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import hydra
import yaml
from hydra.core.global_hydra import GlobalHydra
from hydra.core.utils import JobRuntime
from hydra.errors import HydraException, MissingConfigException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from pacexp.agents.discovery import (
    PROGRAMS,
    all_plugins,
    file_with_berkeley_agent,
    is_path,
    unknown_agent,
)
from pacexp.agents.files import sources_of
from pacexp.base.errors import PacexpError, unknown
from pacexp.config.arguments import Override, is_text, literal, parse, quoted
from pacexp.config.flags import PLACE_KEYS, SEARCH_PATH
from pacexp.config.presets import BY_PATH, ROOT_CONFIG, Presets, seen_by_hydra
from pacexp.config.quoting import exists
from pacexp.engines.registry import ENGINES
from pacexp.maze.series import layouts
from pacexp.runs.keys import CHOICE_KEYS, is_incidental
from pacexp.runs.schema import GROUPS, TAG_PREFIX, RunConfig, read_root, section
from pacexp.tracking.address import without_password


class Config:
    """One job's keys. In `raw`, interpolations such as ${budget} are not yet filled in."""

    def __init__(self, raw: dict[str, Any]) -> None:
        self.raw = raw

    @functools.cached_property
    def keys(self) -> dict[str, Any]:
        """All keys but Hydra's own, with the choice of each group, and nothing left to fill in."""
        keys = {key: value for key, value in self.raw.items() if key != "hydra"}
        if "${" in str(keys):
            keys = {key: self.value(key) for key in keys}
        for group in ("agent", "engine", "heuristic"):  # a preset need not repeat its own name
            keys[group] = {
                CHOICE_KEYS[group]: self.choice(group),
                **section({group: {}} | keys, group),
            }
        if isinstance(uri := section(keys, "tracking").get("uri"), str):
            keys["tracking"] = keys["tracking"] | {"uri": without_password(uri)}
        return keys

    @functools.cached_property
    def root(self) -> RunConfig:
        return read_root(self.keys)

    def choice(self, group: str) -> str:
        """The name of the preset that was chosen from a group."""
        return str(self.raw["hydra"]["runtime"]["choices"][group])

    def value(self, key: str) -> Any:
        """The value of a dotted key, which may be one of Hydra's own, with all filled in."""
        with config_errors():
            value = OmegaConf.select(self._node, key, throw_on_missing=True)
            is_table = OmegaConf.is_config(value)
            return OmegaConf.to_container(value, resolve=True) if is_table else value

    @functools.cached_property
    def _node(self) -> DictConfig:
        return OmegaConf.create(self.raw)


class Composer:
    def __init__(self, arguments: Iterable[str] = ()) -> None:
        """`arguments` may say where to look for presets."""
        with config_errors():
            self.presets = Presets(arguments, [plugin.name for plugin in all_plugins(Path.cwd())])
        self.options = functools.cache(self.presets.options)
        self._merged: dict[object, Any] = {}

    def parse(self, arguments: Iterable[str]) -> list[Override]:
        return parse(arguments, self.options)

    def compose(self, overrides: Iterable[Override]) -> Config:
        """Swept overrides are left out."""
        fixed = [o for o in overrides if not o.is_swept and o.key not in PLACE_KEYS]
        chosen = {
            o.key: self._choice(o) for o in fixed if o.key in GROUPS or o.key.startswith("hydra/")
        }
        raw = self._merge({group: name for group, (name, _) in chosen.items() if name})
        # A preset that the command line names wins over the experiment and the config name.
        late = list(CHOICE_KEYS) if "experiment" in chosen else []
        late = ["experiment", *CHOICE_KEYS] if self.presets.root != ROOT_CONFIG else late
        for group in filter(chosen.__contains__, late):
            set_keys(raw, self._keys_of_preset(group, chosen[group][0]))
        for _, values in chosen.values():
            set_keys(raw, values)
        for override in fixed:
            if override.key not in chosen:
                apply(raw, override, is_raw=True)
        named = sorted(str(override) for override in fixed if not is_incidental(override.key))
        job = raw["hydra"]["job"] | {"override_dirname": literal(",".join(named))}
        return Config(raw | {"hydra": raw["hydra"] | {"job": job}})

    def keys_of(self, override: Override) -> dict[str, Any]:
        """The dotted keys that a choice such as maze=tie sets, with their values."""
        name, values = self._choice(override)
        own = {f"{override.key}.{CHOICE_KEYS[override.key]}": name}
        return own | self._keys_of_preset(override.key, name) | values

    def _choice(self, override: Override) -> tuple[str | None, dict[str, Any]]:
        """The preset that a group's value names, and the keys that it stands for besides."""
        group, value = override.key, override.text
        name = value if group in ("agent", "maze") else value.strip()
        known = self.options(group)
        if group == "agent" and not (name in known and self.presets.has(group, name)):
            return BY_PATH, _keys_of_agent(name, known)
        if group not in GROUPS or name in known or str(override) == "experiment=null":
            return name, {}
        if group == "maze":
            return "file", {"maze.path": literal(_path_of_maze(name, known))}
        if group != "engine":
            raise unknown("ghost team" if group == "ghosts" else group, name, known)
        if name not in ENGINES:
            raise unknown(group, name, {*known, *ENGINES})
        return None, {"engine.name": name}  # an engine needs no file in conf/engine

    def _keys_of_preset(self, group: str, name: str | None) -> dict[str, Any]:
        keys = self.presets.keys_of(group, name) if name and self.presets.has(group, name) else {}
        if (group, name) == ("maze", "file") and keys.get("maze.path") is None:
            keys.pop("maze.path", None)  # the experiment may give it
        elif group == "maze" and keys.get("maze.name", "generated") != "generated":
            keys.setdefault("maze.path", None)  # a path would count before the name
        return keys

    def _merge(self, choices: Mapping[str, str]) -> dict[str, Any]:
        """Hydra takes longer than a short game lasts, so it is asked once for each choice."""
        key = frozenset(choices.items())
        if key not in self._merged:
            arguments = [
                f"{g}={n if n.isidentifier() and n.isascii() else quoted(n)}"
                for g, n in choices.items()
            ]
            with config_errors(), seen_by_hydra(self.presets), _own_hydra():
                node = hydra.compose(self.presets.root, arguments, return_hydra_config=True)
            self._merged[key] = OmegaConf.to_container(node)
        merged = self._merged[key]
        return {k: v if k == "hydra" else copy.deepcopy(v) for k, v in merged.items()}


def _keys_of_agent(name: str, known: list[str]) -> dict[str, Any]:
    """The keys that `agent=name` stands for, if there is no preset of that name."""
    if name in known or (name in PROGRAMS and not sources_of(Path(name))):
        return {"agent.plugin": literal(name)}
    file, _, controller = name.rpartition(":")
    if controller.isidentifier() and is_path(file):
        return {"agent.plugin": literal(file), "agent.controller": controller}
    if is_path(name) or exists(name):
        return {"agent.plugin": literal(name if is_path(name) else os.path.join(".", name))}
    if found := file_with_berkeley_agent(name):
        return {"agent.plugin": literal(found), "agent.controller": name}
    raise unknown_agent(name, set(known))


def _path_of_maze(name: str, known: list[str]) -> Path | str:
    if not exists(name) and (layout := layouts().get(name)):
        return layout
    if exists(name) or re.search(r"[/\\.]", name):
        return name
    raise unknown("maze", name, {*known, *(path.stem for path in layouts().values())})


def apply(keys: dict[str, Any], override: Override, is_raw: bool = False) -> None:
    """Set or delete the key that `override` names. In raw keys, text must not be filled in."""
    value = override.value if override.values else None
    if is_raw and value and (is_text(override.key) or override.key == "maze.path"):
        value = literal(value)
    name = override.key.lstrip("+~")
    if name.startswith(TAG_PREFIX) and override.values:  # a tag's name may have dots
        tags = keys["tracking"].get("tags") or {}
        keys["tracking"]["tags"] = tags | {name.removeprefix(TAG_PREFIX): value}
        return
    if override.section == "hydra":
        keys["hydra"] = copy.deepcopy(keys["hydra"])  # all jobs had shared these
    table, last = _table_of(keys, name.partition("=")[0])
    is_hydras = override.section == "hydra" and not override.key.startswith("+")
    if last not in table and (is_hydras or not override.values):
        raise unknown(
            "key", name, (f"{name.rpartition('.')[0]}.{key}".lstrip(".") for key in table)
        )
    if override.values:
        table[last] = value
    else:
        del table[last]


def set_keys(keys: dict[str, Any], values: Mapping[str, Any]) -> None:
    """`values` has dotted keys, and `keys` is nested."""
    for key, value in values.items():
        table, last = _table_of(keys, key)
        table[last] = copy.deepcopy(value)


def _table_of(keys: dict[str, Any], dotted: str) -> tuple[dict[str, Any], str]:
    *above, last = dotted.split(".")
    for name in above:
        if keys.get(name) is None:
            keys[name] = {}
        if not isinstance(keys := keys[name], dict):
            raise PacexpError(f"{dotted} cannot be set, as {name} has no keys; set {name} itself")
    return keys, last


@contextlib.contextmanager
def _own_hydra() -> Iterator[None]:
    """The caller may be a Hydra app itself. Its Hydra is set aside meanwhile."""
    theirs, version = GlobalHydra.instance().hydra, hydra.version.getbase()
    name = JobRuntime().get("name") if theirs else None
    GlobalHydra.instance().clear()
    try:
        with hydra.initialize_config_module("pacexp.conf", "pacexp", version_base="1.3"):
            yield
    finally:
        if theirs:
            GlobalHydra.instance().initialize(theirs)
            JobRuntime().set("name", name)
            hydra.version.setbase(str(version))


@contextlib.contextmanager
def config_errors() -> Iterator[None]:
    """Turn Hydra's, OmegaConf's and YAML's errors into one line."""
    try:
        yield
    except PacexpError:
        raise
    except RecursionError:
        raise PacexpError("a preset includes itself; correct its `defaults` under conf/") from None
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError) as error:
        if isinstance(error, MissingConfigException) and error.options and error.missing_cfg_file:
            group, _, name = error.missing_cfg_file.rpartition("/")
            if name.startswith("submitit"):
                raise PacexpError(
                    "the Slurm launcher is not installed; add pacexp's `slurm` extra"
                ) from None
            raise unknown(group, name, set(error.options) - {BY_PATH}) from None
        if SEARCH_PATH in str(error):
            raise PacexpError(
                f"a preset cannot set {SEARCH_PATH}; give it on the command line, or --config-dir"
            ) from None
        cause = " ".join(str(error).split("\n\n")[0].partition("full_key")[0].split())
        raise PacexpError(f"{cause[:400]}; correct the argument or the file under conf/") from None
