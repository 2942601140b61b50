"""Measures what one game's agent holds at most, without touching the agent or its clock.

It is the rise in the process's private memory over the game. Linux keeps the highest mark for us,
so what a single move builds and drops counts too. Other systems get no figure.
"""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator

from pacexp.base.clock import compile_clock
from pacexp.base.system import IS_LINUX
from pacexp.base.system.linux_memory import Gauge, forget_huge_pages, return_freed_memory

_LOOK_SECONDS = 0.02
_SLACK_BYTES = 300_000  # less than this is not worth tidying up for
_FILLING_SHARE = 0.02  # of the time
_MOST_FILLED_BYTES = 64 << 20
_LARGE_BLOCK_BYTES = 31 << 20
_BATCH_BYTES = 1 << 17
_BLOCK_BYTES = range(512, 47, -16)  # the sizes in which Python keeps small objects


def new_meter() -> "MemoryMeter | None":
    """Only Linux can reset a process's peak, and so tell one game's peak from another's."""
    with contextlib.suppress(OSError, ValueError):
        if IS_LINUX and (gauge := Gauge()).read()[0] > 0:
            return MemoryMeter(gauge)
    return None


class MemoryMeter:
    """Measures the games of one worker."""

    def __init__(self, gauge: Gauge) -> None:
        self._gauge = gauge
        self._ours: Callable[[], int] = lambda: 0
        self._is_a_new_job = True
        self.peak_bytes = 0
        """The most that the agent has held in the current game."""
        self._zero: int | None = None  # the level at which the agent holds nothing
        self._last_level = self._level_before_compiling = 0
        self._next_look = self._next_filling = 0.0
        self._filling: list[list[bytes]] = []
        # glibc places large blocks differently once it has freed one, so free one before any game.
        bytes(_LARGE_BLOCK_BYTES)

    def begin_job(self, ours: Callable[[], int]) -> None:
        """`ours` gives the bytes that pacexp's own caches hold, which are left out."""
        self._ours, self._is_a_new_job = ours, True

    @contextlib.contextmanager
    def measuring(self) -> Iterator[None]:
        """Measure the game that the block plays."""
        levels = self._last_level, self._level()  # the agent may have been imported anew
        if self._zero is None or any(abs(level - self._zero) > _SLACK_BYTES for level in levels):
            self._settle()
        self._is_a_new_job = False
        self.peak_bytes, self._next_look = 0, time.perf_counter() + _LOOK_SECONDS
        compile_clock.watchers.insert(0, self._leave_out_compiling)
        try:
            yield
        finally:
            compile_clock.watchers.remove(self._leave_out_compiling)
            self._last_level = self._look()

    def between_moves(self) -> None:
        if time.perf_counter() > self._next_look:
            self._look()

    def _look(self) -> int:
        (level, peak), ours = self._gauge.read(), self._ours()
        self.peak_bytes = max(self.peak_bytes, peak - ours - (self._zero or 0))
        self._next_look = time.perf_counter() + _LOOK_SECONDS
        return level - ours

    def _settle(self) -> None:
        """Free what earlier games left, and set the zero anew. The next game reuses what stays."""
        return_freed_memory()
        forget_huge_pages()
        left = self._level() - (self._zero or 0)
        if self._is_a_new_job and left >= 2 * _SLACK_BYTES:  # that is another job's memory
            self._zero, self._filling = None, []
            return_freed_memory()
        room = _MOST_FILLED_BYTES - len(self._filling) * _BATCH_BYTES
        began = time.perf_counter()
        if self._zero is not None and left < 2 * _SLACK_BYTES:
            self._zero += left
        elif self._zero is None or (left < room and began > self._next_filling):
            self._fill_gaps()
            self._zero = self._level()
            self._next_filling = began + (time.perf_counter() - began) / _FILLING_SHARE

    def _leave_out_compiling(self, begins: bool) -> None:
        if begins:
            self._level_before_compiling = self._look()
            return
        if self._level() - self._level_before_compiling > _SLACK_BYTES:
            return_freed_memory()
            self._fill_gaps()
        self._zero = (self._zero or 0) + self._level() - self._level_before_compiling

    def _fill_gaps(self) -> None:
        """Python keeps freed memory, in which an agent's objects would show as no rise at all."""
        for block in _BLOCK_BYTES:
            size, rise = block - sys.getsizeof(b""), 0
            while rise < _BATCH_BYTES / 2:
                before = self._level()
                self._filling.append([b" " * size for _ in range(_BATCH_BYTES // block)])
                rise = self._level() - before

    def _level(self) -> int:
        return self._gauge.read()[0] - self._ours()
