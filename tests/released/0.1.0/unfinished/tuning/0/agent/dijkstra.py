"""Budgeted Dijkstra over game states, as in Melbourne's COMP20003.

Before each move it grows a tree of simulated futures, breadth first, until `budget` nodes are
expanded. Each node's accumulated reward is credited to the first move on its path, and the move
of highest value is played. The defaults are the assignment's; docs/agents.md has the options.
"""

from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacexp import Direction, PacexpError, Range, StateWeights, View, kernel
from pacexp.kernel import NO_MOVE, State, Stream, Tables

DIRECTIONS = tuple(Direction)
MOVES = (3, 1, 0, 2)  # the assignment's order: left, right, up, down
MEMORY_LIMIT = 4 << 30

NODE = np.dtype((np.record, [("reward", "f8"), ("depth", "i4"), ("first_move", "i1")]))
TALLY = np.dtype((np.record, [("value", "f8"), ("total", "f8"), ("count", "i8")]))


class Settings(NamedTuple):
    budget: int
    stride: int
    average: bool
    reversals: bool
    by_reward: bool
    invincible: float
    life_lost: float
    game_over: float
    discount: float
    food_pull: float  # per node


class Tree(NamedTuple):
    """Space for one search, reused from move to move."""

    states: NDArray[np.uint8]
    nodes: NDArray[Any]
    tallies: NDArray[Any]  # by first move
    heap: NDArray[Any]  # empty unless the priority is the reward
    seen: NDArray[np.int64]  # empty unless duplicates are merged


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
        self.search: Any = None

    def act(self, view: View) -> Direction | None:
        if self.search is None:
            self.prepare(view)
        move, expanded, generated, depth, stored = self.search(view)
        values = None
        if view.watched:
            values = {move: self.tree.tallies[move].value for move in view.legal_moves}
        view.report(expanded, generated, depth, self.fixed_bytes + stored * self.node_bytes, values)
        return None if move == NO_MOVE else DIRECTIONS[move]

    def prepare(self, view: View) -> None:
        tile, weights = view.maze.nodes_per_tile, self.weights
        by_reward = self.priority == "reward"
        settings = Settings(
            self.budget,
            self.stride or tile,
            self.propagation == "avg",
            self.reversals,
            by_reward,
            float(weights.invincible),
            float(weights.life_lost),
            float(weights.game_over),
            float(weights.discount),
            weights.food_pull / tile,
        )
        # Breadth first, only the first `budget` nodes can be expanded. The last row is scratch.
        rows = (4 * self.budget + 1 if by_reward else self.budget) + 1
        self.node_bytes = view.state.nbytes + NODE.itemsize + by_reward * kernel.HEAP_ENTRY.itemsize
        if rows * self.node_bytes > MEMORY_LIMIT:
            raise PacexpError("the search would need over 4 GB on this maze; lower the budget")
        self.tree = Tree(
            np.empty((rows, view.state.size), np.uint8),
            np.empty(rows, NODE),
            np.empty(4, TALLY),
            np.empty(rows if by_reward else 0, kernel.HEAP_ENTRY),
            np.empty(1 << (2 * rows).bit_length() if self.merge else 0, np.int64),
        )
        self.fixed_bytes = self.tree.seen.nbytes
        self.search = kernel.bind(choose_move, view, settings, self.tree)


