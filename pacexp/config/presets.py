"""Finds and reads presets, the user's before ours, and hands them to Hydra through a plugin."""

import contextlib
import functools
import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib import resources, util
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

from pacexp.base.errors import PacexpError, brief, unknown
from pacexp.config.flags import CONFIG_NAME, SEARCH_PATH
from pacexp.config.quoting import filled_in, split_paths
from pacexp.runs.keys import CHOICE_KEYS, is_incidental
from pacexp.runs.schema import GROUPS

ROOT_CONFIG = "pacexp"
OUR_CONF = Path(str(resources.files("pacexp.conf")))
BY_PATH = "_path"  # the empty preset of the agent group, for an agent that has none
_NAMED_ROOT = "_named"  # our root config, overridden by the file that `--config-name` names
GLOBAL = "_global_"


@functools.cache
def root_defaults() -> dict[str, Any]:
    return yaml.safe_load((OUR_CONF / "pacexp.yaml").read_bytes())


class Presets:
    """The presets in the user's `folders` and in our conf/. Every agent counts as one too."""

    def __init__(self, arguments: Iterable[str], agents: list[str]) -> None:
        """`arguments` may name more folders, and a config that overrides our defaults."""
        folders, name = _search_path(arguments)
        self.folders, self._config_name, self._agents = [*folders, OUR_CONF], name, agents
        self.root = ROOT_CONFIG if name == ROOT_CONFIG else _NAMED_ROOT
        self._without_files: dict[str, Any] = {f"agent/{own}": {} for own in [BY_PATH, *agents]}
        self._without_files[_NAMED_ROOT] = {"defaults": [ROOT_CONFIG, name, "_self_"]}

    def options(self, group: str) -> list[str]:
        names = {path.stem for folder in self.folders for path in _files_in(folder / group)}
        return sorted(names.union(self._agents if group == "agent" else ()))

    def file(self, name: str) -> Path | None:
        return _find(name.removesuffix(".yaml"), self.folders)

    def has(self, group: str, name: str) -> bool:
        return self.file(f"{group}/{name}") is not None

    def knows(self, name: str) -> bool:
        return name in self._without_files or self.file(name) is not None

    def load(self, name: str) -> tuple[DictConfig, str | None]:
        """A preset's keys, and the package to which they belong."""
        path, group = self.file(name), name.rpartition("/")[0]
        if path is None:
            return OmegaConf.create(self._without_files[name]), None
        config, text = _read(path)
        if not config and path.stem != "default":
            raise PacexpError(f"{path} sets no key; write lines of key: value in it, or delete it")
        if name == self._config_name and isinstance(config.get("hydra"), DictConfig):
            config.hydra.pop("searchpath", None)  # `_search_path` has read it
        if name == ROOT_CONFIG:
            return _as_root_config(path, config), None
        is_experiment = group.partition("/")[0] == "experiment"
        is_whole_config = name == self._config_name or not group
        if is_whole_config or is_experiment:
            _check_is_nested(path, config)
        if is_whole_config:
            _make_includable(config)
        if name == self._config_name:
            return config, GLOBAL
        if line := re.search(r"(?m)^\s*#\s*@package\s+(\S+)", text):
            return config, line[1]
        names_its_group = group in CHOICE_KEYS and isinstance(_keys(config).get(group), dict)
        return config, GLOBAL if is_experiment or names_its_group else None

    def keys_of(self, group: str, name: str, children: tuple[str, ...] = ()) -> dict[str, Any]:
        """The dotted keys that bear on results, with those inherited from others of its group."""
        if name in children:
            raise PacexpError(f"the preset {group}/{name} includes itself; correct its `defaults`")
        config, package = self.load(f"{group}/{name}")
        own = _keys(config)
        parts = [part for part in own.pop("defaults", []) if isinstance(part, str)]
        if package != GLOBAL:
            own = {(package or group).replace("_group_", group): own}
        keys: dict[str, Any] = {}
        for part in parts if "_self_" in parts else [*parts, "_self_"]:
            if part == "_self_":
                keys |= _dotted(own)
            elif self.has(group, part):
                keys |= self.keys_of(group, part, (*children, name))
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


