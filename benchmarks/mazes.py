"""time and memory for each tile, up to the size limit; they should stay level"""

import itertools
import tracemalloc
from functools import partial
from pathlib import Path

from pacexp.plugins.dijkstra import Dijkstra
from pacexp.plugins.ucs import Ucs

import pacexp
from benchmarks.measure import seconds, show
from pacexp.maze.generate import Generated, generate
from pacexp.maze.series import maze_text


def main() -> None:
    seeds = itertools.count()  # a new maze each time, as a loaded one is cached
    for engine in ("console", "mspacman"):
        _play(pacexp.Game(engine))  # compile
        for side in (32, 64, 128, 256):
            tiles = side * side
            for number in range(3):
                (maze,) = generate(Generated(side, side, next(seeds)))
                Path(f"{number}.maze").write_text(maze_text(maze))
            loading = seconds(partial(pacexp.Game, engine, "0.maze"))
            playing = seconds(partial(_play, pacexp.Game(engine, "0.maze")))
            held = min(_peak_bytes(engine, f"{number}.maze") for number in (1, 2))
            cache = pacexp.Game(engine, "1.maze").view.tables.distances.nbytes
            detail = (
                f"200 moves {playing / tiles * 1e6:.1f} us; {held / tiles:.0f} bytes; "
                f"distance cache of at most {cache / 1e6:.0f} MB in all"
            )
            show(f"{engine}, {side} by {side}: us to load", loading / tiles * 1e6, detail=detail)


def _peak_bytes(engine: str, path: str) -> int:
    """Less the distance cache."""
    tracemalloc.start()
    game = pacexp.Game(engine, path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak - game.view.tables.distances.nbytes


def _play(game: pacexp.Game) -> None:
    for agent in (Dijkstra(100), Ucs()):
        for _ in range(100):
            game.step(agent.act(game.view))
