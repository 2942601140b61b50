"""Follows a plan for as long as the game does, and makes a new one when it must."""

from collections import deque
from collections.abc import Iterator
from itertools import takewhile
from typing import Annotated, NamedTuple

import numpy as np

from pacexp import Direction, PlannerWeights, Range, View, kernel

from .beam import bytes_in_use, new_beam, search
from .model import MOVES, WAIT, Settings, advance, next_key, reseed
from .safety import new_stack, weigh_risks

LEVEL_TICKS = 3000
SAVINGS = 16  # moves' budgets that can be saved up; this bounds the longest move
STEPS_KEPT = 2  # of a plan that goes as foreseen
NARROWEST, WIDEST = 20, 5000  # the beam; a small allowance shortens the horizon instead
SPARE_PILLS = 30
SURPRISE_MEMORY = 500  # ticks
USUAL_SURPRISES = 0.006  # a tick; random reversals alone stay below this
ERRATIC_SURPRISES = 0.05  # only ghosts that turn at random get above this


class Tick(NamedTuple):
    """A tick of the plan."""

    expects: int  # the state's hash
    node: int
    move: int
    step: int  # of the plan
    begins_step: bool


class Planner:
    """`budget` is the nodes expanded a move on average: moves that follow the plan save theirs."""

    def __init__(
        self,
        budget: int = 1000,
        horizon: Annotated[int, Range(1, 1000)] = 48,
        stride: Annotated[int, Range(1, 100)] | None = None,
        futures: Annotated[int, Range(0, 1000)] = 8,
        heuristic: PlannerWeights = PlannerWeights(),
    ) -> None:
        self.budget, self.horizon, self.stride, self.futures = budget, horizon, stride, futures
        self.weights = heuristic
        self.saved = 0
        self.surprises = 0.0  # the recent share of ticks in which the ghosts went unforeseen ways
        self.plan, self.steps = np.zeros(horizon, np.int64), 0
        self.script: deque[Tick] = deque()
        self.risks = np.zeros(MOVES)
        self.is_prepared = False

    def act(self, view: View) -> Direction | None:
        self.saved = min(self.saved + self.budget, SAVINGS * self.budget)
        due = self.script[0] if self.script else None
        surprised = due is not None and due.expects != kernel.state_hash(view.tables, view.state)
        if not view.invincible:
            self.surprises += (surprised - self.surprises) / SURPRISE_MEMORY
        if due is None or surprised:
            self.replan(view, self.steps)
        # Edible ghosts turn at random, so a hunt is thought over at every step.
        elif due.begins_step and due.step >= (1 if view.invincible else STEPS_KEPT):
            self.replan(view, due.step)
        if view.watched:
            view.mark(tick.node for tick in self.script)
        move = self.script.popleft().move if self.script else WAIT
        return None if move == WAIT else Direction(move)

    def replan(self, view: View, steps_used: int) -> None:
        """The old plan's steps from `steps_used` on still hold."""
        tables, root = view.tables, view.state
        if not self.is_prepared:
            widest = min(SAVINGS * self.budget // self.horizon + NARROWEST, WIDEST)
            self.beam, self.stack = new_beam(root.size, self.horizon, widest), new_stack(root.size)
            self.is_prepared = True
        old_steps = self.steps - steps_used
        self.plan[:old_steps] = self.plan[steps_used : self.steps]
        allowance = max(2 * self.saved // 3, self.budget)  # the rest is for surprises
        settings, seed = self.settings(view, allowance), view.rng.getrandbits(47)

        checked, tried = weigh_risks(
            tables, root, view.stream, settings, allowance // 3, self.stack, self.risks
        )
        self.steps, expanded, generated, widest = search(
            tables,
            root,
            seed,
            settings,
            allowance - checked,
            self.beam,
            self.risks,
            self.plan,
            old_steps,
        )
        self.saved -= checked + expanded
        memory = bytes_in_use(self.beam, widest, expanded)
        view.report(checked + expanded, tried + generated, self.steps, memory)
        ticks = self.rehearse(view, seed, settings.stride)
        self.script = deque(takewhile(lambda tick: tick.step <= STEPS_KEPT, ticks))

    def rehearse(self, view: View, seed: int, stride: int) -> Iterator[Tick]:
        """The plan tick by tick, with the luck that the search had."""
        tables, state, luck = view.tables, view.state, self.beam.luck
        for step, move in enumerate(self.plan[: self.steps].tolist()):
            reseed(luck, seed, step)
            for tick in range(stride):
                expects, node = kernel.state_hash(tables, state), kernel.pacman(tables, state)
                yield Tick(expects, node, move, step, tick == 0)
                advance(tables, state, move, 1, luck, kernel.NO_REVERSAL)
                if move != WAIT and (move := next_key(tables, state, move)) == kernel.NO_MOVE:
                    break

    def settings(self, view: View, allowance: int) -> Settings:
        weights, tile = self.weights, view.maze.nodes_per_tile
        is_mspacman = view.engine == "mspacman"
        lures = is_mspacman and kernel.ghost_count(view.tables, view.state) > 0
        ticks_each = (LEVEL_TICKS - view.level_time) / max(len(view.power_pills), 1)
        patience = min(ticks_each / max(weights.lure_ticks, 1), 1.0) if lures else 0.0
        # The less ghosts can be foreseen, the less a far-off ambush is worth waiting for.
        doubt = 1 - 1 / (1 + weights.doubt * max(self.surprises - USUAL_SURPRISES, 0))
        settings = Settings(
            stride=self.stride or (3 * tile if is_mspacman else 1),
            layers=max(min(self.horizon, allowance // NARROWEST), 1),
            futures=self.futures,
            tile=tile,
            spare_pills=SPARE_PILLS if lures else 0,
            points=10.0 if view.engine == "console" else 1.0,
            reserve=weights.reserve * patience * (1 - doubt),
            gather=weights.gather / tile,
            ambush=weights.ambush / tile,
            approach=weights.approach / tile,
            pursuit=float(weights.pursuit),
            berth=tile + 1 + doubt * weights.berth * tile,
            pill=float(weights.pill),
            brush=float(weights.brush),
            risk=float(weights.risk),
            impatience=weights.impatience + doubt * weights.haste,
        )
        if lures and self.surprises > ERRATIC_SURPRISES and view.power_pills:
            return opportunist(settings, view)
        return settings


def opportunist(settings: Settings, view: View) -> Settings:
    """With erratic ghosts a planned ambush is sheer luck: wait by a power pill for a real one."""
    ticks_each = (LEVEL_TICKS - 300 - view.level_time) / len(view.power_pills)
    return settings._replace(
        layers=min(settings.layers, 4 if view.invincible else 10),
        impatience=0.3,
        reserve=650.0 * min(max(ticks_each / 600, 0), 1),
        approach=3 * settings.approach,
    )
