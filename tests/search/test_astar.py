import random
from dataclasses import replace

import pytest

import pacexp
from pacexp import Counts, LimitReached
from pacexp.checks.search.graphs import Digraph, Edge, random_graphs
from pacexp.search.examples import Line

pytestmark = pytest.mark.parametrize("frontier", ["replace", "lazy", "duplicate"])


def test_a_heuristic_of_zero_gives_uniform_cost_search(frontier):
    guided, blind = Counts(), Counts()
    goal = pacexp.astar(Line(), lambda state: 0, frontier, counts=guided)
    assert goal.actions() == pacexp.ucs(Line(), frontier, counts=blind).actions()
    assert guided == blind


def test_a_heuristic_saves_expansions_and_the_limit_holds(frontier):
    graph = Digraph("S", ("G",), (Edge("S", "A", 1), Edge("S", "B", 2), Edge("B", "G", 1)))
    heuristic = {"A": 9, "B": 1, "G": 0}.get
    assert pacexp.astar(graph, heuristic, frontier, limit=2).path_cost == 3
    with pytest.raises(LimitReached):
        pacexp.astar(graph, lambda state: 0, frontier, limit=2)


def test_an_inconsistent_heuristic_makes_it_expand_a_state_again(frontier):
    edges = Edge("S", "A", 1), Edge("S", "B", 3), Edge("A", "B", 1), Edge("B", "G", 3)
    estimates, counts = {"A": 4, "B": 0, "G": 0}, Counts()
    goal = pacexp.astar(Digraph("S", ("G",), edges), estimates.get, frontier, counts=counts)
    assert (goal.states(), goal.path_cost, counts.expanded) == ([*"SABG"], 5, 4)


def test_any_admissible_heuristic_gives_a_cheapest_path(frontier):
    rng = random.Random(0)
    for graph in [*random_graphs()][:200:2]:
        graph = replace(graph, is_opaque=False)

        def heuristic(state, graph=graph):
            rest = pacexp.ucs(replace(graph, start=state))
            return rng.choice([-5, 0, rest.path_cost if rest else float("inf")])

        goal, best = pacexp.astar(graph, heuristic, frontier), pacexp.ucs(graph)
        assert (goal and goal.path_cost) == (best and best.path_cost)
