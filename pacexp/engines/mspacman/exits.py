"""A ghost's exits, and the requests by which a team steers it."""

from pacexp.base.jit import inlined
from pacexp.engines.generator import Generator, below
from pacexp.maze.records import Record

# Four requests travel as one integer, four bits a ghost: a direction or NO_REQUEST.
NO_REQUEST = 4
EVERY_GHOST = 0x1111


@inlined
def exits_of(here: Record, heading: int) -> int:
    """A mask of the open directions but the reverse."""
    return int(here.open) & ~(1 << (int(heading) ^ 2))


@inlined
def is_resting(head: Record, ghost: int) -> bool:
    return (head.edible_time[ghost] > 0) & (head.edible_time[ghost] & 1 == 0)


@inlined
def is_deciding(here: Record, head: Record, ghost: int) -> bool:
    return (here.degree > 2) & (not is_resting(head, ghost))


@inlined
def random_exit(exits: int, generator: Generator) -> int:
    count = (exits & 1) + (exits >> 1 & 1) + (exits >> 2 & 1) + (exits >> 3)
    for _ in range(below(generator, count)):
        exits &= exits - 1
    lowest = exits & -exits
    return (lowest >> 1) - (lowest >> 3)  # 1, 2, 4, 8 -> 0, 1, 2, 3
