"""The agent: it makes room for each maze, runs the search, and shows its path."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from pacexp import Direction, Maze, MazeWeights, PacexpError, View, kernel
from pacexp.kernel import NO_MOVE, Stream

from . import python_search, search
from .board import NO_NODE, new_board, new_shaping

DIRECTIONS = tuple(Direction)


class Ucs:
    def __init__(
        self,
        backend: Literal["compiled", "python"] = "compiled",
        heuristic: MazeWeights = MazeWeights(),
        frontier: python_search.Frontier = "lazy",
    ) -> None:
        if backend == "compiled" and frontier != "lazy":
            raise PacexpError(
                f"the compiled search has no frontier {frontier}; add agent.backend=python"
            )
        self.backend, self.weights = backend, heuristic
        self.in_python = python_search.PythonSearch(frontier)
        self.maze: Maze | None = None
        self.stream: Stream | None = None

    def act(self, view: View) -> Direction | None:
        if view.maze is not self.maze or view.stream is not self.stream:  # a new level, or game
            self.prepare(view)
        move, goal, expanded, generated, depth = self.search(view)
        nodes = expanded + 1 if self.backend == "compiled" else self.in_python.counts.pushes
        view.report(expanded, generated, depth, nodes * self.node_bytes)
        if view.watched:
            self.show(view, goal)
        return None if move == NO_MOVE else DIRECTIONS[move]

    def prepare(self, view: View) -> None:
        maze = self.maze = view.maze
        self.stream = view.stream
        self.shaping, self.board = new_shaping(self.weights, maze), new_board(maze)
        self.tree = kernel.new_graph_search(len(maze))
        self.search: Callable[[View], tuple[int, int, int, int, int]]
        fixed = self.shaping, self.board, self.tree
        if self.backend == "compiled":
            self.search = kernel.bind(search.choose_move, view, *fixed)
            self.node_bytes = sum(array.itemsize for array in self.tree)
        else:
            self.search = lambda view: self.in_python.choose_move(view, *fixed)
            self.node_bytes = python_search.NODE_BYTES

    def show(self, view: View, goal: int) -> None:
        view.mark(np.flatnonzero(self.board.threat < self.shaping.near).tolist(), "danger")
        path = []
        while goal != NO_NODE:
            path.append(goal)
            goal = self.tree.parent[goal]
        view.mark(path, "path")
        view.mark(path[:1], "goal")
