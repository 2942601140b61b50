"""The bare compiled loops that searches are measured against."""

import numpy as np
from numpy.typing import NDArray

from pacexp import kernel
from pacexp.kernel import State, Stream, Tables
from pacexp.maze.direction import DIRECTION_COUNT


@kernel.compiled
def copy_and_step(tables: Tables, states: NDArray[np.uint8], child: State, stream: Stream) -> int:
    """Play every legal move on a copy of each state; returns how many."""
    count = 0
    for index in range(len(states)):
        moves = kernel.legal_moves(tables, states[index])
        while moves:
            move = kernel.first_direction(moves)
            kernel.copy(states[index], child)
            kernel.step(tables, child, move, stream)
            moves &= moves - 1  # without the first
            count += 1
    return count


@kernel.compiled
def random_play(
    tables: Tables, start: State, pair: NDArray[np.uint8], stream: Stream, ticks: int, copies: int
) -> int:
    """Play random keys, starting over after each game; with `copies` 1, copy before each tick."""
    now, games = 0, 0
    kernel.copy(start, pair[now])
    for _ in range(ticks):
        if copies:
            kernel.copy(pair[now], pair[1 - now])
            now = 1 - now
        kernel.step(tables, pair[now], kernel.below(stream, DIRECTION_COUNT), stream)
        if kernel.over(tables, pair[now]):
            kernel.copy(start, pair[now])
            games += 1
    return games
