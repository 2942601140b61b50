"""Temporary folders that last until the command ends."""

import atexit
import contextlib
import functools
import tempfile
import threading
import time
from pathlib import Path

from pacexp.base import files

_PREFIX, _IN_USE = "pacexp-scratch-", "in-use.lock"
_SECONDS_TO_LOCK = 60  # a younger folder may be one whose command is just starting

_tops: list[Path] = []
_file_locks = contextlib.ExitStack()
_lock = threading.Lock()


def new_folder() -> Path:
    try:
        with _lock:
            return Path(tempfile.mkdtemp(dir=_top()))
    except OSError as error:
        raise files.cannot_write(tempfile.gettempdir(), error) from None


@atexit.register
def remove_all() -> None:
    """Remove the scratch folders. One that is still in use on Windows goes at the next call."""
    _file_locks.close()
    _top.cache_clear()
    for folder in _tops:
        files.remove_folder(folder)
    _tops[:] = filter(Path.exists, _tops)


@functools.cache
def _top() -> Path:
    """Make the folder that holds this command's others, and remove those of killed commands."""
    from filelock import FileLock  # it imports asyncio

    _tops.append(top := Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve())
    with contextlib.suppress(OSError, NotImplementedError):  # some file systems have no locks
        _file_locks.enter_context(FileLock(top / _IN_USE, thread_local=False))
        for other in top.parent.glob(f"{_PREFIX}*"):
            facts = other.lstat()
            is_old = time.time() - facts.st_mtime > _SECONDS_TO_LOCK
            if is_old and facts.st_uid == top.stat().st_uid and (other / _IN_USE).is_file():
                with contextlib.suppress(OSError):
                    with FileLock(other / _IN_USE, timeout=0):
                        pass  # the lock is free, so its command has ended
                    files.remove_folder(other)
    return top
