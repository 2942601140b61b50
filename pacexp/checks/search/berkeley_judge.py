"""Runs a search of Berkeley's course on one problem, and checks its list of actions."""

from collections.abc import Callable
from typing import Any

from pacexp.agents.berkeley.names import with_other_names
from pacexp.base.errors import brief
from pacexp.checks.search.berkeley_graphs import BerkeleyGraph
from pacexp.checks.search.judge import CountingProblem, Effort, WrongAnswer, follow, route
from pacexp.checks.search.sources import ASTAR, BFS, DFS
from pacexp.search.problem import Counts, Node
from pacexp.search.uniform_cost import ucs

_COST_OF_AN_ILLEGAL_PATH = 999999


@with_other_names
class BerkeleyProblem:
    """One of our problems, with the methods that the course gives it."""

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


def judge_berkeley(search: Callable[..., Any], graph: BerkeleyGraph) -> Effort:
    """Run the search and return its effort. Raise `WrongAnswer` if its answer is not right."""
    judged = graph.as_judged()
    best, distances = ucs(judged), judged.distances()
    if best is None:  # Cutting a graph down can lead here. The course sets no answer for it.
        return Effort(Counts(), [])
    counting = CountingProblem(graph, needed=len(distances))
    more = [heuristic] if graph.algorithm == ASTAR else []
    answer = counting.run(lambda _: search(BerkeleyProblem(graph, counting), *more))
    end = _last_node_of(answer, judged, best)
    if graph.algorithm == DFS:
        return counting.effort()

    if end.path_cost > best.path_cost:
        own, right = (f"{route(n.path())} {_length(n.path_cost, graph)}" for n in (end, best))
        raise WrongAnswer("dearer", f"{own}, but {right}")
    for state in counting.expansions:
        if (least := distances.get(state, 0) + graph.estimate(state)) > best.path_cost:
            raise WrongAnswer(
                "wanders",
                f"{route(end.path())}, which {_length(end.path_cost, graph)}; but it expanded "
                f"{state}, though any path through it {_length(least, graph)} or more",
            )
    return counting.effort()


def _last_node_of(answer: Any, graph: BerkeleyGraph, best: Node[Any, Any]) -> Node[Any, Any]:
    if answer is None or (answer == [] and best.parent):
        right = f"{route(best.path())} leads to a goal" if best.parent else "the start is a goal"
        raise WrongAnswer("finds none", f"{answer}, but {right}")
    if not isinstance(answer, list):
        raise WrongAnswer("no node", f"{brief(answer, 60)}, which is no list")
    end = follow(answer, graph)
    if not graph.is_goal(end.state):
        raise WrongAnswer("actions", f"{route(end.path())}, which ends at no goal")
    return end


def _length(cost: float, graph: BerkeleyGraph) -> str:
    if graph.algorithm == BFS:
        return f"takes {cost} step{'s' * (cost != 1)}"
    return f"costs {cost}"
