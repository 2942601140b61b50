"""The stopping rule, by seeded simulation."""

import numpy as np
import pytest

from benchmarks.verdicts import LIMIT, race_of
from pacexp.stats.race import Race, round_ends

MEAN = 10

# Each has mean 0 and deviation 1.
SHAPES = {
    "normal": lambda rng: rng.normal(size=LIMIT),
    "long upper tail": lambda rng: (rng.lognormal(0, 1, LIMIT) - 1.648721) / 2.161197,
    "long lower tail": lambda rng: 1 - rng.exponential(1, LIMIT),
    "rare jackpot": lambda rng: ((rng.random(LIMIT) < 0.05) - 0.05) / 0.217945,
    "gamma": lambda rng: (rng.gamma(2, 1, LIMIT) - 2) / 2**0.5,
}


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
    """Unless a mean rests on a jackpot that the first round has not shown. No rule helps then."""
    rng, false = np.random.default_rng(1), []
    for _ in range(500):
        scores = {name: MEAN + scale * SHAPES[name](rng) for name, scale in field.items()}
        if "rare jackpot" not in field or scores["rare jackpot"][:30].max() > MEAN:
            false.append(len(race_of(list(scores.values()))[0].unbeaten()) < len(field))
    assert len(false) > 350
    assert np.mean(false) <= 0.05


@pytest.mark.parametrize("added", [-1e6, 0, 1e6])
def test_three_deviations_are_found_in_the_first_round_wherever_zero_is(added):
    rng = np.random.default_rng(4)
    for _ in range(100):
        race, games = race_of([added + gap + SHAPES["normal"](rng) for gap in (3, 0)])
        assert (race.beats(0, 1), games) == (True, [30, 30])


def test_adding_a_constant_changes_no_verdict():
    rng, endings = np.random.default_rng(5), set()
    for _ in range(50):
        scores = [SHAPES["long upper tail"](rng) + gap for gap in (0, 0.2, 0.6)]
        (race, games), (shifted, same_games) = race_of(scores), race_of(np.add(scores, 200_000))
        assert (race.places(), games) == (shifted.places(), same_games)
        endings.add(tuple(games))
    assert len(endings) > 3


@pytest.mark.parametrize("entries", [2, 5])
@pytest.mark.parametrize("shape", SHAPES)
def test_half_a_deviation_is_found_in_90_percent(shape, entries):
    rng, found = np.random.default_rng(2), 0
    for _ in range(200):
        race, _ = race_of([MEAN + SHAPES[shape](rng) + 0.5 * (k == 0) for k in range(entries)])
        found += race.beats(0, 1)
    assert found >= 180


def test_settled_entries_stop_and_inseparable_ones_share_a_rank():
    rng = np.random.default_rng(3)
    race, games = race_of([mean + SHAPES["gamma"](rng) for mean in (99, 20, 20, 2)])
    assert games == [30, LIMIT, LIMIT, 30]
    assert race.places() == {0: (1, 1, 1), 1: (2, 2, 3), 2: (2, 2, 3), 3: (4, 4, 4)}


def test_a_chain_of_ties_is_one_rank():
    race = Race("abc", None, 0.05)
    race.judge({"a": [3, 4] * 15, "b": [-40, 45] * 15, "c": [2, 1] * 15})
    assert race.places() == {"a": (1, 1, 2), "b": (1, 1, 3), "c": (1, 2, 3)}


def test_rounds_double_up_to_the_limit():
    assert (round_ends(400), round_ends(5)) == ([30, 60, 120, 240, 400], [5])
