"""What each link costs."""

import math

from pacexp import kernel
from pacexp.kernel import State, Tables

from .board import Board, Shaping
from .spread import NEVER

CALM, UNSAFE, NEAR = range(3)  # only near a ghost does the cost change with each tick


@kernel.compiled
def price_links(tables: Tables, state: State, shaping: Shaping, board: Board) -> None:
    """Bring `costs` up to date. Most links cost what they did a tick ago, and are left alone."""
    threat, arrival, priced = board.threat, board.arrival, board.priced
    reach = max(shaping.touch, math.floor(shaping.near))
    for node in range(len(threat)):
        is_unsafe = (threat[node] < NEVER) & (arrival[node] == NEVER)
        danger = NEAR if threat[node] <= reach else UNSAFE if is_unsafe else CALM
        if (danger == NEAR) | (danger != priced[node]):
            priced[node] = danger
            price_links_onto(node, 0.0, shaping, board)

    first_power_pill = kernel.pill_count(tables, state)
    for pill in range(first_power_pill, first_power_pill + kernel.power_pill_count(tables, state)):
        saving = shaping.power_pill if kernel.pill_present(tables, state, pill) else 0.0
        price_links_onto(kernel.pill_node(tables, state, pill), saving, shaping, board)


@kernel.inlined
def price_links_onto(node: int, power_pill: float, shaping: Shaping, board: Board) -> None:
    """1 a link, and more for danger or a power pill at its far end."""
    threat, here, cost = board.threat, board.neighbours[node], 1.0
    if threat[node] <= shaping.touch:
        cost += shaping.ghost
    if threat[node] < shaping.near:
        cost += shaping.ghost_near * (1 - threat[node] / shaping.near)
    if threat[node] < NEVER and board.arrival[node] == NEVER:
        cost += shaping.ghost_heading
    for way in range(here.count):
        before = here.nodes[way]
        leads_towards_ghost = threat[node] < min(threat[before], shaping.near)
        extra = shaping.ghost_towards if leads_towards_ghost else 0.0
        board.costs[before, here.back[way]] = cost + extra + power_pill
