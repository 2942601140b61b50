"""A helper process that answers requests: pickles go in, and only JSON comes back.

Unlike multiprocessing, this never imports the user's main script again, so it works from notebooks
and from scripts without a main guard. The parent trusts nothing that the child sends.
"""

import contextlib
import json
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from pacexp.base import system
from pacexp.base.collector import collector
from pacexp.base.system import GroupLeader, fork_server

Message = dict[str, Any]
Reply = Callable[[Message], None]

WAIT_SECONDS = 0.1
"""A long wait goes in steps of this length, since on Windows Ctrl-C cannot interrupt one."""

_LONGEST_MESSAGE = 256 << 20
_LAST_REPLIES_SECONDS = 0.2
_SIGNALLED = 128  # a sandbox exits with this plus the signal that has ended its process
_UNREAD_REPLIES = 1000  # then the child waits, as it would at a full terminal


class ProcessEnded(Exception):
    """The child has ended."""


class Cancelled(Exception):
    """Nobody waits for the child's answer any more."""


class Confinement(NamedTuple):
    """How to start a process inside a sandbox."""

    command: list[str]
    """The process's own command follows this."""
    environment: dict[str, str]
    home: Path
    """The only folder that the process can write to."""


class Subprocess:
    """Runs `serve(requests, reply)` of `module`. What it prints goes to `output`, or our stderr."""

    def __init__(
        self,
        module: str,
        *,
        output: int | None = None,
        outlives_parent: bool = False,
        environment: Mapping[str, str] | None = None,
        confinement: Confinement | None = None,
        may_fork: bool = False,
    ) -> None:
        sandbox, inherited = confinement[:2] if confinement else ([], os.environ)
        self._is_confined = confinement is not None
        self.environment = {**inherited, **(environment or {})}
        self.process: GroupLeader | fork_server.Forked
        if may_fork and system.IS_LINUX and not confinement:
            server = fork_server.start(module, self.environment)
            self.process = fork_server.Forked(server, captures_output=output is not None)
        else:
            code = f"from pacexp.base.process import _main; _main({module!r})"
            self.process = GroupLeader(
                [*sandbox, sys.executable, "-P", "-c", code],  # -P ignores a user's random.py
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=output,
                env=self.environment,
                outlives_parent=outlives_parent,
            )
        self._replies: queue.Queue[Message | None] = queue.Queue(
            0 if outlives_parent else _UNREAD_REPLIES
        )
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def send(self, request: object) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError, ValueError):  # `receive` reports a child that has gone
            self.process.stdin.write(pickle.dumps(request))
            self.process.stdin.flush()

    def receive(self, seconds: float) -> Message | None:
        """The next reply, or None if none comes in time."""
        deadline = time.monotonic() + seconds
        while True:
            with contextlib.suppress(queue.Empty):
                if (reply := self._replies.get(timeout=min(seconds, WAIT_SECONDS))) is None:
                    self._replies.put(None)
                    raise ProcessEnded
                return reply
            if (seconds := deadline - time.monotonic()) <= 0:
                return None

    def release(self) -> None:
        """Say that no more requests will come."""
        assert self.process.stdin
        with contextlib.suppress(OSError):
            self.process.stdin.close()

    def kill(self, grace_seconds: float = 0) -> None:
        """End the child and whatever it has started."""
        self.process.kill_group(grace_seconds)
        self.release()
        self._listener.join(_LAST_REPLIES_SECONDS)

    @property
    def exit_code(self) -> int:
        """The exit code of a child that has ended, or minus the signal that has ended it."""
        code = system.exit_code(self.process.returncode or 0)
        was_signalled = self._is_confined and code - _SIGNALLED in signal.valid_signals()
        return _SIGNALLED - code if was_signalled else code

    def cause_of_death(self) -> str:
        """Say why the child has closed its pipe, and end what is left of it."""
        self.kill(grace_seconds=0.5)  # for its own exit code
        code = self.exit_code
        if code not in system.CODES_OF_A_KILL:
            return f"the {'interpreter' if code < 0 else 'process'} {how_it_ended(code)}"
        # Windows has only exit codes, and so cannot tell a kill from an exit.
        return "the process was killed" + ("" if code < 0 else f", or {how_it_ended(code)}")

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe, contextlib.suppress(OSError, ValueError, RecursionError):
            while isinstance(reply := json.loads(pipe.readline(_LONGEST_MESSAGE)), dict):
                self._replies.put(reply)
        self._replies.put(None)


def how_it_ended(code: int) -> str:
    """Put an exit code into words. A negative one is the signal of a crash."""
    if code < 0:
        return f"crashed ({str(signal.strsignal(-code)).partition(':')[0]})"  # macOS adds ": 11"
    # The code of a missing DLL, for one, can be looked up only in the form 0xC0000135.
    return f"exited with code {code}" if code < 2**31 else f"exited with code 0x{code:X}"


def _main(module: str, is_a_server: bool = False) -> None:
    collector.owns_process = True
    with collector.paused():
        serve = import_module(module).serve
    if is_a_server:
        fork_server.serve(lambda: _answer_requests(serve))
    else:
        _answer_requests(serve)


def _answer_requests(serve: Callable[..., None]) -> None:
    # Move the pipes out of the way of code that prints or reads input.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout, sys.stderr = (
        os.fdopen(number, "w", 1, "utf-8", "replace", closefd=False) for number in (1, 2)
    )
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        with contextlib.suppress(EOFError, pickle.UnpicklingError):
            while True:
                requests.put(pickle.load(incoming))
        requests.put(None)

    def reply(message: Message) -> None:
        with contextlib.suppress(OSError):
            outgoing.write(json.dumps(message).encode() + b"\n")
            outgoing.flush()

    threading.Thread(target=listen, daemon=True).start()
    serve(iter(requests.get, None), reply)
    os._exit(0)  # a clean shutdown of MLflow or numba takes a second and saves nothing
