"""The agent behind `pacexp play`. It has a file to itself, which its runs store as their agent."""

from pacexp.engines.game import View
from pacexp.maze.direction import Direction


class Human:
    """A key counts as held until the next, so a turn can be asked for early."""

    def __init__(self) -> None:
        self.key: Direction | None = None

    def act(self, view: View) -> Direction | None:
        # Where a key that points at a wall would stop Pac-Man, he goes on until he can turn.
        if view.can_stop and self.key is not None and self.key not in view.legal_moves:
            return view.heading
        return self.key
