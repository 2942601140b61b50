"""Beam search over Pac-Man's routes, each weighed against all that the ghosts may do.

A sampled future says little about a long corridor: a ghost came in at its far end, or did not.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacexp import Direction, View, kernel
from pacexp.kernel import NO_MOVE, NO_PILL, WALL, State, Stream, Tables

from .model import MOVES, PILL_POINTS, record_of
from .odds import MOST_PLACES, PLACE, WAYS, GhostMap, move_ghosts, new_ghost_map, place_ghosts
from .safety import new_stack, weigh_risks
from .settings import Keys, settings_for

ROUTE = record_of(
    earned="f8",  # in expectation
    alive="f8",  # the chance of getting this far
    node="i4",
    way="i4",  # of the last move
    pills="i4",  # eaten so far
    edible_time="i4",
    places="i4",  # the length of the route's list of places
    may_turn_back="?",
)
NARROWEST, WIDEST = 4, 1000  # routes in a layer; a small budget shortens the horizon instead
FREE_TICKS = 5  # later a route turns back only at a pill, as the rest is mostly pacing to and fro


class Prices(NamedTuple):
    """conf/heuristic/planner.yaml explains them, with route_ before the name."""

    death: float
    fade: float
    impatience: float
    tidy: float
    pull: float
    reserve: float
    ghost: float


class Routes(NamedTuple):
    """Space for a search in one maze. Two layers take turns as parents and children."""

    ends: NDArray[Any]  # [tick % 2, route]
    places: NDArray[Any]  # [tick % 2, route, n]
    trails: NDArray[np.int32]  # [tick % 2, route, tick]: Pac-Man's nodes
    kept: NDArray[np.int32]  # the routes that make up the layer
    heap: NDArray[Any]
    kept_at: NDArray[np.int32]  # [node, way]: the last tick at which such a route was kept
    best: NDArray[np.int32]  # the trail that was found
    to_pill: NDArray[np.int32]  # [node]: how far the nearest is
    ghosts: GhostMap
    penalties: NDArray[np.float64]  # [first move]
    ghost_value: int  # for timing the power pills; 0 leaves that to `Prices.reserve`


class Router:
    """Plays one maze of one game, with a new search for every move."""

    def __init__(self, view: View, budget: int, keys: Keys) -> None:
        self.maze, self.keys, self.stack = view.maze, keys, new_stack(view.state.size)
        self.check_budget = budget // 2 if view.death_cost and keys.futures else 0
        budget -= self.check_budget
        ticks = max(min(keys.horizon, budget // NARROWEST), 1)
        width = min(budget // ticks, WIDEST)
        nodes, room = len(view.maze), WAYS * width
        self.routes = Routes(
            ends=np.empty((2, room), ROUTE),
            places=np.empty((2, room, MOST_PLACES), PLACE),
            trails=np.empty((2, room, ticks), np.int32),
            kept=np.empty(width, np.int32),
            heap=np.empty(room, kernel.HEAP_ENTRY),
            kept_at=np.empty((nodes, WAYS), np.int32),
            best=np.empty(ticks, np.int32),
            to_pill=np.empty(nodes, np.int32),
            ghosts=new_ghost_map(view.maze),
            penalties=np.zeros(MOVES),
            ghost_value=view.ghost_value if view.tick_cost and view.ghosts else 0,
        )
        self.bytes = self.routes.ends.nbytes + self.routes.places.nbytes + self.routes.trails.nbytes
        prices = Prices(*(float(getattr(keys.weights, f"route_{name}")) for name in Prices._fields))
        self.search = kernel.bind(search, view, prices, self.routes)

    def act(self, view: View) -> Direction | None:
        checked, check_generated = self.check_first_moves(view) if self.check_budget else (0, 0)
        length, expanded, generated = self.search(view)
        view.report(checked + expanded, check_generated + generated, length, self.bytes)
        trail = self.routes.best[:length].tolist()
        view.mark(trail)
        neighbours = view.maze.neighbours(view.pacman)
        return next((move for move, node in neighbours.items() if [node] == trail[:1]), None)

    def check_first_moves(self, view: View) -> tuple[int, int]:
        """Penalise first moves that may end in a trap, which a route would risk for a few pills."""
        budget, risks = self.check_budget, self.routes.penalties
        settings = settings_for(view, self.keys, 0.0, budget)
        tables, root = view.tables, view.state
        effort = weigh_risks(tables, root, view.stream, settings, budget, self.stack, risks)
        risks *= settings.risk
        return effort


@kernel.compiled
def search(
    tables: Tables, root: State, stream: Stream, prices: Prices, routes: Routes
) -> tuple[int, int, int]:
    """Fill in `routes.best`. Returns its length, and the nodes expanded and generated."""
    _begin(tables, root, routes)
    width, expanded, generated = 1, 0, 0
    gain_weight = death_weight = 1.0
    best, length = -np.inf, 0

    for tick in range(len(routes.best)):
        above, below, count = tick % 2, (tick + 1) % 2, 0
        for parent in routes.kept[:width]:
            before = routes.ends[above, parent]
            for way in range(WAYS):
                if not _may_take(tables, root, before, way):
                    continue
                gain, risk = _extend(tables, root, prices, routes, tick, parent, count, way)
                generated += 1
                end = routes.ends[below, count]
                end.alive = before.alive * (1 - risk)
                worth = gain_weight * gain - death_weight * prices.death * risk
                if tick == 0:
                    worth -= routes.penalties[way]
                end.earned = before.earned + before.alive * worth
                clears = end.pills == kernel.pills_left(tables, root)
                value = end.earned
                if not clears:
                    value -= gain_weight * prices.pull * routes.to_pill[end.node]
                if (clears or tick + 1 == len(routes.best)) and value > best:
                    best, length = value, tick + 1
                    _copy_trail(routes.trails[below, count], routes.best, length)
                if not clears:
                    kernel.heap_push(routes.heap, count, -value, count, count)
                    count += 1
        expanded += width
        width = _select(routes, tick, count)
        gain_weight *= 1 - prices.impatience
        death_weight *= 1 - prices.fade
    return length, expanded, generated


@kernel.inlined
def _begin(tables: Tables, root: State, routes: Routes) -> None:
    start = routes.ends[0, 0]
    start.earned, start.alive, start.pills = 0.0, 1.0, 0
    start.node, start.way, start.may_turn_back = kernel.pacman(tables, root), NO_MOVE, True
    start.places = place_ghosts(tables, root, routes.places[0, 0])
    start.edible_time = kernel.edible_time(tables, root, 0)
    for ghost in range(kernel.ghost_count(tables, root)):  # one that is dangerous counts for all
        start.edible_time = min(start.edible_time, kernel.edible_time(tables, root, ghost))
    routes.kept[0] = 0
    _measure_to_pills(tables, root, routes.to_pill, routes.kept_at.reshape(-1))
    routes.kept_at.fill(-1)


@kernel.inlined
def _measure_to_pills(
    tables: Tables, root: State, to_pill: NDArray[np.int32], queue: NDArray[np.int32]
) -> None:
    to_pill.fill(kernel.NO_PATH)
    taken = queued = 0
    for pill in range(kernel.pill_count(tables, root)):
        if kernel.pill_present(tables, root, pill):
            node = kernel.pill_node(tables, root, pill)
            queue[queued], to_pill[node] = node, 0
            queued += 1
    while taken < queued:
        for way in range(WAYS):
            node = kernel.neighbour(tables, root, queue[taken], way)
            if node != WALL and to_pill[node] == kernel.NO_PATH:
                queue[queued], to_pill[node] = node, to_pill[queue[taken]] + 1
                queued += 1
        taken += 1


@kernel.inlined
def _may_take(tables: Tables, root: State, route: Any, way: int) -> bool:
    if kernel.neighbour(tables, root, route.node, way) == WALL:
        return False
    if route.may_turn_back or way != kernel.opposite(route.way):
        return True
    for other in range(WAYS):  # or in a dead end
        if other != way and kernel.neighbour(tables, root, route.node, other) != WALL:
            return False
    return True


@kernel.inlined
def _extend(
    tables: Tables,
    root: State,
    prices: Prices,
    routes: Routes,
    tick: int,
    parent: int,
    child: int,
    way: int,
) -> tuple[float, float]:
    """Make `child` by one move. Returns what that gains, and its chance of a death."""
    above, below = tick % 2, (tick + 1) % 2
    before, end = routes.ends[above, parent], routes.ends[below, child]
    node = kernel.neighbour(tables, root, before.node, way)
    walked = routes.trails[above, parent][:tick]
    _copy_trail(walked, routes.trails[below, child], tick)
    routes.trails[below, child, tick] = node

    pill = _pill_left_at(tables, root, walked, node)
    gain, edible_time = 0.0, before.edible_time
    end.node, end.way, end.pills = node, way, before.pills
    if pill >= kernel.pill_count(tables, root):
        # Early on it costs a ghost, so that Pac-Man waits for a good chance. In the end it earns
        # half of one, so that it is not left over.
        share_left = kernel.pills_left(tables, root) / kernel.pill_count(tables, root)
        gain = routes.ghost_value * (0.5 - 1.5 * share_left) - prices.reserve
        edible_time = kernel.power_pill_time(tables, root)
    elif pill != NO_PILL:
        gain = PILL_POINTS + prices.tidy * _rows_fewer(tables, root, walked, node)
        end.pills += 1
    end.may_turn_back = tick < FREE_TICKS or pill != NO_PILL
    end.edible_time = max(edible_time - 1, 0)

    places, after = routes.places[above, parent][: before.places], routes.places[below, child]
    end.places, met = move_ghosts(tables, root, routes.ghosts, places, after, node, edible_time)
    return (gain + prices.ghost * met, 0.0) if edible_time else (gain, min(met, 1.0))


@kernel.inlined
def _pill_left_at(tables: Tables, root: State, walked: NDArray[np.int32], node: int) -> int:
    pill = kernel.pill_at(tables, root, node)
    if pill != NO_PILL:
        for earlier in range(len(walked) - 1, -1, -1):
            if walked[earlier] == node:
                return NO_PILL
    return pill


@kernel.inlined
def _rows_fewer(tables: Tables, root: State, walked: NDArray[np.int32], node: int) -> int:
    """1 if eating the node's pill finishes a row of pills, and -1 if it splits one."""
    exits = pills = 0
    for way in range(WAYS):
        beside = kernel.neighbour(tables, root, node, way)
        if beside != WALL:
            exits += 1
            pill = _pill_left_at(tables, root, walked, beside)
            pills += NO_PILL < pill < kernel.pill_count(tables, root)
    if pills == 0:
        return 1
    return -1 if pills == exits == 2 else 0  # in an open field every bite would seem a split


@kernel.inlined
def _select(routes: Routes, tick: int, count: int) -> int:
    """Keep the best of `count` routes, but only one for each node and way. Returns how many."""
    width = 0
    while count and width < len(routes.kept):
        _, index = kernel.heap_pop(routes.heap, count)
        count -= 1
        end = routes.ends[(tick + 1) % 2, index]
        if routes.kept_at[end.node, end.way] < tick:
            routes.kept_at[end.node, end.way] = tick
            routes.kept[width] = index
            width += 1
    return width


@kernel.inlined
def _copy_trail(source: NDArray[np.int32], target: NDArray[np.int32], ticks: int) -> None:
    for tick in range(ticks):
        target[tick] = source[tick]
