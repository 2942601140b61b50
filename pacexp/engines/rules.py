"""The rules that all engines share. A `Rules` class is the schema of `engine.*`, with defaults."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from pacexp.base.validation import Range
from pacexp.engines.seeds import COURSE_SEEDS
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
    """The first is what `ghosts=course` stands for."""
    plays_node_tables: ClassVar[bool]
    course_seeds: ClassVar[Sequence[int]] = COURSE_SEEDS
    """What `seeds=course` stands for."""
    has_timed_moves: ClassVar[bool] = False
    """Whether the engine's course gives an agent a limited time for each move."""

    # `View` shows these facts to agents, and describes them.
    level_time_limit: ClassVar[int | None] = None
    timeout_costs_life: ClassVar[bool] = False
    reversal_chance: ClassVar[float] = 0.0
    can_stop: ClassVar[bool] = False
    ghost_value_factor: ClassVar[int] = 2
    tick_cost: ClassVar[int] = 0
    death_cost: ClassVar[int] = 0
    pill_points = 10  # not annotated, so that a subclass may make it a key

    max_ticks: Annotated[int, Range(1, 10_000_000)] = 50_000
    ghost_count: Annotated[int, Range(0, GHOSTS)] = GHOSTS
    power_pills: bool = True
    foresight: bool = False
    """Look-aheads draw what the game will draw."""

    def team(self, name: str) -> str:
        return self.teams[0] if name == "course" else name

    def playable(self, series: Series) -> Series:
        """Return the mazes as these rules play them, or refuse them."""
        return series
