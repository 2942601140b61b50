"""The one maze type: a graph of nodes with up to four exits each."""

import functools
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from pacexp.base.errors import PacexpError, unknown
from pacexp.maze.direction import IN_MASK, OPPOSITE, Direction
from pacexp.maze.nodes import NO_PATH, NO_PILL, NODE, WALL, Exits, Records

Measure = Literal["path", "euclidean", "manhattan"]

_DISTANCE_CACHE_BYTES = 16 << 20
_ROW_OVERHEAD_BYTES = 280


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    """Return a read-only copy. Setting its `writeable` flag fails, so an agent cannot change it."""
    return np.frombuffer(array.tobytes(), array.dtype).reshape(array.shape)


def corner_nodes(coordinates: NDArray[np.int32], exits: Exits, start: int) -> tuple[int, ...]:
    """The reachable nodes nearest to the top left, top right, bottom left and bottom right."""
    among = np.sort(flood(exits, [start]))
    points = coordinates[among].astype(np.int64)
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    corners = [(left, top), (right, top), (left, bottom), (right, bottom)]
    return tuple(int(among[((points - corner) ** 2).sum(axis=1).argmin()]) for corner in corners)


@dataclass(frozen=True, eq=False, repr=False)
class Maze:
    """A level's map. It never changes; what has been eaten is in the `View`."""

    name: str
    exits: Exits
    """[node, direction] -> the next node for Pac-Man, or WALL."""
    ghost_exits: Exits
    """Like `exits`, for a ghost, which passes gates."""
    coordinates: NDArray[np.int32]
    """[node] -> (x, y)."""
    pills: tuple[int, ...]
    power_pills: tuple[int, ...]
    start: int
    ghost_starts: tuple[int, ...]
    """Where each ghost comes into play: its start tile, or its entry node from the lair."""
    lair: int | None
    corners: tuple[int, ...]
    scatter_targets: tuple[int, ...]
    nodes_per_tile: int
    _idle_floor: tuple[tuple[int, int], ...] = ()
    """The columns and rows of floor that nobody can reach. It has no nodes, and is only drawn."""

    def __post_init__(self) -> None:
        for name in ("exits", "ghost_exits", "coordinates"):
            object.__setattr__(self, name, read_only(getattr(self, name).astype(np.int32)))

    def __len__(self) -> int:
        return len(self.exits)

    def __repr__(self) -> str:
        return f"<Maze {self.name}: {len(self)} nodes, {len(self.pills)} pills>"

    def xy(self, node: int) -> tuple[int, int]:
        if node < 0:
            raise no_node(self, node)
        return self.coordinates.item(node, 0), self.coordinates.item(node, 1)

    def neighbour(self, node: int, direction: Direction) -> int | None:
        """The next node for Pac-Man, or None at a wall or gate."""
        if node < 0:
            raise no_node(self, node)
        if direction < 0:
            raise PacexpError(f"{direction} is no direction; pass a pacexp.Direction")
        ahead = self.exits.item(node, direction)
        return None if ahead == WALL else ahead

    def neighbours(self, node: int) -> dict[Direction, int]:
        return {move: self.exits.item(node, move) for move in self.moves(node)}

    def moves(self, node: int, heading: Direction | None = None) -> tuple[Direction, ...]:
        """Pac-Man's open directions. With a heading, he reverses only in a dead end."""
        if node < 0:
            raise no_node(self, node)
        return IN_MASK[self._open[node]] if heading is None else _onward(self._open[node], heading)

    def ghost_moves(self, node: int, heading: Direction | None = None) -> tuple[Direction, ...]:
        """Like `moves`, for a ghost, which passes gates."""
        if node < 0:
            raise no_node(self, node)
        return _onward(self._ghost_open[node], heading)

    def is_junction(self, node: int) -> bool:
        return len(self.moves(node)) > 2

    @functools.cached_property
    def junctions(self) -> tuple[int, ...]:
        return tuple(filter(self.is_junction, range(len(self))))

    def shape(self, node: int) -> str:
        """One of isolated, dead_end, corridor, turn, t and cross."""
        moves = self.moves(node)
        if len(moves) == 2 and moves[0].opposite == moves[1]:
            return "corridor"
        return ("isolated", "dead_end", "turn", "t", "cross")[len(moves)]

    def distance(self, a: int, b: int, measure: Measure = "path") -> float:
        """Links on a shortest path (an int), or infinity if there is none.

        A path passes gates only between nodes that nothing else connects.
        """
        if b < 0:
            raise no_node(self, b)
        if measure == "path":
            links = self._distances(a).item(b)
            return math.inf if links == NO_PATH else links
        (ax, ay), (bx, by) = self.xy(a), self.xy(b)
        if measure == "euclidean":
            return math.sqrt((ax - bx) ** 2 + (ay - by) ** 2)
        if measure == "manhattan":
            return abs(ax - bx) + abs(ay - by)
        raise unknown("measure", measure, ("path", "euclidean", "manhattan"))

    def nearest(self, node: int, among: Iterable[int], measure: Measure = "path") -> int | None:
        """The nearest node in `among`, the first if several tie, or None if none can be reached."""
        return self._extreme(node, among, measure, is_nearest=True)

    def farthest(self, node: int, among: Iterable[int], measure: Measure = "path") -> int | None:
        return self._extreme(node, among, measure, is_nearest=False)

    def towards(
        self, node: int, target: int, measure: Measure = "path", heading: Direction | None = None
    ) -> Direction | None:
        """The move whose neighbour is nearest to `target`; with a heading, without reversing."""
        return min(self.moves(node, heading), key=self._gap(node, target, measure), default=None)

    def away(
        self, node: int, target: int, measure: Measure = "path", heading: Direction | None = None
    ) -> Direction | None:
        return max(self.moves(node, heading), key=self._gap(node, target, measure), default=None)

    def path(self, start: int, goal: int, heading: Direction | None = None) -> list[int] | None:
        """A shortest path with `start` and without `goal`, or None if there is none.

        With a heading it is a ghost's path, which takes the exit towards the goal and never
        reverses. That is not always the shortest, and is None if it circles for ever.
        """
        if min(start, goal) < 0:
            raise no_node(self, min(start, goal))
        exits = self.exits if heading is None else self.ghost_exits
        moves = self.moves if heading is None else self.ghost_moves
        nodes, seen = [], set()
        while start != goal:
            move = min(moves(start, heading), key=self._gap(start, goal, "path"), default=None)
            if move is None or (start, move) in seen:
                return None
            seen.add((start, move))
            nodes.append(start)
            start = exits.item(start, move)
            if heading is not None:
                heading = move
        return nodes

    @functools.cached_property
    def reachable(self) -> frozenset[int]:
        """The nodes that Pac-Man can walk to."""
        return frozenset(flood(self.exits, [self.start]))

    def _gap(self, node: int, target: int, measure: Measure) -> Callable[[Direction], float]:
        return lambda move: self.distance(target, self.ghost_exits.item(node, move), measure)

    def _extreme(
        self, node: int, among: Iterable[int], measure: Measure, is_nearest: bool
    ) -> int | None:
        """Agents call this in every move, so it makes only a few quick calls to numpy."""
        nodes = np.fromiter(among, np.intp)
        if not len(nodes):
            return None
        if nodes[nodes.argmin()] < 0:
            raise no_node(self, nodes.min())
        if measure == "path":
            gaps = self._distances(node)[nodes]
            # NO_PATH is the smallest gap, but the largest when it is read as an unsigned number.
            order = gaps.view(np.uint32) if is_nearest else gaps
        else:
            gaps = order = np.array([self.distance(node, other, measure) for other in nodes])
        best = order.argmin() if is_nearest else order.argmax()
        return None if gaps[best] == NO_PATH else nodes.item(best)

    @functools.cached_property
    def _open(self) -> bytes:
        return _open_masks(self.exits).tobytes()

    @functools.cached_property
    def _ghost_open(self) -> bytes:
        return _open_masks(self.ghost_exits).tobytes()

    @functools.cached_property
    def _distances(self) -> Callable[[int], NDArray[np.int32]]:
        from pacexp.maze import distances  # numba is slow to import

        nodes = read_only(records_of(self))

        @functools.lru_cache(max(8, _DISTANCE_CACHE_BYTES // (4 * len(self))))
        def distances_from(source: int) -> NDArray[np.int32]:
            if not 0 <= source < len(self):  # compiled code checks no bounds
                raise no_node(self, source)
            row, queue = np.empty(len(self), np.int32), np.empty(len(self), np.int32)
            distances.fill_distances(nodes, int(source), row, queue)
            return row

        return distances_from


def no_node(maze: Maze, node: object) -> PacexpError:
    """Negative nodes are refused too, since Python would take WALL (-1) for the last node."""
    return PacexpError(f"maze {maze.name} has no node {node}; use 0 to {len(maze) - 1}")


def cached_bytes(maze: Maze) -> int:
    """The memory that the maze's cache of distances takes up."""
    rows = vars(maze).get("_distances")
    return rows.cache_info().currsize * (4 * len(maze) + _ROW_OVERHEAD_BYTES) if rows else 0


def records_of(maze: Maze) -> Records:
    """The maze in the form that compiled code reads."""
    pills = [*maze.pills, *maze.power_pills]
    nodes = np.zeros(len(maze), NODE)
    nodes["exits"] = maze.ghost_exits
    nodes["x"], nodes["y"] = x, y = maze.coordinates.T
    nodes["open"] = _open_masks(maze.exits)
    nodes["ghost_open"] = _open_masks(maze.ghost_exits)
    nodes["degree"] = (maze.ghost_exits != WALL).sum(axis=1)
    up, right, down, left = maze.ghost_exits.T
    backwards = np.stack([y[up] > y, x[right] < x, y[down] < y, x[left] > x], axis=1)
    nodes["wraps"] = _open_masks(np.where(backwards, maze.ghost_exits, WALL))
    nodes["pill"] = NO_PILL
    nodes["pill"][pills] = range(len(pills))
    nodes["home_of_pill"][: len(pills)] = pills
    return nodes


def flood(exits: Exits, sources: Iterable[int]) -> list[int]:
    """The nodes connected to `sources`, nearest first."""
    order = list(dict.fromkeys(sources))
    seen = {WALL, *order}
    for node in order:
        for ahead in exits[node].tolist():
            if ahead not in seen:
                seen.add(ahead)
                order.append(ahead)
    return order


def _open_masks(exits: Exits) -> NDArray[np.uint8]:
    """For each node, a mask with bit d set if direction d has an exit."""
    return (exits != WALL) @ np.array([1, 2, 4, 8], np.uint8)


def _onward(mask: int, heading: Direction | None) -> tuple[Direction, ...]:
    if heading is None:
        return IN_MASK[mask]
    without_reversing = mask & ~(1 << OPPOSITE[heading])
    return IN_MASK[without_reversing or mask]
