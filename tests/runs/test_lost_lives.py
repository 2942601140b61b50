"""Collisions, points of no return, and the way from a recorded game back to its views."""

import copy
import gzip
import re
import shlex
import shutil
from itertools import islice

import pytest
from helpers import ENGINES, ROOT, UNTRACKED, agent_source, cli, refusal, save, with_lives
from pacexp.plugins.greedy import Greedy

import pacexp
from pacexp import Direction, Game, PacexpError
from pacexp.engines.deaths import collision
from pacexp.runs.games.deaths import Reach, deaths_in
from pacexp.runs.games.replay import Replay


def recorded(*keys, seed=0):
    cli("agent=greedy", "games=1", f"seed={seed}", "hydra.run.dir=run", *keys, *UNTRACKED)
    return Replay.read(pacexp.load("run").folder / f"replays/seed{seed}.json")


def games_of(replay):
    games = [replay.new_game()]
    for move in replay.moves():
        games.append(copy.copy(games[-1]))
        games[-1].step(move)
    return games


def after(game, move):
    child = copy.copy(game)
    child.step(move)
    return child


def can_survive(game, until):
    """Breadth first, with every key at every tick."""
    alive = [game]
    while alive and alive[0].view.tick < until and not any(own.view.over for own in alive):
        children = (after(parent, move) for parent in alive for move in (None, *Direction))
        unlike = {(own.view.state.tobytes(), own._stream.item()): own for own in children}
        alive = [own for own in unlike.values() if not own.view.died]
    return bool(alive)


DEAD_END = ("##############", "#......P  1  #", "####### #### #", "#######    . #", "#" * 14)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("is_trap", [False, True])
def test_the_point_of_no_return_is_the_last_tick_with_a_way_out(here, drawn, engine, is_trap):
    keys = [f"engine={engine}", f"maze={drawn(*DEAD_END) if is_trap else 'arcade1'}"]
    if engine == "berkeley":  # its random ghosts seldom follow Pac-Man into the trap
        keys.append("ghosts=directional")
    replay = recorded(*keys)
    survive = round(3 / replay.setup.rules.tick_seconds)  # the command's default
    games, deaths = games_of(replay), list(deaths_in(replay, Reach(80, survive, 100_000)))
    assert [death.tick for death in deaths] == [g.view.tick for g in games if g.view.died]
    assert deaths[0].tick - deaths[0].way_out.tick >= (5 if is_trap else 1)
    for death in deaths:
        game = games[death.way_out.tick]
        for move in death.way_out.moves:
            game = after(game, move)
            assert not game.view.died
        assert game.view.tick == death.tick + survive or game.view.over
        later = games[death.way_out.tick + 1]  # which leads to all the still later ones
        assert later.view.died or not can_survive(later, death.tick + survive)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_collision_has_the_ghost_at_pacman_and_both_where_they_were(here, engine):
    replay = recorded(f"engine={engine}")
    views, deaths = list(replay.views()), list(deaths_in(replay))
    assert len(deaths) == replay.record.result.deaths >= (2 if with_lives(engine, 2) else 1)
    for death in deaths:
        (scene, ghost), before = death.collision, views[death.tick - 1]
        distance = before.maze.distance
        assert distance(scene.pacman, before.pacman) <= 1
        assert distance(scene.ghosts[ghost].node, before.ghosts[ghost].node) <= 1
        assert distance(scene.pacman, scene.ghosts[ghost].node) <= ("mspacman" in engine) * 2


def test_a_death_on_the_last_pill_is_placed_in_the_old_maze(drawn):
    first = drawn("#P.2#", name="series/1.maze")
    drawn("#    P   ..  1#", name="series/2.maze")
    game = Game(maze=first.parent)
    while not after(game, Direction.RIGHT).view.died:
        game.step(Direction.RIGHT)
    scene, ghost = collision(game, Direction.RIGHT)
    assert scene.maze is game.view.maze
    assert scene.ghosts[ghost].node == scene.pacman


def test_a_life_lost_to_the_timer_has_no_ghost_and_no_way_out(here, drawn):
    replay = recorded("engine=mspacman2025", f"maze={drawn('#P#.#')}", "engine.lives=2")
    deaths = list(deaths_in(replay, Reach(5, 5, 100)))
    assert [(d.tick, d.collision.scene.level) for d in deaths] == [(3000, 0), (6000, 1)]
    assert {(d.collision.ghost, d.way_out, d.out_of_nodes) for d in deaths} == {(None, None, False)}
    printed = cli("deaths", "run").stdout
    assert "2 of 2 deaths came when a level ran out of time" in printed
    assert "by ghost" not in printed
    assert "in tick 3000. Level 0 ran out of time." in cli("replay", "run").stdout


