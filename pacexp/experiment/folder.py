"""The run folder, which is the record of a run. docs/reference.md lists what is in it."""

import contextlib
import csv
import errno
import functools
import math
import os
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.experiment.manifest import FORMAT, Manifest, Status
from pacexp.experiment.record import GameRecord
from pacexp.experiment.replay import read_record, write_replay
from pacexp.experiment.results import COLUMNS, GameResult, Result, table_row
from pacexp.experiment.resume import check_resumable
from pacexp.maze.series import natural_order

MANIFEST, RESULT, GAMES, REPLAYS, AGENT = "run.json", "result.json", "games.csv", "replays", "agent"
_LOCK = ".lock"


class RunFolder:
    """That of any study. One of several runs holds a folder for each."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.abspath(path))

    def exists(self) -> bool:
        return os.path.isfile(self.path / MANIFEST)

    def is_finished(self) -> bool:
        return os.path.isfile(self.path / RESULT)

    @functools.cached_property
    def manifest(self) -> Manifest:
        """Read once. To see what another process has written since, make a new `RunFolder`."""
        if not self.exists():
            raise PacexpError(f"{self.path} is no run folder; give one that holds {MANIFEST}")
        return Manifest.read(self.path / MANIFEST)

    def check_resumable(self, manifest: Manifest) -> None:
        """Refuse if the folder holds other games than `manifest` describes."""
        if self.exists():
            check_resumable(self.path, self.manifest, manifest)

    @contextlib.contextmanager
    def running(self, manifest: Manifest) -> Iterator[None]:
        """Hold the folder and begin. The block calls `finish`; any other ending is noted here."""
        self.check_resumable(manifest)
        files.make_folder(self.path)
        with self._locked() as acquired:
            if not acquired:
                raise PacexpError(f"another pacexp is at work in {self.path}; wait for it")
            try:
                self.begin(manifest)
                yield
            except BaseException as error:
                with contextlib.suppress(PacexpError):  # the disk may be full
                    if isinstance(error, KeyboardInterrupt):
                        self.end("killed")
                    else:
                        self.end("failed", str(error))
                raise

    def begin(self, manifest: Manifest) -> None:
        """A run that is resumed keeps its id and its time."""
        if self.exists():
            manifest = replace(manifest, id=self.manifest.id, started=self.manifest.started)
        files.make_folder(self.path)
        self._write_manifest(manifest)
        (self.path / RESULT).unlink(missing_ok=True)

    def finish(self, metrics: Mapping[str, float], failure: str | None = None, **more: Any) -> None:
        """Write result.json, the last file. `failure` says which part of a study has none."""
        manifest = self.manifest.as_json()
        kept = ("format", "kind", "name", "versions", "config", "maze_hash", "agent_hash")
        result = {key: manifest[key] for key in kept if key in manifest}
        files.write_json(self.path / RESULT, {**result, "metrics": metrics, **more})
        self.end("failed" if failure else "finished", failure)

    def end(self, status: Status, error: str | None = None) -> None:
        self._write_manifest(replace(self.manifest, status=status, ended=time.time(), error=error))

    def status(self) -> Status:
        """Like the manifest's, but a run that died without a word counts as killed."""
        if self.manifest.status != "running":
            return self.manifest.status
        with self._locked() as abandoned:
            return "killed" if abandoned else "running"

    def jobs(self) -> list["RunFolder"]:
        folders = [RunFolder(path.parent) for path in self.path.glob(f"*/{MANIFEST}")]
        return sorted(folders, key=lambda folder: natural_order(folder.path))

    def store_sources(self, sources: Mapping[str, bytes]) -> None:
        for name, text in sources.items():
            path = self.path / AGENT / name
            # The copy may be what is playing, and numba would compile a rewritten file anew.
            if not (path.is_file() and path.read_bytes() == text):
                files.make_folder(path.parent)
                files.write(path, text)

    def replay_path(self, seed: int) -> Path:
        return self.path / REPLAYS / f"seed{seed}.json"

    def add_game(self, heading: dict[str, Any], record: GameRecord) -> None:
        """The replay, which is written in one step, is the record; games.csv follows it."""
        write_replay(self.replay_path(record.result.seed), heading, record)
        row = files.encoded(files.csv_text([table_row(record.result)]))
        try:
            with (self.path / GAMES).open("ab", buffering=0) as table:
                whole = table.tell()
                if table.write(row) < len(row):
                    table.truncate(whole)
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        except OSError as error:
            raise files.cannot_write(self.path / GAMES, error) from None

    def write_games(self, games: Sequence[GameResult]) -> None:
        files.make_folder(self.path / REPLAYS)
        files.write(self.path / GAMES, files.csv_text([COLUMNS, *map(table_row, games)]))

    def recorded_games(self, seeds: Sequence[int]) -> dict[int, GameResult]:
        """Those of `seeds` that have a whole replay here."""
        games = {}
        for seed in seeds if (self.path / REPLAYS).is_dir() else ():
            with contextlib.suppress(PacexpError):
                games[seed] = read_record(self.replay_path(seed))[1].result
        return games

    def table(self) -> list[dict[str, str]]:
        """The whole rows of games.csv."""
        damaged = PacexpError(f"{self.path / GAMES} is damaged; restore it or run again")
        try:
            with (self.path / GAMES).open(newline="", encoding="utf-8-sig") as table:
                rows = [row for row in csv.DictReader(table) if all(map(row.get, COLUMNS))]
        except FileNotFoundError:
            return []
        except (UnicodeError, csv.Error):
            raise damaged from None
        if not all(re.fullmatch("-?[0-9]+", row[key]) for row in rows for key in ("seed", "score")):
            raise damaged
        return rows

    def metrics(self) -> dict[str, float]:
        stored = files.read_json(self.path / RESULT, FORMAT).get("metrics")
        if not isinstance(stored, dict):
            raise PacexpError(f"{self.path / RESULT} is damaged; restore it or run again")
        return {name: math.nan if value is None else value for name, value in stored.items()}

    def result(self) -> Result:
        manifest, metrics = self.manifest, self.metrics()
        games = _StoredGames(self, int(metrics["games"]))
        return Result(manifest.name, self.path, metrics, manifest.config, games)

    def _write_manifest(self, manifest: Manifest) -> None:
        files.write_json(self.path / MANIFEST, manifest.as_json())
        self.manifest = manifest

    @contextlib.contextmanager
    def _locked(self) -> Iterator[bool]:
        from filelock import FileLock, Timeout  # it imports asyncio

        lock = FileLock(self.path / _LOCK)
        try:
            lock.acquire(timeout=0.2)
        except Timeout:
            yield False
            return
        except (OSError, NotImplementedError):
            pass  # a file system without locks is no reason to refuse
        try:
            yield True
        finally:
            lock.release()


class _StoredGames(Sequence[GameResult]):
    """Read when first needed, so that a long sweep does not hold every job's games."""

    def __init__(self, folder: RunFolder, count: int) -> None:
        self._folder, self._count = folder, count

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        return self._games[index]

    @functools.cached_property
    def _games(self) -> list[GameResult]:
        paths = (self._folder.replay_path(int(row["seed"])) for row in self._folder.table())
        return [read_record(path)[1].result for path in paths]


def find_runs(path: Path) -> Iterator[RunFolder]:
    """The run folders at or under `path`, without the jobs inside them or MLflow's copies."""
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = sorted(name for name in subfolders if name != "artifacts")
        if MANIFEST in names:
            subfolders.clear()
            yield RunFolder(Path(folder))
