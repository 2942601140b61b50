"""Where a maze's nodes and corridors lie, in tiles from the top left of its picture."""

import functools
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pacexp.maze.direction import DOWN, OPPOSITE, RIGHT
from pacexp.maze.graph import Maze
from pacexp.maze.nodes import WALL

Tile = tuple[int, int]  # column and row
Segment = tuple[float, float, float, float]

_AXES = ((RIGHT, 0), (DOWN, 1))
_LAIR_HALF_WIDTH = 1.5


@dataclass(frozen=True, eq=False)
class Geometry:
    width: int
    height: int
    positions: NDArray[np.float64]
    """[node] -> (x, y); whole numbers are the centres of tiles."""
    corridors: list[Segment]
    gates: list[int]
    lair: Segment | None
    idle_floor: list[Tile]

    @functools.cached_property
    def tiles(self) -> list[Tile]:
        """[node] -> the tile that the node lies on."""
        rounded = np.floor(self.positions + 0.5).astype(int) % (self.width, self.height)
        return [(column, row) for column, row in rounded.tolist()]


@functools.lru_cache(16)
def geometry_of(maze: Maze) -> Geometry:
    positions = maze.coordinates / maze.nodes_per_tile
    exits, size, corner = maze.ghost_exits, [], []
    for direction, axis in _AXES:
        along = positions[:, axis]
        wraps = ((exits[:, direction] != WALL) & (along[exits[:, direction]] < along)).any()
        outer_wall = 0 if wraps else 1
        corner.append(math.floor(along.min()) - outer_wall)
        along -= corner[axis]
        size.append(int(along.max()) + 1 + outer_wall)

    corridors: list[Segment] = []
    for direction, axis in _AXES:
        ahead = exits[:, direction]
        goes_on = (ahead != WALL) & (positions[ahead, axis] > positions[:, axis])
        begins = (ahead != WALL) | (exits[:, OPPOSITE[direction]] != WALL)
        begins[ahead[goes_on]] = False
        for first in np.flatnonzero(begins):
            last = first
            while goes_on[last]:
                last = ahead[last]
            start, end = positions[first].copy(), positions[last].copy()
            start[axis] -= exits[first, OPPOSITE[direction]] != WALL  # tunnels run off the picture
            end[axis] += ahead[last] != WALL
            corridors.append((*start.tolist(), *end.tolist()))

    alone = (exits == WALL).all(axis=1)
    for node in np.flatnonzero(alone):
        if node != maze.lair:
            x, y = positions[node]
            corridors.append((x, y, x, y))
    gates = np.flatnonzero((maze.exits == WALL).all(axis=1) & ~alone)
    gate_nodes = [n for n in gates.tolist() if n not in (*maze.ghost_starts, maze.start)]
    idle = [(column - corner[0], row - corner[1]) for column, row in maze._idle_floor]
    return Geometry(
        size[0], size[1], positions, corridors, gate_nodes, _lair(maze, positions), idle
    )


def _lair(maze: Maze, positions: NDArray[np.float64]) -> Segment | None:
    """Find room for a box around the waiting ghosts, and move the lair into it in `positions`."""
    if maze.lair is None:
        return None
    own_x, y = positions[maze.lair].tolist()
    others = np.delete(positions, maze.lair, axis=0)
    in_line_with_door = [float(positions[door, 0]) for door in maze.ghost_starts[:1]]
    for x in (own_x, *in_line_with_door):  # the course's lair of 2025 is at its box's edge
        gaps = np.abs(others - (x, y))
        if not ((gaps[:, 0] < _LAIR_HALF_WIDTH + 1.5) & (gaps[:, 1] < 1.5)).any():
            positions[maze.lair, 0] = x
            return x - _LAIR_HALF_WIDTH, y, x + _LAIR_HALF_WIDTH, y
    return None
