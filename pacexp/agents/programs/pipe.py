"""Talks to an agent that is a separate program: sends text, and reads lines with a time limit."""

import codecs
import contextlib
import math
import re
import subprocess
import sys
import time
from typing import Any

from pacexp.agents.faults import ProgramFault
from pacexp.base import system
from pacexp.base.clock import Stopwatch
from pacexp.base.process import how_it_ended
from pacexp.base.usage import ProcessorTime, peak_bytes, process_tree

_LONGEST_LINE = 1 << 16
_TAIL_CHARACTERS, _TAIL_LINES = 3000, 12
_POLL_SECONDS, _CLOSING_POLL_SECONDS = 0.05, 0.001
_PAUSE_SECONDS, _REST_SECONDS = 0.01, 0.2
# A sanitizer names the faulty line in its summary, and then prints a long legend.
_AFTER_A_SANITIZERS_SUMMARY = re.compile(r"(SUMMARY: \w+Sanitizer[^\n]*).*", re.DOTALL)


class ProgramEnded(ProgramFault):
    """A program has ended before its answer. A negative `code` is the signal that has ended it."""

    def __init__(self, code: int, last_output: str) -> None:
        self.code, self.last_output = code, last_output
        self.cause = f"it {how_it_ended(code)}"
        fix = "" if code else "; go on answering until the input ends"
        super().__init__(self.cause + fix + last_output)


class Pipe:
    """A running program. Its stderr is copied to ours, and the last lines are kept for errors."""

    def __init__(self, command: list[str], **options: Any) -> None:
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        try:
            self._process = process = system.GroupLeader(command, False, **pipes, **options)
        except OSError as error:
            raise ProgramFault(
                f"cannot start {command[0]}: {error.strerror}; build it for this computer, "
                "or put its interpreter first in the command"
            ) from None
        self.processor_time = ProcessorTime(process.pid)
        assert process.stdin and process.stdout and process.stderr
        self._streams = system.Streams(process.stdin, process.stdout, process.stderr)
        self._unread = b""
        self._is_stderr_open = True
        self._tail = ""
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def send(self, text: str) -> None:
        """Send text without blocking."""
        self._streams.send(text.encode(errors="replace"))

    def answer(self, seconds: float = math.inf, advice: str = "") -> str:
        """Wait for the program's next line. If time runs out, the error ends with `advice`."""
        watch = Stopwatch()
        while b"\n" not in self._unread:
            if len(self._unread) > _LONGEST_LINE:
                raise self.fault("it writes without end of line; print anything else to stderr")
            if watch.seconds() > seconds:
                raise self.fault(f"it hung, with no answer in {seconds:g} s; {advice}")
            code = None if self._receive(_POLL_SECONDS) else self._process.poll()
            if code is not None and not self._receive(_PAUSE_SECONDS):  # it may just have answered
                raise ProgramEnded(system.exit_code(code), self._last_output())
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode(errors="replace").strip()

    def fault(self, cause: str, fatal: bool = True) -> ProgramFault:
        """Build an error from `cause` and the last lines of the program's stderr."""
        return ProgramFault(cause + self._last_output(), fatal)

    def peak_bytes(self) -> int | None:
        """Return the most memory that the program and its children have used since they started."""
        return peak_bytes(process_tree(self._process.pid))

    def close(self, seconds: float) -> bool:
        """Close the program's input, and kill it after `seconds`. Returns whether it had exited."""
        deadline = time.monotonic() + seconds
        self._streams.end_input()
        while self._process.poll() is None and time.monotonic() < deadline:
            self._unread = b""
            self._receive(_CLOSING_POLL_SECONDS)  # a full pipe would keep it from ending
        has_exited = self._process.poll() is not None
        self._process.kill_group()
        self._receive_the_rest()
        self._streams.close()
        return has_exited

    def _last_output(self) -> str:
        self._receive_the_rest()
        tail, self._tail = _AFTER_A_SANITIZERS_SUMMARY.sub(r"\1", self._tail), ""
        lines = tail.splitlines()[-_TAIL_LINES:]
        heading = "\n  The end of its error output:" if lines else ""
        return heading + "".join(f"\n  | {line}" for line in lines)

    def _receive(self, seconds: float) -> bool:
        """Wait for output, and return whether there was any. Error output is copied to ours."""
        received = list(self._streams.receive(seconds))
        for pipe, chunk in received:
            if pipe is self._process.stdout:
                self._unread += chunk
            elif not chunk:
                self._is_stderr_open = False
            elif text := self._decoder.decode(chunk):
                self._tail = (self._tail + text)[-_TAIL_CHARACTERS:]
                with contextlib.suppress(OSError):
                    print(text, end="", file=sys.stderr, flush=True)
        return bool(received)

    def _receive_the_rest(self) -> None:
        """Error output has a pipe of its own, and so may arrive a moment after the answer."""
        deadline = time.monotonic() + _REST_SECONDS
        while self._is_stderr_open and time.monotonic() < deadline:
            if not self._receive(_PAUSE_SECONDS):
                return
