"""Path distances: breadth-first search, and a cache of its rows in space that the caller owns."""

import numpy as np
from numpy.typing import NDArray

from pacexp.base.jit import compiled, inlined
from pacexp.maze.direction import DIRECTION_COUNT
from pacexp.maze.masks import in_mask
from pacexp.maze.nodes import NO_PATH, Records

Row = NDArray[np.int32]
# Node n of the series uses row n mod (rows - 1): n + 1 marks it as filled, then come the
# distances. The last row is the search's queue.
DistanceCache = NDArray[np.int32]

_CACHE_BYTES = 64 << 20


def new_distance_cache(nodes_in_series: int, largest_maze: int) -> DistanceCache:
    """Make a cache with a row for every node, or with as many rows as fit in 64 MB."""
    rows_that_fit = _CACHE_BYTES // (4 * (largest_maze + 1))
    # Both counts are powers of two, so that `&` can take the place of the slower `%`.
    needed = 1 << (nodes_in_series - 1).bit_length()
    affordable = 1 << (rows_that_fit.bit_length() - 1)
    cache = np.zeros((min(needed, affordable) + 1, largest_maze + 1), np.int32)
    cache[:nodes_in_series] = 0  # takes the memory now; during play it would count as the agent's
    return cache


@inlined
def cached_row(nodes: Records, first: int, count: int, source: int, cache: DistanceCache) -> int:
    """The row of `cache` that holds the distances from `source`, from its column 1 on.

    The maze is `nodes[first : first + count]`. The next call may reuse the row.
    """
    row = (first + source) & (len(cache) - 2)
    if cache[row, 0] != first + source + 1:
        fill_distances(nodes[first : first + count], source, cache[row][1:], cache[-1])
        cache[row, 0] = first + source + 1
    return row


@compiled
def fill_distances(nodes: Records, source: int, distances: Row, queue: Row) -> None:
    """Write each node's distance from `source`, passing gates only where there is no other way."""
    for node in range(len(nodes)):
        distances[node] = NO_PATH
    # Distances through gates are noted as -2 - d, so that the second search sees them as unvisited.
    distances[source], queue[0] = -2, source
    taken, queued, met_gate = 0, 1, False
    while taken < queued:
        here = nodes[queue[taken]]
        met_gate |= here.open != here.ghost_open
        for direction in range(DIRECTION_COUNT):
            ahead = here.exits[direction]
            if in_mask(here.ghost_open, direction) and distances[ahead] == NO_PATH:
                distances[ahead] = distances[queue[taken]] - 1
                queue[queued] = ahead
                queued += 1
        taken += 1
    distances[source] = 0
    taken = 0
    queued = 1 if met_gate else 0  # without gates the second search would find the same
    while taken < queued:
        here = nodes[queue[taken]]
        for direction in range(DIRECTION_COUNT):
            ahead = here.exits[direction]
            if in_mask(here.open, direction) and distances[ahead] < 0:
                distances[ahead] = distances[queue[taken]] + 1
                queue[queued] = ahead
                queued += 1
        taken += 1
    for node in range(len(nodes)):
        if distances[node] < NO_PATH:
            distances[node] = -2 - distances[node]
