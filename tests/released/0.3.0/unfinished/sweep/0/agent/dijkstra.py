"""Budgeted Dijkstra over game states, as in Melbourne's COMP20003.

Before each move it grows a tree of simulated futures until `budget` nodes are expanded. Each node's
accumulated reward is credited to the first move on its path, and the move of highest value is
played. Read `choose_move` first: its steps follow it, and the extras come last. The defaults are
the assignment's; `pacexp new-agent mine --from dijkstra` writes the same search in plain Python.
"""

from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacexp import Direction, PacexpError, Range, StateWeights, View, kernel
from pacexp.kernel import NO_MOVE, NO_PILL, State, Stream, Tables

STATELESS = True  # no game leaves anything in this module, so it is imported only once

DIRECTIONS = tuple(Direction)
UP, RIGHT, DOWN, LEFT = map(int, DIRECTIONS)
MOVES = (LEFT, RIGHT, UP, DOWN)  # the assignment's order
ROOT = 0
EMPTY = -1  # a slot in the set of states seen
MEMORY_LIMIT = 4 << 30

NODE = np.dtype((np.record, [("reward", "f8"), ("depth", "i4"), ("first_move", "i1")]))
TALLY = np.dtype((np.record, [("value", "f8"), ("total", "f8"), ("count", "i8")]))
STEP = np.dtype(
    (np.record, [("reward", "f8"), *((n, "i4") for n in ("place", "parent", "row", "first_move"))])
)

# For each mask of moves: those moves in the assignment's order, and how many they are. Looking
# them up is faster than testing each move.
MASKS = range(1 << len(MOVES))
IN_ORDER = np.array([sorted(MOVES, key=lambda move: not mask & (1 << move)) for mask in MASKS])
HOW_MANY = np.array([mask.bit_count() for mask in MASKS])


class Options(NamedTuple):
    budget: int
    stride: int
    average: bool
    invincible: float
    life_lost: float
    game_over: float
    discount: float


class Tree(NamedTuple):
    """Space for one search, reused from move to move: compiled code cannot create arrays."""

    states: NDArray[np.uint8]
    nodes: NDArray[Any]
    tallies: NDArray[Any]  # a TALLY for each first move


class Extras(NamedTuple):
    """Options that the assignment does not have. If None is passed, their code is not compiled."""

    reversals: bool
    pill_pull: float  # `food_pull`, for each node rather than each tile
    heap: NDArray[Any]  # empty unless the priority is the reward
    seen: NDArray[np.int64]  # empty unless duplicates are merged
    trace: NDArray[Any]  # a STEP for each child generated; empty unless somebody watches


@kernel.compiled
def choose_move(
    tables: Tables, root: State, stream: Stream, options: Options, tree: Tree, extras: Extras | None
) -> tuple[int, int, int, int, int]:
    """Return the move, nodes expanded, nodes generated, the greatest depth and nodes stored."""
    plant(root, tree)
    target = NO_PILL if extras is None else reset_extras(tables, root, extras)
    stored, expanded, generated = 1, 0, 0  # the frontier is what is stored and not yet expanded
    depth, max_depth, discount = 0, 0, 1.0
    while expanded < min(stored, options.budget):
        # 1. Pop a node from the frontier. The shallowest is the oldest: simply the next row.
        index = np.uintp(expanded)  # an unsigned index spares numba a test of its sign
        if extras is not None and len(extras.heap):
            index = np.uintp(kernel.heap_pop(extras.heap, stored - expanded)[1])
        expanded += 1
        node, parent = tree.nodes[index], tree.states[index]
        if depth != node.depth + 1:  # a power is slow, and most nodes are as deep as the last
            depth = node.depth + 1
            discount = options.discount ** float(depth)
        moves = kernel.legal_moves(tables, parent)
        if extras is not None and not extras.reversals and index != ROOT:
            moves = without_reversal(moves, kernel.heading(tables, parent))
        for move in IN_ORDER[moves, : HOW_MANY[moves]]:
            # 2. Expand it: play the move on a copy, in the first free row.
            child = tree.states[np.uintp(stored)]
            kernel.copy(parent, child)
            play(tables, child, move, options.stride, stream)
            generated, max_depth = generated + 1, max(max_depth, depth)
            # 3. Add the step's discounted reward to the path's.
            pull = 0.0 if extras is None else pill_pull(tables, parent, child, target, extras)
            reward = node.reward + step_reward(tables, parent, child, options, pull) * discount
            # 4. Credit that to the first move of the path.
            first_move = move if index == ROOT else int(node.first_move)
            credit(tree.tallies[np.uintp(first_move)], reward)
            if extras is not None and len(extras.trace):
                step = extras.trace[generated - 1]
                step.parent, step.row, step.reward = index, stored, reward
                step.place, step.first_move = place_of(tables, parent, child, move), first_move
            # 5. Drop a child that has lost a life, or has no level left to play.
            if ends_the_path(tables, child):
                continue
            # 6. Keep the others in the frontier, if there is room.
            if stored == len(tree.nodes) - 1:
                continue
            if extras is None or admit(tables, child, first_move, reward, stored, expanded, extras):
                kept = tree.nodes[np.uintp(stored)]
                kept.reward, kept.depth, kept.first_move = reward, depth, first_move
                stored += 1
    return best_move(tree.tallies, options.average, stream), expanded, generated, max_depth, stored


