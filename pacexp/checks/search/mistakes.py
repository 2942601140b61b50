"""The common mistakes in a uniform-cost search, and a trap for each: a tiny problem it fails."""

import re
from typing import NamedTuple

from pacexp.checks.mistake import Mistake
from pacexp.checks.search.graphs import Digraph, Edge
from pacexp.checks.search.judge import Fault, Kind


class Trap(NamedTuple):
    problem: Digraph
    mistake: Mistake | None = None
    kind: Kind | None = None
    """The kind of fault that points to `mistake`. None means every kind."""


_CHAIN = Mistake(
    "a broken parent chain",
    "A node's parent is the node that it was generated from, not that node's state, and its "
    "action is the one that led from there. The start's parent is None. When a cheaper path "
    "replaces a queued one, parent, action and path_cost all change.",
)
_PATH_COST = Mistake(
    "a wrong path cost",
    "The start's path_cost is 0, and a child's is its parent's plus problem.cost(the parent's "
    "state, action), not rounded. When a cheaper path replaces a queued one, parent, action and "
    "path_cost all change; for a costlier one, none does.",
)
ORDER = Mistake(
    "the frontier does not give the cheapest node first",
    "Take out the node of least path_cost: not the oldest, the newest or that of the cheapest last "
    "step. After you change a cost inside a heap, or remove an entry from its middle, heapify it. "
    "In Java, remove a node from the queue before you change its cost, and then add it again.",
)
_GOAL_TEST = Mistake(
    "the goal is tested on generating",
    "A cheaper way to a goal may still be queued. Test a node when it leaves the frontier. If you "
    "do, see that it is queued under its own path cost, not its parent's.",
)
CHEAPER_PATH = Mistake(
    "a cheaper path to a queued state is ignored",
    "A state is settled when it leaves the frontier, not when it enters. Queue the cheaper path "
    "too, or let it replace the costlier one.",
)
_COSTLIER_PATH = Mistake(
    "a costlier path replaces a queued one",
    "Compare the two costs first, and keep the cheaper path.",
)
_EXPLORED = Mistake(
    "no explored set, or one that lets a state be expanded again",
    "Remember each state that you expand, and skip a node that comes out of the frontier with such "
    "a state. The set must hold states, not nodes.",
)
_UNORDERABLE = Mistake(
    "unorderable states or nodes are compared",
    "When two costs are equal, a heap compares what comes next in its entries. Put a running "
    "number there: (cost, number, node). In Java, give the queue a comparator of the costs.",
)
_ZERO_COSTS = Mistake(
    "zero costs are mishandled",
    "An action may cost 0. Take a new path only if it is strictly cheaper, and mind that "
    "`if cost:` and `if best.get(state):` are false for 0.",
)
START_IS_GOAL = Mistake(
    "a start that is the goal is missed",
    "Test the start like any other node, and return it with parent None and path_cost 0.",
)
_NO_GOAL = Mistake(
    "a problem with no goal is mishandled",
    "Stop once the frontier is empty, and return None (in Java, null), not a marker or a node.",
)
_WAITS = _NO_GOAL._replace(
    advice="Stop once the frontier is empty. Python's PriorityQueue is always true, and its get() "
    "waits for ever: ask empty()."
)
_HASHES = Mistake(
    "states are told apart by their hashes",
    "Two states may have one hash, as -1 and -2 have. Keep the states themselves in the set.",
)
KEEPS_STATE = Mistake(
    "something is kept from one call to the next",
    "In a fresh process it solves this problem. Make the frontier and the explored set inside the "
    "function, not as globals or default arguments.",
)

