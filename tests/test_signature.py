"""A fingerprint of how each agent plays. It detects drift; the reference tests show correctness."""

import os
from itertools import product

from helpers import ROOT, UNTRACKED, run_here

SIGNATURE = ROOT / "tests/signature.txt"


def test_play_has_not_drifted(here):
    lines = []
    for agent, engine in product(("dijkstra", "ucs", "planner", "random"), ("classic", "mspacman")):
        budget = "budget=100" if agent in ("dijkstra", "planner") else "budget=null"
        keys = f"agent={agent}", f"engine={engine}", budget, "games=1", "engine.max_ticks=600"
        (game,) = run_here(*keys, *UNTRACKED).games
        figures = (f"{name}={game[name]}" for name in ("score", "ticks", "expanded", "generated"))
        lines.append(" ".join([agent, engine, *figures]))
    if os.environ.get("PACEXP_NEW_SIGNATURE"):
        SIGNATURE.write_text("\n".join(lines) + "\n")
    assert lines == SIGNATURE.read_text().splitlines()
