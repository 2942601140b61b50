"""Runs the named benchmarks, or all but the slow `scores` and `planner`, in a temporary folder."""

import contextlib
import sys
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
    "verdicts",
    "tuning",
    "peers",
    "scores",
    "planner",
)

chosen = sys.argv[1:] or NAMES[:-2]
if not set(chosen) <= set(NAMES):
    sys.exit(f"usage: python -m benchmarks [{' | '.join(NAMES)}] ...")
for name in chosen:
    module = import_module(f"benchmarks.{name}")
    print(f"\n{name}: {module.__doc__}", flush=True)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        module.main()
