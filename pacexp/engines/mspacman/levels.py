"""Starting a level of Ms. Pac-Man: its pills, thinned if the rules ask, and its actors."""

from pacexp.base.jit import compiled, inlined
from pacexp.engines.mspacman.state import PILL_BITS, head_of
from pacexp.engines.state import State, clear_bit, has_bit, set_first_bits
from pacexp.engines.stream import Stream, below
from pacexp.maze.direction import LEFT
from pacexp.maze.nodes import GHOSTS, WALL, Record, Records

FIRST_GHOST_VALUE = 200


@compiled
def start_level(nodes: Records, level: Record, state: State, stream: Stream) -> None:
    head = head_of(state)
    head.level_time = 0
    head.pills_left, head.power_pills_left = level.pill_count, level.power_pill_count
    set_first_bits(state, PILL_BITS, level.pill_count + level.power_pill_count)
    keep = level.pill_count - level.pills_to_remove
    if keep == 0:
        for pill in range(level.pill_count):
            clear_bit(state, PILL_BITS, pill)
        head.pills_left = 0
    while head.pills_left > keep:
        pill = _nth_pill(state, below(stream, int(head.pills_left)))
        _thin_corridor(nodes, level, state, nodes[level.first_node + pill].home_of_pill, keep)
    place_actors(level, head)


@inlined
def place_actors(level: Record, head: Record) -> None:
    head.pacman, head.heading = level.start, LEFT
    head.ghost_value = FIRST_GHOST_VALUE
    for ghost in range(GHOSTS):
        head.ghost[ghost], head.ghost_heading[ghost] = level.lair, LEFT
        head.edible_time[ghost], head.lair_time[ghost] = 0, level.lair_time[ghost]


@inlined
def _nth_pill(state: State, n: int) -> int:
    pill = -1
    while n >= 0:
        pill += 1
        n -= has_bit(state, PILL_BITS, pill)
    return pill


@inlined
def _thin_corridor(nodes: Records, level: Record, state: State, origin: int, keep: int) -> None:
    """Remove pills from `origin` outwards, both ways in turn, as far as the next junctions."""
    head = head_of(state)
    node, behind = origin, WALL
    other, other_behind = WALL, WALL
    while head.pills_left > keep and (node != WALL or other != WALL):
        if node != WALL:
            here = nodes[level.first_node + node]
            if 0 <= here.pill < level.pill_count and has_bit(state, PILL_BITS, here.pill):
                clear_bit(state, PILL_BITS, here.pill)
                head.pills_left -= 1
            onward = WALL
            for ahead in here.exits:
                if here.degree == 2 and ahead != WALL and ahead != behind and ahead != origin:
                    # Only the origin has two ways on; the first is then next to move.
                    if onward != WALL:
                        other, other_behind = onward, node
                    onward = ahead
            node, behind = onward, node
        node, behind, other, other_behind = other, other_behind, node, behind
