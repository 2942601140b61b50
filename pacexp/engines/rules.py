"""Each engine's settings: the schema and the defaults of `engine.*`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from pacexp.base import settings
from pacexp.base.errors import PacexpError, unknown
from pacexp.base.settings import Range
from pacexp.maze.files import Series
from pacexp.maze.node_table import NodeTable

TEAMS = ("course", "random", "attract", "repel", "legacy", "legacy2")
MSPACMAN_LEVELS = 16

Points = Annotated[int, Range(0, 1000)]


@dataclass(frozen=True)
class Rules:
    name: ClassVar[str]
    version: ClassVar[int] = 1
    """Rises whenever the same seed and moves would give another game."""
    default_maze: ClassVar[str]
    tick_seconds: ClassVar[float]
    teams: ClassVar[tuple[str, ...]]

    max_ticks: Annotated[int, Range(1, 10_000_000)] = 50_000
    ghost_count: Annotated[int, Range(0, 4)] = 4
    power_pills: bool = True

    def check_series(self, series: Series) -> None:
        """Refuse mazes that these rules cannot play."""


@dataclass(frozen=True)
class ConsoleRules(Rules):
    name = "console"
    default_maze = "arcade1"
    tick_seconds = 0.175
    teams = ("course",)
    arcade_fright: ClassVar[bool] = False
    """An energizer reverses the ghosts and restarts the chain; an eaten ghost returns normal."""

    lives: Annotated[int, Range(0, 1000)] = 3
    """Spare lives."""
    start_level: Annotated[int, Range(1)] = 1
    """A place in the series of mazes."""
    levels: Annotated[int, Range(0)] = 0
    """How many to play; 0 plays to the end of the series."""
    pill_points: Points = 1
    power_pill_points: Points = 0
    ghost_points: Points = 20

    def check_series(self, series: Series) -> None:
        for layout in series:
            if isinstance(layout, NodeTable):
                raise PacexpError(
                    f"maze {layout.name} is a node table, which engine {self.name} cannot play; "
                    "add engine=mspacman"
                )
        if self.start_level > len(series):
            raise PacexpError(
                f"engine.start_level={self.start_level} is past the last maze; use at most "
                f"{len(series)}, or a longer series such as maze=arcade"
            )


@dataclass(frozen=True)
class ClassicRules(ConsoleRules):
    name = "classic"
    arcade_fright = True

    lives: Annotated[int, Range(0, 1000)] = 2
    pill_points: Points = 10
    power_pill_points: Points = 50
    ghost_points: Points = 200


@dataclass(frozen=True)
class MsPacManRules(Rules):
    name = "mspacman"
    default_maze = "arcade"
    tick_seconds = 0.04
    teams = TEAMS

    lives: Annotated[int, Range(1, 1000)] = 3
    """The one in play included."""
    start_level: Annotated[int, Range(0, MSPACMAN_LEVELS - 1)] = 0
    levels: int = 20
    """The game ends after this many, or after level 15; 0 or less sets no limit."""
    pill_share: Annotated[float, Range(0, 1)] = 1.0


ENGINES: dict[str, type[Rules]] = {r.name: r for r in (ConsoleRules, ClassicRules, MsPacManRules)}


def make_rules(engine: str, ghosts: str, values: Mapping[str, Any]) -> Rules:
    if engine not in ENGINES:
        raise unknown("engine", engine, ENGINES)
    if ghosts not in TEAMS:
        raise unknown("ghost team", ghosts, TEAMS)
    if ghosts not in ENGINES[engine].teams:
        raise PacexpError(f"engine {engine} has only ghosts=course; add engine=mspacman")
    return settings.build(ENGINES[engine], "engine.", values)
