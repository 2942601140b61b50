"""When two entries differ, when an entry may stop, and the ranks. docs/tournaments.md says why."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

import numpy as np

from pacexp.experiment.stats import paired

FIRST_ROUND = 30
ASSUMED_SKEWNESS = 4.0  # of the differences in score, unless the games show more
JACKPOT = 8.0  # times an entry's mean: a game that the early rounds may have missed


class Place(NamedTuple):
    name: str
    rank: int
    """Shared by entries that no proven difference divides into an upper and a lower group."""
    best_rank: int
    """1 + the entries proven better."""
    worst_rank: int
    """The number of entries less those proven worse."""


def round_ends(max_games: int) -> list[int]:
    """The games played by the end of each round: they double."""
    ends = [min(FIRST_ROUND, max_games)]
    while ends[-1] < max_games:
        ends.append(min(2 * ends[-1], max_games))
    return ends


def sign_of_difference(differences: Sequence[float], alpha: float) -> int:
    """1 or -1 if the mean is proven above or below zero at level `alpha`, else 0."""
    from scipy.special import ndtri, stdtrit  # scipy.stats takes a second longer to import

    values = np.asarray(differences, float)
    count, mean = len(values), values.mean()
    if count < 2 or mean == 0:
        return 0
    # The second term keeps a short run of equal differences from passing for certainty.
    variance = values.var(ddof=1) + mean**2 / count
    skewness = max(ASSUMED_SKEWNESS, abs(((values - mean) ** 3).mean()) / variance**1.5)
    # Skew shifts the t statistic's quantile by this much (Cornish and Fisher, to first order).
    allowance = skewness * (2 * ndtri(alpha / 2) ** 2 + 1) / (6 * math.sqrt(count))
    bound = allowance - stdtrit(count - 1, alpha / 2)
    return int(np.sign(mean)) if abs(mean) > bound * math.sqrt(variance / count) else 0


class Race:
    """The verdicts so far. Its thresholds depend only on what is known before any game."""

    def __init__(self, names: Sequence[str], max_games: int, alpha: float) -> None:
        self.names = list(names)
        self.round_ends = round_ends(max_games)
        self.beats: dict[str, set[str]] = {name: set() for name in names}
        self._alpha_each = alpha / (len(self.round_ends) * math.comb(len(names), 2))

    def unsettled(self) -> list[str]:
        """The entries that have to play on."""
        open_names = {name for pair in self._open_pairs() for name in pair}
        return [name for name in self.names if name in open_names]

    def judge(self, scores: Mapping[str, Sequence[float]]) -> None:
        """Call at the end of each round, with each entry's scores in the order of the seeds."""
        for a, b in self._open_pairs():
            differences = paired(scores[a], scores[b])
            if len(differences) < self.round_ends[-1]:
                # To stop early, a lead must survive one unseen jackpot of the entry behind.
                behind = min(fmean(scores[a]), fmean(scores[b]))
                lead = fmean(differences)
                differences.append(-math.copysign(JACKPOT * behind, lead))
                if lead * fmean(differences) <= 0:
                    continue
            if sign := sign_of_difference(differences, self._alpha_each):
                self.beats[a if sign > 0 else b].add(b if sign > 0 else a)

    def withdraw(self, name: str) -> None:
        self.names.remove(name)
        del self.beats[name]
        for beaten in self.beats.values():
            beaten.discard(name)

    def places(self, means: Mapping[str, float]) -> list[Place]:
        """Best first; within a rank by mean."""
        better = {a: sum(a in self.beats[b] for b in self.names) for a in self.names}
        order = sorted(self.names, key=lambda name: better[name] - len(self.beats[name]))
        places, rank = [], 1
        for index, name in enumerate(order):
            if all(self.beats[above].issuperset(order[index:]) for above in order[:index]):
                rank = index + 1
            places.append(Place(name, rank, 1 + better[name], len(order) - len(self.beats[name])))
        return sorted(places, key=lambda place: (place.rank, -means[place.name]))

    def _open_pairs(self) -> list[tuple[str, str]]:
        pairs = combinations(self.names, 2)
        return [(a, b) for a, b in pairs if b not in self.beats[a] and a not in self.beats[b]]
