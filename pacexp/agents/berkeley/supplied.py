"""Gives a student's code our `game`, `util` and `pacman`, in place of any in its folder."""

import builtins
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any

SUPPLIED = dict.fromkeys(("game", "util", "pacman"), "pacexp.agents.berkeley")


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
