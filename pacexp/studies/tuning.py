"""Searches for the best values on one set of seeds, and judges the winner on another."""

import contextlib
import re
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.config.overrides import Override
from pacexp.config.presets import preset_text, save_preset
from pacexp.config.request import Request
from pacexp.display.terminal.messages import relative_path
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.keys import flattened
from pacexp.experiment.results import Result
from pacexp.experiment.stats import mean_interval, paired
from pacexp.studies.batch import Batch, NewJob
from pacexp.studies.optimiser import is_whole
from pacexp.studies.study import Finished, resume_key
from pacexp.studies.trials import Trials

_TUNABLE = ("heuristic.", "agent.", "engine.", "budget")
_WIDEST = 10**15


class Gain(NamedTuple):
    """Of the winner over the default, on the same fresh seeds, with its 95% interval."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, winner: Result, default: Result) -> "Gain":
        gains = paired(*([game.score for game in run.games] for run in (winner, default)))
        return cls(fmean(gains), *mean_interval(gains))

    def __str__(self) -> str:
        if self.low > 0:
            verdict = "better"
        elif self.high < 0:
            verdict = "worse"
        else:
            verdict = "no clear difference"
        interval = f"95% interval {self.low:,.1f} to {self.high:,.1f}"
        return f"{self.mean:,.1f} over the default ({interval}): {verdict}"


def run_tuning(request: Request) -> Finished:
    batch, tune = Batch(request), request.config.root.tune
    _check_before_start(request, batch.swept)
    search = Trials(batch, tune)
    outdated = _preset_after_failures(batch.study.folder, tune.preset)
    with batch.running(shared_keys=["tune"], may_change=["tune.trials"]):
        best = search.play()
        trials = batch.played()
        judged = _play_fresh_seeds(batch, request, search, best)
        winner, default = (folder.result() for folder in judged)
        gain = Gain.of(winner, default)
        preset = _write_preset(request, batch.study.folder, best, winner, outdated)
        notes = [
            f"Best of {tune.trials} trials: {' '.join(map(str, best))}",
            f"On {tune.check_games} fresh seeds it gains {gain}.",
            f"Use it with heuristic={preset.stem} ({relative_path(preset)}).",
        ]
        if batch.failure():
            notes.append(
                "Some trials failed, which may have changed the winner. If the cause has passed, "
                f"repeat the command with {resume_key(batch.study.folder)}"
            )
        summary = _report(batch, trials, judged, f"On {tune.check_games} fresh seeds", notes)
        metrics = winner.metrics | {
            "gain_mean": gain.mean,
            "gain_ci_low": gain.low,
            "gain_ci_high": gain.high,
            "default_score_mean": default.metrics["score_mean"],
        }
        batch.finish(metrics, best=[*map(str, best)], preset=preset.stem)
    return batch.finished(summary, [winner, default])


def _check_before_start(request: Request, swept: Sequence[Override]) -> None:
    root = request.config.root
    fresh = range(root.tune.check_seed, root.tune.check_seed + root.tune.check_games)
    if any(seed in fresh for seed in root.game_seeds()):
        raise PacexpError("tuning would see the seeds that judge it; raise tune.check_seed")
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,60}", root.tune.preset):
        raise PacexpError("tune.preset must be a plain name; use letters, digits, - and _")
    for override in swept:
        if not override.key.startswith(_TUNABLE):
            raise PacexpError(
                f"{override.key} cannot be tuned; tune heuristic.*, agent.*, engine.* or budget"
            )
        if override.interval:
            _check_interval(override, *override.interval)


def _check_interval(override: Override, low: float, high: float, log: bool) -> None:
    if not -_WIDEST <= low < high <= _WIDEST or (log and low <= 0):
        raise PacexpError(
            f"{override} is no range; use low < high, both within 10^15, and 0 < low with log"
        )
    if is_whole(override) and log and low < 1:
        raise PacexpError(f"{override} is searched in whole numbers; with log, start at 1")


def _play_fresh_seeds(
    batch: Batch, request: Request, search: Trials, best: list[Override]
) -> list[RunFolder]:
    """The winner's folder, and the default's."""
    tune = request.config.root.tune
    keys = ["seeds=null", f"seed={tune.check_seed}", f"games={tune.check_games}"]
    fresh = request.composer.parse(keys)

    def settle(folder: RunFolder) -> list[Override]:
        return [*search.set_aside_unless(best, folder), *fresh]

    winner = NewJob([*best, *fresh], "winner", f"winner-of-{tune.trials}", settle)
    jobs = batch.add([winner, NewJob(fresh, "default", "default")])
    batch.play(jobs)
    if any(job.error for job in jobs):
        raise PacexpError(batch.failure())
    return [job.folder for job in jobs]


def _preset_after_failures(folder: RunFolder, name: str) -> str | None:
    """The text of one that this tuning wrote when trials had failed. A resume corrects it."""
    with contextlib.suppress(OSError, UnicodeError):
        if folder.exists() and folder.manifest.status != "finished":
            return (folder.path / f"{name}.yaml").read_text("utf-8")
    return None


def _write_preset(
    request: Request, folder: RunFolder, best: list[Override], winner: Result, outdated: str | None
) -> Path:
    """Into the tuning's folder, and into ./conf/heuristic. Returns the second."""
    played, name = flattened(winner.config), request.config.root.tune.preset
    text = preset_text(
        f"Tuned for agent {files.file_name(played['agent'])} on {played['engine']}.",
        request.config.section("heuristic"),
        {override.key: played.get(override.key) for override in best},
    )
    files.write(folder.path / f"{name}.yaml", text)
    return save_preset(request.composer, name, text, outdated)


def _report(
    batch: Batch, trials: list[RunFolder], judged: list[RunFolder], title: str, notes: list[str]
) -> str:
    """Writes the report's files, and returns the summary."""
    from pacexp.display.reports.ranking import Ranking  # matplotlib is slow to import

    folder, check = batch.study.folder, Ranking(title, judged, [])
    name, keys = folder.manifest.name, folder.manifest.swept
    Ranking(name, trials, keys, batch.failures(), notes, check).write(folder.path)
    return "\n".join([check.text(), "", *notes])
