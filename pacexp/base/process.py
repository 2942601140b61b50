"""A helper process that answers requests: pickles go in, and only JSON comes back.

Unlike multiprocessing it never imports the user's main script again, so it works from notebooks
and from scripts without a main guard, and it trusts nothing that the child sends.
"""

import contextlib
import gc
import json
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import Any

Message = dict[str, Any]
Reply = Callable[[Message], None]

_LONGEST_MESSAGE = 256 << 20


class ProcessEnded(Exception):
    """The child has ended."""


class Subprocess:
    """Runs `serve(requests, reply)` of `module`. What it prints goes to `output`, or our stderr."""

    def __init__(
        self,
        module: str,
        *,
        output: int | None = None,
        outlives_parent: bool = False,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        code = f"from pacexp.base.process import _main; _main({module!r}, {outlives_parent})"
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", code],  # -P: a stray random.py must not shadow Python's
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=output,
            env={**os.environ, **(environment or {})},
            start_new_session=True,  # Ctrl-C is for the parent to handle
        )
        self._replies: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, request: object) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError, ValueError):  # `receive` reports a child that has gone
            self.process.stdin.write(pickle.dumps(request))
            self.process.stdin.flush()

    def receive(self, seconds: float | None = None) -> Message | None:
        """The next reply, or None if none comes in time."""
        try:
            reply = self._replies.get(timeout=seconds)
        except queue.Empty:
            return None
        if reply is None:
            self._replies.put(None)
            raise ProcessEnded
        return reply

    def release(self) -> None:
        """Say that no more requests will come."""
        assert self.process.stdin
        with contextlib.suppress(OSError):
            self.process.stdin.close()

    def kill(self, grace_seconds: float = 0) -> None:
        """End the child and whatever it has started."""
        if self.process.returncode is None and hasattr(os, "killpg"):
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(grace_seconds)
            with contextlib.suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        self.release()

    def cause_of_death(self) -> str:
        """For a child that has closed its pipe. What is left of it is ended."""
        self.kill(grace_seconds=0.5)  # for its own exit code
        code = self.process.returncode
        if code < 0:
            return f"the interpreter crashed ({signal.strsignal(-code)})"
        return f"the process exited with code {code}"

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe, contextlib.suppress(OSError, ValueError):
            while isinstance(reply := json.loads(pipe.readline(_LONGEST_MESSAGE)), dict):
                self._replies.put(reply)
        self._replies.put(None)


def _main(module: str, outlives_parent: bool) -> None:
    # Move the pipes out of the way of code that prints or reads input.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        with contextlib.suppress(EOFError, pickle.UnpicklingError):
            while True:
                requests.put(pickle.load(incoming))
        if not outlives_parent:
            if hasattr(os, "killpg"):
                os.killpg(0, signal.SIGKILL)
            os._exit(1)
        requests.put(None)

    def reply(message: Message) -> None:
        with contextlib.suppress(OSError):
            outgoing.write(json.dumps(message).encode() + b"\n")
            outgoing.flush()

    with collector_paused():
        serve = import_module(module).serve
    threading.Thread(target=listen, daemon=True).start()
    serve(iter(requests.get, None), reply)
    os._exit(0)  # a clean shutdown of MLflow or numba takes a second and saves nothing


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    """Heavy imports take 40% less time without the garbage collector, which can then skip them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
