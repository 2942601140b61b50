"""The console ghosts: half random, leaning towards Pac-Man or, while edible, away."""

from pacexp.base.jit import inlined
from pacexp.engines.generator import Generator, draw
from pacexp.maze.direction import DOWN, LEFT, NO_MOVE, RIGHT, UP
from pacexp.maze.records import Record, Records

RESTING_PHASE = 3  # of every four invincible ticks
_DRAW_DIVISOR = 406_250_000
_DRAWN_DIRECTION = DOWN | UP << 4 | RIGHT << 8 | LEFT << 12 | 4 << 16 | 4 << 20  # 4 is none


@inlined
def move_ghosts(nodes: Records, level: Record, head: Record, generator: Generator) -> None:
    resting = 0
    if head.edible:
        head.slow = head.slow + 1 & 3
        if head.slow == RESTING_PHASE:
            resting = head.edible
    pacman = nodes[level.first_node + head.pacman]
    for ghost in range(level.ghost_count):
        if resting >> ghost & 1:
            continue
        here = nodes[level.first_node + head.ghost[ghost]]
        heading = int(head.ghost_heading[ghost])
        if not here.wraps >> heading & 1:
            heading = _choose(here, heading, pacman, head.edible >> ghost & 1, generator)
            head.ghost_heading[ghost] = heading
        head.ghost[ghost] = here.exits[heading]


@inlined
def _choose(here: Record, heading: int, pacman: Record, edible: int, generator: Generator) -> int:
    options = int(here.ghost_open) & ~(1 << (heading ^ 2)) or int(here.ghost_open)
    # Flipping bit 1 gives the opposite direction. The choices below compile without branches.
    vertical = (DOWN if pacman.y > here.y else UP) ^ 2 * edible
    horizontal = (RIGHT if pacman.x > here.x else LEFT) ^ 2 * edible
    leaning = horizontal if (pacman.x != here.x) & (options >> horizontal) else NO_MOVE
    leaning = vertical if (pacman.y != here.y) & (options >> vertical) else leaning
    while True:
        drawn = _DRAWN_DIRECTION >> 4 * (draw(generator, 31) // _DRAW_DIVISOR) & 15
        choice = drawn if options >> drawn & 1 else leaning
        if choice != NO_MOVE:
            return choice
