"""What a list of arguments asks for: a single run, a sweep or a tuning, and with which config."""

import glob
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hydra.types import RunMode

from pacexp.base.errors import PacexpError
from pacexp.config.composer import Composer, Config
from pacexp.config.overrides import FOLDER_KEYS, Override, matching_paths
from pacexp.display.reports.courses import COURSES
from pacexp.runs.manifest import Kind


@dataclass(frozen=True)
class Request:
    kind: Kind
    overrides: list[Override]
    """As given, after those that the experiment's file sweeps."""
    config: Config
    """Of the overrides that are not swept."""
    composer: Composer
    command: list[str]
    """The arguments for a resume to repeat."""
    is_recalled: bool = False
    """They were not typed, but come from the folder that is resumed."""
    replaced: Sequence[str] = ()
    """Presets for which a later argument has chosen another of their group."""
    rerun_of: str | None = None


def read_request(
    arguments: Sequence[str], multirun: bool = False, is_recalled: bool = False
) -> Request:
    composer = Composer(arguments)
    given = composer.parse(arguments)
    config = composer.compose(override for override in given if not _drops_a_key(override))
    if config.choice("hydra/sweeper") != "basic":
        raise PacexpError("pacexp sweeps by itself; drop hydra/sweeper and use interval(a,b)")
    params = config.hydra.sweeper.params or {}
    from_file = composer.parse(f"{key}={values}" for key, values in params.items())
    given_keys = {override.key.lstrip("~") for override in given}
    overrides = [override for override in from_file if override.key not in given_keys] + given
    # `~key` takes a key out of the experiment's sweep; there is no value to delete as well.
    overrides = [o for o in overrides if not (_drops_a_key(o) and o.key[1:] in params)]
    chosen = [_course_files(override, config.root.report) for override in overrides]
    if params or any(map(_drops_a_key, given)) or chosen != overrides:
        overrides, config = chosen, composer.compose(chosen)

    kind: Kind = "run"
    asks_for_sweep = multirun or params or config.hydra.mode == RunMode.MULTIRUN
    if any(override.interval for override in overrides):
        kind = "tuning"
    elif asks_for_sweep or any(override.is_swept for override in overrides):
        kind = "sweep"
    if config.root.games == "auto" and kind != "sweep":
        raise PacexpError(
            f"games=auto plays a sweep until its best job is proven, and this is a {kind}; "
            "give a number of games, or sweep a key as in budget=10,100"
        )
    return Request(
        kind, overrides, config, composer, _command(given), is_recalled, _replaced(arguments)
    )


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
            raise PacexpError(
                f"{value} has no files named {pattern}; for all, write maze='{value}/*'"
            )
        values += found
    return Override("maze", tuple(values))


def _command(given: Iterable[Override]) -> list[str]:
    kept = (o for o in given if o.key not in ("resume", *FOLDER_KEYS))
    return [override.typed for override in kept]


def _replaced(arguments: Sequence[str]) -> list[str]:
    """Of the groups whose presets one might expect to add up."""
    replaced, words = [], [word.lstrip("+") for word in arguments]
    for group in ("experiment", "heuristic"):
        chosen = [word for word in words if word.startswith(f"{group}=")]
        replaced += [word for word in chosen if word != chosen[-1]]
    return replaced


def _drops_a_key(override: Override) -> bool:
    return override.key.startswith("~") and override.section not in ("hydra", "experiment")


def read_single(arguments: Sequence[str], kind: Kind = "run") -> Request:
    """For commands that cannot sweep."""
    composer = Composer(arguments)
    overrides = composer.parse_single(arguments)
    config = composer.compose(overrides)
    return Request(
        kind, overrides, config, composer, _command(overrides), replaced=_replaced(arguments)
    )
