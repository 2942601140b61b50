"""What the planner's searches share: the settings, the moves and the search step."""

from typing import Any, NamedTuple

import numpy as np

from pacexp import Direction, kernel
from pacexp.kernel import NO_MOVE, State, Stream, Tables

WAIT = len(Direction)  # a fifth move: stand still against a wall
MOVES = WAIT + 1
PILL_POINTS = 10.0  # on Ms. Pac-Man; all values are in that game's points
_SEED_STRIDE = 0x9E3779B97F  # large and odd, so that the depths' streams have nothing in common


class Settings(NamedTuple):
    """For one search, with distances in nodes. conf/heuristic/planner.yaml explains them."""

    seed: int  # of the future in which the plan is made
    reversal: int  # what the plan supposes of random reversals
    reversal_chance: float  # a tick
    stride: int
    layers: int
    futures: int
    escape_steps: int  # for which a way out must last
    tile: int
    points: float  # Ms. Pac-Man's points for one of this engine's
    ghost_value_factor: int
    spare_pills: int
    reserve: float
    gather: float
    ambush: float
    approach: float
    pursuit: float
    berth: float
    pill: float
    last_pill: float
    pull: float
    clear: float
    best_step: float
    chase_cost: float
    steepness: int
    fruit: float
    luck: float
    brush: float
    risk: float
    impatience: float


def record_of(**fields: str) -> np.dtype[Any]:
    """The type of an array whose elements have these fields as attributes."""
    return np.dtype((np.record, list(fields.items())))


@kernel.inlined
def moves_of(tables: Tables, state: State) -> int:
    """A mask of the legal moves, and WAIT if Pac-Man faces a wall."""
    legal = kernel.legal_moves(tables, state)
    if kernel.in_mask(legal, kernel.heading(tables, state)):
        return legal
    return legal | (1 << WAIT)


@kernel.inlined
def next_key(tables: Tables, state: State, move: int) -> int:
    """What to press after a tick of `move` to follow the corridor; NO_MOVE at a junction."""
    onward = kernel.legal_moves(tables, state) & ~(1 << kernel.opposite(move))
    if onward == 0:
        return NO_MOVE
    first = kernel.first_direction(onward)
    return first if onward == (1 << first) else NO_MOVE


@kernel.compiled
def advance(
    tables: Tables, state: State, move: int, ticks: int, stream: Stream, reversal: int
) -> None:
    """Follow a corridor for `ticks`, or to a junction.

    A REVERSAL that is supposed comes in the first tick only.
    """
    for _ in range(ticks):
        kernel.step_supposing(tables, state, move, stream, reversal)
        if reversal == kernel.REVERSAL:
            reversal = kernel.NO_REVERSAL
        if kernel.died(tables, state) | kernel.cleared(tables, state):
            return
        if move != WAIT:
            move = next_key(tables, state, move)
            if move == NO_MOVE:
                return


@kernel.inlined
def power_pills_left(tables: Tables, state: State) -> int:
    first, left = kernel.pill_count(tables, state), 0
    for pill in range(first, first + kernel.power_pill_count(tables, state)):
        left += kernel.pill_present(tables, state, pill)
    return left


@kernel.inlined
def reseed(stream: Stream, seed: int, depth: int) -> None:
    """Give every node of one depth the same draws, or a search would pick the lucky ones."""
    stream[0] = seed + _SEED_STRIDE * depth
