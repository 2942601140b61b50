"""Starts a worker process, sends it requests and watches it. worker_main.py runs in there."""

import contextlib
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.factory import AgentSettings
from pacexp.agents.faults import AgentError
from pacexp.agents.programs.program import LAST_WORDS_SECONDS
from pacexp.agents.working_copy import move_written_files, root_in
from pacexp.base import files, messages, scratch, system, validation
from pacexp.base.clock import Stopwatch, compile_clock
from pacexp.base.process import Cancelled, Confinement, Message, ProcessEnded, Subprocess
from pacexp.base.relay import answer_child
from pacexp.play.head_start import HASH_SEED, WORKER_MAIN
from pacexp.play.position import IMPORTING, WorkerPosition
from pacexp.play.watching import OutputMeter, ProcessTree
from pacexp.runs.games.record import GameRecord
from pacexp.runs.job import Job
from pacexp.runs.schema import Tournament

STOP = "stop"

_LOOK_SECONDS = 0.05
_OUR_OWN_SECONDS = 300  # for starting and compiling, which are not the agent's time
_STUCK_SECONDS = 5
_ENDING_SECONDS = 5
_TABLES = ("parameters", "weights", "whole_keys", "parameter_files", "outside_modules")
_RESTART_THE_CLOCK = {"importing", "uncached", "input"}  # the agent's time begins anew after these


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


