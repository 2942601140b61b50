"""The agent behind `pacexp play`. It has a file to itself, which its runs store as their agent."""

from pacexp.engines.game import View
from pacexp.maze.direction import Direction


class Human:
    """A key counts as held until the next, so a turn can be asked for early."""

    def __init__(self) -> None:
        self.key: Direction | None = None

    def act(self, view: View) -> Direction | None:
        return self.key
