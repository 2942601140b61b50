"""whether agent_bytes_peak agrees with itself, and what measuring it costs"""

import json
import shutil
from functools import partial
from pathlib import Path
from statistics import quantiles

from benchmarks.measure import UNTRACKED, command, ratios, show

_PLAIN = """
class Plain:
    def __init__(self, kind: str = "nothing"):
        self.kind, self.kept = kind, []

    def act(self, view):
        if self.kind == "forks":
            self.kept += [view.fork() for _ in range(500)]
        elif self.kind == "table":
            table = {(n, n + 1): [n] for n in range(80_000 if view.tick % 20 == 1 else 0)}
        return view.rng.choice(view.legal_moves)
"""
_AGENTS = {
    "plain Python that holds nothing": ("agent=plain",),
    "plain Python that keeps 20,000 forks": ("agent=plain", "agent.kind=forks"),
    "plain Python that builds and drops a table": ("agent=plain", "agent.kind=table"),
    "dijkstra at budget 100,000": ("budget=100000",),
}
_SHORT = ("games=4", "engine.max_ticks=40", "workers=1", *UNTRACKED)

# As sitecustomize.py, this switches the meter off in the command and in its workers.
_UNMEASURED = """
import contextlib
from pacexp.play.memory import MemoryMeter
MemoryMeter.measuring = lambda meter: contextlib.nullcontext()
MemoryMeter.between_moves = lambda meter: None
"""
_MEASURED = "import pacexp.play.memory"


def main() -> None:
    Path("plugins").mkdir()
    Path("plugins/plain.py").write_text(_PLAIN)
    for name, agent in _AGENTS.items():
        figures = [
            _megabytes(*agent, NUMBA_CACHE_DIR=str(Path("empty cache").absolute())),
            _megabytes(*agent),
            _megabytes(*agent, "workers=2"),
            _megabytes(*agent, "engine.lives=1,2,3"),
        ]
        shutil.rmtree("empty cache")
        detail = "compiling {:.1f}, alone {:.1f}, two workers {:.1f}, last job {:.1f} MB"
        allowed = max(0.1 * max(figures), 2)
        spread = max(figures) - min(figures)
        show(f"MB of spread: {name}", spread, f"<= {allowed:.1f}", detail.format(*figures))

    runs = {name: (*agent, *_SHORT, "games=10") for name, agent in _AGENTS.items()}
    runs["the default command"] = ("workers=1", *UNTRACKED)
    runs["3,000 games of 5 ticks"] = ("agent=random", *_SHORT, "games=3000", "engine.max_ticks=5")
    for name, code in (("measured", _MEASURED), ("unmeasured", _UNMEASURED)):
        Path(name).mkdir()
        Path(name, "sitecustomize.py").write_text(code)
    for name, keys in runs.items():
        measured, unmeasured = (
            partial(command, *keys, PYTHONPATH=str(Path(p).absolute()))
            for p in ("measured", "unmeasured")
        )
        low, middle, high = quantiles(ratios(measured, unmeasured, rounds=11))
        show(f"measured / not: {name}", middle, "<= 1.1", f"quartiles {low:.2f} and {high:.2f}")


def _megabytes(*keys: str, **variables: str) -> float:
    """Of the run, or of a sweep's last job."""
    command(*_SHORT, *keys, "hydra.run.dir=run", **variables)
    results = sorted(Path("run").glob("*/result.json")) or [Path("run/result.json")]
    metrics = json.loads(results[-1].read_text())["metrics"]
    shutil.rmtree("run")
    return metrics["agent_bytes_peak"] / 1e6
