"""Keys that were set, by an argument or a preset, and that a command has no use for."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from pacexp.agents.discovery import find_plugin
from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.config.arguments import FOLDER_KEYS, is_text
from pacexp.config.flags import key_of
from pacexp.config.presets import root_defaults
from pacexp.config.request import Request, swept_by_presets
from pacexp.display.reports.courses import COURSES
from pacexp.runs.schema import KEYS

_OF_STUDIES = ("name", "note", "resume", "report", "marks")
_UNUSED = {
    "run": ("tune", "tournament", "metric"),
    "sweep": ("tune", "tournament"),
    "tuning": ("tournament",),
    "tournament": ("tune", "metric"),
    "watch": ("tune", "tournament", "metric", *_OF_STUDIES),
    "check-agent": ("tune", "games", "metric", "time_limit_ms", *_OF_STUDIES),
}
_COMMANDS = ("watch", "check-agent")
_SWITCHED_OFF = ("tracking.enabled=false", "pictures=false", "workers=1")


def refuse_unused_metric(request: Request, use: str) -> None:
    """Only a sweep and a tuning have a choice of what to go by."""
    is_typed = "metric" in map(key_of, request.arguments)
    if is_typed and use == "tournament" and request.config.root.metric != "score":
        raise PacexpError(
            "a tournament always goes by score; drop metric=, and later rank its folder with "
            "`pacexp report FOLDER metric=...`"
        )
    if is_typed and use not in ("sweep", "tuning", "tournament"):
        raise PacexpError(
            "metric= says how to rank several settings, and this plays only one; "
            "drop it, or sweep a key as in budget=10,100"
        )


def warn_of_unused_keys(
    request: Request, use: str, folder: Path | None = None, is_a_race: bool = False
) -> None:
    """`use` is the kind of study, or a command that makes no folder."""
    keys = ", ".join(dict.fromkeys(_unused(request, use, folder, is_a_race)))
    where = f"`pacexp {use}`" if use in _COMMANDS else f"this {use}"
    warnings = [f"{keys}: no effect on {where}, so ignored; leave that out"] if keys else []
    for warning in [*warnings, *_left_as_text(request)]:
        messages.warn_once(warning)


def _left_as_text(request: Request) -> Iterator[str]:
    for override in request.overrides:
        found = re.search(r"\$\{(\w+)[^{}]*\}", override.text)
        if found and is_text(override.key) and found[1] in (*KEYS, "now", "hydra"):
            yield (
                f"{found[0]} in {override.key} stays as it is: on the command line, text takes "
                "only ${oc.env:NAME}; set that key in a preset to have others filled in"
            )


def _unused(request: Request, use: str, folder: Path | None, is_a_race: bool) -> Iterator[str]:
    config, launches = request.config, use in ("sweep", "tuning")
    values, defaults = config.root.storable(), root_defaults()
    for name in _UNUSED[use]:
        if isinstance(values[name], dict):
            changed = (
                f"{name}.{k}" for k, v in values[name].items() if v not in (None, defaults[name][k])
            )
            yield from (key for key in changed if not _is_for_a_program(key, request))
        elif values[name] != defaults[name]:
            yield name
    if values["max_games"] != defaults["max_games"] and not is_a_race:
        yield "max_games (which goes with games=auto)"
    limit = values["tournament"]["max_games"]
    is_overruled = values["games"] not in (None, limit) or values["seeds"] is not None
    if use == "tournament" and is_overruled and limit != defaults["tournament"]["max_games"]:
        yield f"tournament.max_games (beside {'games' if values['games'] else 'seeds'})"
    for group in ("experiment", "heuristic"):  # whose presets one might expect to add up
        chosen = [word.lstrip("+") for word in request.arguments if key_of(word) == group]
        yield from (f"{word} (a later one replaces it)" for word in chosen if word != chosen[-1])
    if not launches:
        if values["report"] and COURSES[values["report"]].needs_a_sweep:
            yield "report"
        if config.choice("hydra/launcher") != "basic":
            yield "hydra/launcher"
        yield from (f"the sweep of {key}" for key in swept_by_presets(config))
    for override in request.overrides:
        key = override.key
        if key in FOLDER_KEYS:
            named = Path(os.path.abspath(os.path.expanduser(override.text)))
            if named != folder and "${" not in override.text:
                yield key
            continue
        is_of_sweeps = key.startswith(("hydra.sweep.", "hydra.sweeper."))
        is_of_studies = override.section in ("tracking", "pictures", "workers")
        is_of_studies &= str(override).lower() not in _SWITCHED_OFF
        if (is_of_sweeps and not launches) or (is_of_studies and use in _COMMANDS):
            yield key
        if key == "agent" and use == "tournament":
            yield key


def _is_for_a_program(key: str, request: Request) -> bool:
    """Two of a tournament's limits also say how long any run waits for a program."""
    if key not in ("tournament.import_seconds", "tournament.move_seconds"):
        return False
    swept = [o for o in request.overrides if o.key == "agent" and o.is_swept]
    configs = [request.composer.compose([o.fixed(value)]) for o in swept for value in o.values]
    names = (str(config.keys["agent"]["plugin"]) for config in configs or [request.config])
    return any(find_plugin(name, Path.cwd()).is_program for name in names)
