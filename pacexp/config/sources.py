"""Where Hydra finds options beside ours: the user's conf/, and agents without a file there."""

import io
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml
from hydra.core.object_type import ObjectType
from hydra.plugins.config_source import ConfigResult, ConfigSource
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from pacexp.base.errors import PacexpError
from pacexp.experiment.keys import CHOICE_KEYS

_ENDINGS = (".yaml", ".yml")
_PACKAGE_LINE = re.compile(r"^\s*#\s*@package\s+(\S+)", re.MULTILINE)
_GLOBAL = "_global_"


def preset_file(conf: Path, name: str) -> Path | None:
    """That of an option such as heuristic/mine, whichever ending it was saved with."""
    wanted = conf / name.removesuffix(".yaml")
    found = [path for path in _presets_in(wanted.parent) if path.stem == wanted.name]
    if len(found) > 1:
        raise PacexpError(f"{found[0]} and {found[1].name} have one name; rename or delete one")
    return found[0] if found else None


def _presets_in(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in paths if path.suffix.lower() in _ENDINGS and path.is_file()]


class UsersPresets(ConfigSource):
    """Hydra's own reader sees `# @package` in the very first line only, and says nothing if not."""

    def __init__(self, conf: Path) -> None:
        super().__init__("user", "file://conf")  # OmegaConf would look for ${...} in the true path
        self._conf = conf

    @staticmethod
    def scheme() -> str:
        return "file"

    def load_config(self, config_path: str) -> ConfigResult:
        path = preset_file(self._conf, config_path)
        assert path
        try:
            text = path.read_text("utf-8-sig")
            config = OmegaConf.load(io.StringIO(text))
        except UnicodeError:
            raise PacexpError(
                f"{path} is not UTF-8 text; save it with the encoding UTF-8"
            ) from None
        except (yaml.YAMLError, OmegaConfBaseException, OSError) as error:
            cause = " ".join(str(error).replace('in "<file>",', "at").split())[:300]
            raise PacexpError(
                f"cannot read {path}: {cause}; write UTF-8 lines of key: value"
            ) from None
        if not isinstance(config, DictConfig):
            raise PacexpError(f"{path} is a list; write lines of key: value")
        group = config_path.rpartition("/")[0]
        if group.partition("/")[0] == "experiment":
            _check_is_nested(path, config)
        header = {"package": _package(text, group, config)}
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
        return _filtered(groups, (path.stem for path in _presets_in(folder)), results_filter)


class AgentOptions(ConfigSource):
    """Makes every plugin an option of the agent group."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__("plugins", "plugins://")
        self._options = {f"agent/{name}": name for name in names if "${" not in name}

    @staticmethod
    def scheme() -> str:
        return "plugins"

    def load_config(self, config_path: str) -> ConfigResult:
        config = OmegaConf.create({"plugin": self._options[config_path.removesuffix(".yaml")]})
        return ConfigResult(self.provider, self.full_path(), config, {"package": None})

    def available(self) -> bool:
        return True

    def is_group(self, config_path: str) -> bool:
        return config_path == "agent"

    def is_config(self, config_path: str) -> bool:
        return config_path.removesuffix(".yaml") in self._options

    def list(self, config_path: str, results_filter: ObjectType | None) -> list[str]:
        return _filtered([], self._options.values(), results_filter)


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
    return _GLOBAL if group.partition("/")[0] == "experiment" or names_its_group else None


def _filtered(groups: Iterable[str], options: Iterable[str], kind: ObjectType | None) -> list[str]:
    by_kind = {ObjectType.GROUP: [*groups], ObjectType.CONFIG: [*options]}
    return sorted({name for of, names in by_kind.items() if kind in (None, of) for name in names})
