"""Fruit as agents see it, on the engines that have any."""

from typing import NamedTuple

NO_FRUIT = -1  # as its node and as its kind
FRUIT_POINTS = (100, 200, 500, 700, 1000, 2000, 5000)
_NAMES = ("cherries", "strawberry", "orange", "pretzel", "apple", "pear", "banana")


class Fruit(NamedTuple):
    node: int
    kind: int
    """From 0 for cherries to 6 for a banana."""
    points: int

    @property
    def name(self) -> str:
        return _NAMES[self.kind]
