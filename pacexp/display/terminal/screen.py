"""The terminal as a screen and a keyboard, and putting it back as it was."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator

_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"  # the other screen, no cursor, no wrapping
_LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l"
_KEY = re.compile(r"\x1b(?:\[[0-9;]*|O)[A-Za-z~]|[\x00\xe0].|.", re.DOTALL)
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_WINDOWS_ARROWS = {"H": "up", "P": "down", "M": "right", "K": "left"}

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
        sys.stdout.write(
            "\x1b[H" + "\r\n".join(f"\x1b[2K{line}" for line in lines) + "\x1b[K\x1b[J"
        )
        sys.stdout.flush()

    def key(self, seconds: float) -> str | None:
        """Wait for a key and return it in lower case. Arrows are up, down, left and right."""
        if not self._typed:
            self._typed = _KEY.findall(self._read(max(seconds, 0)))
        if not self._typed:
            return None
        key = self._typed.pop(0)
        if len(key) > 1:
            return (_ARROWS if key[0] == "\x1b" else _WINDOWS_ARROWS).get(key[-1], "")
        return key.lower()


@contextlib.contextmanager
def open_terminal() -> Iterator[Terminal]:
    with _keyboard() as read:
        try:
            _write(_ENTER)
            yield Terminal(read)
        finally:
            _write(_LEAVE)


def _write(codes: str) -> None:
    sys.stdout.write(codes)
    sys.stdout.flush()


def _no_keys(seconds: float) -> str:
    time.sleep(seconds)
    return ""


if sys.platform == "win32":
    import msvcrt

    @contextlib.contextmanager
    def _keyboard() -> Iterator[ReadKeys]:
        def read(seconds: float) -> str:
            if not msvcrt.kbhit():
                return _no_keys(min(seconds, 0.01))
            key = msvcrt.getwch()
            return key + msvcrt.getwch() if key in "\x00\xe0" else key

        os.system("")  # this switches escape codes on in the classic console
        yield read

else:
    import select
    import termios
    import tty

    # Waits for our end of a pipe to close: it restores the terminal if we die without a chance to.
    _GUARD = (
        "import os, termios; os.read(0, 1); "
        "termios.tcsetattr(1, termios.TCSANOW, {modes!r}); os.write(1, {leave!r}.encode())"
    )

    @contextlib.contextmanager
    def _keyboard() -> Iterator[ReadKeys]:
        if not sys.stdin.isatty():
            yield _no_keys
            return
        keyboard, before = sys.stdin.fileno(), termios.tcgetattr(sys.stdin)

        def read(seconds: float) -> str:
            if not select.select([keyboard], [], [], seconds)[0]:
                return ""
            return os.read(keyboard, 256).decode("ascii", "ignore") or _no_keys(seconds)

        def restore() -> None:
            termios.tcsetattr(keyboard, termios.TCSAFLUSH, before)

        def suspend(*_: object) -> None:
            _write(_LEAVE)
            restore()
            os.kill(os.getpid(), signal.SIGSTOP)
            tty.setcbreak(keyboard, termios.TCSANOW)
            _write(_ENTER)

        command = [sys.executable, "-I", "-S", "-c", _GUARD.format(modes=before, leave=_LEAVE)]
        guard = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)
        usual = signal.signal(signal.SIGTSTP, suspend)
        try:
            tty.setcbreak(keyboard, termios.TCSANOW)
            yield read
        finally:
            restore()
            signal.signal(signal.SIGTSTP, usual)
            guard.kill()
            guard.communicate()
