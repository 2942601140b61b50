"""Linux and macOS. __init__.py says what each name is for."""

import contextlib
import faulthandler
import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any, NoReturn

assert sys.platform != "win32"

import fcntl
import termios
import tty

CODES_OF_A_KILL = (-signal.SIGKILL, -signal.SIGTERM)
ACTIVE_IN_DOUBLE_QUOTES = r'["`$!\\]'
LongPath = Path

_CHUNK_BYTES = 1 << 16
_BUSY_WAIT_SECONDS = 0.0001
_ASK_FOR_STACK = signal.SIGURG  # which does no harm where nobody listens
_NICENESS = 5  # on a busy core, other processes get three quarters of the time

# Waits for our end of a pipe to close: it restores the terminal if we die without a chance to.
_TERMINAL_GUARD = (
    "import os, termios; os.read(0, 1); "
    "termios.tcsetattr(1, termios.TCSANOW, {modes!r}); os.write(1, {leave!r}.encode())"
)


class GroupLeader(subprocess.Popen[bytes]):
    """The group ends when its lifeline closes: a pipe that only this process holds open."""

    def __init__(self, command: list[str], outlives_parent: bool = False, **options: Any) -> None:
        self._lifeline: int | None = None
        self._guard: subprocess.Popen[bytes] | None = None
        if outlives_parent:
            super().__init__(command, start_new_session=True, **options)
            return
        childs_end, self._lifeline = os.pipe()
        super().__init__(command, start_new_session=True, pass_fds=[childs_end], **options)
        if sys.platform == "linux":
            end_group_when_closed(childs_end, self.pid)
        else:
            guard = ["/bin/sh", "-c", f"read line; kill -s KILL -- -{self.pid} 2>/dev/null"]
            self._guard = subprocess.Popen(guard, stdin=childs_end, start_new_session=True)
        os.close(childs_end)

    def kill_group(self, grace_seconds: float = 0) -> None:
        if self.returncode is None:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.wait(grace_seconds)
            with contextlib.suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
        self.kill()
        self.wait()
        lifeline, self._lifeline = self._lifeline, None
        if lifeline is not None:
            os.close(lifeline)
        if self._guard:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._guard.wait(1)


def end_group_when_closed(pipe: int, group: int) -> None:
    """Have Linux kill that process group as soon as the pipe's other end is closed."""
    if sys.platform == "linux":
        fcntl.fcntl(pipe, fcntl.F_SETOWN, -group)
        fcntl.fcntl(pipe, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(pipe, fcntl.F_SETFL, os.O_ASYNC)


class Streams:
    def __init__(self, stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]) -> None:
        self._input, self._outputs = stdin, {pipe.fileno(): pipe for pipe in (stdout, stderr)}
        self._unsent, self._poll = b"", select.poll()
        os.set_blocking(stdin.fileno(), False)
        for handle in self._outputs:
            self._poll.register(handle, select.POLLIN)

    def send(self, data: bytes) -> None:
        """What does not fit into the pipe is sent during `receive`."""
        self._unsent += data
        try:
            self._unsent = self._unsent[os.write(self._input.fileno(), self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:  # reading the output will show how the process ended
            self._unsent = b""

    def receive(self, seconds: float) -> Iterator[tuple[IO[bytes], bytes]]:
        """Wait for output, and yield it with its pipe. At a pipe's end the bytes are empty."""
        if self._unsent:
            self._poll.register(self._input, select.POLLOUT)
        ready, busy_until = self._poll.poll(0), time.perf_counter() + _BUSY_WAIT_SECONDS
        while not ready and time.perf_counter() < busy_until:
            ready = self._poll.poll(0)  # waking from a sleep takes longer than a quick answer
        ready = ready or self._poll.poll(1000 * seconds)
        if self._unsent:
            self._poll.unregister(self._input)
            self.send(b"")
        for handle in self._outputs.keys() & dict(ready):
            if not (chunk := os.read(handle, _CHUNK_BYTES)):
                self._poll.unregister(handle)
            yield self._outputs[handle], chunk

    def end_input(self) -> None:
        self._unsent = b""
        self._input.close()

    def close(self) -> None:
        for pipe in self._outputs.values():
            pipe.close()


def restart(command: list[str], environment: Mapping[str, str]) -> NoReturn:
    os.execve(command[0], command, environment)


def lower_own_priority() -> None:
    with contextlib.suppress(OSError):
        os.nice(_NICENESS)
        if sys.platform == "linux":  # which may share the processor among sessions first
            Path("/proc/self/autogroup").write_text(str(_NICENESS))


def dump_stack_when_asked(file: IO[bytes], path: str) -> None:
    faulthandler.register(_ASK_FOR_STACK, file, all_threads=False)


def ask_for_stack(pid: int, path: str) -> None:
    with contextlib.suppress(OSError):
        os.killpg(pid, _ASK_FOR_STACK)  # in a sandbox, Python is further down


@contextlib.contextmanager
def folder_locked(folder: Path) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):  # some file systems have no locks
            handle = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield


@contextlib.contextmanager
def keyboard(enter: str, leave: str) -> Iterator[Callable[[float], str]]:
    keys, before = sys.stdin.fileno(), termios.tcgetattr(sys.stdin)

    def read(seconds: float) -> str:
        if not select.select([keys], [], [], seconds)[0]:
            return ""
        if not (typed := os.read(keys, 256).decode("ascii", "ignore")):
            time.sleep(seconds)
        return typed

    def restore() -> None:
        termios.tcsetattr(keys, termios.TCSAFLUSH, before)

    def suspend(*_: object) -> None:
        print(leave, end="", flush=True)
        restore()
        os.kill(os.getpid(), signal.SIGSTOP)
        tty.setcbreak(keys, termios.TCSANOW)
        print(enter, end="", flush=True)

    command = [sys.executable, "-I", "-S", "-c", _TERMINAL_GUARD.format(modes=before, leave=leave)]
    guard = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)
    usual = signal.signal(signal.SIGTSTP, suspend)
    try:
        tty.setcbreak(keys, termios.TCSANOW)
        yield read
    finally:
        restore()
        signal.signal(signal.SIGTSTP, usual)
        guard.kill()
        guard.communicate()
