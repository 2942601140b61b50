"""Recognises an agent that was written for a Pac-Man framework which pacexp does not play."""

import re
from collections.abc import Iterable
from pathlib import Path

from pacexp.agents.faults import AgentError
from pacexp.agents.files import DEFINES_ACT

# Each framework is known by a line that its agents have.
_FRAMEWORKS = {
    "the Python edition of Charles University's Ms. Pac-Man": rb"class \w+\(.*PacManControllerBase",
    "pacai, UC Santa Cruz's Pac-Man": rb"(from|import) pacai\b",
    "UC Berkeley's capture-the-flag contest": rb"def chooseAction\(self",
    "the Ms. Pac-Man vs. Ghosts competition": rb"import pacman\.(controllers|game)\.",
}


def refuse_other_frameworks(sources: Iterable[Path]) -> None:
    """Say why no agent has been found in these files, if they are for another framework."""
    text = b"\n".join(path.read_bytes() for path in sources)
    for framework, line in _FRAMEWORKS.items():
        if re.search(line, text) and not DEFINES_ACT.search(text):
            raise AgentError(
                f"this agent is written for {framework}, which pacexp does not play; "
                "write a class with act(self, view), as `pacexp new-agent NAME` shows"
            ) from None


def check_is_berkeley(engine: str) -> None:
    """Call this for an agent that is written for Berkeley's projects."""
    if engine != "berkeley":
        raise AgentError("this agent is written for UC Berkeley's Pac-Man; add engine=berkeley")