BY_KIND: dict[Kind, Mistake] = {
    "chain": _CHAIN,
    "actions": Mistake(
        "the actions do not lead from the start to the goal",
        "List them from the start onwards, so reverse a list that was built from the goal. The "
        "start has no action. When a cheaper path replaces a queued one, its actions do so too.",
    ),
    "not none": _NO_GOAL,
    "path cost": _PATH_COST,
    "dearer": ORDER,
    "repeats": _EXPLORED,
    "wanders": Mistake(
        "it does not stop at the goal",
        "A problem may have endlessly many states. Return the first goal that leaves the frontier.",
    ),
    "hangs": Mistake(
        "a loop that never ends, or a very slow one",
        "Each round must take a node out of the frontier. Keep the frontier in a heap, and the "
        "explored states in a set.",
    ),
    "no node": Mistake(
        "the answer is no node",
        "Return an object with state, parent, action and path_cost, such as pacexp.Node; or the "
        "course's Solution; or None.",
    ),
    "no goal": Mistake("a wrong node is returned", "Return the one whose state is a goal."),
    "finds none": Mistake(
        "it gives up too early, or drops a node",
        "Go on until the frontier is empty: skip a known state with continue, not break. A state "
        "or an action may be 0, and a cost any size.",
    ),
    "raises": Mistake(
        "an error in the search",
        "Look at the line that the error names. A problem has only initial_state(), "
        "actions(state), result(state, action), is_goal(state) and cost(state, action); Java "
        "spells two of them initialState and isGoal.",
    ),
}
_COMPARES = re.compile(r"between instances of ('\w+') and \1|cannot be cast to class Comparable")


def likely_mistake(fault: Fault, by_kind: dict[Kind, Mistake], trap: Trap | None = None) -> Mistake:
    if trap and trap.mistake and trap.kind in (None, fault.kind):
        return _WAITS if (trap.mistake, fault.kind) == (_NO_GOAL, "hangs") else trap.mistake
    if _COMPARES.search(fault.text):
        return _UNORDERABLE
    return by_kind.get(fault.kind, by_kind["raises"])


def graph_of(edges: str, goals: str = "G", is_opaque: bool = False) -> Digraph:
    """Build a graph that starts at S. In `edges`, "SA2" is an edge from S to A that costs 2."""
    parsed = (Edge(edge[0], edge[1], int(edge[2:])) for edge in edges.split())
    return Digraph("S", tuple(goals), tuple(parsed), is_opaque)


_RUNGS = zip("SABCDEFHIJ", "ABCDEFHIJG", strict=True)
_LADDER = " ".join(f"{tail}{head}1 {tail}{head}1" for tail, head in _RUNGS)

# These come first: a search that fails one would also fail the traps, and get the wrong advice.
BASICS = (
    Trap(graph_of("SG2")),
    Trap(graph_of("SA2 AG3")),
    Trap(graph_of("SA3 SB1 AG1 BH1", "GH")),
    Trap(graph_of("SB1 SA3 AG1 BH1", "GH")),
    Trap(graph_of("SA2 AB2 BG2 SC3 CH2", "GH")),
    Trap(graph_of("SA1 AB1 BA1 BG2")),
)
CHEAPEST_PATH = (
    Trap(graph_of("SA1 SG3 AH1", "GH"), _GOAL_TEST, "dearer"),
    Trap(graph_of("SA1 SB4 AB1 BG1"), CHEAPER_PATH, "dearer"),
    Trap(graph_of("SA1 SB2 AB5 BG1"), _COSTLIER_PATH, "dearer"),
    Trap(graph_of("SA1 SG4 SB5 AB1 BG1")),  # a replacement must move up in the frontier
)
TRAPS = (
    Trap(graph_of("", "S"), START_IS_GOAL),
    Trap(graph_of("", ""), _NO_GOAL),
    *CHEAPEST_PATH,
    Trap(graph_of("SA1 SB1 AG1", is_opaque=True), _UNORDERABLE, "compares"),
    Trap(graph_of("SA1 SA1 AG1", is_opaque=True), _UNORDERABLE, "compares"),
    Trap(graph_of("SA1 AS1", ""), _EXPLORED, "repeats"),
    Trap(graph_of("SA0 AS0 AG1"), _ZERO_COSTS),
    Trap(Digraph(-1, (0,), (Edge(-1, -2, 1), Edge(-2, 0, 1))), _HASHES, "finds none"),
    Trap(graph_of(_LADDER), _EXPLORED, "repeats"),
)
