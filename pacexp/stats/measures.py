"""The values of the key `metric`: what a sweep, a tuning, a report or `compare` goes by."""

import functools
import math
import re
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pacexp.base.errors import unknown
from pacexp.stats import intervals
from pacexp.stats.intervals import FEWEST_GAMES, Interval, Number, Sample

MEGABYTE = 1_000_000
_SPENT_ON_WINS = 0.2  # of alpha, since wins are a further chance of a false finding


class Measure(NamedTuple):
    name: str
    title: str  # the heading of a column of its means
    verb: str
    unit: str
    """The verb and the unit make a sentence, such as "it expanded the fewest nodes"."""
    of_game: Callable[[Any], float | None]
    """This function reads the measure from a `GameResult` or from a row of games.csv."""
    sign: int = -1  # 1 if more is better, and -1 if less is
    is_rate: bool = False
    is_count: bool = False
    """This is true for a count of rare events, in which all games may be alike by luck."""
    is_reported: bool = False
    """This is true if the agent does the counting, so that 0 in every game means "not counted"."""
    noise_share: float = 0
    noise_amount: float = 0
    """The machine can move a run's mean by this share of it, plus this amount."""
    loss_cost: float = 0
    """A lost game scores about this much less than a won one, under rules that charge for it."""

    @property
    def is_cost(self) -> bool:
        """Whether an agent could do well in it by dying early."""
        return self.sign < 0 and self.name not in ("score", "win", "deaths")

    def values(self, games: Sequence[Any]) -> list[float]:
        """Return a value for each game. It is NaN where there is none."""
        values = [self._value(game) for game in games]
        if not self.is_reported or any(values):
            return values
        return MEASURED_MEMORY.values(games) if self.name == "memory" else [math.nan] * len(games)

    def standing(self, values: Sequence[float], wins: Sequence[float]) -> tuple[float, float]:
        """Return a key for sorting runs, where higher is better. For a cost, wins come first."""
        if math.isnan(mean := fmean(values)):
            return -math.inf, -math.inf
        return fmean(wins) if self.is_cost else 0, self.sign * mean

    def sample(self, values: ArrayLike, wins: ArrayLike = ()) -> Sample:
        won = np.sum(wins, -1) / np.shape(values)[-1] if self.loss_cost else 0
        return Sample(values, self.is_rate, won)

    def interval(self, values: Sequence[float], wins: Sequence[float] = ()) -> Interval:
        """Return the 95% interval of the mean. It ends at 0, unless values can be negative."""
        low, high = self.mean_interval(self.sample(values, wins))
        ends_at_0 = min(values) >= 0 and not self.loss_cost
        return Interval(float(np.maximum(low, 0) if ends_at_0 else low), float(high))

    def mean_interval(self, sample: Sample) -> Interval:
        return self._widened(intervals.mean_interval(sample), [sample], intervals.ALPHA)

    def gap_interval(self, a: Sample, b: Sample, paired: bool, alpha: float) -> Interval:
        """Return the interval of b's mean less a's."""
        return self._widened(intervals.difference_interval(a, b, paired, alpha), [a, b], alpha)

    def proven_lead(self, gap: Interval, games: int) -> Number:
        """Return 1 if B is proven better, -1 if A is, and else 0."""
        lead = self.sign * (np.int8(gap.low > 0) - np.int8(gap.high < 0))
        return lead * (games >= FEWEST_GAMES)

    def with_wins(self, lead: Number, a: Sample, b: Sample, paired: bool, alpha: float) -> Number:
        """Correct a proven `lead` for the games that A and B have won, if this is a cost.

        Dying early is cheap. So clearly more wins decide, and a side with fewer is never better.
        """
        if not self.is_cost:
            return lead
        own, other = np.where(lead > 0, b.mean, a.mean), np.where(lead > 0, a.mean, b.mean)
        lead = np.where((own < other) | self.rewards_dying(own), 0, lead)
        gap = WIN.gap_interval(a, b, paired, alpha * _SPENT_ON_WINS)
        by_wins = WIN.proven_lead(gap, min(a.games, b.games))
        return np.where(by_wins != 0, by_wins, lead)

    def rewards_dying(self, win_rate: Number) -> Number:
        """Without a single win, fewer ticks mean nothing but an earlier death."""
        return (self.is_cost and self.name == "ticks") & (win_rate == 0)

    def _value(self, game: Any) -> float:
        try:
            value = self.of_game(game)
        except KeyError:
            return math.nan
        return math.nan if value is None else value

    def _widened(self, interval: Interval, samples: Sequence[Sample], alpha: float) -> Interval:
        """Allow for what more games cannot show: the machine's noise, and events not yet seen."""
        margin = sum(self.noise_share * sample.mean + self.noise_amount for sample in samples)
        if self.is_count:
            unseen = intervals.unseen_share(min(sample.games for sample in samples), alpha)
            margin = np.where(interval.low == interval.high, unseen, 0)
        low, high = interval.low - margin, interval.high + margin
        if self.loss_cost:  # a run that has won all its games may yet lose some
            drops = [
                self.loss_cost * intervals.unseen_share(sample.games, alpha) * (sample.won == 1)
                for sample in samples
            ]
            # A difference is the last sample's mean less the first's, so their drops pull apart.
            low, high = low - drops[-1], high + sum(drops[:-1])
        return Interval(low, high)


def whole_megabytes(count: float | None) -> float | None:
    """Round a measured number of bytes up, since differences below a megabyte are only noise."""
    return None if count is None else max(math.ceil(count / MEGABYTE), 1) * MEGABYTE


SCORE = Measure("score", "mean score", "scored", "points", lambda game: game["score"], sign=1)
WIN = Measure("win", "win rate", "won", "games", lambda g: g["outcome"] == "won", 1, is_rate=True)
TICKS = Measure("ticks", "ticks a game", "took", "ticks", lambda game: game["ticks"])
DEATHS = Measure("deaths", "deaths a game", "lost", "lives", lambda g: g["deaths"], is_count=True)
EXPANDED = Measure(
    "expanded", "nodes a game", "expanded", "nodes", lambda game: game["expanded"], is_reported=True
)
GENERATED = EXPANDED._replace(
    name="generated", title="generated a game", verb="generated", of_game=lambda g: g["generated"]
)
MEMORY = Measure(
    "memory", "memory", "needed", "memory", lambda game: game["search_bytes"], is_reported=True
)
MEASURED_MEMORY = MEMORY._replace(
    of_game=lambda game: whole_megabytes(game["agent_bytes"]),
    is_reported=False,
    noise_share=0.05,
    noise_amount=MEGABYTE,
)
MOVE_MS = Measure(
    "move_ms", "time a move", "needed", "time", lambda game: game["move_ms_mean"], noise_share=0.2
)
MEASURES = {
    measure.name: measure
    for measure in (SCORE, WIN, TICKS, DEATHS, EXPANDED, GENERATED, MEMORY, MOVE_MS)
}
NAMES = (*MEASURES, "agent.NAME")


@functools.cache
def measure_named(text: str) -> Measure:
    """Return the measure that `metric=` names. A leading + or - says if more or less is better."""
    sign = {"+": 1, "-": -1}.get(text[:1])
    name = text[1:] if sign else text
    if own := re.fullmatch(r"agent\.(\w+)", name):
        measure = Measure(name, name, "reported", name, lambda g: g["metrics"][own[1]], sign=1)
    elif name in MEASURES:
        measure = MEASURES[name]
    else:
        raise unknown("metric", name, NAMES)
    return measure._replace(sign=sign) if sign and sign != measure.sign else measure
