"""Where compiled kernels are cached, and when they are removed.

    pacexp-kernels/<digest of pacexp's compiled code>/ours/
    pacexp-kernels/<digest of pacexp's compiled code>/<digest of an agent's files>/

An edit changes a digest, and so leads to a new folder. Folders go after 30 days without use.
"""

import atexit
import contextlib
import functools
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numba
import platformdirs

from pacexp.base import private_numba
from pacexp.base.files import KERNEL_CACHE
from pacexp.base.frozen_values import frozen_digest
from pacexp.base.private_numba import seed_compiled_generators as seed_compiled_generators

_PACKAGE = Path(__file__).parent.parent
_KERNEL_ROOMS = [_PACKAGE / room for room in ("base", "maze", "engines", "search")]
_MARKER = ".made-by-pacexp"  # no folder without this file is ever deleted
_UNUSED_SECONDS = 30 * 24 * 3600

Digest = Callable[[], str]
_agent_digests: dict[Path, Digest] = {}


def our_kernels() -> Path:
    """Return the folder that holds the engines' kernels, and no agent's."""
    folder = _root() / "ours"
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def key_by(folder: Path, digest: Digest) -> None:
    """Cache the kernels of the agent in `folder` by `digest`, which must cover all its files."""
    _agent_digests.clear()
    _agent_digests[folder] = digest
    private_numba.take_over_caching(_cache_if_the_agents)


def follow(digest: str) -> None:
    """Send what numba caches by itself, like `vectorize(cache=True)`, to the folder of `digest`."""
    numba.config.CACHE_DIR = str(_agent_folder(digest))  # type: ignore[attr-defined]


def cache_on_disk(kernel: Any) -> None:
    """Cache `kernel`, unless its source is unknown, as in a notebook."""
    source = Path(kernel.py_func.__code__.co_filename)
    if _is_ours(source):
        private_numba.cache_on_disk(kernel, our_kernels(), version=lambda: None)
    elif not _cache_if_the_agents(kernel) and source.is_file():
        neighbours = _digest(source.parent.glob("*.py"))
        _cache_by(lambda: neighbours, kernel)


def _cache_if_the_agents(kernel: Any) -> bool:
    """Cache `kernel` if it belongs to the agent that `key_by` named, and say whether it does."""
    for folder, digest in _agent_digests.items():
        if Path(kernel.py_func.__code__.co_filename).is_relative_to(folder):
            _cache_by(digest, kernel)
            return True
    return False


def _cache_by(digest: Digest, kernel: Any) -> None:
    def version() -> tuple[str, str]:
        return digest(), frozen_digest(kernel.py_func, is_skipped=_is_ours)

    private_numba.cache_on_disk(kernel, _agent_folder(digest()), version)


def _is_ours(path: Path) -> bool:
    return any(path.is_relative_to(room) for room in _KERNEL_ROOMS)


@functools.cache
def _agent_folder(digest: str) -> Path:
    folder = _root() / digest
    with contextlib.suppress(OSError):  # then the agent is compiled in every run
        _mark_as_used(folder)
    _remove_unused(folder.parent)
    return folder


@functools.cache
def _root() -> Path:
    """Return the folder for this version of pacexp, or a temporary one if that is read-only."""
    caches = Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir())
    ours = _digest(file for room in _KERNEL_ROOMS for file in room.rglob("*.py"))
    folder = caches / KERNEL_CACHE / ours
    try:
        _mark_as_used(folder)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        folder = Path(tempfile.mkdtemp(prefix="pacexp-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        return folder
    _remove_unused(folder.parent)
    return folder


def _mark_as_used(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _MARKER).touch()
    os.utime(folder)


def _remove_unused(parent: Path) -> None:
    """Remove the folders in `parent` that pacexp made and has not used for 30 days."""
    with contextlib.suppress(OSError):  # another process may be removing them too
        for marker in list(parent.glob(f"*/{_MARKER}")):
            if time.time() - marker.parent.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(marker.parent, ignore_errors=True)


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        with contextlib.suppress(OSError):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
