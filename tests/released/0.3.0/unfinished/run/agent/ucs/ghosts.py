"""Where the ghosts can be and when, and the safe ground on which Pac-Man is there first."""

import math

from pacexp import kernel
from pacexp.kernel import NO_MOVE, State, Tables

from .board import DIRECTION_COUNT, Board, Shaping
from .spread import NEVER, spread


@kernel.compiled
def follow_ghosts(tables: Tables, state: State, shaping: Shaping, board: Board) -> None:
    """Fill in `threat`. Ghosts do not turn round, so only what lies ahead of them counts."""
    for node in range(len(board.threat)):
        board.threat[node] = NEVER
    for ghost in range(kernel.ghost_count(tables, state)):
        lair_wait = kernel.lair_wait(tables, state, ghost)
        edible_time = kernel.edible_time(tables, state, ghost)
        if max(lair_wait, edible_time) >= shaping.sight:
            continue
        node = kernel.ghost_node(tables, state, ghost)
        if lair_wait:
            node = kernel.ghost_start(tables, state, ghost)
        heading, sight = kernel.ghost_heading(tables, state, ghost), math.ceil(shaping.sight)
        tick = lair_wait + edible_time // 2  # edible ghosts are slow
        follow_ghost(ghost, int(node), int(heading), tick, edible_time, sight, board)


@kernel.inlined
def follow_ghost(
    ghost: int, node: int, heading: int, start: int, edible_time: int, sight: int, board: Board
) -> None:
    """Add one ghost to `threat`. The ghost is on `node` at tick `start`."""
    neighbours, threat, tick = board.ghost_neighbours, board.threat, start

    # The ghost follows its corridor up to a junction.
    while True:
        threat[node] = min(threat[node], max(tick, edible_time))
        here = neighbours[node]
        if tick >= sight or (here.count == 1 and tick > start):
            return
        if here.count != 2 or (here.back[0] != heading and here.back[1] != heading):
            break
        way = 1 if here.back[0] == heading else 0
        node, heading, tick = int(here.nodes[way]), kernel.opposite(int(here.back[way])), tick + 1

    # What lies beyond the junction stays the same until the ghost has passed it.
    beyond, junction = board.beyond[ghost], DIRECTION_COUNT * node + heading
    if board.junctions[ghost] != junction:
        board.junctions[ghost] = junction
        spread(neighbours, node, heading, sight, None, 0, beyond, board.queue)
    for ahead in range(len(threat)):
        there = tick + beyond[ahead]
        threat[ahead] = min(threat[ahead], max(there, edible_time) if there <= sight else NEVER)


@kernel.compiled
def find_safe_ground(tables: Tables, state: State, shaping: Shaping, board: Board) -> None:
    """Fill in `arrival` and `survival` by spreading out from Pac-Man ahead of the ghosts."""
    threat, arrival, survival, queue = board.threat, board.arrival, board.survival, board.queue
    pacman, lead = kernel.pacman(tables, state), shaping.touch + math.floor(shaping.margin)
    steps = spread(board.neighbours, pacman, NO_MOVE, NEVER, threat, lead, arrival, queue)

    # Work back from the farthest nodes. Pac-Man lasts on each as long as on the best way onwards.
    for node in range(len(threat)):
        survival[node] = 0 if arrival[node] == NEVER else threat[node]
    for taken in range(steps - 1, -1, -1):
        step = queue[taken]
        if arrival[step.node] == step.tick:
            survival[step.behind] = max(survival[step.behind], survival[step.node])
