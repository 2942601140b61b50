"""The check that every agent should pass."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pacexp.agents.faults import AgentError
from pacexp.base.process import Message
from pacexp.play.limits import Limits
from pacexp.play.worker import GameRequest, Worker, WorkerFailed, WorkerHung
from pacexp.runs.games.record import GameRecord, decode_moves
from pacexp.runs.job import COURSE_MOVE_MS, Job

_TICKS = 600
_SECONDS_A_GAME = 3.0  # a slow agent plays fewer ticks
_LATE_SHARE = 0.05  # a first move or a garbage collection makes any agent late now and then


class Finding(NamedTuple):
    engine: str
    check: str
    passed: bool
    detail: str


def check_contract(
    jobs: Sequence[Job], limits: Limits, warn: Callable[[str], None]
) -> Iterator[Finding]:
    """A job for each engine. The check ends early if the agent hangs or ends its process."""

    def hear(message: Message) -> None:
        if "warning" in message:
            warn(message["warning"])

    one, other = workers = Worker(limits), Worker(limits)
    one.hear = other.hear = hear
    try:
        for job in jobs:
            job = dataclasses.replace(job, setup=dataclasses.replace(job.setup, time_limit_ms=None))
            engine = job.setup.rules.name
            try:
                imported = one.load(job)
                for warning in imported.warnings + job.agent.warnings(imported.settings):
                    warn(warning)
                yield from _check(job, one, other)
            except WorkerFailed as cause:
                check = "time per move" if isinstance(cause, WorkerHung) else "returns moves"
                yield Finding(engine, check, False, str(cause))
                return
    finally:
        for worker in workers:
            worker.close()


def _check(job: Job, one: Worker, other: Worker) -> Iterator[Finding]:
    engine, seed = job.setup.rules.name, job.setup.seeds[0]
    try:
        # Another game first, to show up whatever outlives a game.
        before = _play(one, GameRequest(seed ^ 1, _TICKS, _SECONDS_A_GAME))
        first = _play(one, GameRequest(seed, _TICKS, _SECONDS_A_GAME))
        other.load(job)
        again = _play(other, GameRequest(seed, first.result.ticks))
    except AgentError as error:
        yield Finding(engine, "returns moves", False, str(error))
        return
    games = [record.result for record in (before, first, again)]
    decisions = sum(game.decisions for game in games)
    yield Finding(engine, "returns moves", True, f"{decisions:,} moves")

    pairs = enumerate(zip(decode_moves(first.moves), decode_moves(again.moves), strict=False))
    parted = next((tick for tick, (this, that) in pairs if this != that), None)
    advice = (
        f"seed {seed} went another way at tick {parted} in a fresh process; draw from view.rng, "
        "keep state in self, and let no clock or order of a set of objects decide"
    )
    yield Finding(engine, "same seed, same game", parted is None, "" if parted is None else advice)

    mean = sum(game.move_ms_mean * game.decisions for game in games) / max(decisions, 1)
    longest = max(game.move_ms_max for game in games)
    late = sum(game.late_moves for game in games)
    timing = f"{mean:.3f} ms mean, {longest:.1f} ms max, {late} over {COURSE_MOVE_MS:g} ms"
    yield Finding(engine, "time per move", late <= _LATE_SHARE * decisions, timing)


def _play(worker: Worker, request: GameRequest) -> GameRecord:
    record = worker.play(request)
    if record.result.error:
        raise AgentError(record.result.error)
    return record
