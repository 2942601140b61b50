"""The handle on a process that plays games for this one. serving.py is its inside."""

import contextlib
import math
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from pacexp.agents.factory import AgentSettings
from pacexp.agents.faults import AgentError
from pacexp.agents.files import AgentFiles
from pacexp.agents.randomness import HASH_SEED
from pacexp.base.clock import compile_clock
from pacexp.base.errors import PacexpError
from pacexp.base.process import Confinement, Message, ProcessEnded, Subprocess
from pacexp.base.relay import lend_to_child
from pacexp.base.system_memory import resident_bytes
from pacexp.play.limits import Limits, OutputMeter
from pacexp.play.position import IMPORTING, WorkerPosition
from pacexp.runs.games.record import GameRecord
from pacexp.runs.job import Job

STOP = "stop"

_LOOK_SECONDS = 0.05
_TREE_LOOK_SECONDS = 0.5  # finding a process's children is slow
_OUR_OWN_SECONDS = 300  # for starting and compiling, which are not the agent's time
_STUCK_SECONDS = 5
_ENDING_SECONDS = 5
_SIGKILL = 9
_NOT_ITS_TIME = {"importing", "compiling", "input"}


class WorkerFailed(Exception):
    """The worker has died or passed a limit; the text says which."""


class WorkerHung(WorkerFailed):
    pass


class WorkerDied(WorkerFailed):
    def __init__(self, cause: str, place: str, exit_code: int) -> None:
        super().__init__(f"{cause} {place}")
        self.cause, self.place = cause, place
        self.was_killed, self.has_exited = exit_code == -_SIGKILL, exit_code >= 0


class Cancelled(Exception):
    """Nobody waits for the worker's answer any more."""


class Opening(NamedTuple):
    whereabouts: str
    relays: bool


@dataclass(frozen=True)
class LoadRequest:
    """A job, with what a worker needs to import the agent as we would."""

    job: Job
    folder: str
    import_path: list[str]
    environment: dict[str, str]


class GameRequest(NamedTuple):
    seed: int
    most_ticks: float = math.inf
    most_seconds: float = math.inf
    """Of thinking."""


class Imported(NamedTuple):
    """What is known of an agent once it has been imported."""

    settings: AgentSettings
    files: AgentFiles
    warnings: list[str]


