"""search.py without the compiler, for `agent.backend=python`: the search is `pacexp.ucs`."""

import sys
from collections.abc import Iterable
from typing import Any, Literal

import pacexp
from pacexp import Direction, View
from pacexp.kernel import NO_MOVE, GraphSearch

from .board import NO_NODE, Board, Shaping
from .costs import price_links
from .ghosts import find_safe_ground, follow_ghosts
from .goals import aim_at_edible_ghosts, aim_at_fruit, aim_at_pills, aim_at_power_pill, flee

Frontier = Literal["replace", "lazy", "duplicate"]
NODE_BYTES = sys.getsizeof(pacexp.Node(0, None, None, 0.0)) + sys.getsizeof(0.0)  # with its cost


class MazeProblem:
    """The search as a `pacexp.Problem`: states are nodes and actions are directions."""

    def __init__(self, view: View, board: Board) -> None:
        self.view, self.board = view, board

    def initial_state(self) -> int:
        return self.view.pacman

    def actions(self, node: int) -> Iterable[Direction]:
        return self.view.maze.moves(node)

    def result(self, node: int, move: Direction) -> int:
        return self.board.exits.item(node, move)

    def is_goal(self, node: int) -> bool:
        return self.board.is_goal.item(node)

    def cost(self, node: int, move: Direction) -> float:
        return self.board.costs.item(node, move)


class PythonSearch:
    """One game's searches. What its frontier does becomes the game's metrics."""

    def __init__(self, frontier: Frontier) -> None:
        self.frontier = frontier
        self.counts = pacexp.Counts()  # of the last search
        self.totals = dict.fromkeys(("pushes", "stale_pops", "replacements"), 0)
        self.max_frontier = 0

    def choose_move(
        self, view: View, shaping: Shaping, board: Board, tree: GraphSearch
    ) -> tuple[int, int, int, int, int]:
        shape_board(view, shaping, board)
        counts = self.counts
        goal = pacexp.ucs(MazeProblem(view, board), self.frontier, counts=counts)
        self.add_to_metrics(view)
        if goal is None:
            return NO_MOVE, NO_NODE, counts.expanded, counts.generated, 0
        for node in goal.path():  # for the agent to show
            tree.parent[node.state] = node.parent.state if node.parent else NO_NODE
        moves = goal.actions()
        return moves[0], goal.state, counts.expanded, counts.generated, len(moves)

    def add_to_metrics(self, view: View) -> None:
        for name in self.totals:
            self.totals[name] += getattr(self.counts, name)
            view.metric(name, self.totals[name])
        self.max_frontier = max(self.max_frontier, self.counts.max_frontier)
        view.metric("max_frontier", self.max_frontier)


def shape_board(view: View, shaping: Shaping, board: Board) -> None:
    def run_uncompiled(stage: Any) -> Any:
        source = getattr(stage, "py_func", stage)
        return source(view.tables, view.state, shaping, board)

    for stage in (follow_ghosts, find_safe_ground, price_links):
        run_uncompiled(stage)
    board.is_goal.fill(False)
    for aim in (aim_at_edible_ghosts, aim_at_power_pill, aim_at_fruit, aim_at_pills, flee):
        if run_uncompiled(aim):
            break
