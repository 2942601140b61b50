from collections import Counter

import pytest
from pacexp.plugins.greedy import Greedy

from pacexp import Direction, Game, PacexpError, kernel

UP, RIGHT, DOWN, LEFT = Direction


def steps(game, *moves):
    for move in moves:
        game.step(move)
    return game.view


def where(view):
    return view.maze.xy(view.pacman)


def test_first_tick_goes_left_whatever_is_pressed(drawn):
    assert where(steps(Game(maze=drawn("#. P .#")), RIGHT)) == (2, 0)


def test_ghosts_turn_as_often_as_their_chances_say():
    game, turns = Game(seed=4, lives=99), set()
    for _ in range(150):
        game.step(Greedy().act(game.view))
        view, move = game.view, Greedy().act(game.view)
        ghost, pacman = view.ghosts[0], view.maze.neighbour(view.pacman, move)
        edible = ghost.edible_time > 0  # in the coming tick
        if not ghost.deciding:
            continue
        futures = [steps(view.fork(), move) for _ in range(1000)]
        if any(f.died or f.score > view.score + 1 or f.invincible > edible for f in futures):
            continue
        taken = Counter(future.ghosts[0].heading for future in futures)
        at = view.tables, view.state, ghost.node, int(ghost.heading), edible, pacman
        chances = [kernel.ghost_chance(*at, int(way)) for way in Direction]
        assert sum(chances) == pytest.approx(1)
        assert [taken[way] / 1000 for way in Direction] == pytest.approx(chances, abs=0.06)
        turns.add((edible, round(max(chances), 2)))
    assert {edible for edible, _ in turns} == {True, False}
    assert {chance for _, chance in turns} >= {0.5, 0.62, 0.81}


def test_turn_into_wall_keeps_heading(drawn):
    view = steps(Game(maze=drawn("#######", "#.   P#", "#######")), None, UP)
    assert (where(view), view.heading) == ((3, 1), LEFT)


def test_gate_stops_pacman_but_not_ghosts(drawn):
    game = Game(maze=drawn("#1-P  .#"))
    assert game.view.legal_moves == (RIGHT,)
    assert game.view.maze.neighbour(game.view.pacman, LEFT) is None
    assert steps(game, None, None).died


def test_tunnel_wraps_and_wall_across_the_wrap_blocks(drawn):
    assert where(steps(Game(maze=drawn("####", "P#._", "####")), None)) == (3, 1)
    assert where(steps(Game(maze=drawn("####", "P .#", "####")), None)) == (0, 1)


def test_last_pill_wins_although_power_pills_remain(drawn):
    view = steps(Game(maze=drawn("#o.P#")), None)
    assert (view.outcome, view.score, len(view.power_pills)) == ("won", 1, 1)


@pytest.mark.parametrize(("engine", "deaths"), [("console", 4), ("classic", 3)])
def test_game_ends_with_the_last_life(drawn, engine, deaths):
    game, died = Game(engine, drawn("#1 P .#")), 0
    while not game.view.over:
        died += steps(game, LEFT).died
    assert (died, game.view.outcome, game.view.lives) == (deaths, "lost", -1)


def test_classic_ghosts_score_200_to_1600_and_return_normal(drawn):
    game = Game("classic", drawn("#1234" + " " * 20 + "oP .#"))
    assert steps(game, None).score == 50
    assert all(ghost.edible for ghost in game.view.ghosts)
    while any(ghost.edible for ghost in game.view.ghosts):
        assert not steps(game, LEFT).died
    assert game.view.score == 50 + 200 + 400 + 800 + 1600
    assert game.view.invincible


def test_classic_chain_restarts_with_each_power_pill(drawn):
    maze = drawn("#1" + " " * 30 + "o" + " " * 3 + "oP .#")
    for engine, value in (("classic", 200), ("console", 40)):
        game = Game(engine, maze)
        first = steps(game, None).ghost_value
        while game.view.ghost_value == first:
            steps(game, LEFT if where(game.view)[0] > 33 else RIGHT)
            if not game.view.invincible:
                pytest.fail("the ghost was not caught in time")
        while game.view.power_pills:
            steps(game, LEFT)
        assert game.view.ghost_value == value


@pytest.mark.parametrize(("engine", "heading"), [("classic", LEFT), ("console", RIGHT)])
def test_only_classic_ghosts_reverse_when_they_turn_blue(drawn, engine, heading):
    game = Game(engine, drawn("#1          o   P .#"))
    assert steps(game, None, None, None).ghosts[0].heading == RIGHT
    assert steps(game, None).ghosts[0][1:3] == (heading, True)


def test_eaten_console_ghost_is_still_edible(drawn):
    game = Game(maze=drawn("#1     oP .#"))
    while game.view.score == 0:
        steps(game, LEFT)
    assert (game.view.score, game.view.ghosts[0].edible) == (20, True)


@pytest.mark.parametrize("delay", range(7))
def test_edible_time_counts_the_remaining_ticks(drawn, delay):
    game = Game(maze=drawn("#1 #o" + " " * delay + "P .#"))
    while not game.view.invincible:
        steps(game, LEFT)
    promised, ticks = game.view.ghosts[0].edible_time, 0
    while steps(game, LEFT).invincible:
        ticks += 1
    assert ticks == promised
    assert 58 <= ticks + 1 <= 63


def test_campaign_shows_the_old_level_until_the_next_tick(drawn):
    for number in (1, 2, 10):
        path = drawn("#.P#" if number == 1 else "#. P#", name=f"series/level{number}.maze")
    game = Game(maze=path.parent)
    view = steps(game, None)
    assert (view.level, view.cleared, view.over, view.takes_action) == (1, True, False, False)
    assert steps(game, RIGHT).level == 2
    assert steps(game, None, None, None).outcome == "won"
    assert (game.view.level, game.view.score, game.view.maze.name) == (3, 3, "level10")
    assert steps(Game(maze=path.parent, start_level=2, levels=1), None, None).outcome == "won"


def test_endless_game_is_cut_off_and_then_stands_still(drawn):
    view = steps(Game(maze=drawn("#P .#"), max_ticks=3), *[None] * 10)
    assert (view.tick, view.over, view.outcome) == (3, True, "cut_off")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"engine": "consol"}, "did you mean 'console'"),
        ({"livs": 2}, "did you mean 'engine.lives'"),
        ({"ghost_count": 5}, "from 0 to 4"),
        ({"ghosts": "random"}, "engine=mspacman"),
        ({"start_level": 2}, "past the last maze"),
        ({"seed": 1.5}, "whole number"),
    ],
)
def test_bad_settings_are_named(settings, words):
    with pytest.raises(PacexpError, match=words):
        Game(**settings)
