"""The keys of the engine `mspacman2025`."""

from dataclasses import dataclass

from pacexp.engines.mspacman.rules import MsPacManRules

_COURSE_ORDER = (0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 2, 2, 2)  # each level's maze


@dataclass(frozen=True)
class MsPacMan2025Rules(MsPacManRules):
    name = "mspacman2025"
    version = 1
    course_seeds = range(30)
    timeout_costs_life = True
    first_level_shown = 1

    foresight: bool = True

    def maze_of(self, level: int, mazes: int) -> int:
        """The course's order is for four mazes. Any other number take turns, so that all play."""
        if mazes == len(set(_COURSE_ORDER)):
            return _COURSE_ORDER[level]
        return super().maze_of(level, mazes)
