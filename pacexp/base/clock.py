"""Clocks that leave out what is not an agent's time: compiling, and a sleeping computer."""

import contextlib
import time
from collections.abc import Callable, Iterator

_LONGEST_STEP_SECONDS = 1


class Stopwatch:
    """Times a loop that reads it often. A long gap counts as 1 s, since the computer has slept."""

    def __init__(self) -> None:
        self._seconds, self._read = 0.0, time.monotonic()

    def seconds(self) -> float:
        before, self._read = self._read, time.monotonic()
        self._seconds += min(self._read - before, _LONGEST_STEP_SECONDS)
        return self._seconds


class CompileClock:
    """Counts the time in which kernels are compiled or loaded from the cache."""

    def __init__(self) -> None:
        self.seconds = 0.0
        """The time that this process has spent compiling, or waiting for a worker to compile."""
        self.processor_seconds = 0.0
        """The processor time that this process has used while compiling."""
        self.watchers: list[Callable[[bool], None]] = []
        """Each is called with True when compiling begins, and with False just before it ends."""
        self.on_uncached: Callable[[int | None], None] = lambda seconds_left: None
        """Each cache miss calls this with the seconds left (0 if unknown); the end, with None."""
        self._depth = 0
        self._since = self._processor_since = 0.0

    @property
    def busy(self) -> bool:
        return self._depth > 0

    def so_far(self) -> float:
        """Return `seconds` plus the time of any compiling that is under way."""
        return self.seconds + (time.perf_counter() - self._since if self.busy else 0)

    def time_without_compiling(self) -> float:
        """Return `time.perf_counter()` less the time spent compiling."""
        return time.perf_counter() - self.seconds

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """Count the time of the block as compiling."""
        self.begin()
        try:
            yield
        finally:
            self.end()

    def begin(self) -> None:
        self._depth += 1
        if self._depth == 1:
            self._since, self._processor_since = time.perf_counter(), time.process_time()
            for watcher in self.watchers:
                watcher(True)

    def end(self) -> None:
        if self._depth == 1:
            for watcher in self.watchers:
                watcher(False)
            self.seconds += time.perf_counter() - self._since
            self.processor_seconds += time.process_time() - self._processor_since
        self._depth -= 1


compile_clock = CompileClock()
