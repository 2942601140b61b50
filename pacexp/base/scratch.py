"""Temporary folders that last until the command ends."""

import atexit
import tempfile
import threading
from pathlib import Path

from pacexp.base import files

_top: list[Path] = []
_lock = threading.Lock()


def new_folder() -> Path:
    try:
        with _lock:
            if not _top:
                _top.append(Path(tempfile.mkdtemp(prefix="pacexp-")).resolve())
        return Path(tempfile.mkdtemp(dir=_top[0]))
    except OSError as error:
        raise files.cannot_write(tempfile.gettempdir(), error) from None


@atexit.register
def remove_all() -> None:
    while _top:
        files.remove_folder(_top.pop())
