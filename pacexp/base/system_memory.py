"""What the system says of this process's memory, and how to give some back."""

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

import psutil

from pacexp.base.process import collector

_STATUS_BYTES = 1 << 14
_HEAP = re.compile(rb"^(\w+)-(\w+) .*\[heap\]$", re.MULTILINE)
_FIGURES = re.compile(rb"(?:VmHWM|VmRSS|RssAnon):\s*([0-9]+)")


class Reading(NamedTuple):
    level: int
    peak: int
    """Since the last reading."""


def return_freed_memory() -> None:
    gc.collect()
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError, OSError):  # only glibc has it, and needs it
            ctypes.CDLL(None).malloc_trim(0)


def forget_huge_pages() -> None:
    """numpy asks for them under a large array. Where one has been, a byte would take 2 MB."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            for heap in _HEAP.findall(Path("/proc/self/maps").read_bytes()):
                start, end = (int(address, 16) for address in heap)
                span = ctypes.c_void_p(start), ctypes.c_size_t(end - start)
                ctypes.CDLL(None).madvise(*span, mmap.MADV_NOHUGEPAGE)


def private_bytes() -> Reading:
    """Without the libraries' code, which comes into memory as it is first used.

    Another program's highest mark is left alone, so in its process only the level is seen.
    """
    try:
        status, marks = _system_files(os.getpid())
        figures = _FIGURES.findall(os.pread(status, _STATUS_BYTES, 0))
        peak, level, private = (1024 * int(kilobytes) for kilobytes in figures)
        if not collector.is_ours:
            return Reading(private, private)
        os.write(marks, b"5")  # the highest mark starts anew
    except (OSError, ValueError):
        resident = psutil.Process().memory_info().rss
        return Reading(resident, resident)
    return Reading(private, private + peak - level)


@functools.cache
def _system_files(pid: int) -> tuple[int, int]:
    """They stay open, since opening them would cost more than a short game."""
    marks = os.open("/proc/self/clear_refs", os.O_WRONLY)
    return os.open("/proc/self/status", os.O_RDONLY), marks
