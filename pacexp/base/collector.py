"""Keeps Python's garbage collector from slowing down the start."""

import contextlib
import gc
from collections.abc import Iterator

_SELDOM = 200_000  # new objects between two collections


class _Collector:
    """Controls the garbage collector. Heavy imports take 40% less time without it."""

    owns_process = False
    """Whether this process is pacexp's own. Another program's collector is left alone."""

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """Collect no garbage in this block, and never look at the objects made so far again."""
        if self.owns_process:
            gc.disable()
        try:
            yield
        finally:
            if self.owns_process:
                gc.freeze()
                gc.enable()

    def collect_and_freeze(self) -> None:
        """Collect garbage now. Later collections skip all that is left, and so are quick."""
        gc.collect()
        if self.owns_process:
            gc.freeze()

    def relax(self, begins: bool) -> None:
        """Collect garbage less often while numba compiles, since it makes millions of objects."""
        if self.owns_process and begins:
            self._thresholds = gc.get_threshold()
            gc.set_threshold(_SELDOM)
        elif self.owns_process:
            gc.set_threshold(*self._thresholds)


collector = _Collector()