class Dijkstra:
    def __init__(
        self,
        budget: int = 500,
        propagation: Literal["max", "avg"] = "max",
        stride: Annotated[int, Range(1, 1000)] | None = None,
        reversals: bool = True,
        merge: bool = False,
        priority: Literal["depth", "reward"] = "depth",
        heuristic: StateWeights = StateWeights(),
    ) -> None:
        self.budget, self.propagation, self.stride = budget, propagation, stride
        self.reversals, self.merge, self.priority = reversals, merge, priority
        self.weights = heuristic
        self.stream: Stream | None = None

    def act(self, view: View) -> Direction | None:
        if view.stream is not self.stream:  # each game has its own
            self.prepare(view)
        move, expanded, generated, depth, stored = self.search(view)
        values = None
        if view.watched and move != NO_MOVE:
            values = {move: self.tree.tallies[move].value for move in view.legal_moves}
            show(view, self.trace[:generated], values, DIRECTIONS[move])
        view.report(expanded, generated, depth, self.fixed_bytes + stored * self.node_bytes, values)
        return None if move == NO_MOVE else DIRECTIONS[move]

    def prepare(self, view: View) -> None:
        tile, weights = view.maze.nodes_per_tile, self.weights
        options = Options(
            budget=self.budget,
            stride=self.stride or tile,
            average=self.propagation == "avg",
            invincible=float(weights.invincible),
            life_lost=float(weights.life_lost),
            game_over=float(weights.game_over),
            discount=float(weights.discount),
        )
        by_reward = self.priority == "reward"
        self.node_bytes = view.state.nbytes + NODE.itemsize
        nodes = self.budget  # breadth first, no later node would be expanded
        if by_reward:
            self.node_bytes += kernel.HEAP_ENTRY.itemsize
            nodes = 1 + len(MOVES) * self.budget
        rows = nodes + 1  # the last is for children that there is no room to keep
        if rows * self.node_bytes > MEMORY_LIMIT:
            raise PacexpError("the search would need over 4 GB on this maze; lower the budget")
        slots = 1 << (2 * rows).bit_length()  # a power of two, and at most half full
        self.tree = Tree(
            states=np.empty((rows, view.state.size), np.uint8),
            nodes=np.empty(rows, NODE),
            tallies=np.empty(len(MOVES), TALLY),
        )
        extras = Extras(
            reversals=self.reversals,
            pill_pull=weights.food_pull / tile,
            heap=np.empty(rows if by_reward else 0, kernel.HEAP_ENTRY),
            seen=np.empty(slots if self.merge else 0, np.int64),
            trace=np.empty(len(MOVES) * self.budget if view.watched else 0, STEP),
        )
        needed = not self.reversals or extras.pill_pull or by_reward or self.merge or view.watched
        self.fixed_bytes, self.trace = extras.seen.nbytes, extras.trace
        self.stream = view.stream
        self.search = kernel.bind(choose_move, view, options, self.tree, extras if needed else None)


# The steps.


@kernel.inlined
def plant(root: State, tree: Tree) -> None:
    """Clear the tree, and put the root into the frontier."""
    kernel.copy(root, tree.states[ROOT])
    tree.nodes[ROOT].reward, tree.nodes[ROOT].depth = 0.0, 0
    for tally in tree.tallies:
        tally.value, tally.total, tally.count = -np.inf, 0.0, 0


@kernel.inlined
def play(tables: Tables, state: State, move: int, stride: int, stream: Stream) -> None:
    """One search step: `stride` ticks, or fewer if the corridor ends, so no turning is missed."""
    corridor = (1 << move) | (1 << kernel.opposite(move))
    while True:
        kernel.step(tables, state, move, stream)
        stride -= 1
        if stride == 0 or ends_the_path(tables, state):
            return
        if kernel.legal_moves(tables, state) != corridor:
            return


@kernel.inlined
def step_reward(
    tables: Tables, parent: State, child: State, weights: Options, pull: float
) -> float:
    """The points gained, and the heuristic's rewards and penalties."""
    shaping = pull
    if kernel.invincible(tables, child) and not kernel.invincible(tables, parent):
        shaping += weights.invincible
    if kernel.died(tables, child):
        game_over = weights.game_over if kernel.lost(tables, child) else 0.0
        shaping -= weights.life_lost + game_over
    return shaping + (kernel.score(tables, child) - kernel.score(tables, parent))


