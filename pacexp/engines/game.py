"""A game that Python can step, and the frozen view of it that an agent sees."""

import functools
import os
import random
from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat
from typing import Any

import numpy as np

from pacexp.base import validation
from pacexp.base.errors import PacexpError, brief
from pacexp.engines import picture
from pacexp.engines.agent_log import AgentLog
from pacexp.engines.arena import Arena, arena_for
from pacexp.engines.checks import make_rules
from pacexp.engines.engine import Tables
from pacexp.engines.fruit import FRUIT_POINTS, NO_FRUIT, Fruit
from pacexp.engines.ghost import Ghost, ghost_at
from pacexp.engines.seeds import Seed
from pacexp.engines.state import (
    BY_CHANCE,
    CLEARED,
    DIED,
    LOST,
    OVER,
    TIMED_OUT,
    State,
    place_of,
    read_common_head,
)
from pacexp.engines.stream import Stream, below, new_stream, stream_to_draw_from
from pacexp.maze.direction import DIRECTIONS, NO_MOVE, Direction
from pacexp.maze.geometry import geometry_of
from pacexp.maze.graph import Maze, no_node
from pacexp.maze.nodes import GHOSTS
from pacexp.maze.series import load_series

_MOVE_NUMBERS: dict[object, int] = {None: NO_MOVE} | {move: int(move) for move in DIRECTIONS}
_HEADINGS = (*DIRECTIONS, None)  # the last is STOPPED

# A view holds its state's head as a plain tuple, which is the quickest to make.
_SCORE, _TICK, _LIVES, _PILLS_LEFT = map(place_of, ("score", "tick", "lives", "pills_left"))
_PACMAN, _HEADING, _STAGE, _STATUS = map(place_of, ("pacman", "heading", "stage", "status"))
_GHOST_NODES = slice(place_of("ghost"), place_of("ghost") + GHOSTS)
_GHOST_HEADINGS = slice(place_of("ghost_heading"), place_of("ghost_heading") + GHOSTS)


class Game:
    """One game: a function of its rules, its maze, its seed and the moves fed in."""

    __slots__ = (
        "_arena",
        "_level_began",
        "_log",
        "_over",
        "_state",
        "_stream",
        "_tables",
        "_tick",
        "_view",
    )

    def __init__(
        self,
        engine: str = "console",
        maze: str | os.PathLike[str] | None = None,
        seed: int = 0,
        ghosts: str = "course",
        **rules: Any,
    ) -> None:
        checked = make_rules(engine, ghosts, rules)
        series = load_series(checked.default_maze if maze is None else maze)
        seed = validation.checked("seed", seed, Seed)
        arena = arena_for(checked, checked.team(ghosts), series)
        self._go_on(*_opening(arena, seed, AgentLog(seed)))

    def _go_on(self, view: "View", tables: Tables, stream: Stream) -> "Game":
        """Set up a new or forked game from a view. With foresight, `stream` is not used."""
        self._view: View | None = view
        self._arena, self._log, self._level_began = view._arena, view._log, view._level_began
        self._state, self._tick, self._over = view.state, view.tick, view.over
        self._tables = tables
        self._stream = stream_to_draw_from(self._state, stream, self._arena.rules.foresight)
        return self

    def __copy__(self) -> "Game":
        """A game that goes on as this one would, and whose steps leave this one alone."""
        return Game.__new__(Game)._go_on(self.view, self._tables, self._stream.copy())

    @property
    def view(self) -> "View":
        if self._view is None:
            self._view = View(self._arena, self._state.tobytes(), self._level_began, self._log)
        return self._view

    def step(
        self, move: Direction | None = None, ghosts: Sequence[Direction | None] | None = None
    ) -> None:
        """Play one tick; None presses no key. Once the game is over, nothing happens.

        On Ms. Pac-Man and berkeley, `ghosts` gives each ghost's request in place of its team's.
        """
        number = _move_number(move)
        if self._over:
            return
        if ghosts is None:
            status = self._arena.step(self._tables, self._state, number, self._stream, BY_CHANCE)
        else:
            status = self._step_steered(number, ghosts)
        self._view = None
        self._tick += 1
        if status & CLEARED:
            self._level_began = self._tick
        if status & OVER or self._tick >= self._arena.rules.max_ticks:
            self._over = True

    def _step_steered(self, move: int, ghosts: Sequence[Direction | None]) -> int:
        steered = self._arena.engine.step_steered
        if steered is None:
            raise PacexpError(
                f"engine {self._arena.rules.name} steers its own ghosts; drop ghosts="
            )
        if len(ghosts) > GHOSTS:
            raise PacexpError(f"ghosts= has {len(ghosts)} moves; give at most {GHOSTS}")
        return steered(self._tables, self._state, move, [*map(_move_number, ghosts)], self._stream)


def new_game(arena: Arena, seed: int, log: AgentLog) -> Game:
    """Like `Game(...)`, on an arena that is at hand and with a log that the caller can read."""
    return Game.__new__(Game)._go_on(*_opening(arena, seed, log))


