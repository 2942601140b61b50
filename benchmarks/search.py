"""the maze searches against scipy and networkx"""

from collections.abc import Iterable
from functools import partial

import networkx
import numpy as np
from pacexp.plugins.ucs import Ucs
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

import pacexp
from benchmarks.loops import random_play
from benchmarks.measure import COURSE_MAZES, MAZES, race, show
from pacexp import kernel


class WholeGraph:
    """No state is a goal, so the search visits all."""

    def __init__(self, links: dict[int, dict[int, float]], start: int) -> None:
        self.links, self.start = links, start

    def initial_state(self) -> int:
        return self.start

    def actions(self, node: int) -> Iterable[int]:
        return self.links[node]

    def result(self, node: int, ahead: int) -> int:
        return ahead

    def is_goal(self, node: int) -> bool:
        return False

    def cost(self, node: int, ahead: int) -> float:
        return self.links[node][ahead]


def main() -> None:
    maze = pacexp.Game("mspacman", COURSE_MAZES).view.maze
    costs = np.random.default_rng(0).uniform(1, 10, maze.exits.shape)
    tails, ways = np.nonzero(maze.exits >= 0)
    heads, weights = maze.exits[tails, ways], costs[tails, ways]
    matrix = csr_array((weights, (tails.astype(np.int32), heads)), [len(maze)] * 2)
    tree, no_goal = kernel.new_graph_search(len(maze)), np.zeros(len(maze), np.bool_)
    starts = range(0, len(maze) - 1, 50)
    ours, theirs = race(
        lambda: [kernel.cheapest_goal(maze.exits, costs, no_goal, s, tree) for s in starts],
        lambda: [dijkstra(matrix, indices=s, return_predecessors=True) for s in starts],
        rounds=41,
    )
    assert np.allclose(tree.cost, dijkstra(matrix, indices=starts[-1]))
    show(
        "compiled search, times scipy's speed",
        theirs / ours,
        ">= 1.5",
        f"{ours / len(starts) * 1e6:.0f} us",
    )

    graph = networkx.DiGraph()
    graph.add_weighted_edges_from(
        zip(tails.tolist(), heads.tolist(), weights.tolist(), strict=True)
    )
    links = {node: {ahead: graph[node][ahead]["weight"] for ahead in graph[node]} for node in graph}
    ours, theirs = race(
        lambda: [pacexp.ucs(WholeGraph(links, s)) for s in starts],
        lambda: [networkx.dijkstra_predecessor_and_distance(graph, s) for s in starts],
        rounds=21,
    )
    show(
        "pacexp.ucs, times networkx's speed",
        theirs / ours,
        ">= 1",
        f"{ours / len(starts) * 1e3:.2f} ms",
    )

    game, compiled, plain, views = pacexp.Game("mspacman", COURSE_MAZES), Ucs(), Ucs("python"), []
    for _ in range(1000):
        views.append(game.view)
        game.step(compiled.act(game.view))
    views = views[::10]
    ours, theirs = race(
        lambda: [*map(compiled.act, views)], lambda: [*map(plain.act, views)], rounds=3
    )
    show(
        "ucs move, compiled, times Python's speed",
        theirs / ours,
        ">= 20",
        f"{ours / len(views) * 1e6:.0f} us",
    )

    for engine, path in MAZES.items():
        view = pacexp.Game(engine, path).view
        pair = np.stack([view.state] * 2)
        play = partial(random_play, view.tables, view.state, pair, view.stream, 1_000_000)
        step, both = race(partial(play, 0), partial(play, 1))
        show(
            f"{engine}: what a copy adds, in steps",
            both / step - 1,
            "<= 1",
            f"step {step * 1e3:.0f} ns",
        )
