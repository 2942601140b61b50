"""One agent playing one game: the contract between them, and the record that comes of it."""

import contextlib
import random
from collections.abc import Callable, Iterator

import numpy as np

from pacexp.agents.factory import Agent, AgentFactory
from pacexp.agents.faults import AgentError, agent_error
from pacexp.base.errors import brief
from pacexp.base.jit import compile_clock
from pacexp.engines.agent_log import AgentLog
from pacexp.engines.game import new_game
from pacexp.engines.seeds import derived_seed
from pacexp.experiment.job import COURSE_MOVE_MS, Setup
from pacexp.experiment.record import GameRecord, MoveNotes, encode_moves
from pacexp.experiment.results import GameResult
from pacexp.maze.direction import DIRECTIONS, Direction

AfterTick = Callable[["Episode"], bool]
"""Called before the first tick and after each. True stops the game, which counts as cut off."""


class Episode:
    """`watched` has the agent show its searches. `agent` plays in place of a fresh one."""

    def __init__(
        self,
        setup: Setup,
        factory: AgentFactory,
        seed: int,
        watched: bool = False,
        agent: Agent | None = None,
    ) -> None:
        self.seed = seed
        self.log = AgentLog(seed, watched or setup.marks)
        self.game = new_game(setup.arena(), seed, self.log)
        self.moves: list[Direction | None] = []
        """What was fed to each tick."""
        self.decisions = self.late_moves = 0
        self.thinking_seconds = self.longest_seconds = 0.0
        self._setup, self._factory, self._agent = setup, factory, agent
        self._late_after = (setup.time_limit_ms or COURSE_MOVE_MS) / 1000

    def play(self, after_tick: AfterTick) -> GameRecord:
        """A fault of the agent's ends the game as crashed, at the score reached."""
        began = compile_clock.time_without_compiling()
        log, notes, fault = self.log, {}, None
        try:
            with _global_generators_seeded(self.seed):
                while not after_tick(self) and not self.game.view.over:
                    self._tick()
                    if self._setup.marks and (log.search or log.marks or log.note):
                        notes[len(self.moves) - 1] = MoveNotes.of(log)
        except AgentError as error:
            fault = error
        result = self._result(compile_clock.time_without_compiling() - began, fault)
        return GameRecord(result, encode_moves(self.moves), notes, bool(fault and fault.fatal))

    def _tick(self) -> None:
        if self.log.watched:
            self.log.begin_move()
        move = self._ask() if self.game.view.takes_action else None
        self.moves.append(move)
        self.game.step(move)

    def _ask(self) -> Direction | None:
        """The agent's move; the last one again if it comes too late."""
        view, now = self.game.view, compile_clock.time_without_compiling
        try:
            if self._agent is None:
                self._agent = self._factory.make()
            began = now()
            move = self._agent.act(view)
            seconds = now() - began
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            plugin, home = self._factory.plugin, self._factory.code.home
            raise agent_error(plugin, self._when(), error, home) from None
        if type(move) is not Direction and move is not None:
            move = self._as_direction(move)
        self.decisions += 1
        self.thinking_seconds += seconds
        if seconds > self.longest_seconds:
            self.longest_seconds = seconds
        if seconds > self._late_after:
            self.late_moves += 1
            if self._setup.time_limit_ms is not None:
                return self.moves[-1] if self.moves else None
        return move

    def _as_direction(self, move: object) -> Direction:
        """numpy's choice, for one, turns directions into numbers."""
        if isinstance(move, int | np.integer) and not isinstance(move, bool) and move in DIRECTIONS:
            return DIRECTIONS[move]
        raise AgentError(
            f"agent {self._factory.plugin.name} failed {self._when()}: act returned {brief(move)}; "
            "return a pacexp.Direction (UP, RIGHT, DOWN, LEFT) or None"
        )

    def _when(self) -> str:
        return f"at seed {self.seed}, tick {self.game.view.tick}"

    def _result(self, seconds: float, fault: AgentError | None) -> GameResult:
        view, log = self.game.view, self.log
        return GameResult(
            seed=self.seed,
            score=view.score,
            level=view.level,
            lives=view.lives,
            ticks=view.tick,
            outcome="crashed" if fault else (view.outcome or "cut_off"),
            expanded=log.expanded,
            generated=log.generated,
            max_depth=log.max_depth,
            search_bytes=log.search_bytes,
            move_ms_mean=round(1000 * self.thinking_seconds / max(self.decisions, 1), 6),
            move_ms_max=round(1000 * self.longest_seconds, 6),
            late_moves=self.late_moves,
            decisions=self.decisions,
            seconds=seconds,
            metrics=log.metrics,
            error=str(fault) if fault else None,
        )


@contextlib.contextmanager
def _global_generators_seeded(seed: int) -> Iterator[None]:
    """Make agents that call `random` or `numpy.random` directly repeat too."""
    before = random.getstate(), np.random.get_state()
    random.seed(derived_seed(seed, "random"))
    np.random.seed(derived_seed(seed, "numpy"))
    try:
        yield
    finally:
        random.setstate(before[0])
        np.random.set_state(before[1])
