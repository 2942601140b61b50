"""Finished runs, sorted into the groups that can be ranked, with what is proven in each."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from pacexp.runs.finished.finished_run import FinishedRun, are_identical
from pacexp.runs.manifest import Manifest
from pacexp.runs.seeds import seeds_of
from pacexp.stats.intervals import ALPHA, alpha_each
from pacexp.stats.measures import SCORE, Measure, measure_named
from pacexp.stats.race import Place, Race, round_ends


class RankingRules(NamedTuple):
    """How runs were played, and so how they are judged."""

    measure: Measure = SCORE
    max_games: int | None = None
    """This is the limit of games for each run, if the runs played in rounds."""
    alpha: float = ALPHA
    prunes: bool = False
    """If this is true, a run that was stopped early comes after the others, whatever its mean."""
    is_mixed: bool = False
    """The runs were gathered from several folders, each with rules of its own."""
    is_grid: bool = False
    """This is true for the jobs of a sweep, which has every combination of its values."""

    @classmethod
    def of(cls, study: Manifest) -> "RankingRules":
        config = study.config
        if study.kind == "tournament":
            return cls(SCORE, config["games"], config["tournament"]["alpha"])
        max_games = int(config["max_games"]) if config.get("games") == "auto" else None
        prunes = study.kind == "tuning" and config["tune"].get("prune", False)
        measure = measure_named(config.get("metric", "score"))
        return cls(measure, max_games, ALPHA, prunes, is_grid=study.kind == "sweep")

    def best_first(self, runs: Sequence[FinishedRun]) -> list[FinishedRun]:
        """Sort the runs by their means."""

        def merit(run: FinishedRun) -> tuple[int, float]:
            mean = self.measure.sign * fmean(run.values(self.measure))
            return len(run.games) if self.prunes else 0, mean

        return sorted(runs, key=merit, reverse=True)


class Group(NamedTuple):
    """A group has runs on one maze, level and engine, whose lists of seeds begin alike."""

    runs: Sequence[FinishedRun]
    """The best run comes first."""
    places: Mapping[FinishedRun, Place]
    next_round: Mapping[FinishedRun, int] = {}
    """These runs have to play on, each up to the given number of games."""

    @property
    def contenders(self) -> list[FinishedRun]:
        """Return the runs that could be the best."""
        top = min((place.best_rank for place in self.places.values()), default=1)
        return [run for run in self.runs if self.places[run].best_rank == top]

    @property
    def has_a_best(self) -> bool:
        return _is_settled(self.contenders)


def _is_settled(contenders: Sequence[FinishedRun]) -> bool:
    """Return whether one run is left, or several whose games are identical."""
    first, *others = contenders
    return all(are_identical(first, other) for other in others)


def _judged(runs: Sequence[FinishedRun], rules: RankingRules) -> Group:
    """Judge the games round by round, as a race does, and note the first round that lacks some."""
    measure, best_first = rules.measure, rules.best_first(runs)
    values = {run: measure.sign * np.asarray(run.values(measure), float) for run in runs}
    limit = rules.max_games and len(seeds_of(runs[0].result.config, rules.max_games))
    race = Race(best_first, limit, rules.alpha, measure.is_rate)
    next_round: dict[FinishedRun, int] = {}
    if not limit:
        race.judge(values)
    for number, games in enumerate(race.round_ends):
        lacking = [run for run in race.unbeaten() if len(run.games) < games]
        if lacking and not next_round and not (number and _is_settled(race.unbeaten())):
            next_round = dict.fromkeys(lacking, games)
        race.judge(values)
    return Group(best_first, race.places(), next_round)


def groups_of(runs: Sequence[FinishedRun], rules: RankingRules) -> list[Group]:
    """Sort the runs into groups, in the order of `runs`, and judge each. They share one alpha."""
    parts = _partition(runs)
    pairs = [math.comb(len(part), 2) for part in parts]
    groups = []
    for part, count in zip(parts, pairs, strict=True):
        own = rules._replace(alpha=rules.alpha * count / sum(pairs)) if count else rules
        groups.append(_judged(part, _allowing_for_rounds(own, part) if rules.is_mixed else own))
    return groups


def _allowing_for_rounds(rules: RankingRules, runs: Sequence[FinishedRun]) -> RankingRules:
    """Adjust the rules for runs from a race, which stopped them for the results they showed."""
    one_of_each = {run.manifest.parent: run for run in runs}.values()
    studies = [run.folder.study() for run in one_of_each]
    limits = [RankingRules.of(study.manifest).max_games if study else None for study in studies]
    if len(limits) == 1:
        return rules._replace(max_games=limits[0])
    rounds = max(len(round_ends(limit or 1)) for limit in limits)
    return rules._replace(alpha=alpha_each(rules.alpha, entries=2, rounds=rounds))


def _partition(runs: Sequence[FinishedRun]) -> list[list[FinishedRun]]:
    longest: dict[tuple[object, ...], list[FinishedRun]] = {}
    leader_of = {}
    for run in sorted(runs, key=lambda run: -len(run.seeds)):
        alike = longest.setdefault((*run.arena.values(), run.seeds[0]), [])
        leaders = (other for other in alike if other.seeds[: len(run.seeds)] == run.seeds)
        leader_of[run] = next(leaders, run)
        if leader_of[run] is run:
            alike.append(run)
    parts: dict[FinishedRun, list[FinishedRun]] = {}
    for run in runs:
        parts.setdefault(leader_of[run], []).append(run)
    return list(parts.values())
