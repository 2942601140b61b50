"""Plays a run's games side by side: this process plays, and workers join in."""

import atexit
import contextlib
import threading
import time
from collections import deque
from collections.abc import Callable

from pacexp.agents.factory import AgentFactory
from pacexp.agents.faults import AgentError
from pacexp.base.jit import compile_clock
from pacexp.base.process import available_cores
from pacexp.experiment.play import Episode
from pacexp.experiment.record import GameRecord
from pacexp.experiment.run import Run
from pacexp.experiment.usage import Usage
from pacexp.experiment.worker import Cancelled, Worker, WorkerFailed

# A worker is called in unasked only if the games in waiting would take this many seconds.
_WORTH_A_NEW_WORKER = 2.0
_WORTH_AN_IDLE_WORKER = 0.2
_SECONDS_TO_JUDGE_BY = 0.1
_LOOK_SECONDS = 0.02

_idle: list[Worker] = []  # kept for a sweep's next job


class WorkerPool:
    """Adds the missing games to `run`, in no set order, and tells `progress` of each."""

    def __init__(self, run: Run, factory: AgentFactory, progress: Callable[[int], object]) -> None:
        self._run, self._factory, self._progress = run, factory, progress
        self._waiting = deque(run.missing_seeds())
        self._games, self._finished = len(self._waiting), 0
        self._busy: set[Worker] = set()
        self._lock = threading.Lock()
        self._over = threading.Event()
        self._failure: Exception | None = None
        self._began: float | None = None  # when the first move was made: kernels are cached by then
        self._usage = Usage(lambda: sum(worker.resident_bytes() for worker in list(self._busy)))

    def play(self, workers: int | None) -> dict[str, float]:
        """Returns the metrics of `Usage`. With `workers` None, cores join when that saves time."""
        try:
            with self._usage:
                for _ in range(min(workers or available_cores(), self._games) - 1):
                    claimed = self._waiting.pop() if workers else None
                    threading.Thread(target=self._feed_worker, args=[claimed], daemon=True).start()
                self._play_here()
        finally:
            with self._lock:
                self._over.set()
                for worker in self._busy:
                    worker.close()
        if self._failure:
            raise self._failure
        return self._usage.metrics

    def _play_here(self) -> None:
        while self._finished < self._games and not self._failure:
            seed = self._next_seed()
            if seed is None:
                time.sleep(_LOOK_SECONDS / 4)
            else:
                episode = Episode(self._run.job.setup, self._factory, seed)
                self._keep(episode.play(self._after_tick))

    def _after_tick(self, episode: Episode) -> bool:
        if self._began is None and episode.decisions:
            self._began = compile_clock.time_without_compiling()
        if episode.game.view.over:
            self._usage.sample()  # while the agent still holds its memory
        return self._failure is not None

    def _next_seed(self) -> int | None:
        try:
            return self._waiting.popleft()
        except IndexError:
            return None

    def _keep(self, record: GameRecord) -> None:
        with self._lock:
            if self._failure or self._over.is_set():
                return
            self._run.add(record)
            self._progress(1)
            self._finished += 1
            if record.result.error:
                self._failure = AgentError(record.result.error)

    def _feed_worker(self, seed: int | None) -> None:
        """A thread's job. Without a `seed` of its own, it waits until a worker would save time."""
        while seed is None and not self._worker_would_save_time():
            if self._over.wait(_LOOK_SECONDS):
                return
        try:
            worker = self._acquire()
            if not self._loads_our_agent(worker):
                return
            if seed is None:
                seed = self._next_seed()
            while seed is not None:
                record = worker.play(seed)
                seed = self._next_seed()
                if seed is None:
                    self._release(worker)
                self._keep(record)
        except (WorkerFailed, Cancelled) as cause:
            if seed is not None and not self._over.is_set():
                self._failure = AgentError(
                    f"agent {self._factory.plugin.name} failed at seed {seed}: {cause}; "
                    "try that seed with workers=1"
                )
        except Exception as error:
            self._failure = error
        finally:
            if seed is not None:
                self._waiting.append(seed)

    def _loads_our_agent(self, worker: Worker) -> bool:
        """False if the agent's file has changed meanwhile: this process has the right one."""
        try:
            settings, _ = worker.load(self._run.job)
        except AgentError:
            return False
        return settings == self._factory.settings

    def _worker_would_save_time(self) -> bool:
        if self._began is None:
            return False
        played = compile_clock.time_without_compiling() - self._began
        to_play = played / (self._finished + 1) * len(self._waiting)
        enough = _WORTH_AN_IDLE_WORKER if _idle else _WORTH_A_NEW_WORKER
        return played > _SECONDS_TO_JUDGE_BY and to_play > enough

    def _acquire(self) -> Worker:
        with self._lock:
            if self._over.is_set():
                raise Cancelled
            worker = None
            with contextlib.suppress(IndexError):
                worker = _idle.pop()
            if worker is None or not worker.is_alive():
                worker = Worker()
            self._busy.add(worker)
            return worker

    def _release(self, worker: Worker) -> None:
        self._usage.sample()
        with self._lock:
            self._busy.remove(worker)
            _idle.append(worker)


@atexit.register
def close_idle_workers() -> None:
    while _idle:
        _idle.pop().close()
