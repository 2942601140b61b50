"""The agent behind `pacexp play`."""

from typing import ClassVar

from pacexp.engines.game import View
from pacexp.maze.direction import Direction


class Human:
    """A key counts as held until the next, so a turn can be asked for early."""

    key: ClassVar[Direction | None] = None

    def act(self, view: View) -> Direction | None:
        return Human.key
