"""ticks a second beside Jumanji and ale-py, on one core (pip install jumanji dm-tree ale-py)"""

import contextlib
import os
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec

import numpy as np

import pacexp
from benchmarks.loops import random_play
from benchmarks.measure import race, show

Work = tuple[Callable[[], object], int]  # and the ticks that it plays
_KEYS = np.random.default_rng(0).integers(0, 4, 2000).tolist()
_BATCHES = (1, 32, 512)


def main() -> None:
    if missing := [name for name in ("jumanji", "tree", "ale_py") if not find_spec(name)]:
        print(f"  skipped: cannot import {', '.join(missing)}")
        return
    with _one_core():
        work = _ale() | {f"Jumanji, batch {batch}": _jumanji(batch) for batch in _BATCHES}
        work |= _ours("console") | _ours("mspacman")
        times = race(*(play for play, _ in work.values()), rounds=5)
    rate = {name: work[name][1] / time for name, time in zip(work, times, strict=True)}
    for name in rate:
        show(f"{name}: ticks/s", rate[name])
    fastest = max(rate["ale-py step"], *(rate[f"Jumanji, batch {batch}"] for batch in _BATCHES))
    for engine in ("console", "mspacman"):
        show(
            f"{engine}: compiled loop / the faster peer", rate[f"{engine} loop"] / fastest, ">= 10"
        )
        for kind in ("step", "fork"):
            ratio = rate[f"{engine} {kind}"] / rate[f"ale-py {kind}"]
            show(f"{engine}: {kind} from Python / ale-py's", ratio, ">= 10")


@contextlib.contextmanager
def _one_core() -> Iterator[None]:
    """Before JAX is imported, so that its threads inherit the limit. Linux only."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def _ours(engine: str) -> dict[str, Work]:
    start = pacexp.Game(engine).view
    moves = [pacexp.Direction(key) for key in _KEYS]

    def step() -> None:
        game = start.fork()
        for move in moves:
            game.step(move)
            view = game.view
            _ = view.score, view.lives, view.pacman, view.legal_moves, view.ghosts, view.pills
            if view.over:
                game = start.fork()

    middle = start.fork()
    for _ in range(100):
        middle.step(None)

    def fork() -> None:
        for move in moves:
            middle.view.fork().step(move)

    pair, ticks = np.stack([start.state] * 2), 1_000_000
    loop = partial(random_play, start.tables, start.state, pair, start.stream, ticks, 0)
    work: dict[str, Work] = {
        "loop": (loop, ticks),
        "step": (step, len(moves)),
        "fork": (fork, len(moves)),
    }
    return {f"{engine} {name}": item for name, item in work.items()}


def _ale() -> dict[str, Work]:
    """The emulator itself, a frame a step, without Gymnasium's wrappers or reading the screen."""
    from ale_py import ALEInterface, LoggerMode, roms

    ALEInterface.setLoggerMode(LoggerMode.Error)
    ale = ALEInterface()
    ale.loadROM(roms.get_rom_path("ms_pacman"))
    actions = [ale.getMinimalActionSet()[1 + key] for key in _KEYS]

    def step() -> None:
        for action in actions:
            ale.act(action)
            if ale.game_over():
                ale.reset_game()

    def fork() -> None:
        for action in actions:
            state = ale.cloneState()
            ale.act(action)
            ale.restoreState(state)

    return {"ale-py step": (step, len(actions)), "ale-py fork": (fork, len(actions))}


def _jumanji(batch: int) -> Work:
    """One jitted scan over a vmapped step. Finished games play on: resets would slow it."""
    import jax
    import jumanji

    env, ticks = jumanji.make("PacMan-v1"), max(20, 2000 // batch)
    states, _ = jax.vmap(env.reset)(jax.random.split(jax.random.PRNGKey(0), batch))
    actions = jax.random.randint(jax.random.PRNGKey(1), (ticks, batch), 0, 4)

    @jax.jit  # type: ignore[untyped-decorator]
    def play(states: object) -> object:
        return jax.lax.scan(lambda s, a: (jax.vmap(env.step)(s, a)[0], None), states, actions)[0]

    return lambda: jax.block_until_ready(play(states)), ticks * batch
