"""Measures how long a process has really worked. Waiting for a free core does not count."""

import os
import time

import psutil

from pacexp.base import system
from pacexp.base.clock import compile_clock
from pacexp.base.process_memory import process_tree


class ProcessorTime:
    """A stopwatch for the process `pid` and, `with_children`, for those that it starts."""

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
