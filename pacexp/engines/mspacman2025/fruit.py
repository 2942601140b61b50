"""Fruit comes in at a tunnel's mouth, wanders at half speed, and leaves at the next mouth."""

from pacexp.base.jit import compiled, inlined
from pacexp.engines.engine import Tables
from pacexp.engines.fruit import FRUIT_POINTS, NO_FRUIT
from pacexp.engines.mspacman.actors import touches
from pacexp.engines.mspacman.teams import exits_of
from pacexp.engines.mspacman2025.state import head_of
from pacexp.engines.state import State
from pacexp.engines.stream import Stream, below, random_direction
from pacexp.maze.direction import NO_MOVE
from pacexp.maze.masks import first_direction, opposite
from pacexp.maze.nodes import Record, Records

FRUITS_A_LEVEL = 2
_KINDS = len(FRUIT_POINTS)
_FIRST_AT_PILLS_GONE = 64
_ANY_AT_PILLS_LEFT = 66


@inlined
def play_fruit(nodes: Records, level: Record, head: Record, stream: Stream) -> None:
    if head.fruit == NO_FRUIT:
        if _is_due(level, head):
            _appear(nodes, level, head, stream)
        return
    if head.level_time % 2 == 0:
        _move(nodes, level, head, stream)
    if head.fruit != NO_FRUIT and touches(nodes, level, head.pacman, head.fruit):
        head.score += FRUIT_POINTS[head.fruit_kind]
        remove_fruit(head)


@inlined
def remove_fruit(head: Record) -> None:
    head.fruit, head.fruit_kind, head.fruit_heading = NO_FRUIT, NO_FRUIT, NO_MOVE


@inlined
def _is_due(level: Record, head: Record) -> bool:
    gone = level.pill_count - head.pills_left
    if head.fruits_left == FRUITS_A_LEVEL and gone == _FIRST_AT_PILLS_GONE:
        return True
    return head.fruits_left > 0 and head.pills_left == _ANY_AT_PILLS_LEFT


@compiled
def _appear(nodes: Records, level: Record, head: Record, stream: Stream) -> None:
    head.fruit = nodes[level.first_node + below(stream, int(level.mouth_count))].home_of_mouth
    head.fruit_kind = level.number if level.number < _KINDS else below(stream, _KINDS)
    head.fruits_left -= 1
    mouth = nodes[level.first_node + head.fruit]
    if mouth.wraps:
        head.fruit_heading = opposite(first_direction(mouth.wraps))
    else:
        head.fruit_heading = first_direction(mouth.open) if mouth.open else 0


@inlined
def _move(nodes: Records, level: Record, head: Record, stream: Stream) -> None:
    here = nodes[level.first_node + head.fruit]
    if here.degree > 0:
        exits = exits_of(here, head.fruit_heading)
        back = opposite(head.fruit_heading)
        head.fruit_heading = random_direction(exits, stream) if exits else back
        head.fruit = here.exits[head.fruit_heading]
    if nodes[level.first_node + head.fruit].is_mouth:
        remove_fruit(head)


@inlined
def fruit_node(tables: Tables, state: State) -> int:
    return int(head_of(state).fruit)


@inlined
def fruit_kind(tables: Tables, state: State) -> int:
    return int(head_of(state).fruit_kind)
