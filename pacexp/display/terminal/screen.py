"""The terminal as a screen and a keyboard, and putting it back as it was."""

import contextlib
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator

from pacexp.base import system

_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"  # the other screen, no cursor, no wrapping
_LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l"
_KEY = re.compile(r"\x1b(?:\[[0-9;]*|O)[A-Za-z~]|.", re.DOTALL)
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}

ReadKeys = Callable[[float], str]  # what is typed within so many seconds


def is_screen() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


class Terminal:
    def __init__(self, read: ReadKeys) -> None:
        self.colour = not os.environ.get("NO_COLOR")
        self._read = read
        self._typed: list[str] = []

    def size(self) -> os.terminal_size:
        with contextlib.suppress(OSError):
            if all(size := os.get_terminal_size()):
                return size
        return shutil.get_terminal_size()

    def draw(self, lines: list[str]) -> None:
        _write("\x1b[H" + "\r\n".join(f"\x1b[2K{line}" for line in lines) + "\x1b[K\x1b[J")

    def key(self, seconds: float) -> str | None:
        """Wait for a key and return it in lower case. Arrows are up, down, left and right."""
        if not self._typed:
            self._typed = _KEY.findall(self._read(max(seconds, 0)))
        if not self._typed:
            return None
        key = self._typed.pop(0)
        return _ARROWS.get(key[-1], "") if len(key) > 1 else key.lower()


@contextlib.contextmanager
def open_terminal() -> Iterator[Terminal]:
    has_keys = sys.stdin.isatty()
    with system.keyboard(_ENTER, _LEAVE) if has_keys else contextlib.nullcontext(_no_keys) as read:
        try:
            _write(_ENTER)
            yield Terminal(read)
        finally:
            _write(_LEAVE)


def _write(codes: str) -> None:
    print(codes, end="", flush=True)


def _no_keys(seconds: float) -> str:
    time.sleep(seconds)
    return ""
