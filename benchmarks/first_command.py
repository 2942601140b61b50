"""the README's first command in a fresh clone, with pip and with uv"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.installs import timed
from benchmarks.measure import show

_CLONE = Path(__file__).resolve().parent.parent
_BEGINNINGS = {"pip": "python3 -m venv", "uv": "uv run"}
_ROUNDS = 2


def main() -> None:
    if not shutil.which("uv"):
        return print("  install uv to compare it with pip")
    rounds = [[*map(_seconds_to_the_summary, _BEGINNINGS.values())] for _ in range(_ROUNDS)]
    for name, times in zip(_BEGINNINGS, zip(*rounds, strict=True), strict=True):
        detail = " and ".join(f"{seconds:.1f} s" for seconds in times)
        show(f"seconds from a clone to the summary, with {name}", median(times), detail=detail)


def _seconds_to_the_summary(beginning: str) -> float:
    """All caches are empty, as on a new machine. Both commands get this Python."""
    with tempfile.TemporaryDirectory(dir=".") as name:
        clone, cache = Path(name, "clone").resolve(), Path(name, "cache").resolve()
        subprocess.run(["git", "clone", "-q", _CLONE, clone], check=True)
        (command, *_) = re.findall(f"^{beginning} .*", (clone / "README.md").read_text(), re.M)
        variables = os.environ | {
            "XDG_CACHE_HOME": str(cache),
            "PATH": f"{Path(sys.base_prefix, 'bin')}:{os.environ['PATH']}",
            "PYTHONDONTWRITEBYTECODE": "",
        }
        return timed(["sh", "-c", command], clone, variables).summary
