"""Checks a choice of engine, ghost team, rules and mazes. An error names an engine that fits."""

from collections.abc import Mapping
from typing import Any

from pacexp.base import validation
from pacexp.base.errors import PacexpError, unknown
from pacexp.engines.registry import ENGINES, engines_where, rules_class
from pacexp.engines.rules import Rules
from pacexp.maze.formats.node_table import NodeTable
from pacexp.maze.series import Series


def make_rules(engine: str, team: str, values: Mapping[str, Any]) -> Rules:
    """`values` are the keys under `engine`."""
    kind = rules_class(engine)
    if team not in ("course", *kind.teams):
        if others := engines_where(lambda rules: team in rules.teams):
            own = " or ".join(kind.teams)
            raise PacexpError(f"engine {engine} has only ghosts={own}; add engine={others[0]}")
        raise unknown("ghost team", team, {t for name in ENGINES for t in rules_class(name).teams})
    return validation.build(kind, "engine.", values)


def playable_series(rules: Rules, series: Series) -> Series:
    for layout in series:
        if isinstance(layout, NodeTable) and not rules.plays_node_tables:
            others = engines_where(lambda kind: kind.plays_node_tables)
            raise PacexpError(
                f"maze {layout.name} is a node table, which engine {rules.name} cannot play; "
                f"add engine={others[0]}"
            )
    return rules.playable(series)
