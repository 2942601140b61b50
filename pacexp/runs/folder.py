"""The run folder, which is the record of a run. docs/reference.md lists what is in it."""

import contextlib
import functools
import math
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

from pacexp.base import files, messages
from pacexp.base.errors import PacexpError, command_line
from pacexp.maze.series import natural_order
from pacexp.runs.file_list import FileList
from pacexp.runs.games.stored import GAMES, REPLAYS, LazyResults, StoredGames
from pacexp.runs.manifest import FORMAT, Manifest, Status
from pacexp.runs.results import MAY_BE_NAN, RUN_METRICS, Result, summarise
from pacexp.runs.resume import check_resumable
from pacexp.runs.seeds import seeds_of

MANIFEST, RESULT, AGENT, REPLACED = "run.json", "result.json", "agent", "replaced"
_LOCK = ".lock"
_KEPT_BY_A_RESUME = (
    "id",
    "started",
    "agent_hash",
    "agent_files",
    "warnings",
    "rerun_of",
    "upload_hash",
)


class RunFolder:
    """That of any study. One of several runs holds a folder for each."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.abspath(path))
        self.games = StoredGames(self.path)

    @functools.cached_property
    def files(self) -> FileList:
        """The files that pacexp has written here. All that it writes goes through this list."""
        return FileList(self.path, messages.warn)

    def exists(self) -> bool:
        return os.path.isfile(self.path / MANIFEST)

    def is_readable(self) -> bool:
        with contextlib.suppress(PacexpError):
            return self.manifest is not None
        return False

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
            if manifest.kind == "run" and manifest.config["games"] < self.manifest.config["games"]:
                self.check_drops_no_game(manifest.config["games"], seeds_of(self.manifest.config))

    def check_drops_no_game(self, games: int, seeds: Sequence[int]) -> None:
        """Refuse if one of `seeds` has been played that is not among the first so many `games`.

        A run that has failed may be cut down to the games before its fault. Its replays all stay.
        """
        if self.manifest.status == "failed":
            return
        recorded = {path.name for path in (self.path / REPLAYS).glob("seed*.json")}
        beyond = [n for n, seed in enumerate(seeds, 1) if f"seed{seed}.json" in recorded]
        if beyond and beyond[-1] > games:
            raise PacexpError(
                f"{self.path} holds {beyond[-1]:,} games, and a resume drops none; "
                f"ask for at least {beyond[-1]:,}, or leave out resume="
            )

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
                    if isinstance(error, KeyboardInterrupt | SystemExit):  # or pre-empted
                        self.end("killed")
                    else:
                        self.end("failed", str(error))
                raise

    def begin(self, manifest: Manifest) -> None:
        """A run that is resumed keeps its id, its time, and what it knows of its agent."""
        if self.exists():
            before = self.manifest
            kept = list(_KEPT_BY_A_RESUME)
            if manifest.agent_folder == str(self.path / AGENT):  # its copy plays
                kept.append("agent_folder")
            known = {name: value for name in kept if (value := getattr(before, name))}
            manifest = replace(manifest, **known, parent=manifest.parent or before.parent)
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

    def update(self, **fields: Any) -> None:
        if (manifest := replace(self.manifest, **fields)) != self.manifest:
            self._write_manifest(manifest)

    def relabel(self, name: str, config: dict[str, Any]) -> None:
        """Of a finished run, whose games stay as they are."""
        self.update(name=name, config=config)
        files.write_json(self.path / RESULT, self.conclusions() | {"name": name, "config": config})

    def set_aside(self) -> str:
        """Move a job's folder to its study's `replaced`, to be played anew. Returns its id."""
        our_id = self.manifest.id
        self._move_aside(files.file_name(our_id))
        del self.manifest
        return our_id

    def put_away(self) -> str:
        """Move a job's folder to its study's `replaced`, until `bring_back`. Returns its id."""
        our_id = self.manifest.id
        self._move_aside("unused")
        return our_id

    def bring_back(self) -> None:
        unused = self.path.parent / REPLACED / f"{self.path.name}-unused"
        if RunFolder(unused).is_readable() and not self.path.exists():
            unused.rename(self.path)

    def set_aside_if_damaged(self) -> Path | None:
        """Without its manifest, nobody can say whose its games are. Returns where they went."""
        if not self.exists() or self.is_readable():
            return None
        return self._move_aside(f"damaged-{time.time_ns()}")

    def _move_aside(self, suffix: str) -> Path:
        files.make_folder(self.path.parent / REPLACED)
        return self.path.rename(self.path.parent / REPLACED / f"{self.path.name}-{suffix}")

    def end(self, status: Status, error: str | None = None) -> None:
        self._write_manifest(replace(self.manifest, status=status, ended=time.time(), error=error))

    def status(self) -> Status:
        """Like the manifest's, but a run that died without a word counts as killed."""
        if self.manifest.status != "running":
            return self.manifest.status
        with self._locked() as abandoned:
            return "killed" if abandoned else "running"

    def jobs(self) -> list["RunFolder"]:
        """Damaged ones too, but no other study that happens to lie in this folder."""
        folders = [RunFolder(path.parent) for path in self.path.glob(f"*/{MANIFEST}")]
        return sorted(filter(self._may_have_made, folders), key=lambda job: natural_order(job.path))

    def study(self) -> "RunFolder | None":
        """The sweep, tuning or tournament that this run is part of, and still lies in."""
        above = RunFolder(self.path.parent)
        return above if above.is_readable() and above.manifest.id == self.manifest.parent else None

    def replaced(self) -> list["RunFolder"]:
        return [RunFolder(path.parent) for path in self.path.glob(f"{REPLACED}/*/{MANIFEST}")]

    def _may_have_made(self, job: "RunFolder") -> bool:
        if not (self.is_readable() and job.is_readable()):
            return True
        return job.manifest.parent == self.manifest.id

    def store_sources(self, sources: Mapping[str, bytes]) -> None:
        for name, text in sources.items():
            path = self.path / AGENT / name
            # The copy may be what is playing, and numba would compile a rewritten file anew.
            if not (path.is_file() and path.read_bytes() == text):
                files.make_folder(path.parent)
                files.write(path, text)

    def remove_stored(self, name: str) -> None:
        (self.path / AGENT / name).unlink(missing_ok=True)

    def is_whole(self, seeds: Sequence[int]) -> bool:
        """Whether it is finished, and its replays, games.csv and result.json still agree."""
        try:
            metrics, rows = self.metrics(), self.games.table()
        except PacexpError:
            return False
        if "rank" in metrics:  # a tournament's entry may have stopped early
            seeds = seeds[: int(metrics["games"])]
        games = list(self.games.recorded(seeds).values())
        listed = [(row["seed"], row["score"]) for row in rows]
        if len(games) < len(seeds) or listed != [(game.seed, game.score) for game in games]:
            return False
        due = summarise(games)
        names = RUN_METRICS - {"score_ci_low", "score_ci_high"}  # a release may refine their method
        return all(_is_about(metrics[name], due[name]) for name in names)

    def finished_games(self) -> list[dict[str, Any]]:
        """The rows of a finished run, which must be those that result.json sums up."""
        rows, metrics = self.games.table(), self.metrics()
        scores = [row["score"] for row in rows]
        seeds = list(seeds_of(self.manifest.config, int(metrics["games"])))
        is_whole = [row["seed"] for row in rows] == seeds
        if not (is_whole and _is_about(metrics["score_mean"], fmean(scores))):
            raise PacexpError(
                f"{self.path / GAMES} does not agree with {RESULT}; "
                f"mend it with {command_line(f'resume={self.path}')}"
            )
        return rows

    def conclusions(self) -> dict[str, Any]:
        """All of result.json."""
        return files.read_json(self.path / RESULT, FORMAT)

    def failures(self) -> dict[str, str]:
        """Of a sweep or a tuning that has ended: each failed job's error, by its name."""
        return dict(self.conclusions().get("failures") or {})

    def metrics(self) -> dict[str, float]:
        stored: Any = self.conclusions().get("metrics")
        needed = RUN_METRICS if self.manifest.kind == "run" else set()
        is_whole = isinstance(stored, dict) and needed <= stored.keys()
        is_whole = is_whole and all(stored[name] is not None for name in needed - MAY_BE_NAN)
        if not is_whole or not all(isinstance(v, int | float | None) for v in stored.values()):
            raise PacexpError(f"{self.path / RESULT} is damaged; restore it or run again")
        return {name: math.nan if value is None else value for name, value in stored.items()}

    def result(self) -> Result:
        manifest, metrics = self.manifest, self.metrics()
        games, view = LazyResults(self.games, int(metrics["games"])), self.games.view
        return Result(manifest.name, self.path, metrics, manifest.config, games, _view=view)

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


def _is_about(stored: float, due: float) -> bool:
    return math.isnan(stored) if math.isnan(due) else math.isclose(stored, due, rel_tol=1e-9)
