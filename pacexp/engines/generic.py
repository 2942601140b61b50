"""Calls that work on every engine, in compiled code and in Python. `pacexp.kernel` exports them.

Nothing here checks its arguments: a node, ghost or pill that does not exist reads stray memory.
"""

# mypy: disable-error-code="empty-body"

import functools
import math
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numba.extending import overload

from pacexp.base.errors import PacexpError
from pacexp.base.jit import INLINE_OPTIONS, compiled, inlined, specialised, unsigned
from pacexp.engines.engine import Engine, Tables
from pacexp.engines.fruit import FRUIT_POINTS, NO_FRUIT
from pacexp.engines.game import View
from pacexp.engines.registry import ENGINES, engine_named
from pacexp.engines.state import (
    BY_CHANCE,
    CLEARED,
    DIED,
    LOST,
    OVER,
    STOPPED,
    State,
    common_head,
    has_pill,
)
from pacexp.engines.stream import Stream, stream_to_draw_from
from pacexp.maze.distances import cached_row
from pacexp.maze.masks import in_mask
from pacexp.maze.nodes import FARTHEST, GHOSTS, NO_PILL, WALL, Record

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

_HASH_MULTIPLIER, _HASH_MASK = 0x2545F4914F6CDD1D, (1 << 63) - 1


@functools.cache
def _engine_of(tables_type: type) -> Engine:
    return next(engine for engine in map(engine_named, ENGINES) if engine.tables is tables_type)


def _by_engine(default: F) -> F:
    """Call the `Engine`'s kernel of the same name, less a leading _, or `default` without one."""
    name = default.__name__.lstrip("_")

    @functools.wraps(default)
    def call(tables: Any, *arguments: Any) -> Any:
        kernel = getattr(_engine_of(tables.__class__), name) or default
        return kernel(tables, *arguments)

    @overload(call, jit_options=INLINE_OPTIONS, strict=False)
    def _(tables: Any, *arguments: Any) -> Any:
        kernel = getattr(_engine_of(tables.instance_class), name)
        return (lambda tables, *arguments: kernel(tables, *arguments)) if kernel else default

    return call  # type: ignore[return-value]


def _pill_bits(tables: Any) -> int:
    """The byte at which a state's pills begin. In compiled code it is a constant."""
    return _engine_of(tables.__class__).head.itemsize


@overload(_pill_bits, jit_options=INLINE_OPTIONS)
def _(tables):  # type: ignore[no-untyped-def]
    head_bytes = _engine_of(tables.instance_class).head.itemsize
    return lambda tables: head_bytes


def bind(function: Callable[..., T], view: View, *fixed: Any) -> Callable[[View], T]:
    """Make `lambda view: function(view.tables, view.state, view.stream, *fixed)` for one game.

    The result is faster than that, because numba need not look at the types in each call.
    """
    tables, stream = view.tables, view.stream
    buffer = bytearray(view._bytes)
    state = np.frombuffer(buffer, np.uint8)
    exact = specialised(function, tables, state, stream, *fixed)

    def call(view: View) -> T:
        if view.stream is not stream:
            raise PacexpError("this search was bound to another game; call kernel.bind again")
        buffer[:] = view._bytes
        return exact(tables, state, stream, *fixed)

    return call


@_by_engine
def _step(tables: Tables, state: State, move: int, stream: Stream, reversal: int) -> None:
    """The engine's tick, which knows nothing of foresight."""


@inlined
def step(tables: Tables, state: State, move: int, stream: Stream) -> None:
    """Play one tick on `state`. NO_MOVE presses no key.

    The ghosts draw from `stream`. With foresight they draw what the game would, and leave it alone.
    """
    draws = stream_to_draw_from(state, stream, tables.levels[0].foresight)
    return _step(tables, state, move, draws, BY_CHANCE)


@inlined
def step_supposing(tables: Tables, state: State, move: int, stream: Stream, reversal: int) -> None:
    """Like `step`, with Ms. Pac-Man's random reversal as NO_REVERSAL, REVERSAL or BY_CHANCE."""
    draws = stream_to_draw_from(state, stream, tables.levels[0].foresight)
    return _step(tables, state, move, draws, reversal)


@_by_engine
def invincible(tables: Tables, state: State) -> bool:
    """A power pill is at work; on Ms. Pac-Man, some ghost is edible."""


@_by_engine
def edible_time(tables: Tables, state: State, ghost: int) -> int:
    """Further ticks in which the ghost can be eaten."""


@_by_engine
def lair_time(tables: Tables, state: State, ghost: int) -> int:
    """The same as `Ghost.lair_time`. On mspacman2025 it runs out before the ghost is out."""
    return 0


@_by_engine
def lair_wait(tables: Tables, state: State, ghost: int) -> int:
    """Ticks until the ghost comes out; 0 if it is out."""
    return 0


@_by_engine
def ghost_value(tables: Tables, state: State) -> int:
    """Points for the next ghost eaten."""


@_by_engine
def ghost_chance(
    tables: Tables, state: State, node: int, heading: int, edible: bool, pacman: int, direction: int
) -> float:
    """The chance that a ghost on `node` moves in `direction`, once Pac-Man is on `pacman`.

    The ghost is taken not to rest. NaN on engines whose ghosts' choices depend on more than this.
    """
    return math.nan


@_by_engine
def fruit_node(tables: Tables, state: State) -> int:
    return NO_FRUIT


@_by_engine
def fruit_kind(tables: Tables, state: State) -> int:
    return NO_FRUIT


@inlined
def fruit_points(tables: Tables, state: State) -> int:
    """0 without a fruit."""
    kind = fruit_kind(tables, state)
    return 0 if kind == NO_FRUIT else FRUIT_POINTS[kind]


