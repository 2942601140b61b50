"""Keeps workers between games, since starting one takes time. Each stays with its first agent."""

import atexit
import contextlib
import threading
from collections.abc import Iterator

from pacexp.agents.factory import AgentSettings
from pacexp.agents.faults import AgentError
from pacexp.base import messages
from pacexp.base.system.cores import available_cores
from pacexp.play.worker import Worker, WorkerDied, WorkerFailed
from pacexp.runs.job import Job

_MOST_IDLE_BYTES = 400_000_000  # memory that an agent once held is not all given back
_MOST_IDLE = available_cores() + 6

_idle: list[Worker] = []  # the one that was used last comes last
_lock = threading.Lock()


def checked(job: Job) -> Job:
    """The job with its agent's settings. The user is warned of keys that it has no use for."""
    return job if job.settings else job.with_settings(settings_of(job, warns_of_keys=True))


def settings_of(job: Job, warns_of_keys: bool = False) -> AgentSettings:
    """Have a worker import the agent, and check the job's keys against its constructor."""
    with borrowed(job) as worker:
        try:
            return worker.load(job, warns_of_keys)
        except WorkerFailed as cause:
            raise as_agent_error(job, cause) from None


@contextlib.contextmanager
def borrowed(job: Job) -> Iterator[Worker]:
    """Lend an idle worker that has played this job's agent, or else a new one."""
    with _lock:
        fitting = [worker for worker in _idle if _has_its_agent(worker, job) and worker.is_ready()]
        if fitting:
            _idle.remove(fitting[-1])
    worker = fitting[-1] if fitting else Worker()
    try:
        yield worker
    finally:
        worker.cancel, worker.warn = None, messages.warn_once
        unwanted: Worker | None = worker
        if worker.is_ready() and worker.tree.resident_bytes() < _MOST_IDLE_BYTES:
            with _lock:
                _idle.append(worker)
                unwanted = _idle.pop(0) if len(_idle) > _MOST_IDLE else None
        if unwanted:
            unwanted.close()


def _has_its_agent(worker: Worker, job: Job) -> bool:
    own, wanted = worker.job.agent if worker.job else None, job.agent
    return own is not None and (own.plugin, own.snapshot.id) == (wanted.plugin, wanted.snapshot.id)


@atexit.register
def close_all(keep_ours: bool = False) -> None:
    """The workers of our own agents hold nothing of a command's, and so can serve the next."""
    for worker in list(_idle):
        agent = worker.job.agent if worker.job else None
        if not (keep_ours and agent and agent.plugin.is_ours and agent.snapshot.is_current()):
            _idle.remove(worker)
            worker.close()


def as_agent_error(job: Job, cause: AgentError | WorkerFailed) -> AgentError:
    if isinstance(cause, AgentError):
        return cause
    failed = f"agent {job.agent.plugin.name} failed"
    if not isinstance(cause, WorkerDied):
        return AgentError(f"{failed}: its process {cause}; run again")
    fix = "look there; in compiled code, NUMBA_DISABLE_JIT=1 shows a bad index"
    if cause.was_killed:
        fix = "if memory ran out, free some; resume=FOLDER goes on"
    elif cause.has_exited:
        fix = "an agent must return a move, not end the process"
    return AgentError(f"{failed} {cause.place}: {cause.cause}; {fix}")
