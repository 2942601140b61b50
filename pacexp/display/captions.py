"""What the terminal and the replay page both say of a death and of a search's reach."""

import bisect
import math
from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING

from pacexp.base.errors import command_line
from pacexp.display.text import counted
from pacexp.maze.geometry import Tile, geometry_of
from pacexp.maze.graph import Maze

if TYPE_CHECKING:
    from pacexp.engines.collision import Collision
    from pacexp.engines.game import View
    from pacexp.experiment.replay import Replay

GHOST_NAMES = ("red", "pink", "orange", "cyan")
SHADE_FROM = (1, 4, 16, 64, 256)  # how often a tile is reached, for each shade


def death_caption(collision: "Collision") -> str:
    return f"Caught by the {GHOST_NAMES[collision.ghost]} ghost at {place_of(collision)}."


def place_of(collision: "Collision") -> str:
    x, y = collision.scene.maze.xy(collision.scene.pacman)
    return f"({x}, {y})"


def shades(maze: Maze, reached: Mapping[int, int]) -> dict[Tile, int]:
    """For each tile that was reached, its place in `SHADE_FROM`."""
    tiles, visits = geometry_of(maze).tiles, Counter[Tile]()
    for node, count in reached.items():
        visits[tiles[node]] += count
    return {tile: bisect.bisect(SHADE_FROM, count) - 1 for tile, count in visits.items()}


def reach_caption(seen: "View", reached: Mapping[int, int]) -> str:
    """`seen` is the view that the search began from."""
    maze, here = seen.maze, seen.pacman
    nodes, tiles = sum(reached.values()), len(shades(maze, reached))
    caption = f"{counted(nodes, 'node')} on {counted(tiles, 'tile')}."
    pill = maze.nearest(here, seen.pills + seen.power_pills)
    farthest = maze.farthest(here, reached)
    if pill is None or farthest is None:
        return caption
    gap = maze.distance(here, pill)
    if gap - maze.distance(here, farthest) >= maze.nodes_per_tile:
        away = counted(math.ceil(gap / maze.nodes_per_tile), "tile")
        caption += f" The nearest pill is out of reach, {away} away."
    return caption


def marks_hint(replay: "Replay", folder: str = "FOLDER") -> str:
    """For a game that shows nothing of what its agent thought."""
    if replay.record.notes or replay.agent == "human":
        return ""
    if replay.keeps_marks:
        return "This agent showed nothing of its search. It can, with view.mark and view.shade."
    command = command_line("rerun", folder, "marks=true", f"seeds={replay.record.result.seed}")
    return f"This run kept no marks. To see the agent's search: {command}"
