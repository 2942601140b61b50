"""Starts a worker process, sends it requests and watches it. worker_main.py is its inside."""

import contextlib
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import psutil

from pacexp.agents.factory import AgentSettings
from pacexp.agents.faults import AgentError
from pacexp.agents.programs.program import LAST_WORDS_SECONDS
from pacexp.agents.working_copy import move_written_files, root_in
from pacexp.base import files, messages, scratch, system, validation
from pacexp.base.clock import Stopwatch, compile_clock
from pacexp.base.process import Cancelled, Confinement, Message, ProcessEnded, Subprocess
from pacexp.base.process_memory import resident_bytes
from pacexp.base.relay import lend_to_child
from pacexp.play.head_start import HASH_SEED, WORKER_MAIN
from pacexp.play.limits import Limits, OutputMeter
from pacexp.play.position import IMPORTING, WorkerPosition
from pacexp.runs.games.record import GameRecord
from pacexp.runs.job import Job

STOP = "stop"

_LOOK_SECONDS = 0.05
_TREE_LOOK_SECONDS = 0.5  # finding a process's children is slow, so without limits this grows
_OUR_OWN_SECONDS = 300  # for starting and compiling, which are not the agent's time
_STUCK_SECONDS = 5
_ENDING_SECONDS = 5
_TABLES = ("parameters", "weights", "whole_keys", "parameter_files", "outside_modules")
_NOT_ITS_TIME = {"importing", "uncached", "input"}


class WorkerFailed(Exception):
    """The worker has died or passed a limit; the text says which."""


class WorkerHung(WorkerFailed):
    pass


class WorkerDied(WorkerFailed):
    def __init__(self, cause: str, place: str, exit_code: int) -> None:
        super().__init__(f"{cause} {place}")
        self.cause, self.place = cause, place
        self.was_killed, self.has_exited = exit_code in system.CODES_OF_A_KILL, exit_code >= 0


class Opening(NamedTuple):
    """The first message to a worker."""

    position_file: str
    folder: str
    """An empty folder for the agent's working copy."""
    relays: bool


@dataclass(frozen=True)
class LoadRequest:
    """A job, with what a worker needs to import the agent as this process would."""

    job: Job
    is_a_check: bool
    working_folder: str
    """A relative path starts at the agent's working copy."""
    import_path: list[str]
    environment: dict[str, str]


class GameRequest(NamedTuple):
    seed: int
    written_folder: str
    """The folder to which the files go that the game writes."""
    most_ticks: float
    most_seconds: float
    """The most time to think in."""


class Played(NamedTuple):
    """A worker's report on one game."""

    record: GameRecord
    written: list[str]
    outside_modules: dict[str, str]
    compile_seconds: float
    resident_bytes: int


