"""Ms. Pac-Man's pills: laid out, and thinned if `engine.pill_share` is below 1."""

from pacexp.base.jit import compiled, inlined
from pacexp.engines.mspacman.state import head_of
from pacexp.engines.state import State, has_pill, set_all_pills, take_pill
from pacexp.engines.stream import Stream, below
from pacexp.maze.nodes import WALL, Record, Records


@compiled
def lay_out_pills(nodes: Records, level: Record, state: State, stream: Stream) -> None:
    head = head_of(state)
    set_all_pills(level, state)
    head.power_pills_left = level.power_pill_count
    keep = level.pill_count - level.pills_to_remove
    if keep == 0:
        for pill in range(level.pill_count):
            take_pill(state, level.pill_bits, pill)
        head.pills_left = 0
    while head.pills_left > keep:
        pill = _nth_pill(level, state, below(stream, int(head.pills_left)))
        _thin_corridor(nodes, level, state, nodes[level.first_node + pill].home_of_pill, keep)


@inlined
def _nth_pill(level: Record, state: State, n: int) -> int:
    pill = -1
    while n >= 0:
        pill += 1
        n -= has_pill(state, level.pill_bits, pill)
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
            if here.pill < level.pill_count and take_pill(state, level.pill_bits, here.pill):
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
