"""The stopping rule, by seeded simulation."""

import numpy as np
import pytest

from pacexp.experiment.ranking import Race, round_ends

LIMIT = 400

MEAN = 10  # scores are not negative, and ours deviate by up to about their mean

# Each has mean 0 and deviation 1.
SHAPES = {
    "normal": lambda rng: rng.normal(size=LIMIT),
    "long upper tail": lambda rng: (rng.lognormal(0, 1, LIMIT) - 1.648721) / 2.161197,
    "long lower tail": lambda rng: 1 - rng.exponential(1, LIMIT),
    "rare jackpot": lambda rng: ((rng.random(LIMIT) < 0.05) - 0.05) / 0.217945,
    "gamma": lambda rng: (rng.gamma(2, 1, LIMIT) - 2) / 2**0.5,
}


def race_of(scores):
    race, games = Race(list(scores), LIMIT, 0.05), dict.fromkeys(scores, 0)
    for end in race.round_ends:
        games |= dict.fromkeys(race.unsettled(), end)
        race.judge({name: scores[name][: games[name]] for name in scores})
    return race, games


@pytest.mark.parametrize(
    "field",
    [
        {"long upper tail": 1, "long lower tail": 1},
        {"long upper tail": 10, "normal": 1},
        {"rare jackpot": 10, "normal": 0},
        {"rare jackpot": 15, "normal": 1},
        {"long upper tail": 5, "long lower tail": 5, "rare jackpot": 5, "gamma": 2, "normal": 1},
    ],
    ids=str,
)
def test_equal_means_are_told_apart_in_at_most_5_percent(field):
    rng = np.random.default_rng(1)
    races = [
        race_of({n: MEAN + scale * SHAPES[n](rng) for n, scale in field.items()})[0]
        for _ in range(500)
    ]
    assert np.mean([any(race.beats.values()) for race in races]) <= 0.05


@pytest.mark.parametrize("entries", [2, 5])
@pytest.mark.parametrize("shape", SHAPES)
def test_half_a_deviation_is_found_in_90_percent(shape, entries):
    rng, found = np.random.default_rng(2), 0
    for _ in range(200):
        race, _ = race_of({k: MEAN + SHAPES[shape](rng) + 0.5 * (k == 0) for k in range(entries)})
        found += 1 in race.beats[0]
    assert found >= 180


def test_settled_entries_stop_and_inseparable_ones_share_a_rank():
    rng = np.random.default_rng(3)
    means = {"best": 99, "twin": 20, "other twin": 20, "worst": 2}
    race, games = race_of({name: mean + SHAPES["gamma"](rng) for name, mean in means.items()})
    assert games == {"best": 30, "twin": LIMIT, "other twin": LIMIT, "worst": 30}
    assert [place[1:] for place in race.places(means)] == [
        (1, 1, 1),
        (2, 2, 3),
        (2, 2, 3),
        (4, 4, 4),
    ]


def test_a_chain_of_ties_is_one_rank():
    race = Race(["a", "b", "c"], LIMIT, 0.05)
    race.beats["a"].add("c")
    assert race.places({"a": 3, "b": 2, "c": 1}) == [("a", 1, 1, 2), ("b", 1, 1, 3), ("c", 1, 2, 3)]


def test_rounds_double_up_to_the_limit():
    assert (round_ends(400), round_ends(5)) == ([30, 60, 120, 240, 400], [5])
