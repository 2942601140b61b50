"""A game as lines of text, with its agent's marks, in colour or without."""

from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from pacexp.display.captions import death_caption, fruit_caption, reach_caption
from pacexp.display.text import printable
from pacexp.engines import picture
from pacexp.maze.direction import DIRECTIONS, Direction
from pacexp.maze.geometry import Tile, geometry_of
from pacexp.maze.graph import Maze
from pacexp.runs.games.record import MoveNotes
from pacexp.runs.games.shading import SHADE_FROM

if TYPE_CHECKING:
    from pacexp.engines.deaths import Collision
    from pacexp.engines.game import View

# Colours are SGR codes.
_COLOURS = {picture.WALL: "34;44", picture.GATE: "35", picture.PACMAN: "1;33"}
_COLOURS |= {picture.PILL: "37", picture.POWER_PILL: "1;37", picture.EDIBLE_GHOST: "1;94"}
_COLOURS |= {picture.FRUIT: "1;30;102"}
_GHOST_COLOURS = ("1;31", "1;35", "38;5;208", "1;36")
_SHADES = tuple(f"48;5;{colour}" for colour in (236, 53, 90, 127, 164))
_ON_SHADE = "1;92"
# For each kind of mark: the character on empty floor, and the background.
_MARKS = {"path": ("+", "48;5;22"), "goal": ("x", "48;5;34"), "danger": ("!", "48;5;52")}
_MARKS |= {"red": ("r", "41"), "green": ("g", "42"), "blue": ("b", "46")}
_MARKS |= {"yellow": ("y", "43"), "white": ("w", "47")}


class Glyph(NamedTuple):
    symbol: str
    colour: str = ""
    beside: str = " "
    """This is the second character, for windows that are wide enough to draw square tiles."""


_CAUGHT = Glyph("X", "1;97;41")


class Frame(NamedTuple):
    """A view, with the move that led to it and the agent's notes on that move."""

    view: "View"
    move: Direction | None = None
    notes: MoveNotes | None = None
    noted_maze: Maze | None = None
    """The notes are about this maze. The move may have ended its level."""
    collision: "Collision | None" = None

    @property
    def scene(self) -> "View":
        return self.collision.scene if self.collision else self.view


