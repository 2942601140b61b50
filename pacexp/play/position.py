"""Where a worker is in its game and its code, readable even once it hangs or has died."""

import contextlib
import faulthandler
import mmap
import os
import re
import signal
import sys
import tempfile
import threading
import time
from pathlib import Path

IMPORTING = -1  # in place of a tick

_TICK_BYTES, _DUMP_BYTES = 8, 1 << 20
_ASK_FOR_STACK = getattr(signal, "SIGURG", None)  # which does no harm where nobody listens
_ANSWER_SECONDS = 0.1
_FRAME = re.compile(r'File "(.*)", line ([0-9]+) in ')


class WorkerPosition:
    """A file that both processes have open: the tick, and after it Python's dumps of the stack.

    This is the parent's side. It does not map the file, which a worker could cut short.
    """

    def __init__(self, folder: Path | None = None) -> None:
        handle, self.path = tempfile.mkstemp(prefix="pacexp-", dir=folder)
        self._file = open(handle, "r+b", buffering=0)  # noqa: SIM115
        self._lock = threading.Lock()  # for the file's position
        self.tick = 0

    @property
    def tick(self) -> int:
        return int.from_bytes(self._read(0, _TICK_BYTES), sys.byteorder, signed=True)

    @tick.setter
    def tick(self, tick: int) -> None:
        with self._lock:
            self._file.seek(0)
            self._file.write(tick.to_bytes(_TICK_BYTES, sys.byteorder, signed=True))

    def line(self, folder: Path, living_pid: int | None) -> str:
        """Such as ` (bot.py, line 7)`: the innermost line of a file under `folder`, if known."""
        if living_pid and _ASK_FOR_STACK:
            with contextlib.suppress(OSError):
                os.killpg(living_pid, _ASK_FOR_STACK)  # in a sandbox, Python is further down
                time.sleep(_ANSWER_SECONDS)
        dumps = self._read(_TICK_BYTES, _DUMP_BYTES).decode("unicode_escape", "replace")
        self._file.truncate(_TICK_BYTES)
        for file, line in _FRAME.findall(dumps.rpartition("Stack (")[2]):
            if Path(file).is_relative_to(folder) and "site-packages" not in file:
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


def report_whereabouts(path: str) -> memoryview:
    """In the worker: dump the stack on a crash, and when asked. Set the tick as `returned[0]`."""
    file = open(path, "a+b", buffering=0)  # noqa: SIM115
    with contextlib.suppress(OSError):
        os.unlink(path)
    faulthandler.enable(file, all_threads=False)
    if _ASK_FOR_STACK:
        faulthandler.register(_ASK_FOR_STACK, file, all_threads=False)
    return memoryview(mmap.mmap(file.fileno(), _TICK_BYTES)).cast("q")
