"""Captions and hints that go with a picture of a game, on the terminal and on a page."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pacexp.base.messages import relative_path
from pacexp.base.shell import command_line
from pacexp.display.text import counted
from pacexp.runs.folder import RunFolder, rerun_command
from pacexp.runs.games.shading import Shading
from pacexp.runs.privacy import has_submissions
from pacexp.runs.results import GameResult

if TYPE_CHECKING:
    from pacexp.engines.deaths import Collision
    from pacexp.engines.fruit import Fruit
    from pacexp.runs.games.deaths import Death
    from pacexp.runs.games.replay import Replay

GHOST_NAMES = ("red", "pink", "orange", "cyan")

MOST_TICKS = 100_000  # twice the default of engine.max_ticks


def death_caption(collision: "Collision") -> str:
    if collision.ghost is None:
        return f"Level {collision.scene.level} ran out of time."
    return f"Caught by the {GHOST_NAMES[collision.ghost]} ghost."


def way_out_caption(death: "Death") -> str:
    """Say what would have avoided a death, at the last tick at which anything would."""
    assert death.way_out
    tick, played, (first, *_), _ = death.way_out
    escape, instead = (
        f"going {m.name.lower()}" if m else "pressing no key" for m in (first, played)
    )
    return (
        f"Last chance: {escape} escapes, along the white line. "
        f"The agent is {instead}, and is caught {counted(death.tick - tick, 'tick')} later."
    )


def fruit_caption(fruit: "Fruit") -> str:
    return f"Fruit: {fruit.name}, {fruit.points}"


def reach_caption(shading: Shading) -> str:
    caption = f"{counted(shading.nodes, 'node')} on {counted(shading.tiles, 'tile')}."
    if shading.pill_beyond:
        away = counted(shading.pill_beyond, "tile")
        caption += f" The nearest pill is out of reach, {away} away."
    return caption


def marks_hint(replay: "Replay", folder: RunFolder) -> str:
    """Say how to see the agent's search. Return nothing if the replay shows it already.

    A student's submission cannot be rerun by itself, so it gets no hint either.
    """
    if replay.record.notes or replay.agent == "human" or has_submissions(folder):
        return ""
    if replay.setup.marks:
        return "This agent showed nothing of its search. It can, with view.mark and view.shade."
    seed = replay.record.result.seed
    command = rerun_command(folder, "marks=true", f"seeds={seed}")
    return f"To see what the agent searched: {command}"


def is_long(game: GameResult) -> bool:
    """A long game is drawn only if the user asks, since drawing it means playing it again."""
    return game.ticks > MOST_TICKS


def left_out_note(games: Iterable[GameResult], folder: RunFolder | None = None) -> str:
    """Say which games are too long to draw, if any. With their `folder`, say how to see one."""
    seeds = [game.seed for game in games if is_long(game)]
    if not seeds:
        return ""
    which = f"seed {seeds[0]}" + (f" and {len(seeds) - 1:,} more" if seeds[1:] else "")
    note = f"Games of over {MOST_TICKS:,} ticks are left out of pictures ({which})."
    if folder is None:
        return note
    command = command_line("replay", relative_path(folder.path), "--seed", seeds[0])
    return f"{note} To see one: {command}"
