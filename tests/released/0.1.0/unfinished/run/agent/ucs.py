"""Uniform-cost search over the maze, with costs shaped by the ghosts (Charles University).

On every tick it works out where the ghosts can be and when, picks goals, prices the links, and
takes the first step of the cheapest path to a goal. `MazeWeights` explains the weights.
"""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

import pacexp
from pacexp import Direction, Maze, MazeWeights, View, kernel
from pacexp.kernel import NO_MOVE, WALL, State, Stream, Tables

DIRECTIONS = tuple(Direction)
NEVER = 1 << 20  # ticks

Ints = NDArray[np.int32]


class Shaping(NamedTuple):
    """`MazeWeights`, with its distances in nodes rather than tiles."""

    ghost: float
    ghost_near: float
    ghost_towards: float
    ghost_heading: float
    power_pill: float
    chase: float
    near: float
    sight: float
    margin: float
    escape: float
    lure: float
    strike: float
    crowd: float
    touch: int  # the distance at which a ghost catches Pac-Man


class Board(NamedTuple):
    """One maze, and what is worked out about its nodes on each tick."""

    exits: Ints
    ghost_exits: Ints
    threat: Ints  # the first tick at which a dangerous ghost can be there
    arrival: Ints  # when Pac-Man can be there, if she is first all the way
    survival: Ints  # until when she can keep ahead of the ghosts by way of it
    costs: NDArray[np.float64]  # [node, direction]
    is_goal: NDArray[np.bool_]
    queue: Ints  # scratch
    visit: Ints  # scratch


