"""Has an agent imported where it will play: one of ours in this process, a user's in a worker.

A worker gives a user's agent the same conditions wherever the run was started, and lets it crash,
hang or change its process without harm to ours.
"""

import sys
from collections.abc import Callable
from typing import NamedTuple

from pacexp.agents.factory import AgentFactory
from pacexp.agents.faults import AgentError
from pacexp.base.collector import collector
from pacexp.base.process import Message
from pacexp.play import spares
from pacexp.play.worker import Imported, WorkerDied, WorkerFailed
from pacexp.runs.job import Job, Setup

Inform = Callable[[str], None]


class Loaded(NamedTuple):
    imported: Imported
    factory: AgentFactory | None
    """If it plays in this process."""


def load_agent(job: Job, inform: Inform) -> Loaded:
    if job.agent.plugin.is_ours:
        import_engines()
        factory = AgentFactory(job.agent)
        return Loaded(Imported(factory.settings, factory.code.files, []), factory)
    worker = spares.take()
    worker.hear = lambda message: say_if_stuck(message, job, inform)
    try:
        return Loaded(worker.load(job), None)
    except WorkerFailed as cause:
        raise worker_error(job, cause) from None
    finally:
        spares.put_back(worker)


def unused_key_warnings(factory: AgentFactory | None, setup: Setup) -> list[str]:
    """One of our agents may have keys that matter only under other rules."""
    if not (factory and factory.plugin.is_ours and hasattr(factory.agent_class, "unused_keys")):
        return []
    from pacexp.engines.agent_log import AgentLog  # numba is slow to import
    from pacexp.engines.game import new_game

    view = new_game(setup.arena(), 0, AgentLog(0)).view
    keys = ", ".join(factory.agent_class.unused_keys(factory.make(), view))
    rules = setup.rules.name + (" with foresight" if view.foresight else "")
    return [f"agent {factory.plugin.name} has no use for {keys} on {rules}"] if keys else []


def import_engines() -> None:
    """And numba with them, unless this process has that already."""
    if "numba" not in sys.modules:
        with collector.paused():
            import pacexp.engines.game  # noqa: F401
            from pacexp.base.jit import warm_up

            warm_up()


def say_if_stuck(message: Message, job: Job, inform: Inform) -> None:
    if "stuck" in message:
        inform(f"agent {job.agent.plugin.name} {message['stuck']}; Ctrl-C stops the run")


def worker_error(job: Job, death: WorkerFailed) -> AgentError:
    failed = f"agent {job.agent.plugin.name} failed"
    if not isinstance(death, WorkerDied):
        return AgentError(f"{failed}: its process {death}; run again")
    fix = "look there; in compiled code, NUMBA_DISABLE_JIT=1 shows a bad index"
    if death.was_killed:
        fix = "if memory ran out, free some; resume=FOLDER goes on"
    elif death.has_exited:
        fix = "an agent must return a move, not end the process"
    return AgentError(f"{failed} {death.place}: {death.cause}; {fix}")
