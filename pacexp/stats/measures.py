"""The values of the key `metric`: what a sweep, a tuning or `compare` goes by."""

import math
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from pacexp.base.errors import unknown
from pacexp.stats.intervals import Interval, Sample, mean_interval, unseen_share


class Measure(NamedTuple):
    name: str
    title: str
    metric: str
    """A run's metrics have the measure's mean under this name."""
    of_game: Callable[[Any], float]
    """This function reads the measure from a `GameResult` or from a row of games.csv."""
    sign: int = 1
    """The sign is -1 if less is better."""
    is_rate: bool = False
    is_count: bool = False
    """This is true for a count of rare events, in which all games may be alike by luck."""

    def values(self, games: Iterable[Any]) -> list[float]:
        return [*map(self.of_game, games)]

    def interval(self, games: Iterable[Any]) -> Interval:
        """Return the 95% interval of the mean. It ends at 0, since no measure can be negative."""
        sample = Sample(self.values(games), self.is_rate)
        low, high = mean_interval(sample)
        if self.is_count and low == high:
            unseen = unseen_share(sample.games)
            low, high = low - unseen, high + unseen
        return Interval(math.nan if math.isnan(low) else max(float(low), 0.0), float(high))


SCORE = Measure("score", "mean score", "score_mean", lambda game: game["score"])
WIN = Measure("win", "win rate", "win_rate", lambda game: game["outcome"] == "won", is_rate=True)
TICKS = Measure("ticks", "mean ticks", "ticks_mean", lambda game: game["ticks"], sign=-1)
DEATHS = Measure(
    "deaths", "mean deaths", "deaths_mean", lambda game: game["deaths"], sign=-1, is_count=True
)
MEASURES = {measure.name: measure for measure in (SCORE, WIN, TICKS, DEATHS)}


def measure_named(name: object) -> Measure:
    if str(name) not in MEASURES:
        raise unknown("metric", name, MEASURES)
    return MEASURES[str(name)]
