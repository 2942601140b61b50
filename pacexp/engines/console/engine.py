"""Joins the console engine to `Game` and `View`."""

import functools

import numpy as np

from pacexp.engines.console import tick
from pacexp.engines.console.ghosts import RESTING_PHASE, ghost_chance
from pacexp.engines.console.rules import ConsoleRules
from pacexp.engines.console.state import ALL_GHOSTS, HEAD, LEVEL
from pacexp.engines.engine import Clocks, Engine, Tables, level_records
from pacexp.engines.state import field_reader
from pacexp.maze.graph import Maze, records_of
from pacexp.maze.nodes import GHOSTS, NODE, Records
from pacexp.maze.series import Series
from pacexp.maze.tile_graph import one_node_a_tile
from pacexp.maze.tiles import TileMap

_HIGHEST_LEVEL_NUMBER = 9

_read_clocks = field_reader(HEAD, "tick", "edible", "seconds_left", "chain", "slow")
_NO_TIMES = (0,) * GHOSTS
# For each mask of ghosts, whether each ghost is in it.
_FLAGS = [tuple(bool(mask & (1 << g)) for g in range(GHOSTS)) for mask in range(ALL_GHOSTS + 1)]


class ConsoleTables(Tables):
    pass


def _build(series: Series, rules: ConsoleRules, team: str) -> tuple[list[Maze], Records, Records]:
    maps = [layout for layout in series if isinstance(layout, TileMap)]
    mazes = [one_node_a_tile(tiles) for tiles in maps]
    order = range(rules.start_level - 1, len(mazes))[: rules.levels or None]
    levels = level_records(LEVEL, mazes, order, rules)
    for level, place in zip(levels, order, strict=True):
        number = maps[place].level_number
        level.number = min(place + 1, _HIGHEST_LEVEL_NUMBER) if number is None else number
        level.edible_time = max(tick.POWER_PILL_SECONDS - level.number, 0) / rules.tick_seconds
    for name in ("lives", "pill_points", "power_pill_points", "ghost_points", "arcade_power_pills"):
        levels[name] = getattr(rules, name)
    return mazes, levels, np.concatenate([records_of(maze) for maze in mazes], dtype=NODE)


@functools.cache
def _without_edible_ghosts(ghost_value: int) -> Clocks:
    return Clocks(_FLAGS[0], _NO_TIMES, _NO_TIMES, _FLAGS[ALL_GHOSTS], False, ghost_value)


def _clocks(state: bytes, rules: ConsoleRules) -> Clocks:
    now, edible, seconds_left, chain, slow = _read_clocks(state)
    value = rules.ghost_points << max(chain - 1, 0)
    if not edible:
        return _without_edible_ghosts(value)
    ticks = tick.invincible_ticks_left(now, seconds_left)
    resting = edible if slow + 1 == RESTING_PHASE and ticks else 0
    flags = _FLAGS[edible & ALL_GHOSTS]
    times = [ticks if is_edible else 0 for is_edible in flags]
    return Clocks(flags, times, _NO_TIMES, _FLAGS[ALL_GHOSTS & ~resting], True, value)


ENGINE = Engine(
    head=HEAD,
    tables=ConsoleTables,
    opening_tick_ignores_move=True,
    last_life=0,
    build=_build,
    clocks=_clocks,
    start=tick.start,
    step=tick.step,
    invincible=tick.invincible,
    edible_time=tick.edible_time,
    ghost_value=tick.ghost_value,
    ghost_chance=ghost_chance,
)
