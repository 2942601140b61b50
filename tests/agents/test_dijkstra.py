import math
import tracemalloc
from collections import deque
from itertools import accumulate

import pytest
from helpers import ENGINES, UNTRACKED, logged_game, play
from pacexp.plugins.dijkstra import Dijkstra

import pacexp
from pacexp import Direction, Game, StateWeights, kernel

UP, RIGHT, DOWN, LEFT = Direction


class Plain:
    """The assignment's algorithm on forks, as its text has it."""

    def __init__(self, budget, propagation):
        self.budget, self.propagation = budget, propagation

    def act(self, view):
        frontier, credits = deque([(view, 0, 0.0, None)]), {}
        expanded = generated = max_depth = 0
        while frontier and expanded < self.budget:
            parent, depth, reward, first = frontier.popleft()
            expanded += 1
            for move in (m for m in (LEFT, RIGHT, UP, DOWN) if m in parent.legal_moves):
                future = parent.fork()
                future.step(move)
                child = future.view
                generated, max_depth = generated + 1, max(max_depth, depth + 1)
                h = 10 * (child.invincible and not parent.invincible)
                h -= 10 * child.died + 100 * (child.outcome == "lost")
                total = reward + (h + child.score - parent.score) * 0.99 ** (depth + 1)
                credits.setdefault(first or move, []).append(total)
                if not (child.died or child.cleared):
                    frontier.append((child, depth + 1, total, first or move))
        view.report(expanded, generated, max_depth)
        values = {move: self.value(amounts) for move, amounts in credits.items()}
        best = [move for move in values if values[move] == max(values.values())]
        return best[kernel.below(view.stream, len(best)) if len(best) > 1 else 0]

    def value(self, amounts):
        if self.propagation == "max":
            return max(amounts)
        return list(accumulate(amounts))[-1] / len(amounts)  # sum() rounds differently from 3.12 on


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(("budget", "propagation"), [(1, "max"), (25, "max"), (25, "avg")])
def test_agrees_with_the_plain_version_move_for_move(engine, budget, propagation):
    agents = Plain(budget, propagation), Dijkstra(budget, propagation, stride=1)
    games, logs = zip(logged_game(engine, seed=4), logged_game(engine, seed=4), strict=True)
    while not games[0].view.over and games[0].view.tick < 700:
        one, other = (agent.act(game.view) for agent, game in zip(agents, games, strict=True))
        assert one == other
        for game in games:
            game.step(one)
    counts = [(log.expanded, log.generated, log.max_depth) for log in logs]
    assert counts[0] == counts[1]


# The course's own program, over 200 games a cell: mean score, its standard error, share cleared.
LEVEL01 = {
    (10, "max"): (299, 5, 0.14),
    (10, "avg"): (294, 5, 0.18),
    (100, "max"): (356, 8, 0.45),
    (100, "avg"): (307, 6, 0.40),
    (500, "max"): (386, 9, 0.50),
    (500, "avg"): (369, 11, 0.53),
    (1000, "max"): (378, 9, 0.65),
    (1000, "avg"): (403, 11, 0.42),
    (2000, "max"): (403, 10, 0.69),
    (2000, "avg"): (390, 12, 0.44),
}
# Many where they are cheap, so that one lucky sample decides little. The benchmarks play 200 each.
GAMES = {10: 200, 100: 400, 500: 60, 1000: 20, 2000: 10}


@pytest.mark.parametrize(("budget", "propagation"), LEVEL01)
def test_level01_matches_the_expected_results(here, reference, budget, propagation):
    (mean, error, cleared), games = LEVEL01[budget, propagation], GAMES[budget]
    maze = reference / "console/levels/level01.dat"
    keys = f"maze={maze}", f"budget={budget}", f"agent.propagation={propagation}"
    metrics = pacexp.run(*keys, f"games={games}", "workers=1", *UNTRACKED).metrics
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


def test_walled_in_pacman_presses_no_key(drawn):
    assert Dijkstra().act(Game(maze=drawn("#P#.#")).view) is None
