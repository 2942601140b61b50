"""Writing files so that none is ever half there, and users' text so that it stays text."""

import contextlib
import csv
import errno
import hashlib
import io
import json
import math
import os
import re
import shutil
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pacexp.base import system
from pacexp.base.errors import PacexpError

KERNEL_CACHE = "pacexp-kernels"  # the folder's name
BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not read a CSV file as UTF-8
FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

T = TypeVar("T")
_PATIENCE_SECONDS = 2


def write(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step, or leave it as it was."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(content if isinstance(content, bytes) else encoded(content))
        patiently(partial.replace, path)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        with contextlib.suppress(OSError):
            partial.unlink(missing_ok=True)


def patiently(use: Callable[..., T], *paths: Path) -> T:
    """Call `use`, and try again for a moment if another program has the file open.

    Windows cannot move or delete an open file, and a virus scanner opens each new file briefly.
    """
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return use(*paths)
        except OSError as error:
            if not system.is_held_open(error) or time.monotonic() > deadline:
                raise
        time.sleep(0.05)


def remove(path: Path) -> None:
    try:
        patiently(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise cannot_write(path, error, "delete") from None


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "replace")  # file names can hold bytes that are not text


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None


def remove_folder(path: Path) -> None:
    """Remove a folder of ours, even if an agent has taken away the rights to what is in it."""
    with contextlib.suppress(OSError, RecursionError):
        path.chmod(0o700)
        for folder, subfolders, names in os.walk(path):
            locked = subfolders + names if system.IS_WINDOWS else subfolders
            for below in (Path(folder, name) for name in locked):
                with contextlib.suppress(OSError):
                    if not below.is_symlink():
                        below.chmod(0o700)
        shutil.rmtree(path, ignore_errors=True)


def remove_empty_folders(path: Path) -> None:
    with contextlib.suppress(OSError):  # it is no folder, or not empty
        for below in (path / name for name in os.listdir(path)):
            if not below.is_symlink():
                remove_empty_folders(below)
        path.rmdir()


def cannot_write(path: object, error: OSError, verb: str = "write") -> PacexpError:
    fix = "free some space" if error.errno in FULL else "choose a folder that you can write to"
    if verb == "delete":
        fix = "check that you may change its folder, and try again"
    if system.is_held_open(error):
        fix = "if Excel or another program has it open, close it there and try again"
    return PacexpError(f"cannot {verb} {path}: {error.strerror}; {fix}")


def json_text(data: Mapping[str, Any], indent: int | None = 2) -> str:
    return json.dumps(_finite(dict(data)), indent=indent, default=str) + "\n"


def short_hash(value: object) -> str:
    return hashlib.sha256(encoded(str(value))).hexdigest()[:16]


def read_json(path: Path, newest_format: int) -> dict[str, Any]:
    """A stored JSON object, whose `format` this release must know."""
    try:
        data = json.loads(patiently(path.read_bytes))
    except OSError as error:
        raise PacexpError(f"cannot read {path}: {error.strerror}; check the path") from None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
        raise PacexpError(f"{path} is damaged or not pacexp's; restore it or run again")
    if data["format"] > newest_format:
        raise PacexpError(f"{path} has format {data['format']}, which is newer; upgrade pacexp")
    return data


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def file_name(text: str) -> str:
    """`text` as a name that every file system takes."""
    return re.sub(r"[^A-Za-z0-9_-]+", "_", text)[:60]


def _cell(value: object) -> object:
    if isinstance(value, float):
        return value if math.isfinite(value) else ""
    if not isinstance(value, str):
        return value
    text = re.sub(r"[\x00-\x1f]", " ", value)  # a bare carriage return would begin a new row
    is_formula = text.lstrip().startswith(("=", "+", "-", "@"))  # to a spreadsheet
    return "'" + text if is_formula else text


def _finite(value: Any) -> Any:
    """JSON has no NaN: it becomes null."""
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
