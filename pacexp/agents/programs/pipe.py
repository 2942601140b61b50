"""A program's process: text goes in, lines come out, and no wait is endless."""

import codecs
import contextlib
import os
import select
import signal
import subprocess
import sys
import time

import psutil

from pacexp.agents.faults import ProgramFault
from pacexp.base.process import GroupLeader
from pacexp.base.processor_time import ProcessorTime
from pacexp.base.system_memory import peak_resident_bytes

_CHUNK_BYTES = 1 << 16
_LONGEST_LINE = 1 << 16
_TAIL_CHARACTERS, _TAIL_LINES = 3000, 12
_ENDING_SECONDS = 1.0
_LOOK_SECONDS = 0.2
_AWAKE_SECONDS = 0.0001


class Pipe:
    """What the program writes to its error output is passed on to ours, and its end is kept."""

    def __init__(self, command: list[str]) -> None:
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        try:
            self._process = process = GroupLeader(command, False, **pipes)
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
        """What does not fit into the pipe now is sent while an answer is awaited."""
        self._unsent += text.encode(errors="replace")
        self._write()

    def answer(self, seconds: float, key: str) -> str:
        """The next line. `key` is the one that sets `seconds`."""
        deadline = time.monotonic() + seconds
        while b"\n" not in self._unread:
            if len(self._unread) > _LONGEST_LINE:
                raise self.fault("it writes without end of line; print anything else to stderr")
            if time.monotonic() > deadline:
                raise self.fault(
                    f"it hung, with no answer in {seconds:g} s; end each answer with a newline and "
                    f"flush the output, or raise {key}"
                )
            self._exchange()
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode(errors="replace").strip()

    def fault(self, cause: str, fatal: bool = True) -> ProgramFault:
        """With the end of the error output."""
        self._pass_on_errors()
        lines, self._tail = self._tail.splitlines()[-_TAIL_LINES:], ""
        heading = ["  The end of its error output:"] if lines else []
        return ProgramFault("\n".join([cause, *heading, *(f"  | {x}" for x in lines)]), fatal)

    def peak_bytes(self) -> int:
        """Since it started, with the processes that it has started."""
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(self._process.pid)
            return sum(map(peak_resident_bytes, [process, *process.children(recursive=True)]))
        return 0

    def close(self) -> None:
        """It has a moment to end by itself, once its input has."""
        self._streams[0].close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_ENDING_SECONDS)
        self._process.kill_group()
        self._pass_on_errors()
        for stream in self._streams:
            stream.close()

    def _exchange(self) -> None:
        if self._unsent:
            self._poll.register(self._input, select.POLLOUT)
        ready = self._await_any()
        if self._unsent:
            self._poll.unregister(self._input)
            self._write()
        if not ready and self._process.poll() is not None:  # a child of its own holds the pipe
            raise self._ended()
        for stream, _ in ready:
            if stream == self._output:
                if not (chunk := os.read(stream, _CHUNK_BYTES)):
                    raise self._ended()
                self._unread += chunk
            elif stream == self._errors and not self._pass_on_errors():
                self._poll.unregister(stream)  # it has closed that

    def _await_any(self) -> list[tuple[int, int]]:
        """A quick answer is awaited without sleeping, since waking up takes longer than it does."""
        awake_until = time.perf_counter() + _AWAKE_SECONDS
        while time.perf_counter() < awake_until:
            if ready := self._poll.poll(0):
                return ready
        return self._poll.poll(1000 * _LOOK_SECONDS)

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._input, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:  # its output will tell how it has ended
            self._unsent = b""

    def _pass_on_errors(self) -> bool:
        """Returns whether there were any."""
        chunk = b""
        with contextlib.suppress(BlockingIOError):
            chunk = os.read(self._errors, _CHUNK_BYTES)
        if text := self._decoder.decode(chunk):
            self._tail = (self._tail + text)[-_TAIL_CHARACTERS:]
            with contextlib.suppress(OSError):
                print(text, end="", file=sys.stderr, flush=True)
        return bool(chunk)

    def _ended(self) -> ProgramFault:
        try:
            code = self._process.wait(_ENDING_SECONDS)
        except subprocess.TimeoutExpired:
            return self.fault("it closed its output; keep that open until the input ends")
        if code < 0:
            return self.fault(f"it crashed ({signal.strsignal(-code)})")
        fix = "" if code else "; go on answering until the input ends"
        return self.fault(f"it exited with code {code}{fix}")
