"""Intervals and races on real scores, by seeded simulation. Each error has its power beside it."""

import itertools

import numpy as np
import pytest

import pacexp
from benchmarks import verdicts
from pacexp.stats.importance import key_shares
from pacexp.stats.intervals import (
    Sample,
    difference_interval,
    games_needed,
    is_hopeless,
    mean_interval,
)
from pacexp.stats.measures import DEATHS, SCORE


@pytest.fixture(scope="module")
def columns(reference):
    return verdicts.real_scores(reference)


@pytest.fixture
def rng():
    return np.random.default_rng(1)


@pytest.mark.parametrize("games", [10, 30])
@pytest.mark.parametrize("cover", [verdicts.of_means, verdicts.of_differences])
def test_intervals_hold_the_truth_and_are_not_too_wide(columns, rng, cover, games):
    held, widths = np.transpose(cover(columns, games, 2000, rng))
    assert held.mean() >= 0.94
    assert held.min() >= 0.85
    assert widths.max() <= 1.5


def test_few_races_find_a_difference_that_is_not_there(columns, rng):
    for column in columns.values():
        assert verdicts.false_share(column, column, 200, rng) <= 0.05
    pairs = itertools.combinations(columns.values(), 2)
    assert np.mean([verdicts.false_share(a, b, 50, rng) for a, b in pairs]) <= 0.05


@pytest.mark.parametrize(("pair", "most"), verdicts.MOST_GAMES.items(), ids=str)
def test_races_find_real_differences_in_few_games(columns, rng, pair, most):
    games, found = verdicts.separation(*(columns[name] for name in pair), 300, rng)
    assert games <= most
    assert found >= 0.9


@pytest.mark.parametrize("rate", [0.05, 0.3, 0.5, 0.97])
def test_intervals_of_win_rates(rng, rate):
    a, b = (Sample(rng.random((4000, 30)) < rate, is_rate=True) for _ in "ab")
    low, high = mean_interval(a)
    assert np.mean((low <= rate) & (rate <= high)) >= 0.92
    assert (high - low).max() < 0.35
    low, high = difference_interval(a, b, paired=True)
    assert np.mean((low <= 0) & (high >= 0)) >= 0.93
    assert (high - low).mean() < 0.5


