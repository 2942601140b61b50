"""what a user waits for, against release 0.1.0"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from operator import methodcaller
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from benchmarks.installs import timed
from benchmarks.measure import COURSE_MAZES, LEVEL01, UNTRACKED, show

_CLONE = Path(__file__).resolve().parent.parent
_RELEASE = "edffb78"
_SMALL = ("games=1", "engine.max_ticks=2")
_FIRST_RUNS = {"dijkstra": "console"} | dict.fromkeys(("plain.py", "ucs", "planner"), "mspacman")
_PLAIN_AGENT = """
class Plain:
    def act(self, view):
        return view.legal_moves[0]
"""


class Install:
    """A fresh clone, set up by the first command of its own README."""

    def __init__(self, commit: str) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=".")).resolve()
        subprocess.run(["git", "clone", "-q", _CLONE, self.folder], check=True)
        subprocess.run(["git", "checkout", "-q", commit], cwd=self.folder, check=True)
        self._variables = {**os.environ, "NUMBA_CACHE_DIR": str(self.folder / "cache")}
        self._variables.pop("PYTHONDONTWRITEBYTECODE", None)
        self._variables["PATH"] = f"{Path(sys.base_prefix, 'bin')}:{os.environ['PATH']}"
        readme = (self.folder / "README.md").read_text()
        command = re.findall(r"^python3 -m venv .*", readme, re.MULTILINE)[0]
        self.first_result_seconds = self._until_summary(["sh", "-c", command], self.folder)
        self._program, self._home = str(self.folder / ".venv/bin/pacexp"), self.folder / "home"
        self._home.mkdir()
        (self._home / "plain.py").write_text(_PLAIN_AGENT)

    def until_summary(self, *keys: str) -> float:
        return self._until_summary([self._program, *keys], self._home)

    def first_run(self, *keys: str) -> float:
        with tempfile.TemporaryDirectory() as empty:
            command = [self._program, *keys, "games=1", "engine.max_ticks=50", *UNTRACKED]
            return self._until_summary(command, self._home, NUMBA_CACHE_DIR=empty)

    def metric(self, name: str, *keys: str) -> float:
        with tempfile.TemporaryDirectory() as folder:
            self.until_summary(*keys, "workers=1", f"hydra.run.dir={folder}", *UNTRACKED)
            return json.loads(Path(folder, "result.json").read_text())["metrics"][name]

    def until_first_game(self, jobs: int) -> float:
        folder = Path(tempfile.mkdtemp(dir=self._home))
        keys = *_SMALL, f"seed=range(0,{jobs})", f"hydra.sweep.dir={folder}"
        began = perf_counter()
        with subprocess.Popen(
            [self._program, *keys],
            cwd=self._home,
            env=self._variables,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as process:
            while not (folder / "0/replays/seed0.json").exists():
                assert process.poll() is None
                sleep(0.05)
            seconds = perf_counter() - began
            process.terminate()
        sleep(10)  # its tracker finishes alone
        return seconds

    def _until_summary(self, command: Sequence[str], folder: Path, **variables: str) -> float:
        return timed(command, folder, self._variables | variables).summary


def main() -> None:
    Install(_RELEASE)  # to fill pip's cache for both
    old, new = Install(_RELEASE), Install("HEAD")

    def compare(what: str, measure: Callable[[Install], float], target: str, rounds: int) -> None:
        before, now = _in_turns(partial(measure, old), partial(measure, new), rounds)
        show(f"{what} / 0.1.0", now / before, target, f"{now:,.4g} against {before:,.4g}")

    compare("seconds from a clone to a result", lambda it: it.first_result_seconds, "<= 0.75", 1)

    for agent, engine in _FIRST_RUNS.items():
        first_run = methodcaller("first_run", f"agent={agent}", f"engine={engine}")
        compare(f"seconds for a first run of {agent} on {engine}", first_run, "<= 0.5", 3)

    for name, install in (("0.1.0", old), ("now", new)):
        untracked = partial(install.until_summary, "tracking.enabled=false")
        tracked, bare = _in_turns(install.until_summary, untracked, 9)
        target, detail = "<= 1.25" if install is new else "", f"{tracked:.2f} s and {bare:.2f} s"
        show(f"until the default summary / untracked, {name}", tracked / bare, target, detail)

    ucs = "agent=ucs", "engine=mspacman", f"maze={COURSE_MAZES}", "games=30"
    compare("ms for a move of ucs", methodcaller("metric", "move_ms_mean", *ucs), "<= 0.333", 5)
    dijkstra = f"maze={LEVEL01}", "budget=500", "games=30"
    playing = methodcaller("metric", "seconds", *dijkstra)
    compare("seconds for whole games of dijkstra", playing, "<= 0.769", 7)

    before, now = (install.until_first_game(1000) for install in (old, new))
    show("seconds until the first game of 1,000 jobs", now, "<= 5", f"against {before:.0f}")


def _in_turns(one: Callable[[], float], other: Callable[[], float], rounds: int) -> list[float]:
    """The median figure of each."""
    figures = [(one(), other()) for _ in range(rounds)]
    return [median(column) for column in zip(*figures, strict=True)]
