"""Runs a search on one problem, and checks its answer."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from pacexp.base.errors import brief
from pacexp.search.problem import Counts, Node, Problem
from pacexp.search.uniform_cost import ucs

AnyProblem = Problem[Any, Any]
Search = Callable[[AnyProblem], Any]
Kind = Literal[
    "raises",
    "compares",  # a TypeError, usually from comparing things that have no order
    "hangs",
    "repeats",  # too many expansions, mostly of the same states
    "wanders",  # too many expansions, mostly of new states
    "no node",
    "not none",
    "actions",
    "finds none",
    "no goal",
    "chain",
    "path cost",
    "dearer",
    "unfinished",  # it has called util.raiseNotDefined() of Berkeley's course
    "cannot run",  # in that course, it is missing, is Python 2, or needs what our util lacks
]

_FIELDS = ("state", "parent", "action", "path_cost")
_FIELDS_OF_A_SOLUTION = ("actions", "goal_state", "path_cost")
# A search is stopped after our own search's expansions times the factor, plus the extra.
_LIMIT_FACTOR, _LIMIT_EXTRA = 10, 500
_LONGEST_PATH = 100_000


class Fault(NamedTuple):
    kind: Kind
    text: str


class WrongAnswer(Exception):
    def __init__(self, kind: Kind, text: str) -> None:
        self.fault = Fault(kind, text)


class Effort(NamedTuple):
    counts: Counts
    expanded: list[str]
    """The expanded states, in the order in which each was first expanded."""


class _TooManyExpansions(BaseException):
    """Stops a search. It is a BaseException, so that `except Exception` does not catch it."""


class CountingProblem:
    """Wraps a problem, with the same five methods, and counts the calls that a search makes."""

    def __init__(self, problem: AnyProblem, needed: int) -> None:
        """`needed` is the number of expansions that are enough for a right search."""
        self._problem, self._needed = problem, needed
        self._limit = _LIMIT_FACTOR * needed + _LIMIT_EXTRA
        self._counts, self.expansions = Counts(), Counter[Any]()
        self.initial_state, self.is_goal = problem.initial_state, problem.is_goal
        self.cost = problem.cost

    def actions(self, state: Any) -> Any:
        actions = self._problem.actions(state)
        self._counts.expanded += 1
        self.expansions[state] += 1
        if self._counts.expanded > self._limit:
            raise _TooManyExpansions
        return actions

    def result(self, state: Any, action: Any) -> Any:
        self._counts.generated += 1
        return self._problem.result(state, action)

    def run(self, search: Search) -> Any:
        """Return the search's answer. Raise `WrongAnswer` if it expands far too much."""
        answer = None
        with contextlib.suppress(_TooManyExpansions):
            answer = search(self)
        if self._counts.expanded > self._limit:
            raise _endless_search_error(self.expansions, self._needed)
        return answer

    def effort(self) -> Effort:
        return Effort(self._counts, [str(state) for state in self.expansions])


def judge(search: Search, problem: AnyProblem) -> Effort:
    """Run the search and return its effort. Raise `WrongAnswer` if its answer is not right."""
    ours = Counts()
    best = ucs(problem, counts=ours)
    counting = CountingProblem(problem, ours.expanded)
    answer, effort = counting.run(search), counting.effort()
    if answer is None:
        if best is not None:
            raise WrongAnswer("finds none", f"None, but {route(best.path())} leads to a goal")
        return effort

    if best is None:
        raise WrongAnswer("not none", f"{brief(answer, 60)}, though no goal can be reached")
    if all(hasattr(answer, field) for field in _FIELDS_OF_A_SOLUTION):
        answer = _last_node_of(answer, problem)
    if missing := [field for field in _FIELDS if not hasattr(answer, field)]:
        raise WrongAnswer("no node", f"{brief(answer, 60)}; it has no {', '.join(missing)}")
    path = _path_to(answer)
    _check_steps(problem, path)
    if not problem.is_goal(answer.state):
        raise WrongAnswer("no goal", f"{route(path)}, which ends at no goal")
    cost = _checked_cost(problem, path)
    if cost != best.path_cost:
        way = route(best.path())
        if way == route(path):
            way = f"the same way by actions {brief([node.action for node in best.path()[1:]])}"
        cheapest = f"{way} costs {best.path_cost}"
        raise WrongAnswer("dearer", f"{route(path)} at cost {cost}, but {cheapest}")
    return effort


