"""One question: this agent, with these weights, on this engine and maze, over these seeds."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pacexp.agents.recipe import AgentChoice
from pacexp.engines.rules import Rules
from pacexp.maze.series import Series

if TYPE_CHECKING:
    from pacexp.engines.arena import Arena


@dataclass(frozen=True)
class Job:
    """Checked, complete, and fit to send to another process."""

    agent: AgentChoice
    rules: Rules
    team: str
    series: Series
    seeds: Sequence[int]
    time_limit_ms: float | None = None
    """If set, later answers are dropped."""
    marks: bool = False
    """Keep the agent's marks in the replays."""

    def arena(self) -> "Arena":
        from pacexp.engines.arena import arena_for  # numba is slow to import

        return arena_for(self.rules, self.team, self.series)


@dataclass(frozen=True)
class Assignment:
    """A job for a worker process, with what it needs to import the agent as we would."""

    job: Job
    folder: str = field(default_factory=os.getcwd)
    import_path: list[str] = field(default_factory=lambda: list(sys.path))
