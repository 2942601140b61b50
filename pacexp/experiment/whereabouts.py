"""Where a worker is in its game and its code, readable even once it hangs or has died."""

import contextlib
import faulthandler
import mmap
import os
import re
import signal
import tempfile
import time
from pathlib import Path

IMPORTING = -1  # in place of a tick

_TICK_BYTES = 8
_ASK_FOR_STACK = getattr(signal, "SIGURG", None)  # which does no harm where nobody listens
_ANSWER_SECONDS = 0.1
_FRAME = re.compile(r'File "(.*)", line ([0-9]+) in ')


class Whereabouts:
    """A file that both processes have open: the tick, and after it Python's dumps of the stack."""

    def __init__(self, path: str | None = None) -> None:
        """The parent gives no path."""
        if path is None:
            handle, path = tempfile.mkstemp(prefix="pacexp-")
            os.write(handle, bytes(_TICK_BYTES))
            os.close(handle)
        self.path = path
        self._file = open(path, "a+b", buffering=0)  # noqa: SIM115
        self._file.seek(_TICK_BYTES)
        self.tick = memoryview(mmap.mmap(self._file.fileno(), _TICK_BYTES)).cast("q")
        """One number, as `tick[0]`."""

    def dump_stacks_here(self) -> None:
        """In the worker: on a crash, and when asked. Neither needs Python to be running."""
        self._unlink()
        faulthandler.enable(self._file, all_threads=False)
        if _ASK_FOR_STACK:
            faulthandler.register(_ASK_FOR_STACK, self._file, all_threads=False)

    def line(self, folder: Path, living_pid: int | None) -> str:
        """Such as ` (bot.py, line 7)`: the innermost line of a file under `folder`, if known."""
        if living_pid and _ASK_FOR_STACK:
            with contextlib.suppress(OSError):
                os.kill(living_pid, _ASK_FOR_STACK)
                time.sleep(_ANSWER_SECONDS)
        self._file.seek(_TICK_BYTES)
        dump = self._file.read().decode("unicode_escape", "replace").rpartition("Stack (")[2]
        self._file.truncate(_TICK_BYTES)
        for file, line in _FRAME.findall(dump):
            if Path(file).is_relative_to(folder) and "site-packages" not in file:
                return f" ({Path(file).name}, line {line})"
        return ""

    def close(self) -> None:
        self._file.close()
        self._unlink()

    def _unlink(self) -> None:
        with contextlib.suppress(OSError):
            os.unlink(self.path)
