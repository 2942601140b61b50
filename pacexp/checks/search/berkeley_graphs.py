"""The problems for a search.py of Berkeley's course, with states and actions like the course's."""

import functools
import random
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

from pacexp.base.errors import brief
from pacexp.checks.search.graphs import Digraph, Edge, random_graphs
from pacexp.checks.search.sources import ASTAR, BFS

_DIRECTIONS = {(0, 1): "North", (0, -1): "South", (1, 0): "East", (-1, 0): "West"}
_WIDEST_MAZE = 25  # A recursive search must stay within Python's limit of 1,000 calls.
_SHARE_OF_WALLS = 0.2


@dataclass(frozen=True)
class BerkeleyGraph(Digraph):
    """An action is a string: a direction in a maze, and otherwise like "S->A"."""

    algorithm: str = ""
    """The search that this problem is for."""
    estimates: Mapping[Any, float] = field(default_factory=dict)
    """The heuristic's values, which stay consistent when edges or goals are removed."""

    def estimate(self, state: Any) -> float:
        self._exits_of(state)
        return self.estimates.get(state, 0)

    def as_judged(self) -> "BerkeleyGraph":
        """Breadth-first search is judged by its steps, so for it each of them costs 1."""
        if self.algorithm != BFS:
            return self
        return replace(self, edges=tuple(edge._replace(cost=1) for edge in self.edges))

    def lines(self) -> list[str]:
        lines = super().lines()[:1]
        for state, exits in self._exits.items():
            steps = [f"{edge.head} costs {edge.cost}" for edge in exits.values()]
            lines += [f"{state} -> {', '.join(steps)}"] if steps else []
        if self.estimates:
            values = (f"{self.estimate(state):.15g} at {state}" for state in self._exits)
            lines.append(f"the heuristic is {', '.join(values)}")
        return lines

    @functools.cached_property
    def _exits(self) -> dict[Hashable, Any]:
        exits: dict[Hashable, dict[str, Edge]] = {self.start: {}}
        for edge in self.edges:
            exits.setdefault(edge.tail, {})[_action_of(edge)] = edge
            exits.setdefault(edge.head, {})
        return exits

    def _edge(self, state: Any, action: Any) -> Edge:
        exits: Any = self._exits_of(state)
        if not isinstance(action, str) or action not in exits:
            raise ValueError(f"{brief(action, 60)} is no action of state {state}")
        return exits[action]


def _action_of(edge: Edge) -> str:
    tail, head, _ = edge
    if isinstance(tail, tuple):
        return _DIRECTIONS[head[0] - tail[0], head[1] - tail[1]]
    return f"{tail}->{head}"


def for_berkeley(graph: Digraph, algorithm: str) -> BerkeleyGraph:
    return BerkeleyGraph(graph.start, graph.goals, graph.edges, algorithm=algorithm)


def with_heuristic(graph: BerkeleyGraph, shares: tuple[float, ...] = (1,)) -> BerkeleyGraph:
    """Estimate the cost to a goal as if each edge cost one of these shares. That is consistent."""
    rng = random.Random(0)
    backwards = [Edge(head, tail, cost * rng.choice(shares)) for tail, head, cost in graph.edges]
    to_goals = [Edge(None, goal, 0) for goal in graph.goals]
    distances = Digraph(None, (), (*to_goals, *backwards)).distances()
    farthest = max(distances.values())
    states = (state for edge in graph.edges for state in edge[:2])
    return replace(graph, estimates={state: distances.get(state, farthest) for state in states})


def random_problems(algorithm: str) -> Iterator[BerkeleyGraph]:
    """Yield the same problems on every call. Each has a path, as the course's problems do."""
    graphs = [*map(_like_the_courses, random_graphs()), *map(_maze, range(2, _WIDEST_MAZE + 1))]
    for graph in graphs:
        if not graph.distances().keys().isdisjoint(graph.goals):
            problem = for_berkeley(graph, algorithm)
            yield with_heuristic(problem, (0.5, 1)) if algorithm == ASTAR else problem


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
