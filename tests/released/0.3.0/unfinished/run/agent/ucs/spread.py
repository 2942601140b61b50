"""Breadth-first search, made for mazes in which most nodes lie in corridors."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pacexp import kernel
from pacexp.kernel import WALL

NEVER = 1 << 20  # ticks

Ints = NDArray[np.int32]

# Nodes are unsigned here, since numba then need not allow for an index from the end.
NEIGHBOURS = np.dtype((np.record, [("count", "u4"), ("nodes", "u4", 4), ("back", "u1", 4)]))
STEP = np.dtype((np.record, [("node", "u4"), ("behind", "u4"), ("tick", "i4")]))


def neighbours_of(exits: Ints) -> NDArray[Any]:
    """For each node, its exits without the walls, and the direction that leads back from each."""
    directions = np.argsort(exits == WALL, axis=1, kind="stable")
    neighbours = np.zeros(len(exits), NEIGHBOURS)
    neighbours["count"] = (exits != WALL).sum(axis=1)
    neighbours["nodes"] = np.take_along_axis(exits, directions, axis=1)
    neighbours["back"] = np.array([2, 3, 0, 1])[directions]
    return neighbours


@kernel.compiled
def spread(
    neighbours: NDArray[Any],
    origin: int,
    heading: int,
    last_tick: int,
    threat: Ints | None,
    lead: int,
    ticks: Ints,
    queue: NDArray[Any],
) -> int:
    """Fill in the `ticks` from `origin` to each node. Returns the number of steps in `queue`.

    The first step turns round from `heading` only in a dead end. Given a `threat`, only nodes
    that are reached more than `lead` ticks before it count.
    """
    for node in range(len(ticks)):
        ticks[node] = NEVER
    ticks[origin], here, queued = 0, neighbours[origin], 0
    for way in range(here.count):
        if here.back[way] != heading or here.count == 1:
            queued = add_step(queue, queued, here.nodes[way], origin, 1)
    taken = 0
    while taken < queued and queue[taken].tick <= last_tick:
        step = queue[taken]
        node, tick = step.node, step.tick
        taken += 1
        if ticks[node] != NEVER or (threat is not None and tick + lead >= threat[node]):
            continue
        ticks[node], here = tick, neighbours[node]
        if here.count == 2:  # one way on, which takes no loop
            ahead = here.nodes[1] if here.nodes[0] == step.behind else here.nodes[0]
            queued = add_step(queue, queued, ahead, node, tick + 1)
        else:
            for way in range(here.count):
                queued = add_step(queue, queued, here.nodes[way], node, tick + 1)
    return queued


@kernel.inlined
def add_step(queue: NDArray[Any], queued: int, node: int, behind: int, tick: int) -> int:
    step = queue[queued]
    step.node, step.behind, step.tick = node, behind, tick
    return queued + 1
