"""Could other moves have saved a life? The search sees the real future, so no agent may use it."""

import copy

from pacexp.engines.game import Game
from pacexp.maze.direction import Direction

Move = Direction | None


class OutOfNodes(Exception):
    pass


class EscapeSearch:
    """A depth-first search for moves that avoid a death until tick `until`, or the game's end.

    States that one call has found hopeless are not tried again by the next.
    """

    def __init__(self, until: int, most_nodes: int) -> None:
        self._until, self._most_nodes = until, most_nodes
        self._seen: set[tuple[bytes, int]] = set()

    def moves_from(self, game: Game) -> list[Move] | None:
        """Return such moves, or None. Do not call this again once it has found some."""
        waiting: list[tuple[Game, tuple[Move, ...]]] = [(game, ())]
        while waiting:
            parent, moves = waiting.pop()
            if parent.view.over or parent.view.tick >= self._until:
                return list(moves)
            for move in _moves_to_try(parent):
                child = copy.copy(parent)
                child.step(move)
                if not child.view.died and self._is_new(child):
                    waiting.append((child, (*moves, move)))
        return None

    def _is_new(self, game: Game) -> bool:
        future = game.view._bytes, game._stream.item()  # these two decide all that follows
        if future in self._seen:
            return False
        if len(self._seen) >= self._most_nodes:
            raise OutOfNodes
        self._seen.add(future)
        return True


def _moves_to_try(game: Game) -> list[Move]:
    """The search tries the last move first. Running on escapes more often than turning back."""
    view = game.view
    stand: list[Move] = [None] if view.can_stop or view.heading not in view.legal_moves else []
    back = [move for move in view.legal_moves if move not in view.onward_moves]
    return [*stand, *back, *view.onward_moves]