def compile_for_agents(arena: Arena) -> None:
    """Compile the kernels that an agent in plain Python reaches through its view."""
    view = new_game(arena, 0, AgentLog(0)).view
    view.fork().step(None, [None] * GHOSTS if arena.engine.step_steered else None)
    view.maze.distance(view.pacman, view.pacman)
    below(view.stream, 1)


def _opening(arena: Arena, seed: int, log: AgentLog) -> tuple["View", Tables, Stream]:
    tables, state, seeded = _real_games_tables(arena), arena.new_state(), new_stream(seed)
    stream = stream_to_draw_from(state, seeded, arena.rules.foresight)
    stream[:] = seeded
    arena.engine.start(tables, state, stream)
    return View(arena, state.tobytes(), 0, log), tables, stream


@functools.lru_cache(4)
def _real_games_tables(arena: Arena) -> Tables:
    """Real games have tables that no agent can write to, as ghosts steer by the distance cache."""
    return arena.new_tables()


def _move_number(move: object) -> int:
    try:
        return _MOVE_NUMBERS[move]
    except (KeyError, TypeError):
        if isinstance(move, int):
            return NO_MOVE  # as in both courses, any other number presses no key
        raise PacexpError(f"{brief(move)} is no move; pass a pacexp.Direction or None") from None


