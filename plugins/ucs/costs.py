"""What each link costs."""

from pacexp import kernel
from pacexp.kernel import WALL, State, Tables

from .board import DIRECTION_COUNT, NEVER, Board, Shaping


@kernel.compiled
def price_links(tables: Tables, state: State, shaping: Shaping, board: Board) -> None:
    """Fill in `costs`: 1 a link, and more for danger or a power pill at its far end."""
    exits, threat, costs = board.exits, board.threat, board.costs
    costs.fill(1.0)
    for node in range(len(exits)):
        if threat[node] == NEVER:
            continue
        cost = 1.0
        if threat[node] <= shaping.touch:
            cost += shaping.ghost
        if threat[node] < shaping.near:
            cost += shaping.ghost_near * (1 - threat[node] / shaping.near)
        if board.arrival[node] == NEVER:
            cost += shaping.ghost_heading
        for direction in range(DIRECTION_COUNT):
            before = exits[node, direction]
            if before != WALL:
                leads_towards_ghost = threat[node] < min(threat[before], shaping.near)
                extra = shaping.ghost_towards if leads_towards_ghost else 0.0
                costs[before, kernel.opposite(direction)] = cost + extra

    first_power_pill = kernel.pill_count(tables, state)
    for pill in range(first_power_pill, first_power_pill + kernel.power_pill_count(tables, state)):
        if not kernel.pill_present(tables, state, pill):
            continue
        node = kernel.pill_node(tables, state, pill)
        for direction in range(DIRECTION_COUNT):
            before = exits[node, direction]
            if before != WALL:
                costs[before, kernel.opposite(direction)] += shaping.power_pill
