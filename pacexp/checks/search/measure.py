"""Measures the nodes, time and memory that a search needs for the example problems."""

import functools
import time
import tracemalloc
from collections.abc import Callable
from typing import NamedTuple

from pacexp.checks.search.graphs import dense_graph
from pacexp.checks.search.judge import AnyProblem
from pacexp.search.examples import Graph, Grid, Line
from pacexp.search.problem import Counts
from pacexp.search.uniform_cost import FRONTIERS, ucs

_ROUNDS = 5
_ENOUGH_SECONDS = 0.2  # a search is not timed again once its rounds have taken this long


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int


class Row(NamedTuple):
    problem: str
    search: str
    counts: Counts
    cost: Cost | None
    """The cost is None if the search is too slow to be run again for measuring."""


def examples() -> dict[str, AnyProblem]:
    """Return the example problems, from small to large. The frontiers differ most on Dense."""
    return {"Graph": Graph(), "Line": Line(), "Dense": dense_graph(1000), "Grid": Grid()}


def cost_of(solve: Callable[[], object]) -> Cost:
    """Measure the best time of a few calls. Tracing memory is slow, so it gets a separate call."""
    times: list[float] = []
    while len(times) < _ROUNDS and sum(times) < _ENOUGH_SECONDS:
        began = time.perf_counter()
        solve()
        times.append(time.perf_counter() - began)
    tracemalloc.start()
    try:
        solve()
        return Cost(min(times), tracemalloc.get_traced_memory()[1])
    finally:
        tracemalloc.stop()


def our_rows(name: str, problem: AnyProblem) -> list[Row]:
    rows = []
    for frontier in FRONTIERS:
        counts = Counts()
        cost = cost_of(functools.partial(ucs, problem, frontier, counts=counts))  # type: ignore[arg-type]
        rows.append(Row(name, frontier, counts, cost))
    return rows
