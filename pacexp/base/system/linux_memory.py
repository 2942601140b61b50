"""What Linux says of this process's memory, and how to give some back."""

import contextlib
import ctypes
import functools
import gc
import mmap
import os
import re
from pathlib import Path

_FILE_BYTES = 1 << 14
_HEAP_START = re.compile(rb"^(\w+)-.*\[heap\]$", re.MULTILINE)
_KILOBYTES = re.compile(rb"(?:VmHWM|VmRSS):\s*([0-9]+)")


class Gauge:
    """Measures this process's memory, without the code of libraries, which is loaded on use.

    Its files stay open, since opening them takes longer than a short game.
    """

    def __init__(self) -> None:
        self._reset = os.open("/proc/self/clear_refs", os.O_WRONLY)
        self._status = os.open("/proc/self/status", os.O_RDONLY)
        self._pages = os.open("/proc/self/statm", os.O_RDONLY)
        self._faults = self._level = 0

    def read(self) -> tuple[int, int]:
        """Return the bytes that are held now, and the most since the last reading."""
        import resource  # Windows has none

        _, resident, shared, *_ = os.pread(self._pages, _FILE_BYTES, 0).split()
        level = (int(resident) - int(shared)) * mmap.PAGESIZE
        faults = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
        peak = max(self._level, level)
        if faults != self._faults:  # the peak is slow to read, and only a page fault can raise it
            highest, now = map(int, _KILOBYTES.findall(os.pread(self._status, _FILE_BYTES, 0)))
            peak = level + 1024 * (highest - now)
        self._level, self._faults = level, faults
        os.write(self._reset, b"5")  # this resets the peak
        return level, peak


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


@functools.cache
def _heap_start() -> int:
    starts = _HEAP_START.findall(Path("/proc/self/maps").read_bytes())
    return min(int(address, 16) for address in starts)


@functools.cache
def _libc() -> ctypes.CDLL:
    libc = ctypes.CDLL(None)
    libc.sbrk.restype, libc.sbrk.argtypes = ctypes.c_size_t, [ctypes.c_ssize_t]
    return libc
