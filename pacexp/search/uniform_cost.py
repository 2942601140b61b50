"""Uniform-cost search and A* over any `Problem`. They share one loop."""

import functools
import math
from collections.abc import Callable
from heapq import heappop, heappush
from typing import Any, Literal

from pacexp.base.errors import PacexpError, brief, unknown
from pacexp.search.problem import A, Counts, LimitReached, Node, Problem, S
from pacexp.search.replacing_heap import ReplacingHeap

FRONTIERS = ("replace", "lazy", "duplicate")
Frontier = Literal["replace", "lazy", "duplicate"]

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
    return _best_first(problem, None, frontier, limit, counts)


def astar(
    problem: Problem[S, A],
    heuristic: Callable[[S], float],
    frontier: Frontier = "lazy",
    *,
    limit: int | None = None,
    counts: Counts | None = None,
) -> Node[S, A] | None:
    """Like `ucs`, but guided by `heuristic(state)`, which estimates the cost from there to a goal.

    The path is a cheapest one if the heuristic never overestimates. A state is expanded again if
    a cheaper path to it turns up, which happens only with an inconsistent heuristic.
    """
    # A negative estimate would let a dear path to a goal leave the frontier first.
    return _best_first(problem, lambda state: max(0, heuristic(state)), frontier, limit, counts)


def _best_first(
    problem: Problem[S, A],
    heuristic: Callable[[S], float] | None,
    frontier: Frontier,
    limit: int | None,
    counts: Counts | None,
) -> Node[S, A] | None:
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
            if expanded == limit:
                raise LimitReached(counts)
            expanded += 1
            for action in actions(state):
                step_cost = cost(state, action)
                if not step_cost >= 0:  # NaN fails this too
                    raise _bad_cost(step_cost, state, action)
                generated += 1
                child, child_cost = result(state, action), path_cost + step_cost
                known = best_of(child)
                if known is None or child_cost < known:
                    best[child] = kept_cost = child_cost
                elif queue_all:
                    kept_cost = math.nan  # NaN equals no cost, so the entry will be a stale pop.
                else:
                    continue
                priority = child_cost if heuristic is None else child_cost + heuristic(child)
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
    entries = [entry]
    while entries[-1][4] is not None:
        entries.append(entries[-1][4])
    node = None
    for _, _, state, action, _, path_cost in reversed(entries):
        node = Node(state, node, action, path_cost)
    assert node is not None
    return node


def _bad_cost(cost: float, state: object, action: object) -> PacexpError:
    return PacexpError(
        f"action {brief(action)} in state {brief(state)} costs {cost}; "
        "uniform-cost search needs costs of at least 0"
    )
