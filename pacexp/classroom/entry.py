"""One entry of a tournament: its games, its run folder and how it fared.

A submission in which several agents could be meant has an entry for each, all of one name.
"""

import contextlib
import hashlib
import os
import re
import threading
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from pacexp.agents.factory import AgentSettings, AgentSpec
from pacexp.agents.faults import AgentError
from pacexp.agents.files import AgentFiles
from pacexp.base import files
from pacexp.base.process import Message
from pacexp.classroom.scratch import COPY, Scratch, scratch_in
from pacexp.classroom.submissions.candidates import Candidate
from pacexp.classroom.submissions.platforms import Student, short_name
from pacexp.classroom.submissions.submission import Submission
from pacexp.play.limits import Limits
from pacexp.play.run import Run, run_manifest
from pacexp.play.sandbox import Sandbox
from pacexp.play.worker import GameRequest, Imported, Worker, WorkerDied, WorkerFailed
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.record import GameRecord
from pacexp.runs.games.replay import Replay
from pacexp.runs.job import Job
from pacexp.runs.results import GameResult
from pacexp.runs.resume import changes

SCRATCH = ".scratch"  # in the tournament's folder

_TRIAL_TICKS = 5
_replay_lock = threading.Lock()  # all entries' replays share one distance cache


def entry_folder(tournament: RunFolder, name: str) -> RunFolder:
    unique = hashlib.sha256(files.encoded(name)).hexdigest()[:6]
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    earlier, plain = (f"{files.file_name(text)}-{unique}" for text in (name, "".join(letters)))
    # Release 0.1.0 lost a letter along with its accent.
    return RunFolder(tournament.path / (earlier if (tournament.path / earlier).is_dir() else plain))


def scratch_of(folder: RunFolder) -> Path:
    return folder.path.parent / SCRATCH / folder.path.name


class HandedIn(NamedTuple):
    submission: Submission
    candidate: Candidate
    sandbox: Sandbox | None


