"""The keys of the engine `mspacman`, and the names of its ghost teams."""

from dataclasses import dataclass
from typing import Annotated

from pacexp.base.validation import Range
from pacexp.engines.rules import Rules

TEAMS = ("course", "random", "attract", "repel", "legacy", "legacy2")
LEVELS = 16


@dataclass(frozen=True)
class MsPacManRules(Rules):
    name = "mspacman"
    version = 1
    default_maze = "arcade"
    tick_seconds = 0.04
    teams = TEAMS
    plays_node_tables = True

    lives: Annotated[int, Range(1, 1000)] = 3
    """The one in play included."""
    start_level: Annotated[int, Range(0, LEVELS - 1)] = 0
    levels: int = 20
    """The game ends after this many, or after level 15; 0 or less sets no limit."""
    pill_share: Annotated[float, Range(0, 1)] = 1.0
