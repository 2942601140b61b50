"""Limits on an agent's time, memory and output. Only the sandbox keeps it from doing harm."""

import os
import threading
from dataclasses import dataclass
from typing import IO

from pacexp.runs.schema import Tournament

_TAIL_BYTES = 4000


@dataclass(frozen=True)
class Limits:
    import_seconds: float
    move_seconds: float
    game_seconds: float | None
    memory_mb: int
    output_mb: float
    """The most that it may print in one game."""

    @classmethod
    def of(cls, keys: Tournament) -> "Limits":
        seconds = keys.import_seconds, keys.move_seconds, keys.game_seconds
        return cls(*seconds, keys.memory_mb, keys.output_mb)

    def breach(self, resident_bytes: int, printed_bytes: int) -> str | None:
        """Say which limit has been passed, if any has."""
        if printed_bytes > 1e6 * self.output_mb:
            return f"flooded its output: over the limit of {self.output_mb:g} MB a game"
        if resident_bytes > 1e6 * self.memory_mb:
            return f"used too much memory: over the limit of {self.memory_mb:,} MB"
        return None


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
