"""Follows a plan for as long as the game does, and makes a new one when it must."""

from collections import deque
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from pacexp import Direction, View, kernel

from .beam import new_beam, search
from .model import MOVES, WAIT, Settings, advance, next_key, reseed
from .safety import new_stack, weigh_risks
from .settings import NARROWEST, Keys, doubt_of, settings_for

SAVINGS = 12  # moves' budgets that can be saved up; this bounds the longest move
STEPS_KEPT, STEPS_KEPT_WITH_FORESIGHT = 2, 4  # of a plan that goes as foreseen
SHARE = 2 / 3  # of the savings, for one search; the rest is for surprises
SHARE_WITH_FORESIGHT = 1 / 2  # the real future takes fewer nodes, and each takes longer
WIDEST = 5000  # the most states in a layer
SURPRISE_MEMORY = 500  # ticks


class Tick(NamedTuple):
    """A tick of the plan."""

    expects: int  # the hash of the state before the tick
    node: int
    move: int
    step: int  # of the plan
    begins_step: bool


class Follower:
    """Plays one game."""

    def __init__(self, view: View, budget: int, keys: Keys) -> None:
        self.budget, self.keys = budget, keys
        self.saved = 0
        self.surprises = 0.0  # the recent share of ticks in which the ghosts went unforeseen ways
        self.steps = 0  # of the plan
        self.script: deque[Tick] = deque()
        self.risks = np.zeros(MOVES)
        widest = min(SAVINGS * budget // keys.horizon + NARROWEST, WIDEST)
        self.beam = new_beam(view.state.size, keys.horizon, widest)
        self.stack = new_stack(view.state.size)

    def act(self, view: View) -> Direction | None:
        self.saved = min(self.saved + self.budget, SAVINGS * self.budget)
        due = self.script[0] if self.script else None
        surprised = due is not None and due.expects != kernel.state_hash(view.tables, view.state)
        if not view.invincible:
            self.surprises += (surprised - self.surprises) / SURPRISE_MEMORY
        if due is None or surprised:
            self.replan(view, self.steps)
        elif due.begins_step and due.step >= steps_kept(view):
            self.replan(view, due.step)
        if view.watched:
            view.mark(tick.node for tick in self.script)
        move = self.script.popleft().move if self.script else WAIT
        return None if move == WAIT else Direction(move)

    def forget_plan(self) -> None:
        self.script.clear()
        self.steps = 0

    def replan(self, view: View, steps_used: int) -> None:
        """The old plan's steps from `steps_used` on still hold."""
        tables, root = view.tables, view.state
        plan, old_steps = self.beam.plan, self.steps - steps_used
        plan[:old_steps] = plan[steps_used : self.steps]
        share = SHARE_WITH_FORESIGHT if view.foresight else SHARE
        allowance = max(int(share * self.saved), self.budget)
        doubt = doubt_of(self.surprises, self.keys.weights)
        settings = settings_for(view, self.keys, doubt, allowance)

        checked, check_generated = weigh_risks(
            tables, root, view.stream, settings, allowance // 3, self.stack, self.risks
        )
        self.steps, expanded, generated, memory = search(
            tables, root, settings, allowance - checked, self.beam, self.risks, old_steps
        )
        self.saved -= checked + expanded
        view.report(checked + expanded, check_generated + generated, self.steps, memory)
        ticks = self.rehearse(view, settings)
        self.script = deque(takewhile(lambda tick: tick.step <= STEPS_KEPT_WITH_FORESIGHT, ticks))

    def rehearse(self, view: View, settings: Settings) -> Iterator[Tick]:
        """The plan tick by tick, in the future that the search had."""
        tables, state, stream = view.tables, view.state, self.beam.stream
        for step, move in enumerate(self.beam.plan[: self.steps].tolist()):
            reseed(stream, settings.seed, step)
            for tick in range(settings.stride):
                expects, node = kernel.state_hash(tables, state), kernel.pacman(tables, state)
                yield Tick(expects, node, move, step, begins_step=tick == 0)
                advance(tables, state, move, 1, stream, settings.reversal)
                if move != WAIT:
                    move = next_key(tables, state, move)
                    if move == kernel.NO_MOVE:
                        break


def steps_kept(view: View) -> int:
    if view.foresight:
        return STEPS_KEPT_WITH_FORESIGHT
    return 1 if view.invincible else STEPS_KEPT  # edible ghosts turn at random
