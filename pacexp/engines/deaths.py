"""Where a life was lost, to which ghost, and whether other moves could have saved it.

A view does not show the place, since a death sends everyone back to the start. The search for
other moves sees the real future, so no agent may use it.
"""

import copy
from typing import NamedTuple

from pacexp.engines.game import Game, View
from pacexp.engines.state import BY_CHANCE, common_head
from pacexp.maze.direction import NO_MOVE, Direction
from pacexp.maze.graph import read_only

Move = Direction | None


class Collision(NamedTuple):
    scene: View
    """The actors as they stood at that moment. Its score, lives and outcome are not the game's."""
    ghost: int | None
    """The ghost's index in `scene.ghosts`; None if the level's time ran out."""


def collision(before: Game, move: Direction | None) -> Collision:
    """Find the collision in the next tick, which must cost a life. `before` is not changed.

    The tick is played as if on the last life of the last level, after which nobody is sent home.
    """
    view, arena = before.view, before._arena
    state, levels = view.state, before._tables.levels.copy()
    common_head(state)["lives"] = arena.engine.last_life
    common_head(state)["score"] = 0  # or an extra life might come just in time
    levels["is_last"] = True
    tables = before._tables._replace(levels=read_only(levels))
    key = NO_MOVE if move is None else int(move)
    arena.step(tables, state, key, before._stream.copy(), BY_CHANCE)
    scene = View(arena, state.tobytes(), view._level_began, view._log)

    if view.timeout_costs_life and scene.level_time == view.level_time_limit:
        return Collision(scene, None)
    # A ghost that leaves the lair in this tick does so after the collision.
    released = {n for n, ghost in enumerate(view.ghosts) if ghost.lair_time}
    touching = scene.maze.nodes_per_tile // 2
    killer = next(
        n
        for n, ghost in enumerate(scene.ghosts)
        if scene.maze.distance(scene.pacman, ghost.node) <= touching
        and not (ghost.edible or n in released)
    )
    return Collision(scene, killer)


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
