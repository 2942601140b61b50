"""Gives a student's code our `game`, `util` and `pacman`, in place of any in its folder."""

import builtins
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

SUPPLIED = ("game", "util", "pacman")

Import = Callable[..., ModuleType]


def supplying(usual: Import = builtins.__import__) -> Import:
    """A function to use as `__import__`. It leaves all other modules to `usual`."""

    def import_(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        if level == 0 and name in SUPPLIED:
            return import_module(f"{__package__}.{name}")
        return usual(name, globals, locals, fromlist, level)

    return import_
