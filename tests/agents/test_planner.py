import pytest
from helpers import logged_game, play
from pacexp.plugins.planner import Planner, agent, safety

from pacexp.engines.mspacman import tick


def test_eats_most_ghosts_and_keeps_its_budget():
    (game, log), planner = logged_game("mspacman", levels=1), Planner(500)
    pill_points = 10 * len(game.view.pills) + 50 * len(game.view.power_pills)
    while not game.view.over:
        game.step(planner.act(game.view))
        assert log.expanded <= 500 * game.view.tick
    assert game.view.score - pill_points >= 8000


def test_clears_console_levels():
    assert [play(Planner(300), seed=seed).outcome for seed in range(3)] == ["won"] * 3


def test_what_it_assumes_of_ms_pacman_is_so():
    assert agent.LEVEL_TICKS == tick.LEVEL_TICKS
    assert pytest.approx(tick.REVERSAL_CHANCE) == safety.REVERSAL_CHANCE


def test_a_plan_is_no_longer_than_the_horizon():
    game, log = logged_game("mspacman")
    Planner(horizon=7).act(game.view)
    assert log.max_depth == 7


@pytest.mark.parametrize(("futures", "risk"), [(0, 0), (4, 1)])
def test_futures_find_a_first_move_that_leaves_no_way_out(drawn, futures, risk):
    game, _ = logged_game(maze=drawn("#G   P" + " " * 20 + ".#"))
    game.step(None)  # Pac-Man and the ghost now face each other, one tile apart
    planner = Planner(futures=futures)
    planner.act(game.view)
    up, right, down, left, _ = planner.risks
    assert (up, right, down, left) == pytest.approx((0, 0, 0, risk), abs=0.01)
