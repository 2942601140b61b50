"""Reads `key=value` arguments as people type them, and spells them as Hydra needs them."""

import glob
import json
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from hydra.core.config_loader import ConfigLoader
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException

from pacexp.agents.discovery import PROGRAMS, is_path, unknown_agent
from pacexp.agents.files import sources_of
from pacexp.base.errors import PacexpError, brief, unknown
from pacexp.config.flags import PLACE_KEYS
from pacexp.config.schema import GROUPS, KEYS, TAG_PREFIX, check_tag_name
from pacexp.config.typed_text import as_typed, exists, filled_in, read_text, split_paths, unquoted
from pacexp.engines.registry import ENGINES
from pacexp.maze.series import natural_order
from pacexp.runs.keys import is_incidental, section_of
from pacexp.tracking.address import without_password

MAX_JOBS = 10_000
BY_PATH = "_path"  # the option of the agent group that stands for a path

# Their values are names and paths, which Hydra's grammar would trip over.
_PATHS = ("agent", "maze", "maze.path")
_TEXTS = (
    *("name", "note", "resume", "tracking.uri", "tracking.experiment", "tune.preset"),
    *("tournament.sheet", "tournament.sheet_column"),
)
_OF_PROGRAMS = ("agent.command", "agent.classpath", "agent.controller")  # text, if nothing else
_STAND_INS = {"agent": [BY_PATH], "maze": ["file", "default"]}  # which no glob(...) means
FOLDER_KEYS = ("hydra.run.dir", "hydra.sweep.dir")
_TABLES = ("tracking.tags", "tournament.scale")  # whose own keys are the user's to choose
_LONGEST_LABEL = 200
_WORD = "[A-Za-z_][A-Za-z0-9_]*"
_KEYWORDS = ("true", "false", "null", "inf", "nan")
_KINDS = {"ghosts": "ghost team"}


class Interval(NamedTuple):
    start: float
    end: float
    """Both are ints if whole numbers are meant."""
    log: bool

    def __str__(self) -> str:
        text = f"interval({self.start},{self.end})"
        if isinstance(self.start, int):
            text = f"int({text})"
        return f"tag(log,{text})" if self.log else text


@dataclass(frozen=True)
class Override:
    key: str
    values: tuple[str, ...]
    """More than one in a sweep; none for an interval or a deletion."""
    interval: Interval | None = None

    @property
    def is_swept(self) -> bool:
        return len(self.values) > 1 or self.interval is not None

    @property
    def section(self) -> str:
        return section_of(self.key)

    @property
    def text(self) -> str:
        """What stands after the equals sign."""
        return str(self.interval or ",".join(self.values))

    @property
    def untagged(self) -> str:
        """As `str` gives it, but an interval without its tag(log,...) and int(...)."""
        span = self.interval
        return f"{self.key}=interval({span.start},{span.end})" if span else str(self)

    @property
    def typed(self) -> str:
        """An argument that gives this override again, but for a password."""
        if not is_text(self.key):
            return str(self)
        text = without_password(self.text) if self.key == "tracking.uri" else self.text
        return f"{self.key}={as_typed(text)}"

    def fixed(self, value: object) -> "Override":
        return Override(self.key, (str(value),))

    def __str__(self) -> str:
        return f"{self.key}={self.text}" if self.values or self.interval else self.key


def parse(arguments: Iterable[str], loader: ConfigLoader) -> list[Override]:
    parser = OverridesParser.create(loader)
    return last_wins(_parse(argument, parser) for argument in arguments)


def last_wins(overrides: Iterable[Override]) -> list[Override]:
    """A key that is given twice keeps its last value."""
    return list({override.key: override for override in overrides}.values())


def label(overrides: Iterable[Override], swept: Iterable[Override] = ()) -> str:
    """Those that bear on results, for a name.

    Paths are cut down to their last part, unless two of the `swept` values would then be alike.
    """
    shown = []
    paths = (override for override in swept if override.key in _PATHS)
    kept_whole = {o.key for o in paths if len(set(_last_parts(o))) < len(set(o.values))}
    for override in overrides:
        if override.key in _PATHS and override.key not in kept_whole:
            override = Override(override.key, _last_parts(override))
        if not is_incidental(override.key):
            shown.append(str(override))
    return " ".join(shown)[:_LONGEST_LABEL]


def _last_parts(override: Override) -> tuple[str, ...]:
    return tuple(Path(value).name for value in override.values)


def to_hydra(overrides: Iterable[Override], options: Callable[[str], list[str]]) -> list[str]:
    """Hydra's spelling of overrides with one value each. `options` lists a group's choices."""
    return [text for override in overrides for text in _to_hydra(override, options)]


def quoted(text: str, interpolates: bool = False) -> str:
    return QuotedString(text if interpolates else literal(text), Quote.single).with_quotes()