class Worker:
    """Unless it is `quiet`, it prints and reads input through this process."""

    def __init__(
        self,
        limits: Limits | None = None,
        quiet: bool = False,
        confinement: Confinement | None = None,
    ) -> None:
        self.peak_bytes = 0
        """Under limits: with the processes that it has started."""
        self.hear: Callable[[Message], None] = lambda message: None
        """Is given `read`, `wrote`, `warning` and `stuck`."""
        self.cancel: threading.Event | None = None
        self.folder: Path | None = None
        """The one to play in, in place of ours."""
        self.stops_our_clock = False
        """While it compiles. That is for the worker that plays in this process's place."""
        self._limits, self._quiet, self._confinement = limits, quiet, confinement
        self._start()

    def _start(self) -> None:
        self._whereabouts = WorkerPosition(self._confinement.home if self._confinement else None)
        output = subprocess.PIPE if self._quiet else None
        self._child = Subprocess(
            "pacexp.play.worker_main",
            output=output,
            environment=HASH_SEED,
            confinement=self._confinement,
        )
        self._child.send(Opening(self._whereabouts.path, relays=not self._quiet))
        self._output = OutputMeter(self._child.process.stderr)
        self._root = psutil.Process(self._child.process.pid)
        self._process_tree = {self._root}
        self._looked_at_tree = time.monotonic()
        self._job: Job | None = None
        self._seed = 0
        self._is_busy = self._is_compiling = self._was_stuck = self._is_closed = False

    def load(self, job: Job) -> Imported:
        """Raises `AgentError` if the agent cannot be imported, or refuses its keys."""
        is_reused = self._job is not None
        self._job, self._whereabouts.tick = job, IMPORTING
        folder, import_path = str(self.folder or Path.cwd()), [*map(os.path.abspath, sys.path)]
        environment = self._child.environment if self._confinement else os.environ | HASH_SEED
        loaded = self._ask(LoadRequest(job, folder, import_path, environment), "loaded")
        if loaded is None and is_reused:
            self.close()
            self._start()
            return self.load(job)
        try:
            listed, keys = loaded["files"], loaded["settings"]
            files = AgentFiles(
                Path(listed["root"]),
                {**listed["digests"]},
                [*listed["code"]],
                listed["total_bytes"],
            )
            tables = {name: {**keys[name]} for name in ("parameters", "weights")}
            return Imported(AgentSettings(**keys | tables), files, [*map(str, loaded["warnings"])])
        except (LookupError, TypeError):
            raise WorkerFailed("sent a damaged answer on import") from None

    def play(self, request: GameRequest) -> GameRecord:
        self._output.bytes, self._seed = 0, request.seed
        try:
            return GameRecord.from_json(self._ask(request, "game"))
        except PacexpError:
            raise
        except ValueError:
            raise WorkerFailed(f"sent a damaged result for seed {request.seed}") from None

    @property
    def tick(self) -> int:
        """How many ticks of its latest game have been played."""
        return self._whereabouts.tick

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
            self._whereabouts.close()
        return self._output.tail()

    def is_ready(self) -> bool:
        return not self._is_busy and self._child.process.poll() is None

    def resident_bytes(self) -> int:
        return sum(map(resident_bytes, self._process_tree))

    def _ask(self, request: object, key: str) -> Any:
        self._is_busy, self._was_stuck = True, False
        self._child.send(request)
        try:
            answer = self._await(key)
        finally:
            self._set_compiling(False)
        self._is_busy = False
        if "error" in answer:
            raise AgentError(str(answer["error"]), is_own_fault=answer.get("is_own_fault"))
        return answer[key]

    def _await(self, key: str) -> Message:
        """The answer `key`, or an error. Time counts from the last tick."""
        is_starting = key == "loaded"
        tick, since = self._whereabouts.tick, time.monotonic()
        played, looked = 0.0, since
        while True:
            message = self._receive() or {}
            before, looked = looked, time.monotonic()
            if key == "game" and tick != IMPORTING and not self._is_compiling:
                played += looked - before
                self._check_game_time(played)
            if key in message or "error" in message:
                return message
            self._obey(message)
            is_starting &= "importing" not in message
            if tick != self._whereabouts.tick or _NOT_ITS_TIME.intersection(message):
                tick, since = self._whereabouts.tick, time.monotonic()
            if not (is_starting or self._is_compiling):
                self._check_time(tick, time.monotonic() - since)
            elif self._limits and time.monotonic() - since > _OUR_OWN_SECONDS:
                raise WorkerFailed("its process did not start, or did not finish compiling")

    def _obey(self, message: Message) -> None:
        if "compiling" in message:
            self._set_compiling(bool(message["compiling"]))
        elif "uncached" in message:
            seconds_left = message["uncached"]
            compile_clock.on_uncached(seconds_left if isinstance(seconds_left, int) else None)
        elif message and (self._quiet or not lend_to_child(message, self._child)):
            self.hear(message)

    def _set_compiling(self, busy: bool) -> None:
        if self.stops_our_clock and busy != self._is_compiling:
            (compile_clock.begin if busy else compile_clock.end)()
        self._is_compiling = busy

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
            self.hear({"stuck": f"has been busy for {_STUCK_SECONDS} s {self._place()}"})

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
        if self.cancel and self.cancel.is_set():
            raise Cancelled
        if time.monotonic() - self._looked_at_tree > _TREE_LOOK_SECONDS:
            self._look_at_tree()
        if self._limits:
            self.peak_bytes = max(self.peak_bytes, self.resident_bytes())
            if breach := self._limits.breach(self.peak_bytes, self._output.bytes):
                raise WorkerFailed(breach)
        return message

    def _place(self) -> str:
        tick, process = self._whereabouts.tick, self._child.process
        place = "on import" if tick == IMPORTING else f"at seed {self._seed}, tick {tick}"
        home = self._job and self._job.agent.plugin.path
        if not home:
            return place
        folder = home if os.path.isdir(home) else home.parent
        return place + self._whereabouts.line(
            folder, process.pid if process.poll() is None else None
        )

    def _let_it_finish(self) -> None:
        self._child.send(STOP)
        deadline = time.monotonic() + _ENDING_SECONDS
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
