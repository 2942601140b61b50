"""Very long games get no pictures unless the user asks: drawing a game means playing it again."""

from collections.abc import Iterable

from pacexp.runs.results import GameResult

MOST_TICKS = 100_000  # twice the default of engine.max_ticks


def is_long(game: GameResult) -> bool:
    return game.ticks > MOST_TICKS


def left_out_note(games: Iterable[GameResult], with_hint: bool = True) -> str:
    """Say which games are too long to draw, if any. The hint needs the run's folder."""
    seeds = [game.seed for game in games if is_long(game)]
    if not seeds:
        return ""
    which = f"seed {seeds[0]}" + (f" and {len(seeds) - 1:,} more" if seeds[1:] else "")
    note = f"Games of over {MOST_TICKS:,} ticks are left out of pictures ({which})."
    return f"{note} To see one: pacexp replay FOLDER --seed {seeds[0]}" if with_hint else note
