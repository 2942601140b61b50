"""Plays the games of any number of runs side by side, in worker processes."""

import math
import queue
import threading
import time
from collections import deque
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


class _GameEnded:
    pass


class _TurnEnded(NamedTuple):
    run: Run


class Pool:
    """Each of its threads takes the next turn, and waits while a worker plays it."""

    def __init__(self, workers: int | None) -> None:
        self._size = workers or available_cores()
        self._seconds_alone = 0 if workers else _SECONDS_ALONE

    def play(self, runs: Sequence[Run]) -> Iterator[Progress]:
        """Play the games that the runs lack. Closing the iterator stops all play."""
        self._turns = deque(_turns_of(runs))
        self._cancel = threading.Event()
        self._events: queue.SimpleQueue[_GameEnded | _TurnEnded | BaseException]
        self._events = queue.SimpleQueue()
        self._busy: set[Worker] = set()
        self._looked = time.monotonic()
        turns_left = dict.fromkeys(runs, 0)
        for turn in self._turns:
            turns_left[turn.run] += 1
        yield from (Progress(0, run=run) for run in runs if not turns_left[run])
        threads: list[threading.Thread] = []
        try:
            # With the loop right here, Python 3.12 on Windows would skip `finally` at Ctrl-C.
            yield from self._follow(turns_left, threads)
        finally:
            self._cancel.set()
            for thread in threads:
                thread.join()

    def _follow(
        self, turns_left: dict[Run, int], threads: list[threading.Thread]
    ) -> Iterator[Progress]:
        """Start threads as they are needed, and report on them until no turn is left."""
        estimate = _Estimate(self._turns, self._size)
        while any(turns_left.values()):
            if self._turns and len(threads) < self._size and self._may_start_one(threads):
                threads.append(threading.Thread(target=self._take_turns, daemon=True))
                threads[-1].start()
                continue
            try:
                event = self._events.get(timeout=_LOOK_SECONDS)
            except queue.Empty:
                continue
            if isinstance(event, BaseException):
                raise event
            if isinstance(event, _GameEnded):
                yield Progress(1, estimate.seconds_left())
            else:
                turns_left[event.run] -= 1
                if not turns_left[event.run]:
                    del turns_left[event.run]
                    yield Progress(0, run=event.run)

    def _may_start_one(self, threads: Sequence[threading.Thread]) -> bool:
        """The first worker plays a while alone: it may have to compile, or be done at once."""
        before, self._looked = self._looked, time.monotonic()
        if any(worker.is_playing() for worker in list(self._busy)) and not relay.asking.locked():
            self._seconds_alone -= self._looked - before
        return not threads or self._seconds_alone <= 0

    def _take_turns(self) -> None:
        try:
            while not self._cancel.is_set():
                try:
                    turn = self._turns.popleft()
                except IndexError:
                    return
                if not turn.run.failure:
                    self._play(*turn)
                self._events.put(_TurnEnded(turn.run))
        except Cancelled:
            pass
        except BaseException as error:
            self._events.put(error)

    def _play(self, run: Run, seeds: Sequence[int]) -> None:
        try:
            with run.worker() as worker:
                worker.cancel = lambda: self._cancel.is_set() or run.failure is not None
                self._busy.add(worker)
                try:
                    run.accept(worker.load(run.job)[0])
                    for seed in run.missing_seeds() if run.plays_in_one_worker else seeds:
                        run.play(worker, seed)
                        self._events.put(_GameEnded())
                finally:
                    self._busy.discard(worker)
        except (AgentError, WorkerFailed) as cause:
            run.fail(cause)
        except Cancelled:
            if not run.failure:
                raise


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

    def __init__(self, turns: Sequence[Turn], workers: int) -> None:
        self._runs = list(dict.fromkeys(turn.run for turn in turns))
        self._has_first_games = len(turns) > len(self._runs)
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
