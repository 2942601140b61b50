"""what a user waits for"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from benchmarks.measure import UNTRACKED, show

_CLONE = Path(__file__).resolve().parent.parent
_INSTALLS = {"pip": ("README.md", "python3 -m venv"), "uv": ("docs/install.md", "uv run")}
_FIRST_RUNS = {"dijkstra": "console", "ucs": "mspacman", "planner": "mspacman"}
_RACE = ("budget=10,100", "agent.propagation=max,avg", "games=auto")
_FEW_JOBS, _MANY_JOBS = 6, 60
_ROUNDS = 3


class Times(NamedTuple):
    """The seconds from a command's start to the first line of its summary, and to its end."""

    summary: float
    end: float


def main() -> None:
    for agent, engine in _FIRST_RUNS.items():
        first = median(_first_run(f"agent={agent}", f"engine={engine}") for _ in range(_ROUNDS))
        show(f"seconds for a first run of {agent} on {engine}", first)

    _pacexp()  # This fills the caches and makes the MLflow store.
    default = _median_times()
    show("seconds until the default command's summary", default.summary)
    show("seconds until it has been logged", default.end)
    for sweep in (_RACE, ("experiment=melbourne",)):
        show(f"seconds for {' '.join(sweep)}", _median_times(*sweep).end)
    for how, keys in (("with --quick", ("--quick",)), ("logged", ())):
        few, many = (
            _median_times("games=1", "engine.max_ticks=4", f"seed=range(0,{jobs})", *keys).end
            for jobs in (_FEW_JOBS, _MANY_JOBS)
        )
        show(
            f"ms for each further small job, {how}", 1000 * (many - few) / (_MANY_JOBS - _FEW_JOBS)
        )

    for tool, (page, beginning) in _INSTALLS.items():
        if shutil.which(beginning.split()[0]):
            show(f"seconds from a clone to the summary, with {tool}", _install(page, beginning))


def _first_run(*keys: str) -> float:
    with tempfile.TemporaryDirectory() as empty:
        short = "games=1", "engine.max_ticks=50"
        return _pacexp(*keys, *short, *UNTRACKED, NUMBA_CACHE_DIR=empty).summary


def _install(page: str, beginning: str) -> float:
    """Time a page's command in a fresh clone. All caches are empty, as on a new machine."""
    with tempfile.TemporaryDirectory(dir=".") as name:
        clone, cache = Path(name, "clone").resolve(), Path(name, "cache").resolve()
        subprocess.run(["git", "clone", "-q", _CLONE, clone], check=True)
        command = re.findall(f"^{beginning} .*", (clone / page).read_text("utf-8"), re.M)[0]
        path = f"{Path(sys.base_prefix, 'bin')}:{os.environ['PATH']}"
        return _timed(["sh", "-c", command], clone, XDG_CACHE_HOME=str(cache), PATH=path).summary


def _median_times(*keys: str) -> Times:
    summaries, ends = zip(*(_pacexp(*keys) for _ in range(_ROUNDS)), strict=True)
    return Times(median(summaries), median(ends))


def _pacexp(*keys: str, **variables: str) -> Times:
    return _timed([sys.executable, "-m", "pacexp", *keys], Path(), **variables)


def _timed(command: Sequence[str], folder: Path, **variables: str) -> Times:
    """Run a command. pacexp prints progress to stderr, so stdout begins with the summary."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", **variables}
    with tempfile.TemporaryFile("w+") as errors:
        began = perf_counter()
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=errors
        ) as process:
            assert process.stdout
            process.stdout.readline()
            summary = perf_counter() - began
            process.stdout.read()
        end = perf_counter() - began
        if process.returncode:
            errors.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{errors.read()}")
    return Times(summary, end)
