"""Captions for a death, a fruit and a search, which the terminal and the replay page share."""

from typing import TYPE_CHECKING

from pacexp.base.errors import command_line
from pacexp.display.text import counted
from pacexp.runs.games.shading import Shading

if TYPE_CHECKING:
    from pacexp.engines.collision import Collision
    from pacexp.engines.fruit import Fruit
    from pacexp.runs.games.replay import Replay

GHOST_NAMES = ("red", "pink", "orange", "cyan")


def death_caption(collision: "Collision") -> str:
    if collision.ghost is None:
        return f"Level {collision.scene.level} ran out of time."
    return f"Caught by the {GHOST_NAMES[collision.ghost]} ghost at {place_of(collision)}."


def place_of(collision: "Collision") -> str:
    x, y = collision.scene.maze.xy(collision.scene.pacman)
    return f"({x}, {y})"


def fruit_caption(fruit: "Fruit") -> str:
    return f"Fruit: {fruit.name}, {fruit.points}"


def reach_caption(shading: Shading) -> str:
    caption = f"{counted(shading.nodes, 'node')} on {counted(shading.tiles, 'tile')}."
    if shading.pill_beyond:
        away = counted(shading.pill_beyond, "tile")
        caption += f" The nearest pill is out of reach, {away} away."
    return caption


def marks_hint(replay: "Replay", folder: str = "FOLDER") -> str:
    """Say how to see the agent's search. Return nothing if the replay shows it already."""
    if replay.record.notes or replay.agent == "human":
        return ""
    if replay.keeps_marks:
        return "This agent showed nothing of its search. It can, with view.mark and view.shade."
    command = command_line("rerun", folder, "marks=true", f"seeds={replay.record.result.seed}")
    return f"This run kept no marks. To see the agent's search: {command}"
