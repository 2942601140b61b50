import math

import numpy as np
import pytest
from scipy.sparse.csgraph import csgraph_from_dense, dijkstra

import pacexp
from pacexp import Counts, LimitReached, PacexpError, kernel
from pacexp.search.examples import Graph, Grid, Line

pytestmark = pytest.mark.parametrize("frontier", ["replace", "lazy", "duplicate"])


class Arrays:
    """A graph as `kernel.cheapest_goal` takes it."""

    def __init__(self, exits, costs, goal):
        self.exits, self.costs, self.goal = exits, costs, goal

    def initial_state(self):
        return 0

    def actions(self, node):
        return np.flatnonzero(self.exits[node] >= 0)

    def result(self, node, link):
        return int(self.exits[node, link])

    def is_goal(self, node):
        return node == self.goal

    def cost(self, node, link):
        return self.costs[node, link]


@pytest.mark.parametrize(
    ("problem", "cost"), [(Line(), 152), (Grid(), 120), (Graph(), 6), (Graph(2, 2), 0)]
)
def test_examples(frontier, problem, cost):
    goal = pacexp.ucs(problem, frontier)
    assert goal.path_cost == cost
    assert goal.states()[0] == problem.initial_state()
    assert sum(map(problem.cost, goal.states(), goal.actions())) == cost
    assert list(map(problem.result, goal.states(), goal.actions())) == goal.states()[1:]


def test_random_graphs_against_scipy_and_the_compiled_search(frontier):
    reached = 0
    for seed in range(150):
        rng, size = np.random.default_rng(seed), 2 + seed % 40
        exits = rng.integers(-size // 2, size, (size, 4)).clip(-1).astype(np.int32)
        costs = rng.integers(0, 4, (size, 4)).astype(float) if seed % 2 else rng.random((size, 4))
        dense = np.full((size, size), np.inf)
        for node, link in zip(*np.nonzero(exits >= 0), strict=True):
            dense[node, exits[node, link]] = min(dense[node, exits[node, link]], costs[node, link])
        optimum = dijkstra(csgraph_from_dense(dense, null_value=np.inf), indices=0)[-1]

        counts, tree = Counts(), kernel.new_graph_search(size)
        goal = pacexp.ucs(Arrays(exits, costs, size - 1), frontier, counts=counts)
        assert (goal.path_cost if goal else math.inf) == pytest.approx(optimum)
        found = kernel.cheapest_goal(exits, costs, np.arange(size) == size - 1, 0, tree)
        assert found == (goal.state if goal else -1, counts.expanded, counts.generated)
        if goal:
            assert tree.parent[goal.states()[1:]].tolist() == goal.states()[:-1]
            reached += 1
    assert 50 < reached < 150


def test_frontiers_differ_in_what_they_queue(frontier):
    # Three ways to node 1: 5, then a cheaper 3, then a dearer 4.
    problem = Arrays(np.array([[1, 1, 1], [-1] * 3]), np.array([[5, 3, 4], [0] * 3]), 1)
    counts = Counts()
    assert pacexp.ucs(problem, frontier, counts=counts).path_cost == 3
    assert (counts.expanded, counts.generated) == (1, 3)
    assert counts.max_frontier == {"replace": 1, "lazy": 2, "duplicate": 3}[frontier]


def test_pushes_stale_pops_and_replacements(frontier):
    # The same three ways, and then a goal that is dearer than them all.
    exits, costs = np.array([[1, 1, 1], [2, -1, -1], [-1] * 3]), np.array([[5, 3, 4]] * 3)
    counts = Counts()
    pacexp.ucs(Arrays(exits, costs, 2), frontier, counts=counts)
    expected = {"replace": (3, 0, 1), "lazy": (4, 1, 0), "duplicate": (5, 2, 0)}[frontier]
    assert (counts.pushes, counts.stale_pops, counts.replacements) == expected


def test_states_and_actions_need_not_be_orderable(frontier):
    class Sets(Line):
        def initial_state(self):
            return None

        def actions(self, state):
            return [{"to": 1j}, {"to": 2j}]

        def result(self, state, action):
            return (state or 0) + action["to"]

        def is_goal(self, state):
            return state == 6j

        def cost(self, state, action):
            return 1

    assert pacexp.ucs(Sets(), frontier).states() == [None, 2j, 4j, 6j]


@pytest.mark.parametrize("cost", [-1, math.nan])
def test_bad_cost_names_state_and_action(frontier, cost):
    class Bad(Line):
        def cost(self, state, action):
            return cost if (state, action) == (2, 3) else 1

    with pytest.raises(PacexpError, match=f"action 3 in state 2 costs {cost}"):
        pacexp.ucs(Bad(), frontier)


def test_limit_is_not_no_goal(frontier):
    with pytest.raises(LimitReached) as stop:
        pacexp.ucs(Grid(), frontier, limit=50)
    with pytest.raises(LimitReached) as of_a_fraction:
        pacexp.ucs(Grid(), frontier, limit=100 / 3)
    assert of_a_fraction.value.counts.expanded == 33
    assert stop.value.counts.expanded == 50
    assert pacexp.ucs(Graph(goal=9), frontier, limit=5) is None


class EatAll:
    def __init__(self, path, price=lambda x: 1):
        self.maze, self.price = pacexp.Game(maze=path).view.maze, price

    def initial_state(self):
        return self.maze.start, frozenset(self.maze.pills)

    def actions(self, state):
        return self.maze.neighbours(state[0]).values()

    def result(self, state, node):
        return node, state[1] - {node}

    def is_goal(self, state):
        return not state[1]

    def cost(self, state, node):
        return self.price(self.maze.xy(node)[0])


def test_berkeleys_optimal_costs(frontier, reference):
    def optimum(name, *price):
        return pacexp.ucs(EatAll(reference / f"berkeley/{name}.lay", *price), frontier).path_cost

    names = ("tinyMaze", "smallMaze", "mediumMaze", "bigMaze", "openMaze", "tinySearch")
    assert list(map(optimum, names)) == [8, 19, 68, 210, 54, 27]
    assert optimum("mediumMaze", lambda x: 2**x) == 17_183_280_440
    assert optimum("mediumMaze", lambda x: 0.5**x) == pytest.approx(1.000976584)
