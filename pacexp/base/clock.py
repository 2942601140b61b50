"""A clock that stands still while kernels are compiled or loaded from the cache."""

import time
from collections.abc import Callable


class CompileClock:
    def __init__(self) -> None:
        self.seconds = 0.0
        """That this process has spent compiling, or waiting for a worker that did."""
        self.processor_seconds = 0.0
        """The processor time that it has used meanwhile."""
        self.watchers: list[Callable[[bool], None]] = []
        """Told True as compiling begins and False as it ends. Their time counts as compiling."""
        self.on_uncached: Callable[[int | None], None] = lambda seconds_left: None
        """Told of the time left for each kernel that is compiled (0: unknown), and None after."""
        self._depth = 0
        self._since = self._processor_since = 0.0

    @property
    def busy(self) -> bool:
        return self._depth > 0

    def so_far(self) -> float:
        """Like `seconds`, with the compiling that is under way."""
        return self.seconds + (time.perf_counter() - self._since if self.busy else 0)

    def time_without_compiling(self) -> float:
        """Like `time.perf_counter`."""
        return time.perf_counter() - self.seconds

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
