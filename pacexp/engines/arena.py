"""All that stays the same from game to game: engine, rules, mazes and the compiled tables."""

import functools
import math
from collections.abc import Callable
from itertools import compress

import numpy as np

from pacexp.base.jit import specialised
from pacexp.engines.checks import playable_series
from pacexp.engines.engine import Tables
from pacexp.engines.registry import engine_named
from pacexp.engines.rules import Rules
from pacexp.engines.state import State
from pacexp.engines.stream import STREAM_BYTES, Stream, new_stream
from pacexp.maze.distances import new_distance_cache
from pacexp.maze.graph import Maze, read_only
from pacexp.maze.series import Series

Pills = tuple[tuple[int, ...], tuple[int, ...]]  # the nodes with a pill, and with a power pill


class Arena:
    def __init__(self, rules: Rules, team: str, series: Series) -> None:
        self.rules, self.team, self.series = rules, team, playable_series(rules, series)
        self.engine = engine_named(rules.name)
        mazes, levels, nodes = self.engine.build(self.series, rules, team)
        # The next four have an entry for each stage, that is, for each row of `levels`.
        self.maze_numbers: tuple[int, ...] = tuple(levels["maze"].tolist())
        self.level_numbers: tuple[int, ...] = tuple(levels["number"].tolist())
        self.mazes: tuple[Maze, ...] = tuple(mazes[index] for index in self.maze_numbers)
        self.ghosts_shown: tuple[int, ...] = tuple(
            len(maze.ghost_starts) if maze.lair is not None else int(count)
            for maze, count in zip(self.mazes, levels["ghost_count"], strict=True)
        )
        # A state is the head, a bit for each pill, and with foresight the game's stream.
        most_pills = max(len(maze.pills) + len(maze.power_pills) for maze in self.mazes)
        start = self.engine.head.itemsize
        end = start + 8 * math.ceil(most_pills / 64)  # in whole words
        levels["pill_bits"], levels["pills_end"] = start, end
        self._levels, self._nodes = read_only(levels), read_only(nodes)
        self.pill_bytes = slice(start, end)
        self.state_bytes = end + (STREAM_BYTES if rules.foresight else 0)
        self.pills = functools.lru_cache(64)(self._pills)

    def new_tables(self) -> Tables:
        """Tables with a distance cache of their own, the one part that can be written to."""
        cache = new_distance_cache(len(self._nodes), max(map(len, self.mazes)))
        other_team = None if self.team == "course" else True
        return self.engine.tables(self._levels, self._nodes, cache, other_team)

    def new_state(self) -> State:
        return np.zeros(self.state_bytes, np.uint8)

    @functools.cached_property
    def agents_tables(self) -> Tables:
        return self.new_tables()

    @functools.cached_property
    def step(self) -> Callable[[Tables, State, int, Stream, int], int]:
        examples = self.agents_tables, self.new_state(), 0, new_stream(0), 0
        return specialised(self.engine.step, *examples)

    def compile(self) -> None:
        """Compile the engine's step, or load it from the cache. The first tick would do so too."""
        _ = self.step

    def _pills(self, stage: int, bits: bytes) -> Pills:
        maze = self.mazes[stage]
        present = np.unpackbits(np.frombuffer(bits, np.uint8), bitorder="little").tobytes()
        return (
            tuple(compress(maze.pills, present)),
            tuple(compress(maze.power_pills, present[len(maze.pills) :])),
        )


@functools.lru_cache(4)
def arena_for(rules: Rules, team: str, series: Series) -> Arena:
    return Arena(rules, team, series)
