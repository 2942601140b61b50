import math
import tracemalloc
from itertools import pairwise

import pytest
from helpers import ENGINES, UNTRACKED, logged_game, play, run_here, template_agent
from pacexp.plugins.dijkstra import Dijkstra

from pacexp import Direction, Game, StateWeights

UP, RIGHT, DOWN, LEFT = Direction


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(("budget", "propagation"), [(1, "max"), (25, "max"), (25, "avg")])
def test_agrees_with_the_plain_template_move_for_move(engine, budget, propagation):
    plain = template_agent("dijkstra")["Mine"]
    agents = plain(budget, propagation), Dijkstra(budget, propagation, stride=1)
    games, logs = zip(logged_game(engine, seed=4), logged_game(engine, seed=4), strict=True)
    while not games[0].view.over and games[0].view.tick < 700:
        one, other = (agent.act(game.view) for agent, game in zip(agents, games, strict=True))
        assert one == other
        for game in games:
            game.step(one)
    counts = [(log.expanded, log.generated, log.max_depth) for log in logs]
    assert counts[0] == counts[1]


# The expected mean score, its standard error and the share cleared, each from 200 games.
# `python -m benchmarks scores` compares the dearer cells too.
@pytest.mark.parametrize(
    ("budget", "propagation", "games", "mean", "error", "cleared"),
    [
        (10, "max", 200, 299, 5, 0.14),
        (10, "avg", 200, 294, 5, 0.18),
        (100, "max", 200, 356, 8, 0.45),
        (100, "avg", 400, 307, 6, 0.40),  # the first 200 seeds alone are a lucky sample
        (500, "max", 40, 386, 9, 0.50),
    ],
)
def test_level01_matches_the_expected_results(
    here, reference, budget, propagation, games, mean, error, cleared
):
    maze = reference / "console/levels/level01.dat"
    keys = f"maze={maze}", f"budget={budget}", f"agent.propagation={propagation}"
    metrics = run_here(*keys, f"games={games}", "workers=1", *UNTRACKED).metrics
    ours = metrics["score_std"] / math.sqrt(games)
    assert abs(metrics["score_mean"] - mean) < 3 * math.hypot(error, ours)
    variance = cleared * (1 - cleared) * (1 / 200 + 1 / games)
    assert abs(metrics["win_rate"] - cleared) < 3 * math.sqrt(variance)


def test_memory_stays_flat_over_a_game():
    agent, game = Dijkstra(2000), Game()
    agent.act(game.view)
    tracemalloc.start()
    for _ in range(100):
        game.step(agent.act(game.view))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < agent.tree.states.nbytes / 10


def test_stride_is_a_tile_by_default(drawn):
    maze = drawn("#.     P       #")

    def sees_the_pill(**keys):
        games = [Game("mspacman", maze, seed) for seed in range(12)]
        return {Dijkstra(100, **keys).act(game.view) for game in games} == {LEFT}

    assert sees_the_pill()
    assert not sees_the_pill(stride=1)


@pytest.mark.parametrize("option", [{"reversals": False}, {"merge": True}])
def test_pruning_options_search_deeper(drawn, option):
    def depth(**keys):
        game, log = logged_game(maze=drawn("#." + " " * 20 + "P" + " " * 20 + "#"))
        game.step(None)
        Dijkstra(40, **keys).act(game.view)
        return log.max_depth

    assert depth() == 6
    assert depth(**option) > 7


def test_reward_priority_follows_the_pills(drawn):
    game, log = logged_game(maze=drawn("#" + "." * 30 + "P    #"))
    game.step(None)
    assert Dijkstra(20, priority="reward").act(game.view) == LEFT
    assert log.max_depth == 20


@pytest.mark.parametrize("name", ["t_far_food", "t_buridans_ass"])
def test_food_pull_solves_the_courses_puzzles_at_budget_10(reference, name):
    for seed in range(5):
        agent = Dijkstra(10, heuristic=StateWeights(food_pull=0.5))
        view = play(agent, maze=reference / f"console/levels/{name}.dat", seed=seed, max_ticks=60)
        assert view.outcome == "won"


def test_a_watched_search_shows_its_reach_its_best_path_and_a_tie(drawn):
    def shown(row, budget):
        game, log = logged_game(maze=drawn(row))
        game.step(None)
        log.watched = True
        Dijkstra(budget).act(game.view)
        return log

    # A node is its column less one, and the first tick goes left. So 3, 2 and 4 are expanded.
    blind = shown("#.   P    #", 3)
    assert blind.reached == {2: 1, 4: 1, 1: 1, 3: 2, 5: 1}
    assert blind.note == "tie, drawn from right, left"
    seeing = shown("#.. P     #", 7)
    assert (seeing.marks, seeing.note) == ([("path", (0, 1))], "")


@pytest.mark.parametrize("options", [{}, {"merge": True, "priority": "reward"}])
def test_watching_changes_no_move_and_the_path_is_a_walk_from_pacman(options):
    (game, log), (unwatched, _) = logged_game(seed=2), logged_game(seed=2)
    log.watched, agents = True, [Dijkstra(60, **options) for _ in range(2)]
    while not game.view.over and game.view.tick < 200:
        log.begin_move()
        view, move = game.view, agents[0].act(game.view)
        assert move == agents[1].act(unwatched.view)
        walk = [view.pacman, *reversed(log.marks[0].nodes)]
        assert all(view.maze.distance(*step) <= 1 for step in pairwise(walk))
        assert log.reached.total() == log.search.generated
        game.step(move)
        unwatched.step(move)


def test_walled_in_pacman_presses_no_key(drawn):
    assert Dijkstra().act(Game(maze=drawn("#P#.#")).view) is None
