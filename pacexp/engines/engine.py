"""What an engine must supply, and the tables in which compiled code reads mazes and rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from pacexp.engines.rules import Rules
from pacexp.engines.state import State
from pacexp.engines.stream import Stream
from pacexp.maze.distances import DistanceCache
from pacexp.maze.graph import Maze
from pacexp.maze.nodes import GHOSTS, Records
from pacexp.maze.series import Series

LEVEL_FIELDS = [
    ("first_node", "i8"),  # where this level's maze begins in `nodes`
    ("node_count", "i8"),
    ("pill_count", "i8"),
    ("power_pill_count", "i8"),  # 0 if the rules leave them out
    ("start", "i8"),
    ("ghost_start", "i8", GHOSTS),
    ("ghost_count", "i8"),
    ("number", "i8"),  # the level as the engine's rules count it
    ("maze", "i8"),  # the maze's place in the series
    ("lives", "i8"),
    ("edible_time", "i8"),  # the fewest ticks that a power pill lasts
    ("pill_bits", "i8"),  # the byte of a state at which its pills begin
    ("pills_end", "i8"),  # `Arena` fills in these two
    ("is_last", "?"),
    ("foresight", "?"),
]


class Tables(NamedTuple):
    """Each engine has a subclass of its own, since compiled code tells engines apart by type."""

    levels: Records
    nodes: Records
    distances: DistanceCache
    other_team: bool | None
    """None with the course's ghosts, so that the other teams' code is then not compiled."""


class Clocks(NamedTuple):
    """The timers that a view shows. Each engine stores them in its own way."""

    edible: Sequence[bool]
    edible_times: Sequence[int]
    lair_times: Sequence[int]
    deciding: Sequence[bool]
    """Whether each ghost would choose its way in the next tick if it stood on a junction."""
    invincible: bool
    ghost_value: int


@dataclass(frozen=True, kw_only=True)
class Engine:
    """All that an engine supplies, beside its `Rules`. docs/code.md tells how to add one."""

    head: np.dtype[Any]
    """The named fields of a state, which begin with `COMMON_FIELDS`."""
    tables: type[Tables]
    opening_tick_ignores_move: bool = False
    last_life: int = 1
    """What `lives` reads when the next death ends the game."""

    # Python functions, for `Game` and `View`. The optional ones are None if the rules lack them.
    build: Callable[[Series, Any, str], tuple[list[Maze], Records, Records]]
    """Makes the mazes, and the tables' levels and nodes, from the series, rules and ghost team."""
    clocks: Callable[[bytes, Any], Clocks]
    """Reads a state's bytes, given the rules. Calling the kernels for that would be slower."""
    read_level_time: Callable[[bytes], tuple[int, ...]] | None = None
    read_fruit: Callable[[bytes], tuple[int, ...]] | None = None
    """Reads the fruit's node and kind."""
    step_steered: Callable[[Tables, State, int, Sequence[int], Stream], int] | None = None
    """Like `step`, with a move or NO_MOVE for each ghost."""

    # Kernels. generic.py describes those after `step`, and has a default for the optional ones.
    start: Callable[[Tables, State, Stream], None]
    """Sets up a new game in a state of zeros."""
    step: Callable[[Tables, State, int, Stream, int], int]
    """Takes the arguments of `kernel.step_supposing`, and returns the state's status."""
    invincible: Callable[[Tables, State], bool]
    edible_time: Callable[[Tables, State, int], int]
    ghost_value: Callable[[Tables, State], int]
    lair_time: Callable[[Tables, State, int], int] | None = None
    lair_wait: Callable[[Tables, State, int], int] | None = None
    fruit_node: Callable[[Tables, State], int] | None = None
    fruit_kind: Callable[[Tables, State], int] | None = None
    ghost_chance: Callable[[Tables, State, int, int, bool, int, int], float] | None = None


def level_records(
    level_type: np.dtype[Any], mazes: list[Maze], order: Sequence[int], rules: Rules
) -> Records:
    """Make a level for each maze index in `order`, and fill in the fields that engines share."""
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
    levels["foresight"] = rules.foresight
    levels[-1].is_last = True
    return levels
