"""What Linux says of this process's memory, and how to give some back."""

import contextlib
import ctypes
import functools
import gc
import mmap
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

_FILE_BYTES = 1 << 14
_HEAP_START = re.compile(rb"^(\w+)-.*\[heap\]$", re.MULTILINE)
_KILOBYTES = re.compile(rb"(?:VmHWM|VmRSS):\s*([0-9]+)")


class Reading(NamedTuple):
    level: int
    peak: int
    """The highest level since the last reading."""


def can_measure() -> bool:
    """Only Linux can reset a process's peak, and so tell one game's peak from another's."""
    with contextlib.suppress(OSError, ValueError):
        return sys.platform == "linux" and private_bytes().level > 0
    return False


def return_freed_memory() -> None:
    gc.collect()
    with contextlib.suppress(AttributeError, OSError):  # only glibc has it, and needs it
        _libc().malloc_trim(0)


def forget_huge_pages() -> None:
    """Switch off the huge pages that numpy asked for, in which one byte would count as 2 MB."""
    with contextlib.suppress(OSError, ValueError):
        libc, start = _libc(), _heap_start()
        size = libc.sbrk(0) - start
        libc.madvise(ctypes.c_void_p(start), ctypes.c_size_t(size), mmap.MADV_NOHUGEPAGE)


def private_bytes() -> Reading:
    """Measure this process's memory, without the code of libraries, which is loaded on use."""
    return _gauge(os.getpid()).read()


class _Gauge:
    """Reads Linux's memory figures. Its files stay open: opening costs more than a short game."""

    def __init__(self) -> None:
        self._reset = os.open("/proc/self/clear_refs", os.O_WRONLY)
        self._status = os.open("/proc/self/status", os.O_RDONLY)
        self._pages = os.open("/proc/self/statm", os.O_RDONLY)
        self._faults = self._level = 0

    def read(self) -> Reading:
        _, resident, shared, *_ = os.pread(self._pages, _FILE_BYTES, 0).split()
        before, level = self._level, (int(resident) - int(shared)) * mmap.PAGESIZE
        self._level = level
        # The peak is slow to read, and without a page fault it cannot have risen.
        peak = level + self._bytes_below_peak() if self._has_faulted() else max(before, level)
        os.write(self._reset, b"5")  # this resets the peak
        return Reading(level, peak)

    def _has_faulted(self) -> bool:
        import resource  # Windows has none

        before, self._faults = self._faults, resource.getrusage(resource.RUSAGE_SELF).ru_minflt
        return self._faults != before

    def _bytes_below_peak(self) -> int:
        peak, now = map(int, _KILOBYTES.findall(os.pread(self._status, _FILE_BYTES, 0)))
        return 1024 * (peak - now)


@functools.cache
def _gauge(pid: int) -> _Gauge:
    return _Gauge()


@functools.cache
def _heap_start() -> int:
    starts = _HEAP_START.findall(Path("/proc/self/maps").read_bytes())
    return min(int(address, 16) for address in starts)


@functools.cache
def _libc() -> ctypes.CDLL:
    libc = ctypes.CDLL(None)
    libc.sbrk.restype, libc.sbrk.argtypes = ctypes.c_size_t, [ctypes.c_ssize_t]
    return libc
