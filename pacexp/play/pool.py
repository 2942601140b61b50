"""Plays a run's games side by side: one player leads, and further workers join in."""

import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import psutil

from pacexp.agents.factory import AgentFactory
from pacexp.agents.faults import AgentError
from pacexp.base import relay
from pacexp.base.clock import compile_clock
from pacexp.base.cores import available_cores
from pacexp.base.process import Message
from pacexp.base.system_memory import resident_bytes
from pacexp.play import spares
from pacexp.play.load_agent import Inform, Loaded, say_if_stuck, worker_error
from pacexp.play.run import Run
from pacexp.play.usage import Usage
from pacexp.play.worker import Cancelled, GameRequest, Worker, WorkerFailed
from pacexp.runs.games.record import GameRecord

if TYPE_CHECKING:
    from pacexp.play.game import Episode

# A worker is called in unasked only if the games in waiting would take this many seconds.
_WORTH_A_NEW_WORKER = 2.0
_WORTH_AN_IDLE_WORKER = 0.2
_SECONDS_TO_JUDGE_BY = 0.1
_LOOK_SECONDS = 0.02


class WorkerPool:
    """Adds the missing games to `run`, in no set order, and tells `progress` of each.

    The lead is this process for an agent of ours, and a worker for a user's.
    """

    def __init__(
        self, run: Run, agent: Loaded, progress: Callable[[int], object], inform: Inform
    ) -> None:
        self._run, self._agent, self._progress, self._inform = run, agent, progress, inform
        self._waiting = deque(run.missing_seeds())
        self._games, self._finished = len(self._waiting), 0
        self._busy: set[Worker] = set()
        self._lock = threading.Lock()
        self._over = threading.Event()
        self._failure: Exception | None = None
        self._began: float | None = None  # when the first move was made: kernels are cached by then
        self._own = psutil.Process()
        self._usage = Usage(self._players_bytes)

    def play(self, workers: int | None) -> dict[str, float]:
        """Returns the metrics of `Usage`. With `workers` None, cores join when that saves time."""
        lead = None if self._agent.factory else self._acquire()
        feeders = [
            threading.Thread(target=self._join_in, args=[seed], daemon=True)
            for seed in self._first_seeds(workers)
        ]
        try:
            with self._usage:
                for feeder in feeders:
                    feeder.start()
                if lead:
                    self._lead_with(lead)
                elif self._agent.factory:
                    self._lead_here(self._agent.factory)
                self._usage.sample()
        finally:
            self._over.set()
            for feeder in filter(threading.Thread.is_alive, feeders):
                feeder.join(1)
            with self._lock:
                while self._busy:
                    spares.put_back(self._busy.pop())
        if self._failure:
            raise self._failure
        return self._usage.metrics

    def _first_seeds(self, workers: int | None) -> list[int | None]:
        """One for each further worker. Those that were asked for are sure of a game."""
        further = min(workers or available_cores(), self._games) - 1
        return [self._waiting.pop() if workers else None for _ in range(further)]

    def _lead_here(self, factory: AgentFactory) -> None:
        from pacexp.play.game import Episode, new_meter  # numba is slow to import

        setup = self._run.job.setup
        meter = new_meter(setup)
        self._lead(lambda seed: Episode(setup, factory, seed).play(self._after_tick, meter))

    def _lead_with(self, worker: Worker) -> None:
        worker.stops_our_clock = True
        try:
            if not self._loads_our_agent(worker):
                raise AgentError(
                    f"agent {self._run.job.agent.plugin.name} was edited just now; run again"
                )
            self._lead(partial(self._play_with, worker))
        except WorkerFailed as cause:
            raise worker_error(self._run.job, cause) from None
        except Cancelled:
            pass  # another worker has failed

    def _lead(self, play: Callable[[int], GameRecord]) -> None:
        while self._finished < self._games and not self._failure:
            seed = self._next_seed()
            if seed is None:
                time.sleep(_LOOK_SECONDS / 4)
            else:
                self._keep(play(seed))

    def _play_with(self, worker: Worker, seed: int) -> GameRecord:
        record = worker.play(GameRequest(seed))
        with self._lock:
            self._run.agent.check_game_of(worker)
        return record

    def _after_tick(self, episode: "Episode") -> bool:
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
            if self._over.is_set():
                return
            self._run.add(record)
            self._progress(1)
            self._finished += 1
            if record.result.error:
                self._fail(AgentError(record.result.error))

    def _fail(self, error: Exception) -> None:
        if not self._over.is_set():
            self._failure = error
            self._over.set()

    def _join_in(self, seed: int | None) -> None:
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
                record = self._play_with(worker, seed)
                seed = self._next_seed()
                self._keep(record)
        except WorkerFailed as cause:
            if seed is not None:
                self._fail(worker_error(self._run.job, cause))
        except Cancelled:
            pass
        except Exception as error:
            self._fail(error)
        finally:
            if seed is not None:
                self._waiting.append(seed)

    def _loads_our_agent(self, worker: Worker) -> bool:
        """False if the agent's files have changed meanwhile."""
        try:
            imported = worker.load(self._run.job)
        except AgentError:
            if worker.stops_our_clock:
                raise
            return False
        return imported.settings == self._agent.imported.settings and self._run.agent.agrees_with(
            imported.files
        )

    def _worker_would_save_time(self) -> bool:
        if compile_clock.busy or relay.asking.locked():
            return False
        if self._began is None:
            if self._finished or any(worker.tick > 1 for worker in list(self._busy)):
                self._began = compile_clock.time_without_compiling()
            return False
        played = compile_clock.time_without_compiling() - self._began
        to_play = played / (self._finished + 1) * len(self._waiting)
        enough = _WORTH_AN_IDLE_WORKER if spares.have_one() else _WORTH_A_NEW_WORKER
        return played > _SECONDS_TO_JUDGE_BY and to_play > enough

    def _hear(self, worker: Worker, message: Message) -> None:
        say_if_stuck(message, self._run.job, self._inform)
        with self._lock:
            self._run.agent.hear(worker, message)

    def _players_bytes(self) -> int:
        own = resident_bytes(self._own) if self._agent.factory else 0
        return own + sum(worker.resident_bytes() for worker in list(self._busy))

    def _acquire(self) -> Worker:
        with self._lock:
            if self._over.is_set():
                raise Cancelled
            worker = spares.take()
            worker.hear, worker.cancel = partial(self._hear, worker), self._over
            self._busy.add(worker)
            return worker
