"""Temporary folders that last until the command ends."""

import atexit
import contextlib
import tempfile
import threading
import time
from pathlib import Path

from pacexp.base import files

_PREFIX, _IN_USE = "pacexp-scratch-", "in-use.lock"
_SECONDS_TO_LOCK = 60  # a younger folder may be one whose command is just starting

_top: list[Path] = []
_left_over: list[Path] = []
_ending = contextlib.ExitStack()
_lock = threading.Lock()


def new_folder() -> Path:
    try:
        with _lock:
            if not _top:
                _top.append(_new_top())
        return Path(tempfile.mkdtemp(dir=_top[0]))
    except OSError as error:
        raise files.cannot_write(tempfile.gettempdir(), error) from None


@atexit.register
def remove_all() -> None:
    """Remove the scratch folders. One that is still in use on Windows goes at the next call."""
    _ending.close()
    _left_over.extend(_top)
    _top.clear()
    for folder in _left_over:
        files.remove_folder(folder)
    _left_over[:] = filter(Path.exists, _left_over)


def _new_top() -> Path:
    """A killed command could not remove its folder, so the next one does that."""
    from filelock import FileLock  # it imports asyncio

    top = Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve()
    with contextlib.suppress(OSError, NotImplementedError):  # some file systems have no locks
        _ending.enter_context(FileLock(top / _IN_USE, thread_local=False))
        for other in top.parent.glob(f"{_PREFIX}*"):
            facts = other.lstat()
            is_old = time.time() - facts.st_mtime > _SECONDS_TO_LOCK
            if is_old and facts.st_uid == top.stat().st_uid and (other / _IN_USE).is_file():
                with contextlib.suppress(OSError):
                    with FileLock(other / _IN_USE, timeout=0):
                        pass  # it is free, so its command has ended
                    files.remove_folder(other)
    return top
