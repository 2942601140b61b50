"""One agent playing one game, a tick at a time: the contract between them."""

import contextlib
import random
from collections.abc import Iterator
from time import perf_counter

import numpy as np

from pacexp.agents.faults import AgentError, agent_error
from pacexp.agents.recipe import Agent, Recipe
from pacexp.base.errors import brief
from pacexp.base.jit import compile_clock
from pacexp.engines.agent_log import AgentLog
from pacexp.engines.arena import Arena
from pacexp.engines.game import new_game
from pacexp.engines.seeds import derived_seed
from pacexp.maze.direction import Direction

COURSE_MOVE_MS = 40.0


class Playthrough:
    def __init__(
        self,
        arena: Arena,
        recipe: Recipe,
        seed: int,
        time_limit_ms: float | None = None,
        watched: bool = False,
    ) -> None:
        self.seed = seed
        self.seat = AgentLog(seed, watched)
        self.game = new_game(arena, seed, self.seat)
        self.moves: list[Direction | None] = []
        """What was fed to each tick."""
        self.decisions = self.late_moves = 0
        self.thinking_seconds = self.longest_seconds = 0.0
        self._recipe = recipe
        self._agent: Agent | None = None
        self._enforced = time_limit_ms is not None
        self._late_after = (time_limit_ms or COURSE_MOVE_MS) / 1000

    def advance(self) -> None:
        """Ask the agent and play one tick. Raises `AgentError`."""
        view, seat = self.game.view, self.seat
        if seat.watched:
            seat.search, seat.marks, seat.note = None, [], ""
        move = None
        if view.takes_action:
            try:
                if self._agent is None:
                    self._agent = self._recipe.make()
                began = perf_counter() - compile_clock.seconds
                move = self._agent.act(view)
                seconds = perf_counter() - compile_clock.seconds - began
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                plugin, home = self._recipe.plugin, self._recipe.loaded.home
                raise agent_error(plugin, self._when(), error, home) from None
            if type(move) is not Direction and move is not None:
                move = self._as_direction(move)
            self.decisions += 1
            self.thinking_seconds += seconds
            if seconds > self.longest_seconds:
                self.longest_seconds = seconds
            if seconds > self._late_after:
                self.late_moves += 1
                if self._enforced:
                    move = self.moves[-1] if self.moves else None
        self.moves.append(move)
        self.game.step(move)

    def _as_direction(self, move: object) -> Direction:
        if isinstance(move, int | np.integer) and not isinstance(move, bool) and 0 <= move < 4:
            return Direction(int(move))  # numpy's choice, for one, turns directions into numbers
        raise AgentError(
            f"agent {self._recipe.plugin.name} failed {self._when()}: act returned {brief(move)}; "
            "return a pacexp.Direction (UP, RIGHT, DOWN, LEFT) or None"
        )

    def _when(self) -> str:
        return f"at seed {self.seed}, tick {self.game.view.tick}"


@contextlib.contextmanager
def global_generators_seeded(seed: int) -> Iterator[None]:
    """Make agents that call `random` or `numpy.random` directly repeat too."""
    before = random.getstate(), np.random.get_state()
    random.seed(derived_seed(seed, "random"))
    np.random.seed(derived_seed(seed, "numpy"))
    try:
        yield
    finally:
        random.setstate(before[0])
        np.random.set_state(before[1])
