"""Where a life was lost, and to whom. The tick that costs it ends with everyone back home."""

from typing import NamedTuple

from pacexp.engines.game import Game, View
from pacexp.engines.state import common_head
from pacexp.maze.direction import NO_MOVE, Direction
from pacexp.maze.graph import read_only


class Collision(NamedTuple):
    scene: View
    """The actors as they stood at that moment. Its score, lives and outcome are not the game's."""
    ghost: int | None
    """Its place in `scene.ghosts`; None if the level's time ran out."""


def collision(before: Game, move: Direction | None) -> Collision:
    """Of the tick that `move` would play next, which must cost a life. `before` stays as it is.

    The tick is played as if on the last life of the last level, after which nobody is sent home.
    """
    view, arena = before.view, before._arena
    state, levels = view.state, before._tables.levels.copy()
    common_head(state)["lives"] = arena.engine.last_life
    common_head(state)["score"] = 0  # or an extra life might come just in time
    levels["is_last"] = True
    tables = before._tables._replace(levels=read_only(levels))
    arena.step(tables, state, NO_MOVE if move is None else int(move), before._stream.copy())
    scene = View(arena, state.tobytes(), view._level_began, view._log)

    if view.timeout_costs_life and scene.level_time == view.level_time_limit:
        return Collision(scene, None)
    released = {n for n, ghost in enumerate(view.ghosts) if ghost.lair_time}  # only afterwards
    touching = scene.maze.nodes_per_tile // 2
    killer = next(
        n
        for n, ghost in enumerate(scene.ghosts)
        if scene.maze.distance(scene.pacman, ghost.node) <= touching
        and not (ghost.edible or n in released)
    )
    return Collision(scene, killer)
