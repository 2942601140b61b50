"""A job that is being played into its folder."""

import contextlib
import dataclasses
import math
import threading
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from pacexp.agents.factory import AgentSettings
from pacexp.agents.faults import AgentError
from pacexp.agents.files import file_hash
from pacexp.base import messages
from pacexp.base.errors import PacexpError, first_few
from pacexp.play import workers
from pacexp.play.worker import Played, Worker, WorkerFailed
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.folder import AGENT, RunFolder
from pacexp.runs.games.mazes import MAZES
from pacexp.runs.games.replay import replay_heading
from pacexp.runs.job import Job
from pacexp.runs.manifest import Manifest
from pacexp.runs.results import GameResult, Result

WRITTEN = "written"
_MOST_WARNINGS = 20


class Run:
    """A single run, a sweep's job, a tuning's trial or a tournament's entry.

    A run reads its folder's replays once, and writes nothing before `begin`.
    """

    plays_in_one_worker = False
    """Whether one worker plays all its games of a round, in the order of the seeds."""

    def __init__(self, job: Job, folder: RunFolder, manifest: Manifest) -> None:
        self.job, self.folder, self.name = job, folder, job.name
        self.failure: str | None = None
        self.wanted = 0
        """How many of the job's games count so far."""
        self.has_begun = False
        self._lock = threading.RLock()
        self.measured = {"rss_bytes_peak": 0.0, "compile_seconds": 0.0, "wall_seconds": 0.0}
        self._manifest, self._heading = manifest, replay_heading(job)
        self._results: dict[int, GameResult] = {}
        self._resident_bytes: dict[int, int] = {}  # by the pool's threads
        self._last_end = -math.inf

    @property
    def games(self) -> list[GameResult]:
        """The games that count, in the order of the seeds."""
        seeds = self.job.setup.seeds[: self.wanted]
        return [self._results[seed] for seed in seeds if seed in self._results]

    def missing_seeds(self) -> list[int]:
        return [seed for seed in self.job.setup.seeds[: self.wanted] if seed not in self._results]

    def agent_settings(self) -> AgentSettings:
        """Return the keys that the agent takes. Raises `PacexpError` if the agent cannot say."""
        if not self.job.settings:
            raise PacexpError(self.failure)
        return self.job.settings

    def so_far(self) -> FinishedRun:
        """Return the games so far, in the form in which runs are ranked."""
        result = Result(self.name, self.folder.path, {}, self.job.config, self.games)
        return FinishedRun(self.folder, result)

    def resume(self) -> None:
        """Read the folder's games. Refuses if they are not this job's."""
        self.folder.check_resumable(self._manifest)
        self.read_games()

    def read_games(self) -> None:
        """Read the folder's games that are not known yet. Crashed ones are played again."""
        seeds = [seed for seed in self.job.setup.seeds if seed not in self._results]
        for seed, game in self.folder.games.recorded(seeds).items():
            if self._keeps(game):
                self._results[seed] = game
                self.measured["wall_seconds"] += game.seconds

    def want(self, games: int) -> None:
        """Set how many games the run is to have. That is never fewer than its folder says."""
        before = self.folder.manifest.config["games"] if self.folder.exists() else 0
        self._resident_bytes.clear()  # each round has threads of its own
        self.wanted = min(max(games, before), len(self.job.setup.seeds))
        self._manifest = dataclasses.replace(
            self._manifest, config=self._manifest.config | {"games": self.wanted}
        )
        if self.has_begun:
            self.folder.update(config=self._manifest.config)

    def check_agent_is_unchanged(self) -> None:
        """Refuse to go on if a file of the agent has changed that is not played from a copy."""
        if self.has_begun or not self.folder.exists():
            return
        name, snapshot = self.job.agent.plugin.name, self.job.agent.snapshot
        modules = self.folder.manifest.outside_modules or {}
        self._refuse_other_versions({path: str(file_hash(Path(path))) for path in modules})
        if snapshot.is_current():
            return
        if not snapshot.home:
            raise self._program_has_changed()
        messages.warn_once(
            f"agent {name} has changed or is not here, so these games go on with its copy; "
            "to play a new version, leave out resume="
        )

    def is_closed(self) -> bool:
        """Whether the folder is finished, with just the games that count."""
        return not self.has_begun and not self.missing_seeds() and self.folder.sums_up(self.games)

    def begin(self) -> None:
        """Mark the folder as running, and store the agent and the mazes there."""
        with self._lock:
            if not self.has_begun:
                self.has_begun = True
                with contextlib.suppress(PacexpError, KeyError):  # an earlier start's peak stands
                    self.measured["rss_bytes_peak"] = self.folder.metrics()["rss_bytes_peak"]
                self.folder.begin(self._manifest)
                self.folder.store_mazes(MAZES, self.job.setup.series)
                self.folder.store_agent(AGENT, self.job.agent.snapshot)
                labels = [f"{key}={text}" for key, text in self.job.labels.items()]
                self.folder.store_keys(self._manifest.config, self._manifest.command or labels)
                self.folder.games.write_table(list(self._results.values()))

    @contextlib.contextmanager
    def worker(self) -> Iterator[Worker]:
        with workers.borrowed(self.job) as worker:
            worker.warn = self.warn
            yield worker

    def play(self, worker: Worker, seed: int) -> None:
        self.add(worker.play(seed, self.folder.path / WRITTEN / f"seed{seed}"))

    def accept(self, settings: AgentSettings) -> None:
        """Begin the run, now that a worker has loaded the agent. A changed program is refused."""
        assert self.job.settings
        is_program = self.job.agent.plugin.is_program
        if is_program and settings.source_hash != self.job.settings.source_hash:
            raise self._program_has_changed()
        self.begin()

    def add(self, played: Played) -> None:
        """Store a game. Raises `AgentError` if the agent has failed in it."""
        result = played.record.result
        with self._lock:
            self._refuse_other_versions(played.outside_modules)
            modules = (self.folder.manifest.outside_modules or {}) | played.outside_modules
            self.folder.update(outside_modules=modules or None)
            self.folder.games.add(self._heading, played.record)
            self._note_usage(played)
            # A solution in C writes files at the end of every game, so that gets no warning.
            if played.written and self.job.agent.plugin.kind != "c":
                self._warn_of_written_files(played.written)
            if not self._keeps(result):
                raise AgentError(str(result.error))
            self._results[result.seed] = result

    def fail(self, cause: AgentError | WorkerFailed) -> None:
        with self._lock:
            self.failure = self.failure or str(workers.as_agent_error(self.job, cause))

    def close(self, metrics: Mapping[str, float]) -> None:
        """Write games.csv and result.json, which finishes the folder."""
        self.folder.games.write_table(self.games)
        self.folder.finish(metrics)
        self.has_begun = False

    def close_as_failed(self) -> None:
        """Mark the folder as failed, unless it was finished before and has not been added to."""
        if self.folder.exists() and not self.folder.is_finished():
            self.folder.end("failed", self.failure)
        self.has_begun = False

    def warn(self, text: str) -> None:
        """Keep a warning in the folder, to be shown when the run ends."""
        with self._lock:
            if self.has_begun and text not in (warnings := self.folder.manifest.warnings or []):
                self.folder.update(warnings=[*warnings, text][:_MOST_WARNINGS])

    def _keeps(self, game: GameResult) -> bool:
        return game.outcome != "crashed"

    def _refuse_other_versions(self, modules: Mapping[str, str]) -> None:
        known = self.folder.manifest.outside_modules or {}
        if changed := [path for path in modules if known.get(path, modules[path]) != modules[path]]:
            raise AgentError(
                f"agent {self.job.agent.plugin.name} imports {changed[0]}, which has changed since "
                "these games began; restore it and resume, or start a new run"
            )

    def _program_has_changed(self) -> AgentError:
        return AgentError(
            f"the program of agent {self.job.agent.plugin.name} has changed since these games "
            f"began; restore it from {self.folder.path / AGENT}, or start a new run"
        )

    def _note_usage(self, played: Played) -> None:
        """Games that are played side by side add to the time on the clock only once."""
        now, measured = time.monotonic(), self.measured
        measured["wall_seconds"] += min(played.record.result.seconds, now - self._last_end)
        measured["compile_seconds"] += played.compile_seconds
        self._last_end = now
        self._resident_bytes[threading.get_ident()] = played.resident_bytes
        total = sum(self._resident_bytes.values())
        measured["rss_bytes_peak"] = max(measured["rss_bytes_peak"], total)

    def _warn_of_written_files(self, names: list[str]) -> None:
        start = f"agent {self.job.agent.plugin.name} wrote "
        if not any(warning.startswith(start) for warning in self.folder.manifest.warnings or ()):
            self.warn(
                f"{start}{first_few(sorted(names), 3)} beside itself; each game starts without "
                f"that, and what it wrote is in the run folder, under {WRITTEN}/"
            )
