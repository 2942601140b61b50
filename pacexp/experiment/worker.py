"""Both ends of a process that plays games for another: the handle `Worker`, and `serve` within.

It is sent a `LoadRequest` and answers `importing`, then `loaded` or `error`. It is sent a seed and
answers `game`. Meanwhile it gives signs of life: `tick`, and `compiling` as that begins and ends.
"""

import contextlib
import dataclasses
import math
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import psutil

from pacexp.agents.factory import AgentFactory, AgentSettings
from pacexp.agents.faults import AgentError
from pacexp.base.errors import PacexpError
from pacexp.base.jit import compile_clock
from pacexp.base.process import Message, ProcessEnded, Reply, Subprocess
from pacexp.experiment.job import Job
from pacexp.experiment.limits import Limits, OutputMeter
from pacexp.experiment.play import Episode
from pacexp.experiment.record import GameRecord
from pacexp.experiment.usage import resident_bytes

_HEARTBEAT_SECONDS = 0.25
_LOOK_SECONDS = 0.05
_TREE_LOOK_SECONDS = 0.5  # finding a process's children is slow
_OUR_OWN_SECONDS = 300  # for starting and compiling, which are not the agent's time


class WorkerFailed(Exception):
    """The worker has died or passed a limit; the text says which."""


class Cancelled(Exception):
    """Nobody waits for the worker's answer any more."""


@dataclass(frozen=True)
class LoadRequest:
    """A job, with what a worker needs to import the agent as we would."""

    job: Job
    folder: str
    import_path: list[str]


class Worker:
    """Under `limits`, what it prints is kept, and the processes that it starts count as its own."""

    def __init__(self, limits: Limits | None = None, cancel: threading.Event | None = None) -> None:
        self.peak_bytes = 0
        self._limits, self._cancel = limits, cancel
        self._child = Subprocess(__name__, output=subprocess.PIPE if limits else None)
        self._output = OutputMeter(self._child.process.stderr)
        self._root = psutil.Process(self._child.process.pid)
        self._process_tree = {self._root}
        self._looked_at_tree = time.monotonic()

    def load(self, job: Job) -> tuple[AgentSettings, dict[str, bytes]]:
        """Have the agent imported; returns its settings and sources, or raises `AgentError`."""
        self._child.send(LoadRequest(job, os.getcwd(), list(sys.path)))
        self._await("importing", _OUR_OWN_SECONDS, "its process did not start")
        seconds = self._limits.import_seconds if self._limits else math.inf
        loaded = self._await("loaded", seconds, f"hung on import: over the limit of {seconds:g} s")
        sources = {name: bytes.fromhex(text) for name, text in loaded["sources"].items()}
        return AgentSettings(**loaded["settings"]), sources

    def play(self, seed: int) -> GameRecord:
        self._output.bytes = 0
        self._child.send(seed)
        seconds = self._limits.move_seconds if self._limits else math.inf
        hung = f"hung in a move at seed {seed}: over the limit of {seconds:g} s"
        game = self._await("game", seconds + _HEARTBEAT_SECONDS + _LOOK_SECONDS, hung)
        try:
            return GameRecord.from_json(game)
        except ValueError:
            raise WorkerFailed(f"sent a damaged result for seed {seed}") from None

    def close(self) -> str:
        """End the process and all that it started. Returns the end of the output that was kept."""
        self._look_at_tree()
        self._child.kill()
        for process in self._process_tree:
            with contextlib.suppress(psutil.Error):
                process.kill()
        return self._output.tail()

    def is_alive(self) -> bool:
        return self._child.process.poll() is None

    def resident_bytes(self) -> int:
        return sum(map(resident_bytes, self._process_tree))

    def _await(self, key: str, seconds: float, too_late: str) -> Any:
        """The answer `key`. Under limits, the worker may be silent for `seconds` at a time."""
        deadline = time.monotonic() + seconds
        while True:
            message = self._receive()
            if message is None:
                if time.monotonic() > deadline:
                    raise WorkerFailed(too_late)
            elif key in message:
                return message[key]
            elif "error" in message:
                raise AgentError(str(message["error"]))
            else:
                patience = _OUR_OWN_SECONDS if message.get("compiling") else seconds
                deadline = time.monotonic() + patience

    def _receive(self) -> Message | None:
        try:
            message = self._child.receive(_LOOK_SECONDS if self._limits else None)
        except ProcessEnded:
            raise WorkerFailed(self._child.cause_of_death()) from None
        if self._cancel and self._cancel.is_set():
            raise Cancelled
        if self._limits:
            if time.monotonic() - self._looked_at_tree > _TREE_LOOK_SECONDS:
                self._look_at_tree()
            self.peak_bytes = max(self.peak_bytes, self.resident_bytes())
            if breach := self._limits.breach(self.peak_bytes, self._output.bytes):
                raise WorkerFailed(breach)
        return message

    def _look_at_tree(self) -> None:
        self._looked_at_tree = time.monotonic()
        with contextlib.suppress(psutil.Error):
            # A new set, since another thread may be adding up the old one's memory.
            self._process_tree = self._process_tree | set(self._root.children(recursive=True))


def serve(requests: Iterator[Any], reply: Reply) -> None:
    last_beat = 0.0

    def beat(episode: Episode) -> bool:
        nonlocal last_beat
        if time.perf_counter() - last_beat > _HEARTBEAT_SECONDS:
            last_beat = time.perf_counter()
            reply({"tick": len(episode.moves)})
        return False

    compile_clock.on_change = lambda: reply({"compiling": compile_clock.busy})
    for request in requests:
        if isinstance(request, LoadRequest):
            os.chdir(request.folder)
            sys.path[:] = request.import_path
            job = request.job
            reply({"importing": True})
            try:
                factory = AgentFactory(job.agent)
            except PacexpError as error:
                reply({"error": str(error)})
                continue
            sources = {name: text.hex() for name, text in factory.code.sources.items()}
            settings = dataclasses.asdict(factory.settings)
            reply({"loaded": {"settings": settings, "sources": sources}})
        else:
            record = Episode(job.setup, factory, request).play(beat)
            reply({"game": record.as_json() | {"fatal": record.fatal}})
