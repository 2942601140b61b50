"""Where a worker is in its game and its code, readable even once it hangs or has died."""

import contextlib
import faulthandler
import mmap
import os
import re
import signal
import struct
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path

IMPORTING = -1  # in place of a tick

TICK, IS_COMPILING = 0, 1  # the places of the two numbers with which the file begins
_HEAD = struct.Struct("qq")
_DUMP_BYTES = 1 << 20
_ASK_FOR_STACK = getattr(signal, "SIGURG", None)  # which does no harm where nobody listens
_ANSWER_SECONDS = 0.1
_FRAME = re.compile(r'File "(.*)", line ([0-9]+) in ')


class WorkerPosition:
    """A file that both processes have open: two numbers, and then Python's dumps of the stack.

    This is the parent's side. It does not map the file, which a worker could cut short.
    """

    def __init__(self, folder: Path) -> None:
        handle, self.path = tempfile.mkstemp(prefix="pacexp-", dir=folder)
        self._file = open(handle, "r+b", buffering=0)  # noqa: SIM115
        self._lock = threading.Lock()  # for the file's position
        self.begin_import()

    def begin_import(self) -> None:
        with self._lock:
            self._file.seek(0)
            self._file.write(_HEAD.pack(IMPORTING, False))

    def read(self) -> tuple[int, bool]:
        """The worker's tick, and whether it is compiling."""
        tick, is_compiling = _HEAD.unpack(self._read(0, _HEAD.size).ljust(_HEAD.size, b"\0"))
        return tick, bool(is_compiling)

    def line(self, folders: Sequence[Path], living_pid: int | None) -> str:
        """Such as ` (bot.py, line 7)`: the innermost line of a file under `folders`, if known."""
        if living_pid and _ASK_FOR_STACK:
            with contextlib.suppress(OSError):
                os.killpg(living_pid, _ASK_FOR_STACK)  # in a sandbox, Python is further down
                time.sleep(_ANSWER_SECONDS)
        dumps = self._read(_HEAD.size, _DUMP_BYTES).decode("unicode_escape", "replace")
        self._file.truncate(_HEAD.size)
        for file, line in _FRAME.findall(dumps.rpartition("Stack (")[2]):
            if any(map(Path(file).is_relative_to, folders)) and "site-packages" not in file:
                return f" ({Path(file).name}, line {line})"
        return ""

    def close(self) -> None:
        with self._lock:
            self._file.close()
        with contextlib.suppress(OSError):
            os.unlink(self.path)

    def _read(self, start: int, size: int) -> bytes:
        with self._lock:
            if self._file.closed:
                return b""
            self._file.seek(start)
            return self._file.read(size)


def report_position(path: str) -> memoryview:
    """Have the worker write its stack on a crash, and when asked. Returns the two numbers."""
    file = open(path, "a+b", buffering=0)  # noqa: SIM115
    with contextlib.suppress(OSError):
        os.unlink(path)
    faulthandler.enable(file, all_threads=False)
    if _ASK_FOR_STACK:
        faulthandler.register(_ASK_FOR_STACK, file, all_threads=False)
    return memoryview(mmap.mmap(file.fileno(), _HEAD.size)).cast("q")
