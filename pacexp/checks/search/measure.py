"""What a search takes to solve the larger problems: nodes, time and memory."""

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
_ENOUGH_SECONDS = 0.2  # of timing one search


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int


class Row(NamedTuple):
    problem: str
    search: str
    counts: Counts
    cost: Cost | None
    """None for a search that is too slow to be run again."""


def examples() -> dict[str, AnyProblem]:
    """From small to large. Dense has many ways to each state, so frontiers differ most there."""
    return {"Graph": Graph(), "Line": Line(), "Dense": dense_graph(1000), "Grid": Grid()}


def cost_of(solve: Callable[[], object]) -> Cost:
    """Memory is traced in a round of its own, since tracing is slow."""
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
