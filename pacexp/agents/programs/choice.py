"""Makes the program that an agent's kind calls for."""

from collections.abc import Callable

from pacexp.agents.factory import AgentSpec
from pacexp.agents.programs.external import External
from pacexp.agents.programs.java import Java
from pacexp.agents.programs.program import Program


def program_for(spec: AgentSpec, warn: Callable[[str], None]) -> Program:
    """Its keys are checked, and Java sources are compiled."""
    return Java(spec, warn) if spec.plugin.kind == "java" else External(spec, warn)
