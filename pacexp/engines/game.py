"""A game that Python can step."""

import functools
import os
from collections.abc import Sequence
from typing import Any

from pacexp.base import settings
from pacexp.base.errors import PacexpError, brief
from pacexp.engines.arena import Arena, arena_for
from pacexp.engines.engine import Tables
from pacexp.engines.generator import Generator, new_generator
from pacexp.engines.mspacman.exits import NO_REQUEST
from pacexp.engines.rules import make_rules
from pacexp.engines.seat import Seat
from pacexp.engines.seeds import Seed, derived_seed
from pacexp.engines.state import BY_CHANCE, CLEARED, OVER, State
from pacexp.engines.view import View
from pacexp.maze.direction import DIRECTIONS, NO_MOVE, Direction
from pacexp.maze.files import load_series

_ACTIONS: dict[object, int] = {None: NO_MOVE} | {move: int(move) for move in DIRECTIONS}


class Game:
    """One game: a function of its settings, its seed and the moves fed in."""

    __slots__ = (
        "_arena",
        "_generator",
        "_level_began",
        "_seat",
        "_state",
        "_tables",
        "_tick",
        "_view",
    )

    _arena: Arena
    _tables: Tables
    _state: State
    _generator: Generator
    _seat: Seat
    _tick: int
    _level_began: int
    _view: View | None

    def __init__(
        self,
        engine: str = "console",
        maze: str | os.PathLike[str] | None = None,
        seed: int = 0,
        ghosts: str = "course",
        **rules: Any,
    ) -> None:
        checked = make_rules(engine, ghosts, rules)
        series = load_series(checked.default_maze if maze is None else maze)
        seed = settings.checked("seed", seed, Seed)
        _begin(self, arena_for(checked, ghosts, series), seed, Seat(derived_seed(seed, "agent")))

    @property
    def view(self) -> View:
        if self._view is None:
            self._view = View(self._arena, self._state.tobytes(), self._level_began, self._seat)
        return self._view

    def step(
        self, move: Direction | None = None, ghosts: Sequence[Direction | None] | None = None
    ) -> None:
        """Play one tick; None presses no key. Once the game is over, nothing happens.

        On Ms. Pac-Man, `ghosts` gives each ghost's request in place of its team's.
        """
        action, arena = _action(move), self._arena
        if self._tick >= arena.rules.max_ticks:
            return
        if ghosts is None:
            status = arena.step(self._tables, self._state, action, self._generator)
        else:
            status = self._step_steered(action, ghosts)
        self._view = None
        self._tick += 1
        if status & CLEARED:
            self._level_began = self._tick
        if status & OVER:
            self._tick = arena.rules.max_ticks  # so that later steps do nothing

    def _step_steered(self, action: int, ghosts: Sequence[Direction | None]) -> int:
        steered = self._arena.engine.step_steered
        if steered is None or len(ghosts) > 4:
            raise PacexpError("ghosts= steers up to four ghosts, and only on engine mspacman")
        wishes = [*map(_action, ghosts), *[NO_MOVE] * (4 - len(ghosts))]
        requests = sum((NO_REQUEST if w == NO_MOVE else w) << 4 * i for i, w in enumerate(wishes))
        return steered(self._tables, self._state, action, requests, self._generator, BY_CHANCE)


def new_game(arena: Arena, seed: int, seat: Seat) -> Game:
    game = Game.__new__(Game)
    _begin(game, arena, seed, seat)
    return game


def fork(view: View, arena: Arena, level_began: int, seat: Seat) -> Game:
    game = Game.__new__(Game)
    game._arena, game._tables, game._state = arena, arena.agents_tables, view.state
    game._generator, game._seat, game._level_began, game._view = (
        seat.stream,
        seat,
        level_began,
        view,
    )
    game._tick = arena.rules.max_ticks if view.over else view.tick
    return game


def _begin(game: Game, arena: Arena, seed: int, seat: Seat) -> None:
    game._arena, game._tables, game._state = arena, _games_tables(arena), arena.new_state()
    game._generator, game._seat, game._view = new_generator(seed), seat, None
    game._tick = game._level_began = 0
    arena.engine.start(game._tables, game._state, game._generator)


@functools.lru_cache(4)
def _games_tables(arena: Arena) -> Tables:
    """Ghosts steer by the distance cache, so the real games' is out of the agents' reach."""
    return arena.new_tables()


def _action(move: object) -> int:
    try:
        return _ACTIONS[move]
    except (KeyError, TypeError):
        if isinstance(move, int):
            return NO_MOVE  # as in both courses, any other number presses no key
        raise PacexpError(f"{brief(move)} is no move; pass a pacexp.Direction or None") from None
