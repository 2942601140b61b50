"""`pacexp.compare`: two finished runs, or the values of a sweep's key. It plays no game."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Any
from warnings import warn

import numpy as np

from pacexp.base import messages
from pacexp.base.errors import PacexpError, brief, first_few, unknown
from pacexp.display.document import Commands
from pacexp.display.reports.comparison import by_key_text, comparison_text
from pacexp.display.reports.sentences.play_on import games_to_ask_for, play_on, watch
from pacexp.runs.finished.by_key import by_key
from pacexp.runs.finished.finished_run import FORESIGHT, FinishedRun, check_some_has, fair_measure
from pacexp.runs.finished.labels import name_of, swept_values
from pacexp.runs.finished.load import finished_folder, finished_jobs, load
from pacexp.runs.finished.ranking import RankingRules, alpha_for_a_pair
from pacexp.runs.folder import RunFolder
from pacexp.runs.keys import differences
from pacexp.runs.results import Result
from pacexp.runs.schema import seeds_of
from pacexp.stats.difference import Side, Verdict, difference, is_paired
from pacexp.stats.intervals import ALPHA
from pacexp.stats.measures import Measure, measure_named

Games = Result | str | os.PathLike[str] | Iterable[float]

_LARGEST = 1e100  # its cube is still a float


@dataclass(frozen=True)
class Comparison:
    """A comparison says whether B is better than A. It prints as `pacexp compare` does."""

    difference: float
    """B's mean minus A's."""
    low: float
    high: float
    """`low` and `high` are the ends of the difference's 95% interval."""
    chance_better: float
    """The chance that B does better than A in a game. A tie counts half."""
    games_needed: int | None
    """So many games each might prove an undecided lead. It is None if there is no telling."""
    verdict: Verdict
    warnings: Sequence[str] = field(default=(), repr=False)
    _text: str = field(default="", repr=False)

    def __str__(self) -> str:
        return self._text


def compare(a: Games, b: Games, metric: str = "score") -> Comparison:
    """Is `b` better than `a`? Each is a `Result`, a run's folder, or a list of numbers."""
    comparison = compare_two(a, b, measure_named(str(metric)))
    for warning in comparison.warnings:
        warn(warning, stacklevel=2)
    return comparison


def compare_two(a: Games, b: Games, measure: Measure) -> Comparison:
    warnings: list[str] = []
    read = [_read(games, measure, warnings) for games in (a, b)]
    runs = [run for run in read if isinstance(run, FinishedRun)]
    measure = fair_measure(measure, runs)
    for run in runs:
        check_some_has(measure, [run])
    side_a, side_b = (x.side(measure) if isinstance(x, FinishedRun) else x for x in read)
    alpha = alpha_for_a_pair(*(x.folder if isinstance(x, FinishedRun) else None for x in read))
    found = difference(side_a, side_b, measure, alpha)
    warnings += _unlike(runs)
    text = comparison_text(found, runs, is_picked=alpha < ALPHA)
    if len(runs) == 2:
        steps = play_on(runs, _to_play(runs, games_to_ask_for([found])))
        if found.verdict in ("better", "worse"):
            steps = watch(runs[found.verdict == "better"].folder)
        text = f"{text}\n\n{Commands(steps).text()}".rstrip()
    answer = (*found.estimate, found.chance_better, found.games_needed, found.verdict)
    return Comparison(*answer, warnings, text)


def compare_by(path: str, key: str, measure: Measure | None) -> str:
    """Compare the values of a swept key, by default by the sweep's own measure."""
    sweep = finished_folder(path)
    manifest = sweep.manifest
    if manifest.kind != "sweep":
        raise PacexpError(f"--by takes a sweep, and {path} holds a {manifest.kind}; give two runs")
    swept = manifest.swept or []
    if key not in swept:
        raise unknown("swept key", key, swept)
    runs = [*map(FinishedRun, finished_jobs(sweep))]
    rules = RankingRules.of(manifest)
    measure = fair_measure(measure or rules.measure, runs)
    check_some_has(measure, runs)
    labels = {run: swept_values(run.manifest, swept) for run in runs}
    if len({str(label) for label in labels.values()}) < len(runs):
        raise PacexpError(
            f"some jobs of {path} have the same settings; compare two by their folders"
        )
    compared = by_key(labels, key, measure, rules.alpha_of_a_round)
    if not any(compared.by_setting.values()):
        raise PacexpError(f"no two finished jobs of {path} differ in {key} alone; fix the others")
    first = labels[runs[0]]
    rivals = [run for run in runs if differences([first, labels[run]]) in ([], [key])]
    for warning in _unlike(rivals):
        messages.warn(warning)
    if failed := list(sweep.failures()):
        messages.warn(f"this leaves out the jobs that failed: {first_few(failed, 3)}")
    if compared.incomplete:
        settings = [name_of(dict(setting)) for setting in compared.incomplete]
        messages.warn(f"a job has failed at {first_few(settings, 3)}; 'all' leaves that out")
    return by_key_text(compared, runs)


def _read(games: object, measure: Measure, warnings: list[str]) -> FinishedRun | Side:
    if not isinstance(games, Result | str | os.PathLike):
        values = _numbers(games, measure)
        return Side(values, values)
    result = games if isinstance(games, Result) else load(games)
    folder = RunFolder(result.folder)
    kind = folder.manifest.kind
    if kind == "tournament":
        raise PacexpError(f"{folder.path} holds a tournament; give an entry's folder inside it")
    if kind != "run":
        result = result.jobs[0]
        picked = "winner" if kind == "tuning" else "best job"
        warnings.append(f"{folder.path} is a {kind}, so this compares its {picked}: {result.name}")
    return FinishedRun(RunFolder(result.folder), result if isinstance(games, Result) else None)


def _numbers(games: Any, measure: Measure) -> list[float]:
    fix = "give a Result, a run's folder, or a list with a number for each game"
    is_list = isinstance(games, Iterable) and not isinstance(games, Mapping | bytes)
    if not (is_list and (values := list(games))):
        raise PacexpError(f"cannot compare {brief(games)}; {fix}")
    for value in values:
        is_number = isinstance(value, Real | np.bool_)
        if not (is_number and -_LARGEST < value < _LARGEST):
            raise PacexpError(f"cannot compare a list with {brief(value)} in it; {fix}")
    if measure.is_rate and not set(values) <= {0, 1}:
        raise PacexpError("metric='win' takes 1 for a game that is won and 0 for others; drop it")
    return [float(value) for value in values]


def _to_play(runs: Sequence[FinishedRun], needed: int | None) -> int | None:
    """Return the games to play. It is more than `needed` if pairing will leave some seeds out."""
    if needed is None:
        return None
    a, b = (set(seeds_of(run.result.config, needed)) for run in runs)
    return needed + len(a - b) if is_paired(len(a & b), len(a), len(b)) else needed


def _unlike(runs: Sequence[FinishedRun]) -> list[str]:
    differing = differences([run.arena | run.rules for run in runs])
    if "engine" in differing:  # its other rules differ anyway
        differing = [key for key in differing if key == FORESIGHT or not key.startswith("engine.")]
    if not differing:
        return []
    keys = ", ".join(differing)
    warning = f"the games differ in {keys}, so this is no comparison of agents alone"
    if FORESIGHT in differing:
        warning += "; with foresight, an agent's look-ahead is the real future"
    return [warning]
