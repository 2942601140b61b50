"""A tuning's findings, in plain words."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pacexp.base.messages import relative_path
from pacexp.display.reports.sentences.play_on import resume_command
from pacexp.display.reports.sentences.verdicts import gap
from pacexp.display.text import percent
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.folder import RunFolder
from pacexp.stats.difference import Difference

_VERDICTS = {"undecided": "no clear difference", "same": "they play the same games"}


class Tuned(NamedTuple):
    """What a tuning has found."""

    trials: Sequence[FinishedRun]
    winner: FinishedRun
    default: FinishedRun
    """The winner and the default have both played the fresh seeds."""
    best: Sequence[str]
    """These are the winner's values of the searched keys, each as KEY=VALUE."""
    gain: Difference
    key_shares: Mapping[str, float]
    """These are the shares that `stats.importance.key_shares` has found."""
    preset: Path


def tuning_findings(tuning: RunFolder, tuned: Tuned, has_failures: bool) -> list[str]:
    manifest, preset = tuning.manifest, tuned.preset
    lines = [
        f"Best of {manifest.config['tune']['trials']} trials: {' '.join(tuned.best)}",
        _gain(tuned.gain),
        _keys_that_mattered(tuned.key_shares, manifest.swept or ()),
        *_stopped_early(tuned.trials),
        f"Use it with heuristic={preset.stem} ({relative_path(preset)}).",
    ]
    if has_failures:
        lines.append(
            "Some trials failed, which may have changed the winner. If the cause has passed, "
            f"go on with {resume_command(tuning)}"
        )
    return lines


def _gain(gain: Difference) -> str:
    return (
        f"On {gain.games[0]:,} fresh seeds its {gain.measure.title} differs from the default's by "
        f"{gap(gain.estimate, gain.measure, '95% interval ')}: "
        f"{_VERDICTS.get(gain.verdict, gain.verdict)}."
    )


def _keys_that_mattered(shares: Mapping[str, float], keys: Sequence[str]) -> str:
    if not shares:
        return "No key is shown to have mattered; more trials or more games may show one."
    named = ", ".join(f"{key} ({percent(share)})" for key, share in shares.items())
    text = f"Keys that mattered, with their share of the variation among trials: {named}."
    others = ", ".join(key for key in keys if key not in shares)
    return f"{text} No effect is shown for {others}." if others else text


def _stopped_early(trials: Sequence[FinishedRun]) -> list[str]:
    games = [len(trial.games) for trial in trials]
    stopped = sum(count < max(games) for count in games)
    if not stopped:
        return []
    played = f"{sum(games):,} games in place of {max(games) * len(games):,}"
    return [f"{stopped:,} of {len(games):,} trials fell behind and were stopped early: {played}."]
