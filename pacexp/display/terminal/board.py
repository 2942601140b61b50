"""A game as lines of text, with the course's symbols."""

import functools
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from pacexp.display.text import printable
from pacexp.experiment.record import MoveNotes
from pacexp.maze.direction import DIRECTIONS, Direction
from pacexp.maze.geometry import geometry_of
from pacexp.maze.graph import Maze

if TYPE_CHECKING:
    from pacexp.engines.game import View

Cell = tuple[str, str]  # a character, and its SGR colour codes
Grid = dict[tuple[int, int], Cell]

_WALL, _FLOOR, _GATE = ("#", "34;44"), (" ", ""), ("-", "35")
_PILL, _POWER_PILL, _PACMAN = (".", "37"), ("*", "1;37"), ("c", "1;33")
_GHOST_COLOURS = ("1;31", "1;35", "38;5;208", "1;36")
_EDIBLE = "1;94"
# For each kind of mark: the character on empty floor, and the background.
_MARKS = {"path": ("+", "48;5;22"), "goal": ("x", "48;5;34"), "danger": ("!", "48;5;52")}
_MARKS |= {"red": ("r", "41"), "green": ("g", "42"), "blue": ("b", "46")}
_MARKS |= {"yellow": ("y", "43"), "white": ("w", "47")}


class Frame(NamedTuple):
    view: "View"
    move: Direction | None = None
    """The move that led here."""
    notes: MoveNotes | None = None


def board_lines(frame: Frame, columns: int, rows: int, colour: bool) -> list[str]:
    """The maze, or as much of it round Pac-Man as fits."""
    view, geometry = frame.view, geometry_of(frame.view.maze)
    wide = 2 * geometry.width <= columns  # two characters make a square
    across, down = min(geometry.width, columns), min(geometry.height, rows)
    x, y = geometry.tiles[view.pacman]
    left = min(max(x - across // 2, 0), geometry.width - across)
    top = min(max(y - down // 2, 0), geometry.height - down)
    floor, things = _floor(view.maze), _things(frame, colour)
    lines = []
    for row in range(top, top + down):
        tiles = [(column, row) for column in range(left, left + across)]
        cells = [things.get(tile) or floor.get(tile, _WALL) for tile in tiles]
        lines.append("".join(_run(cell, len([*run]), wide, colour) for cell, run in groupby(cells)))
    return lines


def status_lines(frame: Frame, with_search: bool) -> list[str]:
    view = frame.view
    line = f"Level {view.level}  Lives {max(view.lives, 0)}  Score {view.score}  Tick {view.tick}"
    if view.outcome:
        line += f"  Game over: {view.outcome.replace('_', ' ')}"
    if not with_search:
        return [line]
    search = frame.notes.search if frame.notes else None
    expanded, generated, depth, values = search or ("-", "-", "-", None)
    shown = zip(DIRECTIONS, values or [None] * len(DIRECTIONS), strict=True)
    note = frame.notes.note if frame.notes else ""
    return [
        line,
        printable(f"Max depth {depth}  Expanded {expanded}  Generated {generated}"),
        printable("Values: " + "  ".join(f"{move.name.lower()} {v or '-'}" for move, v in shown)),
        printable(f"Action: {frame.move.name.lower() if frame.move else 'none'}  {note}".rstrip()),
    ]


def maze_lines(maze: Maze) -> list[str]:
    """A maze before any game, in the letters of a maze drawing."""
    geometry = geometry_of(maze)
    letters = {tile: cell[0] for tile, cell in _floor(maze).items()}
    for nodes, letter in ((maze.pills, "."), (maze.power_pills, "o"), (maze.ghost_starts, "G")):
        letters |= {geometry.tiles[node]: letter for node in nodes}
    letters[geometry.tiles[maze.start]] = "P"
    columns = range(geometry.width)
    return ["".join(letters.get((x, y), "#") for x in columns) for y in range(geometry.height)]


@functools.lru_cache(16)
def _floor(maze: Maze) -> Grid:
    geometry = geometry_of(maze)
    gates = {geometry.tiles[node]: _GATE for node in geometry.gates}
    return dict.fromkeys(geometry.tiles, _FLOOR) | gates


def _things(frame: Frame, colour: bool) -> Grid:
    view, tiles = frame.view, geometry_of(frame.view.maze).tiles
    things = {tiles[node]: _PILL for node in view.pills}
    things |= {tiles[node]: _POWER_PILL for node in view.power_pills}
    marks = frame.notes.marked_nodes() if frame.notes else ()
    for tile, kind in {tiles[n]: kind for kind, n in marks if n < len(tiles)}.items():
        letter, background = _MARKS.get(kind, _MARKS["white"])
        keeps_pill = tile in things and (colour or things[tile] == _POWER_PILL)
        things[tile] = (things[tile][0] if keeps_pill else letter, f"37;{background}")
    for ghost, own_colour in zip(view.ghosts, _GHOST_COLOURS, strict=False):
        # Without colour, only another symbol can tell an edible ghost.
        letter = "%" if ghost.edible and not colour else "&"
        things[tiles[ghost.node]] = (letter, _EDIBLE if ghost.edible else own_colour)
    things[tiles[view.pacman]] = _PACMAN
    return things


def _run(cell: Cell, count: int, wide: bool, colour: bool) -> str:
    letter, codes = cell
    if wide:
        letter += letter if cell in (_WALL, _GATE) else " "
    text = letter * count
    return f"\x1b[{codes}m{text}\x1b[0m" if colour and codes else text
