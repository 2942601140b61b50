"""The check that every agent should pass."""

import dataclasses
from collections.abc import Iterator
from typing import NamedTuple

from pacexp.agents.factory import AgentFactory
from pacexp.agents.faults import AgentError
from pacexp.experiment.job import COURSE_MOVE_MS, Setup
from pacexp.experiment.play import Episode

_TICKS = 600
_SECONDS_A_GAME = 3.0  # a slow agent plays fewer ticks
_LATE_SHARE = 0.05  # a busy machine makes any agent late now and then


class Finding(NamedTuple):
    check: str
    passed: bool
    detail: str


def check_contract(setup: Setup, factory: AgentFactory) -> Iterator[Finding]:
    setup = dataclasses.replace(setup, time_limit_ms=None, marks=False)
    try:
        first = _play(setup, factory, seed=0)
        other = _play(setup, factory, seed=1)  # in between, to show up state that outlives a game
        again = _play(setup, factory, seed=0, ticks=len(first.moves))
    except AgentError as error:
        yield Finding("returns moves", False, str(error))
        return
    episodes = (first, other, again)
    decisions = sum(episode.decisions for episode in episodes)
    yield Finding("returns moves", True, f"{decisions:,} moves")

    pairs = enumerate(zip(first.moves, again.moves, strict=False))
    parted = next((tick for tick, (one, two) in pairs if one != two), None)
    advice = f"seed 0 went two ways at tick {parted}; draw from view.rng, keep state in self"
    yield Finding("same seed, same game", parted is None, "" if parted is None else advice)

    mean = 1000 * sum(episode.thinking_seconds for episode in episodes) / max(decisions, 1)
    longest = 1000 * max(episode.longest_seconds for episode in episodes)
    late = sum(episode.late_moves for episode in episodes)
    timing = f"{mean:.3f} ms mean, {longest:.1f} ms max, {late} over {COURSE_MOVE_MS:g} ms"
    yield Finding("time per move", late <= _LATE_SHARE * decisions, timing)


def _play(setup: Setup, factory: AgentFactory, seed: int, ticks: int | None = None) -> Episode:
    def is_enough(episode: Episode) -> bool:
        if ticks is not None:
            return len(episode.moves) >= ticks
        return len(episode.moves) >= _TICKS or episode.thinking_seconds > _SECONDS_A_GAME

    episode = Episode(setup, factory, seed)
    if error := episode.play(is_enough).result.error:
        raise AgentError(error)
    return episode
