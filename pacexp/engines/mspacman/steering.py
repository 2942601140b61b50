"""A ghost's exits, and the requests by which a team steers it."""

from pacexp.base.jit import inlined, spliced
from pacexp.engines.stream import Stream, below
from pacexp.maze.direction import DIRECTION_COUNT
from pacexp.maze.masks import first_direction, member_count, nibble, opposite, without_first
from pacexp.maze.nodes import Record

# Four requests travel as one integer, four bits a ghost: a direction or NO_REQUEST.
NO_REQUEST = DIRECTION_COUNT
EVERY_GHOST = 0x1111  # times a request, gives it to all four


@spliced
def request_of(requests: int, ghost: int) -> int:
    return nibble(requests, ghost)


@spliced
def with_request(requests: int, ghost: int, request: int) -> int:
    return requests ^ ((request_of(requests, ghost) ^ int(request)) << (4 * ghost))


@inlined
def exits_of(here: Record, heading: int) -> int:
    """A mask of the open directions but the reverse."""
    return int(here.open) & ~(1 << opposite(int(heading)))


@inlined
def is_resting(head: Record, ghost: int) -> bool:
    """An edible ghost moves on every other tick."""
    return (head.edible_time[ghost] > 0) & (head.edible_time[ghost] % 2 == 0)


@inlined
def is_deciding(here: Record, head: Record, ghost: int) -> bool:
    return (here.degree > 2) & (not is_resting(head, ghost))


@inlined
def random_exit(exits: int, stream: Stream) -> int:
    for _ in range(below(stream, member_count(exits))):
        exits = without_first(exits)
    return first_direction(exits)
