"""Finds the deaths in a recorded game, and the last tick at which each could have been avoided."""

import copy
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pacexp.engines.deaths import Collision, EscapeSearch, Move, OutOfNodes, collision
from pacexp.engines.game import Game
from pacexp.runs.games.replay import Replay

LeadUp = Sequence[tuple[Game, Move]]
"""The game at the last ticks of a life, each with the move that was played."""


class Reach(NamedTuple):
    """The limits of the search for a way out of one death."""

    look_back: int
    survive: int
    """The number of ticks after the death that Pac-Man must stay alive for."""
    nodes: int

    @classmethod
    def usual(cls, tick_seconds: float) -> "Reach":
        """Look ten seconds back, for a way out that lasts three seconds past the death."""
        return cls(round(10 / tick_seconds), round(3 / tick_seconds), 100_000)


class WayOut(NamedTuple):
    tick: int
    """The last tick at which Pac-Man could still have escaped."""
    played: Move
    moves: list[Move]
    """The moves that keep Pac-Man alive, starting at `tick`."""
    nodes: list[int]
    """The nodes that he passes on that way."""


class Death(NamedTuple):
    seed: int
    tick: int
    """The tick of the view in which `died` is true."""
    collision: Collision
    way_out: WayOut | None = None
    out_of_nodes: bool = False


def deaths_in(replay: Replay, reach: Reach | None = None) -> Iterator[Death]:
    """Yield a game's deaths. With a `reach`, look for a way out of each that a ghost caused."""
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
    """Add the latest way out to a death, by searching from one tick earlier each time."""
    search = EscapeSearch(death.tick + reach.survive, reach.nodes)
    try:
        for game, played in reversed(lead_up):
            if moves := search.moves_from(game):
                way_out = WayOut(game.view.tick, played, moves, _nodes_passed(game, moves))
                return death._replace(way_out=way_out)
    except OutOfNodes:
        return death._replace(out_of_nodes=True)
    return death


def _nodes_passed(game: Game, moves: Sequence[Move]) -> list[int]:
    game, nodes, level = copy.copy(game), [game.view.pacman], game.view.level
    for move in moves:
        game.step(move)
        nodes += [game.view.pacman] if game.view.level == level else []
    return nodes
