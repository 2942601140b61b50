import re

import numpy as np
import pytest
from helpers import UNTRACKED, cli, logged_game, play
from pacexp.plugins.planner import Planner, odds, settings
from pacexp.plugins.planner.follower import Follower

from pacexp import Direction, Game, PlannerWeights, View, kernel


def test_eats_most_ghosts_and_keeps_its_budget():
    (game, log), planner = logged_game("mspacman", levels=1), Planner(500)
    pill_points = 10 * len(game.view.pills) + 50 * len(game.view.power_pills)
    while not game.view.over:
        game.step(planner.act(game.view))
        assert log.expanded <= 500 * game.view.tick
    assert game.view.score - pill_points >= 8000


def test_with_foresight_it_beats_the_timer_and_picks_bananas_and_is_never_surprised():
    game, planner, fruits = Game("mspacman2025", start_level=7, levels=1), Planner(500), set()
    while not game.view.over:
        game.step(planner.act(game.view))
        assert not game.view.died
        fruits |= {game.view.fruit.name} if game.view.fruit else set()
    assert (game.view.outcome, fruits, planner.follower.surprises) == ("won", {"banana"}, 0)
    assert game.view.score > 20_000


@pytest.mark.parametrize("budget", [1, 300])
def test_keeps_its_budget_on_console(budget):
    (game, log), planner = logged_game(max_ticks=300), Planner(budget)
    while not game.view.over:
        game.step(planner.act(game.view))
        assert 0 < log.expanded <= budget * game.view.tick


def test_clears_console_levels():
    assert [play(Planner(300), seed=seed).outcome for seed in range(3)] == ["won"] * 3


@pytest.mark.parametrize("foresight", [False, True])
def test_on_berkeley_it_eats_all_four_ghosts_and_keeps_its_budget(foresight):
    (game, log), planner = logged_game("berkeley", seed=5, foresight=foresight), Planner()
    while not game.view.over:
        game.step(planner.act(game.view))
        assert log.expanded <= 1000 * game.view.tick
    assert game.view.score > 2000


def test_on_berkeley_a_route_is_checked_for_traps_and_may_enter_a_dead_end(drawn):
    def penalty(row):
        planner = Planner()
        planner.act(Game("berkeley", drawn("#" * len(row), row, "#" * len(row))).view)
        return planner.router.routes.penalties[Direction.RIGHT]

    assert penalty("#.G     P     #") > 0 == penalty("#.G" + " " * 30 + "P     #")


def test_bites_into_an_open_field_of_pills(drawn):
    maze = drawn("#" * 14, "#P" + " " * 11 + "#", *["#" + "." * 12 + "#"] * 8, "#" * 14)
    assert play(Planner(), maze=maze, max_ticks=200).outcome == "won"


def test_it_never_asks_for_the_engines_name(monkeypatch):
    monkeypatch.delattr(View, "engine")
    for engine in ("console", "mspacman", "mspacman2025"):
        assert play(Planner(50), 20, engine=engine).tick == 20


@pytest.mark.parametrize("foresight", [False, True])
@pytest.mark.parametrize("engine", ["console", "mspacman", "mspacman2025"])
def test_the_keys_that_it_calls_unused_change_no_move(engine, foresight):
    other = {name: type(usual)(usual / 2) for name, usual in vars(PlannerWeights()).items()}
    rules = {"engine": engine, "foresight": foresight}
    unused = Planner(futures=3, heuristic=PlannerWeights(**other)).unused_keys(Game(**rules).view)

    def ending(keys):
        weights = {name: other[name] for name in other if f"heuristic.{name}" in keys}
        futures = 3 if "agent.futures" in keys else 8
        planner = Planner(300, futures=futures, heuristic=PlannerWeights(**weights))
        return play(planner, 600, **rules).state.tobytes()

    used = {f"heuristic.{name}" for name in other} - set(unused)
    assert len(unused) >= 5
    assert ending(unused) == ending([]) != ending(used)


def test_a_run_warns_of_keys_that_its_rules_leave_unused(here):
    keys = "agent=planner", "agent.futures=3", "heuristic.hurry_pull=1", "heuristic.clear=1"
    keys += "engine=mspacman,mspacman2025", "games=1", "engine.max_ticks=2", *UNTRACKED
    assert re.findall("agent planner has no use for (.*)", cli(*keys).stderr) == [
        "heuristic.hurry_pull on mspacman",
        "agent.futures on mspacman2025 with foresight",
    ]


def test_one_instance_plays_a_game_with_larger_states_like_a_new_one(drawn):
    used = Planner(100)
    play(used, 5, engine="mspacman", maze=drawn("#P  .#"))
    one, other = (play(planner, 100, engine="mspacman") for planner in (used, Planner(100)))
    assert one.state.tobytes() == other.state.tobytes()


def test_a_plan_is_no_longer_than_the_horizon():
    for engine in ("console", "mspacman"):
        game, log = logged_game(engine)
        Planner(horizon=7).act(game.view)
        assert log.max_depth == 7


@pytest.mark.parametrize(("futures", "risk"), [(0, 0), (4, 1)])
def test_futures_find_a_first_move_that_leaves_no_way_out(drawn, futures, risk):
    game, _ = logged_game(maze=drawn("#G   P" + " " * 20 + ".#"))
    game.step(None)  # Pac-Man and the ghost now face each other, one tile apart
    follower = Follower(game.view, 1000, Planner(futures=futures).keys)
    follower.act(game.view)
    up, right, down, left, _ = follower.risks
    assert (up, right, down, left) == pytest.approx((0, 0, 0, risk), abs=0.01)


def test_the_odds_of_a_route_are_those_of_the_game(drawn):
    maze = drawn(
        "#########", "#      P#", "# # # # #", "#1      #", "# # # # #", "#.      #", "#" * 9
    )
    game, route = Game(maze=maze), [Direction.LEFT] * 5
    game.step(None)
    view, ghosts = game.view, odds.new_ghost_map(game.view.maze)
    at, places = (view.tables, view.state), np.empty((2, odds.MOST_PLACES), odds.PLACE)
    count, node, caught = odds.place_ghosts(*at, places[0]), view.pacman, 0
    for move in route:
        node = view.maze.neighbour(node, move)
        count, met = odds.move_ghosts(*at, ghosts, places[0, :count], places[1], node, 0)
        places, caught = places[::-1], caught + met

    def dies():
        future = view.fork()
        for move in route:
            future.step(move)
        return future.view.lives < view.lives

    assert 0.1 < caught < 0.9
    assert np.mean([dies() for _ in range(3000)]) == pytest.approx(caught, abs=0.03)


def test_doubt_moves_every_setting_by_degrees():
    view, keys = Game("mspacman").view, settings.Keys(48, None, 8, PlannerWeights())
    sure, unsure, lost = (settings.settings_for(view, keys, d, 10_000) for d in (0, 0.5, 1))
    assert (sure.layers, unsure.layers, lost.layers) == (48, 22, 10)
    assert sure.reserve > unsure.reserve > lost.reserve == 0
    for name in ("approach", "berth", "impatience"):
        assert getattr(sure, name) < getattr(unsure, name) < getattr(lost, name)
    assert sure.reversal == kernel.NO_REVERSAL
