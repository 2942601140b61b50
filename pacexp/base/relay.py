"""Passes a child process's output, input and signals through its parent.

So an agent's `print` and `breakpoint()` work as usual, in a notebook as in a terminal.
"""

import contextlib
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from types import FrameType
from typing import Any

from pacexp.base.process import Message, Reply, Subprocess
from pacexp.base.system import JOB_SIGNALS, after_fork

asking = threading.Lock()
"""Held while a child waits for a line of input."""


def relay_to_parent(requests: Iterator[Any], reply: Reply) -> None:
    def pass_on(number: int, frame: FrameType | None) -> None:
        threading.Thread(target=reply, args=[{"signal": number}]).start()

    def stop_relaying() -> None:
        sys.stdin, sys.stdout, sys.stderr = own
        for number in JOB_SIGNALS:
            signal.signal(number, signal.SIG_DFL)

    own = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = _Input(requests, reply)
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(_Output(name, reply), "utf-8", "replace", "\n", line_buffering=True)
        for name in ("stdout", "stderr")
    )
    for number in JOB_SIGNALS:
        signal.signal(number, pass_on)
    after_fork(stop_relaying)


def answer_child(message: Message, child: Subprocess) -> None:
    """Print, read a line or pass on a signal, if the child's message asks for that."""
    if "print" in message:
        with contextlib.suppress(OSError, UnicodeError):  # as on a closed pipe
            print(message["print"], end="", file=getattr(sys, message["stream"]), flush=True)
    elif "input" in message:
        line = ""
        with asking, contextlib.suppress(EOFError, OSError):
            line = input() + "\n"
        child.send(line)
    elif "signal" in message:
        if signal.getsignal(message["signal"]) == signal.SIG_DFL:
            child.kill()  # nobody here expects it, so it was meant for the child alone
        else:
            os.kill(os.getpid(), message["signal"])


class _Output(io.RawIOBase):
    def __init__(self, name: str, reply: Reply) -> None:
        self.name, self._reply = name, reply

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2  # for programs that the child starts

    def write(self, data: Any) -> int:
        self._reply({"print": bytes(data).decode(errors="replace"), "stream": self.name})
        return len(data)


class _Input(io.TextIOBase):
    def __init__(self, requests: Iterator[Any], reply: Reply) -> None:
        self._requests, self._reply = requests, reply

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        self._reply({"input": True})
        return next(self._requests)
