"""Plays one game to its end and makes its record."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from pacexp.agents.faults import AgentError
from pacexp.agents.playthrough import Playthrough, global_generators_seeded
from pacexp.agents.recipe import Recipe
from pacexp.base.jit import compile_clock
from pacexp.experiment.job import Job
from pacexp.experiment.record import GameRecord, Thought, encode_moves
from pacexp.experiment.results import GameResult

AfterTick = Callable[[Playthrough], Any]
"""Called before the first tick and after each; a true result stops the game as cut off."""


def play_game(
    job: Job, recipe: Recipe, seed: int, after_tick: AfterTick | None = None, watched: bool = False
) -> GameRecord:
    """A fault of the agent's ends the game as crashed, at the score reached."""
    arena = job.arena()
    began = perf_counter() - compile_clock.seconds
    play = Playthrough(arena, recipe, seed, job.time_limit_ms, watched or job.marks)
    thoughts: dict[int, Thought] = {}
    game, seat, error = play.game, play.seat, None
    try:
        with global_generators_seeded(seed):
            while not (after_tick and after_tick(play)) and not game.view.over:
                play.advance()
                if job.marks and (seat.search or seat.marks or seat.note):
                    thoughts[len(play.moves) - 1] = Thought.of(seat)
    except AgentError as fault:
        error = str(fault)
    view = game.view
    result = GameResult(
        seed=seed,
        score=view.score,
        level=view.level,
        lives=view.lives,
        ticks=view.tick,
        outcome="crashed" if error else view.outcome or "cut_off",
        expanded=seat.expanded,
        generated=seat.generated,
        max_depth=seat.max_depth,
        search_bytes=seat.search_bytes,
        move_ms_mean=round(1000 * play.thinking_seconds / max(play.decisions, 1), 6),
        move_ms_max=round(1000 * play.longest_seconds, 6),
        late_moves=play.late_moves,
        decisions=play.decisions,
        seconds=perf_counter() - compile_clock.seconds - began,
        metrics=seat.metrics,
        error=error,
    )

    return GameRecord(result, encode_moves(play.moves), thoughts)