class View:
    """One tick of a game, read-only. Only with foresight does it know the game's future."""

    __slots__ = ("_arena", "_bytes", "_ghosts", "_head", "_level_began", "_log")

    def __init__(self, arena: Arena, state: bytes, level_began: int, log: AgentLog) -> None:
        self._arena = arena
        self._bytes = state
        self._head = read_common_head(state)
        self._level_began = level_began
        self._log = log
        self._ghosts: tuple[Ghost, ...] | None = None

    def __repr__(self) -> str:
        return f"<View of {self.maze.name} at tick {self.tick}: score {self.score}>"

    def draw(self) -> str:
        """The maze as text: c is Pac-Man, & a ghost, % an edible one, . * and F are food."""
        tiles = geometry_of(self.maze).tiles
        symbols = picture.pill_symbols(self.maze, self.pills, self.power_pills)
        if self.fruit:
            symbols[tiles[self.fruit.node]] = picture.FRUIT
        for ghost in self.ghosts:
            symbols[tiles[ghost.node]] = picture.EDIBLE_GHOST if ghost.edible else picture.GHOST
        symbols[tiles[self.pacman]] = picture.PACMAN
        return "\n".join(picture.rows_of(self.maze, symbols))

    # The game.

    @property
    def engine(self) -> str:
        return self._arena.rules.name

    @property
    def score(self) -> int:
        return self._head[_SCORE]

    @property
    def lives(self) -> int:
        return self._head[_LIVES]

    @property
    def level(self) -> int:
        return self._arena.level_numbers[self._head[_STAGE]]

    @property
    def tick(self) -> int:
        return self._head[_TICK]

    @property
    def level_time(self) -> int:
        read = self._arena.engine.read_level_time
        return read(self._bytes)[0] if read else self._head[_TICK] - self._level_began

    @property
    def died(self) -> bool:
        """The last tick cost a life."""
        return (self._head[_STATUS] & DIED) > 0

    @property
    def cleared(self) -> bool:
        """The last tick ended a level."""
        return (self._head[_STATUS] & CLEARED) > 0

    @property
    def over(self) -> bool:
        return (self._head[_STATUS] & OVER) > 0 or self._head[_TICK] >= self._arena.rules.max_ticks

    @property
    def outcome(self) -> str | None:
        """One of won, survived, lost and cut_off; None while the game goes on."""
        status = self._head[_STATUS]
        if status & OVER:
            if status & LOST:
                return "lost"
            return "survived" if status & TIMED_OUT else "won"
        return "cut_off" if self.over else None

    @property
    def takes_action(self) -> bool:
        """False before a console level's first tick, which ignores its move."""
        opening = self._head[_TICK] == self._level_began
        return not (opening and self._arena.engine.opening_tick_ignores_move)

    @property
    def maze(self) -> Maze:
        return self._arena.mazes[self._head[_STAGE]]

    @property
    def maze_number(self) -> int:
        """The maze's place in the series, from 0."""
        return self._arena.maze_numbers[self._head[_STAGE]]

    # The rules.

    @property
    def foresight(self) -> bool:
        """A fork or a state that is fed the same moves as the game is its real future."""
        return self._arena.rules.foresight

    @property
    def level_time_limit(self) -> int | None:
        """The `level_time` at which a level ends, if there is one."""
        return self._arena.rules.level_time_limit

    @property
    def timeout_costs_life(self) -> bool:
        """Reaching that limit costs a life. If not, the pills that are left are awarded."""
        return self._arena.rules.timeout_costs_life

    @property
    def reversal_chance(self) -> float:
        """The chance that all ghosts turn round in a tick."""
        return self._arena.rules.reversal_chance

    @property
    def can_stop(self) -> bool:
        """Whether None makes Pac-Man stand still. If not, he goes on until he meets a wall."""
        return self._arena.rules.can_stop

    @property
    def ghost_value_factor(self) -> int:
        """Eating a ghost multiplies the next one's points by this."""
        return self._arena.rules.ghost_value_factor

    @property
    def tick_cost(self) -> int:
        """The points that each tick takes off the score."""
        return self._arena.rules.tick_cost

    @property
    def death_cost(self) -> int:
        """The points that a death takes off the score."""
        return self._arena.rules.death_cost

    @property
    def pill_points(self) -> int:
        return self._arena.rules.pill_points

    # The actors.

    @property
    def pacman(self) -> int:
        return self._head[_PACMAN]

    @property
    def heading(self) -> Direction | None:
        """None when Ms. Pac-Man has stopped, and on berkeley before the first step."""
        return _HEADINGS[self._head[_HEADING]]

    @property
    def legal_moves(self) -> tuple[Direction, ...]:
        return self._arena.mazes[self._head[_STAGE]].moves(self._head[_PACMAN])

    @property
    def onward_moves(self) -> tuple[Direction, ...]:
        """The legal moves without reversing, unless nothing else is open."""
        return self.maze.moves(self._head[_PACMAN], self.heading)

    @property
    def invincible(self) -> bool:
        return self._arena.engine.clocks(self._bytes, self._arena.rules).invincible

    @property
    def ghost_value(self) -> int:
        """Points for the next ghost eaten."""
        return self._arena.engine.clocks(self._bytes, self._arena.rules).ghost_value

    @property
    def ghosts(self) -> tuple[Ghost, ...]:
        if self._ghosts is None:
            head, arena = self._head, self._arena
            stage, clocks = head[_STAGE], arena.engine.clocks(self._bytes, arena.rules)
            self._ghosts = tuple(
                map(
                    ghost_at,
                    repeat(arena.mazes[stage], arena.ghosts_shown[stage]),
                    head[_GHOST_NODES],
                    head[_GHOST_HEADINGS],
                    clocks.edible,
                    clocks.edible_times,
                    clocks.lair_times,
                    clocks.deciding,
                )
            )
        return self._ghosts

    def occupants(self, node: int) -> tuple[Ghost, ...]:
        """The ghosts on a node."""
        if node < 0:
            raise no_node(self.maze, node)
        return tuple(ghost for ghost in self.ghosts if ghost.node == node)

    # The pills.

    @property
    def pills(self) -> tuple[int, ...]:
        """The nodes that still hold a pill, in rising order."""
        return self._arena.pills(self._head[_STAGE], self._bytes[self._arena.pill_bytes])[0]

    @property
    def power_pills(self) -> tuple[int, ...]:
        return self._arena.pills(self._head[_STAGE], self._bytes[self._arena.pill_bytes])[1]

    @property
    def pills_left(self) -> int:
        """`len(view.pills)` without making the list."""
        return self._head[_PILLS_LEFT]

    @property
    def fruit(self) -> Fruit | None:
        read = self._arena.engine.read_fruit
        node, kind = read(self._bytes) if read else (NO_FRUIT, NO_FRUIT)
        return None if node == NO_FRUIT else Fruit(node, kind, FRUIT_POINTS[kind])

    # Looking ahead.

    def fork(self) -> Game:
        """A copy of the game to step freely. Without foresight it draws from `stream`."""
        return Game.__new__(Game)._go_on(self, self._arena.agents_tables, self._log.stream)

    @property
    def rng(self) -> random.Random:
        """The agent's own generator, seeded for this game."""
        return self._log.rng

    @property
    def state(self) -> State:
        """A fresh copy of the state, for `pacexp.kernel`."""
        return np.frombuffer(bytearray(self._bytes), np.uint8)

    @property
    def tables(self) -> Tables:
        """The mazes and rules, for `pacexp.kernel`."""
        return self._arena.agents_tables

    @property
    def stream(self) -> Stream:
        """The agent's own stream, for `pacexp.kernel` and for forks."""
        return self._log.stream

    # Telling the user.

    def report(
        self,
        expanded: int = 0,
        generated: int = 0,
        depth: int = 0,
        memory: int = 0,
        values: Mapping[Direction, float] | None = None,
    ) -> None:
        """Count one search: its nodes, its depth, its bytes in use and each move's value."""
        self._log.add_search(expanded, generated, depth, memory, values)

    def metric(self, name: str, value: float) -> None:
        """Set a figure of the agent's own for this game. A run logs its mean as `agent.NAME`."""
        self._log.set_metric(name, value)

    @property
    def watched(self) -> bool:
        """Whether marks and values will be seen. Skip working them out if not."""
        return self._log.watched

    def mark(self, nodes: Iterable[int], kind: str = "path") -> None:
        """Colour nodes for this move; `kind` is path, goal, danger or a colour."""
        self._log.add_mark(nodes, kind, len(self.maze))

    def shade(self, nodes: Iterable[int]) -> None:
        """Shade where this move's search went. Name a node as often as it was reached."""
        self._log.add_reached(nodes, len(self.maze))

    def note(self, text: str) -> None:
        """Show a line of text with this move."""
        self._log.set_note(text)
