"""The statistics behind every "better": in sweeps, tunings, tournaments and `compare`.

Intervals are Student's, stretched on the side of the long tail. Nothing here depends on where zero
is. docs/methods.md has the method and its limits.
"""

import functools
import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

ALPHA = 0.05  # the accepted chance of a false finding
FEWEST_GAMES = 6  # fewer games prove nothing
MOST_GAMES = 1_000_000  # no run can have more
_ASSUMED_SKEWNESS = 4.5  # of scores: a few games seldom show how long their long tail is
_SPENT_ON_ROUNDS = 0.43  # of alpha; the rest is for races that end before a rare high score shows
_POWER = 0.8  # the chance that `games_needed` games settle a difference of the size seen
_BEHIND_ALPHA, _SHORT_ALPHA = 0.2, 0.4  # a trial that is stopped by mistake costs little

Values = NDArray[np.float64]
Number = Any
"""A number is a float for one sample, and an array for several."""


class Interval(NamedTuple):
    low: Number
    high: Number


class Sample:
    """A sample has a value for each game, or a row of values for each of several runs.

    A rate's values are 0 or 1, or the mean of several such games on one seed. `won` is the share
    of games won, if a loss costs points. When over half are won, the long tail is the lower one.
    """

    def __init__(self, values: ArrayLike, is_rate: bool = False, won: Number = 0) -> None:
        self.values: Values = np.asarray(values, float)
        self.is_rate, self.won = is_rate, won
        self.games = self.values.shape[-1]
        self.mean: Number = self.values.mean(-1)

    @functools.cached_property
    def variance(self) -> Number:
        return _variance(self.values)

    @functools.cached_property
    def skewness(self) -> Number:
        third_moment = ((self.values - self.mean[..., None]) ** 3).mean(-1)
        return _ratio(third_moment, self.variance**1.5)

    @functools.cached_property
    def capped(self) -> list["Sample"]:
        """The sample with its values capped at the second highest, and at the third highest.

        A cap can only lower the true mean. So a lower bound for a capped sample holds without the
        cap, and one very high value no longer drags that bound down.
        """
        ranks = () if self.is_rate else (2, 3)[: self.games // 3]
        ordered = np.sort(self.values)
        capped = (np.minimum(self.values, ordered[..., -rank, None]) for rank in ranks)
        return [Sample(values, won=self.won) for values in capped]


def mean_interval(sample: Sample, alpha: float = ALPHA) -> Interval:
    """Return the interval of the mean. A single game gives NaN, unless the sample is a rate."""
    if sample.is_rate:
        return _wilson(sample, _normal(alpha))
    if sample.games < 2:
        return Interval(math.nan, math.nan)
    low, high = _stretched(sample, alpha)
    for capped in sample.capped:
        low = np.maximum(low, _stretched(capped, alpha).low)
    return Interval(low, high)


def difference_interval(a: Sample, b: Sample, paired: bool, alpha: float = ALPHA) -> Interval:
    """Return the interval of b's mean less a's. A cap is tried only against its own side."""
    if min(a.games, b.games) < 2:
        unknown = math.nan * (b.mean - a.mean)
        return Interval(unknown, unknown)
    low, high = _gap(a, b, paired, alpha)
    for capped in b.capped:
        low = np.maximum(low, _gap(a, capped, paired, alpha).low)
    for capped in a.capped:
        high = np.minimum(high, _gap(capped, b, paired, alpha).high)
    return Interval(low, high)


def unseen_share(games: int, alpha: float = ALPHA) -> float:
    """Return how common an event may still be, if none of so many games has shown it."""
    return float(_wilson(Sample(np.zeros(games)), _normal(alpha)).high)


def alpha_each(alpha: float, pairs: int, rounds: int) -> float:
    """Divide `alpha`, the chance of any false finding, among all pairs and all rounds."""
    if rounds > 1:
        alpha *= _SPENT_ON_ROUNDS / rounds
    return alpha / max(pairs, 1)


def games_needed(a: Sample, b: Sample, paired: bool, alpha: float = ALPHA) -> int | None:
    """Return the games that each side needs to prove the difference seen, if it is real.

    A difference that is within its own standard error says nothing of its size, and gives None.
    """
    gap, games = b.mean - a.mean, min(a.games, b.games)
    if games < FEWEST_GAMES or abs(gap) <= _standard_error(a, b, paired, (a.games, b.games)):
        return None
    while games < MOST_GAMES:
        games = _round_up(max(games + 1, games * 1.05))
        below, above = _margins(a, b, paired, alpha, (games, games))
        for_power = NormalDist().inv_cdf(_POWER) * _standard_error(a, b, paired, (games, games))
        if abs(gap) > (below if gap > 0 else above) + for_power:
            return games
    return None


def chance_above(a: Sample, b: Sample, paired: bool) -> float:
    """Return the chance that b has the higher value in a game. A tie counts half."""
    if paired:
        return float(np.mean(np.sign(b.values - a.values) + 1) / 2)
    return float(share_below(b.values, among=a.values).mean())


def share_below(values: ArrayLike, among: ArrayLike) -> Values:
    """Return for each value the share of `among` that is lower. An equal one counts half."""
    ordered, own = np.sort(among), np.asarray(values)
    twice = np.searchsorted(ordered, own, "left") + np.searchsorted(ordered, own, "right")
    return twice / (2 * len(ordered))


def is_hopeless(trial: Sequence[float], leader: Sequence[float]) -> bool:
    """Return whether a tuning should stop a trial. The leader has played at least its seeds.

    This is a bet and no proof: only the winner's games on fresh seeds are reported as a finding.
    """
    own, games = Sample(trial), len(trial)
    gaps = Sample(Sample(leader[:games]).values - own.values)
    if games < 2 or gaps.mean <= 0:
        return False
    if gaps.mean > _student(games - 1, _BEHIND_ALPHA) * math.sqrt(gaps.variance / games):
        return True
    # The leader's mean over all its games is the steadier mark, and the one to beat.
    still_open = math.sqrt(own.variance / games * (1 - games / len(leader)))
    shortfall = Sample(leader).mean - own.mean
    return bool(still_open and shortfall > _student(games - 1, _SHORT_ALPHA) * still_open)


def _stretched(sample: Sample, alpha: float) -> Interval:
    """Return Student's interval of the mean, stretched on the side of the long tail."""
    student = _student(sample.games - 1, alpha)
    below, above = _reach(student, *_allowances(sample, sample.games, alpha))
    error = np.sqrt(sample.variance / sample.games)
    return Interval(sample.mean - below * error, sample.mean + above * error)


def _gap(a: Sample, b: Sample, paired: bool, alpha: float) -> Interval:
    below, above = _margins(a, b, paired, alpha, (a.games, b.games))
    return Interval(b.mean - a.mean - below, b.mean - a.mean + above)


def _margins(
    a: Sample, b: Sample, paired: bool, alpha: float, games: tuple[int, int]
) -> tuple[Number, Number]:
    """Return how far the interval reaches below and above the difference, with so many `games`."""
    if a.is_rate:
        return _newcombe(a, b, paired, alpha, games)
    of_a, of_b = a.variance / games[0], b.variance / games[1]
    b_share = np.where(of_a + of_b > 0, _ratio(of_b, of_a + of_b), 0.5)
    a_share = 1 - b_share
    welch = 1 / (a_share**2 / (games[0] - 1) + b_share**2 / (games[1] - 1))
    student = _student(games[0] - 1 if paired else welch, alpha)
    a_below, a_above = _allowances(a, games[0], alpha)
    b_below, b_above = _allowances(b, games[1], alpha)
    # The difference is lower than it looks if b's mean is lower, or a's higher.
    below, above = _reach(
        student, b_share * b_below + a_share * a_above, b_share * b_above + a_share * a_below
    )
    error = _standard_error(a, b, paired, games)
    return below * error, above * error


def _standard_error(a: Sample, b: Sample, paired: bool, games: tuple[int, int]) -> Number:
    if paired:
        variance = _variance(b.values - a.values) / games[0]
    else:
        variance = a.variance / games[0] + b.variance / games[1]
    # Two or three equal differences are no certainty.
    gap = np.abs(b.mean - a.mean)
    return np.where(np.sqrt(variance) > 1e-9 * gap, np.sqrt(variance), gap / min(games))


def _allowances(sample: Sample, games: int, alpha: float) -> tuple[Number, Number]:
    """Return the standard errors by which skew moves each end (Cornish-Fisher, first order)."""
    shift = (2 * _normal(alpha) ** 2 + 1) / (6 * math.sqrt(games))
    below = np.maximum(-sample.skewness, 0) + _ASSUMED_SKEWNESS * (sample.won > 0.5)
    above = np.maximum(sample.skewness, 0) + _ASSUMED_SKEWNESS * (sample.won <= 0.5)
    return shift * below, shift * above


def _reach(student: Number, below: Number, above: Number) -> tuple[Number, Number]:
    """Return each margin in standard errors. Skew widens an interval by at most a half."""
    kept = np.minimum(1, student / (below + above))
    return student + kept * below, student + kept * above


def _wilson(sample: Sample, quantile: float, games: int | None = None) -> Interval:
    rate, weight = sample.mean, quantile**2 / (games or sample.games)
    # Means of several games vary less than single ones. A few seeds show that only in part.
    steadiness = _ratio(rate * (1 - rate) - sample.values.var(-1), rate * (1 - rate))
    weight = weight * (1 - steadiness * sample.games / (sample.games + quantile**2))
    centre = (rate + weight / 2) / (1 + weight)
    half_width = np.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return Interval(np.clip(centre - half_width, 0, rate), np.clip(centre + half_width, rate, 1))


def _newcombe(
    a: Sample, b: Sample, paired: bool, alpha: float, games: tuple[int, int]
) -> tuple[Number, Number]:
    """Return the margins of a difference of rates, from each side's Wilson interval."""
    correlation = 0.0
    if paired:
        covariance = (a.values * b.values).mean(-1) - a.mean * b.mean
        # The correction keeps a few like outcomes from passing for lockstep.
        covariance = np.where(covariance > 0, np.maximum(covariance - 0.5 / a.games, 0), covariance)
        correlation = _ratio(covariance, a.values.std(-1) * b.values.std(-1))

    def margin(one: Number, other: Number) -> Number:
        return np.sqrt(np.maximum(one**2 + other**2 - 2 * correlation * one * other, 0))

    # With the normal quantile, two wins against two losses would be proof.
    student = _student(sum(games) - 2, alpha)
    of_a, of_b = _wilson(a, student, games[0]), _wilson(b, student, games[1])
    below = margin(b.mean - of_b.low, of_a.high - a.mean)
    return below, margin(of_b.high - b.mean, a.mean - of_a.low)


def _student(freedom: Number, alpha: float) -> Number:
    from scipy.special import stdtrit  # scipy.stats takes a second longer to import

    return -stdtrit(freedom, alpha / 2)


def _normal(alpha: float) -> float:
    return -NormalDist().inv_cdf(alpha / 2)


def _variance(values: Values) -> Number:
    return (values - values[..., :1]).var(-1, ddof=1)  # exactly 0 if they are all equal


def _ratio(top: Number, bottom: Number) -> Number:
    """Divide `top` by `bottom`, and give 0 where `bottom` is 0."""
    return np.where(bottom > 0, top / np.where(bottom > 0, bottom, 1), 0)


def _round_up(games: float) -> int:
    """Round a number of games up to two significant digits."""
    step = 10 ** max(len(str(int(games))) - 2, 0)
    return int(step * math.ceil(games / step))
