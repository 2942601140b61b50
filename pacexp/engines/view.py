"""What an agent sees: one tick of a game, frozen."""

import functools
import math
import numbers
import random
import re
from collections.abc import Iterable, Mapping
from itertools import repeat
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from pacexp import engines  # for engines.game, which imports this module
from pacexp.base.errors import PacexpError, brief, unknown
from pacexp.engines.arena import Arena
from pacexp.engines.engine import Tables
from pacexp.engines.generator import Generator
from pacexp.engines.seat import Mark, Search, Seat
from pacexp.engines.state import (
    CLEARED,
    COMMON_FIELDS,
    COMMON_HEAD,
    DIED,
    LOST,
    OVER,
    TIMED_OUT,
    State,
    field_reader,
)
from pacexp.maze.direction import DIRECTIONS, Direction
from pacexp.maze.graph import Maze

if TYPE_CHECKING:
    from pacexp.engines.game import Game

MARK_KINDS = ("path", "goal", "danger", "red", "green", "blue", "yellow", "white")
MAX_METRICS = 100

_read_head = field_reader(COMMON_HEAD, *(str(field[0]) for field in COMMON_FIELDS))
_SCORE, _TICK, _PACMAN, _GHOST = range(4)
_PILLS_LEFT, _LIVES, _GHOST_HEADING = range(7, 10)
_HEADING, _STAGE, _STATUS = range(13, 16)
_HEADINGS = (*DIRECTIONS, None)


class Ghost(NamedTuple):
    node: int
    heading: Direction
    edible: bool
    edible_time: int
    """Further ticks in which it can be eaten."""
    lair_time: int
    """Ticks until it comes out; 0 if it is out."""
    exits: tuple[Direction, ...]
    deciding: bool
    """It has more than one exit and will take one in the next tick."""


@functools.lru_cache(1 << 14)  # making one costs as much as a whole tick
def _ghost(
    maze: Maze, node: int, way: int, edible: bool, edible_time: int, lair_time: int, awake: bool
) -> Ghost:
    exits = maze.ghost_moves(node, DIRECTIONS[way])
    deciding = awake and len(exits) > 1
    return Ghost(node, DIRECTIONS[way], edible, edible_time, lair_time, exits, deciding)


