"""Reads presets, the user's before ours, and hands them to Hydra as one of its plugins."""

import contextlib
import functools
import io
import os
import re
from collections.abc import Iterator, Mapping
from importlib import resources
from pathlib import Path
from typing import Any, cast

import yaml
from hydra.core.config_search_path import ConfigSearchPath
from hydra.core.object_type import ObjectType
from hydra.core.plugins import Plugins
from hydra.plugins.config_source import ConfigResult, ConfigSource
from hydra.plugins.search_path_plugin import SearchPathPlugin
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from pacexp.base.errors import PacexpError
from pacexp.runs.keys import CHOICE_KEYS, is_incidental
from pacexp.runs.schema import GROUPS

ROOT_CONFIG = "pacexp"
OUR_CONF = Path(str(resources.files("pacexp.conf")))
BY_PATH = "_path"  # the empty preset of the agent group, for an agent that has none
_NAMED_ROOT = "_named"  # ours, and over it the file that `--config-name` names

_ENDINGS = (".yaml", ".yml")
_PACKAGE_LINE = re.compile(r"^\s*#\s*@package\s+(\S+)", re.MULTILINE)
GLOBAL = "_global_"


def preset_file(conf: Path, name: str) -> Path | None:
    """The file of a preset such as heuristic/mine, whichever ending it was saved with."""
    wanted = conf / name.removesuffix(".yaml")
    found = [path for path in presets_in(wanted.parent) if path.stem == wanted.name]
    if len(found) > 1:
        raise PacexpError(f"{found[0]} and {found[1].name} have one name; rename or delete one")
    return found[0] if found else None


def presets_in(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir()) if os.path.isdir(folder) else []
    return [path for path in paths if path.suffix.lower() in _ENDINGS and path.is_file()]


def read_preset(path: Path) -> tuple[DictConfig, str]:
    """A preset's keys, and its text."""
    try:
        text = path.read_text("utf-8-sig")
        config = OmegaConf.load(io.StringIO(text))
    except UnicodeError:
        raise PacexpError(f"{path} is not UTF-8 text; save it with the encoding UTF-8") from None
    except (yaml.YAMLError, OmegaConfBaseException, OSError) as error:
        cause = " ".join(str(error).replace('in "<file>",', "at").split())[:300]
        raise PacexpError(f"cannot read {path}: {cause}; write UTF-8 lines of key: value") from None
    if not isinstance(config, DictConfig):
        raise PacexpError(f"{path} is a list; write lines of key: value")
    return config, text


@functools.cache
def root_defaults() -> dict[str, Any]:
    return yaml.safe_load((OUR_CONF / "pacexp.yaml").read_bytes())


class Presets:
    """The presets in the user's `folders` and in our conf/. Every agent counts as one too."""

    def __init__(self, folders: list[Path], config_name: str | None, agents: list[str]) -> None:
        self.folders, self.root = [*folders, OUR_CONF], _NAMED_ROOT if config_name else ROOT_CONFIG
        self._config_name, self._agents = config_name or ROOT_CONFIG, agents
        self._made: dict[str, Any] = {f"agent/{name}": {} for name in [BY_PATH, *agents]}
        self._made[_NAMED_ROOT] = {"defaults": [ROOT_CONFIG, config_name, "_self_"]}

    def options(self, group: str) -> list[str]:
        names = {path.stem for folder in self.folders for path in presets_in(folder / group)}
        return sorted(names.union(self._agents if group == "agent" else ()))

    def file(self, name: str) -> Path | None:
        """The file of a preset such as heuristic/mine, in the first folder that has one."""
        return next(filter(None, (preset_file(folder, name) for folder in self.folders)), None)

    def has(self, group: str, name: str) -> bool:
        return self.file(f"{group}/{name}") is not None

    def knows(self, name: str) -> bool:
        return name in self._made or self.file(name) is not None

    def load(self, name: str) -> tuple[DictConfig, str | None]:
        """A preset's keys, and the package to which they belong."""
        path, group = self.file(name), name.rpartition("/")[0]
        if path is None:
            return OmegaConf.create(self._made[name]), None
        config, text = read_preset(path)
        if not config and path.stem != "default":
            raise PacexpError(f"{path} sets no key; write lines of key: value in it, or delete it")
        is_whole_config = name != ROOT_CONFIG and (name == self._config_name or not group)
        if is_whole_config or group.partition("/")[0] == "experiment":
            _check_is_nested(path, config)
        if name == ROOT_CONFIG and "tracking" not in config:
            raise PacexpError(
                f"{path} would replace pacexp's own config, but lacks its keys; "
                "rename it to NAME.yaml, and add --config-name NAME"
            )
        if name == ROOT_CONFIG and path.parent != OUR_CONF:  # a user's copy may lack newer keys
            config = cast(DictConfig, OmegaConf.merge(root_defaults(), config))
        if name == self._config_name and isinstance(config.get("hydra"), DictConfig):
            config.hydra.pop("searchpath", None)  # `SearchPath` has read it
        if is_whole_config:
            _make_a_layer(config)
        return config, GLOBAL if name == self._config_name else _package(text, group, config)

    def keys_of(self, group: str, name: str, heirs: tuple[str, ...] = ()) -> dict[str, Any]:
        """The dotted keys that bear on results, with those inherited from others of its group."""
        if name in heirs:
            raise PacexpError(f"the preset {group}/{name} includes itself; correct its `defaults`")
        config, package = self.load(f"{group}/{name}")
        own: Any = OmegaConf.to_container(config)
        parts = [part for part in own.pop("defaults", []) if isinstance(part, str)]
        if package != GLOBAL:
            own = {(package or group).replace("_group_", group): own}
        keys: dict[str, Any] = {}
        for part in parts if "_self_" in parts else [*parts, "_self_"]:
            if part == "_self_":
                keys |= _dotted(own)
            elif self.has(group, part):
                keys |= self.keys_of(group, part, (*heirs, name))
        return keys


