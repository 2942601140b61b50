"""Remembers the names of what a folder's agent has written, in the user's cache.

In the next run its log looks like any other file of its folder, and would count as an edit.
"""

import contextlib
import hashlib
import os
from pathlib import Path

import platformdirs

from pacexp.base.files import KERNEL_CACHE


def written_before(home: Path) -> set[str]:
    with contextlib.suppress(OSError):
        return set(os.fsdecode(_ledger(home).read_bytes()).split("\0"))
    return set()


def remember_written(home: Path, name: str) -> None:
    with contextlib.suppress(OSError):
        _ledger(home).parent.mkdir(parents=True, exist_ok=True)
        with _ledger(home).open("ab") as ledger:
            ledger.write(os.fsencode(f"{name}\0"))


def _ledger(home: Path) -> Path:
    name = hashlib.sha256(bytes(home)).hexdigest()[:16]
    return Path(platformdirs.user_cache_dir(), KERNEL_CACHE, "written", name)
