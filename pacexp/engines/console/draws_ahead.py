"""Finds the next draw that a ghost will accept, without drawing those before it.

A loop that draws until then ends at random, so the processor mostly guesses its end wrong. That
costs more than to work out 32 draws side by side, once a tick.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, type_callable

from pacexp.base.jit import inlined, unsigned
from pacexp.engines.stream import INCREMENT, MASK, MULTIPLIER, STATE_BITS

AHEAD = 32
DRAW_BITS = 31
SLOT_WIDTH = 406_250_000  # a draw divided by this is its slot, from 0 to 5

# After n draws, the generator's state is `_FACTORS[n] * state + _TERMS[n]`.
_FACTORS = np.array([MULTIPLIER**n & MASK for n in range(AHEAD + 1)])
_TERMS = np.array([INCREMENT * sum(_FACTORS[:n].tolist()) & MASK for n in range(AHEAD + 1)])


@inlined
def state_after(state: int, draws: int) -> int:
    """The generator's state after so many draws, which may be up to AHEAD."""
    return (int(_FACTORS[unsigned(draws)]) * state + int(_TERMS[unsigned(draws)])) & MASK


def first_accepted(state: int, first: int, slots: int) -> int:
    """The number of the first draw, from `first` on, whose slot is in the mask; or else AHEAD."""
    for number in range(first, AHEAD):
        draw = state_after(state, number + 1) >> (STATE_BITS - DRAW_BITS)
        if (1 << (draw // SLOT_WIDTH)) & slots:
            return number
    return AHEAD


# The same in compiled code, with LLVM's vector instructions, which numba does not offer.

_BIT, _BYTE, _HALF, _WORD = map(ir.IntType, (1, 8, 32, 64))


@type_callable(first_accepted)
def _(_context: Any) -> Any:
    return lambda state, first, slots: types.int64(types.int64, types.int64, types.int64)


@lower_builtin(first_accepted, types.int64, types.int64, types.int64)  # type: ignore[untyped-decorator]
def _(_context: Any, code: Any, _signature: Any, arguments: Any) -> Any:
    state, first, slots = arguments
    octets, halves = ir.VectorType(_BYTE, AHEAD), ir.VectorType(_HALF, AHEAD)

    def for_all(value: Any) -> Any:
        vector = code.insert_element(ir.VectorType(value.type, AHEAD)(None), value, _HALF(0))
        return code.shuffle_vector(vector, vector, halves(None))

    def times(value: Any, factors: Any, terms: Any) -> Any:
        product = code.mul(for_all(code.trunc(value, _HALF)), halves(factors[1:].tolist()))
        return code.add(product, halves(terms[1:].tolist()))

    # The upper 32 of each state's 48 bits, by long multiplication: few processors multiply 64.
    lowest = times(code.and_(state, _WORD(0xFFFF)), _FACTORS & 0xFFFF, _TERMS & 0xFFFF)
    upper = times(state, _FACTORS >> 16, _TERMS >> 16)
    upper = code.add(upper, times(code.lshr(state, _WORD(16)), _FACTORS & 0xFFFF, 0 * _TERMS))
    draws = code.lshr(code.add(upper, code.lshr(lowest, halves(16))), halves(32 - DRAW_BITS))
    slot_bits = code.trunc(code.shl(halves(1), code.udiv(draws, halves(SLOT_WIDTH))), octets)
    hits = code.and_(slot_bits, for_all(code.trunc(slots, _BYTE)))
    accepted = code.bitcast(code.icmp_unsigned("!=", hits, octets(None)), _HALF)  # a bit a draw
    accepted = code.or_(code.zext(accepted, _WORD), _WORD(1 << AHEAD))
    return code.add(first, code.cttz(code.lshr(accepted, first), _BIT(1)))
