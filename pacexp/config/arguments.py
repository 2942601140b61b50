"""Reads `key=value` arguments as people type them."""

import copy
import functools
import glob
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException

from pacexp.base.errors import PacexpError, brief, unknown
from pacexp.config.flags import PLACE_KEYS, key_of
from pacexp.config.quoting import as_typed, exists, filled_in, read_text, split_paths, unquoted
from pacexp.maze.series import natural_order
from pacexp.runs.keys import CHOICE_KEYS, is_incidental, section_of
from pacexp.runs.schema import GROUPS, KEYS, TAG_PREFIX, check_tag_name
from pacexp.runs.study import Interval
from pacexp.tracking.address import without_password

MAX_JOBS = 10_000
NO_SWEEPER = (
    "pacexp has Optuna built in, and needs no sweeper; give a key a range, as in "
    '"heuristic.discount=interval(0.8,1)", and set tune.trials'
)

# The values of these keys are paths and texts, which Hydra's grammar cannot read.
_PATHS = ("agent", "maze", "maze.path")
_TEXTS = (
    *("name", "note", "resume", "tracking.uri", "tracking.experiment", "tune.preset"),
    *("tournament.sheet", "tournament.sheet_column"),
)
# The values of these keys are text if Hydra's grammar cannot read them.
_OF_PROGRAMS = ("agent.command", "agent.classpath", "agent.controller")
FOLDER_KEYS = ("hydra.run.dir", "hydra.sweep.dir")
_LONGEST_LABEL = 200


@dataclass(frozen=True)
class Override:
    key: str
    values: tuple[str, ...]
    """The text of each value. A sweep has several, and an interval or a deletion has none."""
    interval: Interval | None = None

    @property
    def is_swept(self) -> bool:
        return len(self.values) > 1 or self.interval is not None

    @property
    def section(self) -> str:
        return section_of(self.key)

    @property
    def text(self) -> str:
        return str(self.interval or ",".join(self.values))

    @property
    def value(self) -> Any:
        """Its one value, as the type that Hydra's grammar gives it. Names and paths are text."""
        if self.key in FOLDER_KEYS:  # interpolations such as ${now:...} stay alive here
            return os.path.expanduser(self.text)
        if is_text(self.key) or self.key in _PATHS:
            if self.text == "null" and not self.key.startswith(TAG_PREFIX):
                return None
            return without_password(self.text) if self.key == "tracking.uri" else self.text
        return copy.deepcopy(_hydras_value(self.text))

    @property
    def typed(self) -> str:
        """An argument that gives this override again, without any password."""
        has_text = is_text(self.key) and self.value
        return f"{self.key}={as_typed(self.value)}" if has_text else str(self)

    def fixed(self, value: object) -> "Override":
        return Override(self.key, (str(value),))

    def __str__(self) -> str:
        return f"{self.key}={self.text}" if self.values or self.interval else self.key


def parse(arguments: Iterable[str], options: Callable[[str], list[str]]) -> list[Override]:
    """`options` lists the presets of a group, for Hydra's glob(...)."""
    loader: Any = SimpleNamespace(get_group_options=lambda group, **_: options(group))
    parser = OverridesParser.create(loader)
    return last_wins(_parse(argument, parser) for argument in arguments)


def last_wins(overrides: Iterable[Override]) -> list[Override]:
    """A key that is given twice keeps its last value."""
    return list({override.key: override for override in overrides}.values())


def refuse_sweeps(overrides: Iterable[Override]) -> None:
    for override in overrides:
        if override.is_swept:
            raise PacexpError(f"this command cannot sweep; give {override.key} one value")


def label(overrides: Iterable[Override]) -> str:
    """The overrides that bear on results, for a name. Paths are cut down to their last part."""
    shown = []
    for override in overrides:
        if override.key in _PATHS:
            override = Override(override.key, tuple(Path(path).name for path in override.values))
        if not is_incidental(override.key):
            shown.append(str(override))
    return " ".join(shown)[:_LONGEST_LABEL]


def short_texts(swept: Override) -> dict[str, str]:
    """What to call each value. Paths are cut down to their last part, unless two become alike."""
    short = {value: Path(value).name if swept.key in _PATHS else value for value in swept.values}
    return short if len({*short.values()}) == len(short) else {value: value for value in short}


def quoted(text: str) -> str:
    return QuotedString(literal(text), Quote.single).with_quotes()


def literal(text: object) -> str:
    """`text` in a form in which OmegaConf finds no interpolation."""
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", str(text))


