"""The 48-bit linear congruential generator of `java.util.Random`, which both courses use."""

import numpy as np
from numpy.typing import NDArray

from pacexp.base.jit import inlined

Generator = NDArray[np.int64]  # one element: the state

_MULTIPLIER, _INCREMENT, _MASK = 0x5DEECE66D, 11, (1 << 48) - 1


def new_generator(seed: int) -> Generator:
    return np.array([(seed ^ _MULTIPLIER) & _MASK], np.int64)


@inlined
def draw(generator: Generator, bits: int) -> int:
    """A number of `bits` random bits."""
    state = (int(generator[0]) * _MULTIPLIER & _MASK) + _INCREMENT & _MASK
    generator[0] = state
    return state >> 48 - bits


@inlined
def below(generator: Generator, limit: int) -> int:
    """A uniform number from 0 to `limit` - 1."""
    drawn = draw(generator, 31)
    if limit & limit - 1 == 0:
        return limit * drawn >> 31
    while drawn - drawn % limit + limit - 1 >= 1 << 31:
        drawn = draw(generator, 31)
    return drawn % limit


@inlined
def unit(generator: Generator) -> float:
    """A uniform number from 0 up to 1."""
    high = draw(generator, 26)
    return ((high << 27) + draw(generator, 27)) / (1 << 53)
