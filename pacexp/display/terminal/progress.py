"""How far long work has come, and the time left: bars on a terminal, elsewhere a line a minute."""

import contextlib
import math
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any, Protocol

from pacexp.base import messages
from pacexp.base.clock import compile_clock


class Advance(Protocol):
    def __call__(self, count: int, seconds_left: float | None = None) -> None:
        """Report `count` further units. `seconds_left` is NaN if it is not yet known.

        Without it, all units are taken to be alike.
        """


_LINE_SECONDS = 60
_WORTH_A_BAR_SECONDS = 0.01
_BAR = "{desc}: {percentage:3.0f}%|{bar}| {n:,}/{total:,} [{remaining} left, {rate_fmt}]"


@contextlib.contextmanager
def progress_bar(total: int, label: str, unit: str = "game") -> Iterator[Advance]:
    """Gives the function to which to report progress."""
    if not sys.stderr.isatty():
        yield _Lines(total, label).advance
        return
    style = {"bar_format": _BAR, "smoothing": 0, "delay": _WORTH_A_BAR_SECONDS}
    with _bar(total=total, desc=label[:40], unit=unit, miniters=0, **style) as bar:
        began = bar.start_t - compile_clock.seconds

        def advance(count: int, seconds_left: float | None = None) -> None:
            if seconds_left is not None:
                left = "?" if math.isnan(seconds_left) else bar.format_interval(seconds_left)
                bar.bar_format = _BAR.replace("{remaining}", left)
            bar.start_t = began + compile_clock.seconds  # compiling says nothing of the pace
            bar.update(count)

        yield advance


def announce_compiling() -> None:
    """Say so if, and only if, this process or a worker has to compile."""
    compile_clock.on_uncached = _compiling.show


@contextlib.contextmanager
def _bar(**options: Any) -> Iterator[Any]:
    from tqdm import tqdm

    with tqdm(leave=False, **options) as bar, messages.written_with(tqdm.write):
        yield bar


class _Lines:
    """Shows progress as a line a minute, for a log file or a notebook."""

    def __init__(self, total: int, label: str) -> None:
        self._total, self._label, self._done = total, label, 0
        self._began = self._said = time.monotonic()

    def advance(self, count: int, seconds_left: float | None = None) -> None:
        self._done, now = self._done + count, time.monotonic()
        if 0 < self._done < self._total and now > self._said + _LINE_SECONDS:
            self._said = now
            if seconds_left is None:
                seconds_left = (now - self._began) / self._done * (self._total - self._done)
            line = f"{self._label}: {self._done:,} of {self._total:,}"
            if not math.isnan(seconds_left):
                line += f", about {max(seconds_left / 60, 1):,.0f} min left"
            messages.inform(line)


class _Compiling:
    def __init__(self) -> None:
        self._is_announced = False
        self._line: Any = None
        self._open = contextlib.ExitStack()
        self._lock = threading.Lock()  # each worker is heard in a thread of its own

    def show(self, seconds_left: int | None) -> None:
        with self._lock:
            if seconds_left is None:
                self._open.close()
                self._line = None
                return
            if not self._is_announced:
                self._is_announced = True
                messages.inform(
                    "Compiling the engine and the agent. "
                    "This happens once; later runs use the cache."
                )
            if seconds_left and sys.stderr.isatty():
                if self._line is None:
                    self._line = self._open.enter_context(_bar(bar_format="{desc}"))
                self._line.set_description_str(f"compiling: up to {seconds_left} s left")


_compiling = _Compiling()
