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
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import numba
import numpy as np
import platformdirs

from pacexp.base import private_numba
from pacexp.base.files import KERNEL_CACHE

_PACKAGE = Path(__file__).parent.parent
_KERNEL_FOLDERS = [_PACKAGE / name for name in ("base", "maze", "engines", "search")]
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
        return digest(), _digest_of_constants(kernel.py_func)

    private_numba.cache_on_disk(kernel, _agent_folder(digest()), version)


def _is_ours(path: Path) -> bool:
    return any(path.is_relative_to(folder) for folder in _KERNEL_FOLDERS)


@functools.cache
def _agent_folder(digest: str) -> Path:
    folder = _root() / digest
    with contextlib.suppress(OSError):  # then the agent is compiled in every run
        _use(folder)
    return folder


@functools.cache
def _root() -> Path:
    """Return the folder for this version of pacexp, or a temporary one if that is read-only."""
    caches = Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir())
    ours = _digest(file for folder in _KERNEL_FOLDERS for file in folder.rglob("*.py"))
    folder = caches / KERNEL_CACHE / ours
    try:
        _use(folder)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        folder = Path(tempfile.mkdtemp(prefix="pacexp-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def _use(folder: Path) -> None:
    """Mark `folder` as used now. Remove those beside it that pacexp has not used for 30 days."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _MARKER).touch()
    os.utime(folder)
    with contextlib.suppress(OSError):  # another process may be removing them too
        for marker in list(folder.parent.glob(f"*/{_MARKER}")):
            if time.time() - marker.parent.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(marker.parent, ignore_errors=True)


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        with contextlib.suppress(OSError):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _digest_of_constants(function: Any) -> str:
    """Hash `function`, its callees outside pacexp, and the globals that numba builds into them.

    A hash of the source files is not enough, since such a value may come from the environment.
    """
    digest, waiting, seen = hashlib.sha256(), [function], set()
    while waiting:
        value = waiting.pop()
        value = getattr(value, "py_func", value)
        if isinstance(value, int | float | complex | str | bytes | np.generic):
            digest.update(f"{value!r},".encode())
        elif isinstance(value, np.ndarray) and not value.dtype.hasobject:
            digest.update(f"{value.dtype}{value.shape}".encode() + value.tobytes())
        elif isinstance(value, tuple):
            waiting += value
        elif isinstance(value, CodeType):  # a callee may come from a file that no digest covers
            waiting += [value.co_code, value.co_consts, value.co_names]
        elif hasattr(value, "__globals__") and value not in seen:
            seen.add(value)
            if not _is_ours(Path(value.__code__.co_filename)):
                waiting += [*_globals_of(value), value.__defaults__, value.__code__]
    return digest.hexdigest()


def _globals_of(function: Any) -> list[object]:
    """List the globals that `function` names, and what it may read from those that are modules."""
    names, spaces, found = list(_names(function.__code__)), [function.__globals__], []
    for space in spaces:
        for value in (space[name] for name in names if name in space):
            if not isinstance(value, ModuleType):
                found.append(value)
            elif not any(vars(value) is known for known in spaces):
                spaces.append(vars(value))
    return found


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)
