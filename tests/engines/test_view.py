import copy
import gc
import math
import re
import subprocess
import sys
import types

import numpy as np
import pytest
from helpers import ENGINES, ROOT, environment, play, with_lives
from pacexp.plugins.greedy import Greedy

from pacexp import Direction, Game, PacexpError, kernel

UP, RIGHT, DOWN, LEFT = Direction


@pytest.mark.parametrize("engine", ENGINES)
def test_forks_do_not_disturb_the_game(engine):
    class Forking(Greedy):
        def act(self, view):
            future = view.fork()
            for _ in range(3):
                future.step(view.rng.choice(list(Direction)))
            assert future.view.tick == view.tick + 3 or future.view.over
            view.state[:] = 0
            return super().act(view)

    plain, forked = (play(agent, 400, engine=engine, seed=3) for agent in (Greedy(), Forking()))
    assert plain.state.tobytes() == forked.state.tobytes()


def test_forks_do_not_know_the_games_draws():
    game = Game(seed=1)
    futures = [game.view.fork() for _ in range(2)]
    for one in [game, *futures]:
        for _ in range(25):
            one.step(None)
    assert len({one.view.state.tobytes() for one in [game, *futures]}) == 3


@pytest.mark.parametrize("engine", ENGINES)
def test_nothing_leads_from_a_view_to_the_game(engine):
    game = Game(engine, seed=987654321, foresight=False)
    seen, waiting = {}, [game.view, game.view.fork()]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen and not isinstance(
            thing, type | types.ModuleType | types.FunctionType
        ):
            seen[id(thing)] = thing
            waiting += gc.get_referents(thing)
    assert id(game.view.maze) in seen
    assert not {id(game), id(game._stream), id(game._state), id(game._tables.distances)} & set(seen)
    assert 987654321 not in [thing for thing in seen.values() if type(thing) is int]


@pytest.mark.parametrize("engine", ENGINES)
def test_a_copy_of_a_fork_is_independent(engine):
    fork = Game(engine).view.fork()
    twin = copy.copy(fork)
    for game in (twin, fork):
        assert game.view.tick == 0
        for _ in range(30):
            game.step(LEFT)
    assert twin.view.state.tobytes() == fork.view.state.tobytes()


def test_draw(drawn):
    game = Game(maze=drawn("#. oP   1#"))
    assert game.view.draw().splitlines()[1] == "#. *c   &#"
    game.step(Direction.LEFT)
    assert re.fullmatch("#. c +% *#", game.view.draw().splitlines()[1])


@pytest.mark.parametrize("engine", ["console", "mspacman"])
def test_floor_that_nobody_can_reach_is_drawn_as_floor(drawn, engine):
    rows = ["########", "##P    #", "###### #", "##   # #", "###### #", "##.    #", "########"]
    picture = Game(engine, drawn(*rows), ghost_count=0).view.draw()
    assert picture.splitlines() == [row[1:].replace("P", "c") for row in rows]


def test_a_view_is_frozen():
    game = Game()
    view = game.view
    game.step(None)
    assert (view.tick, game.view.tick) == (0, 1)
    with pytest.raises(AttributeError):
        view.score = 1
    for array in (view.maze.exits, view.tables.nodes, view.tables.levels):
        with pytest.raises(ValueError, match="WRITEABLE"):
            array.setflags(write=True)


@pytest.mark.parametrize("engine", ENGINES)
def test_kernel_and_view_agree(engine):
    game, agent, was_edible = Game(engine, seed=2, **with_lives(engine, 9)), Greedy(), False
    for _ in range(900):
        game.step(agent.act(game.view))
        view = game.view
        at = view.tables, view.state
        for name in ("score", "lives", "level", "tick", "died", "cleared", "over", "pacman"):
            assert getattr(kernel, name)(*at) == getattr(view, name)
        assert kernel.invincible(*at) == view.invincible
        assert kernel.ghost_value(*at) == view.ghost_value
        assert kernel.pills_left(*at) == len(view.pills) == view.pills_left
        assert kernel.legal_moves(*at) == sum(1 << move for move in view.legal_moves)
        for index, ghost in enumerate(view.ghosts):
            assert kernel.ghost_node(*at, index) == ghost.node
            assert kernel.edible_time(*at, index) == ghost.edible_time
            assert kernel.lair_time(*at, index) == ghost.lair_time
            gap = view.maze.distance(view.pacman, ghost.node)
            assert kernel.distance(*at, view.pacman, ghost.node) == (-1 if gap == math.inf else gap)
        was_edible |= view.invincible
    assert was_edible
    with_food = [n for n in range(len(view.maze)) if kernel.pill_at(*at, n) != kernel.NO_PILL]
    assert with_food == sorted(view.pills + view.power_pills)


def test_state_hash_ignores_the_clock_only(drawn):
    game, hashes = Game(maze=drawn("# P .#")), []
    for _ in range(3):
        hashes.append(kernel.state_hash(game.view.tables, game.view.state))
        game.step(None)
    assert hashes[0] != hashes[1] == hashes[2]


def test_a_bound_search_refuses_another_game():
    @kernel.compiled
    def where(tables, state, stream, offset):
        return kernel.pacman(tables, state) + offset

    game = Game()
    bound = kernel.bind(where, game.view, 5)
    game.step(None)
    assert bound(game.view) == game.view.pacman + 5
    with pytest.raises(PacexpError, match="another game"):
        bound(Game("mspacman").view)


def test_numpy_directions_step_and_nonsense_is_refused():
    game = Game("mspacman")
    game.step(np.int64(1))
    assert game.view.heading == RIGHT
    with pytest.raises(PacexpError, match="no move"):
        game.step("left")


SCRIPT = f"""
MAZE = {str(ROOT / "tests/engines/golden/small.maze")!r}
import pacexp
from pacexp.plugins.dijkstra import Dijkstra
from pacexp.plugins.greedy import Greedy
from pacexp.plugins.planner import Planner
from pacexp.plugins.ucs import Ucs
teams = ("mspacman", "course"), ("mspacman", "legacy2"), ("mspacman2025", "course")
for engine, ghosts in (("console", "course"), *teams):
    game, agent = pacexp.Game(engine, MAZE, seed=5, ghosts=ghosts), Dijkstra(3, stride=2)
    for _ in range(250):
        game.step(agent.act(game.view))
    print(game.view.state.tobytes().hex())
for agent in (Dijkstra(20, merge=True, priority="reward"), Ucs(), Planner(20), Greedy()):
    game = pacexp.Game("mspacman", MAZE)
    for _ in range(8):
        game.step(agent.act(game.view))
    print(game.view.state.tobytes().hex())
"""


def test_kernels_play_the_same_game_uncompiled(capsys):
    exec(SCRIPT, {})
    compiled = capsys.readouterr().out
    command = [sys.executable, "-P", "-W", "error::RuntimeWarning", "-c", SCRIPT]
    plain = subprocess.check_output(command, env=environment(NUMBA_DISABLE_JIT="1"), text=True)
    assert compiled == plain
    assert len(compiled.split()) == 8
