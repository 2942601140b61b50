"""The inside of a worker: it imports an agent and plays its games for another process.

Its messages, by their keys:

    loaded, game, ended   the answers to a `LoadRequest`, a `GameRequest` and `STOP`
    error                 in place of an answer
    importing             the agent's time begins
    compiling, uncached   compiling begins or ends; a kernel was not in the cache
    read, wrote, warning  about the agent and its files
    print, input, signal  see base/relay.py
"""

import atexit
import contextlib
import dataclasses
import gc
import io
import os
import sys
from collections.abc import Iterator
from typing import Any

from pacexp.agents.factory import AgentFactory
from pacexp.agents.faults import AgentError
from pacexp.agents.files import AgentFiles
from pacexp.agents.importer import forget_last_agent
from pacexp.agents.loading import AgentCode, UsersCode, load
from pacexp.agents.programs.choice import program_for
from pacexp.agents.programs.program import Program
from pacexp.agents.renewal import Renewal
from pacexp.base.clock import compile_clock
from pacexp.base.collector import collector
from pacexp.base.errors import PacexpError
from pacexp.base.jit import warm_up
from pacexp.base.process import Message, Reply
from pacexp.base.relay import borrow_from_parent
from pacexp.play.game import Episode, new_meter
from pacexp.play.memory import MemoryMeter
from pacexp.play.position import IMPORTING, report_whereabouts
from pacexp.play.worker import STOP, GameRequest, LoadRequest, Opening

_RECURSION_LIMIT = sys.getrecursionlimit()


def serve(requests: Iterator[Any], reply: Reply) -> None:
    opening: Opening = next(requests)
    tick = report_whereabouts(opening.whereabouts)
    if opening.relays:
        borrow_from_parent(requests, reply)
    with collector.paused():  # or collecting garbage between games would look through it all
        warm_up()
    compile_clock.watchers.append(lambda busy: reply({"compiling": busy}))
    server = _Server(reply, tick)
    for request in iter(lambda: next(requests), STOP):
        try:
            answer = (
                server.load(request) if isinstance(request, LoadRequest) else server.play(request)
            )
        except PacexpError as error:
            is_own_fault = error.is_own_fault if isinstance(error, AgentError) else None
            answer = {"error": str(error), "is_own_fault": is_own_fault}
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(OSError, ValueError):
                stream.flush()
        reply(answer)
    _end_as_python_would()
    reply({"ended": True})


class _Server:
    def __init__(self, reply: Reply, tick: memoryview) -> None:
        self._reply, self._tick = reply, tick
        self._code: AgentCode | None = None
        self._factory: AgentFactory | Program | None = None
        self._renewal: Renewal | None = None
        self._meter: MemoryMeter | None = None
        self._request: LoadRequest | None = None
        self._warnings: list[str] = []  # from the import

    def load(self, request: LoadRequest) -> Message:
        """An agent that is imported already is kept, for a sweep's next job.

        `loaded` is None if a fresh process should try: an earlier import may have spoilt this one.
        """
        self._tick[0] = IMPORTING
        self._reply({"importing": True})
        compile_clock.on_uncached = lambda seconds_left: self._reply({"uncached": seconds_left})
        os.chdir(request.folder)
        is_fresh, is_imported = self._request is None, self._is_imported(request)
        self._request, self._meter = request, None
        if isinstance(self._factory, Program):
            self._factory.close()
        if request.job.agent.plugin.is_program:
            self._start_clean(request)
            self._factory = program_for(request.job.agent, self._warn)
            self._warnings = self._factory.warnings
            return self._loaded(self._factory.files)
        if not is_imported:
            try:
                self._import(request)
            except PacexpError:
                if is_fresh:
                    raise
                return {"loaded": None}
        assert self._code
        self._factory = AgentFactory(request.job.agent, self._code)
        return self._loaded(self._code.files)

    def _loaded(self, files: AgentFiles) -> Message:
        assert self._factory
        listed = vars(files) | {"root": str(files.root)}
        settings = dataclasses.asdict(self._factory.settings)
        return {"loaded": {"settings": settings, "files": listed, "warnings": self._warnings}}

    def play(self, request: GameRequest) -> Message:
        assert self._request and self._factory
        job, tick = self._request.job, self._tick
        if self._renewal and isinstance(self._code, UsersCode):
            tick[0] = IMPORTING
            self._code.use.begin_game()
            self._renewal.before_game()
            assert isinstance(self._factory, AgentFactory)
            if self._factory.agent_class is not self._code.agent_class:
                self._factory = AgentFactory(job.agent, self._code)

        def after_tick(episode: Episode) -> bool:
            tick[0] = ticks = len(episode.moves)
            return ticks >= request.most_ticks or episode.thinking_seconds > request.most_seconds

        tick[0] = 0
        self._meter = self._meter or new_meter(job.setup)
        record = Episode(job.setup, self._factory, request.seed).play(after_tick, self._meter)
        ending = {"fatal": record.fatal, "is_own_fault": record.is_own_fault}
        return {"game": record.as_json() | ending}

    def _is_imported(self, request: LoadRequest) -> bool:
        last, code = self._request, self._code
        if last is None or code is None or last.job.agent.plugin != request.job.agent.plugin:
            return False
        if (last.environment, last.import_path) != (request.environment, request.import_path):
            return False
        return not isinstance(code, UsersCode) or code.is_as_imported()

    def _import(self, request: LoadRequest) -> None:
        self._start_clean(request)
        self._code = load(request.job.agent.plugin, self._tell)
        if isinstance(self._code, UsersCode):
            self._renewal = Renewal(self._code, self._warn)

    def _start_clean(self, request: LoadRequest) -> None:
        self._code = self._renewal = None
        self._warnings = []
        forget_last_agent()
        sys.setrecursionlimit(_RECURSION_LIMIT)  # the last agent may have raised it
        sys.path[:] = request.import_path
        os.environ.clear()
        os.environ.update(request.environment)

    def _warn(self, text: str) -> None:
        self._reply({"warning": text})

    def _tell(self, message: Message) -> None:
        """What happens during the import is in the answer to `load`."""
        if self._code:
            self._reply(message)
        elif "warning" in message:
            self._warnings.append(message["warning"])


def _end_as_python_would() -> None:
    """An agent's log may be unwritten yet. A thread of its own is not waited for."""
    atexit._run_exitfuncs()
    for thing in gc.get_objects():
        if issubclass(type(thing), io.IOBase):
            with contextlib.suppress(Exception):
                thing.flush()
