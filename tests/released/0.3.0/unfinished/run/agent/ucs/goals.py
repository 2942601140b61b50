"""The kinds of goal, most wanted first. Each `aim_at` marks its goals and says if there are any."""

import numpy as np

from pacexp import kernel
from pacexp.kernel import WALL, State, Tables

from .board import DIRECTION_COUNT, NO_NODE, Board, Shaping
from .spread import NEVER


@kernel.compiled
def aim_at_edible_ghosts(tables: Tables, state: State, shaping: Shaping, board: Board) -> bool:
    """Edible ghosts that can be caught in time."""
    found = False
    for ghost in range(kernel.ghost_count(tables, state)):
        node = kernel.ghost_node(tables, state, ghost)
        in_time = 0 < board.arrival[node] < shaping.chase * kernel.edible_time(tables, state, ghost)
        if in_time and board.survival[node] - board.arrival[node] >= shaping.escape / 2:
            board.is_goal[node] = found = True
    return found


@kernel.compiled
def aim_at_fruit(tables: Tables, state: State, shaping: Shaping, board: Board) -> bool:
    """A fruit on safe ground with a way out after it."""
    node = kernel.fruit_node(tables, state)
    if node == kernel.NO_FRUIT:
        return False
    arrival = board.arrival[node]
    board.is_goal[node] = arrival > 0 and board.survival[node] - arrival >= shaping.escape
    return board.is_goal[node]


@kernel.compiled
def aim_at_power_pill(tables: Tables, state: State, shaping: Shaping, board: Board) -> bool:
    """The nearest power pill once the ghosts are close; while they close in, a place beside it."""
    exits, threat, arrival = board.exits, board.threat, board.arrival
    pacman, nearest, gap = kernel.pacman(tables, state), NO_NODE, NEVER
    first_power_pill = kernel.pill_count(tables, state)
    for pill in range(first_power_pill, first_power_pill + kernel.power_pill_count(tables, state)):
        node = kernel.pill_node(tables, state, pill)
        if kernel.pill_present(tables, state, pill) and arrival[node] < gap:
            nearest, gap = node, arrival[node]
    if nearest == NO_NODE:
        return False

    slack = 0.0  # how much nearer than `crowd` the dangerous ghosts are, in sum
    for ghost in range(kernel.ghost_count(tables, state)):
        if kernel.lair_wait(tables, state, ghost):
            slack = -np.inf
        elif not kernel.edible_time(tables, state, ghost):
            node = kernel.ghost_node(tables, state, ghost)
            slack += shaping.crowd - kernel.distance(tables, state, pacman, node)
    lead = min(threat[nearest] - gap, threat[pacman]) - shaping.touch - shaping.margin
    cornered = board.survival[pacman] < shaping.escape
    if slack > 0 or lead <= shaping.strike or cornered:
        board.is_goal[nearest] = True
        return True
    if threat[pacman] >= shaping.lure:
        return False
    found = False
    for direction in range(DIRECTION_COUNT):  # to and fro, once Pac-Man is next to it
        node = exits[pacman, direction] if gap == 1 else exits[nearest, direction]
        if node != WALL and node != nearest and arrival[node] < max(gap, 2):
            board.is_goal[node] = found = True
    return found


@kernel.compiled
def aim_at_pills(tables: Tables, state: State, shaping: Shaping, board: Board) -> bool:
    """Pills with a way out after them, and power pills when nothing else is left."""
    pills = kernel.pill_count(tables, state)
    if not kernel.pills_left(tables, state):
        pills += kernel.power_pill_count(tables, state)
    found = False
    for pill in range(pills):
        node = kernel.pill_node(tables, state, pill)
        arrival = board.arrival[node]
        is_safe = arrival > 0 and board.survival[node] - arrival >= shaping.escape
        if is_safe and kernel.pill_present(tables, state, pill):
            board.is_goal[node] = found = True
    return found


@kernel.compiled
def flee(tables: Tables, state: State, shaping: Shaping, board: Board) -> None:
    """The safe ground that lasts longest; if there is none, the least bad neighbour."""
    refuge, longest = NO_NODE, -1
    for node in range(len(board.exits)):
        if 0 < board.arrival[node] < NEVER and board.threat[node] > longest:
            refuge, longest = node, board.threat[node]
    if refuge == NO_NODE:
        for node in board.exits[kernel.pacman(tables, state)]:
            if node != WALL and board.threat[node] > longest:
                refuge, longest = node, board.threat[node]
    if refuge != NO_NODE:
        board.is_goal[refuge] = True
