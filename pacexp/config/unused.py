"""Refuses, or warns of, the keys that a command or its agents have no use for."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.discovery import find_plugin
from pacexp.agents.factory import AgentSettings
from pacexp.base import messages
from pacexp.base.errors import PacexpError, first_few
from pacexp.config.arguments import FOLDER_KEYS, Override, is_text
from pacexp.config.compose import Composer
from pacexp.config.flags import key_of
from pacexp.config.presets import root_defaults
from pacexp.config.request import Request, swept_by_presets
from pacexp.display.reports.courses import COURSES
from pacexp.runs.folder import RunFolder
from pacexp.runs.schema import KEYS
from pacexp.runs.study import Study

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

_OF_AN_AGENT = ("budget", "heuristic.", "agent.")
_NOT_FOR_THE_CONSTRUCTOR = ("agent.plugin", "agent.files", "heuristic.preset")

Agents = Sequence[tuple[str, str, Callable[[], AgentSettings]]]
"""Each job's name, its agent's name, and a function that loads that or raises `PacexpError`."""


class TypedKey(NamedTuple):
    word: str
    """The key or the preset, as an error names it."""
    keys: list[str]
    """An agent must take at least one of these keys."""
    job: str | None = None
    """If the key was typed for one entry of a tournament, this is its name."""


def check_keys(
    request: Request, use: str, study: Study | None = None, folder: RunFolder | None = None
) -> list[TypedKey]:
    """Check the keys for a `use`, which is a kind of study, or a command that makes no folder.

    Returns the keys that were typed for the agents, to give to `check_are_taken` later.
    """
    # A study that has begun goes on, also if an earlier release let it begin with a useless key.
    has_begun = folder is not None and folder.exists()
    if use == "run" or not has_begun:
        _refuse_unused_metric(request, use)
    is_a_race = study is not None and study.is_a_race
    _warn_of_unused_keys(request, use, folder.path if folder else None, is_a_race)
    return [] if has_begun else _typed_agent_keys(request, study)


def _refuse_unused_metric(request: Request, use: str) -> None:
    """Only a sweep and a tuning have a choice of what to go by."""
    is_typed = "metric" in request.given_keys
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


def _warn_of_unused_keys(request: Request, use: str, folder: Path | None, is_a_race: bool) -> None:
    if keys := ", ".join(dict.fromkeys(_unused(request, use, folder, is_a_race))):
        where = f"`pacexp {use}`" if use in _COMMANDS else f"this {use}"
        messages.warn_once(f"{keys}: no effect on {where}, so ignored; leave that out")
    for override in request.overrides:
        found = re.search(r"\$\{(\w+)[^{}]*\}", override.text)
        if found and is_text(override.key) and found[1] in (*KEYS, "now", "hydra"):
            messages.warn_once(
                f"{found[0]} in {override.key} stays as it is: on the command line, text takes "
                "only ${oc.env:NAME}; set that key in a preset to have others filled in"
            )


def _unused(request: Request, use: str, folder: Path | None, is_a_race: bool) -> Iterator[str]:
    config, launches = request.config, use in ("sweep", "tuning")
    values, defaults = config.root.storable(), root_defaults()
    for name in _UNUSED[use]:
        if isinstance(values[name], dict):
            for key, value in values[name].items():
                if value not in (None, defaults[name][key]) and not _is_for_a_program(key, request):
                    yield f"{name}.{key}"
        elif values[name] != defaults[name]:
            yield name
    if values["max_games"] != defaults["max_games"] and not is_a_race:
        yield "max_games (which goes with games=auto)"
    limit = values["tournament"]["max_games"]
    is_overruled = values["games"] not in (None, limit) or values["seeds"] is not None
    if use == "tournament" and is_overruled and limit != defaults["tournament"]["max_games"]:
        yield f"tournament.max_games (beside {'games' if values['games'] else 'seeds'})"
    for group in ("experiment", "heuristic"):  # a user might expect two presets to add up
        chosen = [word.lstrip("+") for word in request.arguments if key_of(word) == group]
        yield from (f"{word} (a later one replaces it)" for word in chosen if word != chosen[-1])
    if not launches:
        if values["report"] and COURSES[values["report"]].needs_a_sweep:
            yield "report"
        if config.choice("hydra/launcher") != "basic":
            yield "hydra/launcher"
        yield from (f"the sweep of {key}" for key in swept_by_presets(config))
    for override in request.overrides:
        key, text = override.key, override.text
        if key in FOLDER_KEYS:
            if "${" not in text and Path(os.path.abspath(override.value)) != folder:
                yield key
        elif key.startswith(("hydra.sweep.", "hydra.sweeper.")) and not launches:
            yield key
        elif override.section in ("tracking", "pictures", "workers") and use in _COMMANDS:
            if str(override).lower() not in _SWITCHED_OFF:
                yield key
        elif key == "agent" and use == "tournament":
            yield key


def _is_for_a_program(limit: str, request: Request) -> bool:
    """Two of a tournament's limits also say how long any run waits for a program."""
    return limit in ("import_seconds", "move_seconds") and (
        any(override.key == "agent" for override in request.swept)
        or find_plugin(str(request.config.keys["agent"]["plugin"]), Path.cwd()).is_program
    )


def _typed_agent_keys(request: Request, study: Study | None) -> list[TypedKey]:
    """An experiment's own keys may go unused, unless that leaves a tuning nothing to search."""
    typed, composer = request.given_keys, request.composer
    found = list(_agent_keys(composer, (o for o in request.overrides if o.key in typed)))
    if study and study.space and all(key.startswith(_OF_AN_AGENT) for key in study.space):
        found.append(TypedKey(first_few(list(study.space), 3), list(study.space)))
    for job in study.jobs.values() if study and study.kind == "tournament" else ():
        own = (Override(key, (text,)) for key, text in job.labels.items())
        found += [key._replace(job=job.name) for key in _agent_keys(composer, own)]
    return found


def check_are_taken(typed: Iterable[TypedKey], agents: Agents) -> None:
    """Refuse a typed key or preset that none of the chosen agents takes."""
    for word, keys, job in typed:
        chosen = [(agent, load) for name, agent, load in agents if job in (None, name)]
        errors = []
        for _, load in chosen:
            try:
                if _taken(load()).intersection(keys):
                    break
            except PacexpError as error:
                errors.append(error)
        else:
            if chosen and not errors:
                first, *others = {agent for agent, _ in chosen}
                who = "no agent here takes" if others else f"agent {first} does not take"
                raise PacexpError(f"{who} {word}; leave that out, or choose an agent that does")
            # A constructor refuses an unknown `agent.*` key itself, and suggests a known one.
            if errors and len(errors) == len(chosen) and word.startswith("agent."):
                raise errors[0]


def _agent_keys(composer: Composer, overrides: Iterable[Override]) -> Iterator[TypedKey]:
    for override in overrides:
        if override.key == "heuristic":
            for preset in map(override.fixed, override.values):
                keys = [key for key in composer.keys_of(preset) if key != "heuristic.preset"]
                if keys and all(key.startswith(_OF_AN_AGENT) for key in keys):
                    yield TypedKey(f"the weights of {preset}", keys)
        elif override.key in _NOT_FOR_THE_CONSTRUCTOR or override.text == "null":
            continue
        elif override.key.startswith(_OF_AN_AGENT):
            yield TypedKey(override.key, [".".join(override.key.split(".")[:2])])


def _taken(settings: AgentSettings) -> set[str]:
    keys = {f"agent.{name}" for name in settings.parameters}
    keys |= {f"heuristic.{name}" for name in settings.weights}
    return keys if settings.budget is None else keys | {"budget"}
