"""Could other moves have saved a life? A search in the game's true future, so for no agent."""

import copy

from pacexp.engines.game import Game
from pacexp.maze.direction import Direction

Move = Direction | None


class OutOfNodes(Exception):
    pass


class EscapeSearch:
    """For moves that last until tick `until`, or to the game's end, without a death.

    It tries all, depth first. What one call has found hopeless, the next does not try again.
    """

    def __init__(self, until: int, most_nodes: int) -> None:
        self._until, self._most_nodes = until, most_nodes
        self._seen: set[tuple[bytes, int]] = set()

    def moves_from(self, game: Game) -> list[Move] | None:
        """None if there are none. Once it has found some, it must not be called again."""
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
    """The last is followed up first. Running on escapes more often than turning back."""
    view = game.view
    stand: list[Move] = [None] if view.can_stop or view.heading not in view.legal_moves else []
    back = [move for move in view.legal_moves if move not in view.onward_moves]
    return [*stand, *back, *view.onward_moves]