@contextlib.contextmanager
def seen_by_hydra(presets: Presets) -> Iterator[None]:
    """Have Hydra read these presets, before all others, while the block composes."""
    for plugin in (_Source, _SearchFirst):
        Plugins.instance().register(plugin)
    _Source.presets = presets
    try:
        yield
    finally:
        _Source.presets = None


class _SearchFirst(SearchPathPlugin):
    def manipulate_search_path(self, search_path: ConfigSearchPath) -> None:
        if _Source.presets and not any(p.provider == "pacexp" for p in search_path.get_path()):
            search_path.prepend("pacexp", "pacexp://presets")


class _Source(ConfigSource):
    """Hydra's own reader sees `# @package` in the very first line only, and says nothing if not."""

    presets: Any = None

    @staticmethod
    def scheme() -> str:
        return "pacexp"

    def load_config(self, config_path: str) -> ConfigResult:
        config, package = self.presets.load(config_path.removesuffix(".yaml"))
        return ConfigResult(self.provider, self.full_path(), config, {"package": package})

    def available(self) -> bool:
        return True

    def is_group(self, config_path: str) -> bool:
        return any((folder / config_path).is_dir() for folder in self.presets.folders)

    def is_config(self, config_path: str) -> bool:
        return self.presets.knows(config_path.removesuffix(".yaml"))

    def list(self, config_path: str, results_filter: ObjectType | None) -> list[str]:
        return [] if results_filter == ObjectType.GROUP else self.presets.options(config_path)


def _dotted(root: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in root.items():
        if isinstance(value, Mapping) and not is_incidental(name):
            yield from ((f"{name}.{key}", own) for key, own in value.items())
        elif not is_incidental(name):
            yield name, value


def _make_a_layer(config: DictConfig) -> None:
    """A whole config need not include ours, and may choose groups as if it were the root."""
    if isinstance(config.get("heuristic"), DictConfig) and len(config.heuristic) > 1:
        config.heuristic.pop("preset", None)  # `--cfg job` prints it beside its weights
    keys: Any = OmegaConf.to_container(config)
    if not isinstance(keys.get("defaults"), list):
        return
    parts, choices = [], []
    for entry in keys["defaults"]:
        key, option = next(iter(entry.items())) if entry and type(entry) is dict else ("", None)
        group = str(key).removeprefix("override ").lstrip("/")
        if group in GROUPS or group.startswith("hydra/"):
            choices.append({f"override /{group}": option})
        elif str(entry).lstrip("/").removesuffix(".yaml") != ROOT_CONFIG:
            parts.append(entry)
    config.defaults = [*parts, *choices]


def _check_is_nested(path: Path, experiment: DictConfig) -> None:
    """YAML does not spell keys as the command line does."""
    keys: Any = OmegaConf.to_container(experiment)
    for key, value in keys.items():
        if "." in str(key):
            group, _, rest = str(key).partition(".")
            raise PacexpError(f"{path} has the key {key}; nest it, as in {group}: {{{rest}: ...}}")
        if key in CHOICE_KEYS and isinstance(value, str):
            raise PacexpError(
                f"{path} cannot choose {key} like that; write defaults: [override /{key}: {value}]"
            )


def _package(text: str, group: str, config: DictConfig) -> str | None:
    """Where the file's keys belong. An experiment's have no other place than the root."""
    if line := _PACKAGE_LINE.search(text):
        return line[1]
    keys: Any = OmegaConf.to_container(config)
    names_its_group = group in CHOICE_KEYS and isinstance(keys.get(group), dict)
    return GLOBAL if group.partition("/")[0] == "experiment" or names_its_group else None
