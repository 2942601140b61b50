"""Is B better than A? The answer for two sets of games."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pacexp.stats import intervals as stats
from pacexp.stats.intervals import ALPHA, Sample
from pacexp.stats.measures import Measure

Verdict = Literal["better", "worse", "undecided", "same"]
_VERDICTS: dict[int, Verdict] = {1: "better", -1: "worse", 0: "undecided"}


class Side(NamedTuple):
    """The games of A or of B. A plain list of numbers has no seeds or wins."""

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
    """B's mean less A's, with its interval."""

    difference: float
    low: float
    high: float


class Difference(NamedTuple):
    measure: Measure
    means: tuple[float, float]
    estimate: Estimate
    chance_better: float
    verdict: Verdict
    leader_won_fewer: bool
    """This is true if the side with the lower cost has won fewer games, or by ticks none at all."""
    deciding_wins: tuple[float, float] | None
    """These are the win rates of A and B, if it is those that decide a verdict by a cost."""
    games_needed: int | None
    games: tuple[int, int]  # the games of A and of B that were compared
    left_out: int  # the games on seeds that only one side has played


def difference(a: Side, b: Side, measure: Measure, alpha: float = ALPHA) -> Difference:
    all_games = len(a.values) + len(b.values)
    shared = sorted(set(a.seeds) & set(b.seeds))
    paired = is_paired(len(shared), len(a.values), len(b.values))
    if paired:
        a, b = a.on(shared), b.on(shared)
    of_a, of_b = (measure.sample(side.values, side.wins) for side in (a, b))
    gap, interval = float(of_b.mean - of_a.mean), measure.gap_interval(of_a, of_b, paired, alpha)
    lead = int(measure.proven_lead(interval, min(of_a.games, of_b.games)))
    won_fewer, deciding_wins = False, None
    if measure.is_cost and a.wins and b.wins:
        won_a, won_b = (Sample(side.wins, is_rate=True) for side in (a, b))
        cheaper, dearer = (won_b.mean, won_a.mean) if gap < 0 else (won_a.mean, won_b.mean)
        won_fewer = bool(gap and (cheaper < dearer or measure.rewards_dying(cheaper)))
        by_cost, lead = lead, int(measure.with_wins(lead, won_a, won_b, paired, alpha))
        deciding_wins = (won_a.mean, won_b.mean) if lead not in (0, by_cost) else None
    is_same = list(a.endings) == list(b.endings) and list(a.values) == list(b.values)
    verdict = "same" if is_same else _VERDICTS[lead]
    is_luck = verdict == "undecided" and not won_fewer and not measure.noise_share
    chance = stats.chance_above(of_a, of_b, paired)
    return Difference(
        measure=measure,
        means=(float(of_a.mean), float(of_b.mean)),
        estimate=Estimate(0.0, 0.0, 0.0) if is_same else Estimate(gap, *map(float, interval)),
        chance_better=chance if measure.sign > 0 else 1 - chance,
        verdict=verdict,
        leader_won_fewer=won_fewer,
        deciding_wins=deciding_wins,
        games_needed=stats.games_needed(of_a, of_b, paired, alpha) if is_luck else None,
        games=(of_a.games, of_b.games),
        left_out=all_games - of_a.games - of_b.games,
    )


def is_paired(shared_seeds: int, *games: int) -> bool:
    """Games are paired by seed, unless that would leave out most of the shorter side."""
    return 2 * shared_seeds >= min(games)