def _parse(argument: str, parser: OverridesParser) -> Override:
    if argument.startswith("~"):
        return Override(argument, ())
    key, equals, text = argument.partition("=")
    if not equals:
        raise PacexpError(f"cannot read {brief(argument)}; write key=value, or see `pacexp --help`")
    name = key_of(argument)
    if name.startswith(("hydra/sweeper", "hydra.sweeper.n_trials")) and text != "basic":
        raise PacexpError(NO_SWEEPER)
    if name in PLACE_KEYS or not name.startswith(("hydra.", "hydra/")):
        key = name  # a leading + matters only for Hydra's own keys
        _check_is_known(key)
    if is_text(key):
        return Override(key, (read_text(text),))
    if key in FOLDER_KEYS:  # a backslash would keep a ${...} after it from being filled in
        return Override(key, (unquoted(text).replace(os.sep, "/"),))
    if key in PLACE_KEYS:
        return Override(key, (unquoted(text),))
    if key in (*KEYS, *_PATHS) and "oc.decode" not in text:
        text = filled_in(text)
    if key in _PATHS and (files := re.fullmatch(r"glob\(([^,]*[/.][^,]*)\)", text)):
        text = files[1]  # Hydra's own glob knows only the options of a group
    if key in (*_PATHS, *GROUPS) and not re.fullmatch(r"(glob|choice|sort|shuffle)\(.*\)", text):
        values = split_paths(text)
        if key in _PATHS:
            values = tuple(path for value in values for path in _matching(key, value))
        return Override(key, values)
    try:
        override = _parse_with_hydra(key, text, parser)
    except (HydraException, ValueError, ArithmeticError, RecursionError):
        if key in _OF_PROGRAMS:
            return Override(key, (quoted(text),))
        raise PacexpError(
            f"cannot read {brief(argument)}; write a value, a list a,b,c, range(a,b) or "
            "interval(a,b), and put text with special characters in quotes: key=\"'text'\""
        ) from None
    if not (override.values or override.interval):
        raise PacexpError(f"{brief(argument)} has no values; give at least one")
    return override


def _check_is_known(key: str) -> None:
    """The keys inside a group are checked later, by the agent, the engine or the maze."""
    if key.startswith("tags."):
        raise PacexpError(f"unknown key {brief(key)}; write tracking.{key}")
    if key.startswith(TAG_PREFIX):
        check_tag_name(key.removeprefix(TAG_PREFIX))
    elif key not in (*KEYS, *PLACE_KEYS) and key.partition(".")[0] not in CHOICE_KEYS:
        raise unknown("key", key, KEYS)


def _parse_with_hydra(key: str, text: str, parser: OverridesParser) -> Override:
    if re.search(r"\b(sort|shuffle)\s*\(", text):
        # Hydra would shuffle a range of any length, and it reverses a range into other values.
        for inner in re.findall(r"range\s*\([^()]*\)", text):
            if len((listed := _parse_with_hydra(key, inner, parser)).values) > MAX_JOBS:
                return listed
            text = text.replace(inner, f"choice({listed.text})")
    (override,) = parser.parse_overrides([f"{key.lstrip('+')}={text}"])
    if override.is_interval_sweep():
        span: Any = override.value()
        return Override(key, (), Interval(span.start, span.end, "log" in span.tags))
    if not override.is_sweep_override():
        return Override(key, (text,))
    values = tuple(islice(override.sweep_string_iterator(), MAX_JOBS + 1))
    if key == "maze" and "glob(" in text:  # these two presets are not mazes of their own
        values = tuple(value for value in values if value not in ("file", "default"))
    return Override(key, values)


def is_text(key: str) -> bool:
    return key in _TEXTS or key.startswith(TAG_PREFIX)


def matching_paths(pattern: str) -> list[str]:
    found = (path for path in glob.iglob(os.path.expanduser(pattern)) if not path.endswith("~"))
    paths = islice(found, MAX_JOBS + 1)
    return sorted(paths, key=lambda path: (os.path.dirname(path), natural_order(Path(path))))


def _matching(key: str, value: str) -> list[str]:
    """A path with * or ? stands for all that it matches."""
    if exists(value) or not re.search(r"[*?]|\[.+\]", value):
        return [value]
    if not (paths := matching_paths(value)):
        raise PacexpError(f"no file matches {key}={brief(value)}; check the folder and the pattern")
    return [os.path.join(".", path) if path.isidentifier() else path for path in paths]


@functools.lru_cache(1000)
def _hydras_value(text: str) -> Any:
    return OverridesParser.create().parse_override(f"key={text}").value()
