"""Stands in for the Charles University file of this name, if a student's ucs.py comes alone."""

from dataclasses import dataclass
from typing import Any


class Problem:
    """A search uses this name only in its annotations."""


class HeuristicProblem(Problem):
    """The course's A* takes one of these, and may share a file with the search."""


class Optimal:
    """The course's test problems inherit from this."""


@dataclass
class Solution:
    actions: list[Any]
    goal_state: Any
    path_cost: float

    def is_valid(self, problem: Any) -> bool:
        return True  # the check judges the answer itself, and can say what is wrong with it
