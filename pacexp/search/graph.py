"""Uniform-cost search, compiled, over a graph held in arrays. It breaks ties as `ucs` does."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacexp.base.jit import compiled
from pacexp.search.heap import HEAP_ENTRY, Heap, heap_pop, heap_push


class GraphSearch(NamedTuple):
    """Space for one search at a time, which holds the last one's tree."""

    cost: NDArray[np.float64]
    """[node] -> the cheapest path found, or infinity."""
    parent: NDArray[np.int32]
    """[node] -> the node before it on that path."""
    heap: Heap


def new_graph_search(nodes: int, exits_per_node: int = 4) -> GraphSearch:
    heap = np.empty(nodes * exits_per_node + 1, HEAP_ENTRY)
    return GraphSearch(np.empty(nodes), np.empty(nodes, np.int32), heap)


@compiled
def cheapest_goal(
    exits: NDArray[np.int32],
    costs: NDArray[np.float64],
    is_goal: NDArray[np.bool_],
    start: int,
    search: GraphSearch,
) -> tuple[int, int, int]:
    """The cheapest goal from `start`, or -1; and the nodes expanded and generated.

    `exits[node, i]` is a neighbour or -1, and `costs[node, i]` that link's cost, never negative.
    """
    best, parent, heap = search
    for node in range(len(exits)):
        best[node] = np.inf
    best[start], parent[start] = 0.0, -1
    heap_push(heap, 0, 0.0, 0, start)
    queued, expanded, generated = 1, 0, 0
    while queued:
        cost, node = heap_pop(heap, queued)
        queued -= 1
        if cost > best[node]:
            continue  # a cheaper path came later
        if is_goal[node]:
            return node, expanded, generated
        expanded += 1
        for link in range(exits.shape[1]):
            ahead = exits[node, link]
            if ahead < 0:
                continue
            generated += 1
            onward = cost + costs[node, link]
            if onward < best[ahead]:
                best[ahead], parent[ahead] = onward, node
                heap_push(heap, queued, onward, generated, ahead)
                queued += 1
    return -1, expanded, generated
