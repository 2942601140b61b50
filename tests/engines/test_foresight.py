import copy

import numpy as np
import pytest
from helpers import ENGINES, UNTRACKED, cli, play, with_lives
from pacexp.plugins.greedy import Greedy

import pacexp
from pacexp import Game, kernel

TICKS = 120
LONG_GAME = 12  # on this seed, greedy's one life on berkeley lasts over so many ticks


def settings(engine):
    """Ghosts that draw at every turn, and levels that end, to be thinned at random."""
    keys = {"ghosts": "random", "pill_share": 0.05, "power_pills": False}
    keys = (keys if "mspacman" in engine else {}) | with_lives(engine, 50)
    return {"engine": engine, "seed": 3 if "lives" in keys else LONG_GAME, **keys}


def played_on(game, ticks=TICKS):
    moves = []
    for _ in range(ticks):
        moves.append(Greedy().act(game.view))
        game.step(moves[-1])
    return moves


@kernel.compiled
def play_through(tables, state, stream, moves, spare, end):
    """With a wrong turn and a draw of its own before each move, as in a search."""
    kernel.copy(state, end)
    for tick in range(len(moves)):
        kernel.copy(end, spare)
        kernel.step(tables, spare, kernel.below(stream, 4), stream)
        kernel.step(tables, end, moves[tick], stream)


def compiled_future(view, moves):
    numbers = np.array([kernel.NO_MOVE if move is None else move for move in moves])
    end = view.state
    kernel.bind(play_through, view, numbers, view.state, end)(view)
    return end.tobytes()


def forked_future(view, moves):
    for move in moves:
        fork = copy.copy(view.fork())
        fork.step(move)
        view = fork.view
    return view.state.tobytes()


@pytest.mark.parametrize("foresight", [True, False])
@pytest.mark.parametrize("engine", ENGINES)
def test_a_look_ahead_is_the_real_future_only_with_foresight(engine, foresight):
    game = Game(**settings(engine), foresight=foresight)
    telling = TICKS if with_lives(engine, 2) else 0  # the ghosts surely draw after this tick
    for _ in range(4):
        before, moves = game.view, played_on(game)
        assert before.foresight == foresight
        for future in (forked_future, compiled_future):
            is_real = future(before, moves) == game.view.state.tobytes()
            assert is_real or not foresight
            assert foresight or not is_real or before.tick != telling


@pytest.mark.parametrize("engine", ENGINES)
def test_foresight_leaves_the_game_as_it_is(engine):
    class Thinking(Greedy):
        def act(self, view):
            view.fork().step(None)
            kernel.step(view.tables, view.state, 0, view.stream)
            view.state[:] = view.stream[:] = 0
            return super().act(view)

    blind = play(Greedy(), 500, **settings(engine), foresight=False)
    seeing = play(Thinking(), 500, **settings(engine), foresight=True)
    assert seeing.state.tobytes().startswith(blind.state.tobytes())
    assert (seeing.pills, seeing.power_pills) == (blind.pills, blind.power_pills)
    assert len({kernel.state_hash(view.tables, view.state) for view in (blind, seeing)}) == 1


def test_only_2025_has_it_by_default():
    assert [engine for engine in ENGINES if Game(engine).view.foresight] == ["mspacman2025"]


def test_it_is_stored_and_shown_and_compare_warns_of_it(here):
    keys = "agent=greedy", "games=2", "engine.max_ticks=20", *UNTRACKED
    printed = {
        name: cli(*keys, *more, f"hydra.run.dir={name}").stdout
        for name, more in {
            "plain": [],
            "seeing": ["engine.foresight=true"],
            "course": ["engine=mspacman2025"],
            "blind": ["engine=mspacman2025", "engine.foresight=false"],
        }.items()
    }
    stored = [pacexp.load(name).config["engine"]["foresight"] for name in printed]
    assert stored == [False, True, True, False]
    assert ["foresight     on" in text for text in printed.values()] == stored
    assert "foresight     off" in printed["blind"]
    for other in ("seeing", "course"):
        assert "engine.foresight" in cli("compare", "plain", other).stderr
    assert "foresight" not in cli("compare", "plain", "blind").stderr
