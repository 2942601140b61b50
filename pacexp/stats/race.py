"""Which of several entries are proven better than which, and the places that this leaves open."""

import math
from collections.abc import Hashable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from pacexp.stats.intervals import Sample, alpha_each
from pacexp.stats.measures import SCORE, Measure

FIRST_ROUND = 30

Name = TypeVar("Name", bound=Hashable)


class Place(NamedTuple):
    rank: int
    """Entries share a rank unless proven differences split them into an upper and a lower group."""
    best_rank: int
    """This is 1 more than the number of entries that are proven better."""
    worst_rank: int
    """This is the number of entries, less those that are proven worse."""


def round_ends(max_games: int, first: int = FIRST_ROUND) -> list[int]:
    """Return the number of games played by the end of each round. It doubles each time."""
    ends = [min(first, max_games)]
    while ends[-1] < max_games:
        ends.append(min(2 * ends[-1], max_games))
    return ends


class Race(Generic[Name]):
    """A race keeps the verdicts on entries that play the same seeds.

    `alpha` is divided beforehand among all pairs and all rounds, and a decided pair stays decided.
    Without `max_games` there are no rounds: the games are there already, and are judged once.
    """

    def __init__(
        self, names: Sequence[Name], max_games: int | None, alpha: float, measure: Measure = SCORE
    ) -> None:
        self.names = list(names)
        self.round_ends = round_ends(max_games) if max_games else []
        self._alpha_each = alpha_each(alpha, math.comb(len(names), 2), len(self.round_ends))
        self._measure = measure
        self._rounds_judged = 0
        self._beats = np.zeros((len(names), len(names)), bool)  # [winner, loser]

    def beats(self, winner: Name, loser: Name) -> bool:
        return bool(self._beats[self.names.index(winner), self.names.index(loser)])

    def unsettled(self) -> list[Name]:
        """Return the entries whose place is not yet certain."""
        decided = (self._beats | self._beats.T).sum(axis=1)
        return [self.names[index] for index in np.flatnonzero(decided < len(self.names) - 1)]

    def unbeaten(self) -> list[Name]:
        """Return the entries that could be the best."""
        losses = self._beats.sum(axis=0)
        return [self.names[index] for index in np.flatnonzero(losses == losses.min())]

    def judge(
        self, values: Mapping[Name, ArrayLike], wins: Mapping[Name, ArrayLike] | None = None
    ) -> None:
        """Judge the round that has ended. Each entry's values are in the order of the seeds.

        `wins` has 1 for each game that was won, and 0 for the others. A race needs them if it goes
        by a cost, or by a score that can fall.
        """
        wins = wins or {name: np.zeros_like(values[name]) for name in self.names}
        rows = [np.asarray(values[name], float) for name in self.names]
        won = [np.asarray(wins[name], float) for name in self.names]
        counts = np.array([len(row) for row in rows])
        if self.round_ends:
            games = self.round_ends[self._rounds_judged]
            self._rounds_judged += 1
            self._judge(rows, won, games, counts >= games)
        else:  # each pair on the games that both have
            for games in set(counts.tolist()):
                self._judge(rows, won, games, counts == games)

    def withdraw(self, name: Name) -> None:
        index = self.names.index(name)
        del self.names[index]
        self._beats = np.delete(np.delete(self._beats, index, axis=0), index, axis=1)

    def places(self) -> dict[Name, Place]:
        wins, losses = self._beats.sum(axis=1), self._beats.sum(axis=0)
        order = np.argsort(losses - wins, kind="stable")
        unbeaten = self.unbeaten() if self.names else []
        places, rank, last_unbeaten = {}, 1, -1
        for position, index in enumerate(order):
            if last_unbeaten < position:  # all above have beaten all from here on
                rank = position + 1
            last_unbeaten = max(last_unbeaten, np.flatnonzero(~self._beats[index, order])[-1])
            name = self.names[index]
            # The only unbeaten entry is first, even if it has not beaten each other one itself.
            worst = 1 if unbeaten == [name] else len(order) - int(wins[index])
            places[name] = Place(rank, 1 + int(losses[index]), worst)
        return places

    def _judge(
        self, rows: Sequence[np.ndarray], won: Sequence[np.ndarray], games: int, chosen: np.ndarray
    ) -> None:
        """Judge the `chosen` entries against all entries that have played so many `games`."""
        others, measure = np.flatnonzero([len(row) >= games for row in rows]), self._measure
        if len(others) < 2:
            return
        wins = Sample([won[other][:games] for other in others.tolist()], is_rate=True)
        field = measure.sample([rows[other][:games] for other in others.tolist()], wins.values)
        for one in np.flatnonzero(chosen).tolist():
            own_wins = Sample(won[one][:games], is_rate=True)
            own = measure.sample(rows[one][:games], own_wins.values)
            gap = measure.gap_interval(own, field, True, self._alpha_each)
            lead = measure.proven_lead(gap, games)
            lead = measure.with_wins(lead, own_wins, wins, True, self._alpha_each)
            is_open = ~(self._beats[one, others] | self._beats[others, one])
            self._beats[others[is_open & (lead > 0)], one] = True
            self._beats[one, others[is_open & (lead < 0)]] = True
