"""All that stays the same from game to game: engine, rules, mazes and the compiled tables."""

import functools
from collections.abc import Callable
from itertools import compress

import numpy as np

from pacexp.base.jit import specialised
from pacexp.engines.console.setup import ENGINE as CONSOLE
from pacexp.engines.engine import Tables
from pacexp.engines.generator import Generator, new_generator
from pacexp.engines.mspacman.setup import ENGINE as MSPACMAN
from pacexp.engines.rules import MsPacManRules, Rules
from pacexp.engines.state import State
from pacexp.maze.distances import new_distance_cache
from pacexp.maze.files import Series
from pacexp.maze.graph import Maze, read_only

Food = tuple[tuple[int, ...], tuple[int, ...]]  # the nodes with a pill, and with a power pill


class Arena:
    def __init__(self, rules: Rules, team: str, series: Series) -> None:
        rules.check_series(series)
        self.rules, self.team = rules, team
        self.engine = MSPACMAN if isinstance(rules, MsPacManRules) else CONSOLE
        mazes, levels, nodes = self.engine.build(series, rules, team)
        self._levels, self._nodes = read_only(levels), read_only(nodes)
        # Each of these has an entry for each stage.
        self.maze_numbers: tuple[int, ...] = tuple(levels["maze"].tolist())
        self.level_numbers: tuple[int, ...] = tuple(levels["number"].tolist())
        self.mazes: tuple[Maze, ...] = tuple(mazes[index] for index in self.maze_numbers)
        self.ghosts_shown: tuple[int, ...] = tuple(
            len(maze.ghost_starts) if maze.lair is not None else int(count)
            for maze, count in zip(self.mazes, levels["ghost_count"], strict=True)
        )
        self.pill_bits = self.engine.head.itemsize
        most_food = max(len(maze.pills) + len(maze.power_pills) for maze in self.mazes)
        self.state_bytes = self.pill_bits + 8 * -(-most_food // 64)
        self.food = functools.lru_cache(64)(self._food)

    def new_tables(self) -> Tables:
        """Tables with a distance cache of their own, the one part that can be written to."""
        cache = new_distance_cache(len(self._nodes), max(map(len, self.mazes)))
        return self.engine.tables(self._levels, self._nodes, cache)

    def new_state(self) -> State:
        return np.zeros(self.state_bytes, np.uint8)

    @functools.cached_property
    def agents_tables(self) -> Tables:
        return self.new_tables()

    @functools.cached_property
    def step(self) -> Callable[[Tables, State, int, Generator], int]:
        return specialised(
            self.engine.step, self.agents_tables, self.new_state(), 0, new_generator(0)
        )

    def _food(self, stage: int, bits: bytes) -> Food:
        maze = self.mazes[stage]
        present = np.unpackbits(np.frombuffer(bits, np.uint8), bitorder="little").tobytes()
        return (
            tuple(compress(maze.pills, present)),
            tuple(compress(maze.power_pills, present[len(maze.pills) :])),
        )


@functools.lru_cache(4)
def arena_for(rules: Rules, team: str, series: Series) -> Arena:
    return Arena(rules, team, series)
