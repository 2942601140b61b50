"""The planner's picture of the game: its settings, its moves and its search step."""

from typing import NamedTuple

from pacexp import kernel
from pacexp.kernel import NO_MOVE, State, Stream, Tables

WAIT = 4  # a fifth move: stand still against a wall
MOVES = 5


class Settings(NamedTuple):
    """For one search. `PlannerWeights` explains the weights; here distances are in nodes."""

    stride: int
    layers: int
    futures: int
    tile: int
    spare_pills: int  # left alone while there are power pills, or the level would end too soon
    points: float  # Ms. Pac-Man's points for one of this engine's
    reserve: float
    gather: float
    ambush: float
    approach: float
    pursuit: float
    berth: float
    pill: float
    brush: float
    risk: float
    impatience: float


@kernel.inlined
def moves_of(tables: Tables, state: State) -> int:
    """A mask of the legal moves, and WAIT if Pac-Man faces a wall."""
    legal = kernel.legal_moves(tables, state)
    return legal if legal >> kernel.heading(tables, state) & 1 else legal | 1 << WAIT


@kernel.inlined
def next_key(tables: Tables, state: State, move: int) -> int:
    """What to press after a tick of `move` to follow the corridor; NO_MOVE at a junction."""
    onward = kernel.legal_moves(tables, state) & ~(1 << (move ^ 2))
    if onward == 0 or onward & onward - 1:
        return NO_MOVE
    return (onward >> 1) - (onward >> 3)  # 1, 2, 4, 8 -> 0, 1, 2, 3


@kernel.compiled
def advance(
    tables: Tables, state: State, move: int, ticks: int, stream: Stream, reversal: int
) -> int:
    """Follow a corridor for `ticks`, or to a junction. Returns the ticks played.

    `reversal` is supposed of the first tick; the others have none.
    """
    for tick in range(1, ticks + 1):
        kernel.step_supposing(tables, state, move, stream, reversal)
        reversal = kernel.NO_REVERSAL
        if kernel.died(tables, state) | kernel.cleared(tables, state):
            return tick
        if move != WAIT:
            move = next_key(tables, state, move)
            if move == NO_MOVE:
                return tick
    return ticks


@kernel.inlined
def power_pills_left(tables: Tables, state: State) -> int:
    first, left = kernel.pill_count(tables, state), 0
    for pill in range(first, first + kernel.power_pill_count(tables, state)):
        left += kernel.pill_present(tables, state, pill)
    return left


@kernel.inlined
def reseed(stream: Stream, seed: int, depth: int) -> None:
    """Give every node of one depth the same luck, so that a search cannot shop for a better one."""
    stream[0] = seed + 0x9E3779B97F * depth
