"""The traps for each search of Berkeley's course, and the advice in that course's words."""

from itertools import pairwise, product

from pacexp.checks.mistake import Mistake
from pacexp.checks.search import mistakes
from pacexp.checks.search.berkeley import for_berkeley
from pacexp.checks.search.judge import Kind
from pacexp.checks.search.mistakes import Trap, graph_of
from pacexp.checks.search.sources import ASTAR, BFS, DFS, UCS

_START_IS_GOAL = mistakes.START_IS_GOAL._replace(
    advice="Test the start with isGoalState too, and return [] if it is a goal."
)
_LONGER_PATH = Mistake(
    "a longer path replaces a queued one",
    "The first path that reaches a state has the fewest steps. Keep its parent and its actions.",
)
_IGNORES_HEURISTIC = Mistake(
    "the heuristic is ignored, or asked about the wrong state",
    "A successor's priority is the cost of its path plus heuristic(successor, problem). Call the "
    "heuristic that you are given, not nullHeuristic.",
)
_ADDS_UP_HEURISTIC = Mistake(
    "the heuristic is added up along the path, or counted twice",
    "Keep a path's cost apart from its priority. The cost is the sum of the step costs alone. The "
    "priority is that cost plus the heuristic of the last state alone.",
)
_COMPARES_PRIORITIES = mistakes.CHEAPER_PATH._replace(
    advice="This goes wrong only with a heuristic. To tell which of two paths to a state is "
    "cheaper, compare cost with cost, or priority with priority, but not one with the other."
)
_NEW_PRIORITY = "When a cheaper path replaces a queued one, its priority and actions change too."
_ORDER = {
    BFS: Mistake(
        "the frontier does not give the oldest node first",
        "Use a util.Queue, not a stack, and pay no attention to step costs. Keep the first path "
        "that reaches a state, and return at the first goal.",
    ),
    UCS: mistakes.ORDER._replace(
        advice="Use a util.PriorityQueue, with the cost of the whole path as the priority, not "
        f"that of its last step. Return the first goal that comes out. {_NEW_PRIORITY}"
    ),
    ASTAR: Mistake(
        "the frontier does not give the node of least cost plus heuristic first",
        "Use a util.PriorityQueue, with the cost of the whole path plus the heuristic of its last "
        f"state as the priority. Return the first goal that comes out. {_NEW_PRIORITY}",
    ),
}
_BY_KIND: dict[Kind, Mistake] = {
    "actions": mistakes.BY_KIND["actions"]._replace(
        advice="An action is the second item of a successor. List the actions from the start to "
        "the goal, and no others. Give each path a list of its own: append changes a shared one."
    ),
    "no node": Mistake("the answer is no list", "Return a list of actions, and nothing beside it."),
    "repeats": mistakes.BY_KIND["repeats"],
    "finds none": mistakes.BY_KIND["finds none"]._replace(
        advice="Go on until the frontier is empty: skip a known state with continue, not break. "
        "At a goal, return the list of actions. A path may have any cost, however large."
    ),
    "hangs": mistakes.BY_KIND["hangs"]._replace(
        advice="Each round must take a node out of the frontier. If you follow parents back from "
        "the goal, see that they end at the start, and do not go in a circle."
    ),
    "raises": mistakes.BY_KIND["raises"]._replace(
        advice="Look at the line that the error names. A problem has getStartState(), "
        "isGoalState(state), getSuccessors(state) and getCostOfActions(actions), and its states "
        "need not be (x, y). Call a heuristic as heuristic(state, problem)."
    ),
}

# A search that expands states again doubles its work at each of these layers.
_LAYERS = pairwise(["S", "AB", "CD", "EF", "HI", "JK", "LM", "NO", "PQ", "RT", "UV", "G"])
_LADDER = " ".join(f"{tail}{head}1" for pair in _LAYERS for tail, head in product(*pair))

_BASICS = (*mistakes.BASICS, Trap(graph_of("SC3 SA2 AB2 BG2 CH2", "GH")))
_ANY_PATH = (
    Trap(graph_of("", "S"), _START_IS_GOAL),
    Trap(graph_of("SA1 SC1 SB1 AS1 BS1 CG1"), _BY_KIND["repeats"], "repeats"),
    Trap(graph_of(_LADDER), _BY_KIND["repeats"], "repeats"),
)
_FEWEST_STEPS = (
    Trap(graph_of("SA1 AG1 SG5"), _ORDER[BFS], "dearer"),
    Trap(graph_of("SA1 SB1 AB1 BG1"), _LONGER_PATH, "dearer"),
)
_GUIDED = (
    Trap(graph_of("SA1 SB2 AG9 BG1"), _IGNORES_HEURISTIC, "wanders"),
    Trap(graph_of("SA1 AB1 BG1 SG4"), _ADDS_UP_HEURISTIC, "dearer"),
    Trap(graph_of("SA1 SB4 AB1 BG5"), _COMPARES_PRIORITIES, "dearer"),
)


def traps(algorithm: str) -> list[list[Trap]]:
    """Return the basic traps, those for this search, and those with a heuristic.

    Until the last ones the heuristic is 0, so that other mistakes are not blamed on it."""
    own = {DFS: (), BFS: _FEWEST_STEPS}.get(algorithm, mistakes.CHEAPEST_PATH)
    guided = _GUIDED if algorithm == ASTAR else ()
    return [_posed(_BASICS), _posed((*own, *_ANY_PATH)), _posed(guided, shares=(1,))]


def by_kind(algorithm: str) -> dict[Kind, Mistake]:
    if algorithm == DFS:  # which may find any path, in any order
        return _BY_KIND
    return _BY_KIND | {"dearer": _ORDER[algorithm], "wanders": _ORDER[algorithm]}


def _posed(traps: tuple[Trap, ...], shares: tuple[float, ...] = ()) -> list[Trap]:
    return [trap._replace(problem=for_berkeley(trap.problem, shares)) for trap in traps]
