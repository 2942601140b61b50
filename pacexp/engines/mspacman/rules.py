"""The keys of the engine `mspacman`, and the names of its ghost teams."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from pacexp.base.validation import Range
from pacexp.engines.rules import Rules

TEAMS = ("course", "random", "attract", "repel", "legacy", "legacy2")
LEVELS = 16
LEVEL_TICKS = 3000
PILL_POINTS, POWER_PILL_POINTS = 10, 50
REVERSAL_CHANCE = 0.00150000001303851604461669921875  # 0.0015 in float32


@dataclass(frozen=True)
class MsPacManRules(Rules):
    name = "mspacman"
    version = 1
    default_maze = "arcade"
    tick_seconds = 0.04
    teams = TEAMS
    plays_node_tables = True
    level_time_limit = LEVEL_TICKS
    has_timed_moves = True
    reversal_chance = REVERSAL_CHANCE
    pill_points = PILL_POINTS
    first_level_shown: ClassVar[int] = 0
    """The original's own number for level 0, by which its ghosts time their modes."""

    lives: Annotated[int, Range(1, 1000)] = 3
    """The life in play is counted too."""
    start_level: Annotated[int, Range(0, LEVELS - 1)] = 0
    levels: int = 20
    """The game ends after this many, or after level 15; 0 or less sets no limit."""
    pill_share: Annotated[float, Range(0, 1)] = 1.0

    def maze_of(self, level: int, mazes: int) -> int:
        """The index of the level's maze, in a series of `mazes` mazes."""
        return level % mazes
