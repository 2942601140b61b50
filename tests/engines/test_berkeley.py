"""What the course's traces cannot show, and the main rules for those who lack the traces."""

from collections import Counter

import pytest

from pacexp import Direction, Game, PacexpError, kernel

UP, RIGHT, DOWN, LEFT = Direction


@pytest.fixture
def game_in(drawn):
    """A game in these rows, with walls all round."""

    def make(*rows, **keys):
        wall = "%" * (len(rows[0]) + 2)
        return Game("berkeley", drawn(wall, *(f"%{row}%" for row in rows), wall), **keys)

    return make


def ghost_tiles(view):
    return [view.maze.xy(ghost.node) for ghost in view.ghosts]


def test_none_and_a_wall_both_stop_and_cost_a_point(game_in):
    game = game_in(".   P")
    for move in (LEFT, None, UP):
        game.step(move)
    assert (game.view.maze.xy(game.view.pacman), game.view.heading) == ((4, 1), LEFT)
    assert game.view.score == -3


def test_the_last_pill_wins_and_a_death_costs_500(game_in):
    won, lost = game_in("oP.G"), game_in(".GPG")
    won.step(RIGHT)
    lost.step(None, ghosts=[None, LEFT])
    assert (won.view.outcome, won.view.score) == ("won", 509)
    assert (lost.view.outcome, lost.view.score, lost.view.died) == ("lost", -501, True)


def test_a_scared_ghost_is_caught_from_half_a_tile_and_is_then_dangerous(game_in):
    game = game_in(".Po G")
    game.step(RIGHT)
    assert [(ghost.edible_time, ghost.deciding) for ghost in game.view.ghosts] == [(39, False)]
    game.step(RIGHT, ghosts=[None])
    assert (game.view.score, ghost_tiles(game.view)) == (198, [(5, 1)])
    game.step(None)
    assert game.view.outcome == "lost"


def test_ghosts_go_by_digit_then_from_the_left_then_from_the_bottom(game_in):
    view = game_in("2 G P", "3 1G.", "G    ").view
    assert ghost_tiles(view) == [(1, 3), (3, 2), (3, 1), (4, 2)]


def test_a_ghost_may_leave_its_start_by_any_exit(game_in):
    view = game_in("P  ", " G ", "  .").view
    assert view.ghosts[0].exits == tuple(Direction)


def test_nothing_wraps_and_gates_are_floor(drawn):
    game = Game("berkeley", drawn("#####", "P-. _", "#####"))
    assert game.view.legal_moves == (RIGHT,)
    with pytest.raises(PacexpError, match="walled in"):
        Game("berkeley", drawn("#####", "G#.P_", "#####"))
    with pytest.raises(PacexpError, match="plays one maze"):
        Game("berkeley", "arcade")


def test_an_illegal_ghost_move_is_refused_and_changes_nothing(game_in):
    game = game_in(".P  G")
    before = game.view.state.tobytes()
    with pytest.raises(PacexpError, match="ghost 0 cannot go UP"):
        game.step(RIGHT, ghosts=[UP])
    assert game._state.tobytes() == before


@pytest.mark.parametrize(
    ("team", "chances"),
    [
        ("course", dict.fromkeys([UP, DOWN, LEFT], 1 / 3)),
        ("directional", {UP: 0.4 + 0.2 / 3, LEFT: 0.4 + 0.2 / 3, DOWN: 0.2 / 3}),
    ],
)
def test_even_on_small_seeds_the_first_move_has_the_teams_chances(drawn, team, chances):
    maze, taken, games = drawn("%%%%%", "%P  %", "%  G%", "%.  %", "%%%%%"), Counter(), 1000
    for seed in range(games):
        game = Game("berkeley", maze, seed, team)
        view = game.view
        game.step(None)
        taken[game.view.ghosts[0].heading] += 1 / games
    assert taken == pytest.approx(chances, abs=0.035)
    ghost, at = view.ghosts[0], (view.tables, view.state)
    pose = ghost.node, int(ghost.heading), False, view.pacman
    told = {way: kernel.ghost_chance(*at, *pose, int(way)) for way in Direction}
    assert told == pytest.approx({RIGHT: 0} | chances)


def test_a_game_without_an_end_is_cut_off(game_in):
    game = game_in(".P")
    while not game.view.over:
        game.step(None)
    assert (game.view.outcome, game.view.score) == ("cut_off", -10_000)
