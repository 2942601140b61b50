"""The run folder, which is the record of a run. docs/files.md lists what is in it."""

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

import yaml

from pacexp.agents.snapshot import Snapshot
from pacexp.base import files, system
from pacexp.base.errors import PacexpError, first_few
from pacexp.base.messages import relative_path
from pacexp.base.shell import command_line, shell_words
from pacexp.maze.series import Series, maze_text, natural_order
from pacexp.runs import upgrade
from pacexp.runs.changes import changes
from pacexp.runs.file_list import REPLACED, FileList
from pacexp.runs.games.mazes import maze_file_names
from pacexp.runs.games.stored import GAMES, REPLAYS, LazyResults, StoredGames
from pacexp.runs.manifest import FORMAT, Manifest, Status
from pacexp.runs.results import MAY_BE_NAN, RUN_METRICS, GameResult, Result, summarise
from pacexp.runs.schema import seeds_of

MANIFEST, RESULT, AGENT, LOCK = "run.json", "result.json", "agent", ".lock"
_READ_BACK = (MANIFEST, RESULT, GAMES, REPLAYS, AGENT, "written", "study.json", "inputs")
_KEPT_BY_A_RESUME = ("id", "started", "agent_hash", "warnings", "rerun_of")


class RunFolder:
    """The folder of any study. A study of several runs has a subfolder for each of them."""

    def __init__(self, path: Path) -> None:
        self.path: Path = system.LongPath(os.path.abspath(str(path)))
        self.files = FileList(self.path)
        self.games = StoredGames(self.files)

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
        if not self.exists():
            return
        before = self.manifest
        if changed := changes(before, manifest):
            first_command = f" ({shell_words(*before.sweep)})" if before.sweep else ""
            raise PacexpError(
                f"cannot resume {self.path}: the {' and the '.join(changed[:2])} changed; "
                f"repeat the first command{first_command} on the same files, or leave out resume="
            )
        if manifest.kind == "run" and manifest.config["games"] < before.config["games"]:
            self.check_drops_no_game(manifest.config["games"], seeds_of(before.config))

    def check_drops_no_game(self, games: int, seeds: Sequence[int]) -> None:
        """Refuse to cut the run down to `games` games, if a later one of `seeds` has been played.

        A run that has failed may be cut down to the games before its fault. Its replays all stay.
        """
        if self.manifest.status != "failed" and (later := self.games.with_a_replay(seeds[games:])):
            played = seeds.index(later[-1]) + 1
            raise PacexpError(
                f"{self.path} holds {played:,} games, and a resume drops none; "
                f"ask for at least {played:,}, or leave out resume="
            )

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """Lock the folder, so that no other pacexp plays into it."""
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
        self.files.back_up_if_changed(RESULT)
        files.remove(self.path / RESULT)

    def store_agent(self, subfolder: str, snapshot: Snapshot) -> None:
        for name in snapshot.copied():
            self.files.write_record(f"{subfolder}/{name}", snapshot.path_of(name).read_bytes())

    def store_mazes(self, subfolder: str, series: Series) -> None:
        for name, layout in zip(maze_file_names(series), series, strict=True):
            self.files.write_record(f"{subfolder}/{name}", maze_text(layout))

    def store_keys(self, config: Mapping[str, Any], arguments: Sequence[str]) -> None:
        """Write the two files in which users of Hydra look for a run's keys."""
        dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
        for name, value in (("config", dict(config)), ("overrides", list(arguments))):
            text = yaml.dump(value, Dumper=dumper, sort_keys=False, allow_unicode=True)
            self.files.write(f".hydra/{name}.yaml", text)

    def finish(self, metrics: Mapping[str, float], failure: str | None = None, **more: Any) -> None:
        """Write result.json, the last file. `failure` says which of a study's jobs failed."""
        manifest = self.manifest.as_json()
        kept = ("format", "kind", "name", "versions", "config", "maze_hash", "agent_hash")
        result = {key: manifest[key] for key in kept if key in manifest}
        self.files.write_record(RESULT, files.json_text({**result, "metrics": metrics, **more}))
        self.end("failed" if failure else "finished", failure)

    def update(self, **fields: Any) -> None:
        if (manifest := replace(self.manifest, **fields)) != self.manifest:
            self._write_manifest(manifest)

    def relabel(self, name: str, config: dict[str, Any]) -> None:
        """Give a finished run another name or note. Its games stay as they are."""
        upgrade.prepare_for_writing(self.manifest, self.files)
        self.update(name=name, config=config)
        result = self.conclusions() | {"name": name, "config": config}
        self.files.write_record(RESULT, files.json_text(result))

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
        aside = self.path.parent / REPLACED / f"{self.path.name}-{suffix}"
        files.make_folder(aside.parent)
        files.patiently(self.path.rename, aside)
        vars(self).pop("manifest", None)
        self.files = FileList(self.path)
        self.games = StoredGames(self.files)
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
        if self.is_readable():
            our_id = self.manifest.id
            folders = [f for f in folders if not f.is_readable() or f.manifest.parent == our_id]
        return sorted(folders, key=lambda job: natural_order(job.path))

    def study(self) -> "RunFolder | None":
        """The sweep, tuning or tournament that this run is part of, and still lies in."""
        above = RunFolder(self.path.parent)
        return above if above.is_readable() and above.manifest.id == self.manifest.parent else None

    def replaced(self) -> list["RunFolder"]:
        return [RunFolder(path.parent) for path in self.path.glob(f"{REPLACED}/*/{MANIFEST}")]

    def sums_up(self, games: Sequence[GameResult]) -> bool:
        """Whether the folder is finished, and games.csv and result.json agree with `games`."""
        try:
            metrics, rows = self.metrics(), self.games.table()
        except PacexpError:
            return False
        if [(row["seed"], row["score"]) for row in rows] != [(g.seed, g.score) for g in games]:
            return False
        expected = summarise(games, self.manifest.config)
        names = RUN_METRICS - {"score_ci_low", "score_ci_high"}  # a release may refine their method
        return all(_is_about(metrics[name], expected[name]) for name in names)

    def finished_games(self) -> list[dict[str, Any]]:
        """Read games.csv, and refuse if it does not agree with result.json."""
        rows, metrics = self.games.table(), self.metrics()
        scores = [row["score"] for row in rows]
        seeds = list(seeds_of(self.manifest.config, int(metrics["games"])))
        is_whole = [row["seed"] for row in rows] == seeds
        if not (is_whole and _is_about(metrics["score_mean"], fmean(scores))):
            raise PacexpError(
                f"{self.path / GAMES} does not agree with {RESULT}; "
                f"repair it with {resume_command(self)}"
            )
        return rows

    def conclusions(self) -> dict[str, Any]:
        """Read result.json."""
        return files.read_json(self.path / RESULT, FORMAT)

    def failures(self) -> dict[str, str]:
        """The errors of a finished sweep's or tuning's failed jobs, by their names."""
        return dict(self.conclusions().get("failures") or {})

    def metrics(self) -> dict[str, float]:
        stored = self.conclusions().get("metrics")
        needed = RUN_METRICS if self.manifest.kind == "run" else set()
        if not (
            isinstance(stored, dict)
            and needed <= stored.keys()
            and all(stored[name] is not None for name in needed - MAY_BE_NAN)
            and all(isinstance(value, int | float | None) for value in stored.values())
        ):
            raise PacexpError(f"{self.path / RESULT} is damaged; restore it or run again")
        return {name: math.nan if value is None else value for name, value in stored.items()}

    def result(self) -> Result:
        manifest, metrics = self.manifest, self.metrics()
        games, view = LazyResults(self.games, int(metrics["games"])), self.games.view
        return Result(manifest.name, self.path, metrics, manifest.config, games, _view=view)

    def _write_manifest(self, manifest: Manifest) -> None:
        files.write(self.path / MANIFEST, files.json_text(manifest.as_json()))
        self.manifest = manifest

    @contextlib.contextmanager
    def _locked(self) -> Iterator[bool]:
        """Try to take the folder's lock, and yield False if another process has it."""
        from filelock import FileLock, Timeout  # filelock is slow to import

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


def resume_command(folder: RunFolder, *keys: str) -> str:
    return command_line(f"resume={relative_path(folder.path)}", *keys)


def rerun_command(folder: RunFolder, *keys: str) -> str:
    return command_line("rerun", relative_path(folder.path), *keys)


def _is_about(a: float, b: float) -> bool:
    return math.isclose(a, b) or (math.isnan(a) and math.isnan(b))
