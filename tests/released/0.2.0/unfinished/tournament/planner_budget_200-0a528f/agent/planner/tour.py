"""How long it would take to eat a level clear."""

import numpy as np
from numpy.typing import NDArray

from pacexp import View, kernel
from pacexp.kernel import State, Tables


def tour_ticks(view: View, most: int) -> int:
    """By way of every pill and power pill that is left; `most` if it is longer."""
    stops = np.array(view.pills + view.power_pills, np.int64)
    if len(stops) * view.maze.nodes_per_tile > most:  # spares a large maze the work
        return most
    return min(max(_nearest_first(view.tables, view.state, stops), 0), most)


@kernel.compiled
def _nearest_first(tables: Tables, state: State, stops: NDArray[np.int64]) -> int:
    """For going always to the nearest of the `stops` that are left, which it reorders."""
    node, ticks = kernel.pacman(tables, state), 0
    for done in range(len(stops)):
        nearest, least = done, kernel.distance(tables, state, node, stops[done])
        for stop in range(done + 1, len(stops)):
            gap = kernel.distance(tables, state, node, stops[stop])
            if gap < least:
                nearest, least = stop, gap
        node, ticks = stops[nearest], ticks + least
        stops[nearest] = stops[done]
    return ticks
