"""Where Hydra finds options beside ours: the user's folders, and agents without a file there."""

import io
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast

import yaml
from hydra.core.object_type import ObjectType
from hydra.plugins.config_source import ConfigResult, ConfigSource
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from pacexp.base.errors import PacexpError
from pacexp.config.schema import GROUPS
from pacexp.config.shown_defaults import root_defaults
from pacexp.runs.keys import CHOICE_KEYS

ROOT_CONFIG = "pacexp"
NAMED_ROOT = "_named"  # ours, and over it the file that `--config-name` names

_ENDINGS = (".yaml", ".yml")
_PACKAGE_LINE = re.compile(r"^\s*#\s*@package\s+(\S+)", re.MULTILINE)
GLOBAL = "_global_"


def preset_file(conf: Path, name: str) -> Path | None:
    """That of an option such as heuristic/mine, whichever ending it was saved with."""
    wanted = conf / name.removesuffix(".yaml")
    found = [path for path in presets_in(wanted.parent) if path.stem == wanted.name]
    if len(found) > 1:
        raise PacexpError(f"{found[0]} and {found[1].name} have one name; rename or delete one")
    return found[0] if found else None


def presets_in(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir()) if os.path.isdir(folder) else []
    return [path for path in paths if path.suffix.lower() in _ENDINGS and path.is_file()]


def read_preset(path: Path) -> tuple[DictConfig, str]:
    """Its keys, and its text."""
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


class UsersPresets(ConfigSource):
    """Hydra's own reader sees `# @package` in the very first line only, and says nothing if not."""

    def __init__(self, conf: Path, config_name: str | None) -> None:
        shown = str(conf).replace("${", "$_{")  # OmegaConf would take that for a variable
        super().__init__("user", f"file://{shown}")
        self._conf, self._root = conf, config_name or ROOT_CONFIG

    @staticmethod
    def scheme() -> str:
        return "file"

    def load_config(self, config_path: str) -> ConfigResult:
        path, name = preset_file(self._conf, config_path), config_path.removesuffix(".yaml")
        assert path
        config, text = read_preset(path)
        group = name.rpartition("/")[0]
        is_whole_config = name != ROOT_CONFIG and (name == self._root or not group)
        if is_whole_config or group.partition("/")[0] == "experiment":
            _check_is_nested(path, config)
        if name == ROOT_CONFIG and "tracking" not in config:
            raise PacexpError(
                f"{path} would replace pacexp's own config, but lacks its keys; "
                "rename it to NAME.yaml, and add --config-name NAME"
            )
        if name == ROOT_CONFIG:  # a copy from an earlier release lacks the later keys
            config = cast(DictConfig, OmegaConf.merge(root_defaults(), config))
        if name == self._root and isinstance(config.get("hydra"), DictConfig):
            config.hydra.pop("searchpath", None)  # `Places` has read it
        if is_whole_config:
            _make_a_layer(config)
        header = {"package": GLOBAL if name == self._root else _package(text, group, config)}
        return ConfigResult(self.provider, self.full_path(), config, header)

    def available(self) -> bool:
        return True

    def is_group(self, config_path: str) -> bool:
        return (self._conf / config_path).is_dir()

    def is_config(self, config_path: str) -> bool:
        return preset_file(self._conf, config_path) is not None

    def list(self, config_path: str, results_filter: ObjectType | None) -> list[str]:
        folder = self._conf / config_path
        groups = [path.name for path in folder.iterdir() if path.is_dir() and path.name[0] != "_"]
        return _filtered(groups, (path.stem for path in presets_in(folder)), results_filter)


class MadeOptions(ConfigSource):
    """Makes every plugin an option of the agent group, and the root for a config name."""

    def __init__(self, agents: Iterable[str], config_name: str | None) -> None:
        super().__init__("plugins", "plugins://")
        self._agents = [name for name in agents if "${" not in name]
        self._configs: dict[str, Any] = {f"agent/{name}": {"plugin": name} for name in self._agents}
        self._configs[NAMED_ROOT] = {"defaults": [ROOT_CONFIG, config_name, "_self_"]}

    @staticmethod
    def scheme() -> str:
        return "plugins"

    def load_config(self, config_path: str) -> ConfigResult:
        config = OmegaConf.create(self._configs[config_path.removesuffix(".yaml")])
        return ConfigResult(self.provider, self.full_path(), config, {"package": None})

    def available(self) -> bool:
        return True

    def is_group(self, config_path: str) -> bool:
        return config_path == "agent"

    def is_config(self, config_path: str) -> bool:
        return config_path.removesuffix(".yaml") in self._configs

    def list(self, config_path: str, results_filter: ObjectType | None) -> list[str]:
        return _filtered([], self._agents, results_filter)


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


def _filtered(groups: Iterable[str], options: Iterable[str], kind: ObjectType | None) -> list[str]:
    by_kind = {ObjectType.GROUP: [*groups], ObjectType.CONFIG: [*options]}
    return sorted({name for of, names in by_kind.items() if kind in (None, of) for name in names})
