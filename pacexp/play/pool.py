"""Plays the games of any number of runs side by side, in worker processes."""

import contextlib
import math
import queue
import threading
import time
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from pacexp.agents.faults import AgentError
from pacexp.base import relay
from pacexp.base.process import Cancelled
from pacexp.base.system.cores import available_cores
from pacexp.play.run import Run
from pacexp.play.worker import Worker, WorkerFailed

_LOOK_SECONDS = 0.02
_SHARE_FOR_ESTIMATES = 0.002  # of the time
_SECONDS_ALONE = 0.25  # unless `workers` is set, one worker plays this long before others start


class Turn(NamedTuple):
    """The games that one worker plays in a row."""

    run: Run
    seeds: Sequence[int]


class Progress(NamedTuple):
    games: int
    """The games that have ended since the last report."""
    seconds_left: float | None = None
    """NaN until it is known, and None if the games take about equally long."""
    run: Run | None = None
    """A run that has just played its last game of this round, or has failed."""


class Pool:
    """Each of its threads takes the next turn, and waits while a worker plays it."""

    def __init__(self, workers: int | None) -> None:
        self._size = workers or available_cores()
        self._seconds_alone = 0 if workers else _SECONDS_ALONE

    def play(self, runs: Sequence[Run]) -> Iterator[Progress]:
        """Play the games that the runs lack. Closing the iterator stops all play."""
        self._turns = deque(_turns_of(runs))
        self._threads: list[threading.Thread] = []
        self._cancel = threading.Event()
        self._reports: queue.SimpleQueue[Progress | BaseException] = queue.SimpleQueue()
        self._busy: set[Worker] = set()
        self._looked = time.monotonic()
        try:
            # With the loop right here, Python 3.12 on Windows would skip `finally` at Ctrl-C.
            yield from self._follow(runs)
        finally:
            self._cancel.set()
            for thread in self._threads:
                thread.join()

    def _follow(self, runs: Sequence[Run]) -> Iterator[Progress]:
        """Pass on the threads' reports of games, and of each run's last turn."""
        turns_left = Counter(turn.run for turn in self._turns)
        estimate = _Estimate(turns_left, self._size)
        yield from (Progress(0, run=run) for run in runs if run not in turns_left)
        while turns_left:
            self._start_threads()
            try:
                report = self._reports.get(timeout=_LOOK_SECONDS)
            except queue.Empty:
                continue
            if isinstance(report, BaseException):
                raise report
            if report.run is None:
                yield Progress(report.games, estimate.seconds_left())
            elif turns_left[report.run] > 1:
                turns_left[report.run] -= 1
            else:
                del turns_left[report.run]
                yield report

    def _start_threads(self) -> None:
        """The first worker plays a while alone: it may have to compile, or be done at once."""
        while self._turns and len(self._threads) < self._size:
            before, self._looked = self._looked, time.monotonic()
            if any(map(Worker.is_playing, list(self._busy))) and not relay.asking.locked():
                self._seconds_alone -= self._looked - before
            if self._threads and self._seconds_alone > 0:
                return
            self._threads.append(threading.Thread(target=self._take_turns, daemon=True))
            self._threads[-1].start()

    def _take_turns(self) -> None:
        while not self._cancel.is_set():
            try:
                run, seeds = self._turns.popleft()
            except IndexError:
                return
            try:
                if not run.failure:
                    self._play(run, seeds)
            except BaseException as error:
                self._reports.put(error)
                return
            self._reports.put(Progress(0, run=run))

    def _play(self, run: Run, seeds: Sequence[int]) -> None:
        try:
            with run.worker() as worker, contextlib.suppress(Cancelled):
                worker.cancel = lambda: self._cancel.is_set() or run.failure is not None
                self._busy.add(worker)
                try:
                    run.accept(worker.load(run.job))
                    for seed in run.missing_seeds() if run.plays_in_one_worker else seeds:
                        run.play(worker, seed)
                        self._reports.put(Progress(1))
                finally:
                    self._busy.discard(worker)
        except (AgentError, WorkerFailed) as cause:
            run.fail(cause)


def _turns_of(runs: Sequence[Run]) -> list[Turn]:
    """A first game of every run comes first, so that the time left is known early."""
    first, others = [], []
    for run in (run for run in runs if not run.failure):
        seeds = run.missing_seeds()
        if run.plays_in_one_worker:
            first += [Turn(run, seeds)] if seeds else []
        else:
            first += [Turn(run, [seed]) for seed in seeds[:1]]
            others += [Turn(run, [seed]) for seed in seeds[1:]]
    return first + others


class _Estimate:
    """Works out the time left from the length of each run's own games."""

    def __init__(self, turns: Counter[Run], workers: int) -> None:
        self._runs, self._has_first_games = list(turns), turns.total() > len(turns)
        self._workers = min(workers, available_cores())
        self._seconds, self._next = math.nan, 0.0

    def seconds_left(self) -> float | None:
        """NaN until every run has played a game. None if each run has only one turn."""
        if not self._has_first_games:
            return None
        if (began := time.monotonic()) > self._next:
            playing = [run for run in self._runs if not run.failure]
            if all(run.games for run in playing):
                self._seconds = sum(map(_seconds_left, playing)) / self._workers
            self._next = began + (time.monotonic() - began) / _SHARE_FOR_ESTIMATES
        return self._seconds


def _seconds_left(run: Run) -> float:
    return fmean(game.seconds for game in run.games) * len(run.missing_seeds())