def _search_path(arguments: Iterable[str]) -> tuple[list[Path], str]:
    """The user's folders of presets, in the order of the search, and the config's name."""
    given = dict(argument.lstrip("+").partition("=")[::2] for argument in arguments)
    own = Path.cwd() / "conf"
    folders = [] if own.resolve() == OUR_CONF.resolve() else [own]  # in a checkout it is ours
    listed = filled_in(given.get(SEARCH_PATH, "")).strip().strip("[]")
    listed = re.sub(r",\s+(?=['\"]|\w+://)", ",", listed)
    folders += [_folder(entry.strip()) for entry in split_paths(listed) if entry.strip()]

    typed = os.path.expanduser(given.get(CONFIG_NAME, ROOT_CONFIG))
    name = re.sub(r"(?i)\.ya?ml$", "", typed)
    is_a_path = os.path.isabs(name) or name.startswith(".")
    if typed != ROOT_CONFIG and (is_a_path or not _find(name, folders)):
        if not (file := _find(name, [Path.cwd()])):
            raise _no_such_config(name, [] if is_a_path else folders)
        name = file.stem
        folders.append(Path(os.path.abspath(file.parent)))
        if (first := _find(name, folders)) and not first.samefile(file):
            raise PacexpError(f"{first} hides {file}, as they have one name; rename one")
    if file := _find(name, folders):
        more = OmegaConf.select(_read(file)[0], SEARCH_PATH) or []
        folders += [_folder(str(entry)) for entry in ([more] if type(more) is str else more)]
    return folders, name


def _folder(entry: str) -> Path:
    """The folder that an entry of `hydra.searchpath` names."""
    if entry.startswith("pkg://"):
        name = entry.removeprefix("pkg://").replace("/", ".")
        with contextlib.suppress(ImportError, ValueError):
            if (found := util.find_spec(name)) and found.submodule_search_locations:
                return Path(next(iter(found.submodule_search_locations)))
        raise PacexpError(f"no package {brief(name)} is installed; install it, or give a folder")
    folder = os.path.abspath(os.path.expanduser(entry.removeprefix("file://")))
    if not os.path.isdir(folder):
        raise PacexpError(
            f"no folder of presets at {brief(folder)}; correct --config-dir or {SEARCH_PATH}"
        )
    return Path(folder)


def _no_such_config(name: str, folders: Sequence[Path]) -> PacexpError:
    if _find(f"experiment/{name}", [*folders, OUR_CONF]):
        return PacexpError(f"{name} is an experiment, not a whole config; write experiment={name}")
    if known := {path.stem for folder in folders for path in _files_in(folder)}:
        return unknown("config name", name, known)
    return PacexpError(
        f"no config file {brief(name)}; save it as conf/NAME.yaml, or give the path of a .yaml file"
    )


def _find(name: str, folders: Sequence[Path]) -> Path | None:
    """The file of a preset such as heuristic/mine, in the first folder that has one."""
    for wanted in (folder / name for folder in folders):
        found = [path for path in _files_in(wanted.parent) if path.stem == wanted.name]
        if len(found) > 1:
            raise PacexpError(f"{found[0]} and {found[1].name} have one name; rename or delete one")
        if found:
            return found[0]
    return None


def _files_in(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir()) if os.path.isdir(folder) else []
    return [path for path in paths if path.suffix.lower() in (".yaml", ".yml") and path.is_file()]


def _read(path: Path) -> tuple[DictConfig, str]:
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


def _dotted(root: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in root.items():
        if isinstance(value, Mapping) and not is_incidental(name):
            yield from ((f"{name}.{key}", own) for key, own in value.items())
        elif not is_incidental(name):
            yield name, value


def _as_root_config(path: Path, config: DictConfig) -> DictConfig:
    """A user's copy of our root config gets the newer keys that it lacks."""
    if "tracking" not in config:
        raise PacexpError(
            f"{path} would replace pacexp's own config, but lacks its keys; "
            "rename it to NAME.yaml, and add --config-name NAME"
        )
    is_ours = path.parent == OUR_CONF
    return config if is_ours else cast(DictConfig, OmegaConf.merge(root_defaults(), config))


def _make_includable(config: DictConfig) -> None:
    """Rewrite a config that was written as Hydra's root, so that it can come after ours."""
    if isinstance(config.get("heuristic"), DictConfig) and len(config.heuristic) > 1:
        config.heuristic.pop("preset", None)  # `--cfg job` prints it beside its weights
    if not isinstance(defaults := _keys(config).get("defaults"), list):
        return
    parts, choices = [], []
    for entry in defaults:
        key, option = next(iter(entry.items())) if entry and type(entry) is dict else ("", None)
        group = str(key).removeprefix("override ").lstrip("/")
        if group in GROUPS or group.startswith("hydra/"):
            choices.append({f"override /{group}": option})
        elif str(entry).lstrip("/").removesuffix(".yaml") != ROOT_CONFIG:
            parts.append(entry)
    config.defaults = [*parts, *choices]


def _check_is_nested(path: Path, experiment: DictConfig) -> None:
    """YAML does not spell keys as the command line does."""
    for key, value in _keys(experiment).items():
        if "." in str(key):
            group, _, rest = str(key).partition(".")
            raise PacexpError(f"{path} has the key {key}; nest it, as in {group}: {{{rest}: ...}}")
        if key in CHOICE_KEYS and isinstance(value, str):
            raise PacexpError(
                f"{path} cannot choose {key} like that; write defaults: [override /{key}: {value}]"
            )


def _keys(config: DictConfig) -> Any:
    return OmegaConf.to_container(config)