class LoadRequest(NamedTuple):
    """A job, with what a worker needs to import the agent as this process would."""

    job: Job
    warns_of_keys: bool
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
    """A process that plays one agent. Unless `quiet`, it prints and reads through this process."""

    def __init__(
        self,
        limits: Tournament | None = None,
        quiet: bool = False,
        confinement: Confinement | None = None,
        working_folder: Path | None = None,
    ) -> None:
        """`limits` are on time, memory and output. Only a `confinement` prevents harm."""
        self.warn: Callable[[str], None] = messages.warn_once
        self.cancel: Callable[[], bool] | None = None
        """Returns True once nobody waits for the worker's answer any more."""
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
        self.tree = ProcessTree(self._child.process.pid, is_limited=self._limits is not None)
        self.job: Job | None = None
        self._loaded: AgentSettings | None = None
        self._written_to: dict[Path, Path] = {}
        self._seed = self._peak_bytes = 0
        self._is_busy = self._was_stuck = self._has_played = False

    def load(self, job: Job, warns_of_keys: bool = False) -> AgentSettings:
        """Return the agent's settings. Raises `AgentError` if it refuses its keys."""
        if job is self.job and self._loaded:
            return self._loaded
        self.job, self._loaded = job, None
        self._position.begin_import()
        folder = str(self._working_folder or Path.cwd())
        import_path = [*map(os.path.abspath, sys.path)]
        environment = self._child.environment if self._confinement else os.environ | HASH_SEED
        request = LoadRequest(job, warns_of_keys, folder, import_path, environment)
        answer = self._ask(request, "loaded")
        if "restart" in answer and self._has_played:
            return self._restart(job, warns_of_keys)
        try:
            keys = answer["loaded"]
            self._loaded = AgentSettings(**keys | {name: {**keys[name]} for name in _TABLES})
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
        assert self.job
        self._output.bytes, self._seed, self._peak_bytes = 0, seed, 0
        outbox = self._home / f"written-{seed}"  # a confined worker cannot write to a run folder
        if written:
            self._written_to[self._folder] = written
        if written and self._confinement:
            self._written_to[outbox] = written
        folder = written if written and not self._confinement else outbox
        answer = self._ask(GameRequest(seed, str(folder), most_ticks, most_seconds), "game")
        if "restart" in answer and self._has_played:
            self._restart(self.job)
            return self.play(seed, written, most_ticks, most_seconds)
        self._has_played = True
        try:
            return Played(
                GameRecord.from_json(answer["game"]),
                validation.checked("", answer["written"], list[str]),
                {str(path): str(digest) for path, digest in answer["outside_modules"].items()},
                float(answer["compile_seconds"]),
                self._peak_bytes,
            )
        except (ValueError, LookupError, TypeError, AttributeError):
            raise WorkerFailed(f"sent a damaged result for seed {seed}") from None

    @property
    def tick(self) -> int:
        """How many ticks of the latest game have been played."""
        return self._position.read()[0]

    def is_playing(self) -> bool:
        tick, is_compiling = self._position.read()
        return tick != IMPORTING and not is_compiling

    def is_ready(self) -> bool:
        return not self._is_busy and self._child.process.poll() is None

    def close(self) -> str:
        """End the process and all that it started. Returns the end of the output that was kept."""
        self.tree.find_children()
        if self.job and not self._is_busy:
            self._let_it_finish(self.job)
        self._child.kill()
        self.tree.kill()
        self._position.close()
        # Save the files of a confined worker, and of a game that did not end. The process is gone
        # by now, and so cannot put a link in a folder's place.
        most_bytes = 1e6 * self._limits.output_mb if self._limits else math.inf
        for folder, destination in self._written_to.items():
            assert self.job
            with contextlib.suppress(OSError):
                root = root_in(folder, self.job.agent.snapshot)
                move_written_files(folder, root, destination, most_bytes)
        if not self._confinement:  # a sandbox's home is removed by whoever made it
            files.remove_folder(self._home)
        return self._output.tail()

    def _restart(self, job: Job, warns_of_keys: bool = False) -> AgentSettings:
        """Load the job in a new process. Some agents can be imported only once in a process."""
        self.close()
        self._start()
        return self.load(job, warns_of_keys)

    def _ask(self, request: object, key: str) -> Message:
        """Send a request, and wait for the answer `key`. A move's time counts from its tick."""
        self._is_busy, self._was_stuck = True, False
        self._child.send(request)
        is_starting, last, watch = key == "loaded", self._position.read(), Stopwatch()
        now = since = played = 0.0
        while not (message := self._receive()).keys() & {key, "error", "restart"}:
            self._act_on(message)
            is_starting &= "importing" not in message
            before, now = now, watch.seconds()
            tick, is_compiling = position = self._position.read()
            if position != last or _RESTART_THE_CLOCK.intersection(message):
                last, since = position, now
            if key == "game" and tick != IMPORTING and not is_compiling:
                played += now - before
            if not (is_starting or is_compiling):
                self._check_time(tick, now - since, played)
            elif self._limits and now - since > _OUR_OWN_SECONDS:
                raise WorkerFailed("its process did not start, or did not finish compiling")
        self._is_busy = False
        if "error" in message:
            raise AgentError(str(message["error"]), is_own_fault=message.get("is_own_fault"))
        return message

    def _receive(self) -> Message:
        """Return the next message, or {} after a moment. Raises if the worker cannot go on."""
        try:
            message = self._child.receive(_LOOK_SECONDS)
            if message is None and self._child.process.poll() is not None:
                raise ProcessEnded  # a process that it forked holds the pipe open
        except ProcessEnded:
            cause = self._child.cause_of_death()
            raise WorkerDied(cause, self._place(), self._child.exit_code) from None
        if self.cancel and self.cancel():
            raise Cancelled
        self._peak_bytes = max(self._peak_bytes, self.tree.resident_bytes())
        if self._limits and self._output.bytes > 1e6 * (most := self._limits.output_mb):
            raise WorkerFailed(f"flooded its output: over the limit of {most:g} MB a game")
        if self._limits and self._peak_bytes > 1e6 * (most := self._limits.memory_mb):
            raise WorkerFailed(f"used too much memory: over the limit of {most:,} MB")
        return message or {}

    def _act_on(self, message: Message) -> None:
        if "uncached" in message:
            seconds_left = message["uncached"]
            compile_clock.on_uncached(seconds_left if isinstance(seconds_left, int) else None)
        elif "warning" in message:
            self.warn(str(message["warning"]))
        elif not self._quiet:
            answer_child(message, self._child)

    def _check_time(self, tick: int, seconds: float, game_seconds: float) -> None:
        """Raise if a time limit has been passed. Without limits, tell the user of a long wait."""
        if limits := self._limits:
            if (limit := limits.game_seconds) and game_seconds > limit:
                place = self._place()
                raise WorkerFailed(f"was too slow {place}: over the limit of {limit:g} s a game")
            limit = limits.import_seconds if tick == IMPORTING else limits.move_seconds
            if seconds > limit:
                doing = "hung" if tick == IMPORTING else "hung in a move"
                raise WorkerHung(f"{doing} {self._place()}: over the limit of {limit:g} s")
        elif self.job and seconds > _STUCK_SECONDS and not self._was_stuck:
            self._was_stuck = True
            messages.inform(
                f"agent {self.job.agent.plugin.name} has been busy for {_STUCK_SECONDS} s "
                f"{self._place()}; Ctrl-C stops the run"
            )

    def _place(self) -> str:
        tick, process = self.tick, self._child.process
        place = "on import" if tick == IMPORTING else f"at seed {self._seed}, tick {tick}"
        if self.job is None or self.job.agent.plugin.is_program:
            return place
        snapshot, pid = self.job.agent.snapshot, process.pid if process.poll() is None else None
        own = [top / name for top in (snapshot.origin, snapshot.folder) for name in snapshot.hashes]
        return place + self._position.line(own, pid)

    def _let_it_finish(self, job: Job) -> None:
        self._child.send(STOP)
        deadline = time.monotonic() + _ENDING_SECONDS
        deadline += LAST_WORDS_SECONDS if job.agent.plugin.is_program else 0
        with contextlib.suppress(ProcessEnded):
            while time.monotonic() < deadline:
                message = self._child.receive(_LOOK_SECONDS) or {}
                if "ended" in message:
                    return
                if "print" in message:
                    self._act_on(message)
