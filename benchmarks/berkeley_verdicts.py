"""how often intervals and verdicts are wrong on berkeley, whose long tail may be the lower one"""

import itertools
from collections.abc import Mapping

import numpy as np

import pacexp
from benchmarks.measure import UNTRACKED, show
from benchmarks.verdicts import LIMIT
from pacexp.stats.intervals import ALPHA, Values
from pacexp.stats.measures import SCORE, WIN, Measure
from pacexp.stats.race import Race

SETTINGS = (
    *("agent=random", "agent=greedy", "budget=10", "budget=100", "budget=100 ghosts=directional"),
    *("agent=ucs", "agent=ucs ghosts=directional"),
    *("agent=planner budget=200", "agent=planner budget=200 ghosts=directional"),
)
METHODS = {"an upper tail": SCORE, "the tail by the wins": SCORE._replace(loss_cost=1000)}

Games = Values  # a row of scores, less their mean, and a row of wins


def main() -> None:
    keys = "engine=berkeley", "seed=500000", "games=2000", *UNTRACKED
    judge({setting: games_of(pacexp.run(*setting.split(), *keys)) for setting in SETTINGS})


def games_of(result: pacexp.Result) -> Games:
    scores = np.array(SCORE.values(result.games), float)
    return np.array([scores - scores.mean(), WIN.values(result.games)])


def judge(played: Mapping[str, Games]) -> None:
    pairs = list(itertools.combinations(played.values(), 2))
    for method, measure in METHODS.items():
        print(f"  With {method}:")
        rng = np.random.default_rng(0)
        for games in (10, 30):
            missed = [missed_share(own, measure, games, 20_000, rng) for own in played.values()]
            _show(f"intervals that miss, at {games} games", missed)
            false = [false_share(a, b, measure, games, 4000, rng) for a, b in pairs]
            _show(f"false winners of two, at {games} games", false)
        races = [
            np.mean([is_false_race(*pair, measure, rng) for _ in range(200)]) for pair in pairs
        ]
        _show("false winners of a race", [*map(float, races)])


def missed_share(
    played: Games, measure: Measure, games: int, samples: int, rng: np.random.Generator
) -> float:
    drawn = measure.sample(*rng.choice(played, (samples, games), axis=1))
    low, high = measure.mean_interval(drawn)
    return float(np.mean((low > 0) | (high < 0)))


def false_share(
    a: Games, b: Games, measure: Measure, games: int, samples: int, rng: np.random.Generator
) -> float:
    of_a, of_b = (measure.sample(*rng.choice(own, (samples, games), axis=1)) for own in (a, b))
    return float(
        np.mean(measure.proven_lead(measure.gap_interval(of_a, of_b, True, ALPHA), games) != 0)
    )


def is_false_race(a: Games, b: Games, measure: Measure, rng: np.random.Generator) -> bool:
    race = Race("ab", LIMIT, ALPHA, measure)
    scores, wins = zip(*(rng.choice(own, LIMIT, axis=1) for own in (a, b)), strict=True)
    for _ in race.round_ends:
        race.judge(dict(zip("ab", scores, strict=True)), dict(zip("ab", wins, strict=True)))
    return not race.unsettled()


def _show(what: str, shares: list[float]) -> None:
    show(f"% {what}", 100 * float(np.mean(shares)), "<= 5", f"the highest {max(shares):.1%}")