class Entry:
    """Its agent is imported only in a worker; `config_of` makes its config from what that finds."""

    def __init__(
        self,
        name: str,
        job: Job,
        config_of: Callable[[AgentSpec, AgentSettings], dict[str, Any]],
        folder: RunFolder,
        handed_in: HandedIn | None = None,
    ) -> None:
        self.name, self.job, self.folder, self.handed_in = name, job, folder, handed_in
        self.label = short_name(name)
        """What screens and pages call it."""
        self.student = handed_in.submission.student if handed_in else Student(name)
        self.file = handed_in.candidate.label if handed_in else ""
        """The file of a submission that plays here."""
        self.others: list[Entry] = []
        """The submission's other candidates."""
        self.run: Run | None = None
        """Opened once the agent has been imported."""
        self.games: list[GameResult] = []
        """Those that count so far, in the order of the seeds."""
        self.failure: str | None = None
        self.is_to_blame = False
        """Whether its failure is surely its own fault."""
        self.blames_the_machine = False
        """Whether its error points to the machine, as a missing library does."""
        self.was_killed = False
        """From outside, so that a resume may well rank it."""
        self.log = ""
        self.warnings: list[str] = []
        self.peak_bytes = 0
        self.replaced: list[str] = []
        """The ids of its runs that no longer count."""
        self._config_of = config_of
        self._settings: AgentSettings | None = None
        self._scratch: Scratch | None = None
        self._has_moved = False
        if handed_in and handed_in.candidate.problem:
            self._fail(handed_in.candidate.problem)

    @property
    def status(self) -> str:
        return "ok" if self.failure is None else self.failure.partition("\n")[0]

    @property
    def lacks_a_candidate(self) -> bool:
        """Whether the machine may have kept a better candidate from playing."""
        return any(other.blames_the_machine for other in self.others)

    @property
    def scores(self) -> list[int]:
        return [game.score for game in self.games]

    def play_up_to(
        self, count: int, limits: Limits, cancel: threading.Event, progress: Callable[[int], object]
    ) -> None:
        """Have the first `count` seeds played, unless the entry fails."""
        seeds = self.job.setup.seeds[len(self.games) : count]
        with self._noting_failure(), contextlib.ExitStack() as ending:
            run, worker = self.run, None
            if run is None or not run.games.keys() >= set(seeds):
                worker = ending.enter_context(self._new_worker(limits, cancel))
                run = self._load(worker)
                worker.hear = partial(self._hear, run, worker)
            for seed in seeds:
                if worker and seed not in run.games:
                    record = self._play(worker, GameRequest(seed))
                    run.agent.check_game_of(worker)
                    run.add(self._confirmed(record, seed))
                self.games.append(run.games[seed])
                progress(1)

    def try_out(self, limits: Limits, cancel: threading.Event) -> None:
        """Load it and play a few ticks. Nothing is stored, and any error counts as a failure."""
        with self._noting_failure(), self._new_worker(limits, cancel) as worker:
            worker.load(self.job)
            record = self._play(worker, GameRequest(self.job.setup.seeds[0], _TRIAL_TICKS))
            if record.result.error:
                raise AgentError(record.result.error)

    def stop_playing(self) -> None:
        """It plays no more: keep its log, and end its folder if it has failed."""
        if self.run is None:
            self._open(Imported(AgentSettings(), AgentFiles(Path()), []))
        if self.log or self.failure:
            files.write(self.folder.path / "log.txt", f"{self.log}\n{self.failure or ''}")
        if self.failure:
            self.folder.end("failed", self.failure)

    def as_handed_in(self, text: str) -> str:
        """`text` with paths as the student knows them, and with the short name."""
        scratch = re.escape(f"{scratch_of(self.folder)}{os.sep}")
        text = re.sub(f"{scratch}({re.escape(COPY + os.sep)})?", "", text)
        return text.replace(self.name, self.label)

    def explained(self, error: str) -> str:
        """An error of its agent, as the student can find it in what was handed in."""
        for notebook in self._scratch.original.notebooks if self._scratch else ():
            error = notebook.with_cells_named(error)
        return self.as_handed_in(error)

    @contextlib.contextmanager
    def _noting_failure(self) -> Iterator[None]:
        self._has_moved = False
        try:
            yield
        except (WorkerFailed, AgentError) as cause:
            self._fail(cause)

    def _fail(self, cause: WorkerFailed | AgentError) -> None:
        """Unless the error itself tells, a failure before the first move may be the machine's."""
        self.failure = self.explained(str(cause))
        self.was_killed = isinstance(cause, WorkerDied) and cause.was_killed
        is_own_fault = cause.is_own_fault if isinstance(cause, AgentError) else None
        self.blames_the_machine = self.was_killed or is_own_fault is False
        self.is_to_blame = not self.blames_the_machine and bool(is_own_fault or self._has_moved)

    def _play(self, worker: Worker, request: GameRequest) -> GameRecord:
        """An exception ends only its game, unless it may be the machine's fault."""
        try:
            record = worker.play(request)
        finally:
            ticks_without_a_move = int(self.job.setup.arena().engine.opening_tick_ignores_move)
            self._has_moved = bool(self.games) or worker.tick > ticks_without_a_move
        error = record.result.error
        if error and (record.fatal or record.is_own_fault is False or not self._has_moved):
            raise AgentError(error, is_own_fault=record.is_own_fault)
        return record

    @contextlib.contextmanager
    def _new_worker(self, limits: Limits, cancel: threading.Event) -> Iterator[Worker]:
        """A submission gets a fresh copy of itself for each worker."""
        with contextlib.ExitStack() as ending:
            confinement = folder = None
            if self.handed_in:
                submission, candidate, sandbox = self.handed_in
                copying = scratch_in(scratch_of(self.folder), submission, candidate)
                scratch = self._scratch = ending.enter_context(copying)
                folder = scratch.copy / candidate.working_folder
                confinement = sandbox.around(scratch.copy, scratch.home) if sandbox else None
            worker = Worker(limits, quiet=True, confinement=confinement)
            worker.cancel, worker.folder = cancel, folder
            try:
                yield worker
            finally:
                self.log = self.as_handed_in(worker.close()) or self.log
                self.peak_bytes = max(self.peak_bytes, worker.peak_bytes)

    def _hear(self, run: Run, worker: Worker, message: Message) -> None:
        """A submission's files are all known before it plays."""
        if not self.handed_in:
            run.agent.hear(worker, message)
        elif "warning" in message:
            run.agent.hear(worker, {"warning": str(message["warning"])})

    def _load(self, worker: Worker) -> Run:
        agent = worker.load(self.job)
        if self._scratch:
            agent = agent._replace(files=self._scratch.files_of(agent.files))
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
        parent = RunFolder(self.folder.path.parent).manifest.id
        manifest = run_manifest(self.job, agent, self.name, config, parent)
        self.folder.bring_back()
        if self.folder.exists() and changes(self.folder.manifest, manifest):
            self.replaced.append(self.folder.set_aside())
        self.folder.begin(manifest)
        return Run(self.folder, self.job, agent, keep_crashed=True)

    def _confirmed(self, record: GameRecord, seed: int) -> GameRecord:
        result = record.result
        with _replay_lock:
            wrong = Replay.of(self.job, record).discrepancy()
        max_ticks = self.job.setup.rules.max_ticks
        stopped_early = result.outcome == "cut_off" and result.ticks < max_ticks
        if wrong or stopped_early or result.seed != seed:
            cause = wrong or "another game"
            raise AgentError(f"its score for seed {seed} is not confirmed: {cause}")
        return record


def best_of(candidates: Sequence[Entry]) -> Entry:
    """The candidate with the best mean score. If all have failed, one that may not be to blame."""
    if playing := [entry for entry in candidates if not entry.failure]:
        return max(playing, key=lambda entry: fmean(entry.scores or [0]))
    return min(candidates, key=lambda entry: entry.is_to_blame)
