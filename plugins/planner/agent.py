"""Follows a plan for as long as the game does, and makes a new one when it must."""

from collections import deque
from typing import Annotated, NamedTuple

import numpy as np

from pacexp import Direction, PlannerWeights, Range, View, kernel
from pacexp.kernel import State, Tables

from .beam import new_beam, search
from .model import MOVES, WAIT, Settings, advance, next_key, reseed
from .safety import new_stack, weigh_risks

LEVEL_TICKS = 3000
SAVINGS = 32  # moves' budgets that can be saved up for one search
STEPS_KEPT = 3  # of a plan that goes as foreseen
WIDEST = 5000


class Tick(NamedTuple):
    """A tick of the plan."""

    expects: int  # the state's hash
    move: int
    step: int  # of the plan, if one begins here; else -1


class Planner:
    """`budget` is the nodes expanded a move on average: moves that follow the plan save theirs."""

    def __init__(
        self,
        budget: int = 1000,
        horizon: Annotated[int, Range(1, 1000)] = 40,
        stride: Annotated[int, Range(1, 100)] | None = None,
        futures: Annotated[int, Range(0, 1000)] = 8,
        per_node: int = 3,
        heuristic: PlannerWeights = PlannerWeights(),
    ) -> None:
        self.budget, self.horizon, self.stride, self.futures = budget, horizon, stride, futures
        self.per_node = per_node
        self.weights = heuristic
        self.saved = 0
        self.script: deque[Tick] = deque()
        self.plan = np.zeros(horizon, np.int64)
        self.steps = 0
        self.risks = np.zeros(MOVES)

    def act(self, view: View) -> Direction | None:
        tables, state = view.tables, view.state
        self.saved = min(self.saved + self.budget, SAVINGS * self.budget)
        on_plan = bool(self.script) and self.script[0].expects == kernel.state_hash(tables, state)
        done = self.script[0].step if on_plan else -1
        # Edible ghosts turn at random, so a hunt is thought over at every step.
        if not on_plan or done >= (1 if view.invincible else STEPS_KEPT):
            self.replan(view, done)
        move = self.script.popleft().move if self.script else WAIT
        return None if move == WAIT else Direction(move)

    def replan(self, view: View, steps_done: int) -> None:
        tables, root = view.tables, view.state
        if not hasattr(self, "beam"):
            widest = min(SAVINGS * self.budget // self.horizon + 1, WIDEST)
            self.beam, self.stack = new_beam(root.size, self.horizon, widest), new_stack(root.size)
        old = self.plan[steps_done : self.steps].copy() if steps_done >= 0 else self.plan[:0]
        self.plan[: len(old)] = old
        allowance = max(2 * self.saved // 3, self.budget)
        s = self.settings(view, allowance)
        checked, tried = weigh_risks(
            tables, root, view.stream, s, allowance // 3, self.stack, self.risks
        )
        seed = view.rng.getrandbits(47)
        self.steps, expanded, generated = search(
            tables, root, seed, s, allowance - checked, self.beam, self.risks, self.plan, len(old)
        )
        self.saved -= checked + expanded
        view.report(checked + expanded, tried + generated, self.steps, 0)
        self.script = deque(self.rehearse(tables, root, seed, s))

    def rehearse(self, tables: Tables, state: State, seed: int, s: Settings):
        luck = self.beam.luck
        for step, move in enumerate(self.plan[: min(self.steps, STEPS_KEPT + 1)].tolist()):
            reseed(luck, seed, step)
            for tick in range(s.stride):
                yield Tick(kernel.state_hash(tables, state), move, -1 if tick else step)
                advance(tables, state, move, 1, luck, kernel.NO_REVERSAL)
                if move != WAIT and (move := next_key(tables, state, move)) == kernel.NO_MOVE:
                    break

    def settings(self, view: View, allowance: int) -> Settings:
        w, tile = self.weights, view.maze.nodes_per_tile
        lures = view.engine == "mspacman" and bool(view.ghosts)
        ticks_each = (LEVEL_TICKS - view.level_time) / max(len(view.power_pills), 1)
        patience = min(ticks_each / max(w.lure_ticks, 1), 1.0) * lures
        return Settings(
            stride=self.stride or (2 * tile if tile > 1 else 1),
            layers=max(min(self.horizon, allowance // 30), 1),
            futures=self.futures,
            tile=tile,
            per_node=self.per_node,
            spare_pills=30 * lures,
            points=10.0 if view.engine == "console" else 1.0,
            reserve=w.reserve * patience,
            gather=w.gather / tile,
            ambush=w.ambush / tile,
            approach=w.approach / tile,
            pursuit=float(w.pursuit),
            pill=float(w.pill),
            brush=float(w.brush),
            risk=float(w.risk),
            impatience=float(w.impatience),
        )
