"""The memory and the time that a run's games take."""

import contextlib
import ctypes
import gc
import sys
import threading
from collections.abc import Callable

import psutil

from pacexp.base.jit import compile_clock

_SAMPLE_SECONDS = 0.02


class Usage:
    """Measures a `with` block. `workers_bytes` gives what other processes hold for it.

    Memory is sampled, since the system's own peak would include a sweep's earlier jobs.
    """

    def __init__(self, workers_bytes: Callable[[], int] = lambda: 0) -> None:
        self.metrics: dict[str, float] = {}
        """Filled in when the block ends."""
        self._peak_bytes = 0
        self._workers_bytes = workers_bytes
        self._own = psutil.Process()
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> "Usage":
        self._began, self._compiled = compile_clock.time_without_compiling(), compile_clock.seconds
        _return_freed_memory()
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
        now = resident_bytes(self._own) + self._workers_bytes()
        self._peak_bytes = max(self._peak_bytes, now)

    def _watch(self) -> None:
        while not self._done.wait(_SAMPLE_SECONDS):
            self.sample()


def resident_bytes(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.Error:
        return 0


def _return_freed_memory() -> None:
    gc.collect()
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError, OSError):  # only glibc has it, and needs it
            ctypes.CDLL(None).malloc_trim(0)