class View:
    """Read-only, and without any link to the game or its generator."""

    __slots__ = ("_arena", "_bytes", "_ghosts", "_head", "_level_began", "_seat")

    def __init__(self, arena: Arena, state: bytes, level_began: int, seat: Seat) -> None:
        self._arena = arena
        self._bytes = state
        self._head = _read_head(state)
        self._level_began = level_began
        self._seat = seat
        self._ghosts: tuple[Ghost, ...] | None = None

    def __repr__(self) -> str:
        return f"<View of {self.maze.name} at tick {self.tick}: score {self.score}>"

    # The game.

    @property
    def engine(self) -> str:
        return self._arena.rules.name

    @property
    def score(self) -> int:
        return self._head[_SCORE]

    @property
    def lives(self) -> int:
        return self._head[_LIVES]

    @property
    def level(self) -> int:
        return self._arena.level_numbers[self._head[_STAGE]]

    @property
    def tick(self) -> int:
        return self._head[_TICK]

    @property
    def level_time(self) -> int:
        if self._arena.engine.level_time:
            return self._arena.engine.level_time(self._bytes)[0]
        return self._head[_TICK] - self._level_began

    @property
    def died(self) -> bool:
        """The last tick cost a life."""
        return self._head[_STATUS] & DIED > 0

    @property
    def cleared(self) -> bool:
        """The last tick ended a level."""
        return self._head[_STATUS] & CLEARED > 0

    @property
    def over(self) -> bool:
        return self._head[_STATUS] & OVER > 0 or self._head[_TICK] >= self._arena.rules.max_ticks

    @property
    def outcome(self) -> str | None:
        """One of won, survived, lost and cut_off; None while the game goes on."""
        status = self._head[_STATUS]
        if status & OVER:
            return "lost" if status & LOST else "survived" if status & TIMED_OUT else "won"
        return "cut_off" if self.over else None

    @property
    def takes_action(self) -> bool:
        """False before a console level's first tick, which ignores its action."""
        opening = self._head[_TICK] == self._level_began
        return not (opening and self._arena.engine.opening_tick_ignores_action)

    @property
    def maze(self) -> Maze:
        return self._arena.mazes[self._head[_STAGE]]

    @property
    def maze_number(self) -> int:
        """The maze's place in the series, from 0."""
        return self._arena.maze_numbers[self._head[_STAGE]]

    # The actors.

    @property
    def pacman(self) -> int:
        return self._head[_PACMAN]

    @property
    def heading(self) -> Direction | None:
        """None when Ms. Pac-Man has stopped."""
        return _HEADINGS[self._head[_HEADING]]

    @property
    def legal_moves(self) -> tuple[Direction, ...]:
        return self._arena.mazes[self._head[_STAGE]].moves(self._head[_PACMAN])

    @property
    def onward_moves(self) -> tuple[Direction, ...]:
        """The legal moves without reversing, unless nothing else is open."""
        return self.maze.moves(self._head[_PACMAN], self.heading)

    @property
    def invincible(self) -> bool:
        return self._arena.engine.clocks(self._bytes, self._arena.rules).invincible

    @property
    def ghost_value(self) -> int:
        """Points for the next ghost eaten."""
        return self._arena.engine.clocks(self._bytes, self._arena.rules).ghost_value

    @property
    def ghosts(self) -> tuple[Ghost, ...]:
        if self._ghosts is None:
            head, arena = self._head, self._arena
            self._ghosts = tuple(
                map(
                    _ghost,
                    repeat(arena.mazes[head[_STAGE]], arena.ghosts_shown[head[_STAGE]]),
                    head[_GHOST:_PILLS_LEFT],
                    head[_GHOST_HEADING:_HEADING],
                    *arena.engine.clocks(self._bytes, arena.rules)[:4],
                )
            )
        return self._ghosts

    def occupants(self, node: int) -> tuple[Ghost, ...]:
        """The ghosts on a node."""
        return tuple(ghost for ghost in self.ghosts if ghost.node == node)

    # The food.

    @property
    def pills(self) -> tuple[int, ...]:
        """The nodes that still hold one, in rising order."""
        return self._arena.food(self._head[_STAGE], self._bytes[self._arena.pill_bits :])[0]

    @property
    def power_pills(self) -> tuple[int, ...]:
        return self._arena.food(self._head[_STAGE], self._bytes[self._arena.pill_bits :])[1]

    @property
    def pills_left(self) -> int:
        """`len(view.pills)` without making the list."""
        return self._head[_PILLS_LEFT]

    # Looking ahead.

    def fork(self) -> "Game":
        """A copy of the game to step freely. Its ghosts draw from the agent's own stream."""
        return engines.game.fork(self, self._arena, self._level_began, self._seat)

    @property
    def rng(self) -> random.Random:
        """The agent's own generator, seeded for this game."""
        return self._seat.rng

    @property
    def state(self) -> State:
        """A fresh copy of the state, for `pacexp.kernel`."""
        return np.frombuffer(bytearray(self._bytes), np.uint8)

    @property
    def tables(self) -> Tables:
        """The mazes and rules, for `pacexp.kernel`."""
        return self._arena.agents_tables

    @property
    def stream(self) -> Generator:
        """The agent's own generator for `pacexp.kernel` and for forks."""
        return self._seat.stream

    # Telling the user.

    def report(
        self,
        expanded: int = 0,
        generated: int = 0,
        depth: int = 0,
        memory: int = 0,
        values: Mapping[Direction, float] | None = None,
    ) -> None:
        """Count one search: its nodes, its depth, its bytes in use and each move's value."""
        seat = self._seat
        seat.expanded += int(expanded)
        seat.generated += int(generated)
        if depth > seat.max_depth:
            seat.max_depth = int(depth)
        if memory > seat.search_bytes:
            seat.search_bytes = int(memory)
        if seat.watched:
            shown = values and tuple(float(values[d]) if d in values else None for d in DIRECTIONS)
            seat.search = Search(int(expanded), int(generated), int(depth), shown or None)

    def metric(self, name: str, value: float) -> None:
        """Set a figure of the agent's own for this game. A run logs its mean as `agent.NAME`."""
        metrics = self._seat.metrics
        if name not in metrics:
            if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z0-9_]{1,100}", name):
                raise PacexpError(f"metric name {brief(name)}: use letters, digits and _ only")
            if len(metrics) >= MAX_METRICS:
                raise PacexpError(f"more than {MAX_METRICS} metrics; report fewer")
        if not isinstance(value, numbers.Real) or not math.isfinite(value):
            raise PacexpError(f"metric {name}={brief(value)}: report a finite number")
        metrics[name] = float(value)

    @property
    def watched(self) -> bool:
        """Whether marks and values will be seen. Skip working them out if not."""
        return self._seat.watched

    def mark(self, nodes: Iterable[int], kind: str = "path") -> None:
        """Colour nodes for this move; `kind` is path, goal, danger or a colour."""
        if kind not in MARK_KINDS:
            raise unknown("kind of mark", kind, MARK_KINDS)
        if self._seat.watched:
            size = len(self.maze)
            self._seat.marks.append(Mark(kind, tuple(int(n) for n in nodes if 0 <= n < size)))

    def note(self, text: str) -> None:
        """Show a line of text with this move."""
        if self._seat.watched:
            self._seat.note = "".join(filter(str.isprintable, str(text)[:200]))
