"""What an engine hands to `Game` and `View`, and the parts of its tables that all share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from pacexp.engines.generator import Generator
from pacexp.engines.rules import Rules
from pacexp.engines.state import State
from pacexp.maze.files import Series
from pacexp.maze.graph import Maze
from pacexp.maze.records import Records

Tables = Any
"""An engine's `NamedTuple` of `levels`, `nodes` and `distances`. Its type picks the engine."""

LEVEL_FIELDS = [
    ("first_node", "i8"),  # where this level's maze begins in `nodes`
    ("node_count", "i8"),
    ("pill_count", "i8"),
    ("power_pill_count", "i8"),  # 0 if the rules leave them out
    ("start", "i8"),
    ("ghost_start", "i8", 4),
    ("ghost_count", "i8"),
    ("number", "i8"),  # the level as the engine's rules count it
    ("maze", "i8"),  # its place in the series
    ("lives", "i8"),
    ("is_last", "?"),
]


class Clocks(NamedTuple):
    """The part of a view that engines keep in their own ways."""

    edible: Sequence[bool]
    edible_times: Sequence[int]
    lair_times: Sequence[int]
    deciding: Sequence[bool]
    """Whether each ghost would choose its way in the next tick if it stood on a junction."""
    invincible: bool
    ghost_value: int


@dataclass(frozen=True)
class Engine:
    head: np.dtype[Any]
    tables: Callable[..., Tables]
    build: Callable[[Series, Any, str], tuple[list[Maze], Records, Records]]
    """From the series, rules and ghost team: the mazes, and the tables' levels and nodes."""
    start: Callable[[Tables, State, Generator], None]
    step: Callable[[Tables, State, int, Generator], int]
    """Plays a tick and returns the state's status."""
    step_steered: Callable[[Tables, State, int, int, Generator, int], int] | None
    clocks: Callable[[bytes, Any], Clocks]
    """From a state's bytes and the rules."""
    level_time: Callable[[bytes], tuple[int, ...]] | None
    """Reads the level's clock from a state's bytes, if the rules have one."""
    opening_tick_ignores_action: bool


def level_records(
    level_type: np.dtype[Any], mazes: list[Maze], order: Sequence[int], rules: Rules
) -> Records:
    """A record for each maze index in `order`, with the fields that engines share filled in."""
    first_nodes = np.cumsum([0, *map(len, mazes)])
    levels = np.zeros(len(order), level_type)
    for level, index in zip(levels, order, strict=True):
        maze = mazes[index]
        level.maze, level.first_node, level.node_count = index, first_nodes[index], len(maze)
        level.pill_count = len(maze.pills)
        level.power_pill_count = len(maze.power_pills) if rules.power_pills else 0
        level.start = maze.start
        level.ghost_start[: len(maze.ghost_starts)] = maze.ghost_starts
        level.ghost_count = min(rules.ghost_count, len(maze.ghost_starts))
    levels[-1].is_last = True
    return levels
