"""Talks to an agent that is a separate program: sends text, and reads lines with a time limit."""

import codecs
import contextlib
import math
import os
import re
import select
import signal
import subprocess
import sys
import time
from typing import Any

import psutil

from pacexp.agents.faults import ProgramFault
from pacexp.base.process_group import GroupLeader
from pacexp.base.processor_time import ProcessorTime
from pacexp.base.system_memory import peak_resident_bytes

_CHUNK_BYTES = 1 << 16
_LONGEST_LINE = 1 << 16
_TAIL_CHARACTERS, _TAIL_LINES = 3000, 12
_EXIT_SECONDS = 1.0
_POLL_SECONDS, _CLOSING_POLL_SECONDS = 0.2, 0.001
_BUSY_WAIT_SECONDS = 0.0001
_AFTER_A_SANITIZERS_SUMMARY = re.compile(r"(SUMMARY: \w+Sanitizer[^\n]*).*", re.DOTALL)


class ProgramEnded(ProgramFault):
    """A program has ended before its answer. A negative `code` is the signal that has ended it."""

    def __init__(self, code: int, last_output: str) -> None:
        self.code, self.last_output = code, last_output
        self.cause = f"it exited with code {code}"
        if code < 0:
            self.cause = f"it crashed ({signal.strsignal(-code)})"
        fix = "" if code else "; go on answering until the input ends"
        super().__init__(self.cause + fix + last_output)


class Pipe:
    """A running program. Its stderr is copied to ours, and the last lines are kept for errors."""

    def __init__(self, command: list[str], **options: Any) -> None:
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        try:
            self._process = process = GroupLeader(command, False, **pipes, **options)
        except OSError as error:
            raise ProgramFault(
                f"cannot start {command[0]}: {error.strerror}; build it for this computer, "
                "or put its interpreter first in the command"
            ) from None
        self.processor_time = ProcessorTime(process.pid)
        assert process.stdin and process.stdout and process.stderr
        self._streams = process.stdin, process.stdout, process.stderr
        self._input, self._output, self._errors = (stream.fileno() for stream in self._streams)
        for stream in self._streams:
            os.set_blocking(stream.fileno(), False)
        self._poll = select.poll()
        self._poll.register(self._output, select.POLLIN)
        self._poll.register(self._errors, select.POLLIN)
        self._unsent = self._unread = b""
        self._tail = ""
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def send(self, text: str) -> None:
        """Send text without blocking. What does not fit into the pipe is sent during `answer`."""
        self._unsent += text.encode(errors="replace")
        self._write()

    def answer(self, seconds: float = math.inf, advice: str = "") -> str:
        """Wait for the program's next line. If time runs out, the error ends with `advice`."""
        deadline = time.monotonic() + seconds
        while b"\n" not in self._unread:
            if len(self._unread) > _LONGEST_LINE:
                raise self.fault("it writes without end of line; print anything else to stderr")
            if time.monotonic() > deadline:
                raise self.fault(f"it hung, with no answer in {seconds:g} s; {advice}")
            self._exchange()
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode(errors="replace").strip()

    def fault(self, cause: str, fatal: bool = True) -> ProgramFault:
        """Build an error from `cause` and the last lines of the program's stderr."""
        return ProgramFault(cause + self._last_output(), fatal)

    def peak_bytes(self) -> int:
        """Return the most memory that the program and its children have used since they started."""
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(self._process.pid)
            return sum(map(peak_resident_bytes, [process, *process.children(recursive=True)]))
        return 0

    def close(self, seconds: float) -> bool:
        """Close the program's input, and kill it after `seconds`. Returns whether it had exited."""
        deadline = time.monotonic() + seconds
        self._streams[0].close()
        while self._process.poll() is None and time.monotonic() < deadline:
            if not self._pass_on_errors():  # a full pipe would keep it from ending
                time.sleep(_CLOSING_POLL_SECONDS)
        has_exited = self._process.poll() is not None
        self._process.kill_group()
        self._pass_on_errors()
        for stream in self._streams:
            stream.close()
        return has_exited

    def _last_output(self) -> str:
        self._pass_on_errors()
        tail, self._tail = _AFTER_A_SANITIZERS_SUMMARY.sub(r"\1", self._tail), ""
        lines = tail.splitlines()[-_TAIL_LINES:]
        heading = "\n  The end of its error output:" if lines else ""
        return heading + "".join(f"\n  | {line}" for line in lines)

    def _exchange(self) -> None:
        if self._unsent:
            self._poll.register(self._input, select.POLLOUT)
        ready = self._await_any()
        if self._unsent:
            self._poll.unregister(self._input)
            self._write()
        if not ready and self._process.poll() is not None:  # its child may keep the pipe open
            raise self._exit_fault()
        for stream, _ in ready:
            if stream == self._output:
                if not (chunk := os.read(stream, _CHUNK_BYTES)):
                    raise self._exit_fault()
                self._unread += chunk
            elif stream == self._errors and not self._pass_on_errors():
                self._poll.unregister(stream)  # the program has closed its stderr

    def _await_any(self) -> list[tuple[int, int]]:
        """Wait for a pipe. Do not sleep at first, since waking takes longer than a quick answer."""
        busy_until = time.perf_counter() + _BUSY_WAIT_SECONDS
        while time.perf_counter() < busy_until:
            if ready := self._poll.poll(0):
                return ready
        return self._poll.poll(1000 * _POLL_SECONDS)

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._input, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:  # reading the output will report how the program ended
            self._unsent = b""

    def _pass_on_errors(self) -> bool:
        """Copy the program's new error output to our stderr, and return whether there was any."""
        chunk = b""
        with contextlib.suppress(BlockingIOError):
            chunk = os.read(self._errors, _CHUNK_BYTES)
        if text := self._decoder.decode(chunk):
            self._tail = (self._tail + text)[-_TAIL_CHARACTERS:]
            with contextlib.suppress(OSError):
                print(text, end="", file=sys.stderr, flush=True)
        return bool(chunk)

    def _exit_fault(self) -> ProgramFault:
        try:
            code = self._process.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return self.fault("it closed its output; keep that open until the input ends")
        return ProgramEnded(code, self._last_output())
