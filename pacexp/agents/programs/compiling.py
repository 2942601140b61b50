"""Runs a compiler, keeps what it makes in the user's cache, and puts its errors in one line."""

import hashlib
import os
import re
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs

from pacexp.base import files
from pacexp.base.clock import compile_clock
from pacexp.base.errors import PacexpError

_COMPILE_SECONDS = 120
_ERRORS_SHOWN = 2


class CompileError(PacexpError):
    pass


def run_compiler(command: list[str], folder: Path, error_pattern: re.Pattern[str]) -> None:
    """The groups of `error_pattern` are an error's file, line and cause, and perhaps a symbol."""
    try:
        with compile_clock.running():  # compiling does not count against the agent's time to load
            printed, code = output_of(command, folder)
    except subprocess.TimeoutExpired:
        raise CompileError(f"the compiler took over {_COMPILE_SECONDS} s") from None
    if code:
        errors = [_describe(*groups) for groups in error_pattern.findall(printed)]
        shown = " | ".join(errors[:_ERRORS_SHOWN]) or " ".join(printed.split())[:300]
        hidden = len(errors) - _ERRORS_SHOWN
        raise CompileError(f"{shown} | and {hidden} more" if hidden > 0 else shown)


def _describe(file: str, line: str, cause: str, symbol: str = "") -> str:
    place = f"{file}, line {line}" if line else file
    words = f"{cause} ({symbol})" if symbol else cause
    return " ".join((f"{place}: {words}" if place else words).split())


def output_of(
    command: list[str], folder: Path | None = None, seconds: float = _COMPILE_SECONDS
) -> tuple[str, int]:
    """Run a command, and return what it has printed, in English, and its exit code."""
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"LANGUAGE": "en"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=seconds,
    )
    return done.stdout + done.stderr, done.returncode


def cached_folder(cache: str, key: bytes, fill: Callable[[Path], None]) -> Path:
    """Return the cache's folder for `key`. If it is new, `fill` it under another name first.

    Whatever `fill` writes beside the folder that it is given is deleted afterwards.
    """
    name = hashlib.sha256(key).hexdigest()[:24]
    folder = platformdirs.user_cache_path(cache, appauthor=False) / name
    if not folder.is_dir():
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                filled = Path(scratch, "filled")
                filled.mkdir()
                fill(filled)
                files.patiently(filled.rename, folder)
        except OSError as error:
            if not folder.is_dir():  # if it exists, another worker has just made it
                raise files.cannot_write(folder.parent, error) from None
    return folder
