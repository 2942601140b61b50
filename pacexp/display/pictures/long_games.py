"""To picture a game is to play it again in Python, so a very long one is pictured only if asked."""

from collections.abc import Iterable

from pacexp.experiment.results import GameResult

MOST_TICKS = 100_000  # twice the default of engine.max_ticks


def is_long(game: GameResult) -> bool:
    return game.ticks > MOST_TICKS


def left_out_note(games: Iterable[GameResult]) -> str:
    """Empty if none of them is long."""
    seeds = [game.seed for game in games if is_long(game)]
    if not seeds:
        return ""
    which = f"seed {seeds[0]}" + (f" and {len(seeds) - 1:,} more" if seeds[1:] else "")
    return (
        f"Games of over {MOST_TICKS:,} ticks are left out of pictures ({which}). "
        f"To see one: pacexp replay FOLDER --seed {seeds[0]}"
    )
