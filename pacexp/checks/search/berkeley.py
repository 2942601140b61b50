"""The problems for a search.py of Berkeley's course, and the check of its list of actions."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

from pacexp.agents.berkeley.names import with_other_names
from pacexp.base.errors import brief
from pacexp.checks.search.graphs import Digraph, Edge, random_graphs
from pacexp.checks.search.judge import CountingProblem, Fault, Search, follow, route
from pacexp.checks.search.sources import ASTAR, BFS, DFS
from pacexp.search.uniform_cost import ucs

_DIRECTIONS = {(0, 1): "North", (0, -1): "South", (1, 0): "East", (-1, 0): "West"}
_WIDEST_MAZE = 25  # A recursive search must stay within Python's limit of 1,000 calls.
_SHARE_OF_WALLS = 0.2
_COST_OF_AN_ILLEGAL_PATH = 999999


@dataclass(frozen=True)
class BerkeleyGraph(Digraph):
    """An action is a string: a direction in a maze, and otherwise like "S->A"."""

    estimates: Mapping[Any, float] = field(default_factory=dict)
    """The heuristic's values, which stay consistent when edges or goals are removed."""

    def estimate(self, state: Any) -> float:
        self._exits_of(state)  # which refuses what is no state
        return self.estimates.get(state, 0)

    def lines(self) -> list[str]:
        lines = super().lines()[:1]
        for state, exits in self._exits.items():
            steps = [f"{edge.head} costs {edge.cost}" for edge in exits.values()]
            lines += [f"{state} -> {', '.join(steps)}"] if steps else []
        if self.estimates:
            values = (f"{self.estimate(state):.15g} at {state}" for state in self._exits)
            lines.append(f"the heuristic is {', '.join(values)}")
        return lines

    def _action(self, number: int) -> str:
        tail, head, _ = self.edges[number]
        if isinstance(tail, tuple):
            return _DIRECTIONS[head[0] - tail[0], head[1] - tail[1]]
        return f"{tail}->{head}"


@with_other_names
class BerkeleyProblem:
    """One of our graphs, with the methods that the course gives a problem."""

    def __init__(self, graph: BerkeleyGraph, counting: CountingProblem) -> None:
        self._graph, self._counting = graph, counting

    def getStartState(self) -> Any:
        return self._graph.start

    def isGoalState(self, state: Any) -> bool:
        return self._graph.is_goal(state)

    def getSuccessors(self, state: Any) -> list[tuple[Any, str, float]]:
        result, cost = self._graph.result, self._graph.cost
        return [(result(state, a), a, cost(state, a)) for a in self.getActions(state)]

    def getCostOfActions(self, actions: Any) -> float:
        state, cost = self._graph.start, 0.0
        try:
            for action in actions:
                cost += self._graph.cost(state, action)
                state = self._graph.result(state, action)
        except (ValueError, TypeError):
            return _COST_OF_AN_ILLEGAL_PATH
        return cost

    def getActions(self, state: Any) -> list[str]:
        return self._counting.actions(state)

    def getNextState(self, state: Any, action: str) -> Any:
        return self._graph.result(state, action)

    def getActionCost(self, state: Any, action: str, next_state: Any) -> float:
        return self._graph.cost(state, action)


def heuristic(state: Any, problem: BerkeleyProblem) -> float:
    """Like the course's heuristics, this one fails without its problem."""
    return problem._graph.estimate(state)


def judge_berkeley(search: Search, graph: BerkeleyGraph, algorithm: str) -> None:
    """Run the search, and raise `Fault` if its answer is not right."""

    def length(cost: float) -> str:
        return f"takes {cost} step{'s' * (cost != 1)}" if algorithm == BFS else f"costs {cost}"

    judged = graph
    if algorithm == BFS:  # which is judged by its steps, whatever they cost
        judged = replace(graph, edges=tuple(edge._replace(cost=1) for edge in graph.edges))
    best, distances = ucs(judged), judged.distances()
    if best is None:  # Cutting a graph down can lead here. The course sets no answer for it.
        return
    problem = BerkeleyProblem(graph, counting := CountingProblem(graph, needed=len(distances)))
    answer = search(problem, heuristic) if algorithm == ASTAR else search(problem)
    counting.check_limit()

    if answer is None or (answer == [] and best.parent):
        right = f"{route(best.path())} leads to a goal" if best.parent else "the start is a goal"
        raise Fault("finds none", f"{answer}, but {right}")
    if not isinstance(answer, list):
        raise Fault("no node", f"{brief(answer, 60)}, which is no list")
    end = follow(answer, judged)
    way, cost = route(end.path()), length(end.path_cost)
    if not graph.is_goal(end.state):
        raise Fault("actions", f"{way}, which ends at no goal")
    if algorithm == DFS:
        return

    if end.path_cost > best.path_cost:
        raise Fault("dearer", f"{way} {cost}, but {route(best.path())} {length(best.path_cost)}")
    for state in counting.expansions:
        if (least := distances.get(state, 0) + graph.estimate(state)) > best.path_cost:
            waste = f"it expanded {state}, though any path through it {length(least)} or more"
            raise Fault("wanders", f"{way}, which {cost}; but {waste}")


def for_berkeley(graph: Digraph, shares: tuple[float, ...] = ()) -> BerkeleyGraph:
    """With `shares`, the heuristic counts one of them of each edge's cost. That is consistent."""
    estimates = {}
    if shares:
        rng = random.Random(0)
        back = [Edge(head, tail, cost * rng.choice(shares)) for tail, head, cost in graph.edges]
        to_goals = [Edge(None, goal, 0) for goal in graph.goals]
        distances = Digraph(None, (), (*to_goals, *back)).distances()
        farthest = max(distances.values())
        states = (state for edge in graph.edges for state in edge[:2])
        estimates = {state: distances.get(state, farthest) for state in states}
    return BerkeleyGraph(graph.start, graph.goals, graph.edges, estimates=estimates)


def random_problems(algorithm: str) -> Iterator[BerkeleyGraph]:
    """Yield the same problems on every call. Each has a path, as the course's problems do."""
    graphs = [*map(_like_the_courses, random_graphs()), *map(_maze, range(2, _WIDEST_MAZE + 1))]
    for graph in graphs:
        if not graph.distances().keys().isdisjoint(graph.goals):
            yield for_berkeley(graph, (0.5, 1) if algorithm == ASTAR else ())


def _like_the_courses(graph: Digraph) -> Digraph:
    """Name the states with strings, and leave out loops, parallel edges and costs of 0."""
    costs = {(tail, head): cost or 1 for tail, head, cost in graph.edges if tail != head}
    edges = (Edge(f"s{tail}", f"s{head}", cost) for (tail, head), cost in costs.items())
    return Digraph(f"s{graph.start}", tuple(f"s{goal}" for goal in graph.goals), tuple(edges))


def _maze(width: int) -> Digraph:
    rng = random.Random(width)
    tiles = [t for t in product(range(1, width + 1), repeat=2) if rng.random() > _SHARE_OF_WALLS]
    steps = (((x, y), (x + dx, y + dy)) for x, y in tiles for dx, dy in _DIRECTIONS)
    is_open = set(tiles).__contains__
    edges = tuple(Edge(tail, head, 1) for tail, head in steps if is_open(head))
    return Digraph(tiles[-1], (tiles[0],), edges)
