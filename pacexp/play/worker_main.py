"""The code of a worker process, which imports one agent and plays games with it.

The worker's messages, by their keys:

    loaded, game, ended   the answers to a `LoadRequest`, a `GameRequest` and `STOP`
    error, restart        in place of an answer
    importing             the agent's time begins
    uncached              a kernel was not in the cache
    warning               about the agent
    print, input, signal  see base/relay.py
"""

import atexit
import contextlib
import dataclasses
import functools
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pacexp.agents.factory import AgentFactory
from pacexp.agents.faults import AgentError
from pacexp.agents.loading import AgentCode, flush_open_files
from pacexp.agents.programs.program import Program
from pacexp.base.clock import compile_clock
from pacexp.base.errors import PacexpError
from pacexp.base.files import cannot_write
from pacexp.base.process import Message, Reply
from pacexp.base.relay import relay_to_parent
from pacexp.base.system import LongPath
from pacexp.engines.ghost import bytes_of_cached_ghosts
from pacexp.maze.graph import cached_bytes
from pacexp.play.game import Episode, key_warnings, load_agent
from pacexp.play.head_start import import_engines
from pacexp.play.memory import new_meter
from pacexp.play.position import IMPORTING, IS_COMPILING, TICK, report_position
from pacexp.play.worker import STOP, GameRequest, LoadRequest, Opening
from pacexp.runs.job import Job

import_engines()  # a fork server does this once, for all its workers


def serve(requests: Iterator[Any], reply: Reply) -> None:
    opening: Opening = next(requests)
    position = report_position(opening.position_file)
    server = _Server(reply, position, Path(opening.folder))
    if opening.relays:
        relay_to_parent(requests, reply)
    compile_clock.watchers.append(functools.partial(position.__setitem__, IS_COMPILING))
    compile_clock.on_uncached = lambda seconds_left: reply({"uncached": seconds_left})
    for request in iter(lambda: next(requests), STOP):
        answer = server.answer(request)
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(OSError, ValueError):
                stream.flush()
        reply(answer)
    # End as Python would, since an agent's log may be unwritten yet. No thread is waited for.
    atexit._run_exitfuncs()
    flush_open_files()
    reply({"ended": True})


class _Server:
    def __init__(self, reply: Reply, position: memoryview, folder: Path) -> None:
        self._reply, self._position, self._folder = reply, position, folder
        self._code: AgentCode | None = None
        self._job: Job | None = None
        self._prepared: Job | None = None  # the job for which the engine has been compiled
        self._environment: dict[str, str] = {}
        self._agent: AgentFactory | Program | None = None  # None if it must be imported anew
        self._meter = new_meter()
        self._working_folder = Path()
        self._compile_seconds = 0.0  # the part that earlier games have reported

    def answer(self, request: LoadRequest | GameRequest) -> Message:
        try:
            return self._load(request) if isinstance(request, LoadRequest) else self._play(request)
        except PacexpError as error:
            if self._code and self._code.needs_a_new_process:
                return {"restart": True}
            text = self._code.as_the_user_knows_it(str(error)) if self._code else str(error)
            return {"error": text, "is_own_fault": getattr(error, "is_own_fault", None)}

    def _load(self, request: LoadRequest) -> Message:
        self._position[TICK] = IMPORTING
        self._reply({"importing": True})
        job = self._job = request.job
        if isinstance(self._agent, Program):
            self._agent.close()
        self._agent = None
        if self._code is None or self._code.copy is None:  # a user's agent may change these two
            sys.path[:] = request.import_path
            if self._environment != request.environment:
                self._environment = request.environment
                os.environ.clear()
                os.environ.update(request.environment)
        self._code = self._code or AgentCode(job.agent.plugin, job.agent.snapshot, self._folder)
        copy = self._code.copy
        self._working_folder = (copy.root if copy else Path()) / request.working_folder
        os.chdir(self._working_folder)
        self._agent = load_agent(job.agent, self._code, self._warn)
        if request.warns_of_keys:
            for warning in key_warnings(self._agent, job.setup):
                self._warn(warning)
        return {"loaded": dataclasses.asdict(self._agent.settings)}

    def _warn(self, text: str) -> None:
        self._reply({"warning": text})

    def _play(self, request: GameRequest) -> Message:
        assert self._job and self._code
        job, code, position = self._job, self._code, self._position

        def after_tick(episode: Episode) -> bool:
            position[TICK] = ticks = len(episode.moves)
            return ticks >= request.most_ticks or episode.thinking_seconds > request.most_seconds

        position[TICK] = IMPORTING
        agent = self._agent or load_agent(job.agent, code, self._warn)
        position[TICK] = 0
        if self._prepared is not job:
            self._prepared, arena = job, job.setup.arena()
            arena.compile()
            mazes = set(arena.mazes)
            if meter := self._meter:
                meter.begin_job(lambda: bytes_of_cached_ghosts() + sum(map(cached_bytes, mazes)))
        episode = Episode(job.setup, agent, request.seed)
        record = episode.play(after_tick, self._meter)
        game = record.as_json()
        game.update(fatal=record.fatal, is_own_fault=record.is_own_fault)
        if record.result.error:
            game["result"]["error"] = code.as_the_user_knows_it(record.result.error)
        del episode, agent  # so that the files that the agent has open are closed
        if not (code.is_stateless or job.agent.plugin.is_program):
            self._agent = None
        try:
            written = code.end_game(LongPath(request.written_folder))
        except OSError as error:
            cause = cannot_write(request.written_folder, error)
            raise AgentError(str(cause), is_own_fault=False) from None
        os.chdir(self._working_folder)
        compiled, self._compile_seconds = self._compile_seconds, compile_clock.seconds
        return {
            "game": game,
            "written": written,
            "outside_modules": code.outside_modules,
            "compile_seconds": compile_clock.seconds - compiled,
        }
