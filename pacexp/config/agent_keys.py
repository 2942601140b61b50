"""Refuses a key or a preset that was typed on the command line, and that no chosen agent takes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from pacexp.agents.factory import AgentSettings
from pacexp.base.errors import PacexpError, first_few
from pacexp.config.arguments import Override
from pacexp.config.compose import Composer
from pacexp.config.request import Request
from pacexp.runs.study import Study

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


def typed_agent_keys(request: Request, study: Study | None = None) -> list[TypedKey]:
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
