"""A maze as one array of records, the form that compiled code reads."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pacexp.maze.graph import NO_PILL, WALL, Maze, open_masks

Records = NDArray[Any]
Record = Any  # one element, with its fields as attributes


def record_type(fields: list[Any]) -> np.dtype[Any]:
    """A dtype whose fields are attributes both in numba and in plain Python."""
    return np.dtype((np.record, np.dtype(fields, align=True)))


NODE = record_type(
    [
        ("exits", "i4", 4),  # through gates too
        ("pill", "i4"),  # the number of its pill; power pills are numbered after pills
        ("home_of_pill", "i4"),  # the other way round: record n has the node of pill n
        ("from_start", "i4"),  # distance from Pac-Man's start, where an engine needs it
        ("x", "i2"),
        ("y", "i2"),
        ("open", "i1"),  # Pac-Man's exits, bit d for direction d
        ("ghost_open", "i1"),
        ("wraps", "i1"),  # the exits that leave by one border and enter by the other
        ("degree", "i1"),  # the number of a ghost's exits
    ]
)


def node_records(maze: Maze) -> Records:
    nodes = np.zeros(len(maze), NODE)
    nodes["exits"] = maze.ghost_exits
    nodes["x"], nodes["y"] = x, y = maze.coordinates.T
    nodes["open"] = open_masks(maze.exits)
    nodes["ghost_open"] = open_masks(maze.ghost_exits)
    nodes["degree"] = (maze.ghost_exits != WALL).sum(axis=1)
    up, right, down, left = maze.ghost_exits.T
    backwards = np.stack([y[up] > y, x[right] < x, y[down] < y, x[left] > x], axis=1)
    nodes["wraps"] = open_masks(np.where(backwards, maze.ghost_exits, WALL))
    food = [*maze.pills, *maze.power_pills]
    nodes["pill"] = NO_PILL
    nodes["pill"][food] = range(len(food))
    nodes["home_of_pill"][: len(food)] = food
    return nodes
