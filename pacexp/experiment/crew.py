"""Plays a job's games side by side: this process plays, and worker processes join in."""

import atexit
import contextlib
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable

import psutil

from pacexp.agents.faults import AgentError
from pacexp.agents.playthrough import Playthrough
from pacexp.agents.recipe import Recipe
from pacexp.base.jit import compile_clock
from pacexp.base.process import Message, ProcessEnded, Subprocess, available_cores
from pacexp.experiment.job import Assignment, Job
from pacexp.experiment.memory import MemoryPeak
from pacexp.experiment.playing import play_game
from pacexp.experiment.record import GameRecord

# A worker is called in unasked only if the games in waiting would take this many seconds.
_WORTH_A_NEW_WORKER = 2.0
_WORTH_AN_IDLE_WORKER = 0.2
_LOOK_SECONDS = 0.02

_idle: list[Subprocess] = []  # kept for a sweep's next job


class Crew:
    """`keep` gets each finished game, one at a time, in no set order."""

    def __init__(
        self, job: Job, recipe: Recipe, seeds: Iterable[int], keep: Callable[[GameRecord], None]
    ) -> None:
        self._job, self._recipe, self._keep = job, recipe, keep
        self._waiting = deque(seeds)
        self._games, self._finished = len(self._waiting), 0
        self._hired: dict[Subprocess, psutil.Process] = {}
        self._lock = threading.Lock()
        self._over = threading.Event()
        self._failure: Exception | None = None
        self._began: float | None = None  # when the first move was made: kernels are cached by then
        self.memory = MemoryPeak(lambda: list(self._hired.values()))

    def play(self, workers: int | None) -> None:
        """With `workers` None, one joins for each further core if and when that pays."""
        try:
            with self.memory:
                for _ in range(min(workers or available_cores(), self._games) - 1):
                    claimed = self._waiting.pop() if workers else None
                    threading.Thread(target=self._assist, args=[claimed], daemon=True).start()
                while self._finished < self._games and not self._failure:
                    if (seed := self._next_seed()) is None:
                        time.sleep(_LOOK_SECONDS / 4)
                    else:
                        self._finish(play_game(self._job, self._recipe, seed, self._after_tick))
        finally:
            with self._lock:
                self._over.set()
                for worker in self._hired:
                    worker.kill()
        if self._failure:
            raise self._failure

    def _after_tick(self, play: Playthrough) -> bool:
        if self._began is None and play.decisions:
            self._began = _play_clock()
        if play.game.view.over:
            self.memory.sample()  # while the agent still holds its memory
        return self._failure is not None

    def _next_seed(self) -> int | None:
        try:
            return self._waiting.popleft()
        except IndexError:
            return None

    def _finish(self, record: GameRecord) -> None:
        with self._lock:
            if self._failure or self._over.is_set():
                return
            self._keep(record)
            self._finished += 1
            if record.result.error:
                self._failure = AgentError(record.result.error)

    def _assist(self, seed: int | None) -> None:
        """A thread's job: feed one worker with seeds."""
        while seed is None and not self._worker_would_pay():
            if self._over.wait(_LOOK_SECONDS):
                return
        worker = None
        try:
            worker = self._hire()
            worker.send(Assignment(self._job))
            if _answer(worker, "ready", "error").get("ready") != self._recipe.settings:
                return  # the agent's file has changed meanwhile: this process has the right one
            seed = self._next_seed() if seed is None else seed
            while seed is not None:
                worker.send(seed)
                record = GameRecord.from_json(_answer(worker, "game")["game"])
                if (seed := self._next_seed()) is None:
                    self._dismiss(worker)
                self._finish(record)
        except ProcessEnded:
            if worker and seed is not None and not self._over.is_set():
                worker.kill()
                self._failure = AgentError(
                    f"agent {self._job.agent.plugin.name} failed at seed {seed}: "
                    f"{worker.cause_of_death()}; try that seed with workers=1"
                )
        except Exception as error:
            self._failure = error
        finally:
            if seed is not None:
                self._waiting.append(seed)

    def _worker_would_pay(self) -> bool:
        if self._began is None:
            return False
        seconds_a_game = (_play_clock() - self._began) / (self._finished + 1)
        enough = _WORTH_AN_IDLE_WORKER if _idle else _WORTH_A_NEW_WORKER
        return _play_clock() - self._began > 0.1 and seconds_a_game * len(self._waiting) > enough

    def _hire(self) -> Subprocess:
        with self._lock:
            if self._over.is_set():
                raise ProcessEnded
            worker = None
            with contextlib.suppress(IndexError):
                worker = _idle.pop()
            if worker is None or worker.process.poll() is not None:
                worker = Subprocess("pacexp.experiment.worker")
            self._hired[worker] = psutil.Process(worker.process.pid)
            return worker

    def _dismiss(self, worker: Subprocess) -> None:
        self.memory.sample()
        with self._lock:
            del self._hired[worker]
            _idle.append(worker)


def _answer(worker: Subprocess, *keys: str) -> Message:
    while True:
        message = worker.receive()
        if message and any(key in message for key in keys):
            return message


def _play_clock() -> float:
    return time.perf_counter() - compile_clock.seconds


@atexit.register
def release_idle_workers() -> None:
    while _idle:
        _idle.pop().kill()