@kernel.inlined
def credit(tally: Any, reward: float) -> None:
    """Keep the highest reward for `max`, and the total and count for `avg`."""
    tally.value = max(tally.value, reward)
    tally.total += reward
    tally.count += 1


@kernel.inlined
def ends_the_path(tables: Tables, state: State) -> bool:
    return kernel.died(tables, state) | kernel.cleared(tables, state)


@kernel.inlined
def best_move(tallies: NDArray[Any], average: bool, stream: Stream) -> int:
    """The move of highest value, drawn from the ties."""
    best, ties = -np.inf, 0
    for move in MOVES:
        tally = tallies[move]
        if tally.count == 0:
            continue
        if average:
            tally.value = tally.total / tally.count
        if tally.value > best:
            best, ties = tally.value, 0
        if tally.value == best:
            ties += 1
    skip = kernel.below(stream, ties) if ties > 1 else 0
    for move in MOVES:
        if tallies[move].count and tallies[move].value == best:
            if skip == 0:
                return move
            skip -= 1
    return NO_MOVE


# Showing the search.


@kernel.compiled
def place_of(tables: Tables, parent: State, child: State, move: int) -> int:
    """The node that a step has reached. After a death, Pac-Man himself is back at the start."""
    if ends_the_path(tables, child):
        return kernel.neighbour(tables, parent, kernel.pacman(tables, parent), move)
    return kernel.pacman(tables, child)


def show(view: View, steps: NDArray[Any], values: dict[Direction, float], move: Direction) -> None:
    """Show where the tree went, the best path below the move, and whether there was a tie."""
    places, counts = np.unique(steps["place"], return_counts=True)
    view.shade(dict(zip(places.tolist(), counts.tolist(), strict=True)))

    step = steps[np.argmax(np.where(steps["first_move"] == move, steps["reward"], -np.inf))]
    path, rows = [step["place"]], steps["row"].copy()
    while step["parent"] != ROOT:
        # A row is overwritten until a child is kept, so the parent is the last step of its row.
        step = steps[rows.searchsorted(step["parent"], "right") - 1]
        path.append(step["place"])
    view.mark(path, "path")

    ties = [other.name.lower() for other in values if values[other] == values[move]]
    if len(ties) > 1:
        view.note(f"tie, drawn from {', '.join(ties)}")


# The extras, which the assignment does not have.


@kernel.inlined
def reset_extras(tables: Tables, root: State, extras: Extras) -> int:
    """Clear the extras for a new search. Returns the pill that pulls Pac-Man, or NO_PILL."""
    for slot in range(len(extras.seen)):
        extras.seen[slot] = EMPTY
    if len(extras.heap):
        kernel.heap_push(extras.heap, 0, 0.0, ROOT, ROOT)
    return kernel.nearest_pill(tables, root) if extras.pill_pull else NO_PILL


@kernel.inlined
def without_reversal(moves: int, heading: int) -> int:
    """Take turning back out of a mask of moves, unless Pac-Man is in a dead end."""
    return moves & ~(1 << kernel.opposite(heading)) or moves


@kernel.inlined
def pill_pull(tables: Tables, parent: State, child: State, pill: int, extras: Extras) -> float:
    """The reward for a step nearer to the pill, as long as that was there to eat."""
    if pill == NO_PILL or ends_the_path(tables, child):
        return 0.0
    if not kernel.pill_present(tables, parent, pill):
        return 0.0
    node = kernel.pill_node(tables, parent, pill)
    before = kernel.distance(tables, parent, node, kernel.pacman(tables, parent))
    after = kernel.distance(tables, parent, node, kernel.pacman(tables, child))
    return extras.pill_pull * (before - after)


@kernel.inlined
def admit(
    tables: Tables,
    child: State,
    first_move: int,
    reward: float,
    row: int,
    expanded: int,
    extras: Extras,
) -> bool:
    """Refuse a duplicate. Put any other child on the heap, if there is one."""
    if len(extras.seen) and was_seen(extras.seen, kernel.state_hash(tables, child) ^ first_move):
        return False
    if len(extras.heap):
        kernel.heap_push(extras.heap, row - expanded, -reward, row, row)
    return True


@kernel.inlined
def was_seen(seen: NDArray[np.int64], key: int) -> bool:
    """Look the key up in an open-addressed set, and add it."""
    last_slot = len(seen) - 1  # all ones in binary, so & wraps round
    slot = key & last_slot
    while seen[slot] != EMPTY:
        if seen[slot] == key:
            return True
        slot = (slot + 1) & last_slot
    seen[slot] = key
    return False
