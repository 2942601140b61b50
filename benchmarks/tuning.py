"""the games that pruning saves in tuning `ucs` from poor weights, and what it costs the winner"""

import itertools
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

import pacexp
from benchmarks.measure import UNTRACKED, command, show
from pacexp.base.system.cores import available_cores
from pacexp.stats.intervals import Sample, difference_interval

TUNER_SEEDS = range(20)

_TUNING = ("experiment=tune_ucs", "heuristic=unshaped", "engine.levels=1", "workers=1", *UNTRACKED)
_FRESH = ("tune.check_seed=2000000", "tune.check_games=200")


def main() -> None:
    command("agent=ucs", "engine=mspacman", "games=1", *UNTRACKED)  # which compiles
    with ThreadPoolExecutor(available_cores()) as pool:
        ended = list(pool.map(_tune, itertools.product(TUNER_SEEDS, (False, True))))
    (all_games, unpruned, default), (games, pruned, _) = (np.transpose(ended[n::2]) for n in (0, 1))
    detail = f"{games.mean():,.0f} of {all_games.mean():,.0f}; at most {games.max():,.0f}"
    show("games with pruning / without", games.sum() / all_games.sum(), "<= 0.5", detail)
    low, high = difference_interval(Sample(unpruned), Sample(pruned), paired=True)
    detail = (
        f"{pruned.mean():,.0f} against {unpruned.mean():,.0f} ({low:+,.0f} to {high:+,.0f}), "
        f"from {default.mean():,.0f}; higher with {(pruned > unpruned).sum()} tuner seeds, "
        f"lower with {(pruned < unpruned).sum()}"
    )
    show("winner's fresh score with / without", pruned.mean() / unpruned.mean(), ">= 0.98", detail)


def _tune(choice: tuple[int, bool]) -> tuple[int, float, float]:
    """The trials' games, and the mean scores of the winner and the default on fresh seeds."""
    seed, prune = choice
    with tempfile.TemporaryDirectory() as folder:
        keys = f"tune.seed={seed}", f"tune.prune={prune}", f"tune.preset=tuned_{seed}_{prune}"
        command(*_TUNING, *_FRESH, *keys, f"hydra.sweep.dir={folder}")
        games = sum(len(pacexp.load(trial).games) for trial in Path(folder).glob("[0-9]*"))
        metrics = pacexp.load(folder).metrics
    return games, metrics["score_mean"], metrics["default_score_mean"]
