"""The console ghosts: half random, leaning towards Pac-Man or, while edible, away."""

from pacexp.base.jit import inlined
from pacexp.engines.stream import Stream, draw
from pacexp.maze.direction import DIRECTION_COUNT, DOWN, LEFT, NO_MOVE, RIGHT, UP
from pacexp.maze.masks import in_mask, member_count, nibble, opposite
from pacexp.maze.nodes import Record, Records

_PHASES = 4
RESTING_PHASE = 3  # edible ghosts rest in one of every four invincible ticks

# A draw divided by this picks one of six slots of four bits: four directions, and two blanks.
_DRAW_DIVISOR = 406_250_000
_SLOT_CHANCE = _DRAW_DIVISOR / (1 << 31)
_BLANK = DIRECTION_COUNT  # in no mask of exits
_SLOTS = DOWN | (UP << 4) | (RIGHT << 8) | (LEFT << 12) | (_BLANK << 16) | (_BLANK << 20)


@inlined
def move_ghosts(nodes: Records, level: Record, head: Record, stream: Stream) -> None:
    resting = 0
    if head.edible:
        head.slow = (head.slow + 1) % _PHASES
        if head.slow == RESTING_PHASE:
            resting = head.edible
    pacman = nodes[level.first_node + head.pacman]
    for ghost in range(level.ghost_count):
        if in_mask(resting, ghost):
            continue
        here = nodes[level.first_node + head.ghost[ghost]]
        heading = int(head.ghost_heading[ghost])
        if not in_mask(here.wraps, heading):
            heading = _choose(here, heading, pacman, in_mask(head.edible, ghost), stream)
            head.ghost_heading[ghost] = heading
        head.ghost[ghost] = here.exits[heading]


@inlined
def _choose(here: Record, heading: int, pacman: Record, edible: int, stream: Stream) -> int:
    options = _options(here, heading)
    leaning = _leaning(here, options, pacman, edible)
    while True:
        drawn = nibble(_SLOTS, draw(stream, 31) // _DRAW_DIVISOR)
        choice = drawn if in_mask(options, drawn) else leaning
        if choice != NO_MOVE:
            return choice


@inlined
def turn_chance(here: Record, heading: int, pacman: Record, edible: int, direction: int) -> float:
    """That a ghost which moves takes `direction`."""
    if in_mask(here.wraps, heading):
        return 1.0 if direction == heading else 0.0
    options = _options(here, heading)
    if not in_mask(options, direction):
        return 0.0
    leaning, count = _leaning(here, options, pacman, edible), member_count(options)
    if leaning == NO_MOVE:
        return 1 / count
    return 1 - (count - 1) * _SLOT_CHANCE if direction == leaning else _SLOT_CHANCE


@inlined
def _options(here: Record, heading: int) -> int:
    onward = int(here.ghost_open) & ~(1 << opposite(heading))
    return onward or int(here.ghost_open)


@inlined
def _leaning(here: Record, options: int, pacman: Record, edible: int) -> int:
    """The option that takes every draw which names no other, or NO_MOVE."""
    # Written with & and ^, so that it compiles without branches for the processor to guess.
    turn_away = 2 * edible  # flips a direction as `opposite` does, or leaves it
    vertical = (DOWN if pacman.y > here.y else UP) ^ turn_away
    horizontal = (RIGHT if pacman.x > here.x else LEFT) ^ turn_away
    leaning = horizontal if (pacman.x != here.x) & in_mask(options, horizontal) else NO_MOVE
    return vertical if (pacman.y != here.y) & in_mask(options, vertical) else leaning
