"""A tournament entry's process, held to the limits. It guards against accidents, not attacks."""

import contextlib
import os
import subprocess
import threading
import time

import psutil

from pacexp.base.process import Message, ProcessEnded, Subprocess
from pacexp.experiment.job import Assignment, Job
from pacexp.experiment.memory import resident_bytes
from pacexp.experiment.record import GameRecord
from pacexp.experiment.tournament_rules import TournamentRules

_LOOK_SECONDS = 0.05
_FAMILY_LOOK_SECONDS = 0.5  # finding a process's children is slow
_OUR_OWN_SECONDS = 300  # for starting and compiling, which are not the entry's time
_HEARTBEAT_SLACK = 0.3
_LOG_TAIL_BYTES = 4000


class Stopped(Exception):
    """The entry is out; the text says why."""


class Cancelled(Exception):
    """The tournament is stopping."""


class Supervised:
    def __init__(self, rules: TournamentRules, cancel: threading.Event) -> None:
        self.peak_bytes = 0
        self._rules, self._cancel = rules, cancel
        self._child = Subprocess("pacexp.experiment.worker", output=subprocess.PIPE)
        self._family = {psutil.Process(self._child.process.pid)}
        self._root = next(iter(self._family))
        self._looked_at_family = time.monotonic()
        self._printed, self._tail = 0, b""
        self._reader = threading.Thread(target=self._read_output, daemon=True)
        self._reader.start()

    def load(self, job: Job) -> Message:
        """Have the agent imported; returns the worker's `ready` message."""
        self._child.send(Assignment(job))
        self._await("importing", _OUR_OWN_SECONDS, "its process did not start")
        seconds = self._rules.import_seconds
        return self._await("ready", seconds, f"hung on import: over the limit of {seconds:g} s")

    def play(self, seed: int) -> GameRecord:
        self._printed = 0
        self._child.send(seed)
        seconds = self._rules.move_seconds
        hung = f"hung in a move at seed {seed}: over the limit of {seconds:g} s"
        try:
            return GameRecord.from_json(
                self._await("game", seconds + _HEARTBEAT_SLACK, hung)["game"]
            )
        except ValueError:
            raise Stopped(f"sent a damaged result for seed {seed}") from None

    def close(self) -> str:
        """End the process and all that it started. Returns the end of what they printed."""
        self._find_family()
        self._child.kill()
        for process in self._family:
            with contextlib.suppress(psutil.Error):
                process.kill()
        self._reader.join(0.5)
        return self._tail.decode(errors="replace")

    def _await(self, key: str, seconds: float, too_late: str) -> Message:
        deadline = time.monotonic() + seconds
        while True:
            try:
                message = self._child.receive(_LOOK_SECONDS)
            except ProcessEnded:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    self._child.process.wait(0.5)  # for its own exit code
                self._child.kill()
                raise Stopped(self._child.cause_of_death()) from None
            self._check_limits()
            if message is None:
                if time.monotonic() > deadline:
                    raise Stopped(too_late)
            elif key in message:
                return message
            elif "error" in message:
                raise Stopped(str(message["error"]))
            else:
                deadline = time.monotonic() + (
                    _OUR_OWN_SECONDS if message.get("compiling") else seconds
                )

    def _check_limits(self) -> None:
        if self._cancel.is_set():
            raise Cancelled
        if self._printed > 1e6 * self._rules.output_mb:
            raise Stopped(
                f"flooded its output: over the limit of {self._rules.output_mb:g} MB a game"
            )
        if time.monotonic() - self._looked_at_family > _FAMILY_LOOK_SECONDS:
            self._find_family()
        self.peak_bytes = max(self.peak_bytes, sum(map(resident_bytes, self._family)))
        if self.peak_bytes > 1e6 * self._rules.memory_mb:
            raise Stopped(f"used too much memory: over the limit of {self._rules.memory_mb:,} MB")

    def _find_family(self) -> None:
        self._looked_at_family = time.monotonic()
        with contextlib.suppress(psutil.Error):
            self._family.update(self._root.children(recursive=True))

    def _read_output(self) -> None:
        assert self._child.process.stderr
        with self._child.process.stderr as pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                self._printed += len(chunk)
                self._tail = (self._tail + chunk)[-_LOG_TAIL_BYTES:]
