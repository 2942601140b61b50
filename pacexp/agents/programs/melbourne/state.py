"""Writes a view as the numbers of the course's `state_t`, in the order that adapter.c reads."""

import functools
from collections.abc import Iterable
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from pacexp.base.errors import PacexpError
from pacexp.engines.console.rules import TICK_MILLISECONDS, ConsoleRules
from pacexp.engines.rules import Rules
from pacexp.maze.direction import Direction
from pacexp.maze.formats.course_level import HEIGHT, WIDTH
from pacexp.maze.geometry import geometry_of
from pacexp.maze.graph import Maze
from pacexp.maze.nodes import GHOSTS, WALL

if TYPE_CHECKING:
    from pacexp.engines.game import View

Cell = tuple[int, int]  # row and column

_FLOOR, _WALL, _PILL, _POWER_PILL, _GATE = b"01234"
_STEPS = {
    Direction.UP: (-1, 0),
    Direction.RIGHT: (0, 1),
    Direction.DOWN: (1, 0),
    Direction.LEFT: (0, -1),
}
_MOST = 2**30  # the course's numbers have 32 bits, and its look-ahead adds to them


class Level(NamedTuple):
    """A maze as the course's array. Walls fill what the maze leaves over."""

    cells: bytes
    """A digit for each cell, without the pills."""
    places: list[Cell]
    """The cell of each node."""
    spare_ghosts: list[Cell]
    """The course's game always has four ghosts. Those that the maze lacks are shut in here."""


def check_can_play(rules: Rules, mazes: Iterable[Maze]) -> None:
    if rules.name != ConsoleRules.name:
        raise PacexpError(
            f"a solution in C looks ahead by the rules of engine console, not {rules.name}; "
            "set engine=console"
        )
    for maze in mazes:
        _level_of(maze)


@functools.lru_cache(16)
def _level_of(maze: Maze) -> Level:
    """Refuses a maze that the course's look-ahead would get wrong."""
    places = [(row, column) for column, row in maze.coordinates.tolist()]
    floor = set(places)
    fits = all(row < HEIGHT and column < WIDTH for row, column in places) and all(
        (None if exits[way] == WALL else places[exits[way]]) == _floor_beside(place, way, floor)
        for place, exits in zip(places, maze.ghost_exits.tolist(), strict=True)
        for way in _STEPS
    )
    missing = GHOSTS - len(maze.ghost_starts)
    cage = _cage(floor) if missing else []
    if not fits or (missing and not cage):
        raise PacexpError(
            f"a solution in C cannot play maze {maze.name}; use one of {WIDTH} by {HEIGHT} tiles "
            "with four ghosts, or a smaller one without tunnels"
        )
    cells = bytearray([_WALL] * WIDTH * HEIGHT)
    for place in [*places, *cage]:
        cells[_index(place)] = _FLOOR
    for gate in geometry_of(maze).gates:
        cells[_index(places[gate])] = _GATE
    return Level(bytes(cells), places, cage[:1] * missing)


def state_line(view: "View") -> str:
    maze, ghosts = view.maze, view.ghosts
    empty, places, spare = _level_of(maze)
    cells = bytearray(empty)
    for nodes, kind in ((view.pills, _PILL), (view.power_pills, _POWER_PILL)):
        for node in nodes:
            cells[_index(places[node])] = kind
    standing = [*(places[ghost.node] for ghost in ghosts), *spare, places[view.pacman]]
    headings = [*(ghost.heading for ghost in ghosts), *[Direction.RIGHT] * len(spare), view.heading]
    homes = [*(places[node] for node in maze.ghost_starts), *spare, places[maze.start]]
    steps = [_STEPS[heading] for heading in headings if heading is not None]

    now, chain = _second(view.tick), view.ghost_value // ConsoleRules.ghost_points
    edible_ticks = max((ghost.edible_time for ghost in ghosts), default=0)
    numbers = [number for pair in [*standing, *steps, *homes] for number in pair]
    numbers += [int(view.invincible), view.pills_left, view.level, chain if view.invincible else 0]
    numbers += [_second(view.tick + edible_ticks) - now, view.score % _MOST, view.lives, now]
    return f"{' '.join(map(str, numbers))} {cells.decode()}"


def _second(tick: int) -> int:
    return TICK_MILLISECONDS * (tick - 1) // 1000


def _index(cell: Cell) -> int:
    return cell[0] * WIDTH + cell[1]


def _floor_beside(cell: Cell, way: Direction, floor: set[Cell]) -> Cell | None:
    beside = (cell[0] + _STEPS[way][0]) % HEIGHT, (cell[1] + _STEPS[way][1]) % WIDTH
    return beside if beside in floor else None


def _cage(floor: set[Cell]) -> list[Cell]:
    """Find two cells that touch no floor. In a single cell, the course's ghosts would hang."""
    for row, column in product(range(1, HEIGHT - 1), range(1, WIDTH - 2)):
        pair = [(row, column), (row, column + 1)]
        if not any(_floor_beside(cell, way, floor) for cell in pair for way in _STEPS):
            return pair
    return []
