import pytest
from helpers import UNTRACKED, cli, play, run_here
from pacexp.plugins.greedy import Greedy
from pacexp.plugins.random import Random

from pacexp import Direction, Game, kernel
from pacexp.engines.mspacman.rules import TEAMS

ENGINE = "mspacman2025"
NEAREST_PILL_SCORES = [
    *(8150, 3610, 3980, 6350, 5550, 4380, 4450, 5550, 3570, 8310, 5550, 8650, 4690, 10630, 7630),
    *(4180, 11540, 6950, 5250, 3870, 9550, 3870, 5550, 4880, 4890, 3470, 5650, 3540, 3570, 5550),
]
PILLS = "." * 35


def views(agent, **settings):
    game = Game(ENGINE, **settings)
    while not game.view.over:
        game.step(agent.act(game.view))
        yield game.view


def test_the_courses_evaluation_gives_greedy_its_known_scores_and_no_mark(here, reference):
    keys = "experiment=charles", f"engine={ENGINE}", "agent=greedy", "workers=1", *UNTRACKED
    result = run_here(*keys, f"maze={reference / ENGINE / 'mazes'}")
    assert [(game.seed, game.score) for game in result.games] == [*enumerate(NEAREST_PILL_SCORES)]
    verdict = (result.folder / "charles.txt").read_text()
    assert "no mark" in verdict
    assert "mean score 5,779" in verdict
    assert "credit" not in verdict
    assert ("indicative" in verdict) == (result.metrics["late_moves"] > 0)  # as on a busy machine


def test_the_evaluation_says_how_it_departs_from_the_course(here):
    keys = "experiment=charles", f"engine={ENGINE}", "agent=random", "engine.max_ticks=5"
    assert "not the course's mazes or rules\n" in cli(*keys, *UNTRACKED).stdout


@pytest.mark.parametrize(
    ("count", "order"), [(4, "0011122223333222"), (5, "0123401234012340"), (1, "0" * 16)]
)
def test_four_mazes_come_in_the_courses_order_and_others_in_turn(drawn, count, order):
    files = [drawn("#.P#", name=f"series/{n}.maze") for n in range(count)]
    starts = (Game(ENGINE, files[0].parent, start_level=level).view for level in range(16))
    assert "".join(str(view.maze_number) for view in starts) == order


def test_the_timer_costs_a_life_and_awards_nothing(drawn):
    seen = list(views(Greedy(), maze=drawn("#P#.#")))
    assert [view.tick for view in seen if view.died] == [3000, 6000, 9000]
    assert (seen[-1].outcome, seen[-1].score, seen[-1].level) == ("lost", 0, 2)
    assert play(Greedy(), engine=ENGINE, maze=drawn("#P#.#"), levels=2).outcome == "survived"


@pytest.mark.parametrize(
    ("rows", "mouths"),
    [
        ([f"#{PILLS}#", f"_P{'#' * 33}._", f"#{PILLS}#"], {(0, 8), (147, 8)}),
        ([f"#{PILLS}#", f"#P{'#' * 33}.#", f"#{PILLS}#"], {(4, 4), (140, 4), (4, 12), (140, 12)}),
    ],
    ids=["by the tunnel", "by the corners"],
)
def test_fruit_enters_a_tile_maze(drawn, rows, mouths):
    maze, entries = drawn("#" * 37, *rows, "#" * 37), set()
    for seed in range(25):
        view = next(view for view in views(Greedy(), maze=maze, seed=seed) if view.fruit)
        assert view.pills_left == 66
        assert (view.fruit.kind, view.fruit.points, view.fruit.name) == (0, 100, "cherries")
        entries.add(view.maze.xy(view.fruit.node))
    assert entries == mouths


def test_fruit_has_twins_in_the_kernel_and_shows_in_a_drawing():
    drawings = set()
    for view in views(Greedy(), start_level=7, seed=1):
        at = view.tables, view.state
        twins = kernel.fruit_node(*at), kernel.fruit_kind(*at), kernel.fruit_points(*at)
        assert twins == (view.fruit or (kernel.NO_FRUIT, kernel.NO_FRUIT, 0))
        drawings.add((bool(view.fruit), "F" in view.draw()))
    assert drawings >= {(True, True), (False, False)}
    assert (False, True) not in drawings


@pytest.mark.parametrize(("level", "ticks"), [(0, 150), (9, 90)])
def test_lair_wait_is_the_time_until_the_ghost_is_out(level, ticks):
    game, waits = Game(ENGINE, start_level=level), []
    for _ in range(ticks):
        waits.append([kernel.lair_wait(game.view.tables, game.view.state, g) for g in range(4)])
        in_lair = [ghost.node == game.view.maze.lair for ghost in game.view.ghosts]
        assert [wait > 0 for wait in waits[-1]] == in_lair
        game.step(Greedy().act(game.view))
        assert not game.view.died
    assert waits[-1] == [0] * 4
    assert waits == [[max(wait - tick, 0) for wait in waits[0]] for tick in range(len(waits))]


@pytest.mark.parametrize("team", TEAMS)
def test_every_team_and_fruit_cope_with_dead_ends(drawn, team):
    maze = drawn(f"#P{PILLS}{PILLS}o1 2#")
    for view in views(Random(reverse=False), maze=maze, ghosts=team, lives=500, max_ticks=900):
        nodes = [thing.node for thing in (*view.ghosts, view.fruit) if thing]
        assert all(0 <= node < len(view.maze) for node in nodes)


def test_ghosts_that_a_maze_lacks_neither_kill_nor_turn_edible(drawn):
    seen = list(views(Greedy(), maze=drawn("#.o  P#"), levels=1))
    assert seen[-1].outcome == "won"
    assert not any(view.invincible or view.died for view in seen)


def test_ghosts_can_be_steered():
    headings = set()
    for request in Direction:
        game = Game(ENGINE)
        for _ in range(20):
            game.step(None, ghosts=[request])
        headings.add(game.view.ghosts[0][:2])
    assert len(headings) > 1
