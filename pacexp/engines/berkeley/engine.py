"""Joins the berkeley engine to `Game` and `View`."""

from collections.abc import Sequence

from pacexp.base.errors import PacexpError
from pacexp.engines.berkeley import tick
from pacexp.engines.berkeley.ghosts import ghost_chance
from pacexp.engines.berkeley.rules import GHOST_POINTS, SCARED_TICKS, BerkeleyRules
from pacexp.engines.berkeley.state import HALFWAY, HEAD, LEVEL, head_of
from pacexp.engines.engine import Clocks, Engine, Tables, level_records
from pacexp.engines.state import OVER, State, field_reader
from pacexp.engines.stream import Stream
from pacexp.maze.direction import DIRECTIONS, NO_MOVE, UP
from pacexp.maze.graph import Maze, records_of
from pacexp.maze.nodes import GHOSTS, Records
from pacexp.maze.series import Series
from pacexp.maze.tile_graph import one_node_a_tile
from pacexp.maze.tiles import TileMap

_read_clocks = field_reader(HEAD, "scared", "stance")


class BerkeleyTables(Tables):
    pass


def _build(series: Series, rules: BerkeleyRules, team: str) -> tuple[list[Maze], Records, Records]:
    (tiles,) = series
    assert isinstance(tiles, TileMap)
    maze = one_node_a_tile(tiles, wraps=False)
    levels = level_records(LEVEL, [maze], [0], rules)
    level = levels[0]
    level.number, level.edible_time, level.directional = 1, SCARED_TICKS, team == "directional"
    # Agents assume that a ghost does not turn back, but at its start it may go any way. So it
    # starts with its back to a wall, where there is one.
    for ghost, node in enumerate(maze.ghost_starts):
        backed = (way for way in DIRECTIONS if way.opposite not in maze.moves(node))
        level.start_heading[ghost] = next(backed, UP)
    return [maze], levels, records_of(maze)


def _clocks(state: bytes, rules: BerkeleyRules) -> Clocks:
    values = _read_clocks(state)
    timers, deciding = values[:GHOSTS], [stance != HALFWAY for stance in values[GHOSTS:]]
    edible = [timer > 0 for timer in timers]
    return Clocks(edible, timers, (0,) * GHOSTS, deciding, any(edible), GHOST_POINTS)


def _step_steered(
    tables: Tables, state: State, move: int, ways: Sequence[int], stream: Stream
) -> int:
    """A ghost without a move stays as it is. An illegal move leaves the whole state as it was."""
    after = state.copy()
    legal = tick.legal_actions(tables, after, tick.PACMAN)
    is_legal = move != NO_MOVE and legal & (1 << move)
    tick.take_turn(tables, after, tick.PACMAN, move if is_legal else tick.STOP)
    for ghost, way in enumerate(ways[: tables.levels[0].ghost_count]):
        if way == NO_MOVE or head_of(after).status & OVER:
            continue
        if not tick.take_turn(tables, after, ghost + 1, way):
            raise PacexpError(
                f"ghost {ghost} cannot go {DIRECTIONS[way]} here; give it a legal move, or None"
            )
    state[:] = after
    return int(head_of(state).status)


ENGINE = Engine(
    head=HEAD,
    tables=BerkeleyTables,
    build=_build,
    clocks=_clocks,
    step_steered=_step_steered,
    start=tick.start,
    step=tick.step,
    invincible=tick.invincible,
    edible_time=tick.edible_time,
    ghost_value=tick.ghost_value,
    ghost_chance=ghost_chance,
)
