"""An entry of a tournament: a run that plays under limits, and whose failure ends only itself."""

import contextlib
import dataclasses
import hashlib
import re
import threading
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from pacexp.agents.factory import AgentSettings
from pacexp.agents.faults import AgentError
from pacexp.base import files, scratch
from pacexp.base.errors import PacexpError
from pacexp.base.process import Cancelled
from pacexp.classroom.submissions.candidates import Candidate
from pacexp.classroom.submissions.platforms import Student, short_name
from pacexp.classroom.submissions.submission import Submission
from pacexp.classroom.submissions.unpacking import UNPACKED
from pacexp.play.run import WRITTEN, Run
from pacexp.play.sandbox import Sandbox
from pacexp.play.worker import Played, Worker, WorkerDied, WorkerFailed
from pacexp.runs.changes import changes
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.record import GameRecord
from pacexp.runs.games.replay import Replay
from pacexp.runs.job import Job
from pacexp.runs.manifest import FORMAT
from pacexp.runs.results import GameResult
from pacexp.runs.schema import Tournament

MAX_ENTRIES = 500
_TRIAL_TICKS = 5
# A path up to the unpacked submission. In an error's text, Windows' backslashes may be doubled.
_UP_TO_THE_SUBMISSION = re.compile(
    r"""(\b[A-Z]:)?[/\\][^"'\n]{0,300}?""" + f"/{UNPACKED}/".replace("/", r"[/\\]+")
)
_replay_lock = threading.Lock()  # all entries' replays share one distance cache


def entry_folder_name(name: str) -> str:
    unique = hashlib.sha256(files.encoded(name)).hexdigest()[:6]
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return f"{files.file_name(''.join(letters))}-{unique}"


def check_names(agents: str, names: Sequence[str]) -> None:
    if not 2 <= len(names) <= MAX_ENTRIES:
        raise PacexpError(f"agents={agents} gives {len(names)} entries; give 2 to {MAX_ENTRIES}")
    for name, count in Counter(names).items():
        if count > 1:
            raise PacexpError(f"entry {name!r} is there twice; drop one, or give it other settings")


class HandedIn(NamedTuple):
    submission: Submission
    candidate: Candidate
    sandbox: Sandbox | None


