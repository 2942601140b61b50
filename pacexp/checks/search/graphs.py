"""Problems that are a list of edges: small enough to print, and to make at random."""

import functools
import math
import random
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pacexp.base.errors import brief

_RANDOM_GRAPHS = 400
_MOST_STATES = 50
# Few values make ties, and the last two trip up a search that rounds or has a "large enough" cost.
# All add up without rounding errors.
_COSTS = (range(1, 4), range(1, 100), range(3), [n / 1024 for n in range(40)], range(1, 10**12))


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
    """An action is an edge's place in `edges`."""

    start: Any
    goals: tuple[Any, ...]
    edges: tuple[Edge, ...]
    is_opaque: bool = False

    def initial_state(self) -> Any:
        return self._shown(self.start)

    def actions(self, state: Any) -> list[Any]:
        return list(self._exits_of(state))

    def result(self, state: Any, action: Any) -> Any:
        return self._shown(self._edge(state, action).head)

    def is_goal(self, state: Any) -> bool:
        self._exits_of(state)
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
        """With a goal less, or fewer edges: first many fewer."""
        for goal in self.goals:
            yield replace(self, goals=tuple(other for other in self.goals if other != goal))
        size = len(self.edges)
        while size:
            for first in range(0, len(self.edges), size):
                yield replace(self, edges=self.edges[:first] + self.edges[first + size :])
            size //= 2

    def exposing(self, expanded: Iterable[str]) -> "Digraph | None":
        """If a state was expanded before a nearer one, this graph with those two as its goals."""
        waiting = self._distances()
        states = {str(state): state for state in waiting}
        for state in (states[name] for name in expanded if name in states):
            nearest = min(waiting, key=waiting.__getitem__)
            if waiting[state] > waiting[nearest]:
                return replace(self, goals=(state, nearest))
            del waiting[state]
        return None

    def _distances(self) -> dict[Any, float]:
        """From the start, by Bellman and Ford."""
        distances: dict[Any, float] = {self.start: 0}
        before = None
        while distances != before:
            before = dict(distances)
            for tail, head, cost in self.edges:
                if distances.get(tail, math.inf) + cost < distances.get(head, math.inf):
                    distances[head] = distances[tail] + cost
        return distances

    def _shown(self, name: Any) -> Any:
        return Opaque(name) if self.is_opaque else name

    @functools.cached_property
    def _exits(self) -> dict[Hashable, list[Any]]:
        exits: dict[Hashable, list[Any]] = {self._shown(self.start): []}
        for number, edge in enumerate(self.edges):
            exits.setdefault(self._shown(edge.tail), []).append(self._shown(number))
            exits.setdefault(self._shown(edge.head), [])
        return exits

    def _exits_of(self, state: Any) -> list[Any]:
        try:
            return self._exits[state]
        except (KeyError, TypeError):
            raise ValueError(f"{brief(state, 60)} is no state of this problem") from None

    def _edge(self, state: Any, action: Any) -> Edge:
        if action not in self._exits_of(state):
            raise ValueError(f"{brief(action, 60)} is no action of state {state}")
        return self.edges[action.name if self.is_opaque else action]


def random_graphs() -> Iterator[Digraph]:
    """The same every time, from small to large."""
    for seed in range(_RANDOM_GRAPHS):
        rng, states = random.Random(seed), 2 + seed * (_MOST_STATES - 1) // _RANDOM_GRAPHS
        edges = _random_edges(rng, states, states * rng.randint(1, 5), _COSTS[seed % len(_COSTS)])
        start, *goals = rng.sample(range(states), min(rng.randint(2, 3), states))
        yield Digraph(start, tuple(goals), edges, is_opaque=seed % 3 == 0)


def dense_graph(states: int) -> Digraph:
    """It has many ways to each state, and no goal, so a search visits all."""
    return Digraph(0, (), _random_edges(random.Random(0), states, 20 * states, range(1, 100)))


def _random_edges(rng: random.Random, states: int, count: int, costs: Any) -> tuple[Edge, ...]:
    ends = ((rng.randrange(states), rng.randrange(states)) for _ in range(count))
    return tuple(Edge(tail, head, rng.choice(costs)) for tail, head in ends)
