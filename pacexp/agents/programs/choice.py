"""Makes the program that an agent's kind calls for."""

from collections.abc import Callable

from pacexp.agents.factory import AgentSpec
from pacexp.agents.programs.external import External
from pacexp.agents.programs.java import Java
from pacexp.agents.programs.melbourne.solution import Solution
from pacexp.agents.programs.program import Program

_PROGRAMS = {"external": External, "java": Java, "c": Solution}


def program_for(spec: AgentSpec, warn: Callable[[str], None]) -> Program:
    """Check a program's keys, and compile its sources."""
    return _PROGRAMS[spec.plugin.kind](spec, warn)
