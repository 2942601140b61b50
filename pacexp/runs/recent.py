"""Finds the runs that were made from the working folder, and what `last` and `previous` mean."""

import contextlib
import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

import platformdirs

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.runs.folder import MANIFEST, RunFolder

OUTPUTS = "outputs"
RECENT = {"last": "newest", "previous": "second newest"}


def find_runs(path: Path) -> Iterator[RunFolder]:
    """Yield the run folders at or under `path`, but not their jobs or MLflow's copies."""
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = sorted(name for name in subfolders if name != "artifacts")
        if MANIFEST in names:
            subfolders.clear()
            yield RunFolder(Path(folder))


def folder_meant(typed: str | os.PathLike[str]) -> Path:
    """Turn a typed folder into a path, in which `last` and `previous` stand for recent runs.

    `last/3` is the folder 3 inside the newest run. A real folder with such a name comes first."""
    path = Path(os.path.expanduser(typed))
    word, *inside = path.parts or ("",)
    if word not in RECENT or os.path.isdir(word):
        return path
    runs, place = runs_made_here(), list(RECENT).index(word)
    if place >= len(runs):
        raise PacexpError(
            f"{word} stands for the {RECENT[word]} run made from this folder, and there is none; "
            "give a run's folder"
        )
    return runs[place].path.joinpath(*inside)


def folder_given(typed: str) -> Path:
    """Do the same as `folder_meant`, and tell the user which folder `last` or `previous` is."""
    path = folder_meant(typed)
    if path != Path(os.path.expanduser(typed)):
        messages.inform(f"{typed} is {messages.relative_path(path)}")
    return path


def runs_made_here() -> list[RunFolder]:
    """List the runs that were made from the working folder, newest first."""
    return newest_first([*find_runs(Path(OUTPUTS)), *_made_elsewhere()])


def newest_first(runs: Iterable[RunFolder]) -> list[RunFolder]:
    return sorted({run.path: run for run in runs}.values(), key=started, reverse=True)


def started(run: RunFolder) -> float:
    """Return when a run began. A damaged run has a time too, so that `last` does not skip it."""
    return run.manifest.started if run.is_readable() else (run.path / MANIFEST).stat().st_mtime


def remember(run: RunFolder) -> None:
    """Note a run that `hydra.run.dir` has put outside ./outputs, so that `last` can find it."""
    if not run.path.is_relative_to(Path.cwd() / OUTPUTS):
        with contextlib.suppress(OSError):
            _list_file().parent.mkdir(parents=True, exist_ok=True)
            with _list_file().open("a", encoding="ascii") as listed:
                listed.write(json.dumps([str(run.path), run.manifest.id]) + "\n")


def _made_elsewhere() -> Iterator[RunFolder]:
    with contextlib.suppress(OSError):
        for line in _list_file().read_bytes().splitlines():
            with contextlib.suppress(ValueError, TypeError):
                path, our_id = json.loads(line)
                run = RunFolder(Path(path))
                if run.exists() and not (run.is_readable() and run.manifest.id != our_id):
                    yield run


def _list_file() -> Path:
    """Name the file that lists the runs outside ./outputs.

    It is in the user's cache, because such a run must leave nothing in the working folder."""
    name = hashlib.sha256(os.fsencode(Path.cwd())).hexdigest()[:24]
    return platformdirs.user_cache_path("pacexp-runs", appauthor=False) / name
