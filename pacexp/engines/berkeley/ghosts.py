"""Which ways Berkeley's ghosts may take, and how the two teams choose among them."""

from pacexp.base.jit import inlined, unsigned
from pacexp.engines.berkeley.state import HALFWAY, head_of
from pacexp.engines.engine import Tables
from pacexp.engines.state import STOPPED, State
from pacexp.engines.stream import Stream, below, random_direction
from pacexp.maze.direction import DOWN, LEFT, RIGHT, UP
from pacexp.maze.masks import first_direction, in_mask, member_count, opposite, without_first
from pacexp.maze.nodes import Record

AIMLESS_ONE_IN = 5  # a directional ghost makes one choice in five at random


@inlined
def legal_ways(tables: Tables, state: State, ghost: int) -> int:
    """A mask of directions."""
    head = head_of(state)
    heading = int(head.ghost_heading[ghost])
    if head.stance[ghost] == HALFWAY:
        return 1 << heading
    return _onward(tables.nodes[unsigned(head.ghost[ghost])], heading)


@inlined
def choose_way(tables: Tables, state: State, ghost: int, stream: Stream) -> int:
    head, ways = head_of(state), legal_ways(tables, state, ghost)
    if not without_first(ways):  # with only one way, nothing is drawn
        return first_direction(ways)
    if tables.levels[0].directional and below(stream, AIMLESS_ONE_IN):
        here, pacman = tables.nodes[head.ghost[ghost]], tables.nodes[head.pacman]
        ways = _best(ways, here, pacman, head.scared[ghost] > 0)
    return random_direction(ways, stream)


@inlined
def ghost_chance(
    tables: Tables, state: State, node: int, heading: int, edible: bool, pacman: int, direction: int
) -> float:
    ways = _onward(tables.nodes[node], heading)
    aimless = in_mask(ways, direction) / max(member_count(ways), 1)
    if not (tables.levels[0].directional and ways):
        return aimless
    best = _best(ways, tables.nodes[node], tables.nodes[pacman], edible)
    aimed = in_mask(best, direction) / member_count(best)
    return aimed + (aimless - aimed) / AIMLESS_ONE_IN


@inlined
def _onward(here: Record, heading: int) -> int:
    if heading >= STOPPED:
        return int(here.open)
    return (int(here.open) & ~(1 << opposite(heading))) or int(here.open)


@inlined
def _best(ways: int, here: Record, pacman: Record, is_scared: bool) -> int:
    """Those of `ways` that lead nearer to Pac-Man, or if scared farther; if none does, all."""
    across = (int(pacman.x > here.x) << RIGHT) | (int(pacman.x < here.x) << LEFT)
    nearer = across | (int(pacman.y > here.y) << DOWN) | (int(pacman.y < here.y) << UP)
    return (ways & (~nearer if is_scared else nearer)) or ways
