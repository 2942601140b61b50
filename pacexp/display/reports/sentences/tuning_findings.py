"""A tuning's findings, in plain words."""

from collections.abc import Mapping, Sequence

from pacexp.display.reports.sentences.verdicts import gap
from pacexp.display.text import percent
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.stats.difference import Difference

_VERDICTS = {"undecided": "no clear difference", "same": "they play the same games"}


def gain_text(gain: Difference) -> str:
    return (
        f"On {gain.games[0]:,} fresh seeds its {gain.measure.title} differs from the default's by "
        f"{gap(gain.estimate, gain.measure, '95% interval ')}: "
        f"{_VERDICTS.get(gain.verdict, gain.verdict)}."
    )


def keys_text(shares: Mapping[str, float], keys: Sequence[str]) -> str:
    if not shares:
        return "No key is shown to have mattered; more trials or more games may show one."
    named = ", ".join(f"{key} ({percent(share)})" for key, share in shares.items())
    text = f"Keys that mattered, with their share of the variation among trials: {named}."
    others = ", ".join(key for key in keys if key not in shares)
    return f"{text} No effect is shown for {others}." if others else text


def games_text(trials: Sequence[FinishedRun]) -> list[str]:
    """Nothing if none was stopped."""
    games = [len(trial.games) for trial in trials]
    stopped = sum(count < max(games) for count in games)
    if not stopped:
        return []
    played = f"{sum(games):,} games in place of {max(games) * len(games):,}"
    return [f"{stopped:,} of {len(games):,} trials fell behind and were stopped early: {played}."]
