"""Reads `key=value` arguments as people type them, and spells them as Hydra needs them."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from hydra.core.config_loader import ConfigLoader
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException

from pacexp.agents.discovery import is_path
from pacexp.base.errors import PacexpError, brief, unknown
from pacexp.cli.schema import GROUPS, KEYS

MAX_JOBS = 10_000
BY_PATH = "_path"  # the option of the agent group that stands for a path

# Their values are names and paths, which Hydra's grammar would trip over.
_PATHS = ("agent", "maze", "maze.path")
_TEXTS = ("name", "resume", "tracking.uri", "tracking.experiment", "tune.preset")
_FOLDERS = ("hydra.run.dir", "hydra.sweep.dir")
_WORD = "[A-Za-z_][A-Za-z0-9_]*"
_KINDS = {"ghosts": "ghost team"}


class Interval(NamedTuple):
    start: float
    end: float
    """Both are ints if whole numbers are meant."""
    log: bool


@dataclass(frozen=True)
class Setting:
    key: str
    values: tuple[str, ...]
    """More than one in a sweep; none for an interval or a deletion."""
    interval: Interval | None = None

    @property
    def is_swept(self) -> bool:
        return len(self.values) > 1 or self.interval is not None

    def fixed(self, value: object) -> "Setting":
        return Setting(self.key, (str(value),))

    def __str__(self) -> str:
        if self.interval:
            return f"{self.key}=interval({self.interval.start},{self.interval.end})"
        return f"{self.key}={','.join(self.values)}" if self.values else self.key


def parse(arguments: Iterable[str], loader: ConfigLoader) -> list[Setting]:
    """A key that is given twice keeps its last value."""
    parser = OverridesParser.create(loader)
    settings = (_parse(argument, parser) for argument in arguments)
    return list({setting.key: setting for setting in settings}.values())


def for_hydra(settings: Iterable[Setting], options: Callable[[str], list[str]]) -> list[str]:
    """Overrides for settings of one value each. `options` lists a group's choices."""
    return [override for setting in settings for override in _for_hydra(setting, options)]


def quoted(text: str) -> str:
    return QuotedString(re.sub(r"(\\*)\$\{", r"\1\1\\${", text), Quote.single).with_quotes()


def _parse(argument: str, parser: OverridesParser) -> Setting:
    if argument.startswith("~"):
        return Setting(argument, ())
    written_key, equals, text = argument.partition("=")
    key = written_key if "hydra" in written_key else written_key.lstrip("+")
    if not equals:
        raise PacexpError(f"cannot read {brief(argument)}; write key=value, or see `pacexp --help`")
    in_group = key.partition(".")[0] in GROUPS
    if not (key in KEYS or in_group or key.lstrip("+").startswith(("hydra.", "hydra/"))):
        raise unknown("key", key, KEYS)
    if key in (*_TEXTS, *_FOLDERS):
        return Setting(key, (_unquoted(text),))
    if key in _PATHS and not re.fullmatch(r"(glob|choice)\(.*\)", text):
        return Setting(key, split_paths(text))
    try:
        (override,) = parser.parse_overrides([f"{written_key.lstrip('+')}={text}"])
        if override.is_interval_sweep():
            span: Any = override.value()
            return Setting(key, (), Interval(span.start, span.end, "log" in span.tags))
        if not override.is_sweep_override():
            return Setting(key, (text,))
        values = tuple(islice(override.sweep_string_iterator(), MAX_JOBS + 1))
    except (HydraException, ValueError, ArithmeticError, RecursionError):
        raise PacexpError(
            f"cannot read {brief(argument)}; write a value, a list a,b,c, range(a,b) or "
            "interval(a,b), and put text with special characters in quotes: key=\"'text'\""
        ) from None
    if not values:
        raise PacexpError(f"{brief(argument)} has no values; give at least one")
    return Setting(key, values)


def _unquoted(text: str) -> str:
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "'\""
    return text[1:-1].replace("\\" + text[0], text[0]) if is_quoted else text


def split_paths(text: str) -> tuple[str, ...]:
    """Split at commas, but never inside quotes or inside a path that exists."""
    parts = re.findall(r"""(?:^|,)('(?:\\.|[^'])*'(?=,|$)|"[^"]*"(?=,|$)|[^,]*)""", text)
    values = []
    while parts:
        whole = (n for n in range(len(parts), 1, -1) if _exists(",".join(parts[:n])))
        count = next(whole, 1)
        values.append(_unquoted(",".join(parts[:count])))
        parts = parts[count:]
    return tuple(values)


def _exists(path: str) -> bool:
    return os.path.exists(os.path.expanduser(path))


def _for_hydra(setting: Setting, options: Callable[[str], list[str]]) -> list[str]:
    if not setting.values:
        return [setting.key]
    key, (value,) = setting.key, setting.values
    if key in GROUPS:
        if value in options(key) or (key, value) == ("experiment", "null"):
            return [f"{key}={value if re.fullmatch(_WORD, value) else quoted(value)}"]
        if key == "agent" and (is_path(value) or _exists(value)):
            path = value if is_path(value) else os.path.join(".", value)
            return [f"agent={BY_PATH}", f"agent.plugin={quoted(path)}"]
        if key == "maze" and (_exists(value) or re.search(r"[/\\.]", value)):
            return ["maze=file", f"maze.path={quoted(value)}"]
        raise unknown(_KINDS.get(key, key), value, set(options(key)) - {BY_PATH})
    if key in _FOLDERS:  # interpolations such as ${now:...} stay alive here
        value = QuotedString(os.path.expanduser(value), Quote.single).with_quotes()
    elif key in (*_TEXTS, *_PATHS) and value != "null":
        value = quoted(value)
    # A group's keys are not in its file: they are checked against the agent or the engine.
    return [f"++{key}={value}" if key.partition(".")[0] in GROUPS else f"{key}={value}"]
