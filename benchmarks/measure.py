"""Timing on a noisy machine: rivals take turns within one run, and medians are compared."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter

UNTRACKED = ("tracking.enabled=false", "pictures=false")
# Scripts that use MLflow directly get these variables, so that it contacts no server.
QUIET = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "DO_NOT_TRACK": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "MLFLOW_DISABLE_AGENT_HINT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
}

_REFERENCE = os.environ.get("PACEXP_REFERENCE_DATA")
LEVEL01 = str(Path(_REFERENCE, "console/levels/level01.dat").resolve()) if _REFERENCE else "arcade1"
CAMPAIGN = str(Path(_REFERENCE, "console/levels").resolve()) if _REFERENCE else "arcade"
COURSE_MAZES = str(Path(_REFERENCE, "mspacman/mazes").resolve()) if _REFERENCE else "arcade"
MAZES_2025 = str(Path(_REFERENCE, "mspacman2025/mazes").resolve()) if _REFERENCE else "arcade"
MEDIUM_CLASSIC = (
    str(Path(_REFERENCE, "berkeley/mediumClassic.lay").resolve()) if _REFERENCE else "campus"
)
MAZES = {"console": LEVEL01, "mspacman": COURSE_MAZES}


def seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def race(*rivals: Callable[[], object], rounds: int = 9) -> list[float]:
    """Each rival's median seconds, after a round to warm up."""
    times = [[seconds(rival) for rival in rivals] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*times[1:], strict=True)]


def ratios(one: Callable[[], object], other: Callable[[], object], rounds: int) -> list[float]:
    """Of their times in each round. For small differences: each goes first and last."""
    one(), other()
    found = []
    for _ in range(rounds):
        first, *of_other, last = map(seconds, (one, other, other, one))
        found.append((first + last) / sum(of_other))
    return found


def show(what: str, value: float, target: str = "", detail: str = "") -> None:
    print(f"  {what:62} {value:12,.2f}  {_verdict(value, target):18} {detail}".rstrip(), flush=True)


def _verdict(value: float, target: str) -> str:
    """Say whether a value meets a target such as "<= 1.5". An empty target gets no verdict."""
    if not target:
        return ""
    bound = float(target[2:])
    met = value <= bound if target.startswith("<=") else value >= bound
    return f"{'ok' if met else 'MISSED'} ({target})"


def python(*arguments: str, **variables: str) -> None:
    environment = {**os.environ, **variables}
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True, env=environment)


def command(*arguments: str, **variables: str) -> None:
    python("-m", "pacexp", *arguments, **variables)
