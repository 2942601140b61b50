"""Three small problems for `pacexp.ucs`. `python -m pacexp.search.examples` solves them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pacexp.search.problem import Counts, Problem
from pacexp.search.uniform_cost import ucs

Point = tuple[int, int]

_LINE_STEPS = {1: 8, 2: 3, 3: 5}
_GRID_STEPS = {(1, 0): 1, (0, 1): 1, (-1, 0): 1, (0, -1): 1, (1, 2): 2, (2, 2): 5}
_GRAPH_EDGES = {(0, 1): 5, (0, 2): 3, (1, 2): 1, (1, 3): 1, (1, 4): 3, (2, 3): 4, (3, 4): 1}


class Line:
    """From 0 to 101 in steps of 1, 2 and 3. The optimum is 152."""

    def initial_state(self) -> int:
        return 0

    def actions(self, state: int) -> Iterable[int]:
        return list(_LINE_STEPS)

    def result(self, state: int, action: int) -> int:
        return state + action

    def is_goal(self, state: int) -> bool:
        return state == 101

    def cost(self, state: int, action: int) -> int:
        return _LINE_STEPS[action]


class Grid:
    """From (0, 0) to (80, 80) on an unbounded grid with two jumps. The optimum is 120."""

    def initial_state(self) -> Point:
        return 0, 0

    def actions(self, state: Point) -> Iterable[Point]:
        return list(_GRID_STEPS)

    def result(self, state: Point, action: Point) -> Point:
        return state[0] + action[0], state[1] + action[1]

    def is_goal(self, state: Point) -> bool:
        return state == (80, 80)

    def cost(self, state: Point, action: Point) -> int:
        return _GRID_STEPS[action]


@dataclass
class Graph:
    """Five vertices, undirected; an action is the vertex to go to. From 0 to 4 the optimum is 6."""

    start: int = 0
    goal: int = 4

    def initial_state(self) -> int:
        return self.start

    def actions(self, state: int) -> Iterable[int]:
        return [a if b == state else b for a, b in _GRAPH_EDGES if state in (a, b)]

    def result(self, state: int, action: int) -> int:
        return action

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def cost(self, state: int, action: int) -> int:
        return _GRAPH_EDGES[min(state, action), max(state, action)]


if __name__ == "__main__":
    problems: list[Problem[Any, Any]] = [Line(), Grid(), Graph()]
    for problem in problems:
        counts = Counts()
        print(type(problem).__name__, ucs(problem, counts=counts), counts)
