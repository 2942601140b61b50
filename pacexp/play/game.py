"""Loads an agent, has it play one game, times its moves, and makes the game's record."""

import contextlib
import dataclasses
import math
import os
from collections.abc import Callable

import numpy as np

from pacexp.agents.factory import Agent, AgentFactory, AgentSpec
from pacexp.agents.faults import AgentError, agent_error
from pacexp.agents.loading import AgentCode
from pacexp.agents.programs.external import External
from pacexp.agents.programs.java import Java
from pacexp.agents.programs.melbourne.solution import Solution
from pacexp.agents.programs.program import Deadline, Program
from pacexp.agents.randomness import generators_seeded
from pacexp.base.clock import compile_clock
from pacexp.base.errors import brief
from pacexp.base.usage import ProcessorTime
from pacexp.engines.agent_log import AgentLog
from pacexp.engines.game import new_game
from pacexp.maze.direction import DIRECTIONS, Direction
from pacexp.play.memory import MemoryMeter
from pacexp.runs.games.record import GameRecord, MoveNotes, encode_moves
from pacexp.runs.job import COURSE_MOVE_MS, Setup
from pacexp.runs.results import GameResult

AfterTick = Callable[["Episode"], bool]
"""Called before the first tick and after each. True stops the game, which counts as cut off."""

# Reading the processor time would slow quick agents, so a reading serves this share of the limit.
_READING_LASTS = 0.02
_PROGRAMS = {"external": External, "java": Java, "c": Solution}


def load_agent(
    spec: AgentSpec, code: AgentCode, warn: Callable[[str], None]
) -> AgentFactory | Program:
    """Import an agent in Python or compile a program, and check its keys."""
    if spec.plugin.is_program:
        return _PROGRAMS[spec.plugin.kind](dataclasses.replace(spec, plugin=code.plugin), warn)
    return AgentFactory(spec, code)


def key_warnings(agent: AgentFactory | Program, setup: Setup) -> list[str]:
    """Warn of the keys that an agent has no use for. Some of ours matter only under other rules."""
    warnings, is_ours = agent.spec.warnings(agent.settings), agent.plugin.is_ours
    if is_ours and isinstance(agent, AgentFactory) and hasattr(agent.agent_class, "unused_keys"):
        view = new_game(setup.arena(), 0, AgentLog(0)).view
        rules = setup.rules.name + (" with foresight" if view.foresight else "")
        if keys := ", ".join(agent.agent_class.unused_keys(agent.make(), view)):
            warnings.append(f"agent {agent.plugin.name} has no use for {keys} on {rules}")
    return warnings


class Episode:
    """One game. If it is `watched`, the agent shows its searches. `agent` replaces a fresh one."""

    def __init__(
        self,
        setup: Setup,
        factory: AgentFactory | Program,
        seed: int,
        watched: bool = False,
        agent: Agent | None = None,
    ) -> None:
        self.seed = seed
        self.log = AgentLog(seed, watched or setup.marks)
        self.game = new_game(setup.arena(), seed, self.log)
        self.moves: list[Direction | None] = []
        """The move that was played in each tick."""
        self.decisions = self.late_moves = self.deaths = 0
        self.thinking_seconds = self.longest_seconds = 0.0
        self._setup, self._factory, self._agent = setup, factory, agent
        self._program = factory if isinstance(factory, Program) else None
        limit = setup.time_limit_ms
        self._deadline = Deadline(limit or COURSE_MOVE_MS, is_enforced=limit is not None)
        self._late_after = self._deadline.ms / 1000
        self._processor = ProcessorTime(os.getpid(), with_children=not factory.plugin.is_ours)
        self._next_reading = -math.inf

    def play(self, after_tick: AfterTick, meter: MemoryMeter | None = None) -> GameRecord:
        """A fault of the agent's ends the game as crashed, at the score reached."""
        log, notes, fault = self.log, {}, None
        with generators_seeded(self.seed), meter.measuring() if meter else contextlib.nullcontext():
            began = compile_clock.time_without_compiling()
            try:
                while not after_tick(self) and not self.game.view.over:
                    seen = self.game.view
                    self._tick()
                    if meter:
                        meter.between_moves()
                    if self._setup.marks and (log.search or log.marks or log.reached or log.note):
                        notes[seen.tick] = MoveNotes.of(log, seen)
                self._end_game()
            except AgentError as error:
                fault = error
            seconds = compile_clock.time_without_compiling() - began
        held = meter.peak_bytes if meter else None
        result = self._result(seconds, fault, self._program.peak_bytes() if self._program else held)
        ending = (fault.fatal, fault.is_own_fault) if fault else (False, None)
        return GameRecord(result, encode_moves(self.moves), notes, *ending)

    def _tick(self) -> None:
        if self.log.watched:
            self.log.begin_move()
        move = self._ask() if self.game.view.takes_action else None
        self.moves.append(move)
        self.game.step(move)
        self.deaths += self.game.view.died

    def _ask(self) -> Direction | None:
        """Return the agent's move, or the move before it if the agent is too late.

        A move is late only if its processor time is over the limit too, so a busy machine does not
        make it late.
        """
        view, now = self.game.view, compile_clock.time_without_compiling
        try:
            if self._agent is None:
                self._agent = self._new_agent()
            began = now()
            if began > self._next_reading and not self._program:
                self._processor.start()
                began = now()
                self._next_reading = began + _READING_LASTS * self._late_after
            move = self._agent.act(view)
            seconds = now() - began
            is_late = seconds > self._late_after and self._processor_seconds() > self._late_after
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise self._fault(error) from None
        if type(move) is not Direction and move is not None:
            move = self._as_direction(move)
        self.decisions += 1
        self.thinking_seconds += seconds
        if seconds > self.longest_seconds:  # this is quicker than `max`
            self.longest_seconds = seconds
        if is_late:
            self.late_moves += 1
            if self._deadline.is_enforced and not (self._program and self._program.keeps_deadline):
                return self.moves[-1] if self.moves else None
        return move

    def _processor_seconds(self) -> float:
        return self._program.processor_seconds() if self._program else self._processor.seconds()

    def _new_agent(self) -> Agent:
        factory, view = self._factory, self.game.view
        if isinstance(factory, AgentFactory):
            return factory.make()
        factory.begin_game(self._setup.arena(), self._deadline, view, self.seed, self.moves)
        return factory

    def _end_game(self) -> None:
        try:
            if self._agent and (self._program or self._factory.spec.snapshot.is_for_berkeley):
                self._agent.end_game(self.game.view)  # type: ignore[attr-defined]
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise self._fault(error) from None

    def _fault(self, error: BaseException) -> AgentError:
        return agent_error(self._factory.plugin, self._when(), error, self._factory.spec.snapshot)

    def _as_direction(self, move: object) -> Direction:
        """Accept a whole number too, since `numpy.random.choice` turns directions into numbers."""
        if isinstance(move, int | np.integer) and not isinstance(move, bool) and move in DIRECTIONS:
            return DIRECTIONS[move]
        raise AgentError(
            f"agent {self._factory.plugin.name} failed {self._when()}: act returned {brief(move)}; "
            "return a pacexp.Direction (UP, RIGHT, DOWN, LEFT) or None"
        )

    def _when(self) -> str:
        return f"at seed {self.seed}, tick {self.game.view.tick}"

    def _result(self, seconds: float, fault: AgentError | None, held: int | None) -> GameResult:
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
            agent_bytes=held,
            deaths=self.deaths,
        )
