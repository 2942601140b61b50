"""Follows a worker's memory and output, so that it can be stopped at its limits."""

import contextlib
import os
import threading
import time
from typing import IO

import psutil

from pacexp.base.usage import resident_bytes

_TAIL_BYTES = 4000
_READING_SECONDS = 0.01  # reading the memory takes longer than a short game
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.5, 5  # seconds between two searches for children


class ProcessTree:
    """A process and all the children that it has been seen with, even those outside its group."""

    def __init__(self, pid: int, is_limited: bool) -> None:
        self._root = psutil.Process(pid)
        self._processes = {self._root}
        self._longest_pause = _SHORTEST_PAUSE if is_limited else _LONGEST_PAUSE
        self._pause, self._searched = _SHORTEST_PAUSE, time.monotonic()
        self._bytes, self._next_reading = 0, 0.0

    def find_children(self) -> None:
        """Look for new children. That is slow, so without limits it is done ever less often."""
        self._pause, self._searched = min(2 * self._pause, self._longest_pause), time.monotonic()
        with contextlib.suppress(psutil.Error):
            self._processes.update(self._root.children(recursive=True))

    def resident_bytes(self) -> int:
        if (now := time.monotonic()) > self._searched + self._pause:
            self.find_children()
        if now > self._next_reading:
            self._bytes = resident_bytes(self._processes)
            self._next_reading = now + _READING_SECONDS
        return self._bytes

    def kill(self) -> None:
        for process in self._processes:
            with contextlib.suppress(psutil.Error):
                process.kill()


class OutputMeter:
    """Drains a pipe, counts its bytes and keeps the last of them."""

    def __init__(self, pipe: IO[bytes] | None) -> None:
        self.bytes = 0
        self._tail = b""
        self._reader = threading.Thread(target=self._read, args=[pipe], daemon=True)
        self._reader.start()

    def tail(self) -> str:
        """The last of the output. Call this when the writer has ended."""
        self._reader.join(0.5)
        return self._tail.decode(errors="replace")

    def _read(self, pipe: IO[bytes] | None) -> None:
        if pipe is None:
            return
        with pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                self.bytes += len(chunk)
                self._tail = (self._tail + chunk)[-_TAIL_BYTES:]
