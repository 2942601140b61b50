"""Searches for the best values on one set of seeds, and judges the winner on another."""

import contextlib
import dataclasses
import re
from collections.abc import Sequence
from pathlib import Path

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.config.overrides import Override
from pacexp.config.plan import chosen_engine
from pacexp.config.presets import preset_text, save_preset
from pacexp.config.request import Request
from pacexp.config.schema import Tune
from pacexp.display.reports.sentences.tuning_findings import Tuned
from pacexp.display.reports.sweep import write_tuning_report
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import flattened
from pacexp.runs.results import Result
from pacexp.stats.difference import difference
from pacexp.stats.importance import key_shares
from pacexp.studies.batch import Batch
from pacexp.studies.batch_job import NewJob
from pacexp.studies.search_space import check_searchable, with_whole_numbers
from pacexp.studies.study import Finished
from pacexp.studies.trials import Trials


def run_tuning(request: Request) -> Finished:
    batch = Batch(request)
    folder, measure = batch.study.folder, batch.measure
    _check_before_start(request, batch.swept)
    tune = _as_begun(request, folder)
    stored, searched = dataclasses.asdict(tune), batch.swept
    if folder.exists() and "prune" not in folder.manifest.config["tune"]:
        del stored["prune"]  # it was begun under 0.1.0, and is searched as it was then
    else:
        searched = with_whole_numbers(request, batch.swept)
    search = Trials(batch, tune, searched)
    outdated = _preset_after_failures(folder, tune.preset)
    with batch.running({"tune": stored}, may_change=["tune.trials", "tune.prune"]):
        best = search.play()
        trials = [*map(FinishedRun, batch.played())]
        winner, default = map(FinishedRun, _play_fresh_seeds(batch, request, search, best))
        gain = difference(default.side(measure), winner.side(measure), measure)
        preset = _write_preset(request, folder, best, winner.result, outdated)
        values, shares = [*map(str, best)], _key_shares(search, searched)
        tuned = Tuned(trials, winner, default, values, gain, shares, preset)
        with_games = request.config.root.pictures is not False
        report = write_tuning_report(folder, tuned, batch.failures(), with_games)
        metrics = winner.metrics | {
            "gain_mean": gain.estimate.difference,
            "gain_ci_low": gain.estimate.low,
            "gain_ci_high": gain.estimate.high,
            "default_score_mean": default.metrics["score_mean"],
        }
        batch.finish(metrics, best=[*map(str, best)], preset=preset.stem, findings=report.findings)
    return batch.finished(report.summary, [winner.result, default.result])


def _check_before_start(request: Request, swept: Sequence[Override]) -> None:
    root = request.config.root
    fresh = range(root.tune.check_seed, root.tune.check_seed + root.tune.check_games)
    if any(seed in fresh for seed in root.game_seeds(chosen_engine(request.config))):
        raise PacexpError("tuning would see the seeds that judge it; raise tune.check_seed")
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,60}", root.tune.preset):
        raise PacexpError("tune.preset must be a plain name; use letters, digits, - and _")
    check_searchable(swept)


def _as_begun(request: Request, folder: RunFolder) -> Tune:
    """A tuning goes on with pruning or without, whichever it began with."""
    tune = request.config.root.tune
    if not folder.exists():
        return tune
    prune = folder.manifest.config["tune"].get("prune", False)
    if prune != tune.prune and any(given.key == "tune.prune" for given in request.overrides):
        raise PacexpError(
            f"{folder.path} was begun with tune.prune={str(prune).lower()}; "
            "drop that key, or leave out resume="
        )
    return dataclasses.replace(tune, prune=prune)


def _key_shares(search: Trials, searched: Sequence[Override]) -> dict[str, float]:
    tried: dict[str, list[float] | list[str]] = {}
    for place, override in enumerate(searched):
        texts = [search.values_of(number)[place].text for number in search.means]
        tried[override.key] = [*map(float, texts)] if override.interval else texts
    return key_shares(tried, list(search.means.values()))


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
    batch.play(jobs, bar="fresh seeds")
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
