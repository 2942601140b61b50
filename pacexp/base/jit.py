"""The decorators that compile a function with numba, and the timing of that work."""

import math
from collections.abc import Callable
from types import CodeType
from typing import Any, TypeVar

import numba
import numpy as np
from numba.core import event

from pacexp.base import kernel_cache, private_numba
from pacexp.base.clock import compile_clock
from pacexp.base.collector import collector

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "error_model": "numpy", **private_numba.WITHOUT_MEMORY_MANAGER}
INLINE_OPTIONS: Any = {**_OPTIONS, "forceinline": True}
_KERNELS_FOR_AN_ESTIMATE = 5

unsigned = np.uintp
"""Wrap an index that is never negative in this, and numba skips its test for negative indexes."""


def compiled(function: F) -> F:
    """Compile `function` and cache it on disk. It may use arrays but not create them."""
    return _compile(function, _OPTIONS)


def inlined(function: F) -> F:
    """Compile `function` like `compiled`, and merge it into its callers. Use this in hot loops."""
    return _compile(function, INLINE_OPTIONS)


def spliced(function: F) -> F:
    """Paste a one-line `function` into its callers' source, so it is not compiled by itself."""
    return _compile(function, {**_OPTIONS, "inline": "always"})


def _compile(function: F, options: dict[str, Any]) -> F:
    if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
        return function
    kernel: Any = private_numba.Kernel(function, targetoptions={**options, "nopython": True})
    _listener.defined.add(function.__code__)
    kernel_cache.cache_on_disk(kernel)
    return kernel


def specialised(function: F, *examples: Any) -> F:
    """Return the machine code of `function` for arguments that are typed like `examples`.

    Calling it is a microsecond faster, because nothing checks the types. They must be right.
    """
    if not hasattr(function, "compile"):  # NUMBA_DISABLE_JIT
        return function
    return function.compile(tuple(map(numba.typeof, examples)))


class _Listener(event.Listener):
    """Runs the compile clock while numba holds its lock, to load a kernel or to compile it."""

    def __init__(self) -> None:
        self.defined: set[CodeType] = set()
        self._compiled: set[CodeType] = set()
        self._has_missed_the_cache = False

    def on_start(self, event: event.Event) -> None:
        compile_clock.begin()
        if event.kind == "numba:compile":
            self._has_missed_the_cache = True
            compile_clock.on_uncached(self._seconds_left())

    def on_end(self, event: event.Event) -> None:
        if event.kind == "numba:compile":
            self._compiled |= {event.data["dispatcher"].py_func.__code__} & self.defined
        compile_clock.end()
        if self._has_missed_the_cache and not compile_clock.busy:
            self._has_missed_the_cache = False
            compile_clock.on_uncached(None)

    def _seconds_left(self) -> int:
        """Estimate the time to compile all remaining kernels. A run may need only some of them."""
        done, left = len(self._compiled), len(self.defined - self._compiled)
        if done < _KERNELS_FOR_AN_ESTIMATE:
            return 0
        return math.ceil(compile_clock.so_far() / done * left)


_listener = _Listener()
compile_clock.watchers.append(collector.relax)
event.register("numba:compiler_lock", _listener)
event.register("numba:compile", _listener)
