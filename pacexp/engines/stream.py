"""A stream of random numbers from the generator of `java.util.Random`, as in both courses."""

import numpy as np
from numpy.typing import NDArray

from pacexp.base.jit import inlined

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


# These two are public, and so is the name `generator` for their stream.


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
