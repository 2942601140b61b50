"""The lines that a program reads and writes. docs/files.md describes them."""

import dataclasses
import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from pacexp.maze.direction import DIRECTIONS, Direction
from pacexp.maze.geometry import geometry_of
from pacexp.maze.graph import Maze

if TYPE_CHECKING:
    from pacexp.engines.arena import Arena
    from pacexp.engines.game import View
    from pacexp.engines.ghost import Ghost

VERSION = 1  # a new kind of line needs no new version, because programs skip unknown lines

_NONE = -1
_NUMBERS = {None: _NONE} | {direction: int(direction) for direction in DIRECTIONS}
_MOVE = re.compile(r"move\s+([0-9]{1,9})\s+(-1|[0-3])((?:\s+[0-9]{1,15}){0,4})")


def opening(arena: "Arena", settings: Mapping[str, object]) -> str:
    """Return the lines that are sent once, before any game: rules, settings and mazes."""
    rules = {"engine": arena.rules.name, "ghosts": arena.team, **dataclasses.asdict(arena.rules)}
    lines = [f"pacexp {VERSION}"]
    lines += [f"rule {name} {_value(value)}" for name, value in rules.items()]
    lines += [f"setting {name} {_value(value)}" for name, value in settings.items()]
    for number, maze in sorted(dict(zip(arena.maze_numbers, arena.mazes, strict=True)).items()):
        lines += _maze(number, maze)
    return "\n".join(lines) + "\n"


def _value(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_value, value))
    return str(int(value)) if isinstance(value, bool) else " ".join(str(value).split())


def _maze(number: int, maze: Maze) -> Iterator[str]:
    lair = _NONE if maze.lair is None else maze.lair
    yield f"maze {number} {len(maze)} {maze.nodes_per_tile} {maze.start} {lair}"
    yield f"homes {_with_count(maze.ghost_starts)}"
    yield f"gates {_with_count(geometry_of(maze).gates)}"
    rows = zip(
        maze.coordinates.tolist(), maze.exits.tolist(), maze.ghost_exits.tolist(), strict=True
    )
    for node, (place, exits, ghost_exits) in enumerate(rows):
        yield " ".join(map(str, ["node", node, *place, *exits, *ghost_exits]))


def _with_count(numbers: Sequence[int]) -> str:
    return " ".join(map(str, [len(numbers), *numbers]))


class StateWriter:
    """Writes the states of one game. If just one pill was eaten, it sends only that change."""

    def __init__(self, played: Sequence[Direction | None] = ()) -> None:
        self._played = played  # the game's list of moves, which grows
        self._food: tuple[tuple[int, ...], tuple[int, ...]] | None = None

    def lines(self, view: "View") -> str:
        ghosts, fruit, played = view.ghosts, view.fruit, self._played[-1] if self._played else None
        return (
            f"{self._food_lines(view)}ghosts {len(ghosts)}{''.join(map(_ghost, ghosts))}\n"
            f"fruit {fruit.node if fruit else _NONE} {fruit.points if fruit else 0}\n"
            f"state {view.maze_number} {view.pacman} {_NUMBERS[view.heading]} {view.score} "
            f"{view.lives} {view.level} {view.level_time} {int(view.invincible)} "
            f"{view.ghost_value} {_NUMBERS[played]}\n"
        )

    def _food_lines(self, view: "View") -> str:
        before = self._food
        pills, power_pills = self._food = view.pills, view.power_pills
        if before == self._food:
            return ""
        if before and before[1] == power_pills and view.pacman in before[0]:
            eaten = before[0].index(view.pacman)
            if before[0][:eaten] + before[0][eaten + 1 :] == pills:
                return f"eaten {view.pacman}\n"
        return f"pills {_with_count(pills)} {_with_count(power_pills)}\n"


@functools.lru_cache(1 << 14)
def _ghost(ghost: "Ghost") -> str:
    return f" {ghost.node} {ghost.heading:d} {ghost.edible:d} {ghost.edible_time} {ghost.lair_time}"


def read_move(line: str, tick: int) -> tuple[Direction | None, list[int]] | None:
    """Return a program's move and its counts, or None if the line is not a move for this tick."""
    found = _MOVE.fullmatch(line)
    if not found or int(found[1]) != tick:
        return None
    move = None if int(found[2]) == _NONE else DIRECTIONS[int(found[2])]
    return move, [*map(int, found[3].split())]