class Ucs:
    def __init__(
        self,
        backend: Literal["compiled", "python"] = "compiled",
        heuristic: MazeWeights = MazeWeights(),
    ) -> None:
        self.backend, self.weights = backend, heuristic
        self.maze: Maze | None = None

    def act(self, view: View) -> Direction | None:
        if view.maze is not self.maze:
            self.prepare(view)
        move, goal, expanded, generated, depth = self.search(view)
        view.report(expanded, generated, depth, (expanded + 1) * self.node_bytes)
        if view.watched:
            self.show(view, goal)
        return None if move == NO_MOVE else DIRECTIONS[move]

    def prepare(self, view: View) -> None:
        maze = self.maze = view.maze
        size, tile = len(maze), maze.nodes_per_tile
        scales = [1] * 6 + [tile] * 7
        scaled = (
            getattr(self.weights, n) * s for n, s in zip(Shaping._fields, scales, strict=False)
        )
        self.shaping = Shaping._make([*map(float, scaled), tile // 2])
        threat, arrival, survival, queue, visit = np.zeros((5, size), np.int32)
        costs, is_goal = np.empty((size, 4)), np.empty(size, np.bool_)
        self.board = Board(
            maze.exits, maze.ghost_exits, threat, arrival, survival, costs, is_goal, queue, visit
        )
        self.tree = kernel.new_graph_search(size)
        self.node_bytes = sum(array.itemsize for array in self.tree)
        if self.backend == "compiled":
            self.search = kernel.bind(choose_move, view, self.shaping, self.board, self.tree)
        else:
            self.search = self.search_in_python

    def search_in_python(self, view: View) -> tuple[int, int, int, int, int]:
        """`choose_move` without the compiler: the same shaping, and `pacexp.ucs` for the search."""

        def uncompiled(stage: Any) -> Any:
            source = getattr(stage, "py_func", stage)
            return source(view.tables, view.state, self.shaping, self.board)

        for stage in (follow_ghosts, find_safe_ground, price_links):
            uncompiled(stage)
        self.board.is_goal.fill(False)
        any(map(uncompiled, (aim_at_prey, aim_at_power_pill, aim_at_pills, flee)))
        counts = pacexp.Counts()
        goal = pacexp.ucs(MazeProblem(view, self.board), counts=counts)
        if goal is None:
            return NO_MOVE, -1, counts.expanded, counts.generated, 0
        for node in goal.path():
            self.tree.parent[node.state] = node.parent.state if node.parent else -1
        moves = goal.actions()
        return moves[0], goal.state, counts.expanded, counts.generated, len(moves)

    def show(self, view: View, goal: int) -> None:
        view.mark(np.flatnonzero(self.board.threat < self.shaping.near).tolist(), "danger")
        path = []
        while goal >= 0:
            path.append(goal)
            goal = self.tree.parent[goal]
        view.mark(path, "path")
        view.mark(path[:1], "goal")


class MazeProblem:
    """The search as a `pacexp.Problem`: states are nodes and actions are directions."""

    def __init__(self, view: View, board: Board) -> None:
        self.view, self.board = view, board

    def initial_state(self) -> int:
        return self.view.pacman

    def actions(self, node: int) -> Iterable[Direction]:
        return self.view.maze.moves(node)

    def result(self, node: int, move: Direction) -> int:
        return self.board.exits.item(node, move)

    def is_goal(self, node: int) -> bool:
        return self.board.is_goal.item(node)

    def cost(self, node: int, move: Direction) -> float:
        return self.board.costs.item(node, move)


@kernel.compiled
def choose_move(
    tables: Tables,
    state: State,
    stream: Stream,
    shaping: Shaping,
    board: Board,
    tree: kernel.GraphSearch,
) -> tuple[int, int, int, int, int]:
    """The move, its goal, then nodes expanded, nodes generated and the path's length."""
    follow_ghosts(tables, state, shaping, board)
    find_safe_ground(tables, state, shaping, board)
    price_links(tables, state, shaping, board)
    board.is_goal.fill(False)
    _ = (
        aim_at_prey(tables, state, shaping, board)
        or aim_at_power_pill(tables, state, shaping, board)
        or aim_at_pills(tables, state, shaping, board)
        or flee(tables, state, shaping, board)
    )
    pacman = kernel.pacman(tables, state)
    goal, expanded, generated = kernel.cheapest_goal(
        board.exits, board.costs, board.is_goal, pacman, tree
    )
    if goal < 0:
        return NO_MOVE, goal, expanded, generated, 0
    first, depth = goal, 1
    while tree.parent[first] != pacman:
        first, depth = tree.parent[first], depth + 1
    move = 0
    while board.exits[pacman, move] != first:
        move += 1
    return move, goal, expanded, generated, depth


@kernel.compiled
def follow_ghosts(tables: Tables, state: State, shaping: Shaping, board: Board) -> None:
    """Fill in `threat`. Ghosts do not turn round, so only what lies ahead of them counts."""
    exits, threat, queue, visit = board.ghost_exits, board.threat, board.queue, board.visit
    threat.fill(NEVER)
    visit.fill(NEVER)
    for ghost in range(kernel.ghost_count(tables, state)):
        lair_time = kernel.lair_time(tables, state, ghost)
        edible_time = kernel.edible_time(tables, state, ghost)
        if max(lair_time, edible_time) >= shaping.sight:
            continue
        origin = kernel.ghost_node(tables, state, ghost)
        if lair_time:
            origin = kernel.ghost_start(tables, state, ghost)
        behind = kernel.ghost_heading(tables, state, ghost) ^ 2
        ways = 0
        for direction in range(4):
            ways += exits[origin, direction] != WALL
        queue[0], visit[origin] = origin, lair_time + edible_time // 2  # edible ghosts are slow
        taken, queued = 0, 1
        while taken < queued:
            node = queue[taken]
            tick = visit[node]
            threat[node] = min(threat[node], max(tick, edible_time))
            if tick < shaping.sight:
                for direction in range(4):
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
    """Fill in `arrival` and `survival` by spreading out from Pac-Man while she is first."""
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
        for direction in range(4):
            ahead = exits[node, direction]
            if ahead == WALL or arrival[ahead] != NEVER:
                continue
            if tick + shaping.touch + shaping.margin < threat[ahead]:
                queue[queued], arrival[ahead] = ahead, tick
                queued += 1
    for taken in range(queued - 1, -1, -1):
        node = queue[taken]
        longest = threat[node]
        for direction in range(4):
            ahead = exits[node, direction]
            if ahead != WALL and arrival[ahead] == arrival[node] + 1:
                longest = max(longest, survival[ahead])
        survival[node] = longest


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
        for direction in range(4):
            before = exits[node, direction]
            if before != WALL:
                towards = threat[node] < min(threat[before], shaping.near)
                costs[before, direction ^ 2] = cost + shaping.ghost_towards * towards
    for pill in range(kernel.power_pill_count(tables, state)):
        pill += kernel.pill_count(tables, state)
        node = kernel.pill_node(tables, state, pill)
        for direction in range(4):
            if kernel.pill_present(tables, state, pill) and exits[node, direction] != WALL:
                costs[exits[node, direction], direction ^ 2] += shaping.power_pill


# The kinds of goal, most wanted first. Each marks its goals and says whether there are any.


@kernel.compiled
def aim_at_prey(tables: Tables, state: State, shaping: Shaping, board: Board) -> bool:
    """Edible ghosts that can be caught in time."""
    found = False
    for ghost in range(kernel.ghost_count(tables, state)):
        node = kernel.ghost_node(tables, state, ghost)
        in_time = 0 < board.arrival[node] < shaping.chase * kernel.edible_time(tables, state, ghost)
        if in_time and board.survival[node] - board.arrival[node] >= shaping.escape / 2:
            board.is_goal[node] = found = True
    return found


@kernel.compiled
def aim_at_power_pill(tables: Tables, state: State, shaping: Shaping, board: Board) -> bool:
    """The nearest power pill once the ghosts are close; while they close in, a place beside it."""
    exits, threat, arrival = board.exits, board.threat, board.arrival
    pacman, nearest, gap = kernel.pacman(tables, state), -1, NEVER
    for pill in range(kernel.power_pill_count(tables, state)):
        pill += kernel.pill_count(tables, state)
        node = kernel.pill_node(tables, state, pill)
        if kernel.pill_present(tables, state, pill) and arrival[node] < gap:
            nearest, gap = node, arrival[node]
    if nearest < 0:
        return False

    slack = 0.0  # how much nearer than `crowd` the dangerous ghosts are, in sum
    for ghost in range(kernel.ghost_count(tables, state)):
        if kernel.lair_time(tables, state, ghost):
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
    for direction in range(4):  # to and fro, once she is next to it
        node = exits[pacman, direction] if gap == 1 else exits[nearest, direction]
        if node != WALL and node != nearest and arrival[node] < max(gap, 2):
            board.is_goal[node] = found = True
    return found


@kernel.compiled
def aim_at_pills(tables: Tables, state: State, shaping: Shaping, board: Board) -> bool:
    """Pills with a way out after them, and power pills when nothing else is left."""
    food = kernel.pill_count(tables, state)
    if not kernel.pills_left(tables, state):
        food += kernel.power_pill_count(tables, state)
    found = False
    for pill in range(food):
        node = kernel.pill_node(tables, state, pill)
        safe = board.arrival[node] and board.survival[node] - board.arrival[node] >= shaping.escape
        if safe and kernel.pill_present(tables, state, pill):
            board.is_goal[node] = found = True
    return found


@kernel.compiled
def flee(tables: Tables, state: State, shaping: Shaping, board: Board) -> bool:
    """The safe ground where she lasts longest; if there is none, the least bad neighbour."""
    refuge, longest = -1, -1
    for node in range(len(board.exits)):
        if 0 < board.arrival[node] < NEVER and board.threat[node] > longest:
            refuge, longest = node, board.threat[node]
    for direction in range(4 if refuge < 0 else 0):
        node = board.exits[kernel.pacman(tables, state), direction]
        if node != WALL and board.threat[node] > longest:
            refuge, longest = node, board.threat[node]
    if refuge >= 0:
        board.is_goal[refuge] = True
    return refuge >= 0
