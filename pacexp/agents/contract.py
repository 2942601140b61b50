"""The check that every agent should pass."""

from collections.abc import Iterator
from typing import NamedTuple

from pacexp.agents.faults import AgentError
from pacexp.agents.playthrough import COURSE_MOVE_MS, Playthrough, global_generators_seeded
from pacexp.agents.recipe import Recipe
from pacexp.engines.arena import Arena

_TICKS = 600
_SECONDS_A_GAME = 3.0  # a slow agent plays fewer ticks


class Finding(NamedTuple):
    engine: str
    check: str
    passed: bool
    detail: str


def check_contract(recipe: Recipe, arena: Arena) -> Iterator[Finding]:
    engine = arena.rules.name
    try:
        # Another game in between shows up state that outlives a game.
        first, other = (_play(recipe, arena, seed) for seed in (0, 1))
        again = _play(recipe, arena, 0, len(first.moves))
    except AgentError as error:
        yield Finding(engine, "returns moves", False, str(error))
        return
    plays = (first, other, again)
    decisions = sum(play.decisions for play in plays)
    yield Finding(engine, "returns moves", True, f"{decisions:,} moves")

    pairs = enumerate(zip(first.moves, again.moves, strict=False))
    parted = next((tick for tick, (one, two) in pairs if one != two), None)
    advice = f"seed 0 went two ways at tick {parted}; draw from view.rng, keep state in self"
    yield Finding(engine, "same seed, same game", parted is None, "" if parted is None else advice)

    mean = 1000 * sum(play.thinking_seconds for play in plays) / max(decisions, 1)
    longest = 1000 * max(play.longest_seconds for play in plays)
    late = sum(play.late_moves for play in plays)
    timing = f"{mean:.3f} ms mean, {longest:.1f} ms max, {late} over {COURSE_MOVE_MS:g} ms"
    # A busy machine makes any agent late now and then.
    yield Finding(engine, "time per move", late <= 0.05 * decisions, timing)


def _play(recipe: Recipe, arena: Arena, seed: int, ticks: int | None = None) -> Playthrough:
    play = Playthrough(arena, recipe, seed)
    with global_generators_seeded(seed):
        while not play.game.view.over and len(play.moves) < (ticks or _TICKS):
            play.advance()
            if ticks is None and play.thinking_seconds > _SECONDS_A_GAME:
                break
    return play
