"""Joins Ms. Pac-Man to `Game` and `View`."""

import functools
import math
from collections.abc import Callable, Sequence

import numpy as np

from pacexp.engines.engine import Clocks, Engine, Tables, level_records
from pacexp.engines.mspacman import actors, tick
from pacexp.engines.mspacman.rules import LEVELS, TEAMS, MsPacManRules
from pacexp.engines.mspacman.state import HEAD, LEVEL
from pacexp.engines.mspacman.teams import EVERY_GHOST, NO_REQUEST, with_request
from pacexp.engines.state import BY_CHANCE, State, field_reader
from pacexp.engines.stream import Stream
from pacexp.maze.direction import NO_MOVE
from pacexp.maze.distances import fill_distances
from pacexp.maze.graph import Maze, read_only, records_of
from pacexp.maze.nodes import GHOSTS, NO_PATH, NODE, Records
from pacexp.maze.series import Series
from pacexp.maze.tile_graph import four_nodes_a_tile
from pacexp.maze.tiles import TileMap

_EDIBLE_TIME = 200
_LAIR_TIMES = (40, 60, 80, 100)
_TIMER_FACTOR = float(np.float32(0.9))  # a level's timers, relative to the level before

_read_clocks = field_reader(HEAD, "ghost_value", "edible_time", "lair_time")


class MsPacManTables(Tables):
    pass


def build(series: Series, rules: MsPacManRules, team: str) -> tuple[list[Maze], Records, Records]:
    mazes = [
        four_nodes_a_tile(layout) if isinstance(layout, TileMap) else layout.graph()
        for layout in series[:LEVELS]
    ]
    numbers = range(rules.start_level, LEVELS)[: max(rules.levels, 0) or None]
    order = [rules.maze_of(number, len(mazes)) for number in numbers]
    levels = level_records(LEVEL, mazes, order, rules)
    for level, number in zip(levels, numbers, strict=True):
        maze = mazes[level.maze]
        level.number, level.lives, level.team = number, rules.lives, TEAMS.index(team)
        level.number_shown = number + rules.first_level_shown
        level.lair, level.ghosts_in_maze = maze.lair, len(maze.ghost_starts)
        level.edible_time = int(_EDIBLE_TIME * _TIMER_FACTOR**number)
        level.lair_time[:] = [int(ticks * _TIMER_FACTOR**number) for ticks in _LAIR_TIMES]
        level.pills_to_remove = math.ceil(len(maze.pills) * (1 - rules.pill_share))
        level.scatter_target[:] = maze.scatter_targets
        level.retreat[:] = (*maze.power_pills[:GHOSTS], *maze.corners[len(maze.power_pills) :])
    return mazes, levels, np.concatenate([_nodes(maze) for maze in mazes], dtype=NODE)


def _nodes(maze: Maze) -> Records:
    nodes = records_of(maze)
    distances, queue = np.empty(len(maze), np.int32), np.empty(len(maze), np.int32)
    fill_distances(read_only(nodes), maze.start, distances, queue)
    nodes["from_start"] = np.where(distances == NO_PATH, -2 * actors.TOUCHING_DISTANCE, distances)
    return nodes


def _clocks(state: bytes, rules: MsPacManRules) -> Clocks:
    return _clocks_showing(*_read_clocks(state))


@functools.lru_cache(1024)
def _clocks_showing(ghost_value: int, *times: int) -> Clocks:
    edible_times, lair_times = times[:GHOSTS], times[GHOSTS:]
    edible = tuple(time > 0 for time in edible_times)
    awake = tuple(time == 0 or time % 2 == 1 for time in edible_times)
    return Clocks(edible, edible_times, lair_times, awake, any(edible), ghost_value)


def step_with_ghost_moves(
    step_steered: Callable[..., int],
    tables: Tables,
    state: State,
    move: int,
    ghost_moves: Sequence[int],
    stream: Stream,
) -> int:
    requests = NO_REQUEST * EVERY_GHOST
    for ghost, request in enumerate(ghost_moves):
        if request != NO_MOVE:
            requests = with_request(requests, ghost, request)
    return step_steered(tables, state, move, stream, BY_CHANCE, requests)


ENGINE = Engine(
    head=HEAD,
    tables=MsPacManTables,
    build=build,
    clocks=_clocks,
    read_level_time=field_reader(HEAD, "level_time"),
    step_steered=functools.partial(step_with_ghost_moves, tick.step_steered),
    start=tick.start,
    step=tick.step,
    invincible=actors.invincible,
    edible_time=actors.edible_time,
    lair_time=actors.lair_time,
    lair_wait=actors.lair_time,
    ghost_value=actors.ghost_value,
)