@kernel.compiled
def choose_move(
    tables: Tables, root: State, stream: Stream, settings: Settings, tree: Tree
) -> tuple[int, int, int, int, int]:
    """The move, then nodes expanded, nodes generated, the greatest depth and nodes stored."""
    states, nodes, tallies, heap, seen = tree
    kernel.copy(root, states[0])
    nodes[0].reward, nodes[0].depth = 0.0, 0
    for move in MOVES:
        tallies[move].value, tallies[move].total, tallies[move].count = -np.inf, 0.0, 0
    for slot in range(len(seen)):
        seen[slot] = -1
    if settings.by_reward:
        kernel.heap_push(heap, 0, 0.0, 0, 0)
    food = kernel.nearest_pill(tables, root) if settings.food_pull else kernel.NO_PILL

    stored, expanded, generated, max_depth = 1, 0, 0, 0
    depth, discount = 0, 1.0
    while expanded < min(stored, settings.budget):
        index = kernel.heap_pop(heap, stored - expanded)[1] if settings.by_reward else expanded
        expanded += 1
        parent, node = states[index], nodes[index]
        if depth != node.depth + 1:
            depth = node.depth + 1
            discount = settings.discount ** float(depth)
        moves = kernel.legal_moves(tables, parent)
        if not settings.reversals and index > 0:
            moves = moves & ~(1 << (kernel.heading(tables, parent) ^ 2)) or moves

        for move in IN_ORDER[moves, : IN_ORDER[moves, 4]]:
            child = states[stored]
            kernel.copy(parent, child)
            play(tables, child, move, settings.stride, stream)
            generated += 1
            max_depth = max(max_depth, depth)
            reward = node.reward + step_reward(tables, parent, child, settings, food) * discount
            first_move = node.first_move if index > 0 else move
            tally = tallies[first_move]
            tally.value = max(tally.value, reward)
            tally.total += reward
            tally.count += 1

            if stored == len(nodes) - 1 or ends_the_path(tables, child):
                continue
            if len(seen) and was_seen(seen, kernel.state_hash(tables, child) ^ first_move):
                continue
            kept = nodes[stored]
            kept.reward, kept.depth, kept.first_move = reward, depth, first_move
            if settings.by_reward:
                kernel.heap_push(heap, stored - expanded, -reward, stored, stored)
            stored += 1
    return best_move(tallies, settings.average, stream), expanded, generated, max_depth, stored


# For each mask of legal moves: those moves in the assignment's order, and in the last column how
# many. A look-up spares the processor a guess at each move, which it would often get wrong.
IN_ORDER = np.array(
    [[*sorted(MOVES, key=lambda m: not mask >> m & 1), mask.bit_count()] for mask in range(16)]
)


@kernel.inlined
def play(tables: Tables, state: State, move: int, stride: int, stream: Stream) -> None:
    """One search step: `stride` ticks, or fewer if the corridor ends, so no turning is missed."""
    corridor = 1 << move | 1 << (move ^ 2)
    while True:
        kernel.step(tables, state, move, stream)
        stride -= 1
        if (
            not stride
            or ends_the_path(tables, state)
            or kernel.legal_moves(tables, state) != corridor
        ):
            return


@kernel.inlined
def ends_the_path(tables: Tables, state: State) -> bool:
    return kernel.died(tables, state) | kernel.cleared(tables, state)


@kernel.inlined
def step_reward(tables: Tables, parent: State, child: State, weights: Settings, food: int) -> float:
    shaping = 0.0
    if kernel.invincible(tables, child) > kernel.invincible(tables, parent):
        shaping += weights.invincible
    if kernel.died(tables, child):
        shaping -= weights.life_lost + weights.game_over * kernel.lost(tables, child)
    elif food != kernel.NO_PILL and not kernel.cleared(tables, child):
        shaping += weights.food_pull * progress(tables, parent, child, food)
    return shaping + (kernel.score(tables, child) - kernel.score(tables, parent))


@kernel.inlined
def best_move(tallies: NDArray[Any], average: bool, stream: Stream) -> int:
    """The move of highest value, drawn from the ties."""
    best, ties = -np.inf, 0
    for move in MOVES:
        tally = tallies[move]
        if tally.count:
            tally.value = tally.total / tally.count if average else tally.value
            ties = 1 if tally.value > best else ties + (tally.value == best)
            best = max(best, tally.value)
    skip = kernel.below(stream, ties) if ties > 1 else 0
    for move in MOVES:
        if tallies[move].count and tallies[move].value == best:
            if skip == 0:
                return move
            skip -= 1
    return NO_MOVE


@kernel.inlined
def progress(tables: Tables, parent: State, child: State, pill: int) -> int:
    """How many nodes nearer to the pill the step has led, as long as it was there to eat."""
    if not kernel.pill_present(tables, parent, pill):
        return 0
    node = kernel.pill_node(tables, parent, pill)
    before = kernel.distance(tables, parent, node, kernel.pacman(tables, parent))
    return before - kernel.distance(tables, parent, node, kernel.pacman(tables, child))


@kernel.inlined
def was_seen(seen: NDArray[np.int64], key: int) -> bool:
    """Look the key up in an open-addressed set, and add it."""
    slot = key & len(seen) - 1
    while seen[slot] != -1:
        if seen[slot] == key:
            return True
        slot = slot + 1 & len(seen) - 1
    seen[slot] = key
    return False