@pytest.mark.parametrize(("copies", "widest"), [(1, 0.3), (6, 0.55)])
def test_win_rates_over_six_settings_that_may_be_copies(rng, copies, widest):
    a, b = (Sample((rng.random((4000, 30, 6 // copies)) < 0.4).mean(-1), True) for _ in "ab")
    low, high = difference_interval(a, b, paired=True)
    assert np.mean((low <= 0) & (high >= 0)) >= 0.93
    assert (high - low).mean() < widest
    never = Sample([0] * 10, is_rate=True)
    assert difference_interval(never, never, paired=True).high > 0.2


@pytest.mark.parametrize(("win_rate", "side"), [(0.9, "low"), (0.1, "high")])
def test_a_score_that_can_fall_has_its_long_tail_at_the_rarer_outcome(win_rate, side):
    wins = np.arange(20) < 20 * win_rate
    scores = 1000 * wins + np.arange(20) % 5 * 100 - 500
    ours, usual = SCORE._replace(loss_cost=1000), SCORE.interval(scores, wins)
    assert usual == SCORE.interval(scores)
    low, high = ours.interval(scores, wins)
    assert (low < usual.low and high < usual.high) if side == "low" else (low, high) == usual


def test_a_run_that_has_not_lost_yet_may_still_lose():
    ours, scores = SCORE._replace(loss_cost=1000), np.arange(10) + 2000
    low, high = ours.interval(scores, [1] * 10)
    assert (round(low, -1), round(high, -1)) == (1720, 2010)
    steady, unbeaten = ours.sample(scores - 200, [0] * 10), ours.sample(scores, [1] * 10)
    assert ours.proven_lead(ours.gap_interval(steady, unbeaten, True, 0.05), 10) == 0
    assert ours.proven_lead(ours.gap_interval(unbeaten, steady, True, 0.05), 10) == 0


def test_the_interval_of_a_score_that_can_fall_does_not_end_at_0():
    scores = [20, 900, 1500]
    assert SCORE._replace(loss_cost=1000).interval(scores).low < SCORE.interval(scores).low == 0


def test_nothing_is_proven_from_fewer_than_six_games():
    said = [pacexp.compare(range(n), range(900, 900 + n)) for n in (2, 5, 6)]
    assert [found.verdict for found in said] == ["undecided", "undecided", "better"]
    assert [found.games_needed for found in said] == [None] * 3
    assert said[0].difference == 900


@pytest.mark.parametrize("best", [950, 10_800, 1e12])
def test_one_very_high_score_helps_only_its_own_side(best):
    steady = [320, 280, 267, 280, 300, 280, 85, 300, 320, 280]
    strong = [740, 720, 560, 880, 680, best, 940, 600, 600, 900]
    assert pacexp.compare(steady, strong).verdict == "better"
    assert pacexp.compare(strong, steady).verdict == "worse"
    assert mean_interval(Sample(strong)).low > min(strong)
    assert pacexp.compare([*steady[1:], 10 * best], [*strong[:5]] * 2).verdict == "undecided"


def test_the_best_of_many_equal_jobs_is_seldom_called_better(columns, rng):
    assert verdicts.false_after_picking(columns["100_max"], 40, 400, rng) <= 0.05


def test_a_few_wins_in_a_row_are_no_proof():
    said = [pacexp.compare([0] * n, [1] * n, metric="win").verdict for n in (2, 3, 6)]
    assert said == ["undecided", "undecided", "better"]


def test_no_death_in_ten_games_does_not_rule_deaths_out():
    assert DEATHS.interval([0] * 10) == pytest.approx((0, 0.2775), abs=1e-4)
    found = pacexp.compare([0] * 10, [0] * 12, metric="deaths")
    assert (found.low, found.high) == pytest.approx((-0.2775, 0.2775), abs=1e-4)


def test_wilsons_interval_of_seven_in_ten():
    won = Sample([1] * 7 + [0] * 3, is_rate=True)
    assert mean_interval(won) == pytest.approx((0.3968, 0.8922), abs=1e-4)


def test_the_games_needed_do_settle_a_difference_of_that_size(rng):
    a = rng.gamma(2, 50, 40)
    b = rng.permutation(a) + 15
    games = games_needed(Sample(a), Sample(b), paired=False)
    more_a, more_b = (Sample(rng.choice(own, (1000, games))) for own in (a, b))
    assert 0.7 < np.mean(difference_interval(more_a, more_b, paired=False).low > 0) < 0.9


def test_only_keys_with_an_effect_are_said_to_matter(rng):
    found = []
    for _ in range(100):
        tried = {key: rng.random(40).tolist() for key in ("slope", "peak", "idle")}
        tried["choice"] = rng.choice(["max", "avg"], 40).tolist()
        effect = np.array(tried["slope"]) - 4 * (np.array(tried["peak"]) - 0.5) ** 2
        found.append(set(key_shares(tried, effect + rng.normal(0, 0.15, 40))))
    assert np.mean([keys >= {"slope", "peak"} for keys in found]) >= 0.95
    assert np.mean([bool(keys & {"idle", "choice"}) for keys in found]) <= 0.05
    assert key_shares({"idle": [1.0, 2.0] * 10}, [7.0] * 20) == {}


def test_a_poor_trial_is_stopped_and_a_good_one_on_hard_seeds_is_not(rng):
    leaders = rng.normal(size=(300, 30))
    assert np.mean([is_hopeless(rng.normal(-2, 1, 4), leader) for leader in leaders]) > 0.9
    assert np.mean([is_hopeless(rng.normal(0.5, 1, 4), leader) for leader in leaders]) < 0.1
    assert not is_hopeless([2, 3, 2, 3], [1, 2, 2, 3] + [100] * 26)
