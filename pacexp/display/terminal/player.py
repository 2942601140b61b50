"""Shows frames at the game's pace and obeys the keys: the loop behind play, watch and replay."""

import contextlib
import time
from collections import deque
from collections.abc import Iterator
from typing import Literal

from pacexp.display.captions import death_caption
from pacexp.display.terminal.board import Frame, board_lines, status_lines
from pacexp.display.terminal.screen import Terminal, is_screen, open_terminal
from pacexp.maze.direction import Direction

Mode = Literal["play", "watch", "replay"]

TICKS_BACK = 10_000

_HELP = {
    "play": "arrows or wasd move, space pause, q quit",
    "watch": "space pause, n step, b back, + - speed, q quit",
    "replay": "space pause, n step, b back, + - speed, d next death, q quit",
}
_STEERING = {move.name.lower(): move for move in Direction}  # the arrows
_STEERING |= dict(zip("wdsa", Direction, strict=True))
_LET_GO = "x"
_ON, _BACK = 1, -1
_STEPS = dict.fromkeys(("n", ".", "right"), _ON) | dict.fromkeys(("b", ",", "left"), _BACK)
_QUIT_KEYS = ("q", "\x1b")
_READY_SECONDS = 2.0
_REDRAW_SECONDS = 0.1  # while waiting, so that a resize shows
_FRAME_SECONDS = 0.02  # at high speed, frames in between are not drawn
_SMALLEST = (20, 3)  # columns, and rows of the maze
_WHOLE = 10_000  # more columns and rows than any maze has


@contextlib.contextmanager
def open_player(mode: Mode, tick_seconds: float, start: int | None = None) -> Iterator["Player"]:
    """Open a player, paused at tick `start` if given. The last frame stays on the screen."""
    if is_screen():
        with open_terminal() as terminal:
            yield (player := _ScreenPlayer(terminal, mode, tick_seconds, start))
        if player.frame:
            _print(player.frame, mode, terminal.size().columns, terminal.colour)
    else:
        yield (printer := Player(mode, start))
        if printer.frame and printer.frame is not printer.first:
            _print(printer.frame, mode)


class Player:
    """The plain player prints the start, each death and the end, for output that is no terminal."""

    def __init__(self, mode: Mode, start: int | None) -> None:
        self.quit = False
        self.steering: Direction | None = None  # the direction key that was pressed last
        self._mode, self._start = mode, start or 0
        self.frame: Frame | None = None  # the frame that was shown last
        self.first: Frame | None = None  # this one has been printed already

    def show(self, frame: Frame, stop_here: bool = False) -> None:
        """Return when the next tick is due. `stop_here` ends a jump to the next death."""
        if frame.view.tick < self._start:
            return
        if self.frame is None:
            _print(frame, self._mode)
            self.first = frame
        elif frame.view.died and not frame.view.over:
            caught = f" {death_caption(frame.collision)}" if frame.collision else ""
            print(f"A life is lost in tick {frame.view.tick}.{caught} Just before:")
            _print(self.frame, self._mode)
        self.frame = frame


class _ScreenPlayer(Player):
    def __init__(
        self, terminal: Terminal, mode: Mode, tick_seconds: float, start: int | None
    ) -> None:
        super().__init__(mode, start)
        self._terminal, self._tick_seconds, self._speed = terminal, tick_seconds, 1.0
        self._paused, self._jumping = start is not None, False
        self._due = self._drawn = 0.0
        self._lines: list[str] = []
        self._history: deque[tuple[Frame, bool]] = deque(maxlen=TICKS_BACK + 1)

    def show(self, frame: Frame, stop_here: bool = False) -> None:
        self._history.append((frame, stop_here))
        if frame.view.tick < self._start:
            return self._hurry_past(frame)
        behind = 0
        while behind >= 0 and not self.quit:
            frame, stop_here = self._history[-1 - behind]
            step = _ON if self._jumping and not stop_here else self._stay_on(frame)
            behind = min(behind - step, len(self._history) - 1)

    def _hurry_past(self, frame: Frame) -> None:
        """Show only the progress towards the start tick, since a slow agent may take long."""
        if time.monotonic() - self._drawn >= _REDRAW_SECONDS:
            self._terminal.draw([f"Playing up to tick {self._start}: at {frame.view.tick}"])
            self._drawn = time.monotonic()
            self.quit = self._terminal.key(0) in _QUIT_KEYS

    def _stay_on(self, frame: Frame) -> int:
        """Show the frame until its time is up or a key is pressed. Return the step, on or back."""
        waits_for_player = self.frame is None and self._mode == "play"
        self.frame = frame
        self._paused, self._jumping = self._paused or self._jumping, False
        now = time.monotonic()
        wait = _READY_SECONDS if waits_for_player else self._tick_seconds / self._speed
        self._due = max(self._due + wait, now) if now - self._due < 2 * wait else now + wait
        while not self.quit:
            held = self._paused or not self._fits()
            if held or time.monotonic() - self._drawn >= _FRAME_SECONDS:
                self._draw(frame)
            left = _REDRAW_SECONDS if held else self._due - time.monotonic()
            key = self._terminal.key(min(left, _REDRAW_SECONDS))
            if key is None and left <= 0:
                break
            step = self._obey(key) if key else None
            if step or (waits_for_player and self.steering):
                self._due = time.monotonic()
                return step or _ON
        return _ON

    def _obey(self, key: str) -> int | None:
        """Act on a key. Return the step to take at once, if there is one."""
        if key in _QUIT_KEYS:
            self.quit = True
        elif key in (" ", "p"):
            self._paused = not self._paused
        elif self._mode == "play":
            self.steering = None if key == _LET_GO else _STEERING.get(key, self.steering)
        elif key in ("+", "=", "up"):
            self._speed = min(self._speed * 2, 256)
        elif key in ("-", "_", "down"):
            self._speed = max(self._speed / 2, 1 / 16)
        elif key in _STEPS:
            self._paused = True
            return _STEPS[key]
        elif key == "d" and self._mode == "replay":
            self._jumping = True
            return _ON
        return None

    def _fits(self) -> bool:
        columns, rows = self._terminal.size()
        return columns >= _SMALLEST[0] and rows >= _SMALLEST[1] + (2 if self._mode == "play" else 5)

    def _draw(self, frame: Frame) -> None:
        columns, rows = size = self._terminal.size()
        lines = ["Window too small;", "enlarge it or press q"][:rows]
        if self._fits():
            speed = "" if self._speed == 1 else f"Speed {self._speed:g}x. "
            keys = ("Paused. " if self._paused else speed) + _HELP[self._mode]
            colour = self._terminal.colour
            if self._mode == "play" and frame.view.can_stop:
                keys = keys.replace("move,", f"move, {_LET_GO} stop,")
            status = status_lines(frame, self._mode != "play", colour, columns)
            below = [*status[: rows - _SMALLEST[1] - 1], keys[:columns]]
            lines = board_lines(frame, columns, rows - len(below), colour) + below
        if [*lines, str(size)] != self._lines:
            self._terminal.draw(lines)
            self._lines = [*lines, str(size)]
        self._drawn = time.monotonic()


def _print(frame: Frame, mode: Mode, columns: int = _WHOLE, colour: bool = False) -> None:
    lines = board_lines(frame, columns, _WHOLE, colour)
    lines += status_lines(frame, mode != "play", colour, _WHOLE)
    print("\n".join(lines), end="\n\n")
