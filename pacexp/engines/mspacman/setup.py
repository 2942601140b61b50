"""Joins Ms. Pac-Man to `Game` and `View`."""

import functools
import math

import numpy as np

from pacexp.engines.engine import Clocks, Engine, level_records
from pacexp.engines.mspacman import tick
from pacexp.engines.mspacman.layout import HEAD, LEVEL, MsPacManTables
from pacexp.engines.rules import MSPACMAN_LEVELS, TEAMS, MsPacManRules
from pacexp.engines.state import field_reader
from pacexp.maze.distances import fill_distances
from pacexp.maze.files import Series
from pacexp.maze.graph import NO_PATH, Maze, read_only
from pacexp.maze.records import NODE, Records, node_records
from pacexp.maze.tile_graph import four_nodes_a_tile
from pacexp.maze.tiles import TileMap

_EDIBLE_TIME = 200
_LAIR_TIMES = (40, 60, 80, 100)
_TIMER_FACTOR = float(np.float32(0.9))  # a level's timers, relative to the level before

_read_clocks = field_reader(HEAD, "ghost_value", "edible_time", "lair_time")


def _build(series: Series, rules: MsPacManRules, team: str) -> tuple[list[Maze], Records, Records]:
    mazes = [
        four_nodes_a_tile(layout) if isinstance(layout, TileMap) else layout.graph()
        for layout in series[:MSPACMAN_LEVELS]
    ]
    numbers = range(rules.start_level, MSPACMAN_LEVELS)[: max(rules.levels, 0) or None]
    levels = level_records(LEVEL, mazes, [number % len(mazes) for number in numbers], rules)
    for level, number in zip(levels, numbers, strict=True):
        maze = mazes[level.maze]
        level.number, level.lives, level.team = number, rules.lives, TEAMS.index(team)
        level.lair = maze.lair
        level.edible_time = int(_EDIBLE_TIME * _TIMER_FACTOR**number)
        level.lair_time[:] = [int(ticks * _TIMER_FACTOR**number) for ticks in _LAIR_TIMES]
        level.pills_to_remove = math.ceil(len(maze.pills) * (1 - rules.pill_share))
        level.scatter_target[:] = maze.scatter_targets
        level.retreat[:] = (*maze.power_pills[:4], *maze.corners[len(maze.power_pills) :])
    return mazes, levels, np.concatenate([_nodes(maze) for maze in mazes], dtype=NODE)


def _nodes(maze: Maze) -> Records:
    nodes = node_records(maze)
    distances, queue = np.empty(len(maze), np.int32), np.empty(len(maze), np.int32)
    fill_distances(read_only(nodes), maze.start, distances, queue)
    nodes["from_start"] = np.where(distances == NO_PATH, -2 * tick.TOUCHING_DISTANCE, distances)
    return nodes


def _clocks(state: bytes, rules: MsPacManRules) -> Clocks:
    return _clocks_showing(*_read_clocks(state))


@functools.lru_cache(1024)
def _clocks_showing(value: int, a: int, b: int, c: int, d: int, *lair_times: int) -> Clocks:
    edible = (a > 0, b > 0, c > 0, d > 0)
    awake = (not a or a & 1 > 0, not b or b & 1 > 0, not c or c & 1 > 0, not d or d & 1 > 0)
    return Clocks(edible, (a, b, c, d), lair_times, awake, any(edible), value)


ENGINE = Engine(
    head=HEAD,
    tables=MsPacManTables,
    build=_build,
    start=tick.start,
    step=tick.step,
    step_steered=tick.step_steered,
    clocks=_clocks,
    level_time=field_reader(HEAD, "level_time"),
    opening_tick_ignores_action=False,
)
