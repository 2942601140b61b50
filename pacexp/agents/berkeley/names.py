"""The names that other editions of Berkeley's projects give to the same things."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T", bound=type)

# Every name, these included, may also be spelt in snake_case.
RENAMINGS = {
    "generateSuccessor": ("getNextState", "generateChild", "generateNextState"),
    "generatePacmanSuccessor": ("getPacmanNextState", "generatePacmanNextState"),
    "getLegalActions": ("getAvailableActions",),
    "manhattanDistance": ("manhattanDist",),
    "getStartState": ("getInitialState",),
    "getSuccessors": ("getNextStates", "expand"),
    "getCostOfActions": ("getCostOfActionSequence",),
}


def names_of(usual: str) -> list[str]:
    """All names of one thing. The usual one comes first."""
    names = [usual, *RENAMINGS.get(usual, ())]
    snake_case = [re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower() for name in names]
    return list(dict.fromkeys(names + snake_case))


def other_names(namespace: Mapping[str, Any]) -> dict[str, Any]:
    """The functions and attributes of a module or a class, by all their names."""
    own = (name for name in namespace if name[0].islower())
    return {other: namespace[name] for name in own for other in names_of(name)[1:]}


def with_other_names(kind: T) -> T:
    for name, value in other_names(vars(kind)).items():
        setattr(kind, name, value)
    return kind
