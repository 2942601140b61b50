"""Finished runs, ranked as far as their games prove it. All reports are made from a ranking."""

from collections.abc import Sequence
from typing import Any

from pacexp.runs.finished.finished_run import FinishedRun, check_some_has
from pacexp.runs.finished.groups import Group, RankingRules, groups_of
from pacexp.runs.finished.labels import RUN, Labels, labels_of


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