class Worker:
    """Unless it is `quiet`, it prints and reads input through this process."""

    def __init__(
        self,
        limits: Limits | None = None,
        quiet: bool = False,
        confinement: Confinement | None = None,
        working_folder: Path | None = None,
    ) -> None:
        self.peak_bytes = 0
        """The most that it has held in its latest game, with the processes that it has started."""
        self.warn: Callable[[str], None] = messages.warn_once
        self.cancel: Callable[[], bool] | None = None
        """Says when nobody waits for its answer any more."""
        self._limits, self._quiet, self._confinement = limits, quiet, confinement
        self._working_folder = working_folder
        self._start()

    def _start(self) -> None:
        self._home = self._confinement.home if self._confinement else scratch.new_folder()
        self._folder = Path(tempfile.mkdtemp(dir=self._home))
        self._position = WorkerPosition(self._home)
        self._child = Subprocess(
            WORKER_MAIN,
            output=subprocess.PIPE if self._quiet else None,
            environment=HASH_SEED,
            confinement=self._confinement,
            may_fork=True,
        )
        self._child.send(Opening(self._position.path, str(self._folder), relays=not self._quiet))
        self._output = OutputMeter(self._child.process.stderr)
        self._root = psutil.Process(self._child.process.pid)
        self._process_tree = {self._root}
        self._looked_at_tree, self._tree_seconds = time.monotonic(), _TREE_LOOK_SECONDS
        self._next_reading, self._resident_bytes = 0.0, 0
        self._job: Job | None = None
        self._loaded: tuple[AgentSettings, list[str]] | None = None
        self._seed, self._written_to = 0, dict[Path, Path]()
        self._is_busy = self._was_stuck = self._is_closed = self._has_played = False

    def plays(self, job: Job) -> bool:
        """Whether its agent is this job's."""
        if self._job is None:
            return False
        own, other = self._job.agent, job.agent
        return own.plugin == other.plugin and own.snapshot.id == other.snapshot.id

    def plays_an_installed_agent(self) -> bool:
        agent = self._job.agent if self._job else None
        return agent is not None and agent.plugin.is_ours and agent.snapshot.is_current()

    def load(self, job: Job, is_a_check: bool = False) -> tuple[AgentSettings, list[str]]:
        """Returns the agent's settings and warnings. Raises `AgentError` if it refuses its keys."""
        if job is self._job and self._loaded:
            return self._loaded
        self._job, self._loaded = job, None
        self._position.begin_import()
        folder = str(self._working_folder or Path.cwd())
        import_path = [*map(os.path.abspath, sys.path)]
        environment = self._child.environment if self._confinement else os.environ | HASH_SEED
        answer = self._ask(LoadRequest(job, is_a_check, folder, import_path, environment), "loaded")
        if "restart" in answer and self._has_played:
            self._restart()
            return self.load(job, is_a_check)
        try:
            keys = answer["loaded"]["settings"]
            settings = AgentSettings(**keys | {name: {**keys[name]} for name in _TABLES})
            self._loaded = settings, [*map(str, answer["loaded"]["warnings"])]
        except (LookupError, TypeError, AttributeError):
            raise WorkerFailed("sent a damaged answer on import") from None
        return self._loaded

    def play(
        self,
        seed: int,
        written: Path | None = None,
        most_ticks: float = math.inf,
        most_seconds: float = math.inf,
    ) -> Played:
        """The files that the game writes beside the agent go to the folder `written`, if any."""
        assert self._job
        self._output.bytes, self._seed, self.peak_bytes = 0, seed, 0
        outbox = self._home / f"written-{seed}"  # a confined worker cannot write to a run folder
        if written:
            self._written_to[self._folder] = written
        if written and self._confinement:
            self._written_to[outbox] = written
        folder = written if written and not self._confinement else outbox
        answer = self._ask(GameRequest(seed, str(folder), most_ticks, most_seconds), "game")
        if "restart" in answer and self._has_played:
            job = self._job
            self._restart()
            self.load(job)
            return self.play(seed, written, most_ticks, most_seconds)
        self._has_played = True
        try:
            return Played(
                GameRecord.from_json(answer["game"]),
                validation.checked("", answer["written"], list[str]),
                {str(path): str(digest) for path, digest in answer["outside_modules"].items()},
                float(answer["compile_seconds"]),
                self.peak_bytes,
            )
        except (ValueError, LookupError, TypeError, AttributeError):
            raise WorkerFailed(f"sent a damaged result for seed {seed}") from None

    @property
    def tick(self) -> int:
        """How many ticks of its latest game have been played."""
        return self._position.read()[0]

    def close(self) -> str:
        """End the process and all that it started. Returns the end of the output that was kept."""
        if not self._is_closed:
            self._is_closed = True
            self._look_at_tree()
            if self._job and not self._is_busy:
                self._let_it_finish()
            self._child.kill()
            for process in self._process_tree:
                with contextlib.suppress(psutil.Error):
                    process.kill()
            self._position.close()
            self._save_written_files()
            if not self._confinement:  # whoever has confined it removes that home
                files.remove_folder(self._home)
        return self._output.tail()

    def _restart(self) -> None:
        """Some agents can be imported only once in a process."""
        self.close()
        self._start()

    def _save_written_files(self) -> None:
        """Save those of a confined worker, and those of a game that did not end.

        This waits until the process is gone, so that it cannot put a link in a folder's place.
        """
        most_bytes = 1e6 * self._limits.output_mb if self._limits else math.inf
        for folder, destination in self._written_to.items():
            assert self._job
            with contextlib.suppress(OSError):
                root = root_in(folder, self._job.agent.snapshot)
                move_written_files(folder, root, destination, most_bytes)

    def is_playing(self) -> bool:
        tick, is_compiling = self._position.read()
        return tick != IMPORTING and not is_compiling

    def is_ready(self) -> bool:
        return not self._is_busy and self._child.process.poll() is None

    def resident_bytes(self) -> int:
        """Asking the system takes longer than a short game, so an answer serves for a moment."""
        if time.monotonic() > self._next_reading:
            self._next_reading = time.monotonic() + _LOOK_SECONDS / 5
            self._resident_bytes = resident_bytes(self._process_tree)
        return self._resident_bytes

    def _ask(self, request: object, key: str) -> Message:
        self._is_busy, self._was_stuck = True, False
        self._child.send(request)
        answer = self._await(key)
        self._is_busy = False
        if "error" in answer:
            raise AgentError(str(answer["error"]), is_own_fault=answer.get("is_own_fault"))
        return answer

    def _await(self, key: str) -> Message:
        """Wait for the answer `key`, or an error. A move's time counts from the last tick."""
        is_starting, played = key == "loaded", 0.0
        last, watch = self._position.read(), Stopwatch()
        looked = since = 0.0
        while not (message := self._receive() or {}).keys() & {key, "error", "restart"}:
            self._obey(message)
            is_starting &= "importing" not in message
            before, looked = looked, watch.seconds()
            tick, is_compiling = position = self._position.read()
            if position != last or _NOT_ITS_TIME.intersection(message):
                last, since = position, looked
            if key == "game" and tick != IMPORTING and not is_compiling:
                played += looked - before
                self._check_game_time(played)
            if not (is_starting or is_compiling):
                self._check_time(tick, looked - since)
            elif self._limits and looked - since > _OUR_OWN_SECONDS:
                raise WorkerFailed("its process did not start, or did not finish compiling")
        return message

    def _obey(self, message: Message) -> None:
        if "uncached" in message:
            seconds_left = message["uncached"]
            compile_clock.on_uncached(seconds_left if isinstance(seconds_left, int) else None)
        elif "warning" in message:
            self.warn(str(message["warning"]))
        elif not self._quiet:
            lend_to_child(message, self._child)

    def _check_time(self, tick: int, seconds: float) -> None:
        if self._limits:
            importing = tick == IMPORTING
            limit = self._limits.import_seconds if importing else self._limits.move_seconds
            if seconds > limit:
                doing = "hung" if importing else "hung in a move"
                cause = f"{doing} {self._place()}: over the limit of {limit:g} s"
                raise WorkerHung(cause)
        elif seconds > _STUCK_SECONDS and not self._was_stuck:
            self._was_stuck = True
            name = self._job and self._job.agent.plugin.name
            messages.inform(
                f"agent {name} has been busy for {_STUCK_SECONDS} s {self._place()}; "
                "Ctrl-C stops the run"
            )

    def _check_game_time(self, seconds: float) -> None:
        limit = self._limits and self._limits.game_seconds
        if limit and seconds > limit:
            raise WorkerFailed(
                f"was too slow {self._place()}: over the limit of {limit:g} s a game"
            )

    def _receive(self) -> Message | None:
        try:
            message = self._child.receive(_LOOK_SECONDS)
            if message is None and self._child.process.poll() is not None:
                raise ProcessEnded  # a process that it forked holds the pipe open
        except ProcessEnded:
            if self._is_closed:
                raise Cancelled from None
            cause = self._child.cause_of_death()
            raise WorkerDied(cause, self._place(), self._child.exit_code) from None
        if self.cancel and self.cancel():
            raise Cancelled
        if time.monotonic() - self._looked_at_tree > self._tree_seconds:
            self._look_at_tree()
            if not self._limits:
                self._tree_seconds = min(2 * self._tree_seconds, _STUCK_SECONDS)
        self.peak_bytes = max(self.peak_bytes, self.resident_bytes())
        if self._limits and (breach := self._limits.breach(self.peak_bytes, self._output.bytes)):
            raise WorkerFailed(breach)
        return message

    def _place(self) -> str:
        tick, process = self.tick, self._child.process
        place = "on import" if tick == IMPORTING else f"at seed {self._seed}, tick {tick}"
        if self._job is None or self._job.agent.plugin.is_program:
            return place
        snapshot, pid = self._job.agent.snapshot, process.pid if process.poll() is None else None
        own = [top / name for top in (snapshot.origin, snapshot.folder) for name in snapshot.hashes]
        return place + self._position.line(own, pid)

    def _let_it_finish(self) -> None:
        self._child.send(STOP)
        assert self._job
        deadline = time.monotonic() + _ENDING_SECONDS
        deadline += LAST_WORDS_SECONDS if self._job.agent.plugin.is_program else 0
        with contextlib.suppress(ProcessEnded):
            while time.monotonic() < deadline:
                message = self._child.receive(_LOOK_SECONDS) or {}
                if "ended" in message:
                    return
                if "print" in message:
                    self._obey(message)

    def _look_at_tree(self) -> None:
        self._looked_at_tree = time.monotonic()
        with contextlib.suppress(psutil.Error):
            # A new set, since another thread may be adding up the old one's memory.
            self._process_tree = self._process_tree | set(self._root.children(recursive=True))
