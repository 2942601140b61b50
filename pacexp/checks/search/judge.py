"""Runs a search on one problem, and checks its answer."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from pacexp.base.errors import brief
from pacexp.search.problem import Counts, Node, Problem
from pacexp.search.uniform_cost import ucs

AnyProblem = Problem[Any, Any]
Search = Callable[..., Any]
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
    "unfinished",  # a Berkeley search has called util.raiseNotDefined()
    "cannot run",  # a Berkeley search is missing, is Python 2, or needs what our util lacks
]

_FIELDS = ("state", "parent", "action", "path_cost")
_FIELDS_OF_A_SOLUTION = ("actions", "goal_state", "path_cost")
# A search is stopped after our own search's expansions times the factor, plus the extra.
_LIMIT_FACTOR, _LIMIT_EXTRA = 10, 500
_LONGEST_PATH = 100_000


@dataclass
class Fault(BaseException):
    """What a search did wrong. A student's `except Exception` does not catch a BaseException."""

    kind: Kind
    text: str
    printed: str = ""


class CountingProblem:
    """Wraps a problem, with the same five methods, and counts the calls that a search makes."""

    def __init__(self, problem: AnyProblem, needed: int) -> None:
        """`needed` is the number of expansions that are enough for a right search."""
        self._problem, self._needed = problem, needed
        self.figures: dict[str, float] = {"expanded": 0, "generated": 0}
        self.expansions = Counter[Any]()
        self.initial_state, self.is_goal = problem.initial_state, problem.is_goal
        self.cost = problem.cost

    def actions(self, state: Any) -> Any:
        actions = self._problem.actions(state)
        self.figures["expanded"] += 1
        self.expansions[state] += 1
        self.check_limit()
        return actions

    def result(self, state: Any, action: Any) -> Any:
        self.figures["generated"] += 1
        return self._problem.result(state, action)

    def check_limit(self) -> None:
        """Call this after the search too, since a bare `except:` may have caught the fault."""
        if (expanded := self.figures["expanded"]) <= _LIMIT_FACTOR * self._needed + _LIMIT_EXTRA:
            return
        text = f"no answer: stopped after {expanded - 1:,} expansions, where {self._needed:,} do"
        if 2 * len(self.expansions) > expanded:
            raise Fault("wanders", text)
        ((state, times),) = self.expansions.most_common(1)
        raise Fault("repeats", f"{text}; state {state} was expanded {times:,} times")


def judge(search: Search, problem: AnyProblem) -> CountingProblem:
    """Run the search and return its counts. Raise `Fault` if its answer is not right."""
    ours = Counts()
    best = ucs(problem, counts=ours)
    answer = search(counting := CountingProblem(problem, ours.expanded))
    counting.check_limit()
    if best is None:
        if answer is not None:
            raise Fault("not none", f"{brief(answer, 60)}, though no goal can be reached")
        return counting

    if answer is None:
        raise Fault("finds none", f"None, but {route(best.path())} leads to a goal")
    if all(hasattr(answer, field) for field in _FIELDS_OF_A_SOLUTION):
        answer = _last_node_of(answer, problem)
    path = _path_to(answer)
    _check_steps(problem, path)
    if not problem.is_goal(answer.state):
        raise Fault("no goal", f"{route(path)}, which ends at no goal")
    true_path = follow([node.action for node in path[1:]], problem).path()
    for node, true in zip(path, true_path, strict=True):
        if node.path_cost != true.path_cost:
            claim = f"path_cost {brief(node.path_cost, 60)} at {node.state}"
            raise Fault("path cost", f"{claim}, but {route(true.path())} costs {true.path_cost}")
    if (cost := true_path[-1].path_cost) != best.path_cost:
        way = route(best.path())
        if way == route(path):
            way = f"the same way by actions {brief(best.actions())}"
        raise Fault("dearer", f"{route(path)} at cost {cost}, but {way} costs {best.path_cost}")
    return counting


def follow(actions: list[Any], problem: AnyProblem) -> Node[Any, Any]:
    """Take the actions from the start, and return the node at which they end."""
    node = Node[Any, Any](problem.initial_state(), None, None, 0)
    for action in actions:
        if action not in list(problem.actions(node.state)):
            cause = f"{brief(action, 60)} is no action of state {node.state}"
            raise Fault("actions", f"the actions {brief(actions)}, but {cause}")
        cost = node.path_cost + problem.cost(node.state, action)
        node = Node(problem.result(node.state, action), node, action, cost)
    return node


def route(path: list[Any]) -> str:
    states = [str(node.state)[:60] for node in path]
    return " -> ".join(states if len(states) <= 12 else [*states[:4], "...", *states[-4:]])


def _last_node_of(solution: Any, problem: AnyProblem) -> Node[Any, Any]:
    """Follow the actions of a Charles University `Solution`, which has no nodes of its own."""
    actions = solution.actions
    actions = list(actions) if isinstance(actions, Iterable) else [actions]
    node = follow(actions, problem)
    if node.state != solution.goal_state:
        end = f"lead to {node.state}, not to its goal state {brief(solution.goal_state, 60)}"
        raise Fault("actions", f"the actions {brief(actions)}, which {end}")
    node.path_cost = solution.path_cost
    return node


def _path_to(answer: Any) -> list[Any]:
    """Follow the parents of the answer, and return the nodes from the start to the answer."""
    if missing := [field for field in _FIELDS if not hasattr(answer, field)]:
        raise Fault("no node", f"{brief(answer, 60)}; it has no {', '.join(missing)}")
    path = [answer]
    while (parent := path[-1].parent) is not None:
        if not all(hasattr(parent, field) for field in _FIELDS):
            state = brief(path[-1].state, 60)
            raise Fault("chain", f"a node of {state} whose parent {brief(parent, 60)} is no node")
        if len(path) > _LONGEST_PATH:
            state = brief(answer.state, 60)
            raise Fault("chain", f"a node of {state} whose parents go in a circle")
        path.append(parent)
    return path[::-1]


def _check_steps(problem: AnyProblem, path: list[Any]) -> None:
    if path[0].state != (start := problem.initial_state()):
        raise Fault("chain", f"{route(path)}, whose parents do not lead back to the start {start}")
    for parent, node in pairwise(path):
        is_action = node.action in list(problem.actions(parent.state))
        if not is_action or problem.result(parent.state, node.action) != node.state:
            step = f"lead from {parent.state} to {brief(node.state, 60)}"
            raise Fault("chain", f"{route(path)}, but action {brief(node.action)} does not {step}")
