"""Reads what a list of arguments asks for: the kind of study, and the keys of its jobs."""

import glob
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pacexp.base import validation
from pacexp.base.errors import PacexpError
from pacexp.base.shell import shell_words
from pacexp.base.validation import Range
from pacexp.classroom.scale import Scale
from pacexp.config.arguments import (
    FOLDER_KEYS,
    NO_SWEEPER,
    Override,
    last_wins,
    matching_paths,
    refuse_sweeps,
)
from pacexp.config.compose import Composer, Config
from pacexp.config.flags import key_of
from pacexp.display.reports.courses import COURSES
from pacexp.runs.manifest import Kind

LAUNCHERS = ("basic", "joblib", "submitit_local", "submitit_slurm")
_SECRET = re.compile("password|secret|token$", re.IGNORECASE)


@dataclass(frozen=True)
class Request:
    kind: Kind
    overrides: list[Override]
    """The keys that the experiment sweeps, and then those that were given."""
    config: Config
    """The config of the overrides that are not swept."""
    composer: Composer
    arguments: Sequence[str]

    @classmethod
    def of(cls, arguments: Sequence[str], kind: Kind = "run") -> "Request":
        """Read just these keys. Unlike `read_request`, this adds no sweep of an experiment."""
        composer = Composer(arguments)
        overrides = composer.parse(arguments)
        return cls(kind, overrides, composer.compose(overrides), composer, arguments)

    @property
    def tracking_uri(self) -> str | None:
        """The value of `tracking.uri` with its password, which `config.keys` does not have."""
        typed = [o.text for o in self.overrides if o.key == "tracking.uri" and o.values and o.value]
        is_in_a_preset = not typed and self.config.root.tracking.uri
        return self.config.value("tracking.uri") if is_in_a_preset else next(iter(typed), None)

    @property
    def swept(self) -> list[Override]:
        return [override for override in self.overrides if override.is_swept]

    @property
    def given_keys(self) -> set[str]:
        """The keys that were typed, without those that the experiment sweeps."""
        return set(map(key_of, self.arguments))

    @property
    def command(self) -> list[str]:
        """The arguments as a study stores them: without its folder, and without a password."""
        given = self.composer.parse(self.arguments)
        return [o.typed for o in given if o.key not in ("resume", *FOLDER_KEYS)]

    def config_with(self, own: Iterable[Override]) -> Config:
        """The config of one job, which has its `own` values of the swept keys."""
        return self.composer.compose(last_wins([*self.overrides, *own]))

    def keys(self) -> dict[str, Any]:
        """The keys that a study's jobs share, with those of the launcher under `hydra`."""
        if self.config.root.tournament.scale is not None:
            Scale.of(self.config.root.tournament.scale)
        tracking = self.config.root.storable()["tracking"]  # with the environment's experiment
        return self.config.keys | {"tracking": tracking, "hydra": launcher_keys(self.config)}

    def folder(self) -> Path:
        """The folder that `resume` names, or else Hydra's."""
        key = "hydra.sweep.dir" if self.kind in ("sweep", "tuning") else "hydra.run.dir"
        return Path(os.path.expanduser(self.config.root.resume or str(self.config.value(key))))


def read_request(arguments: Sequence[str], kind: Kind | None = None) -> Request:
    """Parse and compose the arguments. If no `kind` of study is given, they decide it."""
    composer = Composer(arguments)
    given = composer.parse(arguments)
    config = composer.compose(override for override in given if not _drops_a_key(override))
    if config.choice("hydra/sweeper") != "basic":
        raise PacexpError(NO_SWEEPER)
    params = swept_by_presets(config)
    from_file = composer.parse(f"{key}={values}" for key, values in params.items())
    given_keys = {override.key.lstrip("~") for override in given}
    overrides = [override for override in from_file if override.key not in given_keys] + given
    # `~key` takes a key out of the experiment's sweep; there is no value to delete as well.
    overrides = [o for o in overrides if not (_drops_a_key(o) and o.key[1:] in params)]
    overrides = [_course_files(override, config.root.report) for override in overrides]
    config = composer.compose(overrides)
    if params or "MULTIRUN" in str(config.raw["hydra"]["mode"]):
        kind = "sweep"
    return Request(kind_of(overrides, kind or "run"), overrides, config, composer, arguments)


def read_single(arguments: Sequence[str], kind: Kind = "run") -> Request:
    """Like `read_request`, for commands that cannot sweep."""
    request = Request.of(arguments, kind)
    refuse_sweeps(request.overrides)
    return request


def kind_of(overrides: Iterable[Override], otherwise: Kind) -> Kind:
    swept = [override for override in overrides if override.is_swept]
    if any(override.interval for override in swept):
        return "tuning"
    return "sweep" if swept and otherwise == "run" else otherwise


def swept_by_presets(config: Config) -> dict[str, Any]:
    is_set = config.raw["hydra"]["sweeper"].get("params")
    return config.value("hydra.sweeper.params") if is_set else {}


def launcher_keys(config: Config) -> dict[str, Any]:
    """The keys under `hydra` that say where games are played."""
    hydra, launcher = config.raw["hydra"], config.choice("hydra/launcher")
    if launcher not in LAUNCHERS:
        raise PacexpError(f"pacexp has no launcher {launcher}; drop it, or use submitit_slurm")
    names = [name for name in hydra["launcher"] if name not in ("_target_", "submitit_folder")]
    for name in hydra["job"]["env_set"]:
        if _SECRET.search(str(name)):
            raise PacexpError(
                f"pacexp would write {name} into the run folder; take it out of "
                "hydra.job.env_set, and export it in your shell"
            )
    key, size = "hydra.sweeper.max_batch_size", hydra["sweeper"].get("max_batch_size")
    return {
        "launcher": launcher,
        "launcher_keys": {name: config.value(f"hydra.launcher.{name}") for name in names},
        "max_batch_size": validation.checked(key, size, Annotated[int, Range(1)] | None),
        "env_set": config.value("hydra.job.env_set") if hydra["job"]["env_set"] else {},
    }


def _course_files(override: Override, report: str | None) -> Override:
    """Where a course plays some files of a folder one by one, `maze=FOLDER` stands for those."""
    pattern = report and COURSES[report].maze_pattern
    if not pattern or override.key != "maze":
        return override
    values = []
    for value in override.values:
        found = [value]
        if os.path.isdir(os.path.expanduser(value)):
            found = matching_paths(os.path.join(glob.escape(value), pattern))
        if not found:
            every = shell_words(f"maze={value}/*")
            raise PacexpError(f"{value} has no files named {pattern}; for all, write {every}")
        values += found
    return Override("maze", tuple(values))


def _drops_a_key(override: Override) -> bool:
    return override.key.startswith("~") and override.section not in ("hydra", "experiment")
