"""One tick's search: shape the board, and take the first step of the cheapest path to a goal."""

from pacexp import kernel
from pacexp.kernel import NO_MOVE, GraphSearch, State, Stream, Tables

from .board import NO_NODE, Board, Shaping
from .costs import price_links
from .ghosts import find_safe_ground, follow_ghosts
from .goals import aim_at_edible_ghosts, aim_at_fruit, aim_at_pills, aim_at_power_pill, flee


@kernel.compiled
def choose_move(
    tables: Tables, state: State, stream: Stream, shaping: Shaping, board: Board, tree: GraphSearch
) -> tuple[int, int, int, int, int]:
    """Return the move, its goal, nodes expanded, nodes generated and the path's length."""
    follow_ghosts(tables, state, shaping, board)
    find_safe_ground(tables, state, shaping, board)
    price_links(tables, state, shaping, board)

    board.is_goal.fill(False)
    if not (
        aim_at_edible_ghosts(tables, state, shaping, board)
        or aim_at_power_pill(tables, state, shaping, board)
        or aim_at_fruit(tables, state, shaping, board)
        or aim_at_pills(tables, state, shaping, board)
    ):
        flee(tables, state, shaping, board)

    pacman = kernel.pacman(tables, state)
    goal, expanded, generated = kernel.cheapest_goal(
        board.exits, board.costs, board.is_goal, pacman, tree
    )
    if goal == NO_NODE:
        return NO_MOVE, goal, expanded, generated, 0

    # Walk the path back to its first node, and find the exit that leads there.
    first, depth = goal, 1
    while tree.parent[first] != pacman:
        first, depth = tree.parent[first], depth + 1
    move = 0
    while board.exits[pacman, move] != first:
        move += 1
    return move, goal, expanded, generated, depth
