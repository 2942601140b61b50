"""The memory and the processor time that a process and its children use."""

import contextlib
import os
import re
import time
from collections.abc import Iterable
from pathlib import Path

import psutil

from pacexp.base import system
from pacexp.base.clock import compile_clock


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


class ProcessorTime:
    """Times the work of the process `pid` and, `with_children`, of those that it starts.

    Waiting for a free core does not count.
    """

    def __init__(self, pid: int, with_children: bool = True) -> None:
        self._pids, self._with_children = [pid], with_children
        self._own_pid = os.getpid()
        self._began = 0.0

    def start(self) -> None:
        self._began = sum(map(self._seconds_of, self._pids))

    def seconds(self) -> float:
        """Return the processor time since `start`. Looking for new children makes this slow."""
        own = self._seconds_of(self._pids[0])  # first, or our looking would count as its work
        if self._with_children and (self._pids[0] != self._own_pid or system.may_have_children()):
            self._pids[1:] = [child.pid for child in process_tree(self._pids[0])[1:]]
        return own + sum(map(self._seconds_of, self._pids[1:])) - self._began

    def _seconds_of(self, pid: int) -> float:
        if pid == self._own_pid:
            ended_children = sum(os.times()[2:4]) if self._with_children else 0
            return time.process_time() - compile_clock.processor_seconds + ended_children
        try:
            return system.processor_seconds(pid)
        except (OSError, psutil.Error):
            return 0.0