def spelt(value: object, interpolates: bool = False) -> str:
    """A value of a config, as it is typed."""
    if isinstance(value, list):
        return f"[{','.join(spelt(item, interpolates) for item in value)}]"
    if isinstance(value, dict):
        items = (f"{key}:{spelt(item, interpolates)}" for key, item in value.items())
        return f"{{{','.join(items)}}}"
    if isinstance(value, str):
        is_plain = re.fullmatch(_WORD, value) and value.lower() not in _KEYWORDS
        return value if is_plain else quoted(value, interpolates)
    return str(value) if isinstance(value, float) else json.dumps(value)  # Hydra reads "inf"


def literal(text: object) -> str:
    """So that OmegaConf finds no interpolation in it."""
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", str(text))


def _parse(argument: str, parser: OverridesParser) -> Override:
    if argument.startswith("~"):
        return Override(argument, ())
    written_key, equals, text = argument.partition("=")
    is_hydras = written_key.lstrip("+").startswith(("hydra.", "hydra/"))
    key = written_key.lstrip("+")
    key = written_key if is_hydras and key not in PLACE_KEYS else key
    if not equals:
        raise PacexpError(f"cannot read {brief(argument)}; write key=value, or see `pacexp --help`")
    in_group = key.partition(".")[0] in GROUPS
    if key.startswith("experiment."):
        raise PacexpError(
            f"an experiment has no keys of its own; write {key.partition('.')[2]}={text}"
        )
    if key.startswith("tags."):
        raise PacexpError(f"unknown key {brief(key)}; write tracking.{key}")
    if key.startswith(TAG_PREFIX):
        check_tag_name(key.removeprefix(TAG_PREFIX))
    elif not (key in KEYS or in_group or is_hydras):
        raise unknown("key", key, KEYS)
    if is_text(key):
        return Override(key, (read_text(text),))
    if key in (*PLACE_KEYS, *FOLDER_KEYS):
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
        # Hydra makes the whole list to shuffle or sort it, however long.
        for inner in re.findall(r"(?<=\()\s*(range\([^()]*\))", text):
            if len(_parse(f"{written_key}={inner}", parser).values) > MAX_JOBS:
                return _parse(f"{written_key}={inner}", parser)
        (override,) = parser.parse_overrides([f"{written_key.lstrip('+')}={text}"])
        if override.is_interval_sweep():
            span: Any = override.value()
            return Override(key, (), Interval(span.start, span.end, "log" in span.tags))
        if not override.is_sweep_override():
            return Override(key, (text,))
        values = tuple(islice(override.sweep_string_iterator(), MAX_JOBS + 1))
    except (HydraException, ValueError, ArithmeticError, RecursionError):
        if key in _OF_PROGRAMS:
            return Override(key, (quoted(text),))
        raise PacexpError(
            f"cannot read {brief(argument)}; write a value, a list a,b,c, range(a,b) or "
            "interval(a,b), and put text with special characters in quotes: key=\"'text'\""
        ) from None
    if "glob(" in text:
        values = tuple(value for value in values if value not in _STAND_INS.get(key, ()))
    if not values:
        raise PacexpError(f"{brief(argument)} has no values; give at least one")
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


def _to_hydra(override: Override, options: Callable[[str], list[str]]) -> list[str]:
    if not override.values:
        return [override.key]
    key, (value,) = override.key, override.values
    if key in PLACE_KEYS:
        return []
    if key.startswith(TAG_PREFIX):  # as a dict, since a tag's name may have dots
        return [f"++tracking.tags={{{key.removeprefix(TAG_PREFIX)}:{quoted(value)}}}"]
    if key in GROUPS:
        value = value.strip() if key not in _PATHS else value
        if value in options(key) or (key, value) == ("experiment", "null"):
            return [f"{key}={value if re.fullmatch(_WORD, value) else quoted(value)}"]
        if key == "agent" and value in PROGRAMS and not sources_of(Path(value)):
            return [f"agent={BY_PATH}", f"agent.plugin={value}"]
        if key == "agent" and (is_path(value) or exists(value)):
            path = value if is_path(value) else os.path.join(".", value)
            return [f"agent={BY_PATH}", f"agent.plugin={quoted(path)}"]
        if key == "engine":  # it needs no file in conf/engine
            if value not in ENGINES:
                raise unknown(key, value, {*options(key), *ENGINES})
            return [f"++engine.name={value}"]
        if key == "maze" and (exists(value) or re.search(r"[/\\.]", value)):
            return ["maze=file", f"maze.path={quoted(value)}"]
        known = set(options(key)) - {BY_PATH}
        if key == "agent":
            raise unknown_agent(value, known)
        raise unknown(_KINDS.get(key, key), value, known)
    if key in FOLDER_KEYS:  # interpolations such as ${now:...} stay alive here
        value = quoted(os.path.expanduser(value), interpolates=True)
    elif key in (*_TEXTS, *_PATHS) and value != "null":
        value = quoted(without_password(value) if key == "tracking.uri" else value)
    # Hydra does not know a group's keys: they are checked against the agent or the engine.
    may_be_new = key.partition(".")[0] in GROUPS or key in _TABLES
    return [f"++{key}={value}" if may_be_new else f"{key}={value}"]
