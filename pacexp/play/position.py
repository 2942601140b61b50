"""Where a worker is in its game and its code, readable even once it hangs or has died."""

import faulthandler
import mmap
import re
import struct
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path

from pacexp.base import system

IMPORTING = -1  # in place of a tick

TICK, IS_COMPILING = 0, 1  # the places of the two numbers with which the file begins
_HEAD = struct.Struct("qq")
_DUMP_BYTES = 1 << 20
_ANSWER_SECONDS = 0.1
_FRAME = re.compile(rb'File "(.*)", line ([0-9]+) in ')


class WorkerPosition:
    """A file that both processes have open: two numbers, and then Python's dumps of the stack.

    This is the parent's side. It does not map the file, which a worker could cut short.
    """

    def __init__(self, folder: Path) -> None:
        handle, self.path = tempfile.mkstemp(prefix="pacexp-", dir=folder)
        self._file = open(handle, "r+b", buffering=0)  # noqa: SIM115
        self._lock = threading.Lock()  # for the file's position
        self._read_bytes = _HEAD.size
        self.begin_import()

    def begin_import(self) -> None:
        with self._lock:
            self._file.seek(0)
            self._file.write(_HEAD.pack(IMPORTING, False))

    def read(self) -> tuple[int, bool]:
        """The worker's tick, and whether it is compiling."""
        tick, is_compiling = _HEAD.unpack(self._read(0, _HEAD.size).ljust(_HEAD.size, b"\0"))
        return tick, bool(is_compiling)

    def line(self, files: Sequence[Path], living_pid: int | None) -> str:
        """Such as ` (bot.py, line 7)`: the innermost line of one of `files`, if it is known."""
        if living_pid:
            system.ask_for_stack(living_pid, self.path)
            time.sleep(_ANSWER_SECONDS)
        dumps = self._read(self._read_bytes, _DUMP_BYTES)
        self._read_bytes += len(dumps)
        names = {str(file).encode("ascii", "backslashreplace"): file.name for file in files}
        in_python = dumps.partition(b"C stack trace")[0]  # which Python 3.14 adds after a crash
        for file, line in _FRAME.findall(in_python.rpartition(b"most recent call first")[2]):
            if file in names:
                return f" ({names[file]}, line {int(line)})"
        return ""

    def close(self) -> None:
        with self._lock:
            self._file.close()

    def _read(self, start: int, size: int) -> bytes:
        with self._lock:
            if self._file.closed:
                return b""
            self._file.seek(start)
            return self._file.read(size)


def report_position(path: str) -> memoryview:
    """Have the worker write its stack on a crash, and when asked. Returns the two numbers."""
    file = open(path, "a+b", buffering=0)  # noqa: SIM115
    faulthandler.enable(file, all_threads=False)
    system.dump_stack_when_asked(file, path)
    return memoryview(mmap.mmap(file.fileno(), _HEAD.size)).cast("q")
