"""Measures what one game's agent holds at most, without touching the agent or its clock.

It is the rise in the process's private memory over the game. Linux keeps the highest mark for us,
so what a single move builds and drops counts too. Other systems get no figure.
"""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator

from pacexp.base.clock import compile_clock
from pacexp.base.system.linux_memory import (
    Reading,
    forget_huge_pages,
    private_bytes,
    return_freed_memory,
)

_LOOK_SECONDS = 0.02
_SLACK_BYTES = 300_000  # less than this is not worth tidying up for
_FILLING_SHARE = 0.02  # of the time
_MOST_FILLED_BYTES = 64 << 20
_LARGE_BLOCK_BYTES = 31 << 20
_BATCH_BYTES = 1 << 17
_BLOCK_BYTES = range(512, 47, -16)  # the sizes in which Python keeps small objects


class MemoryMeter:
    """Measures the games of one worker."""

    def __init__(self) -> None:
        self._ours: Callable[[], int] = lambda: 0
        self._is_a_new_job = True
        self.peak_bytes = 0
        """The most that the agent has held in the current game."""
        self._zero: int | None = None
        self._last_level = self._level_before_compiling = 0
        self._next_look = self._next_filling = 0.0
        self._filling: list[list[bytes]] = []
        # glibc places large blocks differently once it has freed one: let that be from now.
        bytes(_LARGE_BLOCK_BYTES)

    def begin_job(self, ours: Callable[[], int]) -> None:
        """`ours` gives the bytes that pacexp's own caches hold, which are left out."""
        self._ours, self._is_a_new_job = ours, True

    @contextlib.contextmanager
    def measuring(self) -> Iterator[None]:
        """Measure the game that the block plays."""
        levels = self._last_level, self._read().level  # the agent may have been imported anew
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
        level, peak = self._read()
        self.peak_bytes = max(self.peak_bytes, peak - (self._zero or 0))
        self._next_look = time.perf_counter() + _LOOK_SECONDS
        return level

    def _settle(self) -> None:
        """Be rid of what earlier games left. If much stays, the next game will use it again."""
        return_freed_memory()
        forget_huge_pages()
        left = self._read().level - (self._zero or 0)
        if self._is_a_new_job and left >= 2 * _SLACK_BYTES:  # that is another job's memory
            self._zero, self._filling = None, []
            return_freed_memory()
        room = _MOST_FILLED_BYTES - len(self._filling) * _BATCH_BYTES
        began = time.perf_counter()
        if self._zero is not None and left < 2 * _SLACK_BYTES:
            self._zero += left
        elif self._zero is None or (left < room and began > self._next_filling):
            self._fill_gaps()
            self._zero = self._read().level
            self._next_filling = began + (time.perf_counter() - began) / _FILLING_SHARE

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
                self._filling.append([b" " * size for _ in range(_BATCH_BYTES // block)])
                rise = self._read().level - before

    def _read(self) -> Reading:
        level, peak = private_bytes()
        ours = self._ours()
        return Reading(level - ours, peak - ours)
