"""Asks an agent for its move in each position."""

import dataclasses
from collections.abc import Iterator
from itertools import product

from pacexp.checks.agent import play_checked
from pacexp.checks.dijkstra.positions import INTO_A_WALL, POSITIONS, Position
from pacexp.checks.mistake import Evidence, Mistake
from pacexp.engines.agent_log import AgentLog
from pacexp.maze.direction import Direction
from pacexp.play.worker import Worker
from pacexp.runs.games.record import decode_moves
from pacexp.runs.job import Job

# A mistake may only cause a tie. The mirror image and further seeds keep it from passing by luck.
_SEEDS = range(8)
_TICKS = 2  # the first takes no move
_LEGEND = "c is Pac-Man, & a ghost, . a pill and * a power pill"


def wrong_moves(job: Job, worker: Worker) -> Iterator[tuple[Mistake, Evidence]]:
    """Yield one wrong move for each mistake. Raises `AgentError` if the agent fails."""
    found: set[Mistake] = set()
    for position in POSITIONS:
        is_worth_asking = found.isdisjoint([position.mistake, *position.skipped_after])
        if is_worth_asking and (wrong := _wrong_move(job, position, worker)):
            mistake, evidence = wrong
            if mistake not in found:
                yield mistake, evidence
            found |= {mistake, position.mistake}


def _wrong_move(job: Job, position: Position, worker: Worker) -> tuple[Mistake, Evidence] | None:
    posed = {way: _posed(job, position, way) for way in (Direction.UP, Direction.DOWN)}
    for expected, seed in product(posed, _SEEDS):
        worker.load(posed[expected])
        *_, got = decode_moves(play_checked(worker, seed, _TICKS).moves)
        if got != expected:
            mistake = INTO_A_WALL if got in (Direction.LEFT, Direction.RIGHT) else position.mistake
            keys = f"budget={position.budget} agent.propagation={position.propagation}"
            return mistake, {
                "Position": [keys, *_drawing(posed[expected], seed).splitlines(), _LEGEND],
                "Expected": [f"{expected.name.lower()}, since {position.reason}"],
                "Got": [got.name.lower() if got else "no move"],
            }
    return None


def _posed(job: Job, position: Position, expected: Direction) -> Job:
    keys = {**job.agent.parameters, "propagation": position.propagation}
    return dataclasses.replace(
        job,
        agent=dataclasses.replace(job.agent, budget=position.budget, parameters=keys),
        setup=dataclasses.replace(job.setup, series=(position.maze(expected is Direction.UP),)),
    )


def _drawing(job: Job, seed: int) -> str:
    from pacexp.engines.game import new_game  # numba is slow to import

    game = new_game(job.setup.arena(), seed, AgentLog(seed))
    game.step()
    return game.view.draw()
