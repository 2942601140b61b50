"""The resident memory of one job. The system's own peak would include a sweep's earlier jobs."""

import contextlib
import ctypes
import gc
import sys
import threading
from collections.abc import Callable, Iterable

import psutil

_SAMPLE_SECONDS = 0.02


class MemoryPeak:
    """Samples this process and its workers while the `with` block runs."""

    def __init__(self, workers: Callable[[], Iterable[psutil.Process]]) -> None:
        self.bytes = 0
        self._workers = workers
        self._own = psutil.Process()
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> "MemoryPeak":
        _return_freed_memory()
        self.sample()
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        self._thread.join()

    def sample(self) -> None:
        self.bytes = max(self.bytes, sum(map(resident_bytes, [self._own, *self._workers()])))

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