class Entry(Run):
    """An entry gets a new worker each round. Its keys are checked only then, to save one."""

    plays_in_one_worker = True

    def __init__(
        self,
        job: Job,
        folder: RunFolder,
        parent: str,
        limits: Tournament,
        handed_in: HandedIn | None,
    ) -> None:
        super().__init__(job, folder, job.manifest(parent))
        self.handed_in, self._parent, self._limits = handed_in, parent, limits
        self.label = short_name(job.name)
        """What screens and pages call it."""
        self.student = handed_in.submission.student if handed_in else Student(job.name)
        self.submission = handed_in.submission if handed_in else None
        self.file = handed_in.candidate.label if handed_in else ""
        """The file of a submission that plays here."""
        self.others: list[Entry] = []
        """The entries for the other agents that the same submission could mean."""
        self.is_to_blame = False
        """Whether its failure is surely its own fault."""
        self.blames_the_machine = False
        """Whether its error points to the machine, as a missing library does."""
        self.was_killed = False
        """Whether it was killed from outside, so that a resume may well rank it."""
        self.log = ""
        self.replaced: list[str] = []
        """The ids of its earlier runs, which no longer count."""
        self._has_moved = self._is_open = False
        if handed_in and handed_in.candidate.problem:
            self.fail(handed_in.candidate.problem)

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

    @property
    def crashed_games(self) -> int:
        return sum(game.outcome == "crashed" for game in self.games)

    @property
    def first_crash(self) -> str:
        """The error that ended its first crashed game, or else an empty text."""
        return next((self._explained(game.error) for game in self.games if game.error), "")

    def end_of_log(self, lines: int) -> str:
        return "\n".join(self.log.splitlines()[-lines:])

    def want(self, games: int) -> None:
        self.wanted = games
        self._resident_bytes.clear()

    def check_agent_is_unchanged(self) -> None:
        """An entry whose agent has changed is not refused, but played anew."""

    @contextlib.contextmanager
    def worker(self) -> Iterator[Worker]:
        confinement, folder, home = None, None, scratch.new_folder()
        if self.handed_in:
            _, candidate, sandbox = self.handed_in
            readable = [candidate.snapshot.origin, candidate.snapshot.folder]
            confinement = sandbox.around(home, readable) if sandbox else None
            folder = candidate.working_folder
        self._has_moved = False
        worker = Worker(self._limits, True, confinement, folder)
        worker.warn = self.warn
        try:
            yield worker
        finally:
            self.log = self._as_handed_in(worker.close()) or self.log
            files.remove_folder(home)

    def accept(self, settings: AgentSettings) -> None:
        """When the agent is first loaded, keep the folder's games if they are this entry's."""
        if self._is_open:
            return super().accept(settings)
        if self.handed_in:  # pacexp opens no path that a submission's process names
            settings = dataclasses.replace(settings, parameter_files={}, outside_modules={})
        self.job = self.job.with_settings(settings)
        self._manifest = self.job.manifest(self._parent)
        self._set_aside_if_changed()
        self.read_games()
        self.begin()
        self._is_open = True
        # A budget gets no warning: one is often set for all entries, though only some take it.
        for warning in self.job.agent.weight_warnings(settings):
            self.warn(warning)

    def play(self, worker: Worker, seed: int) -> None:
        played = self._play(worker, seed, written=self.folder.path / WRITTEN / f"seed{seed}")
        self._confirm(played.record, seed)
        # A crash must not spare an agent the points that a death costs.
        if played.record.result.outcome == "crashed" and self.job.setup.rules.death_cost:
            with _replay_lock:
                whole_game = Replay.of(self.job, played.record).played_to_the_end()
            played = played._replace(record=whole_game)
        self.add(played._replace(outside_modules={}) if self.handed_in else played)

    def agent_settings(self) -> AgentSettings:
        if self.failure:
            raise PacexpError(self.failure)
        try:
            with self.worker() as worker:
                worker.warn = lambda text: None
                return worker.load(self.job)
        except WorkerFailed as cause:
            raise PacexpError(f"entry {self.label} {cause}") from None

    def try_out(self, cancel: Callable[[], bool]) -> None:
        """Play a few ticks. Nothing is stored, and any error counts as a failure."""
        try:
            with self.worker() as worker, contextlib.suppress(Cancelled):
                worker.cancel, worker.warn = cancel, lambda text: None
                worker.load(self.job)
                played = self._play(worker, self.job.setup.seeds[0], most_ticks=_TRIAL_TICKS)
                if played.record.result.error:
                    raise AgentError(played.record.result.error)
        except (WorkerFailed, AgentError) as cause:
            self.fail(cause)

    def fail(self, cause: AgentError | WorkerFailed) -> None:
        """A failure before the first move may be the machine's, unless the error says whose."""
        self.failure = self._explained(str(cause))
        self.was_killed = isinstance(cause, WorkerDied) and cause.was_killed
        is_own_fault = cause.is_own_fault if isinstance(cause, AgentError) else None
        self.blames_the_machine = self.was_killed or is_own_fault is False
        self.is_to_blame = not self.blames_the_machine and bool(is_own_fault or self._has_moved)

    def stop_playing(self) -> None:
        """Store the entry's log, and mark its folder as failed if the entry has failed."""
        if not self._is_open:
            self._set_aside_if_changed()
            if self.folder.exists():  # its games are kept for a resume, but it is not ranked
                self.folder.begin(dataclasses.replace(self.folder.manifest, format=FORMAT))
            else:
                self.begin()
        if self.log or self.failure:
            self.folder.files.write("log.txt", f"{self.log}\n{self.failure or ''}")
        if self.failure:
            self.close_as_failed()

    def _as_handed_in(self, text: str) -> str:
        """Return `text` with paths as the student knows them, and with the short name."""
        if self.handed_in:
            text = _UP_TO_THE_SUBMISSION.sub("", text)
        return text.replace(self.name, self.label)

    def _explained(self, error: str) -> str:
        """Rewrite an error of the agent, so that it names the student's own files and cells."""
        for notebook in self.handed_in.candidate.notebooks if self.handed_in else ():
            error = notebook.with_cells_named(error)
        return self._as_handed_in(error)

    def _keeps(self, game: GameResult) -> bool:
        """A game that crashed counts if the agent had made a move."""
        return game.outcome != "crashed" or bool(game.decisions) or self._has_moved

    def _set_aside_if_changed(self) -> None:
        self.folder.bring_back()
        if self.folder.exists() and changes(self.folder.manifest, self._manifest):
            self.replaced.append(self.folder.set_aside())

    def _play(self, worker: Worker, seed: int, **options: Any) -> Played:
        """An exception ends only its game, unless it may be the machine's fault."""
        try:
            played = worker.play(seed, **options)
        finally:
            ticks_without_a_move = int(self.job.setup.arena().engine.opening_tick_ignores_move)
            self._has_moved = bool(self.games) or worker.tick > ticks_without_a_move
        record = played.record
        error = record.result.error
        if error and (record.fatal or record.is_own_fault is False or not self._has_moved):
            raise AgentError(error, is_own_fault=record.is_own_fault)
        return played

    def _confirm(self, record: GameRecord, seed: int) -> None:
        """Play the moves again in this process, where the agent cannot reach the game."""
        result = record.result
        with _replay_lock:
            wrong = Replay.of(self.job, record).discrepancy()
        max_ticks = self.job.setup.rules.max_ticks
        stopped_early = result.outcome == "cut_off" and result.ticks < max_ticks
        if wrong or stopped_early or result.seed != seed:
            cause = wrong or "another game"
            raise AgentError(f"its score for seed {seed} is not confirmed: {cause}")


def best_of(candidates: Sequence[Entry]) -> Entry:
    """Pick the best mean score. If all have failed, prefer a candidate that is not to blame."""
    if playing := [entry for entry in candidates if not entry.failure]:
        return max(playing, key=lambda entry: fmean(entry.scores or [0]))
    return min(candidates, key=lambda entry: entry.is_to_blame)
