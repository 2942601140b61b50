"""The deaths of a recorded game, and for each the last tick at which it could have been averted."""

import copy
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pacexp.engines.collision import Collision, collision
from pacexp.engines.escape import EscapeSearch, Move, OutOfNodes
from pacexp.engines.game import Game
from pacexp.runs.games.replay import Replay

LeadUp = Sequence[tuple[Game, Move]]
"""The game at the last ticks of a life, each with the move that was played."""


class Reach(NamedTuple):
    """The limits of the search for a way out of one death."""

    look_back: int
    survive: int
    """Ticks past the death."""
    nodes: int


class WayOut(NamedTuple):
    tick: int
    """The point of no return."""
    played: Move
    moves: list[Move]
    """These survive, from that tick on."""


class Death(NamedTuple):
    seed: int
    tick: int
    """That of the view which has `died`."""
    collision: Collision
    way_out: WayOut | None = None
    out_of_nodes: bool = False


def deaths_in(replay: Replay, reach: Reach | None = None) -> Iterator[Death]:
    """Without a `reach`, no way out is looked for; nor is it ever when time ran out."""
    game = replay.new_game()
    lead_up: deque[tuple[Game, Move]] = deque(maxlen=reach.look_back if reach else 1)
    for move in replay.moves():
        lead_up.append((copy.copy(game), move))
        game.step(move)
        if game.view.died:
            death = Death(replay.record.result.seed, game.view.tick, collision(*lead_up[-1]))
            if reach and death.collision.ghost is not None:
                death = _with_way_out(death, lead_up, reach)
            yield death
            lead_up.clear()


def _with_way_out(death: Death, lead_up: LeadUp, reach: Reach) -> Death:
    """It goes back tick by tick, so the first that it finds is the last there is."""
    search = EscapeSearch(death.tick + reach.survive, reach.nodes)
    try:
        for game, played in reversed(lead_up):
            if moves := search.moves_from(game):
                return death._replace(way_out=WayOut(game.view.tick, played, moves))
    except OutOfNodes:
        return death._replace(out_of_nodes=True)
    return death
