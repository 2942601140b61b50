"""Runs the `pacexp` command of two installs in turn, and prints their times side by side."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from benchmarks.measure import verdict


class Times(NamedTuple):
    """The seconds from a command's start to the first line of its summary, and to its end."""

    summary: float
    end: float


class Install:
    """One install of pacexp, with a working folder and caches of its own."""

    def __init__(self, python: str) -> None:
        self.python, self._program = python, Path(python).with_name("pacexp")
        if not self._program.is_file():
            sys.exit(f"there is no pacexp command beside {python}; install pacexp there")
        self.folder = Path(tempfile.mkdtemp(dir=".")).resolve()
        self.cache = Path(tempfile.mkdtemp(dir=".")).resolve()
        unwanted = ("PYTHONDONTWRITEBYTECODE", "PYTHONPATH", "MLFLOW_TRACKING_URI")
        self._variables = {name: text for name, text in os.environ.items() if name not in unwanted}
        self._variables["XDG_CACHE_HOME"] = str(self.cache)
        self._variables["NUMBA_CACHE_DIR"] = str(self.cache / "numba")

    def run(self, *arguments: str, **variables: str) -> Times:
        command = [str(self._program), *arguments]
        return timed(command, self.folder, self._variables | variables)

    def newest_run(self) -> Path:
        return max(self.folder.glob("outputs/*/*/run.json")).parent


class Pair(NamedTuple):
    other: Install
    this: Install

    @classmethod
    def against(cls, python: str) -> "Pair":
        return cls(Install(python), Install(sys.executable))

    def in_turns(self, measure: Callable[[Install], float], repeats: int) -> list[float]:
        """Measure both installs in turn, and return the median figure of each."""
        figures = [(measure(self.other), measure(self.this)) for _ in range(repeats)]
        return [median(column) for column in zip(*figures, strict=True)]


def timed(command: Sequence[str], folder: Path, variables: dict[str, str]) -> Times:
    """Run a command. pacexp prints progress to stderr, so stdout begins with the summary."""
    with tempfile.TemporaryFile("w+") as errors:
        began = perf_counter()
        with subprocess.Popen(
            command, cwd=folder, env=variables, stdout=subprocess.PIPE, stderr=errors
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


def show_heading() -> None:
    print(f"  {'':52} {'other':>8} {'this':>8} {'this/other':>11}", flush=True)


def show_times(what: str, other: float, this: float, target: str) -> None:
    """Print one row of the table. `target` limits the ratio, and is like "<= 0.8"."""
    ratio = this / other
    print(
        f"  {what:52} {other:8.3f} {this:8.3f} {ratio:11.2f}  {verdict(ratio, target)}", flush=True
    )


def show_counts(what: str, other: int, this: int, target: str = "") -> None:
    """Print one row of the table. `target` limits this install's count."""
    print(f"  {what:52} {other:8} {this:8} {'':11}  {verdict(this, target)}".rstrip(), flush=True)
