"""The memory and the time that a run's games take."""

import threading
from collections.abc import Callable

import psutil

from pacexp.base.clock import compile_clock
from pacexp.base.system_memory import resident_bytes, return_freed_memory

_SAMPLE_SECONDS = 0.02


class Usage:
    """Measures a `with` block. `players_bytes` gives what the processes that play hold.

    Memory is sampled, since the system's own peak would include a sweep's earlier jobs.
    """

    def __init__(self, players_bytes: Callable[[], int] | None = None) -> None:
        self.metrics: dict[str, float] = {}
        """Filled in when the block ends."""
        self._peak_bytes = 0
        self._players_bytes = players_bytes or (lambda: resident_bytes(psutil.Process()))
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> "Usage":
        self._began, self._compiled = compile_clock.time_without_compiling(), compile_clock.seconds
        return_freed_memory()
        self.sample()
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        self._thread.join()
        self.metrics = {
            "rss_bytes_peak": self._peak_bytes,
            "compile_seconds": compile_clock.seconds - self._compiled,
            "wall_seconds": compile_clock.time_without_compiling() - self._began,
        }

    def sample(self) -> None:
        self._peak_bytes = max(self._peak_bytes, self._players_bytes())

    def _watch(self) -> None:
        while not self._done.wait(_SAMPLE_SECONDS):
            self.sample()
