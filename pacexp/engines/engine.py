"""What an engine must supply, and the parts of its tables that all share."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from pacexp.base.jit import inlined
from pacexp.engines.fruit import no_fruit
from pacexp.engines.rules import Rules
from pacexp.engines.state import State
from pacexp.engines.stream import Stream
from pacexp.maze.graph import Maze
from pacexp.maze.nodes import GHOSTS, Records
from pacexp.maze.series import Series

Tables = Any
"""An engine's `NamedTuple` of `levels`, `nodes`, `distances` and `other_team`.

Its type picks the engine. `other_team` is None with the course's ghosts, so its type picks those.
"""

LEVEL_FIELDS = [
    ("first_node", "i8"),  # where this level's maze begins in `nodes`
    ("node_count", "i8"),
    ("pill_count", "i8"),
    ("power_pill_count", "i8"),  # 0 if the rules leave them out
    ("start", "i8"),
    ("ghost_start", "i8", GHOSTS),
    ("ghost_count", "i8"),
    ("number", "i8"),  # the level as the engine's rules count it
    ("maze", "i8"),  # its place in the series
    ("lives", "i8"),
    ("edible_time", "i8"),  # that a power pill gives, at least
    ("pill_bits", "i8"),  # the byte of a state at which its pills begin
    ("pills_end", "i8"),
    ("is_last", "?"),
    ("foresight", "?"),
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


@inlined
def unknown_chance(
    tables: Tables, state: State, node: int, heading: int, edible: bool, pacman: int, direction: int
) -> float:
    return math.nan


@dataclass(frozen=True)
class Engine:
    """All that an engine must supply, beside its `Rules`. docs/code.md tells how to add one."""

    head: np.dtype[Any]
    """The named fields of a state, which begin with `COMMON_FIELDS`."""
    tables: type[Tables]
    """A class of the engine's own, since compiled code tells engines apart by it."""
    opening_tick_ignores_move: bool
    last_life: int
    """What `lives` reads when the next death ends the game."""

    # In Python, for `Game` and `View`.
    build: Callable[[Series, Any, str], tuple[list[Maze], Records, Records]]
    """From the series, rules and ghost team: the mazes, and the tables' levels and nodes."""
    clocks: Callable[[bytes, Any], Clocks]
    """From a state's bytes and the rules. It repeats four of the kernels, for speed."""
    level_time: Callable[[bytes], tuple[int, ...]] | None
    """Reads the level's clock from a state's bytes, if the rules have one."""
    step_steered: Callable[[Tables, State, int, Sequence[int], Stream], int] | None
    """Like `step`, with a move or NO_MOVE for each ghost, if the rules let ghosts be steered."""

    # Compiled. `pacexp.kernel` describes those from `step` on, and offers them to agents.
    start: Callable[[Tables, State, Stream], None]
    """Sets up a new game in a state of zeros."""
    pill_bits: Callable[[Tables], int]
    """The size of `head`."""
    step: Callable[[Tables, State, int, Stream], int]
    """Returns the state's status."""
    step_supposing: Callable[[Tables, State, int, Stream, int], int]
    invincible: Callable[[Tables, State], bool]
    edible_time: Callable[[Tables, State, int], int]
    lair_time: Callable[[Tables, State, int], int]
    lair_wait: Callable[[Tables, State, int], int]
    ghost_value: Callable[[Tables, State], int]
    fruit_node: Callable[[Tables, State], int] = no_fruit
    fruit_kind: Callable[[Tables, State], int] = no_fruit
    ghost_chance: Callable[[Tables, State, int, int, bool, int, int], float] = unknown_chance

    read_fruit: Callable[[bytes], tuple[int, ...]] | None = None
    """The fruit's node and kind for `View`, from a state's bytes."""


def level_records(
    level_type: np.dtype[Any], pill_bits: int, mazes: list[Maze], order: Sequence[int], rules: Rules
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
    most_pills = max(len(mazes[index].pills) + len(mazes[index].power_pills) for index in order)
    levels["pill_bits"] = pill_bits
    levels["pills_end"] = pill_bits + 8 * math.ceil(most_pills / 64)  # in whole words
    levels["foresight"] = rules.foresight
    levels[-1].is_last = True
    return levels
