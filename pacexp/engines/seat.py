"""The agent's side of one game: its own randomness, and what it reports."""

import functools
import random
from typing import NamedTuple

from pacexp.engines.generator import new_generator
from pacexp.engines.seeds import derived_seed


class Search(NamedTuple):
    """What the agent said about one search."""

    expanded: int
    generated: int
    depth: int
    values: tuple[float | None, ...] | None
    """By direction."""


class Mark(NamedTuple):
    kind: str
    nodes: tuple[int, ...]


class Seat:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self.stream = new_generator(seed)
        self.expanded = self.generated = self.max_depth = self.search_bytes = 0
        self.metrics: dict[str, float] = {}
        # Kept only while somebody watches, who also clears them before each move.
        self.watched = False
        self.search: Search | None = None
        self.marks: list[Mark] = []
        self.note = ""

    @functools.cached_property
    def rng(self) -> random.Random:
        return random.Random(derived_seed(self._seed, "rng"))
