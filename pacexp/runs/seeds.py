"""The seeds that a stored config stands for. A run grows by taking more of the same list."""

from collections.abc import Mapping, Sequence
from typing import Any

from pacexp.engines.registry import rules_class


def seeds_of(config: Mapping[str, Any], games: int | None = None) -> Sequence[int]:
    """Its first so many `games`, or all of a list that is shorter. By default, its own."""
    games, listed = games or config["games"], config["seeds"]
    if listed is None:
        return range(config["seed"], config["seed"] + games)
    if listed == "course":
        listed = rules_class(config["engine"]["name"]).course_seeds
    return [listed] if isinstance(listed, int) else listed[:games]


def begin_alike(a: Mapping[str, Any], b: Mapping[str, Any]) -> bool:
    return all(x == y for x, y in zip(seeds_of(a), seeds_of(b), strict=False))
