"""A baseline that picks any open direction."""

from pacexp import Direction, View

STATELESS = True  # no game leaves anything in this module, so it is imported only once


class Random:
    def __init__(self, reverse: bool = True) -> None:
        self.reverse = reverse

    def act(self, view: View) -> Direction | None:
        moves = view.legal_moves if self.reverse else view.onward_moves
        return view.rng.choice(moves) if moves else None
