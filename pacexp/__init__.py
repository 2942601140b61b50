"""pacexp, the Pac-Man search laboratory. docs/reference.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from pacexp.agents.weights import MazeWeights, PlannerWeights, StateWeights
    from pacexp.base.errors import PacexpError
    from pacexp.base.validation import Range
    from pacexp.cli.api import run
    from pacexp.engines.game import Game, Ghost, View
    from pacexp.experiment.results import GameResult, Result
    from pacexp.maze.direction import Direction
    from pacexp.maze.graph import Maze
    from pacexp.search.problem import Counts, LimitReached, Node, Problem
    from pacexp.search.uniform_cost import ucs

# Imported on first use, so that `pacexp --help` pays for neither numba nor MLflow.
_HOMES = {
    "Counts": "search.problem",
    "Direction": "maze.direction",
    "Game": "engines.game",
    "GameResult": "experiment.results",
    "Ghost": "engines.game",
    "LimitReached": "search.problem",
    "Maze": "maze.graph",
    "MazeWeights": "agents.weights",
    "Node": "search.problem",
    "PacexpError": "base.errors",
    "PlannerWeights": "agents.weights",
    "Problem": "search.problem",
    "Range": "base.validation",
    "Result": "experiment.results",
    "StateWeights": "agents.weights",
    "View": "engines.game",
    "run": "cli.api",
    "ucs": "search.uniform_cost",
}

__all__ = [
    "Counts",
    "Direction",
    "Game",
    "GameResult",
    "Ghost",
    "LimitReached",
    "Maze",
    "MazeWeights",
    "Node",
    "PacexpError",
    "PlannerWeights",
    "Problem",
    "Range",
    "Result",
    "StateWeights",
    "View",
    "run",
    "ucs",
]


def __getattr__(name: str) -> Any:
    if name == "kernel":
        return import_module("pacexp.kernel")
    if name not in _HOMES:
        raise AttributeError(f"module 'pacexp' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"pacexp.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, "kernel"]
