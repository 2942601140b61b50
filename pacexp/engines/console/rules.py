"""The keys of the engines `console` and `classic`."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from pacexp.base.errors import PacexpError
from pacexp.base.validation import Range
from pacexp.engines.rules import Rules
from pacexp.maze.series import Series

TICK_MILLISECONDS = 175

Points = Annotated[int, Range(0, 1000)]


@dataclass(frozen=True)
class ConsoleRules(Rules):
    name = "console"
    version = 1
    default_maze = "arcade1"
    tick_seconds = TICK_MILLISECONDS / 1000
    teams = ("course",)
    plays_node_tables = False
    arcade_power_pills: ClassVar[bool] = False
    """A power pill reverses the ghosts and restarts the chain; an eaten ghost returns normal."""

    lives: Annotated[int, Range(0, 1000)] = 3
    """Spare lives."""
    start_level: Annotated[int, Range(1)] = 1
    """A place in the series of mazes."""
    levels: Annotated[int, Range(0)] = 0
    """How many to play; 0 plays to the end of the series."""
    pill_points: Points = 1
    power_pill_points: Points = 0
    ghost_points: Points = 20

    def playable(self, series: Series) -> Series:
        if self.start_level > len(series):
            raise PacexpError(
                f"engine.start_level={self.start_level} is past the last maze; use at most "
                f"{len(series)}, or a longer series such as maze=arcade"
            )
        return series


@dataclass(frozen=True)
class ClassicRules(ConsoleRules):
    name = "classic"
    arcade_power_pills = True

    lives: Annotated[int, Range(0, 1000)] = 2
    pill_points: Points = 10
    power_pill_points: Points = 50
    ghost_points: Points = 200
