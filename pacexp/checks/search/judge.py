"""Has a search solve one problem, and says what is wrong with its answer, if anything."""

import contextlib
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from pacexp.base.errors import brief
from pacexp.search.problem import Counts, Problem
from pacexp.search.uniform_cost import ucs

AnyProblem = Problem[Any, Any]
Search = Callable[[AnyProblem], Any]
Kind = Literal[
    "raises",
    "compares",  # a TypeError, as from comparing what has no order
    "hangs",
    "repeats",  # it went past its expansions, on the same states
    "wanders",  # or on ever new ones
    "no node",
    "finds none",
    "no goal",
    "chain",
    "path cost",
    "dearer",
]

_FIELDS = ("state", "parent", "action", "path_cost")
# A search may expand this many times what ours does, and this many more.
_TIMES_OURS, _MORE = 10, 500
_LONGEST_PATH = 100_000


class Fault(NamedTuple):
    kind: Kind
    text: str


class Wrong(Exception):
    def __init__(self, kind: Kind, text: str) -> None:
        self.fault = Fault(kind, text)


class Asked(NamedTuple):
    counts: Counts
    expanded: list[str]
    """The states, in the order of their first expansion."""


class _Stop(BaseException):
    """Which a search's `except Exception` lets through."""


class Watched:
    """A problem that counts what it is asked. Only its five methods are for the search."""

    def __init__(self, problem: AnyProblem, limit: int) -> None:
        self._problem, self._limit = problem, limit
        self._counts, self._expansions = Counts(), Counter[Any]()
        self.initial_state, self.is_goal = problem.initial_state, problem.is_goal
        self.cost = problem.cost

    def actions(self, state: Any) -> Any:
        actions = self._problem.actions(state)
        self._counts.expanded += 1
        self._expansions[state] += 1
        if self._counts.expanded > self._limit:
            raise _Stop
        return actions

    def result(self, state: Any, action: Any) -> Any:
        self._counts.generated += 1
        return self._problem.result(state, action)


def judge(search: Search, problem: AnyProblem) -> Asked:
    """What the search has asked for. Raises `Wrong`, or what the search raises."""
    ours = Counts()
    best = ucs(problem, counts=ours)
    watched, answer = Watched(problem, _TIMES_OURS * ours.expanded + _MORE), None
    with contextlib.suppress(_Stop):
        answer = search(watched)
    if watched._counts.expanded > watched._limit:
        raise _endless(watched._expansions, ours.expanded)
    asked = Asked(watched._counts, [str(state) for state in watched._expansions])
    if answer is None:
        if best is not None:
            raise Wrong("finds none", f"None, but {_route(best.path())} leads to a goal")
        return asked

    if missing := [field for field in _FIELDS if not hasattr(answer, field)]:
        due = "None is due" if best is None else f"it has no {', '.join(missing)}"
        raise Wrong("no node", f"{brief(answer, 60)}; {due}")
    path = _path_to(answer)
    _check_steps(problem, path)
    if not problem.is_goal(answer.state):
        raise Wrong("no goal", f"{_route(path)}, which ends at no goal")
    cost = _checked_cost(problem, path)
    assert best is not None
    if cost != best.path_cost:
        route = _route(best.path())
        if route == _route(path):
            route = f"the same way by actions {brief([node.action for node in best.path()[1:]])}"
        cheapest = f"{route} costs {best.path_cost}"
        raise Wrong("dearer", f"{_route(path)} at cost {cost}, but {cheapest}")
    return asked


def _endless(expansions: Counter[Any], needed: int) -> Wrong:
    text = f"no answer: stopped after {expansions.total() - 1:,} expansions, where {needed:,} do"
    if 2 * len(expansions) > expansions.total():
        return Wrong("wanders", text)
    ((state, times),) = expansions.most_common(1)
    return Wrong("repeats", f"{text}; state {state} was expanded {times:,} times")


def _path_to(answer: Any) -> list[Any]:
    """The nodes from the root."""
    path = [answer]
    while (parent := path[-1].parent) is not None:
        if not all(hasattr(parent, field) for field in _FIELDS):
            state = brief(path[-1].state, 60)
            raise Wrong("chain", f"a node of {state} whose parent {brief(parent, 60)} is no node")
        if len(path) > _LONGEST_PATH:
            raise Wrong(
                "chain", f"a node of {brief(answer.state, 60)} whose parents go in a circle"
            )
        path.append(parent)
    return path[::-1]


def _check_steps(problem: AnyProblem, path: list[Any]) -> None:
    if path[0].state != (start := problem.initial_state()):
        raise Wrong("chain", f"{_route(path)}, whose parents do not lead back to the start {start}")
    for parent, node in pairwise(path):
        is_action = node.action in list(problem.actions(parent.state))
        if not is_action or problem.result(parent.state, node.action) != node.state:
            step = f"lead from {parent.state} to {brief(node.state, 60)}"
            raise Wrong("chain", f"{_route(path)}, but action {brief(node.action)} does not {step}")


def _checked_cost(problem: AnyProblem, path: list[Any]) -> float:
    cost: float = 0
    for length, node in enumerate(path, 1):
        if length > 1:
            cost += problem.cost(path[length - 2].state, node.action)
        if node.path_cost != cost:
            claim = f"path_cost {brief(node.path_cost, 60)} at {node.state}"
            raise Wrong("path cost", f"{claim}, but {_route(path[:length])} costs {cost}")
    return cost


def _route(path: list[Any]) -> str:
    states = [str(node.state)[:60] for node in path]
    return " -> ".join(states if len(states) <= 12 else [*states[:4], "...", *states[-4:]])
