"""The run folder, which is the record of a run. docs/reference.md lists what is in it."""

import contextlib
import functools
import math
import os
import shutil
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

import yaml

from pacexp.agents.snapshot import Snapshot
from pacexp.base import files, messages, system
from pacexp.base.errors import PacexpError, first_few
from pacexp.base.shell import command_line
from pacexp.maze.series import Series, natural_order
from pacexp.runs import upgrade
from pacexp.runs.changes import check_resumable
from pacexp.runs.file_list import FileList
from pacexp.runs.games.mazes import maze_files
from pacexp.runs.games.stored import GAMES, REPLAYS, LazyResults, StoredGames
from pacexp.runs.manifest import FORMAT, Manifest, Status
from pacexp.runs.results import MAY_BE_NAN, RUN_METRICS, GameResult, Result, summarise
from pacexp.runs.seeds import seeds_of

MANIFEST, RESULT, AGENT, REPLACED = "run.json", "result.json", "agent", "replaced"
LOCK = ".lock"
_READ_BACK = (MANIFEST, RESULT, GAMES, REPLAYS, AGENT, "written", "study.json", "inputs")
_KEPT_BY_A_RESUME = ("id", "started", "agent_hash", "warnings", "rerun_of")


class RunFolder:
    """The folder of any study. A study of several runs has a subfolder for each of them."""

    def __init__(self, path: Path) -> None:
        self.path: Path = system.LongPath(os.path.abspath(str(path)))
        self.games = StoredGames(
            self.path, self.write_record, lambda *file: self.files.add_hash(*file)
        )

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
        """run.json is read once. To see another process's changes, make a new `RunFolder`."""
        if not self.exists():
            raise PacexpError(f"{self.path} is no run folder; give one that holds {MANIFEST}")
        return upgrade.upgraded(Manifest.read(self.path / MANIFEST), self.path)

    def check_is_free(self) -> None:
        """Refuse a new study's folder if the user has a file there that pacexp would read back."""
        if taken := [name for name in _READ_BACK if os.path.lexists(self.path / name)]:
            raise PacexpError(
                f"{self.path} has {first_few(taken, 3)}, which pacexp would write to; "
                "choose a new folder"
            )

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
    def held(self) -> Iterator[None]:
        """Keep every other pacexp from playing into the folder meanwhile."""
        files.make_folder(self.path)
        with self._locked() as acquired:
            if not acquired:
                raise PacexpError(f"another pacexp is at work in {self.path}; wait for it")
            yield

    def begin(self, manifest: Manifest) -> None:
        """Mark the folder as running. A run that is resumed keeps its id and its time."""
        if self.exists():
            before = self.manifest
            upgrade.prepare_for_writing(before, self.files)
            kept = {name: value for name in _KEPT_BY_A_RESUME if (value := getattr(before, name))}
            modules = (manifest.outside_modules or {}) | (before.outside_modules or {})
            manifest = replace(manifest, **kept, outside_modules=modules or None)
        else:
            manifest = replace(manifest, started=time.time())
        files.make_folder(self.path)
        self._write_manifest(manifest)
        self._keep_the_users(RESULT)
        files.remove(self.path / RESULT)

    def write_record(self, name: str, content: str | bytes) -> None:
        """Write a file that pacexp reads back, and that therefore must have this very name."""
        content = content if isinstance(content, bytes) else files.encoded(content)
        path = self.path / name
        is_there = path.is_file() and path.read_bytes() == content
        if not is_there:
            self._keep_the_users(name)
        self.files.add(name, content)
        if not is_there:
            files.make_folder(path.parent)
            files.write(path, content)

    def store_agent(self, subfolder: str, snapshot: Snapshot) -> None:
        for name in snapshot.copied():
            self.write_record(f"{subfolder}/{name}", snapshot.path_of(name).read_bytes())

    def store_mazes(self, subfolder: str, series: Series) -> None:
        for name, text in maze_files(series).items():
            self.write_record(f"{subfolder}/{name}", text)

    def store_keys(self, config: Mapping[str, Any], arguments: Sequence[str]) -> None:
        """Write the two files in which users of Hydra look for a run's keys."""
        dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
        for name, value in (("config", dict(config)), ("overrides", list(arguments))):
            text = yaml.dump(value, Dumper=dumper, sort_keys=False, allow_unicode=True)
            self.files.write(f".hydra/{name}.yaml", text)

    def finish(self, metrics: Mapping[str, float], failure: str | None = None, **more: Any) -> None:
        """Write result.json, the last file. `failure` says which part of a study has none."""
        manifest = self.manifest.as_json()
        kept = ("format", "kind", "name", "versions", "config", "maze_hash", "agent_hash")
        result = {key: manifest[key] for key in kept if key in manifest}
        self.write_record(RESULT, files.json_text({**result, "metrics": metrics, **more}))
        self.end("failed" if failure else "finished", failure)

    def update(self, **fields: Any) -> None:
        if (manifest := replace(self.manifest, **fields)) != self.manifest:
            self._write_manifest(manifest)

    def relabel(self, name: str, config: dict[str, Any]) -> None:
        """Give a finished run another name or note. Its games stay as they are."""
        upgrade.prepare_for_writing(self.manifest, self.files)
        self.update(name=name, config=config)
        result = self.conclusions() | {"name": name, "config": config}
        self.write_record(RESULT, files.json_text(result))

    def set_aside(self, until_needed: bool = False) -> str:
        """Move a job's folder to replaced/, for good or until `bring_back`. Returns its id."""
        our_id = self.manifest.id
        self._move_aside("unused" if until_needed else files.file_name(our_id))
        return our_id

    def bring_back(self) -> None:
        unused = self.path.parent / REPLACED / f"{self.path.name}-unused"
        if RunFolder(unused).is_readable() and not self.path.exists():
            files.patiently(unused.rename, self.path)

    def set_aside_if_damaged(self) -> Path | None:
        """Move the folder to replaced/ if its run.json cannot be read. Returns its new path."""
        if not self.exists() or self.is_readable():
            return None
        return self._move_aside(f"damaged-{time.time_ns()}")

    def _move_aside(self, suffix: str) -> Path:
        files.make_folder(self.path.parent / REPLACED)
        for cached in ("manifest", "files"):
            vars(self).pop(cached, None)
        aside = self.path.parent / REPLACED / f"{self.path.name}-{suffix}"
        files.patiently(self.path.rename, aside)
        return aside

    def end(self, status: Status, error: str | None = None) -> None:
        self._write_manifest(replace(self.manifest, status=status, ended=time.time(), error=error))

    def status(self) -> Status:
        """The status in run.json. A running study whose process is gone counts as killed."""
        if self.manifest.status != "running":
            return self.manifest.status
        with (self.study() or self)._locked() as abandoned:
            return "killed" if abandoned else "running"

    def jobs(self) -> list["RunFolder"]:
        """The folders of this study's jobs, including those whose run.json is damaged."""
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

    def sums_up(self, games: Sequence[GameResult]) -> bool:
        """Whether the folder is finished, and games.csv and result.json agree with `games`."""
        try:
            metrics, rows = self.metrics(), self.games.table()
        except PacexpError:
            return False
        if [(row["seed"], row["score"]) for row in rows] != [(g.seed, g.score) for g in games]:
            return False
        due = summarise(games, self.manifest.config)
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
        """Read result.json."""
        return files.read_json(self.path / RESULT, FORMAT)

    def failures(self) -> dict[str, str]:
        """The errors of a finished sweep's or tuning's failed jobs, by their names."""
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

    def _keep_the_users(self, name: str) -> None:
        """If the file of that name is not as pacexp wrote it, copy it to replaced/."""
        path = self.path / name
        if path.is_file() and not self.files.is_ours(name):
            copy = self.path / REPLACED / f"{files.short_hash(path.read_bytes())[:8]}-{path.name}"
            files.make_folder(copy.parent)
            shutil.copy2(path, copy)
            shown = [messages.relative_path(each) for each in (path, copy)]
            messages.warn(
                "{} had been changed, and is written anew; yours is now {}".format(*shown)
            )

    def _write_manifest(self, manifest: Manifest) -> None:
        files.write(self.path / MANIFEST, files.json_text(manifest.as_json()))
        self.manifest = manifest

    @contextlib.contextmanager
    def _locked(self) -> Iterator[bool]:
        from filelock import FileLock, Timeout  # it imports asyncio

        lock = FileLock(self.path / LOCK)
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
