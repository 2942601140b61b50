"""The agent's side of one game: its own randomness, and what it reports through its views."""

import functools
import math
import numbers
import random
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pacexp.base.errors import PacexpError, brief, unknown
from pacexp.engines.seeds import derived_seed
from pacexp.engines.stream import new_stream
from pacexp.maze.direction import DIRECTIONS, Direction

MARK_KINDS = ("path", "goal", "danger", "red", "green", "blue", "yellow", "white")
MAX_METRICS = 100
_LONGEST_NOTE = 200
_MOST = 10**15


class Search(NamedTuple):
    """What the agent said about one search."""

    expanded: int
    generated: int
    depth: int
    values: tuple[float | None, ...] | None
    """The value of each direction."""


class Mark(NamedTuple):
    kind: str
    nodes: tuple[int, ...]


class AgentLog:
    """The game's totals. If `watched`, also the search, marks and note of the current move."""

    def __init__(self, game_seed: int, watched: bool = False) -> None:
        self._seed = derived_seed(game_seed, "agent")  # a view must not reveal the game's seed
        self.stream = new_stream(self._seed)
        self.expanded = self.generated = self.max_depth = self.search_bytes = 0
        self.metrics: dict[str, float] = {}
        self.watched = watched
        self.begin_move()

    @functools.cached_property
    def rng(self) -> random.Random:
        return random.Random(derived_seed(self._seed, "rng"))

    def begin_move(self) -> None:
        self.search: Search | None = None
        self.marks: list[Mark] = []
        self.reached: Counter[int] = Counter()
        self._note = self._complaint = ""

    def add_search(
        self,
        expanded: int,
        generated: int,
        depth: int,
        memory: int,
        values: Mapping[Direction, float] | None,
    ) -> None:
        for count in (expanded, generated, depth, memory):
            if not 0 <= count <= _MOST:
                raise PacexpError(f"view.report was given {brief(count, 30)}; use 0 to 10^15")
        self.expanded += int(expanded)
        self.generated += int(generated)
        if depth > self.max_depth:
            self.max_depth = int(depth)
        if memory > self.search_bytes:
            self.search_bytes = int(memory)
        if self.watched:
            shown = None
            if values:
                shown = tuple(float(values[way]) if way in values else None for way in DIRECTIONS)
            self.search = Search(int(expanded), int(generated), int(depth), shown)

    def set_metric(self, name: str, value: float) -> None:
        if name not in self.metrics:
            if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z0-9_]{1,100}", name):
                raise PacexpError(f"metric name {brief(name)}: use letters, digits and _ only")
            if len(self.metrics) >= MAX_METRICS:
                raise PacexpError(f"more than {MAX_METRICS} metrics; report fewer")
        if not isinstance(value, numbers.Real) or not math.isfinite(value):
            raise PacexpError(f"metric {name}={brief(value)}: report a finite number")
        self.metrics[name] = float(value)

    def add_mark(self, nodes: Iterable[int], kind: str, maze_size: int) -> None:
        if kind not in MARK_KINDS:
            raise unknown("kind of mark", kind, MARK_KINDS)
        if not self.watched:
            return
        given = map(int, nodes)
        self.marks.append(Mark(kind, tuple(n for n in given if self._has(n, maze_size, "mark"))))

    def add_reached(self, nodes: Iterable[int], maze_size: int) -> None:
        if not self.watched:
            return
        for node, count in Counter(nodes).items():
            if self._has(int(node), maze_size, "shade") and count >= 1:
                self.reached[int(node)] += int(count)

    def _has(self, node: int, maze_size: int, call: str) -> bool:
        """A wrong node raises no error, since that would end only the games that are watched."""
        if 0 <= node < maze_size:
            return True
        self._complaint = self._complaint or f"view.{call}: the maze has no node {brief(node, 30)}"
        return False

    def set_note(self, text: str) -> None:
        if self.watched:
            self._note = "".join(filter(str.isprintable, str(text)[:_LONGEST_NOTE]))

    @property
    def note(self) -> str:
        return "; ".join(filter(None, [self._complaint, self._note]))
