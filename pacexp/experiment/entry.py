"""One entry of a tournament: its games, its run folder and how it fared."""

import contextlib
import dataclasses
import hashlib
import os
import threading
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pacexp.agents.discovery import Plugin
from pacexp.agents.factory import AgentSettings, AgentSpec
from pacexp.agents.faults import AgentError
from pacexp.agents.files import AgentFiles
from pacexp.agents.programs.java_sources import NoSuchController
from pacexp.base import files
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.job import Job
from pacexp.experiment.limits import Limits
from pacexp.experiment.record import GameRecord
from pacexp.experiment.replay import Replay
from pacexp.experiment.results import GameResult
from pacexp.experiment.resume import changes
from pacexp.experiment.run import Run, run_manifest
from pacexp.experiment.worker import GameRequest, Imported, Worker, WorkerDied, WorkerFailed
from pacexp.submissions.found import Found
from pacexp.submissions.platforms import Student, short_name
from pacexp.submissions.scratch import scratch_copy
from pacexp.submissions.submission import Submission

_SCRATCH = ".scratch"
_replay_lock = threading.Lock()  # all entries' replays share one distance cache


def entry_folder(tournament: RunFolder, name: str) -> RunFolder:
    unique = hashlib.sha256(files.encoded(name)).hexdigest()[:6]
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    earlier, plain = (f"{files.file_name(text)}-{unique}" for text in (name, "".join(letters)))
    # Release 0.1.0 lost a letter along with its accent.
    return RunFolder(tournament.path / (earlier if (tournament.path / earlier).is_dir() else plain))


class HandedIn(NamedTuple):
    submission: Submission
    controller: str | None
    spec_of: Callable[[Plugin], AgentSpec]
    """For the agent that is found in it."""
    plays_in_its_copy: bool
    """If not, its working folder is the user's."""


class Entry:
    """Its agent is imported only in a worker; `config_of` makes its config from what that finds."""

    def __init__(
        self,
        name: str,
        job: Job,
        config_of: Callable[[AgentSpec, AgentSettings], dict[str, Any]],
        tournament: RunFolder,
        handed_in: HandedIn | None = None,
    ) -> None:
        self.name, self.job = name, job
        self.label = short_name(name)
        """What screens and pages call it."""
        self.folder = entry_folder(tournament, name)
        self.student = handed_in.submission.student if handed_in else Student(name)
        self.scratch = tournament.path / _SCRATCH / self.folder.path.name
        self.found: Found | None = None
        """What a submission turned out to hold."""
        self.run: Run | None = None
        """Opened once the agent has been imported."""
        self.games: list[GameResult] = []
        """Those that count so far, in the order of the seeds."""
        self.failure: str | None = None
        self.was_killed = False
        """From outside, so that a resume may well rank it."""
        self.log = ""
        self.warnings: list[str] = []
        self.peak_bytes = 0
        self.replaced: str | None = None
        """The id of the run that an earlier version of this entry made."""
        self._config_of, self._tournament = config_of, tournament
        self._handed_in, self._lacks_named_class = handed_in, False
        self._settings: AgentSettings | None = None

    @property
    def status(self) -> str:
        return "ok" if self.failure is None else self.failure.partition("\n")[0]

    @property
    def is_to_blame(self) -> bool:
        """For its failure."""
        agent = self.job.agent
        lacks_classpath = agent.plugin.kind == "java" and not agent.parameters.get("classpath")
        return not (self.was_killed or lacks_classpath or self._lacks_named_class)

    @property
    def scores(self) -> list[int]:
        return [game.score for game in self.games]

    def play_up_to(
        self, count: int, limits: Limits, cancel: threading.Event, progress: Callable[[int], object]
    ) -> None:
        """Have the first `count` seeds played, unless the entry fails."""
        seeds = self.job.setup.seeds[len(self.games) : count]
        try:
            with contextlib.ExitStack() as ending:
                run, worker = self.run, None
                if run is None or not run.games.keys() >= set(seeds):
                    worker = ending.enter_context(self._new_worker(limits, cancel))
                    run = self._load(worker)
                    worker.hear = partial(run.agent.hear, worker)
                for seed in seeds:
                    if worker and seed not in run.games:
                        record = worker.play(GameRequest(seed))
                        run.agent.check_game_of(worker)
                        run.add(self._confirmed(record, seed))
                    self.games.append(run.games[seed])
                    progress(1)
        except (WorkerFailed, AgentError) as cause:
            self.failure = self.as_handed_in(str(cause))
            self.was_killed = isinstance(cause, WorkerDied) and cause.was_killed
            self._lacks_named_class = isinstance(cause, NoSuchController)

    def as_handed_in(self, text: str) -> str:
        """With paths as the student knows them, and its short name."""
        return text.replace(f"{self.scratch}{os.sep}", "").replace(self.name, self.label)

    @contextlib.contextmanager
    def _new_worker(self, limits: Limits, cancel: threading.Event) -> Iterator[Worker]:
        with self._folder_to_play_in() as folder:
            worker = Worker(limits, quiet=True)
            worker.cancel, worker.folder = cancel, folder
            try:
                yield worker
            finally:
                self.log = self.as_handed_in(worker.close()) or self.log
                self.peak_bytes = max(self.peak_bytes, worker.peak_bytes)

    @contextlib.contextmanager
    def _folder_to_play_in(self) -> Iterator[Path | None]:
        """A submission gets a fresh copy of itself for each round."""
        if self._handed_in is None:
            yield None
            return
        submission, controller, spec_of, plays_in_its_copy = self._handed_in
        with scratch_copy(submission, self.scratch, controller) as self.found:
            self.job = dataclasses.replace(self.job, agent=spec_of(self.found.plugin))
            yield self.found.folder if plays_in_its_copy else None

    def stop_playing(self) -> None:
        """It plays no more: keep its log, and end its folder if it has failed."""
        if self.run is None:
            self._open(Imported(AgentSettings(), AgentFiles(Path()), []))
        if self.log or self.failure:
            files.write(self.folder.path / "log.txt", f"{self.log}\n{self.failure or ''}")
        if self.failure:
            self.folder.end("failed", self.failure)

    def _load(self, worker: Worker) -> Run:
        agent = worker.load(self.job)
        settings = agent.settings
        if self.run is None:
            self.run, self._settings = self._open(agent), settings
            # Not of the budget: one is often set for all entries, though only some take it.
            self.warnings = self.job.agent.weight_warnings(settings)
        elif settings != self._settings or not self.run.agent.agrees_with(agent.files):
            raise AgentError("its source changed during the tournament; resume to play it anew")
        return self.run

    def _open(self, agent: Imported) -> Run:
        """Keep earlier games if this is still the same entry; if not, set them aside."""
        config = self._config_of(self.job.agent, agent.settings)
        parent = self._tournament.manifest.id
        manifest = run_manifest(self.job, agent, self.name, config, parent)
        if self.folder.exists() and changes(self.folder.manifest, manifest):
            self.replaced = self.folder.set_aside()
        self.folder.begin(manifest)
        return Run(self.folder, self.job, agent, keep_crashed=True)

    def _confirmed(self, record: GameRecord, seed: int) -> GameRecord:
        result = record.result
        if result.error and record.fatal:
            raise AgentError(result.error)
        with _replay_lock:
            wrong = Replay.of(self.job, record).discrepancy()
        max_ticks = self.job.setup.rules.max_ticks
        stopped_early = result.outcome == "cut_off" and result.ticks < max_ticks
        if wrong or stopped_early or result.seed != seed:
            cause = wrong or "another game"
            raise AgentError(f"its score for seed {seed} is not confirmed: {cause}")
        return record
