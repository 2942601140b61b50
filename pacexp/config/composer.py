"""Composes configs with Hydra, from our conf/ and the user's."""

import contextlib
import copy
import dataclasses
import functools
import operator
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml
from hydra import version
from hydra.core.utils import JobRuntime, setup_globals
from hydra.errors import HydraException, MissingConfigException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import MissingMandatoryValue, OmegaConfBaseException

from pacexp.agents.discovery import all_plugins
from pacexp.base.errors import PacexpError, unknown
from pacexp.config import private_hydra
from pacexp.config.chosen import keys_of_option
from pacexp.config.flags import SEARCH_PATH
from pacexp.config.overrides import BY_PATH, Override, literal, parse, to_hydra
from pacexp.config.places import Places
from pacexp.config.schema import RunConfig, Tracking, read_root, section
from pacexp.config.sources import NAMED_ROOT, ROOT_CONFIG, MadeOptions, UsersPresets
from pacexp.runs.keys import CHOICE_KEYS
from pacexp.tracking.address import without_password

_SECRET = re.compile("password|secret|token$", re.IGNORECASE)


class Config:
    """A composed config. `hydra` is Hydra's own part, for a job's config, which comes without."""

    def __init__(self, node: DictConfig, home: Path, hydra: Any = None) -> None:
        self.node, self.hydra = node, hydra or node.hydra
        self.home = home
        """The folder in which the command was given."""
        self.secret_uri: str | None = None
        """`tracking.uri` with its password, which is kept from Hydra: that stores all it sees."""

    @property
    def tracking(self) -> Tracking:
        return dataclasses.replace(self.root.tracking, uri=self.secret_uri)

    @functools.cached_property
    def root(self) -> RunConfig:
        return read_root(self._values)

    def section(self, name: str) -> dict[str, Any]:
        """A copy of the keys of a group, such as `agent`."""
        return section(self._values, name)

    def with_values(self, values: Iterable[tuple[str, Any]]) -> "Config":
        """A copy that reads as if these keys, which it has, had other values. `node` is shared."""
        varied = Config(self.node, self.home, self.hydra)
        varied._values = copy.deepcopy(self._values)
        for key, value in values:
            *parents, last = key.split(".")
            functools.reduce(operator.getitem, parents, varied._values)[last] = value
        return varied

    def choice(self, group: str) -> str:
        """The name of the option that was chosen from a group."""
        return str(self.hydra.runtime.choices[group])

    def folder(self, key: str) -> Path:
        """The folder that `resume` names, or else `hydra.KEY.dir`."""
        with config_errors():
            folder = Path(os.path.expanduser(self.root.resume or str(self.hydra[key].dir)))
        if "${" in str(folder.absolute()):
            raise PacexpError(
                f"Hydra cannot write to {folder.absolute()}, as it takes ${{ for a variable; "
                f"rename that folder, or set hydra.{key}.dir to another"
            )
        return folder

    @functools.cached_property
    def _values(self) -> dict[str, Any]:
        """All but Hydra's own part, with interpolations resolved."""
        values = {}
        with config_errors():
            for key in map(str, self.node):
                if key != "hydra":
                    value = self.node[key]
                    is_node = OmegaConf.is_config(value)
                    values[key] = OmegaConf.to_container(value, resolve=True) if is_node else value
        return values


class Composer:
    def __init__(self, arguments: Iterable[str] = ()) -> None:
        """`arguments` may say where to look for presets."""
        version.setbase("1.3")
        setup_globals()  # interpolations such as ${now:...}
        JobRuntime().set("name", "pacexp")
        self.home = Path.cwd()
        with config_errors():
            self.places = folders, name = Places.of(arguments, self.home)
        self.root_config = NAMED_ROOT if name else ROOT_CONFIG
        made = MadeOptions([BY_PATH, *(plugin.name for plugin in all_plugins(self.home))], name)
        self.loader = private_hydra.new_loader([UsersPresets(f, name) for f in folders], made)
        self.options = functools.cache(self.loader.get_group_options)

    def parse(self, arguments: Iterable[str]) -> list[Override]:
        return parse(arguments, self.loader)

    def parse_single(self, arguments: Iterable[str]) -> list[Override]:
        """For commands that cannot sweep."""
        overrides = self.parse(arguments)
        for override in overrides:
            if override.is_swept:
                raise PacexpError(f"this command cannot sweep; give {override.key} one value")
        return overrides

    def to_hydra(self, overrides: Iterable[Override]) -> list[str]:
        overrides = list(overrides)
        # A single key comes last, and so wins.
        return self._over_the_presets(overrides) + to_hydra(overrides, self.options)

    def _over_the_presets(self, overrides: Iterable[Override]) -> list[str]:
        given = {override.key: override.text.strip() for override in overrides}
        groups = list(CHOICE_KEYS) if "experiment" in given else []
        if self.places.config_name:
            groups = ["experiment", *CHOICE_KEYS]
        named = [g for g in groups if g in given and given[g] in self.options(g)]
        return [key for group in named for key in keys_of_option(group, given[group], self.loader)]

    def compose(self, overrides: Iterable[Override]) -> Config:
        """Swept overrides are left out."""
        fixed = [override for override in overrides if not override.is_swept]
        with config_errors():
            arguments = self.to_hydra(fixed)
            node = self.loader.load_configuration(self.root_config, arguments, RunMode.RUN)
            config, uri = Config(node, self.home), OmegaConf.select(node, "tracking.uri")
            _check_sets_no_secret(node)
        if isinstance(uri, str):
            node.tracking.uri = literal(without_password(uri))
            given = [o.values[0] for o in fixed if o.key == "tracking.uri" and o.values]
            config.secret_uri = given[0] if given else uri
        return config

    def complete_in_shell(self, arguments: list[str]) -> None:
        with config_errors():
            private_hydra.complete_in_shell(self.loader, self.root_config, arguments)


def _check_sets_no_secret(node: DictConfig) -> None:
    variables: Any = OmegaConf.to_container(node.hydra.job.env_set)
    for name, value in variables.items():
        if _SECRET.search(str(name)) and not str(value).startswith("${oc.env:"):
            raise PacexpError(
                f"Hydra would write {name} into every run folder; take it out of "
                "hydra.job.env_set and env_copy, and export it in your shell"
            )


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
        if isinstance(error, MissingMandatoryValue):
            key = error.full_key
            raise PacexpError(f"to Hydra, ??? means no value; give {key} another") from None
        cause = " ".join(str(error).split("\n\n")[0].partition("full_key")[0].split())
        raise PacexpError(f"{cause[:400]}; correct the argument or the file under conf/") from None
