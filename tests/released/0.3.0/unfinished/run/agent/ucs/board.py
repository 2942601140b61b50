"""What the four stages share: the weights, and what is worked out about each node."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacexp import Direction, Maze, MazeWeights
from pacexp.kernel import GHOSTS

from .spread import STEP, Ints, neighbours_of

DIRECTION_COUNT = len(Direction)
NO_NODE = -1


class Shaping(NamedTuple):
    """The weights of conf/heuristic/ucs.yaml, with distances in nodes rather than tiles."""

    ghost: float
    ghost_near: float
    ghost_towards: float
    ghost_heading: float
    power_pill: float
    chase: float
    near: float
    sight: float
    margin: float
    escape: float
    lure: float
    strike: float
    crowd: float
    touch: int  # the distance at which a ghost catches Pac-Man


class Board(NamedTuple):
    """One maze, and what is worked out about its nodes on each tick."""

    exits: Ints
    neighbours: NDArray[Any]
    ghost_neighbours: NDArray[Any]
    threat: Ints  # the first tick at which a dangerous ghost can be there, or NEVER
    arrival: Ints  # when Pac-Man can be there, ahead of the ghosts all the way, or NEVER
    survival: Ints  # until when Pac-Man can keep ahead of the ghosts if he goes through it
    costs: NDArray[np.float64]  # [node, direction]
    is_goal: NDArray[np.bool_]
    # Kept from tick to tick, to save work.
    junctions: Ints  # [ghost] -> the junction that it heads for, and its direction on arrival
    beyond: Ints  # [ghost, node] -> the ticks from that junction, or NEVER
    priced: NDArray[np.int8]  # [node] -> the danger for which the links onto it were priced
    queue: NDArray[Any]  # space for `spread`


def new_shaping(weights: MazeWeights, maze: Maze) -> Shaping:
    others = ("ghost", "ghost_near", "ghost_towards", "ghost_heading", "power_pill", "chase")
    distances = ("near", "sight", "margin", "escape", "lure", "strike", "crowd")
    values = {name: float(getattr(weights, name)) for name in others + distances}
    for name in distances:
        values[name] *= maze.nodes_per_tile
    return Shaping(**values, touch=maze.nodes_per_tile // 2)


def new_board(maze: Maze) -> Board:
    size = len(maze)
    return Board(
        exits=maze.exits,
        neighbours=neighbours_of(maze.exits),
        ghost_neighbours=neighbours_of(maze.ghost_exits),
        threat=np.zeros(size, np.int32),
        arrival=np.zeros(size, np.int32),
        survival=np.zeros(size, np.int32),
        costs=np.ones((size, DIRECTION_COUNT)),
        is_goal=np.empty(size, np.bool_),
        junctions=np.full(GHOSTS, NO_NODE, np.int32),
        beyond=np.zeros((GHOSTS, size), np.int32),
        priced=np.zeros(size, np.int8),
        queue=np.zeros(size * DIRECTION_COUNT, STEP),
    )
