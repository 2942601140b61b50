"""A maze's nodes as plain arrays, and as the records that compiled code reads."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pacexp.maze.direction import DIRECTION_COUNT

WALL = -1
NO_PILL = -1
NO_PATH = -1
FARTHEST = 1 << 62  # more than any distance: where a search for the nearest starts
GHOSTS = 4  # the most that a maze can have
FINE_NODES_PER_TILE = 4  # on Ms. Pac-Man

Exits = NDArray[np.int32]  # [node, direction] -> next node, or WALL
Records = NDArray[Any]
Record = Any  # one element, with its fields as attributes


def record_type(fields: list[Any]) -> np.dtype[Any]:
    """A dtype whose fields are attributes both in numba and in plain Python."""
    return np.dtype((np.record, np.dtype(fields, align=True)))


NODE_FIELDS = [
    ("exits", "i4", DIRECTION_COUNT),  # through gates too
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
NODE = record_type(NODE_FIELDS)
