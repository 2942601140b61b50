"""Plays a round on a Slurm cluster, through submitit. Each run is one job there."""

import contextlib
import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import submitit

from pacexp.base import messages
from pacexp.base.errors import PacexpError
from pacexp.config.jobs import with_patience
from pacexp.play.pool import Pool, Progress
from pacexp.play.run import Run
from pacexp.runs.folder import AGENT, RunFolder
from pacexp.runs.games.mazes import MAZES
from pacexp.runs.job import Job
from pacexp.runs.schema import read_root
from pacexp.runs.study import Study
from pacexp.studies.command import command, in_the_environment

EXECUTOR = "slurm"
_LONGEST_ARRAY = 1000  # Slurm's default limit is 1,001
_LOOK_SECONDS = 0.5
# submitit takes these keys of the launcher as they are, and all others after "slurm_".
_COMMON_KEYS = (
    *("name", "timeout_min", "mem_gb", "nodes", "stderr_to_stdout"),
    *("cpus_per_task", "gpus_per_node", "tasks_per_node"),
)


class Cluster:
    def __init__(self, study: Study, folder: RunFolder) -> None:
        self._keys, self._folder = study.keys, folder
        settings = _slurms_settings()
        limit = re.search(rb"MaxArraySize\s*=\s*([0-9]+)", settings)
        longest = max(1, min(int(limit[1]), _LONGEST_ARRAY)) if limit else _LONGEST_ARRAY
        self._array_size = study.keys["hydra"]["max_batch_size"] or longest
        if re.search(rb"AccountingStorageType\s*=\s*\S*(none|null)", settings):
            messages.warn(
                "this Slurm keeps no accounts, so a job that dies goes unnoticed; if squeue shows "
                "none and pacexp still waits, press Ctrl-C and go on with resume=FOLDER"
            )

    def play(self, runs: Sequence[Run]) -> Iterator[Progress]:
        due = [run for run in runs if run.missing_seeds()]
        yield from (Progress(0, run=run) for run in runs if run not in due)
        for first in range(0, len(due), self._array_size):
            waiting = self._submit(due[first : first + self._array_size])
            while waiting:
                time.sleep(_LOOK_SECONDS)
                for run in [run for run, job in waiting.items() if job.done()]:
                    games = len(run.missing_seeds())
                    _collect(run, waiting.pop(run))
                    yield Progress(games, run=run)

    def _submit(self, runs: Sequence[Run]) -> dict[Run, Any]:
        """The node finds all that it needs in the run's folder."""
        for run in runs:
            run.begin()
        keys = dict(self._keys["hydra"]["launcher_keys"])
        try:
            executor = submitit.AutoExecutor(
                self._folder.path / ".submitit" / "%j",
                cluster=EXECUTOR,
                slurm_max_num_timeout=keys.pop("max_num_timeout"),
            )
            executor.update_parameters(
                **{key if key in _COMMON_KEYS else f"slurm_{key}": keys[key] for key in keys}
            )
            jobs = executor.map_array(_Task(self._keys), [run.folder.path for run in runs])
        except Exception as error:
            cause = " ".join(str(error).split())[:300]
            raise PacexpError(f"Slurm took no job: {cause}; check the launcher's keys") from None
        return dict(zip(runs, jobs, strict=True))


def _collect(run: Run, job: Any) -> None:
    measured = run.measured
    try:
        run.failure, measured = job.result()
    except Exception:
        run.failure = (
            f"its process died or was cancelled (job {job.job_id}, state {job.state}), as when "
            f"memory or time runs out; see {job.paths.stderr}, and go on with resume=FOLDER"
        )
    run.folder = RunFolder(run.folder.path)  # the node has written to it
    run.read_games()
    run.measured = measured


class _Task(submitit.helpers.Checkpointable):
    """What runs on a node. If it is pre-empted, it is requeued and goes on from its games."""

    def __init__(self, keys: dict[str, Any]) -> None:
        self._keys = keys

    def __call__(self, path: Path) -> tuple[str | None, dict[str, float]]:
        folder = RunFolder(path)
        with (
            command(),
            in_the_environment(self._keys["hydra"]["env_set"]),
            folder.held(),
            _leaving_if_requeued(),
        ):
            messages.release_warnings()
            stored = Job.read(folder.manifest, path / AGENT, path / MAZES)
            job = with_patience(stored, read_root(self._keys))
            run = Run(job, folder, folder.manifest)
            run.read_games()
            run.want(len(job.setup.seeds))
            for _ in Pool(self._keys["workers"] or 1).play([run]):
                pass
        return run.failure, run.measured


@contextlib.contextmanager
def _leaving_if_requeued() -> Iterator[None]:
    """A pre-empted job asks to be requeued, and is refused if Slurm has done that already.

    It must then leave no result, or that would count in place of its next start's.
    """
    try:
        yield
    except subprocess.CalledProcessError as error:
        if error.cmd[:2] == ["scontrol", "requeue"]:
            raise SystemExit(1) from None
        raise


def _slurms_settings() -> bytes:
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        words = ["scontrol", "show", "config"]
        return subprocess.run(words, capture_output=True, timeout=20).stdout
    return b""
