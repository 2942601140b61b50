"""Where a life was lost, and to which ghost. A view cannot tell: all are back at the start."""

from typing import NamedTuple

from pacexp.engines.game import Game, View
from pacexp.engines.state import BY_CHANCE, common_head
from pacexp.maze.direction import NO_MOVE, Direction
from pacexp.maze.graph import read_only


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