def board_lines(frame: Frame, columns: int, rows: int, colour: bool) -> list[str]:
    """Draw the maze, or as much of it around Pac-Man as fits."""
    geometry = geometry_of(frame.scene.maze)
    wide = 2 * geometry.width <= columns
    across, down = min(geometry.width, columns), min(geometry.height, rows)
    x, y = geometry.tiles[frame.scene.pacman]
    left = min(max(x - across // 2, 0), geometry.width - across)
    top = min(max(y - down // 2, 0), geometry.height - down)
    glyphs, wall = _glyphs(frame, colour), _plain(picture.WALL)
    lines = []
    for row in range(top, top + down):
        runs = groupby(glyphs.get((column, row), wall) for column in range(left, left + across))
        lines.append("".join(_text(glyph, len([*run]), wide, colour) for glyph, run in runs))
    return lines


def status_lines(frame: Frame, with_search: bool, colour: bool, columns: int) -> list[str]:
    view = frame.view
    line = f"Level {view.level}  Lives {max(view.lives, 0)}  Score {view.score}  Tick {view.tick}"
    if view.outcome:
        line += f"  Game over: {view.outcome.replace('_', ' ')}"
    elif fruit := frame.scene.fruit:
        line += f"  {fruit_caption(fruit)}"
    lines = [line, *(_search_lines(frame) if with_search else ())]
    if frame.collision:
        lines.append(death_caption(frame.collision))
    lines = [printable(line)[:columns] for line in lines]
    if frame.notes and frame.notes.shading:
        lines.append(reach_caption(frame.notes.shading)[:columns])
        lines.append(_shade_legend(colour, columns))
    return lines


def maze_lines(maze: Maze) -> list[str]:
    """Draw a maze as it is before any game, in the letters of a maze file."""
    tiles = geometry_of(maze).tiles
    letters: dict[Tile, str] = {}
    for nodes, letter in ((maze.pills, "."), (maze.power_pills, "o"), (maze.ghost_starts, "G")):
        letters |= {tiles[node]: letter for node in nodes}
    return picture.rows_of(maze, letters | {tiles[maze.start]: "P"})


def _search_lines(frame: Frame) -> list[str]:
    search = frame.notes.search if frame.notes else None
    expanded, generated, depth, values = search or ("-", "-", "-", None)
    shown = zip(DIRECTIONS, values or [None] * len(DIRECTIONS), strict=True)
    note = frame.notes.note if frame.notes else ""
    action = f"{frame.move.name.lower()} at tick {frame.view.tick - 1}" if frame.move else "none"
    return [
        f"Max depth {depth}  Expanded {expanded}  Generated {generated}",
        "Values: " + "  ".join(f"{move.name.lower()} {value or '-'}" for move, value in shown),
        f"Action: {action}  {note}".rstrip(),
    ]


def _shade_legend(colour: bool, columns: int) -> str:
    title, labels = "Times reached ", [f" {count}+ " for count in SHADE_FROM]
    if not colour:
        numbered = (f" {shade}:{label}" for shade, label in enumerate(labels, 1))
        return (title + "".join(numbered)).rstrip()[:columns]
    if len(title + "".join(labels)) > columns:  # colour codes could not be cut off
        return ""
    pairs = zip(labels, _SHADES, strict=True)
    return title + "".join(f"\x1b[97;{code}m{label}\x1b[0m" for label, code in pairs)


def _glyphs(frame: Frame, colour: bool) -> dict[Tile, Glyph]:
    """Return what to draw on each tile that is not a wall."""
    view = frame.scene
    maze, tiles = view.maze, geometry_of(view.maze).tiles
    symbols = picture.floor_symbols(maze) | picture.pill_symbols(maze, view.pills, view.power_pills)
    glyphs = {tile: _plain(symbol) for tile, symbol in symbols.items()}
    if frame.notes and frame.noted_maze is maze:
        glyphs |= _marked(maze, frame.notes, symbols, colour)
    if view.fruit:
        glyphs[tiles[view.fruit.node]] = _plain(picture.FRUIT)
    for ghost, own_colour in zip(view.ghosts, _GHOST_COLOURS, strict=False):
        # Without colour, only another symbol can tell an edible ghost.
        symbol = picture.EDIBLE_GHOST if ghost.edible and not colour else picture.GHOST
        shown = _COLOURS[picture.EDIBLE_GHOST] if ghost.edible else own_colour
        glyphs[tiles[ghost.node]] = Glyph(symbol, shown)
    glyphs[tiles[view.pacman]] = _CAUGHT if frame.collision else _plain(picture.PACMAN)
    return glyphs


def _marked(
    maze: Maze, notes: MoveNotes, under: dict[Tile, str], colour: bool
) -> dict[Tile, Glyph]:
    glyphs, tiles = {}, geometry_of(maze).tiles
    shaded = notes.shading.shades(maze) if notes.shading else {}
    for tile, shade in shaded.items():
        digit = " " if colour else str(shade + 1)
        symbol = digit if under[tile] == picture.FLOOR else under[tile]
        glyphs[tile] = Glyph(symbol, f"37;{_SHADES[shade]}", digit)
    marked = {tiles[node]: kind for kind, node in notes.marked_nodes() if node < len(tiles)}
    for tile, kind in marked.items():
        letter, background = _MARKS.get(kind, _MARKS["white"])
        keeps_pill = under[tile] == picture.POWER_PILL or (colour and under[tile] == picture.PILL)
        if kind == "path" and tile in shaded:  # the shade must still show under the path
            letter = under[tile] if under[tile] == picture.POWER_PILL else letter
            shade_code = _SHADES[shaded[tile]]
            glyphs[tile] = Glyph(letter, f"{_ON_SHADE};{shade_code}", glyphs[tile].beside)
        else:
            glyphs[tile] = Glyph(under[tile] if keeps_pill else letter, f"37;{background}")
    return glyphs


def _plain(symbol: str) -> Glyph:
    beside = symbol if symbol in (picture.WALL, picture.GATE) else " "
    return Glyph(symbol, _COLOURS.get(symbol, ""), beside)


def _text(glyph: Glyph, count: int, wide: bool, colour: bool) -> str:
    text = (glyph.symbol + glyph.beside if wide else glyph.symbol) * count
    return f"\x1b[{glyph.colour}m{text}\x1b[0m" if colour and glyph.colour else text
