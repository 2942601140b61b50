"""Tells from the size of a solution's heap after each move whether it leaks."""

from collections.abc import Sequence
from itertools import accumulate

LEAK_METRIC = "leaked_bytes_per_move"

# An array that is kept between moves grows a few times too, until it fits the largest search.
_RISES_OF_A_LEAK, _RISES_IN_A_SHORT_GAME = 10, 3


def leaked_bytes_per_move(sizes: Sequence[int]) -> float:
    """Return 0 unless the heap keeps reaching new highs. What the first move leaves is no leak."""
    rises = len(set(accumulate(sizes, max))) - 1
    needed = min(_RISES_OF_A_LEAK, max(len(sizes) // 2, _RISES_IN_A_SHORT_GAME))
    return max(sizes[-1] - sizes[0], 0) / (len(sizes) - 1) if rises >= needed else 0
