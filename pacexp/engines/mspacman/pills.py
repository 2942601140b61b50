"""Ms. Pac-Man's pills: laid out, thinned if the rules ask, and eaten."""

from pacexp.base.jit import compiled, inlined
from pacexp.engines.mspacman.rules import PILL_POINTS, POWER_PILL_POINTS
from pacexp.engines.mspacman.state import head_of
from pacexp.engines.state import State, clear_bit, has_bit, set_all_pills
from pacexp.engines.stream import Stream, below
from pacexp.maze.nodes import NO_PILL, WALL, Record, Records


@inlined
def eat(level: Record, state: State, pill: int) -> bool:
    """Eat what is there, and say whether it was a power pill."""
    head = head_of(state)
    if pill == NO_PILL or not has_bit(state, level.pill_bits, pill):
        return False
    clear_bit(state, level.pill_bits, pill)
    if pill < level.pill_count:
        head.score += PILL_POINTS
        head.pills_left -= 1
        return False
    head.score += POWER_PILL_POINTS
    head.power_pills_left -= 1
    return True


@compiled
def lay_out_pills(nodes: Records, level: Record, state: State, stream: Stream) -> None:
    head = head_of(state)
    set_all_pills(level, state)
    head.power_pills_left = level.power_pill_count
    keep = level.pill_count - level.pills_to_remove
    if keep == 0:
        for pill in range(level.pill_count):
            clear_bit(state, level.pill_bits, pill)
        head.pills_left = 0
    while head.pills_left > keep:
        pill = _nth_pill(level, state, below(stream, int(head.pills_left)))
        _thin_corridor(nodes, level, state, nodes[level.first_node + pill].home_of_pill, keep)


@inlined
def _nth_pill(level: Record, state: State, n: int) -> int:
    pill = -1
    while n >= 0:
        pill += 1
        n -= has_bit(state, level.pill_bits, pill)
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
            if 0 <= here.pill < level.pill_count and has_bit(state, level.pill_bits, here.pill):
                clear_bit(state, level.pill_bits, here.pill)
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
