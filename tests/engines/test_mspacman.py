import pytest
from helpers import play
from pacexp.plugins.greedy import Greedy
from pacexp.plugins.random import Random

from pacexp import Direction, Game, kernel
from pacexp.engines.mspacman.rules import TEAMS
from pacexp.engines.seeds import COURSE_SEEDS
from pacexp.engines.stream import below, draw, new_stream, unit

UP, RIGHT, DOWN, LEFT = Direction

NEAREST_PILL_SCORES = [
    *(4040, 4170, 3830, 3420, 3470, 3220, 2820, 2820, 3040, 3040, 3690, 3040, 3040, 3040, 3020),
    *(3040, 3570, 4340, 8340, 3270, 12730, 8570, 3040, 2820, 3040, 10770, 3020, 4770, 4670, 3470),
]


def test_generator_is_javas():
    stream = new_stream(20)
    assert draw(stream, 32) - 2**32 == -1150867590
    assert unit(stream) == 0.6030543775260994
    assert (below(stream, 3), below(stream, 4)) == (0, 3)
    assert draw(stream, 24) == 9778311


def test_course_seeds_are_the_first_words_of_seed_20():
    stream, seeds = new_stream(20), []
    for _ in range(30):
        word = (draw(stream, 32) + 2**31) % 2**32 - 2**31
        seeds.append(word if word > 0 else word + 2**31 - 1)
    assert tuple(seeds) == COURSE_SEEDS


def test_greedy_gets_the_known_scores(reference):
    maze = reference / "mspacman/mazes"
    scores = [play(Greedy(), engine="mspacman", maze=maze, seed=s).score for s in COURSE_SEEDS]
    assert scores == NEAREST_PILL_SCORES


def test_standing_still_without_ghosts_survives_with_the_award(drawn):
    game = Game("mspacman", drawn("#P..o#"), levels=2)
    for _ in range(6000):
        assert not game.view.over
        game.step(None)
    assert (game.view.outcome, game.view.score, game.view.heading) == ("survived", 140, None)


def test_a_tile_takes_four_ticks_and_all_sixteen_levels_can_be_won(drawn):
    view = play(Greedy(), engine="mspacman", maze=drawn("#.P#"))
    assert (view.outcome, view.tick, view.level, view.score, view.ghosts) == (
        "won",
        64,
        15,
        160,
        (),
    )


def test_ghosts_enter_outside_the_gate_or_on_their_own_tile(drawn):
    maze = Game("mspacman", drawn("#######", "#P . 2#", "##-####", "##1####", "#######")).view.maze
    assert [maze.xy(node) for node in maze.ghost_starts] == [(8, 4), (20, 4)]


def test_scatter_targets_of_a_tile_maze_are_its_corners():
    maze = Game("mspacman").view.maze
    assert [maze.xy(n) for n in maze.scatter_targets] == [(4, 4), (104, 4), (4, 108), (104, 108)]


def test_late_start_has_that_levels_maze_and_timers():
    view = Game("mspacman", start_level=13).view
    assert (view.level, view.maze.name, view.maze_number) == (13, "arcade2", 1)
    assert [ghost.lair_time for ghost in view.ghosts] == [10, 15, 20, 25]


def test_ghosts_beyond_the_count_stay_in_the_lair():
    view = play(Random(), 150, engine="mspacman", ghost_count=1, lives=99)
    assert [ghost.lair_time for ghost in view.ghosts[1:]] == [60, 80, 100]


@pytest.mark.parametrize(("share", "left"), [(1, 12), (0.5, 6), (0.01, 0), (0, 0)])
def test_thinning_works_on_a_ring(drawn, share, left):
    ring = drawn("#######", "#.....#", "#.###P#", "#.....#", "#######", "#.#####", "#######")
    assert len(Game("mspacman", ring, pill_share=share).view.pills) == left


@pytest.mark.parametrize("team", TEAMS)
def test_every_team_stays_in_a_maze_of_dead_ends_and_rooms(drawn, team):
    maze = drawn("########", "#1#  .o#", "#     P#", "#2# 3 .#", "########")
    game = Game("mspacman", maze, ghosts=team, lives=500)
    for tick in range(3000):
        before = game.view
        game.step(Direction(tick // 7 % 4))
        for old, new in zip(before.ghosts, game.view.ghosts, strict=True):
            if not (old.lair_time or new.lair_time):
                assert game.view.maze.distance(old.node, new.node) <= 1


def test_a_fork_can_steer_the_ghosts():
    game = Game("mspacman", lives=99)
    while not game.view.ghosts[0].deciding:
        game.step(None)
    for way in game.view.ghosts[0].exits:
        future = game.view.fork()
        future.step(None, ghosts=[way])
        assert future.view.ghosts[0].heading == way


def test_a_look_ahead_can_suppose_a_reversal():
    view = play(Random(), 45, engine="mspacman")
    for reversal, heading in ((kernel.NO_REVERSAL, LEFT), (kernel.REVERSAL, RIGHT)):
        state = view.state
        kernel.step_supposing(view.tables, state, kernel.NO_MOVE, view.stream, reversal)
        assert kernel.ghost_heading(view.tables, state, 0) == heading
