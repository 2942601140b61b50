"""Measures what one game's agent holds at most, without touching the agent or its clock.

It is the rise in the process's private memory over the game. Linux keeps the highest mark for us,
so what a single move builds and drops counts too. Elsewhere only the level between moves is seen.
"""

import contextlib
import ctypes
import gc
import re
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import psutil

from pacexp.base.clock import compile_clock

_LOOK_SECONDS = 0.02
_SLACK_BYTES = 300_000  # less than this is not worth tidying up for
_MOST_FILLED_BYTES = 64 << 20
_LARGE_BLOCK_BYTES = 31 << 20
_BATCH_BYTES = 1 << 17
_BLOCK_BYTES = range(512, 47, -16)  # the sizes in which Python keeps small objects
_FIGURES = re.compile(rb"(?:VmHWM|VmRSS|RssAnon):\s*([0-9]+)")


class _Reading(NamedTuple):
    level: int
    peak: int
    """Since the last reading."""


class MemoryMeter:
    """For the games of one run in this process. `ours` gives what pacexp's own caches hold."""

    def __init__(self, ours: Callable[[], int]) -> None:
        self.peak_bytes = 0
        """Of the current game."""
        self._ours = ours
        self._zero: int | None = None
        self._level_before_compiling = 0
        self._next_look = 0.0
        self._filling: list[list[bytes]] = []
        # glibc places large blocks differently once it has freed one: let that be from now.
        bytes(_LARGE_BLOCK_BYTES)

    @contextlib.contextmanager
    def measuring(self) -> Iterator[None]:
        """One game."""
        if self._zero is None or abs(self._read().level - self._zero) > _SLACK_BYTES:
            self._settle()
        self.peak_bytes, self._next_look = 0, time.perf_counter() + _LOOK_SECONDS
        compile_clock.watchers.insert(0, self._leave_out_compiling)
        try:
            yield
        finally:
            compile_clock.watchers.remove(self._leave_out_compiling)
            self._look()

    def between_moves(self) -> None:
        if time.perf_counter() > self._next_look:
            self._look()

    def _look(self) -> int:
        level, peak = self._read()
        self.peak_bytes = max(self.peak_bytes, peak - (self._zero or 0))
        self._next_look = time.perf_counter() + _LOOK_SECONDS
        return level

    def _settle(self) -> None:
        """Be rid of what earlier games left. If much stays, the next game will use it again."""
        return_freed_memory()
        left = self._read().level - (self._zero or 0)
        room = _MOST_FILLED_BYTES - len(self._filling) * _BATCH_BYTES
        if self._zero is None or _SLACK_BYTES < left < room:
            self._fill_gaps()
            self._zero = self._read().level
        elif left < 0:
            self._zero += left

    def _leave_out_compiling(self, begins: bool) -> None:
        if begins:
            self._level_before_compiling = self._look()
            return
        if self._read().level - self._level_before_compiling > _SLACK_BYTES:
            return_freed_memory()
            self._fill_gaps()
        self._zero = (self._zero or 0) + self._read().level - self._level_before_compiling

    def _fill_gaps(self) -> None:
        """Python keeps freed memory, in which an agent's objects would show as no rise at all."""
        for block in _BLOCK_BYTES:
            size, rise = block - sys.getsizeof(b""), 0
            while rise < _BATCH_BYTES / 2:
                before = self._read().level
                self._filling.append([bytes(size) for _ in range(_BATCH_BYTES // block)])
                rise = self._read().level - before

    def _read(self) -> _Reading:
        level, peak = _private_bytes()
        ours = self._ours()
        return _Reading(level - ours, peak - ours)


def return_freed_memory() -> None:
    gc.collect()
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError, OSError):  # only glibc has it, and needs it
            ctypes.CDLL(None).malloc_trim(0)


def _private_bytes() -> _Reading:
    """Without the libraries' code, which comes into memory as it is first used."""
    try:
        status = Path("/proc/self/status").read_bytes()
        peak, level, private = (1024 * int(kilobytes) for kilobytes in _FIGURES.findall(status))
        Path("/proc/self/clear_refs").write_bytes(b"5")  # the highest mark starts anew
    except (OSError, ValueError):
        resident = psutil.Process().memory_info().rss
        return _Reading(resident, resident)
    return _Reading(private, private + peak - level)
