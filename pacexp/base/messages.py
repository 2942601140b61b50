"""What a command says while it works. Results go to stdout, all else to stderr."""

import contextlib
import os
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

_folders_before: list[Path] = []  # the first is the user's, while pacexp works in another
_writers: list[Callable[..., None]] = [print]
_warned: list[str] = []
_is_holding = threading.Event()


def warn(message: str) -> None:
    inform(f"pacexp: warning: {message}")


def warn_once(message: str) -> None:
    """Warn only once in a command, however many of its runs give cause."""
    if message not in _warned:
        _warned.append(message)
        if not _is_holding.is_set():
            warn(message)


def hold_warnings() -> None:
    """Hold back a new command's warnings, so that a refusal of the command is a single line."""
    _warned.clear()
    _is_holding.set()


def release_warnings() -> None:
    if _is_holding.is_set():
        _is_holding.clear()
        for message in _warned:
            warn(message)


def inform(message: str) -> None:
    with contextlib.suppress(OSError):  # a closed pipe or terminal is no reason to stop playing
        _writers[-1](message, file=sys.stderr)


@contextlib.contextmanager
def written_with(write: Callable[..., None]) -> Iterator[None]:
    """Use `write` in place of `print`, which would write into a progress bar."""
    _writers.append(write)
    try:
        yield
    finally:
        _writers.pop()


@contextlib.contextmanager
def working_in(folder: Path) -> Iterator[None]:
    """Change the working folder for a while. Paths are still shown from where the user is."""
    _folders_before.append(Path.cwd())
    try:
        with contextlib.chdir(folder):
            yield
    finally:
        _folders_before.pop()


def users_folder() -> Path:
    return _folders_before[0] if _folders_before else Path.cwd()


def relative_path(path: os.PathLike[str]) -> str:
    """The path from the user's working folder, if it lies inside. Every shell takes a `/`."""
    with contextlib.suppress(ValueError):
        return Path(path).relative_to(users_folder()).as_posix()
    return Path(path).as_posix()
