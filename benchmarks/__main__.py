"""Runs the named benchmarks, or all but the slow `scores` and `planner`, in a temporary folder."""

import argparse
import contextlib
import os
import tempfile
from importlib import import_module

from benchmarks.studies import ROWS

NAMES = (
    "dijkstra",
    "search",
    "mazes",
    "startup",
    "waiting",
    "first_command",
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
CAN_COMPARE = ("studies", "tournament")

parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(["studies", *NAMES]))
parser.add_argument(
    "--against",
    metavar="PYTHON",
    type=os.path.abspath,
    help="the Python of another install of pacexp, for studies and tournament to compare with",
)
parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS, help="of studies")
parser.add_argument("--repeats", type=int, default=3, help="of each compared time (default: 3)")
options = parser.parse_args()

chosen = options.names or (CAN_COMPARE if options.against else NAMES[:-2])
if options.against and not set(chosen) <= set(CAN_COMPARE):
    parser.error("--against is only for studies and tournament")
if not options.against and "studies" in chosen:
    parser.error("studies needs --against")
if not set(chosen) <= {*NAMES, *CAN_COMPARE}:
    parser.error(f"choose from studies, {', '.join(NAMES)}")
if options.repeats < 1:
    parser.error("--repeats must be at least 1")

for name in chosen:
    module = import_module(f"benchmarks.{name}")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        if options.against:
            print(f"\n{name}: {module.compare.__doc__}", flush=True)
            module.compare(options)
        else:
            print(f"\n{name}: {module.__doc__}", flush=True)
            module.main()
