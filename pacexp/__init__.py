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

# The names in each module. A module is imported on first use, so that `pacexp --help` loads
# neither numba nor MLflow.
_NAMES = {
    "agents.weights": "MazeWeights PlannerWeights StateWeights",
    "base.errors": "PacexpError",
    "base.validation": "Range",
    "engines.fruit": "Fruit",
    "engines.game": "Game View",
    "engines.ghost": "Ghost",
    "maze.direction": "Direction",
    "maze.graph": "Maze",
    "runs.finished.load": "load",
    "runs.results": "GameResult Result",
    "search.problem": "Counts LimitReached Node Problem",
    "search.uniform_cost": "astar ucs",
    "studies.api": "run",
    "studies.compare": "Comparison compare",
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}

__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name == "kernel":
        return import_module("pacexp.kernel")
    if name not in _HOMES:
        raise AttributeError(f"module 'pacexp' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"pacexp.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, "kernel"]
