"""How pacexp compiles: numba's options, a disk cache keyed on the source, and a compile clock."""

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
from typing import Any, TypeVar

import numba
import platformdirs
from numba.core import event

F = TypeVar("F", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent.parent
_KERNEL_ROOMS = [_PACKAGE / room for room in ("base", "maze", "engines", "search")]
_UNUSED_CACHE_SECONDS = 30 * 24 * 3600

# Without numba's runtime there is no reference counting, which would cost more than the rules.
_OPTIONS = {
    "nogil": True,
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
}
INLINE_OPTIONS: Any = {**_OPTIONS, "forceinline": True}


def compiled(function: F) -> F:
    """Compile with numba and cache on disk. The function may use arrays but not create them."""
    return _compile(function, _OPTIONS)


def inlined(function: F) -> F:
    """Like `compiled`, and merged into its compiled callers: for the inside of hot loops."""
    return _compile(function, INLINE_OPTIONS)


def spliced(function: F) -> F:
    """Like `inlined`, for one-liners: pasted into the caller's source, not compiled apart."""
    return _compile(function, {**_OPTIONS, "inline": "always"})


def _compile(function: F, options: dict[str, Any]) -> F:
    source = Path(function.__code__.co_filename)
    if function.__name__.startswith("_") and _is_ours(source):
        # Only kernels call these, and an entry from Python takes as long to compile as they do.
        options = {**options, "no_cpython_wrapper": True}
    with cache_for(source):
        return numba.njit(cache=source.is_file(), **options)(function)


def specialised(function: F, *examples: Any) -> F:
    """The machine code for arguments typed like `examples`, which it must then always get.

    Calling it skips numba's look at each argument's type, a microsecond or more.
    """
    if not hasattr(function, "compile"):  # NUMBA_DISABLE_JIT
        return function
    return function.compile(tuple(map(numba.typeof, examples)))


@contextlib.contextmanager
def cache_for(source: Path) -> Iterator[None]:
    """Cache what is decorated meanwhile in a folder named after everything it may call.

    numba's own cache misses an edit to a callee in another file.
    """
    config: Any = numba.config
    before, config.CACHE_DIR = config.CACHE_DIR, str(_cache_folder(source.parent))
    try:
        yield
    finally:
        config.CACHE_DIR = before


def forget_sources() -> None:
    """Look at plugins' files afresh: they may have been edited since this process began."""
    _cache_folder.cache_clear()


def _is_ours(path: Path) -> bool:
    return any(path.is_relative_to(room) for room in _KERNEL_ROOMS)


@functools.cache
def _cache_folder(sources: Path) -> Path:
    if _is_ours(sources):
        return _cache_root()
    return _cache_root() / _digest(sources.glob("*.py"))


@functools.cache
def _cache_root() -> Path:
    home = Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir()) / "pacexp"
    folder = home / _digest(file for room in _KERNEL_ROOMS for file in room.rglob("*.py"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)
    except OSError:
        folder = Path(tempfile.mkdtemp(prefix="pacexp-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        return folder
    with contextlib.suppress(OSError):  # another process may be pruning too
        for other in home.iterdir():
            if time.time() - other.stat().st_mtime > _UNUSED_CACHE_SECONDS:
                shutil.rmtree(other)
    return folder


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        with contextlib.suppress(OSError):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


class CompileClock(event.Listener):
    """Seconds that this process has spent compiling kernels or loading them from the cache."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self.busy = False
        self.on_first_compile: Callable[[], None] | None = None
        self.on_change: Callable[[], None] = lambda: None
        self._depth = 0
        self._since = 0.0

    def time_without_compiling(self) -> float:
        """Like `time.perf_counter`, on a clock that stands still while numba compiles."""
        return time.perf_counter() - self.seconds

    def on_start(self, event: event.Event) -> None:
        if event.kind == "numba:compile" and self.on_first_compile:
            announce, self.on_first_compile = self.on_first_compile, None
            announce()
        if self._depth == 0:
            self._since, self.busy = time.perf_counter(), True
            self.on_change()
        self._depth += 1

    def on_end(self, event: event.Event) -> None:
        self._depth -= 1
        if self._depth == 0:
            self.seconds += time.perf_counter() - self._since
            self.busy = False
            self.on_change()


compile_clock = CompileClock()
event.register("numba:compiler_lock", compile_clock)
event.register("numba:compile", compile_clock)
