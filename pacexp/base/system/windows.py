"""Windows. __init__.py says what each name is for."""

import contextlib
import faulthandler
import hashlib
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, WindowsPath
from typing import IO, Any, NoReturn, Self

import psutil

assert sys.platform == "win32"

import msvcrt

import win32api
import win32con
import win32event
import win32job

CODES_OF_A_KILL = (
    1,  # from Task Manager or taskkill
    2**32 - 1,  # from PowerShell's Stop-Process
    *(9, 15),  # from Python's os.kill
    0xC000_013A,  # from Ctrl-Break, or a window that is closed
)
# A quote or a backtick; a variable, unlike the $ in \\server\home$\; a backslash at the end.
ACTIVE_IN_DOUBLE_QUOTES = r'["`]|\$[^/\\]|\\$'

_CHUNK_BYTES = 1 << 16
_UNREAD_CHUNKS = 16  # then the process waits, as it would at a full pipe
_ENDING_SECONDS = 5
_LONGEST_USUAL_PATH = 247  # of a folder; a file's path may have 259 characters
_ARROWS = {"H": "\x1b[A", "P": "\x1b[B", "M": "\x1b[C", "K": "\x1b[D"}


class GroupLeader(subprocess.Popen[bytes]):
    """The group is a job object. Windows ends its processes when its last handle is closed."""

    def __init__(self, command: list[str], outlives_parent: bool = False, **options: Any) -> None:
        # The process waits until it is in the job, so that none of its children can miss that.
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | win32con.CREATE_SUSPENDED
        self._job = win32job.CreateJobObject(None, "")
        if outlives_parent:
            flags |= subprocess.CREATE_NO_WINDOW  # or closing our window would end it
        else:
            kind = win32job.JobObjectExtendedLimitInformation
            limits = win32job.QueryInformationJobObject(self._job, kind)
            basic = limits["BasicLimitInformation"]
            basic["LimitFlags"] = win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            win32job.SetInformationJobObject(self._job, kind, limits)
        super().__init__(command, creationflags=flags, **options)
        rights = win32con.PROCESS_SET_QUOTA | win32con.PROCESS_TERMINATE
        win32job.AssignProcessToJobObject(self._job, win32api.OpenProcess(rights, False, self.pid))
        psutil.Process(self.pid).resume()

    def kill_group(self, grace_seconds: float = 0) -> None:
        """This waits until all processes are gone, since their files cannot be removed before."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.wait(grace_seconds)
        win32job.TerminateJobObject(self._job, 1)
        self.wait()
        deadline, kind = time.monotonic() + _ENDING_SECONDS, win32job.JobObjectBasicProcessIdList
        while win32job.QueryInformationJobObject(self._job, kind) and time.monotonic() < deadline:
            time.sleep(0.01)


class Streams:
    """Windows cannot wait for several pipes at once, so each has a thread."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]) -> None:
        self._unsent: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._unread: queue.Queue[tuple[IO[bytes], bytes]] = queue.Queue(_UNREAD_CHUNKS)
        self._is_closed = False
        for task, pipe in ((self._write, stdin), (self._read, stdout), (self._read, stderr)):
            threading.Thread(target=task, args=[pipe], daemon=True).start()

    def send(self, data: bytes) -> None:
        self._unsent.put(data)

    def receive(self, seconds: float) -> Iterator[tuple[IO[bytes], bytes]]:
        with contextlib.suppress(queue.Empty):
            yield self._unread.get(timeout=seconds)

    def end_input(self) -> None:
        self._unsent.put(None)

    def close(self) -> None:
        self._is_closed = True
        while list(self.receive(0)):  # a thread may be waiting for room in the queue
            pass

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:  # the output will show how the process ended
            for data in iter(self._unsent.get, None):
                pipe.write(data)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while (chunk := os.read(pipe.fileno(), _CHUNK_BYTES)) and not self._is_closed:
                self._unread.put((pipe, chunk))
        self._unread.put((pipe, b""))


def restart(command: list[str], environment: Mapping[str, str]) -> NoReturn:
    """Windows cannot replace a process, so this one waits and leaves Ctrl-C to the new one."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(subprocess.call(command, env=environment))


def lower_own_priority() -> None:
    psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)


def dump_stack_when_asked(file: IO[bytes], path: str) -> None:
    """A thread answers, so there is no answer from within a long call of compiled code."""
    asked = _event_for(path)

    def answer() -> None:
        while True:
            win32event.WaitForSingleObject(asked, win32event.INFINITE)
            faulthandler.dump_traceback(file)  # the main thread comes last

    threading.Thread(target=answer, daemon=True).start()


def ask_for_stack(pid: int, path: str) -> None:
    win32event.SetEvent(_event_for(path))


def _event_for(path: str) -> Any:
    return win32event.CreateEvent(None, False, False, _object_name(path))


def _object_name(path: object) -> str:
    """Processes share an event or a mutex by its name, in which no backslash may stand."""
    return "pacexp-" + hashlib.sha256(os.fsencode(os.path.normcase(str(path)))).hexdigest()


class LongPath(WindowsPath):
    r"""A path that prints as usual. If it is long, Windows gets the unlimited form \\?\C:\..."""

    def __fspath__(self) -> str:
        is_long = len(os.path.abspath(str(self))) > _LONGEST_USUAL_PATH
        return self._without_limit() if is_long else str(self)

    def glob(self, pattern: str, **options: Any) -> Iterator[Self]:  # type: ignore[override]
        top = WindowsPath(self._without_limit())
        return (self / path.relative_to(top) for path in top.glob(pattern, **options))

    def resolve(self, strict: bool = False) -> Self:
        real = os.path.realpath(self, strict=strict)
        return type(self)(real.replace(r"\\?\UNC", "\\", 1).removeprefix("\\\\?\\"))

    def _without_limit(self) -> str:
        r"""C:\a becomes \\?\C:\a, and \\server\a becomes \\?\UNC\server\a."""
        whole = os.path.abspath(str(self))
        return r"\\?\UNC" + whole[1:] if whole.startswith("\\\\") else "\\\\?\\" + whole


@contextlib.contextmanager
def folder_locked(folder: Path) -> Iterator[None]:
    mutex = win32event.CreateMutex(None, False, _object_name(folder))
    win32event.WaitForSingleObject(mutex, win32event.INFINITE)
    try:
        yield
    finally:
        win32event.ReleaseMutex(mutex)


@contextlib.contextmanager
def keyboard(enter: str, leave: str) -> Iterator[Callable[[float], str]]:
    def read(seconds: float) -> str:
        deadline = time.perf_counter() + seconds
        while not msvcrt.kbhit():
            if (left := deadline - time.perf_counter()) <= 0:
                return ""
            time.sleep(min(left, 0.01))
        key = msvcrt.getwch()
        return _ARROWS.get(msvcrt.getwch(), "") if key in "\x00\xe0" else key

    os.system("")  # this switches escape codes on in the classic console
    yield read
