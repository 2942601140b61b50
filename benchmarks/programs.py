"""a tick's round trip to a program in C: the state written, sent and read, and a move back"""

import subprocess
from pathlib import Path
from statistics import median

import pacexp
from benchmarks.measure import MAZES, UNTRACKED, command, show

# In place of the template's search, so that nearly all of a move's time is the round trip.
WANDERING = """
    int way = rand() % DIRECTIONS;
    while (maze->nodes[pacman].exits[way] == NONE || (way == (heading ^ 2) && rand() % 50))
        way = rand() % DIRECTIONS;
    return way;
"""


def main() -> None:
    command("new-agent", "trip", "--language", "c")
    source, start = Path("plugins/trip.c"), "static int choose(void) {"
    source.write_text(source.read_text().replace(start, start + WANDERING))
    subprocess.run(["cc", "-O2", "-o", "trip", source], check=True)
    for engine, maze in MAZES.items():
        keys = "agent=external", "agent.command=./trip", f"engine={engine}", f"maze={maze}"
        runs = [pacexp.run(*keys, "games=50", "workers=1", *UNTRACKED) for _ in range(5)]
        times = sorted(1000 * run.metrics["move_ms_mean"] for run in runs)
        moves = sum(game.decisions for game in runs[0].games)
        detail = f"five runs of {moves:,} moves: {times[0]:.0f} to {times[-1]:.0f}"
        show(f"{engine}: microseconds a round trip", median(times), "<= 100", detail)
