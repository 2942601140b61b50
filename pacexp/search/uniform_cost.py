"""Uniform-cost search over any `Problem`."""

import functools
import math
from heapq import heappop, heappush
from typing import Any, Literal

from pacexp.base.errors import PacexpError, brief, unknown
from pacexp.search.problem import A, Counts, LimitReached, Node, Problem, S
from pacexp.search.replacing_heap import ReplacingHeap

FRONTIERS = ("replace", "lazy", "duplicate")
_EXPANDED = -math.inf  # stands for the best cost of an expanded state: nothing beats it

# A path in the frontier: (cost, order, state, action, the parent's entry).
# The unique order settles ties, oldest first, so states are never compared.
Entry = tuple[float, int, Any, Any, Any]


def ucs(
    problem: Problem[S, A],
    frontier: Literal["replace", "lazy", "duplicate"] = "lazy",
    *,
    limit: int | None = None,
    counts: Counts | None = None,
) -> Node[S, A] | None:
    """The goal node of a cheapest path, or None if no goal can be reached.

    `frontier` says what becomes of another path to a queued state. With "replace" a cheaper one
    takes its place; with "lazy" a cheaper one is queued beside it; with "duplicate" any is.
    Raises `LimitReached` rather than expand more than `limit` nodes.
    """
    if frontier not in FRONTIERS:
        raise unknown("frontier", frontier, FRONTIERS)
    if limit is not None and limit < 0:
        raise PacexpError(f"limit={limit} is not allowed; use None or at least 0")
    if isinstance(limit, float) and math.isfinite(limit):
        limit = math.floor(limit)  # as from budget / 3, which no count would equal
    counts = Counts() if counts is None else counts
    queue: list[Entry] = []
    push, pop = functools.partial(heappush, queue), functools.partial(heappop, queue)
    replacing = ReplacingHeap(queue)
    if frontier == "replace":
        push, pop = replacing.push, replacing.pop  # type: ignore[assignment]
    queue_all = frontier == "duplicate"

    # Local names: this loop is as fast as its look-ups.
    actions, result, is_goal, cost = problem.actions, problem.result, problem.is_goal, problem.cost
    start = problem.initial_state()
    best: dict[S, float] = {start: 0}
    best_of = best.get
    push((0, 0, start, None, None))
    expanded, generated, max_frontier, queued, stale_pops = 0, 0, 1, 1, 0
    try:
        while queue:
            entry = pop()
            path_cost, _, state, _, _ = entry
            if best[state] is _EXPANDED:
                stale_pops += 1
                continue
            if is_goal(state):
                return _node(entry)
            if expanded == limit:
                raise LimitReached(counts)
            best[state] = _EXPANDED
            expanded += 1
            for action in actions(state):
                step_cost = cost(state, action)
                if not step_cost >= 0:  # NaN fails this too
                    raise _bad_cost(step_cost, state, action)
                generated += 1
                child, child_cost = result(state, action), path_cost + step_cost
                known = best_of(child)
                if known is None or child_cost < known:
                    best[child] = child_cost
                elif not queue_all:
                    continue
                push((child_cost, generated, child, action, entry))
                queued += 1
            if len(queue) > max_frontier:
                max_frontier = len(queue)
        return None
    finally:
        counts.expanded, counts.generated, counts.max_frontier = expanded, generated, max_frontier
        counts.stale_pops, counts.replacements = stale_pops, replacing.replacements
        counts.pushes = queued - replacing.replacements


def _node(entry: Entry) -> Node[Any, Any]:
    entries = [entry]
    while entries[-1][4] is not None:
        entries.append(entries[-1][4])
    node = None
    for path_cost, _, state, action, _ in reversed(entries):
        node = Node(state, node, action, path_cost)
    assert node is not None
    return node


def _bad_cost(cost: float, state: object, action: object) -> PacexpError:
    return PacexpError(
        f"action {brief(action)} in state {brief(state)} costs {cost}; "
        "uniform-cost search needs costs of at least 0"
    )
