"""Where the ghosts can be and when, and the safe ground on which Pac-Man is there first."""

from pacexp import kernel
from pacexp.kernel import WALL, State, Tables

from .board import DIRECTION_COUNT, NEVER, Board, Shaping


@kernel.compiled
def follow_ghosts(tables: Tables, state: State, shaping: Shaping, board: Board) -> None:
    """Fill in `threat`. Ghosts do not turn round, so only what lies ahead of them counts."""
    exits, threat, queue, visit = board.ghost_exits, board.threat, board.queue, board.visit
    threat.fill(NEVER)
    visit.fill(NEVER)
    for ghost in range(kernel.ghost_count(tables, state)):
        lair_wait = kernel.lair_wait(tables, state, ghost)
        edible_time = kernel.edible_time(tables, state, ghost)
        if max(lair_wait, edible_time) >= shaping.sight:
            continue
        origin = kernel.ghost_node(tables, state, ghost)
        if lair_wait:
            origin = kernel.ghost_start(tables, state, ghost)
        behind = kernel.opposite(kernel.ghost_heading(tables, state, ghost))
        ways = 0
        for direction in range(DIRECTION_COUNT):
            if exits[origin, direction] != WALL:
                ways += 1

        # Breadth first from the ghost, for as far as `sight`.
        queue[0], visit[origin] = origin, lair_wait + edible_time // 2  # edible ghosts are slow
        taken, queued = 0, 1
        while taken < queued:
            node = queue[taken]
            tick = visit[node]
            threat[node] = min(threat[node], max(tick, edible_time))
            if tick < shaping.sight:
                for direction in range(DIRECTION_COUNT):
                    ahead = exits[node, direction]
                    turns_round = taken == 0 and direction == behind and ways > 1
                    if ahead != WALL and visit[ahead] == NEVER and not turns_round:
                        queue[queued], visit[ahead] = ahead, tick + 1
                        queued += 1
            taken += 1
        for taken in range(queued):
            visit[queue[taken]] = NEVER


@kernel.compiled
def find_safe_ground(tables: Tables, state: State, shaping: Shaping, board: Board) -> None:
    """Fill in `arrival` and `survival` by spreading out from Pac-Man ahead of the ghosts."""
    exits, threat, arrival, survival = board.exits, board.threat, board.arrival, board.survival
    queue = board.queue
    arrival.fill(NEVER)
    survival.fill(0)
    queue[0] = kernel.pacman(tables, state)
    arrival[queue[0]] = 0
    taken, queued = 0, 1
    while taken < queued:
        node = queue[taken]
        taken += 1
        tick = arrival[node] + 1
        for direction in range(DIRECTION_COUNT):
            ahead = exits[node, direction]
            if ahead == WALL or arrival[ahead] != NEVER:
                continue
            if tick + shaping.touch + shaping.margin < threat[ahead]:
                queue[queued], arrival[ahead] = ahead, tick
                queued += 1

    # Back from the farthest nodes: each lasts as long as the best way on from it.
    for taken in range(queued - 1, -1, -1):
        node = queue[taken]
        longest = threat[node]
        for direction in range(DIRECTION_COUNT):
            ahead = exits[node, direction]
            if ahead != WALL and arrival[ahead] == arrival[node] + 1:
                longest = max(longest, survival[ahead])
        survival[node] = longest
