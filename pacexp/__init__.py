"""pacexp, the Pac-Man search laboratory. docs/reference.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pacexp.base.version import VERSION

__version__ = VERSION

if TYPE_CHECKING:
    from pacexp.agents.weights import MazeWeights as MazeWeights
    from pacexp.agents.weights import PlannerWeights as PlannerWeights
    from pacexp.agents.weights import StateWeights as StateWeights
    from pacexp.base.errors import PacexpError as PacexpError
    from pacexp.base.validation import Range as Range
    from pacexp.engines.fruit import Fruit as Fruit
    from pacexp.engines.game import Game as Game
    from pacexp.engines.game import View as View
    from pacexp.engines.ghost import Ghost as Ghost
    from pacexp.maze.direction import Direction as Direction
    from pacexp.maze.graph import Maze as Maze
    from pacexp.runs.finished.load import load as load
    from pacexp.runs.results import GameResult as GameResult
    from pacexp.runs.results import Result as Result
    from pacexp.search.problem import Counts as Counts
    from pacexp.search.problem import LimitReached as LimitReached
    from pacexp.search.problem import Node as Node
    from pacexp.search.problem import Problem as Problem
    from pacexp.search.uniform_cost import astar as astar
    from pacexp.search.uniform_cost import ucs as ucs
    from pacexp.studies.api import run as run
    from pacexp.studies.compare import Comparison as Comparison
    from pacexp.studies.compare import compare as compare

# Imported on first use, so that `pacexp --help` pays for neither numba nor MLflow.
_HOMES = {
    "Comparison": "studies.compare",
    "Counts": "search.problem",
    "Direction": "maze.direction",
    "Fruit": "engines.fruit",
    "Game": "engines.game",
    "GameResult": "runs.results",
    "Ghost": "engines.ghost",
    "LimitReached": "search.problem",
    "Maze": "maze.graph",
    "MazeWeights": "agents.weights",
    "Node": "search.problem",
    "PacexpError": "base.errors",
    "PlannerWeights": "agents.weights",
    "Problem": "search.problem",
    "Range": "base.validation",
    "Result": "runs.results",
    "StateWeights": "agents.weights",
    "View": "engines.game",
    "astar": "search.uniform_cost",
    "compare": "studies.compare",
    "load": "runs.finished.load",
    "run": "studies.api",
    "ucs": "search.uniform_cost",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name == "kernel":
        return import_module("pacexp.kernel")
    if name not in _HOMES:
        raise AttributeError(f"module 'pacexp' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"pacexp.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, "kernel"]
