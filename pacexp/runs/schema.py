"""The types and ranges of the root keys. Their defaults are in conf/pacexp.yaml."""

import dataclasses
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pacexp.base import validation
from pacexp.base.errors import PacexpError, brief
from pacexp.base.validation import Range
from pacexp.engines.registry import rules_class
from pacexp.engines.seeds import Seed
from pacexp.stats.measures import measure_named

GROUPS = ("agent", "engine", "ghosts", "maze", "heuristic", "experiment")
STUDY_KEYS = ("metric", "max_games", "tune")
"""These keys say how a study is judged and stopped. No job has them, so they cannot be swept."""
DEFAULT_GAMES = 10
TAG_PREFIX = "tracking.tags."
EXPERIMENT_VARIABLE = "MLFLOW_EXPERIMENT_NAME"

_LONGEST_TEXT = 2000  # of a note or a tag
_TAKEN_TAGS = re.compile(r"(mlflow|pacexp|version|now)\..*|error|(maze|agent)_hash|rules_version")

Count = Annotated[int, Range(1, 1_000_000)]


@dataclass(frozen=True)
class Tracking:
    enabled: bool
    uri: str | None
    experiment: str
    tags: dict[str, str]
    share_class: bool


@dataclass(frozen=True)
class Tune:
    trials: Annotated[int, Range(1, 100_000)]
    batch: Annotated[int, Range(1, 10_000)]
    seed: Annotated[int, Range(0, 2**32 - 1)]
    check_games: Annotated[int, Range(2, 1_000_000)]
    check_seed: Seed
    preset: str
    prune: bool


@dataclass(frozen=True)
class Tournament:
    max_games: Annotated[int, Range(2, 1_000_000)]
    alpha: Annotated[float, Range(0.0001, 0.5)]
    import_seconds: Annotated[float, Range(0.1, 86_400)]
    move_seconds: Annotated[float, Range(0.1, 86_400)]
    game_seconds: Annotated[float, Range(0.1)] | None
    memory_mb: Annotated[int, Range(300)]
    output_mb: Annotated[float, Range(0.001)]
    scale: Any
    """Scores with their points, or None."""
    sandbox: bool
    sheet: str | None
    sheet_column: str | None


@dataclass(frozen=True)
class RunConfig:
    budget: Count | None
    games: Count | Literal["auto"] | None
    max_games: Annotated[int, Range(2, 1_000_000)]
    metric: str
    seed: Seed
    seeds: list[Seed] | Literal["course"] | Seed | None
    workers: Annotated[int, Range(1, 256)] | None
    time_limit_ms: Annotated[float, Range(0.001, 3_600_000)] | None
    name: str | None
    note: str | None
    resume: str | None
    pictures: bool | None
    marks: bool
    report: Literal["melbourne", "melbourne_tests", "charles"] | None
    tracking: Tracking
    tune: Tune
    tournament: Tournament

    def game_seeds(self, engine: str, default_games: int = DEFAULT_GAMES) -> Sequence[int]:
        """The seeds to play. With `games=auto`, a job may stop before the last of them."""
        games = self.max_games if self.games == "auto" else self.games
        if self.seeds is None:
            seeds = range(self.seed, self.seed + (games or default_games))
            validation.checked("seed + games", seeds[-1], Seed)
            return seeds
        listed = rules_class(engine).course_seeds if self.seeds == "course" else self.seeds
        listed = [listed] if isinstance(listed, int) else listed
        if self.seed:
            raise PacexpError("seed and seeds are both set; drop one, or add seeds=null")
        if not listed or len(set(listed)) < len(listed):
            raise PacexpError("seeds is empty or has a seed twice; list each seed once")
        if self.games != "auto" and (games or 0) > len(listed):
            raise PacexpError(
                f"games={self.games} but seeds lists {len(listed)}; lower games, or add seeds=null"
            )
        return listed[:games]

    def storable(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


_SECTIONS: dict[str, type] = {"tracking": Tracking, "tune": Tune, "tournament": Tournament}
KEYS = (
    *GROUPS,
    *(name for name in validation.field_types(RunConfig) if name not in _SECTIONS),
    *(f"{name}.{f.name}" for name, kind in _SECTIONS.items() for f in dataclasses.fields(kind)),
)


def read_root(config: Mapping[str, Any]) -> RunConfig:
    if config.get("experiment"):
        raise PacexpError(
            "keys under `experiment` would change nothing; in the preset, write them at the top "
            "level, below the line # @package _global_"
        )
    values = {key: value for key, value in config.items() if key not in (*GROUPS, "hydra")}
    given = {name: section(config, name) for name in _SECTIONS}
    tracking = given["tracking"]
    tracking["tags"] = _tags(tracking.get("tags") or {})
    if tracking.get("experiment") is None:
        tracking["experiment"] = os.environ.get(EXPERIMENT_VARIABLE) or "pacexp"
    sections = {name: _complete(kind, f"{name}.", given[name]) for name, kind in _SECTIONS.items()}
    root: RunConfig = _complete(RunConfig, "", values | sections)
    if not 0 < len(root.tracking.experiment.strip()) <= 250:
        raise PacexpError("tracking.experiment must have from 1 to 250 characters; choose a name")
    _check_length("note", root.note or "")
    measure_named(root.metric)
    return root


def check_tag_name(name: str) -> None:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_.-]{0,99}", name) or ".." in name:
        raise PacexpError(
            f"{brief(name)} cannot name a tag; use up to 100 of the letters A to Z, digits, _, - "
            "and ., with a letter first"
        )
    if _TAKEN_TAGS.fullmatch(name):
        raise PacexpError(f"the tag {name} is pacexp's or MLflow's own; choose another name")


def _tags(given: object) -> dict[str, str]:
    if not isinstance(given, Mapping):
        raise PacexpError(f"tags need names; write {TAG_PREFIX}NAME=value")
    tags = {}
    for name, value in given.items():
        check_tag_name(str(name))
        text = str(value).lower() if isinstance(value, bool) else value
        tags[str(name)] = validation.checked(f"{TAG_PREFIX}{name}", text, str)
        _check_length(f"{TAG_PREFIX}{name}", tags[str(name)])
    return tags


def _check_length(key: str, text: str) -> None:
    if len(text) > _LONGEST_TEXT:
        raise PacexpError(f"{key} is over the limit of {_LONGEST_TEXT:,} characters; shorten it")


def section(config: Mapping[str, Any], name: str) -> dict[str, Any]:
    """A copy of the keys under `name`."""
    if not isinstance(config.get(name), Mapping):
        raise PacexpError(
            f"{name} must be a group of keys; choose it with {name}=NAME or set its keys"
        )
    return dict(config[name])


def _complete(schema: type, prefix: str, values: Mapping[str, Any]) -> Any:
    """Check `values` against `schema`. A key that was deleted with ~ counts as null."""
    nulls = dict.fromkeys(validation.field_types(schema))
    return validation.build(schema, prefix, {**nulls, **values})


def seeds_of(config: Mapping[str, Any], games: int | None = None) -> Sequence[int]:
    """Return a stored config's first `games` seeds, by default as many as it asks for.

    If the config lists its seeds, there are never more than that list has."""
    games, listed = games or config["games"], config["seeds"]
    if listed is None:
        return range(config["seed"], config["seed"] + games)
    if listed == "course":
        listed = rules_class(config["engine"]["name"]).course_seeds
    return [listed] if isinstance(listed, int) else listed[:games]
