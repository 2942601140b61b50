"""The rules that all engines share. A `Rules` class is the schema of `engine.*`, with defaults."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from pacexp.base.validation import Range
from pacexp.maze.nodes import GHOSTS
from pacexp.maze.series import Series


@dataclass(frozen=True)
class Rules:
    """A new field's default must play as before: earlier runs are taken to have had it."""

    name: ClassVar[str]
    version: ClassVar[int]
    """Rises whenever the same seed and moves would give another game."""
    default_maze: ClassVar[str]
    tick_seconds: ClassVar[float]
    teams: ClassVar[tuple[str, ...]]
    plays_node_tables: ClassVar[bool]

    max_ticks: Annotated[int, Range(1, 10_000_000)] = 50_000
    ghost_count: Annotated[int, Range(0, GHOSTS)] = GHOSTS
    power_pills: bool = True

    def check_series(self, series: Series) -> None:
        """Refuse mazes that do not fit these rules."""
