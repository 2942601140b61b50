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
    """The run folders at or under `path`, without the jobs inside them or MLflow's copies."""
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = sorted(name for name in subfolders if name != "artifacts")
        if MANIFEST in names:
            subfolders.clear()
            yield RunFolder(Path(folder))


def folder_meant(typed: str | os.PathLike[str]) -> Path:
    """`last` is the newest run and `last/3` lies in it, unless a folder has that name."""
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
    """Like `folder_meant`, and tell the user which folder `last` has turned out to be."""
    path = folder_meant(typed)
    if path != Path(os.path.expanduser(typed)):
        messages.inform(f"{typed} is {messages.relative_path(path)}")
    return path


def runs_made_here() -> list[RunFolder]:
    """Newest first."""
    return newest_first([*find_runs(Path(OUTPUTS)), *_made_elsewhere()])


def newest_first(runs: Iterable[RunFolder]) -> list[RunFolder]:
    return sorted({run.path: run for run in runs}.values(), key=started, reverse=True)


def started(run: RunFolder) -> float:
    """A damaged run counts too, or `last` would silently be an older one."""
    return run.manifest.started if run.is_readable() else (run.path / MANIFEST).stat().st_mtime


def remember(run: RunFolder) -> None:
    """One that `hydra.run.dir` has put where no search of ./outputs would find it."""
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
    """In the user's cache, since a run that is told to go elsewhere leaves nothing here."""
    name = hashlib.sha256(os.fsencode(Path.cwd())).hexdigest()[:24]
    return platformdirs.user_cache_path("pacexp-runs", appauthor=False) / name
