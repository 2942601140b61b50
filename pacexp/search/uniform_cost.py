"""A* over any `Problem`, and uniform-cost search, which is A* without a heuristic."""

import functools
import math
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import pairwise
from typing import Any, Literal, get_args

from pacexp.base.errors import PacexpError, brief, unknown
from pacexp.search.problem import A, Counts, LimitReached, Node, Problem, S
from pacexp.search.replacing_heap import ReplacingHeap

Frontier = Literal["replace", "lazy", "duplicate"]
FRONTIERS: tuple[str, ...] = get_args(Frontier)

# A path in the frontier: (priority, order, state, action, the parent's entry, path cost).
# The unique order settles ties, oldest first, so states are never compared.
Entry = tuple[float, int, Any, Any, Any, Any]


def ucs(
    problem: Problem[S, A],
    frontier: Frontier = "lazy",
    *,
    limit: int | None = None,
    counts: Counts | None = None,
) -> Node[S, A] | None:
    """The goal node of a cheapest path, or None if no goal can be reached.

    `frontier` says what becomes of another path to a queued state. With "replace" a cheaper one
    takes its place; with "lazy" a cheaper one is queued beside it; with "duplicate" any is.
    Raises `LimitReached` rather than expand more than `limit` nodes.
    """
    return astar(problem, None, frontier, limit=limit, counts=counts)


def astar(
    problem: Problem[S, A],
    heuristic: Callable[[S], float] | None,
    frontier: Frontier = "lazy",
    *,
    limit: int | None = None,
    counts: Counts | None = None,
) -> Node[S, A] | None:
    """Like `ucs`, but guided by `heuristic(state)`, which estimates the cost from there to a goal.

    The path is a cheapest one if the heuristic never overestimates. A state is expanded again if
    a cheaper path to it turns up, which happens only with an inconsistent heuristic.
    """
    if frontier not in FRONTIERS:
        raise unknown("frontier", frontier, FRONTIERS)
    if limit is not None and limit < 0:
        raise PacexpError(f"limit={limit} is not allowed; use None or at least 0")
    counts = Counts() if counts is None else counts
    queue: list[Entry] = []
    push, pop = functools.partial(heappush, queue), functools.partial(heappop, queue)
    replacing = ReplacingHeap(queue)
    if frontier == "replace":
        push, pop = replacing.push, replacing.pop  # type: ignore[assignment]
    queue_all = frontier == "duplicate"

    # Local names are quicker to look up than attributes.
    actions, result, is_goal, cost = problem.actions, problem.result, problem.is_goal, problem.cost
    start = problem.initial_state()
    best: dict[S, float] = {start: 0}
    best_of = best.get
    push((0, 0, start, None, None, 0))
    expanded, generated, max_frontier, queued, stale_pops = 0, 0, 1, 1, 0
    try:
        while queue:
            entry = pop()
            _, _, state, _, _, path_cost = entry
            if path_cost != best[state]:
                stale_pops += 1
                continue
            if is_goal(state):
                return _node(entry)
            if limit is not None and expanded + 1 > limit:
                raise LimitReached(counts)
            expanded += 1
            for action in actions(state):
                step_cost = cost(state, action)
                if not step_cost >= 0:  # NaN fails this too
                    raise PacexpError(
                        f"action {brief(action)} in state {brief(state)} costs {step_cost}; "
                        "uniform-cost search needs costs of at least 0"
                    )
                generated += 1
                child, child_cost = result(state, action), path_cost + step_cost
                known = best_of(child)
                if known is None or child_cost < known:
                    best[child] = kept_cost = child_cost
                elif queue_all:
                    kept_cost = math.nan  # NaN equals no cost, so the entry will be a stale pop.
                else:
                    continue
                priority = child_cost
                if heuristic is not None:  # a negative estimate could favour a costly goal
                    priority = child_cost + max(0, heuristic(child))
                push((priority, generated, child, action, entry, kept_cost))
                queued += 1
            if len(queue) > max_frontier:
                max_frontier = len(queue)
        return None
    finally:
        counts.expanded, counts.generated, counts.max_frontier = expanded, generated, max_frontier
        counts.stale_pops, counts.replacements = stale_pops, replacing.replacements
        counts.pushes = queued - replacing.replacements


def _node(entry: Entry) -> Node[Any, Any]:
    """Turn an entry and its parents into nodes, and return the last."""
    nodes: list[Node[Any, Any]] = []
    while entry is not None:
        _, _, state, action, entry, path_cost = entry
        nodes.append(Node(state, None, action, path_cost))
    for node, parent in pairwise(nodes):
        node.parent = parent
    return nodes[0]
