"""One question: this agent, with these weights, on this engine and maze, over these seeds."""

import dataclasses
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pacexp.agents.factory import AgentSettings, AgentSpec
from pacexp.engines.rules import Rules
from pacexp.maze.series import Series, series_hash

if TYPE_CHECKING:
    from pacexp.engines.arena import Arena

COURSE_MOVE_MS = 40.0  # a later move is counted as late, unless the run sets a limit of its own


@dataclass(frozen=True)
class Setup:
    """The games to be played, whoever plays them."""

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
class Job:
    """Checked, complete, and fit to send to another process."""

    setup: Setup
    agent: AgentSpec

    def identity(self, settings: AgentSettings) -> dict[str, Any]:
        """All that decides the games, under the names by which a refusal to resume calls it.

        Run folders store this. A new entry must be None for whatever an earlier release played.
        """
        setup = self.setup
        return {
            "agent": self.agent.plugin.name,
            "agent's source": settings.source_hash,
            "agent.* settings": settings.parameters,
            "budget": settings.budget,
            "heuristic": settings.weights,
            "engine": [setup.rules.name, setup.rules.version],
            "engine.* settings": dataclasses.asdict(setup.rules),
            "ghost team": setup.team,
            "maze": series_hash(setup.series),
            "time limit": setup.time_limit_ms,
            "list of seeds": hashlib.sha256(str(list(setup.seeds)).encode()).hexdigest(),
        }
