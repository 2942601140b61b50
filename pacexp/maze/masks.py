"""Bit masks for compiled code. A mask is a set: bit n stands for direction or ghost n."""

from pacexp.base.jit import spliced


@spliced
def in_mask(mask: int, member: int) -> int:
    """Return 1 if `member` is in the mask, and 0 if not."""
    return (mask >> member) & 1


@spliced
def opposite(direction: int) -> int:
    return direction ^ 2  # directions are numbered clockwise


@spliced
def first_direction(mask: int) -> int:
    """The lowest direction in a mask that has one."""
    lowest = mask & -mask
    return (lowest >> 1) - (lowest >> 3)  # 1, 2, 4, 8 -> 0, 1, 2, 3


@spliced
def member_count(mask: int) -> int:
    """The number of directions in a mask."""
    return (mask & 1) + ((mask >> 1) & 1) + ((mask >> 2) & 1) + ((mask >> 3) & 1)


@spliced
def without_first(mask: int) -> int:
    return mask & (mask - 1)


@spliced
def nibble(packed: int, place: int) -> int:
    """One of several numbers that are packed into one, four bits each."""
    return (packed >> (4 * place)) & 0b1111
