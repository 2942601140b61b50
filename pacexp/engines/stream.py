"""A stream of random numbers from the generator of `java.util.Random`, as in both courses.

With foresight a state ends with the game's stream, so that every copy has the game's future.
"""

from typing import Any

import numpy as np
from numba import types
from numba.extending import lower_builtin, type_callable
from numpy.typing import NDArray

from pacexp.base.jit import inlined
from pacexp.base.private_numba import tail_viewer
from pacexp.engines.state import State
from pacexp.maze.masks import first_direction, member_count, without_first

Stream = NDArray[np.int64]  # one element: the generator's state
STREAM_BYTES = 8

STATE_BITS = 48
MULTIPLIER, INCREMENT, MASK = 0x5DEECE66D, 11, (1 << STATE_BITS) - 1


def new_stream(seed: int) -> Stream:
    return np.array([(seed ^ MULTIPLIER) & MASK], np.int64)


@inlined
def draw(stream: Stream, bits: int) -> int:
    """A number of `bits` random bits."""
    state = (((int(stream[0]) * MULTIPLIER) & MASK) + INCREMENT) & MASK
    stream[0] = state
    return state >> (STATE_BITS - bits)


# `below` and `unit` are public, so their parameter keeps the name `generator`.


@inlined
def below(generator: Stream, limit: int) -> int:
    """A uniform number from 0 to `limit` - 1."""
    drawn = draw(generator, 31)
    is_power_of_two = (limit & (limit - 1)) == 0
    if is_power_of_two:
        return (limit * drawn) >> 31
    # The last, incomplete run of `limit` numbers would favour the low ones.
    while drawn - drawn % limit + limit > (1 << 31):
        drawn = draw(generator, 31)
    return drawn % limit


@inlined
def unit(generator: Stream) -> float:
    """A uniform number from 0 up to 1."""
    high = draw(generator, 26)
    return ((high << 27) + draw(generator, 27)) / (1 << 53)


@inlined
def random_direction(mask: int, stream: Stream) -> int:
    """One of the directions in a mask that is not empty."""
    for _ in range(below(stream, member_count(mask))):
        mask = without_first(mask)
    return first_direction(mask)


def stream_to_draw_from(state: State, stream: Stream, foresight: bool) -> Stream:
    """Return `stream`, or with foresight the stream inside `state`, which is not copied."""
    return state[-STREAM_BYTES:].view(np.int64) if foresight else stream


# The same in compiled code, where numba could not return a new array without its memory manager.


@type_callable(stream_to_draw_from)
def _(_context: Any) -> Any:
    return lambda state, stream, foresight: stream


lower_builtin(stream_to_draw_from, types.Array, types.Array, types.Boolean)(
    tail_viewer(STREAM_BYTES)
)
