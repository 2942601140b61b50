"""Runs the named benchmarks, or all but the slow `scores` and `planner`, in a temporary folder."""

import argparse
import contextlib
import tempfile
from importlib import import_module

NAMES = (
    "dijkstra",
    "search",
    "mazes",
    "startup",
    "waiting",
    "memory",
    "sweeps",
    "tournament",
    "programs",
    "berkeley",
    "verdicts",
    "berkeley_verdicts",
    "tuning",
    "peers",
    "scores",
    "planner",
)

parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
chosen = parser.parse_args().names or NAMES[:-2]
if not set(chosen) <= set(NAMES):
    parser.error(f"choose from {', '.join(NAMES)}")

for name in chosen:
    module = import_module(f"benchmarks.{name}")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        print(f"\n{name}: {module.__doc__}", flush=True)
        module.main()
