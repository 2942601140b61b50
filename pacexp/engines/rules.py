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
    level_time_limit: ClassVar[int | None] = None
    timeout_costs_life: ClassVar[bool] = False
    has_timed_moves: ClassVar[bool] = False
    """Whether the engine's course gives an agent a limited time for each move."""
    reversal_chance: ClassVar[float] = 0.0
    can_stop: ClassVar[bool] = False
    """Whether Pac-Man stands still without a move. If not, he goes on until he meets a wall."""
    ghost_value_factor: ClassVar[int] = 2
    """Eating a ghost multiplies the next one's points by this."""
    tick_cost: ClassVar[int] = 0
    """The points that each tick takes off the score."""
    death_cost: ClassVar[int] = 0
    """The points that a death takes off the score."""

    max_ticks: Annotated[int, Range(1, 10_000_000)] = 50_000
    ghost_count: Annotated[int, Range(0, GHOSTS)] = GHOSTS
    power_pills: bool = True
    foresight: bool = False
    """Look-aheads draw what the game will draw."""

    def points_of_pill(self) -> int:
        raise NotImplementedError

    def team(self, name: str) -> str:
        return self.teams[0] if name == "course" else name

    def playable(self, series: Series) -> Series:
        """The mazes as these rules play them. Mazes that do not fit are refused."""
        return series
