"""A game state is a flat row of bytes: a head of named fields, then one bit for each pill.

Every engine's head starts with the same fields, so most questions need not know the engine.
"""

import math
import struct
from collections.abc import Callable
from typing import Any

import numpy as np
from numba import from_dtype
from numba.extending import overload
from numpy.typing import NDArray

from pacexp.base.jit import INLINE_OPTIONS, compiled, inlined, unsigned
from pacexp.base.private_numba import copy_bytes, record_viewer
from pacexp.maze.masks import in_mask
from pacexp.maze.nodes import GHOSTS, NO_PILL, Record, record_type

State = NDArray[np.uint8]

# STOPPED is a heading of Pac-Man's. Added to a ghost's heading, it lets the ghost go any way.
STOPPED = 4

# What a look-ahead may suppose about the random reversal of Ms. Pac-Man's ghosts.
BY_CHANCE, NO_REVERSAL, REVERSAL = range(3)

# Bits of `status`. The first two describe the last tick; the others stay set.
DIED = 1
CLEARED = 2  # a level ended
OVER = 4
LOST = 8
TIMED_OUT = 16  # some level ended through its time limit

COMMON_FIELDS = [
    ("score", "i8"),
    ("tick", "i4"),
    ("pacman", "i4"),
    ("ghost", "i4", GHOSTS),
    ("pills_left", "u2"),  # power pills not counted
    ("lives", "i2"),
    ("ghost_heading", "i1", GHOSTS),
    ("heading", "i1"),
    ("stage", "i1"),  # the row of the tables' levels that is being played
    ("status", "i1"),
]
COMMON_HEAD = record_type(COMMON_FIELDS)


def head_reader(head_type: np.dtype[Any]) -> Callable[[State], Record]:
    """Make a function, for compiled and plain code, that views a state's head as a record."""
    view_as_head = record_viewer(from_dtype(head_type))

    def head_of(state: State) -> Record:
        return state[: head_type.itemsize].view(head_type)[0]

    @overload(head_of, jit_options=INLINE_OPTIONS)
    def _(state):  # type: ignore[no-untyped-def]
        return lambda state: view_as_head(state)

    return head_of


common_head = head_reader(COMMON_HEAD)


def field_reader(head_type: np.dtype[Any], *names: str) -> Callable[[bytes], tuple[Any, ...]]:
    """Make a fast function that reads fields from a state's bytes. Name them in their order."""
    pattern = "="
    for name in names:
        field, offset = head_type.fields[name][:2]  # type: ignore[index]
        code = {1: "b", 2: "h", 4: "i", 8: "q"}[field.base.itemsize]
        pattern += f"{offset - struct.calcsize(pattern)}x{field.itemsize // field.base.itemsize}"
        pattern += code.upper() if field.base.kind == "u" else code
    return struct.Struct(pattern).unpack_from


def place_of(name: str, head_type: np.dtype[Any] = COMMON_HEAD) -> int:
    """The index of a field's first value in the tuple that results from reading all fields."""
    names = head_type.names or ()
    return sum(math.prod(head_type[field].shape) for field in names[: names.index(name)])


read_common_head = field_reader(COMMON_HEAD, *COMMON_HEAD.names or ())


def copy(source: State, target: State) -> None:
    """Overwrite `target`, a row of the same length, with `source`."""
    target[:] = source


@overload(copy, jit_options=INLINE_OPTIONS)
def _(source, target):  # type: ignore[no-untyped-def]
    return lambda source, target: copy_bytes(source, target)  # type: ignore[call-arg]


@inlined
def has_pill(state: State, pill_bits: int, pill: int) -> bool:
    """`pill_bits` is the byte at which the state's pills begin."""
    return in_mask(int(state[unsigned(pill_bits + (pill >> 3))]), pill & 7) == 1


@inlined
def take_pill(state: State, pill_bits: int, pill: int) -> bool:
    """Remove a pill or power pill, and say whether it was there. `pill` may be NO_PILL."""
    if pill == NO_PILL or not has_pill(state, pill_bits, pill):
        return False
    state[pill_bits + (pill >> 3)] &= 0xFF - (1 << (pill & 7))
    return True


@compiled
def set_all_pills(level: Record, state: State) -> None:
    """Set a bit for each of the level's pills and power pills, and clear the rest."""
    count = level.pill_count + level.power_pill_count
    for byte in range(level.pills_end - level.pill_bits):
        ones = min(max(count - 8 * byte, 0), 8)
        state[level.pill_bits + byte] = (1 << ones) - 1
    common_head(state).pills_left = level.pill_count
