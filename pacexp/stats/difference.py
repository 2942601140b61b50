"""Is B better than A? The answer for two sets of games."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from pacexp.stats import intervals as stats
from pacexp.stats.intervals import ALPHA, Sample
from pacexp.stats.measures import Measure

Verdict = Literal["better", "worse", "undecided", "same"]


class Side(NamedTuple):
    """A side holds the games of A or of B. A plain list of numbers has no seeds or wins."""

    values: Sequence[float]
    endings: Sequence[object]
    """Two games count as identical if their endings are."""
    seeds: Sequence[int] = ()
    wins: Sequence[float] = ()

    def on(self, seeds: Sequence[int]) -> "Side":
        place = {seed: index for index, seed in enumerate(self.seeds)}
        kept = [place[seed] for seed in seeds]
        values, endings = [self.values[i] for i in kept], [self.endings[i] for i in kept]
        return Side(values, endings, seeds, [self.wins[i] for i in kept])


class Estimate(NamedTuple):
    """An estimate is B's mean less A's, with its interval."""

    difference: float
    low: float
    high: float


class Difference(NamedTuple):
    measure: Measure
    means: tuple[float, float]
    estimate: Estimate
    wins: Estimate | None
    chance_better: float
    verdict: Verdict
    games_needed: int | None
    games: tuple[int, int]
    """So many games of A and of B were compared."""
    paired: bool
    left_out: int
    """So many games were on seeds that only one side has played."""


def difference(a: Side, b: Side, measure: Measure, alpha: float = ALPHA) -> Difference:
    all_games = len(a.values) + len(b.values)
    shared = sorted(set(a.seeds) & set(b.seeds))
    paired = is_paired(len(shared), len(a.values), len(b.values))
    if paired:
        a, b = a.on(shared), b.on(shared)
    of_a, of_b = (Sample(side.values, measure.is_rate) for side in (a, b))
    estimate, wins = _estimate(of_a, of_b, paired, alpha), None
    if measure.is_count and estimate.low == estimate.high:
        unseen = stats.unseen_share(min(of_a.games, of_b.games), alpha)
        estimate = estimate._replace(low=estimate.low - unseen, high=estimate.high + unseen)
    if a.wins and b.wins:
        won_a, won_b = (Sample(side.wins, is_rate=True) for side in (a, b))
        wins = _estimate(won_a, won_b, paired, alpha)
    is_same = list(a.endings) == list(b.endings)
    verdict = "same" if is_same else _verdict(estimate, measure.sign)
    chance = stats.chance_above(of_a, of_b, paired)
    return Difference(
        measure=measure,
        means=(float(of_a.mean), float(of_b.mean)),
        estimate=Estimate(0.0, 0.0, 0.0) if is_same else estimate,
        wins=wins,
        chance_better=chance if measure.sign > 0 else 1 - chance,
        verdict=verdict,
        games_needed=(
            stats.games_needed(of_a, of_b, paired, alpha) if verdict == "undecided" else None
        ),
        games=(of_a.games, of_b.games),
        paired=paired,
        left_out=all_games - of_a.games - of_b.games,
    )


def is_paired(shared_seeds: int, *games: int) -> bool:
    """Games are paired by seed, unless that would leave out most of the shorter side."""
    return 2 * shared_seeds >= min(games)


def fewest_needed(differences: Iterable[Difference]) -> int | None:
    """Return the fewest games that would settle one of the differences."""
    return min(filter(None, (found.games_needed for found in differences)), default=None)


def _estimate(a: Sample, b: Sample, paired: bool, alpha: float) -> Estimate:
    low, high = stats.difference_interval(a, b, paired, alpha)
    return Estimate(float(b.mean - a.mean), float(low), float(high))


def _verdict(estimate: Estimate, sign: int) -> Verdict:
    if estimate.low > 0 or estimate.high < 0:
        return "better" if sign * estimate.difference > 0 else "worse"
    return "undecided"
