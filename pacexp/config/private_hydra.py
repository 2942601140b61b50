"""Every private name of Hydra's that pacexp uses, and the reason for the pin below 1.4.

`@hydra.main` makes its folder before a config can be checked, and fails on Python 3.14. The public
`compose` refuses to work inside a user's own Hydra app, and has no launchers or callbacks.
"""

import contextlib
import copy
import functools
import pickle
import traceback
from collections.abc import Iterator
from typing import Any

from hydra._internal.callbacks import Callbacks
from hydra._internal.config_loader_impl import ConfigLoaderImpl, get_overrides_dirname
from hydra._internal.config_repository import ConfigRepository
from hydra._internal.core_plugins.importlib_resources_config_source import (
    ImportlibResourcesConfigSource,
)
from hydra._internal.hydra import Hydra
from hydra._internal.utils import create_config_search_path
from hydra.core.config_loader import ConfigLoader
from hydra.core.config_search_path import ConfigSearchPath
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override, ValueType
from hydra.core.singleton import Singleton
from hydra.core.utils import JobReturn, JobRuntime
from hydra.errors import ConfigCompositionException
from hydra.plugins.config_source import ConfigResult, ConfigSource
from hydra.types import HydraContext
from hydra.version import VersionBase
from omegaconf import DictConfig, OmegaConf
from omegaconf.basecontainer import BaseContainer
from omegaconf.errors import OmegaConfBaseException

from pacexp.config.shown_defaults import GROUPS_SHOWN, shown_defaults
from pacexp.runs.keys import CHOICE_KEYS

_parsed: dict[tuple[str, str, bytes], bytes] = {}
_parser = functools.cache(OverridesParser.create)


class _Loader(ConfigLoaderImpl):
    def __init__(self, search_path: ConfigSearchPath) -> None:
        super().__init__(search_path)
        self._composed: dict[tuple[str, ...], bytes] = {}
        self._groups: dict[str, bool] = {}

    def load_sweep_config(self, master_config: DictConfig, sweep_overrides: list[str]) -> Any:
        """Hydra would merge all files anew for each job. Jobs that choose the same share that."""
        overrides = list(map(parse_argument, sweep_overrides))
        choices = tuple(str(o.input_line) for o in overrides if self._chooses_a_file(o))
        if choices not in self._composed:
            composed = super().load_sweep_config(master_config, list(choices))
            composed.hydra.overrides.hydra = master_config.hydra.overrides.hydra
            composed.hydra.overrides.task = []
            self._composed[choices] = pickle.dumps(composed)
        job = pickle.loads(self._composed[choices])
        OmegaConf.copy_cache(master_config, job)  # such as the time in a folder's name
        values = [override for override in overrides if override.input_line not in choices]
        try:
            self._apply_overrides_to_config(values, job)
        except OmegaConfBaseException as error:
            raise ConfigCompositionException(str(error)) from None
        _note_overrides(job.hydra, overrides)
        return job

    def _chooses_a_file(self, override: Override) -> bool:
        """Or is a sweep, which Hydra is to refuse."""
        if (key := override.key_or_group) not in self._groups:
            self._groups[key] = self.repository.group_exists(key)
        is_dict = override.value_type == ValueType.ELEMENT and isinstance(override.value(), dict)
        return override.is_sweep_override() or (self._groups[key] and not is_dict)

    def _load_single_config(self, default: Any, repo: Any) -> ConfigResult:
        """Of our agent and engine files it takes only the name; shown_defaults.py says why."""
        loaded = super()._load_single_config(default, repo)
        group, _, name = default.config_path.partition("/")
        if group in GROUPS_SHOWN and default.package == group and not loaded.defaults_list:
            node, shown = OmegaConf.select(loaded.config, group), shown_defaults(group, name)
            # By content, since a checkout's ./conf, or a copy of it, comes as the user's own.
            if OmegaConf.to_container(node) == {CHOICE_KEYS[group]: name, **shown}:
                for key in shown:
                    del node[key]
        return loaded


