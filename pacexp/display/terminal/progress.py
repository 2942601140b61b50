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
_COMPILING = "Compiling the engine and the agent. This happens once; later runs use the cache."
_BAR = "{desc}: {percentage:3.0f}%|{bar}| {n:,}/{total:,} [{remaining} left, {rate_fmt}]"


@contextlib.contextmanager
def progress_bar(total: int, label: str, unit: str = "game") -> Iterator[Advance]:
    """Yield the function to which progress is reported."""
    if not sys.stderr.isatty():
        yield _line_a_minute(total, label)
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
    """From now on, tell the user when this process or a worker has to compile."""
    compile_clock.on_uncached = _compiling.show


@contextlib.contextmanager
def _bar(**options: Any) -> Iterator[Any]:
    from tqdm import tqdm

    with tqdm(leave=False, **options) as bar, messages.written_with(tqdm.write):
        yield bar


def _line_a_minute(total: int, label: str) -> Advance:
    """Show progress in a log file or a notebook."""
    began = said = time.monotonic()
    done = 0

    def advance(count: int, seconds_left: float | None = None) -> None:
        nonlocal done, said
        done, now = done + count, time.monotonic()
        if 0 < done < total and now > said + _LINE_SECONDS:
            said, line = now, f"{label}: {done:,} of {total:,}"
            left = (now - began) / done * (total - done) if seconds_left is None else seconds_left
            minutes = "" if math.isnan(left) else f", about {max(left / 60, 1):,.0f} min left"
            messages.inform(line + minutes)

    return advance


class _Compiling:
    def __init__(self) -> None:
        self._is_announced = False
        self._line: Any = None
        self._open = contextlib.ExitStack()
        self._lock = threading.Lock()  # each worker reports from a thread of its own

    def show(self, seconds_left: int | None) -> None:
        with self._lock:
            if seconds_left is None:
                self._open.close()
                self._line = None
                return
            if not self._is_announced:
                self._is_announced = True
                messages.inform(_COMPILING)
            if seconds_left and sys.stderr.isatty():
                if self._line is None:
                    self._line = self._open.enter_context(_bar(bar_format="{desc}"))
                self._line.set_description_str(f"compiling: up to {seconds_left} s left")


_compiling = _Compiling()
