"""Checks how a solution in C uses memory: by the growth of its heap, and with the sanitizer."""

import contextlib
import dataclasses
import re
from collections.abc import Iterator

from pacexp.agents.faults import AgentError
from pacexp.agents.programs.melbourne.compiler import has_sanitizer
from pacexp.agents.programs.melbourne.heap import LEAK_METRIC
from pacexp.checks.agent import SECONDS_A_GAME, TICKS, Finding, play_checked
from pacexp.play.limits import Limits
from pacexp.play.worker import Worker, WorkerFailed
from pacexp.runs.job import Job


def check_memory(job: Job, limits: Limits) -> Iterator[Finding]:
    """Each propagation gets a game, unless the job names one."""
    engine, given = job.setup.rules.name, job.agent.parameters.get("propagation")
    propagations = [given] if given else ["max", "avg"]
    try:
        leak = max(_leak_in_a_game(job, limits, own) for own in propagations)
        growth = (
            f"it grows by {max(leak, 1):,.0f} bytes a move" if leak else "it does not keep growing"
        )
        yield Finding(engine, "heap", not leak, growth)
    except AgentError as error:
        yield Finding(engine, "heap", False, str(error))
    if not has_sanitizer():
        yield Finding(engine, "sanitizer", None, "this compiler cannot run -fsanitize=address")
        return
    try:
        for own in propagations:
            _leak_in_a_game(job, limits, own, sanitized=True)
        yield Finding(engine, "sanitizer", True, "no leak and no bad access")
    except AgentError as error:
        yield Finding(engine, "sanitizer", False, str(error))


def _leak_in_a_game(job: Job, limits: Limits, propagation: str, sanitized: bool = False) -> float:
    keys = {**job.agent.parameters, "propagation": propagation}
    agent = dataclasses.replace(job.agent, parameters=keys, sanitized=sanitized)
    with contextlib.closing(Worker(limits, quiet=True)) as worker:
        try:
            worker.load(dataclasses.replace(job, agent=agent))
            record = play_checked(worker, job.setup.seeds[0], TICKS, SECONDS_A_GAME)
        except (AgentError, WorkerFailed) as error:
            cause = re.sub(r"^agent .* failed at seed \S+ tick \S+ ", "", str(error))
            raise AgentError(f"with {propagation}: {cause.splitlines()[0]}") from None
    return record.result.metrics.get(LEAK_METRIC, 0)