@inlined
def _level(tables: Tables, state: State) -> Record:
    return tables.levels[unsigned(common_head(state).stage)]


@inlined
def _node(tables: Tables, state: State, node: int) -> Record:
    return tables.nodes[_level(tables, state).first_node + node]


@inlined
def score(tables: Tables, state: State) -> int:
    return int(common_head(state).score)


@inlined
def lives(tables: Tables, state: State) -> int:
    return int(common_head(state).lives)


@inlined
def level(tables: Tables, state: State) -> int:
    return int(_level(tables, state).number)


@inlined
def tick(tables: Tables, state: State) -> int:
    return int(common_head(state).tick)


@inlined
def died(tables: Tables, state: State) -> bool:
    """The last tick cost a life."""
    return (common_head(state).status & DIED) != 0


@inlined
def cleared(tables: Tables, state: State) -> bool:
    """The last tick ended a level."""
    return (common_head(state).status & CLEARED) != 0


@inlined
def over(tables: Tables, state: State) -> bool:
    """The game is lost or its last level has ended. `engine.max_ticks` plays no part."""
    return (common_head(state).status & OVER) != 0


@inlined
def lost(tables: Tables, state: State) -> bool:
    return (common_head(state).status & LOST) != 0


@inlined
def pacman(tables: Tables, state: State) -> int:
    return int(common_head(state).pacman)


@inlined
def heading(tables: Tables, state: State) -> int:
    """A direction, or STOPPED."""
    return int(common_head(state).heading)


@inlined
def legal_moves(tables: Tables, state: State) -> int:
    """A mask with bit d set if Pac-Man can move in direction d."""
    node = _level(tables, state).first_node + common_head(state).pacman
    return int(tables.nodes[unsigned(node)].open)


@inlined
def ghost_count(tables: Tables, state: State) -> int:
    """The ghosts in play, numbered from 0."""
    return int(_level(tables, state).ghost_count)


@inlined
def ghost_node(tables: Tables, state: State, ghost: int) -> int:
    return int(common_head(state).ghost[ghost])


@inlined
def ghost_heading(tables: Tables, state: State, ghost: int) -> int:
    return int(common_head(state).ghost_heading[ghost]) & ~STOPPED


@inlined
def ghost_start(tables: Tables, state: State, ghost: int) -> int:
    """Where the ghost comes into play."""
    return int(_level(tables, state).ghost_start[ghost])


@inlined
def pills_left(tables: Tables, state: State) -> int:
    """Power pills not counted."""
    return int(common_head(state).pills_left)


@inlined
def pill_count(tables: Tables, state: State) -> int:
    """The maze's pills, eaten or not. They are numbered from 0, and power pills after them."""
    return int(_level(tables, state).pill_count)


@inlined
def power_pill_count(tables: Tables, state: State) -> int:
    return int(_level(tables, state).power_pill_count)


@inlined
def power_pill_time(tables: Tables, state: State) -> int:
    """Ticks for which a power pill makes ghosts edible; on console, up to a second more."""
    return int(_level(tables, state).edible_time)


@inlined
def pill_node(tables: Tables, state: State, pill: int) -> int:
    return int(_node(tables, state, pill).home_of_pill)


@inlined
def pill_present(tables: Tables, state: State, pill: int) -> bool:
    return has_pill(state, _pill_bits(tables), pill)


@inlined
def pill_at(tables: Tables, state: State, node: int) -> int:
    """The number of the pill or power pill that is still on the node, or NO_PILL."""
    pill = int(_node(tables, state, node).pill)
    return pill if pill != NO_PILL and has_pill(state, _pill_bits(tables), pill) else NO_PILL


@inlined
def neighbour(tables: Tables, state: State, node: int, direction: int) -> int:
    """The next node for Pac-Man, or WALL."""
    here = _node(tables, state, node)
    return int(here.exits[direction]) if in_mask(here.open, direction) else WALL


@inlined
def distance(tables: Tables, state: State, a: int, b: int) -> int:
    """Links on a shortest path, or NO_PATH. Fastest when `a` repeats from call to call."""
    maze = _level(tables, state)
    row = cached_row(tables.nodes, maze.first_node, maze.node_count, a, tables.distances)
    return int(tables.distances[row, 1 + b])


@compiled
def nearest_pill(tables: Tables, state: State) -> int:
    """The number of the pill that is nearest to Pac-Man, or NO_PILL. Power pills do not count."""
    nearest, least = NO_PILL, FARTHEST
    for pill in range(pill_count(tables, state)):
        if pill_present(tables, state, pill):
            gap = distance(tables, state, pacman(tables, state), pill_node(tables, state, pill))
            if 0 <= gap < least:
                nearest, least = pill, gap
    return nearest


@inlined
def state_hash(tables: Tables, state: State) -> int:
    """Equal for states with the same actors, headings, pills, fruit, score and lives."""
    head = common_head(state)
    mixed = _mix(_mix(head.score, 8 * int(head.pacman) + int(head.heading)), head.lives)
    for ghost in range(GHOSTS):
        mixed = _mix(mixed, 4 * int(head.ghost[ghost]) + int(head.ghost_heading[ghost]))
    for first in range(_pill_bits(tables), tables.levels[0].pills_end, 8):
        word = np.int64(0)  # as `view` would give it, which takes long to compile
        for byte in range(8):
            word |= np.int64(state[unsigned(first + byte)]) << (8 * byte)
        mixed = _mix(mixed, word)
    return _mix(mixed, int(head.stage) + ((fruit_node(tables, state) - NO_FRUIT) << 8))


@inlined
def _mix(mixed: int, value: Any) -> int:
    folded = int(value) ^ (int(value) >> 32)
    product = ((int(mixed) ^ folded) * _HASH_MULTIPLIER) & _HASH_MASK
    return product ^ (product >> 29)
