"""The names by which a student's code finds our modules, in each edition of Berkeley's projects."""

import builtins
import re
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any, TypeVar

# A student's code gets our version of these modules, in place of any in its folder.
SUPPLIED = dict.fromkeys(("game", "util", "pacman"), "pacexp.agents.berkeley")

T = TypeVar("T", bound=type)

# Other editions have these names. Every name may also be spelt in snake_case.
RENAMINGS = {
    "generateSuccessor": ("getNextState", "generateChild", "generateNextState"),
    "generatePacmanSuccessor": ("getPacmanNextState", "generatePacmanNextState"),
    "getLegalActions": ("getAvailableActions",),
    "manhattanDistance": ("manhattanDist",),
    "getStartState": ("getInitialState",),
    "getSuccessors": ("getNextStates", "expand"),
    "getCostOfActions": ("getCostOfActionSequence",),
}


def supplying(packages: Mapping[str, str] = SUPPLIED) -> Callable[..., ModuleType]:
    """Return an `__import__` that takes each module named in `packages` from the package given."""
    usual = builtins.__import__

    def import_(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        if level == 0 and (package := packages.get(name.partition(".")[0])):
            globals, level = {"__package__": package}, 1
        return usual(name, globals, locals, fromlist, level)

    return import_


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
