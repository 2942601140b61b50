"""Finished runs, ranked as far as their games prove it. All reports are made from a ranking."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pacexp.runs.finished.finished_run import (
    FinishedRun,
    are_identical,
    check_some_has,
    fair_measure,
)
from pacexp.runs.finished.labels import RUN, Labels, labels_of
from pacexp.runs.folder import RunFolder
from pacexp.runs.manifest import Manifest
from pacexp.runs.schema import seeds_of
from pacexp.stats.intervals import ALPHA, alpha_each
from pacexp.stats.measures import SCORE, WIN, Measure, measure_named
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
        measure = measure_named(str(config.get("metric", "score")))
        return cls(measure, max_games, ALPHA, prunes, is_grid=study.kind == "sweep")

    @property
    def rounds(self) -> int:
        return len(round_ends(self.max_games or 1))

    @property
    def alpha_of_a_round(self) -> float:
        return alpha_each(self.alpha, pairs=1, rounds=self.rounds)

    def for_runs(self, runs: Sequence[FinishedRun]) -> "RankingRules":
        return self._replace(measure=fair_measure(self.measure, runs))

    def best_first(self, runs: Sequence[FinishedRun]) -> list[FinishedRun]:
        """Sort the runs by their means. By a cost, those that won more games come first."""

        def merit(run: FinishedRun) -> tuple[float, ...]:
            standing = self.measure.standing(run.values(self.measure), run.values(WIN))
            return len(run.games) if self.prunes else 0, *standing

        return sorted(runs, key=merit, reverse=True)


class Group(NamedTuple):
    """A group has runs on one maze, level and engine, whose lists of seeds begin alike."""

    runs: Sequence[FinishedRun]
    """The best run comes first."""
    places: Mapping[FinishedRun, Place]
    measure: Measure = SCORE
    next_round: Mapping[FinishedRun, int] = {}
    """These runs have to play on, each up to the given number of games."""

    @property
    def contenders(self) -> list[FinishedRun]:
        """Return the runs that could be the best."""
        top = min((place.best_rank for place in self.places.values()), default=1)
        return [run for run in self.runs if self.places[run].best_rank == top]

    @property
    def has_a_best(self) -> bool:
        return _is_settled(self.contenders, self.measure)


class Ranking:
    """The runs of a sweep, a tuning, a tournament or `pacexp report`, with labels and places."""

    def __init__(self, labels: Labels, groups: Sequence[Group], rules: RankingRules) -> None:
        self.labels, self.groups, self.rules, self.measure = labels, groups, rules, rules.measure
        self.runs = list(labels)
        self.best_first = rules.best_first(self.runs)
        """These are the runs in the order of their means, whatever their groups."""
        self.by_group = [run for group in groups for run in group.runs]
        self.places = {run: group.places[run] for group in groups for run in group.runs}
        self.keys = list(next(iter(labels.values()), ()))
        """These keys tell the runs apart."""
        self.printed_keys = [k for k in self.keys if k != RUN or not rules.is_grid] or self.keys
        """Plots and print leave out the names of a sweep's jobs, which only repeat their values."""

    @property
    def games(self) -> list[Any]:
        return [game for run in self.runs for game in run.games]

    @classmethod
    def of(
        cls, runs: Sequence[FinishedRun], swept: Sequence[str] | None, rules: RankingRules
    ) -> "Ranking":
        """Judge the runs. Without `swept` keys, the keys that tell them apart are worked out."""
        rules = rules.for_runs(runs)
        check_some_has(rules.measure, runs)
        return cls(labels_of(runs, swept), groups_of(runs, rules), rules)


def _is_settled(contenders: Sequence[FinishedRun], measure: Measure) -> bool:
    """Return whether one run is left, or several whose games are identical."""
    first, *others = contenders
    return all(are_identical(first, other, measure) for other in others)


def _judged(runs: Sequence[FinishedRun], rules: RankingRules) -> Group:
    """Judge the games round by round, as a race does, and note the first round that lacks some."""
    measure, best_first = fair_measure(rules.measure, runs), rules.best_first(runs)
    values, wins = ({run: run.values(own) for run in runs} for own in (measure, WIN))
    limit = rules.max_games and len(seeds_of(runs[0].result.config, rules.max_games))
    race = Race(best_first, limit, rules.alpha, measure)
    next_round: dict[FinishedRun, int] = {}
    if not limit:
        race.judge(values, wins)
    for number, games in enumerate(race.round_ends):
        lacking = [run for run in race.unbeaten() if len(run.games) < games]
        if lacking and not next_round and not (number and _is_settled(race.unbeaten(), measure)):
            next_round = dict.fromkeys(lacking, games)
        race.judge(values, wins)
    return Group(best_first, race.places(), measure, next_round)


def groups_of(runs: Sequence[FinishedRun], rules: RankingRules) -> list[Group]:
    """Sort the runs into groups, in the order of `runs`, and judge each. They share one alpha.

    A run that has no value for the measure is in a group of its own, at the end.
    """
    rules = rules.for_runs(runs)
    parts = _partition([run for run in runs if run.has(rules.measure)])
    parts += [[run] for run in runs if not run.has(rules.measure)]
    pairs = [math.comb(len(part), 2) for part in parts]
    groups = []
    for part, count in zip(parts, pairs, strict=True):
        own = rules._replace(alpha=rules.alpha * count / sum(pairs)) if count else rules
        groups.append(_judged(part, _allowing_for_rounds(own, part) if rules.is_mixed else own))
    return groups


def _allowing_for_rounds(rules: RankingRules, runs: Sequence[FinishedRun]) -> RankingRules:
    """Adjust the rules for runs from a race, which stopped them for the results they showed."""
    one_of_each = {run.manifest.parent: run for run in runs}.values()
    own_rules = [_rules_of(run.folder.study()) for run in one_of_each]
    if len(own_rules) == 1:
        return rules._replace(max_games=own_rules[0].max_games)
    rounds = max(own.rounds for own in own_rules)
    return rules._replace(alpha=alpha_each(rules.alpha, pairs=1, rounds=rounds))


def _rules_of(study: RunFolder | None) -> RankingRules:
    return RankingRules.of(study.manifest) if study else RankingRules()


def alpha_for_a_pair(a: RunFolder | None, b: RunFolder | None) -> float:
    """Return the alpha for comparing two runs. None stands for a list of numbers.

    A study's job may have been picked because it looked good or bad, or stopped for that reason. So
    alpha is divided among all the pairs that could have been picked, and all rounds of a race.
    """
    first, second = studies = _picked_from(a), _picked_from(b)
    counts = [len(study.jobs()) if study else 1 for study in studies]
    are_of_one_study = first and second and first.path == second.path
    pairs = math.comb(counts[0], 2) if are_of_one_study else math.prod(counts)
    return alpha_each(ALPHA, pairs, max(_rules_of(study).rounds for study in studies))


def _picked_from(run: RunFolder | None) -> RunFolder | None:
    """A tuning's winner and default have played fresh seeds, so luck did not pick them."""
    study = run and run.study()
    if run and study and study.manifest.kind == "tuning" and not run.path.name.isdigit():
        return None
    return study


def _partition(runs: Sequence[FinishedRun]) -> list[list[FinishedRun]]:
    """Put each run with the longest run on its arena whose seeds begin with its own."""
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
