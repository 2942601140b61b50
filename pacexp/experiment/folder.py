"""The run folder, which is the record of a run. docs/reference.md lists what is in it."""

import contextlib
import csv
import errno
import functools
import math
import os
import platform
import re
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

from pacexp import __version__
from pacexp.base import files
from pacexp.base.errors import PacexpError
from pacexp.experiment.record import GameRecord
from pacexp.experiment.replay import read_record, write_replay
from pacexp.experiment.results import COLUMNS, GameResult, Result, table_row
from pacexp.maze.series import natural_order

FORMAT = 1
MANIFEST, RESULT, GAMES, REPLAYS, AGENT = "run.json", "result.json", "games.csv", "replays", "agent"
_LOCK = ".lock"


class RunFolder:
    """That of a single run, a sweep or a tournament; the last two hold one for each job."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.abspath(path))
        self.failure: str | None = None
        """Set this if the run gets to its end, but a part of it has failed."""

    def exists(self) -> bool:
        return os.path.isfile(self.path / MANIFEST)

    def is_finished(self) -> bool:
        return os.path.isfile(self.path / RESULT)

    def manifest(self) -> dict[str, Any]:
        if not self.exists():
            raise PacexpError(f"{self.path} is no run folder; give one that holds {MANIFEST}")
        manifest = files.read_json(self.path / MANIFEST, FORMAT)
        if not manifest.keys() >= {"id", "kind", "name", "status", "started", "config"}:
            raise PacexpError(f"{self.path / MANIFEST} is damaged; restore it or run again")
        return manifest

    def begin(self, kind: str, name: str, config: Mapping[str, Any], **more: Any) -> None:
        """Write the manifest. A run that is resumed keeps its identity."""
        before = self.manifest() if self.exists() else {}
        manifest = {
            "format": FORMAT,
            "id": before.get("id", uuid.uuid4().hex),
            "kind": kind,
            "name": name,
            "status": "running",
            "started": before.get("started", time.time()),
            "versions": versions(),
            "config": config,
            **more,
        }
        files.write_json(self.path / MANIFEST, manifest)
        (self.path / RESULT).unlink(missing_ok=True)

    def end(self, status: str, error: str | None = None) -> None:
        """`status` is finished, failed or killed."""
        ending = {"status": status, "ended": time.time(), "error": error}
        files.write_json(self.path / MANIFEST, self.manifest() | ending)

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """Hold the folder, and note in the manifest how the block ends."""
        files.make_folder(self.path)
        with self._locked() as acquired:
            if not acquired:
                raise PacexpError(f"another pacexp is at work in {self.path}; wait for it")
            try:
                yield
            except BaseException as error:
                with contextlib.suppress(PacexpError):  # the disk may be full
                    killed = isinstance(error, KeyboardInterrupt)
                    self.end("killed" if killed else "failed", None if killed else str(error))
                raise
            self.end("failed" if self.failure else "finished", self.failure)

    def status(self) -> str:
        """Like the manifest's, but a run that died without a word counts as killed."""
        if (status := self.manifest()["status"]) != "running":
            return status
        with self._locked() as abandoned:
            return "killed" if abandoned else "running"

    def jobs(self) -> list["RunFolder"]:
        folders = [RunFolder(path.parent) for path in self.path.glob(f"*/{MANIFEST}")]
        return sorted(folders, key=lambda folder: natural_order(folder.path))

    def store_sources(self, sources: Mapping[str, bytes]) -> None:
        for name, text in sources.items():
            files.make_folder((self.path / AGENT / name).parent)
            files.write(self.path / AGENT / name, text)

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
        for seed in seeds if self.exists() else ():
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

    def write_result(self, metrics: Mapping[str, float], **more: Any) -> None:
        manifest = self.manifest()
        kept = ("format", "kind", "name", "versions", "config", "maze_hash", "agent_hash")
        result = {key: manifest[key] for key in kept if key in manifest}
        files.write_json(self.path / RESULT, {**result, "metrics": metrics, **more})

    def metrics(self) -> dict[str, float]:
        stored = files.read_json(self.path / RESULT, FORMAT).get("metrics")
        if not isinstance(stored, dict):
            raise PacexpError(f"{self.path / RESULT} is damaged; restore it or run again")
        return {name: math.nan if value is None else value for name, value in stored.items()}

    def result(self) -> Result:
        manifest, metrics = self.manifest(), self.metrics()
        games = _StoredGames(self, int(metrics["games"]))
        return Result(manifest["name"], self.path, metrics, manifest["config"], games)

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


@functools.cache
def versions() -> dict[str, str]:
    libraries = {name: metadata.version(name) for name in ("numpy", "numba", "hydra-core")}
    return {"pacexp": __version__, "python": platform.python_version(), **libraries}
