"""Uniform-cost search, compiled, over a graph held in arrays. It breaks ties as `ucs` does."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacexp.base.jit import compiled, inlined, unsigned
from pacexp.search.heap import HEAP_ENTRY, Heap, heap_pop, heap_push, precedes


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
    for each in range(len(exits)):
        best[each] = np.inf
    best[start], parent[start] = 0.0, -1
    heap_push(heap, 0, 0.0, 0, start)
    heaped, expanded, generated = 1, 0, 0
    # Nodes that a link of cost 1 leads to are found in order of cost, so they need no heap. They
    # wait in a line, which begins at the far end of the heap's array.
    front = back = len(heap) - 1
    while heaped or front > back:
        first = heap[unsigned(front)]
        if front > back and not (heaped and _leaves_before(heap[0], first)):
            cost, item = first.key, first["item"]
            front -= 1
        else:
            cost, item = heap_pop(heap, heaped)
            heaped -= 1
        node = unsigned(item)
        if cost > best[node]:
            continue  # a cheaper path came later
        if is_goal[node]:
            return item, expanded, generated
        expanded += 1
        for link in range(exits.shape[1]):
            ahead = exits[node, link]
            generated += int(ahead >= 0)
            onward = cost + costs[node, link]
            if (ahead >= 0) & (onward < best[ahead]):
                best[ahead], parent[ahead] = onward, item
                if costs[node, link] == 1:
                    last = heap[unsigned(back)]
                    last.key, last.order, last["item"] = onward, generated, ahead
                    back -= 1
                else:
                    heap_push(heap, heaped, onward, generated, ahead)
                    heaped += 1
    return -1, expanded, generated


@inlined
def _leaves_before(entry: Any, other: Any) -> bool:
    return precedes(entry.key, entry.order, other.key, other.order)
