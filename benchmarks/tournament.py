"""what a class's tournament and its sandbox cost, and the games that stopping early saves"""

import json
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.measure import UNTRACKED, command, python, race, seconds, show
from benchmarks.verdicts import LIMIT, race_of
from pacexp.base.system.cores import available_cores

ENTRIES = 100
_KEYS = ("engine=mspacman", "games=30")


def main() -> None:
    rng = np.random.default_rng(0)
    for entries, gap in ((2, 0.5), (2, 1), (2, 3), (10, 0.5), (10, 2)):
        races = [_race(rng, entries, gap) for _ in range(200)]
        games, found = np.mean(races, axis=0)
        what = f"{entries} entries {gap} deviations apart: share of games saved"
        show(what, 1 - games / (entries * LIMIT), detail=f"first above second in {found:.0%}")

    command("new-agent", "student")
    _write_class(Path("class"), Path("plugins/student.py"))
    command("agent=student", *_KEYS, *UNTRACKED)
    one_start = race(_start_a_worker, rounds=5)[0]
    tournament = partial(command, "tournament", "agents=class", *_KEYS)
    whole = seconds(partial(tournament, "hydra.run.dir=t"))
    unconfined = seconds(partial(tournament, "tournament.sandbox=false"))
    detail = f"{whole:.0f} s against {unconfined:.0f} s"
    show(f"{ENTRIES} entries, confined / not confined", whole / unconfined, "<= 1.1", detail)
    results = [json.loads(path.read_text()) for path in Path("t").glob("*/result.json")]
    playing = sum(result["metrics"]["seconds"] for result in results)
    cores = available_cores()
    detail = f"{whole:.0f} s on {cores} cores; play {playing:.0f} s; a start {one_start:.2f} s"
    ratio = (whole * cores - ENTRIES * one_start) / playing
    show(f"{len(results)} entries of 30 games, less starts / playing time", ratio, "<= 1.3", detail)


def _write_class(folder: Path, agent: Path) -> None:
    folder.mkdir()
    for number in range(ENTRIES):
        (folder / f"student{number}.py").write_text(agent.read_text())


def _start_a_worker() -> None:
    """A fresh process that gets as far as its first tick."""
    python("-c", "import os, pacexp; pacexp.Game('mspacman').step(None); os._exit(0)")


def _race(rng: np.random.Generator, entries: int, gap: float) -> tuple[int, bool]:
    """The games played, and whether the best was proven better than the second."""
    ended, games = race_of(
        [rng.gamma(2, 0.5**0.5, LIMIT) + gap * (entries - 1 - k) for k in range(entries)]
    )
    return sum(games), ended.beats(0, 1)
