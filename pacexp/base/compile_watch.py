"""Tells the compile clock when numba is at work, and how long that may still take."""

import math
from types import CodeType

from numba.core import event

from pacexp.base.clock import compile_clock
from pacexp.base.collector import collector

_ENOUGH_TO_JUDGE_BY = 5  # kernels

_defined: set[CodeType] = set()
_compiled: set[CodeType] = set()


def expect(code: CodeType) -> None:
    """Note that a kernel has been defined, and so may need compiling."""
    _defined.add(code)


def _seconds_left() -> int:
    """Estimate the time to compile all remaining kernels. A run may need only some of them."""
    if len(_compiled) < _ENOUGH_TO_JUDGE_BY:
        return 0
    return math.ceil(compile_clock.so_far() / len(_compiled) * len(_defined - _compiled))


class _Listener(event.Listener):
    """Runs the compile clock while numba holds its lock, to load a kernel or to compile it."""

    has_missed_the_cache = False

    def on_start(self, event: event.Event) -> None:
        compile_clock.begin()
        if event.kind == "numba:compile":
            self.has_missed_the_cache = True
            compile_clock.on_uncached(_seconds_left())

    def on_end(self, event: event.Event) -> None:
        if event.kind == "numba:compile":
            _compiled.update({event.data["dispatcher"].py_func.__code__} & _defined)
        compile_clock.end()
        if self.has_missed_the_cache and not compile_clock.busy:
            self.has_missed_the_cache = False
            compile_clock.on_uncached(None)


_listener = _Listener()
compile_clock.watchers.append(collector.relax)
event.register("numba:compiler_lock", _listener)
event.register("numba:compile", _listener)
