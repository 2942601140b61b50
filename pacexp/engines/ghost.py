"""A ghost as agents see it."""

import functools
from typing import NamedTuple

from pacexp.engines.state import STOPPED
from pacexp.maze.direction import DIRECTIONS, Direction
from pacexp.maze.graph import Maze

_GHOST_BYTES = 340  # of one `Ghost` and its entry in the cache


class Ghost(NamedTuple):
    node: int
    heading: Direction
    edible: bool
    edible_time: int
    """Further ticks in which it can be eaten."""
    lair_time: int
    """Ticks until it comes out. On mspacman2025, until it sets off for the lair's door."""
    exits: tuple[Direction, ...]
    deciding: bool
    """The ghost has more than one exit and will take one in the next tick."""


@functools.lru_cache(1 << 14)  # making a `Ghost` costs as much as a whole tick
def ghost_at(
    maze: Maze, node: int, way: int, edible: bool, edible_time: int, lair_time: int, awake: bool
) -> Ghost:
    heading = DIRECTIONS[way & ~STOPPED]
    exits = maze.ghost_moves(node, None if way & STOPPED else heading)
    deciding = awake and len(exits) > 1
    return Ghost(node, heading, edible, edible_time, lair_time, exits, deciding)


def bytes_of_cached_ghosts() -> int:
    return ghost_at.cache_info().currsize * _GHOST_BYTES
