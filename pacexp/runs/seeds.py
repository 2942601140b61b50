"""Works out the seeds of a stored config. A run that grows takes more seeds of the same list."""

from collections.abc import Mapping, Sequence
from typing import Any

from pacexp.engines.registry import rules_class


def seeds_of(config: Mapping[str, Any], games: int | None = None) -> Sequence[int]:
    """Return the seeds of the first `games` games, by default as many as the config asks for.

    If the config lists its seeds, there are never more than that list has."""
    games, listed = games or config["games"], config["seeds"]
    if listed is None:
        return range(config["seed"], config["seed"] + games)
    if listed == "course":
        listed = rules_class(config["engine"]["name"]).course_seeds
    return [listed] if isinstance(listed, int) else listed[:games]