def test_a_death_in_the_tick_of_the_extra_life_is_placed_where_it_was(reference):
    with gzip.open(reference / "mspacman2025/traces/course-500.csv.gz", "rt") as lines:
        *moves, last = (int(line.split(",")[1]) for line in islice(lines, 3, 3 + 928))
    game = Game("mspacman2025", reference / "mspacman2025/mazes", 500, lives=1, start_level=6)
    for move in moves:
        game.step(move)
    assert (after(game, last).view.died, after(game, last).view.lives) == (True, 1)
    scene, _ = collision(game, last)
    assert scene.maze.distance(scene.pacman, game.view.pacman) <= 1


def test_the_command_lists_each_death_and_its_last_line_shows_one(here):
    replay = recorded()
    *lines, last = cli("deaths", "run").stdout.splitlines()
    ticks = [view.tick for view in replay.views() if view.died]
    table = [re.split(" {2,}", line.strip()) for line in lines[1 : len(ticks) + 1]]
    assert [(row[0], int(row[1])) for row in table] == [("0", tick) for tick in ticks]
    assert f"{len(ticks)} deaths in 1 game:" in lines
    shown, hint = cli(*shlex.split(last.partition("pacexp ")[2]))
    assert "pacexp rerun run marks=true seeds=0" in hint
    assert re.search(r"Tick (\d+)", shown)[1] in [row[5] for row in table]
    assert f"Caught by the {table[-1][4]} ghost" in shown


def test_none_found_says_which_limit_stopped_it(here, drawn):
    recorded(f"maze={drawn('#P   1   .#')}", "engine.lives=0", "engine=classic")
    printed = cli("deaths", "run").stdout
    assert re.search(r"none found *\n", printed)
    assert "For 1, there was no way out" in printed
    assert "raise --nodes" in cli("deaths", "run", "--nodes", 1).stdout


def test_a_crashed_run_is_told_as_unfinished(here):
    save("plugins/bad.py", agent_source("assert view.tick < 5"))
    cli("agent=bad", "games=1", "hydra.run.dir=run", *UNTRACKED, code=1)
    printed = cli("deaths", "run")
    assert "not finished" in printed.stderr
    assert printed.stdout == "0 deaths in 1 game, of which the agent crashed in 1.\n"


def test_bad_input_is_refused(here):
    cli("agent=greedy,random", "games=1", "engine.max_ticks=5", "hydra.sweep.dir=s", *UNTRACKED)
    assert "choose a job, such as s/" in refusal("deaths", "s")
    assert "no game with seed 4; choose from 0" in refusal("deaths", "s/0", "seed=4")
    assert "from 1 to 1,000" in refusal("deaths", "s/0", "--look-back", 1001)
    assert "use 0 to 5" in refusal("replay", "s/0", "--from", 6)
    assert "give its run's folder" in refusal("deaths", "s/0/replays/seed0.json")
    assert "at most 5 ticks" in refusal("watch", "engine.max_ticks=5", "--from", 6)
    sweep = pacexp.load("s")
    assert sweep.view(0, 5).score == sweep.games[0].score
    for seed, tick, words in ((0, 6, "use 0 to 5"), (0, -1, "use 0 to 5"), (1, 0, "from 0")):
        with pytest.raises(PacexpError, match=words):
            sweep.view(seed, tick)


@pytest.mark.parametrize("engine", ENGINES)
def test_an_agent_called_on_a_loaded_view_makes_its_recorded_move(here, engine):
    seed = 0 if with_lives(engine, 2) else 1  # the game must last for 60 ticks
    moves = list(recorded(f"engine={engine}", "engine.max_ticks=60", seed=seed).moves())
    views = [pacexp.load("run").view(seed=seed, tick=tick) for tick in range(1, 60, 7)]
    assert [Greedy().act(view) for view in views] == moves[1::7]
    assert len(set(moves[1::7])) > 1


def test_a_released_run_can_be_asked_too(here):
    shutil.copytree(ROOT / "tests/released/0.1.0/outputs/mspacman", "old")
    games = pacexp.load("old").games
    assert cli("deaths", "old").stdout == "0 deaths in 2 games.\n"
    assert pacexp.load("old").view(games[1].seed, games[1].ticks).score == games[1].score
