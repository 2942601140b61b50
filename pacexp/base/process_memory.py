"""The memory of another process, together with the processes that it has started."""

import contextlib
import re
from collections.abc import Iterable
from pathlib import Path

import psutil

from pacexp.base import system


def process_tree(pid: int) -> list[psutil.Process]:
    with contextlib.suppress(psutil.Error):
        root = psutil.Process(pid)
        return [root, *root.children(recursive=True)]
    return []


def resident_bytes(processes: Iterable[psutil.Process]) -> int:
    """Add up what the processes hold now."""
    total = 0
    for process in processes:
        with contextlib.suppress(psutil.Error):
            total += process.memory_info().rss
    return total


def peak_bytes(processes: Iterable[psutil.Process]) -> int | None:
    """Add up the most that each has held. Returns None where the system does not say."""
    total = 0
    for process in processes:
        with contextlib.suppress(OSError, psutil.Error):
            if system.IS_LINUX:
                status = Path(f"/proc/{process.pid}/status").read_bytes()
                total += 1024 * sum(map(int, re.findall(rb"VmHWM:\s*([0-9]+)", status)))
            else:
                total += getattr(process.memory_info(), "peak_wset", 0)  # only Windows has it
    return total or None
