from pathlib import Path

import pytest
from helpers import ENGINES, UNTRACKED, cli, play
from pacexp.plugins.planner import Planner
from pacexp.plugins.ucs import Ucs

import pacexp
from pacexp import Direction, Game, MazeWeights
from pacexp.agents.discovery import all_plugins

SHIPPED = [plugin.name for plugin in all_plugins(Path("nowhere")) if plugin.is_shipped]


@pytest.mark.parametrize("name", SHIPPED)
def test_keeps_the_contract(here, name):
    assert cli("check-agent", name, "budget=100").stdout.count("ok  ") == 3 * len(ENGINES)


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("engine", ["console", "mspacman"])
def test_copes_with_odd_mazes(here, drawn, name, engine):
    for rows in (["#P#.#"], ["#P #.1 #"], ["#1P.#"], ["P.", "oG"]):
        keys = f"agent={name}", f"engine={engine}", f"maze={drawn(*rows)}", "engine.max_ticks=150"
        assert pacexp.run(*keys, "games=1", "budget=20", *UNTRACKED).games[0].error is None


@pytest.mark.parametrize("engine", ["console", "mspacman"])
def test_ucs_backends_choose_the_same_moves(engine):
    game, compiled, python = Game(engine, seed=1), Ucs(), Ucs("python")
    hunted = False
    while not game.view.over and game.view.tick < 600:
        move = compiled.act(game.view)
        if game.view.tick % 2 or engine == "console":
            assert python.act(game.view) == move
        assert compiled.board.costs.min() >= 1
        hunted |= game.view.invincible
        game.step(move)
    assert hunted


def test_ucs_takes_the_long_way_round_a_ghost(drawn):
    game = Game(
        maze=drawn("###########", "#         #", "# ####### #", "#.4      P#", "###########")
    )
    assert Ucs().act(game.view) == Direction.UP
    blind = MazeWeights(ghost=0, ghost_near=0, ghost_towards=0, ghost_heading=0, sight=0)
    assert Ucs(heuristic=blind).act(game.view) == Direction.LEFT


def test_ucs_flees_when_no_goal_is_safe(drawn):
    game = Game(maze=drawn("#.4   P      #"))
    assert Ucs().act(game.view) == Direction.RIGHT


def test_ucs_clears_our_bar_on_the_course_seeds(here, reference):
    keys = "experiment=charles", f"maze={reference / 'mspacman/mazes'}", *UNTRACKED
    result = pacexp.run(*keys)
    assert result.metrics["score_mean"] >= 20_000
    assert (result.folder / "charles.txt").read_text().startswith("Charles mark: full credit\n")
    assert pacexp.run(*keys, "heuristic=unshaped").metrics["score_mean"] < 10_000


def test_planner_eats_most_ghosts_and_keeps_its_budget():
    game, agent = Game("mspacman", levels=1), Planner(500)
    food = 10 * len(game.view.pills) + 50 * len(game.view.power_pills)
    while not game.view.over:
        game.step(agent.act(game.view))
        assert game._log.expanded <= 500 * game.view.tick
    assert game.view.score - food >= 8000


def test_planner_clears_console_levels():
    assert [play(Planner(300), seed=seed).outcome for seed in range(3)] == ["won"] * 3
