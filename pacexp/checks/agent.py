"""The check that every agent should pass, and that of the memory of a solution in C."""

import contextlib
import dataclasses
import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pacexp.agents.factory import AgentSettings
from pacexp.agents.faults import AgentError
from pacexp.agents.programs.melbourne.compiler import has_sanitizer
from pacexp.agents.programs.melbourne.memory import LEAK_METRIC
from pacexp.base import messages
from pacexp.play.worker import Worker, WorkerFailed, WorkerHung
from pacexp.runs.games.record import GameRecord, decode_moves
from pacexp.runs.job import COURSE_MOVE_MS, Job
from pacexp.runs.schema import Tournament

TICKS = 600
SECONDS_A_GAME = 3.0  # a slow agent plays fewer ticks
_LATE_SHARE = 0.05  # a first move or a garbage collection makes any agent late now and then


class Finding(NamedTuple):
    engine: str
    check: str
    passed: bool | None
    """None if the check could not be made."""
    detail: str


def check_contract(
    jobs: Sequence[Job], limits: Tournament, accept: Callable[[AgentSettings], None]
) -> Iterator[Finding]:
    """`jobs` has one for each engine. The check ends if the agent hangs or ends its process.

    `accept` is told which keys the agent takes, and may refuse them.
    """
    quiet = jobs[0].agent.plugin.kind == "c"  # many write to the error output at every move
    one, other = Worker(limits, quiet), Worker(limits, quiet)
    with contextlib.closing(one), contextlib.closing(other):
        for job in jobs:
            job = dataclasses.replace(job, setup=dataclasses.replace(job.setup, time_limit_ms=None))
            try:
                settings = one.load(job)
                accept(settings)
                for warning in job.agent.warnings(settings):
                    messages.warn_once(warning)
                yield from _check(job, one, other)
            except WorkerFailed as cause:
                check = "time per move" if isinstance(cause, WorkerHung) else "returns moves"
                yield Finding(job.setup.rules.name, check, False, str(cause))
                return


def _check(job: Job, one: Worker, other: Worker) -> Iterator[Finding]:
    engine, seed = job.setup.rules.name, job.setup.seeds[0]
    try:
        # Another game first, to show up whatever outlives a game.
        before = play_checked(one, seed ^ 1, TICKS, SECONDS_A_GAME)
        first = play_checked(one, seed, TICKS, SECONDS_A_GAME)
        other.load(job)
        again = play_checked(other, seed, first.result.ticks)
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
        "let no clock or order of a set of objects decide, and with STATELESS keep state in self"
    )
    yield Finding(engine, "same seed, same game", parted is None, "" if parted is None else advice)

    mean = sum(game.move_ms_mean * game.decisions for game in games) / max(decisions, 1)
    longest = max(game.move_ms_max for game in games)
    late = sum(game.late_moves for game in games)
    timing = f"{mean:.3f} ms mean, {longest:.1f} ms max, {late} over {COURSE_MOVE_MS:g} ms"
    yield Finding(engine, "time per move", late <= _LATE_SHARE * decisions, timing)


def check_memory(job: Job, limits: Tournament) -> Iterator[Finding]:
    """Watch the growth of the heap, and then run the compiler's sanitizer."""
    engine = job.setup.rules.name
    yield Finding(engine, "heap", *_memory_verdict(job, limits, sanitized=False))
    if has_sanitizer():
        yield Finding(engine, "sanitizer", *_memory_verdict(job, limits, sanitized=True))
    else:
        yield Finding(engine, "sanitizer", None, "this compiler cannot run -fsanitize=address")


def _memory_verdict(job: Job, limits: Tournament, sanitized: bool) -> tuple[bool, str]:
    """Play a game with each propagation, unless the job names one. Say if it passed, and why."""
    given, leak = job.agent.parameters.get("propagation"), 0.0
    for propagation in [given] if given else ["max", "avg"]:
        keys = {**job.agent.parameters, "propagation": propagation}
        agent = dataclasses.replace(job.agent, parameters=keys, sanitized=sanitized)
        with contextlib.closing(Worker(limits, quiet=True)) as worker:
            try:
                worker.load(dataclasses.replace(job, agent=agent))
                record = play_checked(worker, job.setup.seeds[0], TICKS, SECONDS_A_GAME)
            except (AgentError, WorkerFailed) as error:
                cause = re.sub(r"^agent .* failed at seed \S+ tick \S+ ", "", str(error))
                return False, f"with {propagation}: {cause.splitlines()[0]}"
        leak = max(leak, record.result.metrics.get(LEAK_METRIC, 0))
    if leak and not sanitized:
        return False, f"it grows by {max(leak, 1):,.0f} bytes a move"
    return True, "no leak and no bad access" if sanitized else "it does not keep growing"


def play_checked(worker: Worker, seed: int, ticks: int, seconds: float = math.inf) -> GameRecord:
    """Play one game of the worker's job. Raises `AgentError` if the agent fails in it."""
    record = worker.play(seed, None, ticks, seconds).record
    if record.result.error:
        raise AgentError(record.result.error)
    return record
