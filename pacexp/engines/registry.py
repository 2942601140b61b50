"""The only list of engines. Nothing is imported until it is asked for: numba is slow to import."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from pacexp.base.errors import unknown

if TYPE_CHECKING:
    from pacexp.engines.engine import Engine
    from pacexp.engines.rules import Rules

# For each name: the folder, whose engine.py has an ENGINE, and the class in its rules.py.
ENGINES = {
    "console": ("console", "ConsoleRules"),
    "classic": ("console", "ClassicRules"),
    "mspacman": ("mspacman", "MsPacManRules"),
    "mspacman2025": ("mspacman2025", "MsPacMan2025Rules"),
    "berkeley": ("berkeley", "BerkeleyRules"),
}


def rules_class(name: str) -> "type[Rules]":
    if name not in ENGINES:
        raise unknown("engine", name, ENGINES)
    folder, rules = ENGINES[name]
    return resolve_name(f"pacexp.engines.{folder}.rules:{rules}")


def engine_named(name: str) -> "Engine":
    folder, _ = ENGINES[name]
    return resolve_name(f"pacexp.engines.{folder}.engine:ENGINE")


def engines_where(condition: "Callable[[type[Rules]], bool]") -> list[str]:
    return [name for name in ENGINES if condition(rules_class(name))]
