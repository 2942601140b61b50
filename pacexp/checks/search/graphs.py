"""Search problems given as a list of edges, which are easy to print and to generate at random."""

import functools
import math
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pacexp.base.errors import brief

_RANDOM_GRAPHS = 400
_MOST_STATES = 50
# The short ranges cause ties. The fractions catch a search that rounds, and the huge costs catch
# one that uses a large number for infinity. Sums of all these costs are exact.
_WHOLE_COSTS = (range(1, 4), range(1, 100), range(3))
_COSTS = (*_WHOLE_COSTS, [n / 1024 for n in range(40)], range(1, 10**12))


class Edge(NamedTuple):
    tail: Any
    head: Any
    cost: float


@dataclass(frozen=True)
class Opaque:
    """A state or an action that can be hashed and compared for equality, but has no order."""

    name: str | int

    def __repr__(self) -> str:
        return str(self.name)


@dataclass(frozen=True)
class Digraph:
    """A search problem on a directed graph. An action is the index of an edge in `edges`."""

    start: Any
    goals: tuple[Any, ...]
    edges: tuple[Edge, ...]
    is_opaque: bool = False

    def initial_state(self) -> Any:
        return self._wrapped(self.start)

    def actions(self, state: Any) -> list[Any]:
        return list(self._exits_of(state))

    def result(self, state: Any, action: Any) -> Any:
        return self._wrapped(self._edge(state, action).head)

    def is_goal(self, state: Any) -> bool:
        self._exits_of(state)  # which refuses what is no state
        return (state.name if self.is_opaque else state) in self.goals

    def cost(self, state: Any, action: Any) -> float:
        return self._edge(state, action).cost

    def lines(self) -> list[str]:
        goals = " and ".join(map(str, self.goals))
        goals = f"goal{'s' * (len(self.goals) > 1)} {goals}" if goals else "no goal"
        facts = f"start {self.start}, {goals}" + ("" if self.edges else ", no actions")
        if self.is_opaque:
            facts += "; its states and actions cannot be compared with <"
        edges = enumerate(self.edges)
        return [facts, *(f"action {n}: {tail} -> {head} costs {c}" for n, (tail, head, c) in edges)]

    def smaller(self) -> Iterator["Digraph"]:
        """Yield copies without one goal, then without a block of edges, largest blocks first."""
        for goal in self.goals:
            yield replace(self, goals=tuple(other for other in self.goals if other != goal))
        size = len(self.edges)
        while size:
            for first in range(0, len(self.edges), size):
                yield replace(self, edges=self.edges[:first] + self.edges[first + size :])
            size //= 2

    def with_misordered_goals(self, expanded: Iterable[str]) -> "Digraph | None":
        """If a state was expanded before a nearer one, return a copy with those two as goals."""
        waiting = self.distances()
        states = {str(state): state for state in waiting}
        for state in (states[name] for name in expanded if name in states):
            nearest = min(waiting, key=waiting.__getitem__)
            if waiting[state] > waiting[nearest]:
                return replace(self, goals=(state, nearest))
            del waiting[state]
        return None

    def distances(self) -> dict[Any, float]:
        """Compute each state's distance from the start, with the Bellman-Ford algorithm."""
        distances: dict[Any, float] = {self.start: 0}
        before = None
        while distances != before:
            before = dict(distances)
            for tail, head, cost in self.edges:
                if distances.get(tail, math.inf) + cost < distances.get(head, math.inf):
                    distances[head] = distances[tail] + cost
        return distances

    def _wrapped(self, name: Any) -> Any:
        return Opaque(name) if self.is_opaque else name

    def _action(self, number: int) -> Any:
        return self._wrapped(number)

    @functools.cached_property
    def _exits(self) -> dict[Any, dict[Any, Edge]]:
        """For each state, the edge of each of its actions."""
        exits: dict[Any, dict[Any, Edge]] = {self._wrapped(self.start): {}}
        for number, edge in enumerate(self.edges):
            exits.setdefault(self._wrapped(edge.tail), {})[self._action(number)] = edge
            exits.setdefault(self._wrapped(edge.head), {})
        return exits

    def _exits_of(self, state: Any) -> dict[Any, Edge]:
        try:
            return self._exits[state]
        except (KeyError, TypeError):
            raise ValueError(f"{brief(state, 60)} is no state of this problem") from None

    def _edge(self, state: Any, action: Any) -> Edge:
        try:
            return self._exits_of(state)[action]
        except (KeyError, TypeError):
            raise ValueError(f"{brief(action, 60)} is no action of state {state}") from None


def random_graphs(whole_costs: bool = False) -> Iterator[Digraph]:
    """Yield the same random graphs on every call, from small to large.

    With `whole_costs`, all costs fit Java's int, which the course's form of 2018 has.
    """
    costs = [*_WHOLE_COSTS, *_WHOLE_COSTS[:2]] if whole_costs else _COSTS
    for seed in range(_RANDOM_GRAPHS):
        rng, states = random.Random(seed), 2 + seed * (_MOST_STATES - 1) // _RANDOM_GRAPHS
        edges = _random_edges(rng, states, states * rng.randint(1, 5), costs[seed % len(costs)])
        start, *goals = rng.sample(range(states), min(rng.randint(2, 3), states))
        yield Digraph(start, tuple(goals), edges, is_opaque=seed % 3 == 0)


def dense_graph(states: int) -> Digraph:
    """Make a graph with many paths to each state. It has no goal, so a search visits it all."""
    return Digraph(0, (), _random_edges(random.Random(0), states, 20 * states, range(1, 100)))


def _random_edges(rng: random.Random, states: int, count: int, costs: Any) -> tuple[Edge, ...]:
    ends = ((rng.randrange(states), rng.randrange(states)) for _ in range(count))
    return tuple(Edge(tail, head, rng.choice(costs)) for tail, head in ends)
