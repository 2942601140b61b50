"""how often intervals and races are right on real scores, and the games that races take"""

import itertools
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy.special import stdtrit

from benchmarks.measure import show
from pacexp import compare
from pacexp.stats.intervals import (
    ALPHA,
    Sample,
    Values,
    alpha_each,
    difference_interval,
    mean_interval,
)
from pacexp.stats.race import Race

LIMIT = 400
MOST_GAMES = {("2000_max", "10_max"): 60, ("2000_max", "100_max"): 120, ("100_max", "10_max"): 180}

Columns = Mapping[str, Values]


def main() -> None:
    reference = os.environ.get("PACEXP_REFERENCE_DATA")
    if not reference:
        print("  skipped: set PACEXP_REFERENCE_DATA to the folder that has the real scores")
        return
    columns, rng = real_scores(Path(reference)), np.random.default_rng(0)
    for games, cover in itertools.product((10, 30), (of_means, of_differences)):
        held, widths = np.transpose(cover(columns, games, 20_000, rng))
        what = f"{cover.__name__.replace('_', ' ')} at {games} games"
        show(f"% held by intervals {what}", 100 * held.mean(), ">= 94")
        show("  the lowest", 100 * held.min(), ">= 85")
        show("  the widest, over Student's", widths.max(), "<= 1.5")
    alone = [false_share(column, column, 4000, rng) for column in columns.values()]
    show("% false in races of a column with itself, the highest", 100 * max(alone), "<= 5")
    pairs = [false_share(a, b, 2000, rng) for a, b in itertools.combinations(columns.values(), 2)]
    detail = f"the highest {max(pairs):.1%}"
    show("% false over all pairs, shifted to equal means", 100 * np.mean(pairs), "<= 5", detail)
    for (better, worse), most in MOST_GAMES.items():
        taken, found = separation(columns[better], columns[worse], 4000, rng)
        show(f"games to part {better} and {worse}", taken, f"<= {most}", f"found in {found:.1%}")
    normal = rng.normal(size=100_000)
    taken, found = separation(normal + 3, normal, 4000, rng)
    show("games to part normal scores 3 deviations apart", taken, "<= 30", f"found in {found:.1%}")
    picked = [false_after_picking(column, 40, 1000, rng) for column in [*columns.values(), normal]]
    show("% false for the best of 40 equal jobs, the highest", 100 * max(picked), "<= 5")
    show("% settled by the suggested games", 100 * settled_share(columns, 40, rng))


def real_scores(reference: Path) -> Columns:
    path = reference / "scores" / "dijkstra_arcade1.csv"
    table = np.genfromtxt(path, delimiter=",", names=True)
    return {name: table[name] for name in table.dtype.names or ()}


def of_means(
    columns: Columns, games: int, samples: int, rng: np.random.Generator
) -> list[tuple[float, float]]:
    """For each column: the share of intervals that hold its mean, and width over Student's."""
    found = []
    for column in columns.values():
        drawn = rng.choice(column, (samples, games))
        found.append(_judged(*mean_interval(Sample(drawn)), column.mean(), drawn))
    return found


def of_differences(
    columns: Columns, games: int, samples: int, rng: np.random.Generator
) -> list[tuple[float, float]]:
    """The same for each pair of columns, with their games paired and not."""
    found = []
    for a, b in itertools.combinations(columns.values(), 2):
        of_a, of_b = (rng.choice(column, (samples, games)) for column in (a, b))
        for paired in (True, False):
            interval = difference_interval(Sample(of_a), Sample(of_b), paired)
            found.append(_judged(*interval, b.mean() - a.mean(), of_b - of_a))
    return found


def race_of(scores: Sequence[Sequence[float] | Values]) -> tuple[Race[int], list[int]]:
    """As a tournament plays it. The entries are named 0, 1 and so on; also returns their games."""
    race, games = Race(range(len(scores)), LIMIT, ALPHA), [0] * len(scores)
    for end in race.round_ends:
        if not (playing := race.unsettled()):
            break
        for entry in playing:
            games[entry] = end
        race.judge({entry: own[: games[entry]] for entry, own in enumerate(scores)})
    return race, games


def false_share(a: Values, b: Values, races: int, rng: np.random.Generator) -> float:
    """Of races between the two, once they are shifted to equal means."""
    drawn = ([rng.choice(own, LIMIT) - own.mean() for own in (a, b)] for _ in range(races))
    return float(np.mean([not race_of(scores)[0].unsettled() for scores in drawn]))


def separation(
    better: Values, worse: Values, races: int, rng: np.random.Generator
) -> tuple[float, float]:
    """The mean games of each entry, and the share of races that find the better one."""
    ended = [race_of([rng.choice(own, LIMIT) for own in (better, worse)]) for _ in range(races)]
    games, found = np.mean([(games[0], race.beats(0, 1)) for race, games in ended], axis=0)
    return games, found


def false_after_picking(scores: Values, jobs: int, sweeps: int, rng: np.random.Generator) -> float:
    """The share of sweeps whose best job is called better than a run with the same true mean."""
    drawn = rng.choice(scores, (sweeps, jobs + 1, 100))
    best = drawn[np.arange(sweeps), 1 + drawn[:, 1:].mean(-1).argmax(-1)]
    alpha = alpha_each(ALPHA, pairs=jobs, rounds=1)
    return float(
        np.mean(difference_interval(Sample(drawn[:, 0]), Sample(best), True, alpha).low > 0)
    )


def settled_share(columns: Columns, tries: int, rng: np.random.Generator) -> float:
    """Of the comparisons of ten games that suggest a number of games, the share that it settles."""
    settled = []
    for pair in list(itertools.combinations(columns.values(), 2)) * tries:
        first = [rng.choice(own, 10) for own in pair]
        if games := compare(first[0], first[1]).games_needed:
            more = (
                np.append(a, rng.choice(own, games - 10))
                for a, own in zip(first, pair, strict=True)
            )
            settled.append(compare(next(more), next(more)).verdict != "undecided")
    return float(np.mean(settled))


def _judged(low: Values, high: Values, truth: float, drawn: Values) -> tuple[float, float]:
    games = drawn.shape[1]
    students = 2 * stdtrit(games - 1, 0.975) * drawn.std(1, ddof=1) / games**0.5
    held = (low <= truth) & (truth <= high)
    return float(held.mean()), float(np.mean(high - low) / students.mean())
