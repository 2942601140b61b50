"""Very long games get no pictures unless the user asks: drawing a game means playing it again."""

from collections.abc import Iterable

from pacexp.base.messages import relative_path
from pacexp.base.shell import command_line
from pacexp.runs.folder import RunFolder
from pacexp.runs.results import GameResult

MOST_TICKS = 100_000  # twice the default of engine.max_ticks


def is_long(game: GameResult) -> bool:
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
