"""Measures the nodes, time and memory that a search needs for the example problems."""

import dataclasses
import functools
import time
import tracemalloc
from collections.abc import Callable

from pacexp.checks.search.graphs import dense_graph
from pacexp.checks.search.judge import AnyProblem
from pacexp.search.examples import Graph, Grid, Line
from pacexp.search.problem import Counts
from pacexp.search.uniform_cost import FRONTIERS, ucs

Figures = dict[str, float]
"""The fields of `Counts`, "seconds" and "peak_bytes". What was not measured is left out."""

_ROUNDS = 5
_ENOUGH_SECONDS = 0.2  # a search is not timed again once its rounds have taken this long


def examples() -> dict[str, AnyProblem]:
    """Return the example problems, from small to large. The frontiers differ most on Dense."""
    return {"Graph": Graph(), "Line": Line(), "Dense": dense_graph(1000), "Grid": Grid()}


def time_and_memory(solve: Callable[[], object]) -> Figures:
    """Measure the best time of a few calls. Tracing memory is slow, so it gets a separate call."""
    times: list[float] = []
    while len(times) < _ROUNDS and sum(times) < _ENOUGH_SECONDS:
        began = time.perf_counter()
        solve()
        times.append(time.perf_counter() - began)
    tracemalloc.start()
    try:
        solve()
        return {"seconds": min(times), "peak_bytes": tracemalloc.get_traced_memory()[1]}
    finally:
        tracemalloc.stop()


def our_figures(problem: AnyProblem) -> dict[str, Figures]:
    """Measure our own search with each of its frontiers."""
    figures = {}
    for frontier in FRONTIERS:
        counts = Counts()
        measured = time_and_memory(functools.partial(ucs, problem, frontier, counts=counts))  # type: ignore[arg-type]
        figures[frontier] = dataclasses.asdict(counts) | measured
    return figures
