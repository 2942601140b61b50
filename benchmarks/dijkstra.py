"""what a node of the state search costs"""

from statistics import median
from time import perf_counter

from pacexp.plugins.dijkstra import Dijkstra

import pacexp
from benchmarks.loops import copy_and_step
from benchmarks.measure import LEVEL01, MAZES, UNTRACKED, show


def main() -> None:
    for engine in MAZES:
        for budget in (500, 2000):
            searching, bare = _node_seconds(engine, budget)
            detail = f"{searching * 1e9:.0f} ns against {bare * 1e9:.0f} ns"
            show(
                f"{engine}, budget {budget}: node / copy-and-step",
                searching / bare,
                "<= 1.25",
                detail,
            )

    metrics = {budget: _run(budget, 3).metrics for budget in (500, 5000)}
    show("bytes for each node stored", metrics[500]["search_bytes_peak"] / 500, "<= 96")
    for what, name in (("time a move", "move_ms_mean"), ("memory", "search_bytes_peak")):
        show(f"ten times the budget: {what}", metrics[5000][name] / metrics[500][name])

    shares = []
    for _ in range(5):
        kernel_seconds = _node_seconds("console", 500)[0]
        whole = _run(500, 3).metrics
        shares.append(kernel_seconds * whole["nodes_generated"] / whole["seconds"])
    show("whole games at budget 500: share of the kernel's node rate", median(shares), ">= 0.8")


def _run(budget: int, games: int) -> pacexp.Result:
    return pacexp.run(
        f"maze={LEVEL01}", f"budget={budget}", f"games={games}", "workers=1", *UNTRACKED
    )


def _node_seconds(engine: str, budget: int) -> tuple[float, float]:
    """For each node generated: the search's time, and the bare loop's on the search's states."""
    searching = bare = 0.0
    generated = stepped = 0
    for seed in range(3):
        game, agent = pacexp.Game(engine, MAZES[engine], seed), Dijkstra(budget, stride=1)
        game.step(agent.act(game.view))
        child = game.view.state
        copy_and_step(game.view.tables, agent.tree.states[:1], child, game.view.stream)
        while not (view := game.view).over and view.tick < 600:
            began = perf_counter()
            move, expanded, nodes, *_ = agent.search(view)
            middle = perf_counter()
            stepped += copy_and_step(view.tables, agent.tree.states[:expanded], child, view.stream)
            bare += perf_counter() - middle
            searching, generated = searching + middle - began, generated + nodes
            game.step(move)
    return searching / generated, bare / stepped