def _endless_search_error(expansions: Counter[Any], needed: int) -> WrongAnswer:
    text = f"no answer: stopped after {expansions.total() - 1:,} expansions, where {needed:,} do"
    if 2 * len(expansions) > expansions.total():
        return WrongAnswer("wanders", text)
    ((state, times),) = expansions.most_common(1)
    return WrongAnswer("repeats", f"{text}; state {state} was expanded {times:,} times")


def follow(actions: list[Any], problem: AnyProblem) -> Node[Any, Any]:
    """Take the actions from the start, and return the node at which they end."""
    node = Node[Any, Any](problem.initial_state(), None, None, 0)
    for action in actions:
        if action not in list(problem.actions(node.state)):
            cause = f"{brief(action, 60)} is no action of state {node.state}"
            raise WrongAnswer("actions", f"the actions {brief(actions)}, but {cause}")
        cost = node.path_cost + problem.cost(node.state, action)
        node = Node(problem.result(node.state, action), node, action, cost)
    return node


def _last_node_of(solution: Any, problem: AnyProblem) -> Node[Any, Any]:
    """Follow the actions of a Charles University `Solution`, which has no nodes of its own."""
    actions = solution.actions
    actions = list(actions) if isinstance(actions, Iterable) else [actions]
    node = follow(actions, problem)
    if node.state != solution.goal_state:
        end = f"lead to {node.state}, not to its goal state {brief(solution.goal_state, 60)}"
        raise WrongAnswer("actions", f"the actions {brief(actions)}, which {end}")
    node.path_cost = solution.path_cost
    return node


def _path_to(answer: Any) -> list[Any]:
    """Follow the parents of the answer, and return the nodes from the start to the answer."""
    path = [answer]
    while (parent := path[-1].parent) is not None:
        if not all(hasattr(parent, field) for field in _FIELDS):
            state = brief(path[-1].state, 60)
            raise WrongAnswer(
                "chain", f"a node of {state} whose parent {brief(parent, 60)} is no node"
            )
        if len(path) > _LONGEST_PATH:
            raise WrongAnswer(
                "chain", f"a node of {brief(answer.state, 60)} whose parents go in a circle"
            )
        path.append(parent)
    return path[::-1]


def _check_steps(problem: AnyProblem, path: list[Any]) -> None:
    if path[0].state != (start := problem.initial_state()):
        raise WrongAnswer(
            "chain", f"{route(path)}, whose parents do not lead back to the start {start}"
        )
    for parent, node in pairwise(path):
        is_action = node.action in list(problem.actions(parent.state))
        if not is_action or problem.result(parent.state, node.action) != node.state:
            step = f"lead from {parent.state} to {brief(node.state, 60)}"
            raise WrongAnswer(
                "chain", f"{route(path)}, but action {brief(node.action)} does not {step}"
            )


def _checked_cost(problem: AnyProblem, path: list[Any]) -> float:
    cost: float = 0
    for length, node in enumerate(path, 1):
        if length > 1:
            cost += problem.cost(path[length - 2].state, node.action)
        if node.path_cost != cost:
            claim = f"path_cost {brief(node.path_cost, 60)} at {node.state}"
            raise WrongAnswer("path cost", f"{claim}, but {route(path[:length])} costs {cost}")
    return cost


def route(path: list[Any]) -> str:
    states = [str(node.state)[:60] for node in path]
    return " -> ".join(states if len(states) <= 12 else [*states[:4], "...", *states[-4:]])
