"""The stopping rules, which decide who plays how many games.

A rule is a generator of rounds. It yields a round, and goes on once that has been played. It looks
at nothing but the games, so a resume, and any number of workers, come to the same end.
"""

from collections.abc import Iterator, Mapping, Sequence

from pacexp.classroom.entry import Entry, best_of
from pacexp.play.run import Run
from pacexp.runs.finished.ranking import RankingRules, groups_of
from pacexp.runs.results import GameResult
from pacexp.stats.intervals import is_hopeless
from pacexp.stats.measures import WIN, Measure
from pacexp.stats.race import FIRST_ROUND, Race, round_ends

Round = dict[Run, int]
"""For each run that plays in this round, how many games it is to have at the round's end.

A run never gets more games than its job has seeds. After a resume, it may have more than this.
"""

_FIRST_PRUNING = 4  # games


def fixed(runs: Sequence[Run]) -> Iterator[Round]:
    """Every run plays all its games."""
    yield {run: len(run.job.setup.seeds) for run in _playing(runs)}


def race(runs: Sequence[Run], rules: RankingRules) -> Iterator[Round]:
    """The runs that could be the best play on, to twice as many games in each round.

    `groups_of` puts runs on the same maze and rules into a group, and tests their scores. A group
    has no `next_round` once one of its runs is proven best, or those left have identical games, or
    they have played `max_games` games.
    """
    due = dict.fromkeys(_playing(runs), FIRST_ROUND)
    while due:
        yield due
        run_of = {run.so_far(): run for run in _playing(runs)}
        groups = groups_of(list(run_of), rules)
        due = {run_of[one]: games for group in groups for one, games in group.next_round.items()}


def prune(runs: Sequence[Run], measure: Measure, leader: Run | None) -> Iterator[Round]:
    """A run stops once it is well behind the best. `leader` is the best of the earlier runs."""
    earlier, live = [leader] if leader else [], _playing(runs)
    for games in round_ends(len(runs[0].job.setup.seeds), _FIRST_PRUNING):
        yield dict.fromkeys(live, games)
        if live := _playing(live):
            best = max([*earlier, *live], key=lambda run: standing(run.games[:games], measure))
            to_beat = _merits(best, measure)[: None if best is leader else games]
            live = [run for run in live if not is_hopeless(_merits(run, measure)[:games], to_beat)]


def every_place(
    candidates: Mapping[str, Sequence[Entry]], verdicts: Race[str], all_games: bool
) -> Iterator[Round]:
    """A tournament's race: an entry plays on until its place is settled.

    With `all_games` none stops early, since marks must rest on the same seeds.
    """
    for games in verdicts.round_ends:
        if not (names := list(verdicts.names if all_games else verdicts.unsettled())):
            return
        yield {entry: games for name in names for entry in _playing(candidates[name])}
        for name in names:
            if best_of(candidates[name]).failure:
                verdicts.withdraw(name)
        best = {name: best_of(candidates[name]) for name in verdicts.names}
        verdicts.judge(
            {name: entry.scores for name, entry in best.items()},
            {name: WIN.values(entry.games) for name, entry in best.items()},
        )


def standing(games: Sequence[GameResult], measure: Measure) -> tuple[float, float]:
    return measure.standing(measure.values(games), WIN.values(games))


def _merits(run: Run, measure: Measure) -> list[float]:
    """A number for each of the run's games. Higher is better."""
    return [measure.sign * value for value in measure.values(run.games)]


def _playing(runs: Sequence[Run]) -> list[Run]:
    return [run for run in runs if not run.failure]
