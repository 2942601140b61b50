"""The console ghosts: half random, leaning towards Pac-Man or, while edible, away."""

import itertools

import numpy as np

from pacexp.base.jit import inlined, unsigned
from pacexp.engines.console import draws_ahead
from pacexp.engines.console.draws_ahead import AHEAD, DRAW_BITS, SLOT_WIDTH
from pacexp.engines.console.state import head_of
from pacexp.engines.engine import Tables
from pacexp.engines.state import State
from pacexp.engines.stream import Stream, draw
from pacexp.maze.direction import DIRECTION_COUNT, DOWN, LEFT, RIGHT, UP
from pacexp.maze.masks import in_mask, member_count, nibble, opposite
from pacexp.maze.nodes import GHOSTS, Record, Records, record_type

_PHASES = 4
RESTING_PHASE = 3  # edible ghosts rest in one of every four invincible ticks

# A draw picks one of six slots: four directions, and two blanks.
_BLANK = DIRECTION_COUNT  # in no mask of exits
_SLOTS = (DOWN, UP, RIGHT, LEFT, _BLANK, _BLANK)
_SLOT_CHANCE = SLOT_WIDTH / (1 << DRAW_BITS)

_CHOICE = record_type(
    [
        ("ways", "i4"),  # four bits a slot: where the ghost goes, or _BLANK if it draws again
        ("accepted", "i2"),  # a mask of the slots after which it does not draw again
        ("leaning", "i2"),  # the option that takes every slot which names no other, or _BLANK
    ]
)


def _choice(options: int, across: int, down: int) -> tuple[int, int, int]:
    """`across` and `down` are -1, 0 or 1, towards where the ghost wants to go."""
    wanted = (UP, _BLANK, DOWN)[down + 1], (LEFT, _BLANK, RIGHT)[across + 1]
    leaning = next((way for way in wanted if options & (1 << way)), _BLANK)
    ways = [way if options & (1 << way) else leaning for way in _SLOTS]
    packed = sum(way << (4 * slot) for slot, way in enumerate(ways))
    accepted = sum(1 << slot for slot, way in enumerate(ways) if way != _BLANK)
    return packed, accepted, leaning


# [options, across + 1, down + 1], since a look-up is faster than those rules.
_CASES = itertools.product(range(1 << DIRECTION_COUNT), (-1, 0, 1), (-1, 0, 1))
_CHOICES = np.array([_choice(*case) for case in _CASES], _CHOICE).reshape(-1, 3, 3)


@inlined
def move_ghosts(nodes: Records, level: Record, head: Record, stream: Stream) -> None:
    resting = 0
    if head.edible:
        head.slow = (head.slow + 1) % _PHASES
        if head.slow == RESTING_PHASE:
            resting = head.edible
    pacman = nodes[unsigned(level.first_node + head.pacman)]
    origin, drawn = int(stream[0]), 0
    for ghost in range(GHOSTS):  # a constant, so that the loop is unrolled
        if in_mask(resting, ghost) | (ghost >= level.ghost_count):
            continue
        here = nodes[unsigned(level.first_node + head.ghost[ghost])]
        heading = int(head.ghost_heading[ghost])
        if not in_mask(here.wraps, heading):
            choice = _choice_at(here, heading, pacman, in_mask(head.edible, ghost))
            if drawn < AHEAD:  # skip the draws that the loop would reject
                drawn = draws_ahead.first_accepted(origin, drawn, choice.accepted)
                stream[0] = draws_ahead.state_after(origin, drawn)
            heading = _BLANK
            while heading == _BLANK:
                heading = nibble(choice.ways, draw(stream, DRAW_BITS) // SLOT_WIDTH)
                drawn += 1
            head.ghost_heading[ghost] = heading
        head.ghost[ghost] = here.exits[unsigned(heading)]


@inlined
def ghost_chance(
    tables: Tables, state: State, node: int, heading: int, edible: bool, pacman: int, direction: int
) -> float:
    first = tables.levels[head_of(state).stage].first_node
    here, target = tables.nodes[first + node], tables.nodes[first + pacman]
    if in_mask(here.wraps, heading):
        return 1.0 if direction == heading else 0.0
    options = _options(here, heading)
    if not in_mask(options, direction):
        return 0.0
    leaning, count = _choice_at(here, heading, target, int(edible)).leaning, member_count(options)
    if leaning == _BLANK:
        return 1 / count
    return 1 - (count - 1) * _SLOT_CHANCE if direction == leaning else _SLOT_CHANCE


@inlined
def _options(here: Record, heading: int) -> int:
    onward = int(here.ghost_open) & ~(1 << opposite(heading))
    return onward or int(here.ghost_open)


@inlined
def _choice_at(here: Record, heading: int, pacman: Record, edible: int) -> Record:
    towards = -1 if edible else 1
    across = towards * (int(pacman.x > here.x) - int(pacman.x < here.x))
    down = towards * (int(pacman.y > here.y) - int(pacman.y < here.y))
    return _CHOICES[unsigned(_options(here, heading)), unsigned(across + 1), unsigned(down + 1)]