@functools.lru_cache(1000)
def parse_argument(argument: str) -> Override:
    return _parser().parse_override(argument)


def _note_overrides(hydra: DictConfig, overrides: list[Override]) -> None:
    """As Hydra does, for .hydra/ and for the names of subfolders."""
    ours = [override for override in overrides if not override.is_hydra_override()]
    hydra.overrides.hydra.extend([o.input_line for o in overrides if o.is_hydra_override()])
    hydra.overrides.task.extend([override.input_line for override in ours])
    spelling = hydra.job.config.override_dirname
    hydra.job.override_dirname = get_overrides_dirname(
        ours, spelling.exclude_keys, spelling.item_sep, spelling.kv_sep
    )


class _Package(ImportlibResourcesConfigSource):
    """Hydra would parse the same dozen files again for every job of a sweep."""

    def _read_config(self, file: Any) -> ConfigResult:
        key = self.provider, self.path, file.read_bytes()
        if key not in _parsed:
            _parsed[key] = pickle.dumps(super()._read_config(file))
        return pickle.loads(_parsed[key])  # a copy, since composing changes it


class _Repository(ConfigRepository):
    """Hydra makes its sources from the search path alone."""

    def __init__(
        self, path: ConfigSearchPath, first: list[ConfigSource], last: ConfigSource
    ) -> None:
        self._first, self._last = first, last
        super().__init__(path)

    def initialize_sources(self, config_search_path: ConfigSearchPath) -> None:
        super().initialize_sources(config_search_path)
        *others, schema = self.sources
        others = [_Package(s.provider, s.full_path()) if s.scheme() == "pkg" else s for s in others]
        self.sources = [*self._first, *others, self._last, schema]

    def __deepcopy__(self, memo: Any) -> "_Repository":
        """Hydra copies it for every job, but only to give the copy other sources."""
        return copy.copy(self)


def new_loader(first: list[ConfigSource], last: ConfigSource) -> ConfigLoader:
    """Our own conf/ is searched between these."""
    search_path = create_config_search_path("pkg://pacexp.conf")
    loader = _Loader(search_path)
    loader.repository = _Repository(search_path, first, last)
    return loader


def option_file(loader: Any, path: str) -> tuple[DictConfig, str | None, list[str]]:
    """Its own keys, the package that its header names, and the files in its `defaults`."""
    found = loader.repository.load_config(path)
    parts = [default.path for default in found.defaults_list if hasattr(default, "path")]
    return found.config, found.header["package"], parts


def new_context(loader: ConfigLoader, config: DictConfig) -> HydraContext:
    return HydraContext(loader, Callbacks(config))


def complete_in_shell(loader: ConfigLoader, root_config: str, arguments: list[str]) -> None:
    from unittest.mock import patch  # slow to import

    # Hydra makes its own parser here, with a help text that Python 3.14 would refuse.
    with patch("argparse.ArgumentParser._check_help", create=True):
        Hydra("pacexp", loader).shell_completion(root_config, arguments)


def error_of(job: JobReturn) -> Exception | None:
    """What the job raised. The public `return_value` would print a line, and raise it."""
    return job._return_value if isinstance(job._return_value, Exception) else None


def submitted_jobs(error: Exception) -> list[Any]:
    """submitit's, from its launcher's frame: that raises at the first dead one, and drops them."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if frame.f_globals["__name__"].endswith("submitit_launcher") and "jobs" in frame.f_locals:
            return frame.f_locals["jobs"]
    return []


@contextlib.contextmanager
def globals_borrowed() -> Iterator[None]:
    """The caller may be a Hydra app itself, with its own name, version and resolvers."""
    resolvers = dict(BaseContainer._resolvers)
    instances: Any = Singleton._instances
    theirs = {kind: instances.pop(kind) for kind in (JobRuntime, VersionBase) if kind in instances}
    try:
        yield
    finally:
        instances = Singleton._instances
        for kind in (JobRuntime, VersionBase):
            instances.pop(kind, None)
        instances.update(theirs)
        BaseContainer._resolvers.clear()
        BaseContainer._resolvers.update(resolvers)
