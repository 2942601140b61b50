"""Joins the console engine to `Game` and `View`."""

import functools

import numpy as np

from pacexp.engines.console import tick
from pacexp.engines.console.ghosts import RESTING_PHASE
from pacexp.engines.console.layout import HEAD, LEVEL, ConsoleTables
from pacexp.engines.engine import Clocks, Engine, level_records
from pacexp.engines.rules import ConsoleRules
from pacexp.engines.state import field_reader
from pacexp.maze.files import Series
from pacexp.maze.graph import Maze
from pacexp.maze.records import NODE, Records, node_records
from pacexp.maze.tile_graph import one_node_a_tile
from pacexp.maze.tiles import TileMap

_HIGHEST_LEVEL_NUMBER = 9

_read_clocks = field_reader(HEAD, "tick", "edible", "seconds_left", "chain", "slow")
_BITS = [tuple(bool(mask >> ghost & 1) for ghost in range(4)) for mask in range(16)]


def _build(series: Series, rules: ConsoleRules, team: str) -> tuple[list[Maze], Records, Records]:
    maps = [layout for layout in series if isinstance(layout, TileMap)]
    mazes = [one_node_a_tile(tiles) for tiles in maps]
    order = range(rules.start_level - 1, len(mazes))[: rules.levels or None]
    levels = level_records(LEVEL, mazes, order, rules)
    for level, place in zip(levels, order, strict=True):
        number = maps[place].level_number
        level.number = min(place + 1, _HIGHEST_LEVEL_NUMBER) if number is None else number
    for name in ("lives", "pill_points", "power_pill_points", "ghost_points", "arcade_fright"):
        levels[name] = getattr(rules, name)
    return mazes, levels, np.concatenate([node_records(maze) for maze in mazes], dtype=NODE)


@functools.cache
def _calm(ghost_value: int) -> Clocks:
    return Clocks(_BITS[0], (0, 0, 0, 0), (0, 0, 0, 0), _BITS[15], False, ghost_value)


def _clocks(state: bytes, rules: ConsoleRules) -> Clocks:
    now, edible, seconds_left, chain, slow = _read_clocks(state)
    value = rules.ghost_points << max(chain - 1, 0)
    if not edible:
        return _calm(value)
    ticks = tick.ticks_of_spell(now, seconds_left)
    resting = edible if slow + 1 == RESTING_PHASE and ticks else 0
    times = [ticks * is_edible for is_edible in _BITS[edible & 15]]
    return Clocks(_BITS[edible & 15], times, (0, 0, 0, 0), _BITS[~resting & 15], True, value)


ENGINE = Engine(
    head=HEAD,
    tables=ConsoleTables,
    build=_build,
    start=tick.start,
    step=tick.step,
    step_steered=None,
    clocks=_clocks,
    level_time=None,
    opening_tick_ignores_action=True,
)
