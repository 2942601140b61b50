"""The only list of engines. Nothing is imported until it is asked for: numba is slow to import."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from pacexp.base import validation
from pacexp.base.errors import PacexpError, unknown

if TYPE_CHECKING:
    from pacexp.engines.engine import Engine
    from pacexp.engines.rules import Rules
    from pacexp.maze.series import Series

# For each name: the folder, whose engine.py has an ENGINE, and the class in its rules.py.
ENGINES = {
    "console": ("console", "ConsoleRules"),
    "classic": ("console", "ClassicRules"),
    "mspacman": ("mspacman", "MsPacManRules"),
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


def make_rules(engine: str, team: str, values: Mapping[str, Any]) -> "Rules":
    """`values` are the keys under `engine`."""
    kind = rules_class(engine)
    if team not in kind.teams:
        if others := engines_where(lambda rules: team in rules.teams):
            own = " or ".join(kind.teams)
            raise PacexpError(f"engine {engine} has only ghosts={own}; add engine={others[0]}")
        raise unknown("ghost team", team, {t for name in ENGINES for t in rules_class(name).teams})
    return validation.build(kind, "engine.", values)


def check_playable(rules: "Rules", series: "Series") -> None:
    from pacexp.maze.formats.node_table import NodeTable  # `--help` does without numpy

    for layout in series:
        if isinstance(layout, NodeTable) and not rules.plays_node_tables:
            others = engines_where(lambda kind: kind.plays_node_tables)
            raise PacexpError(
                f"maze {layout.name} is a node table, which engine {rules.name} cannot play; "
                f"add engine={others[0]}"
            )
    rules.check_series(series)
