"""Starts workers in milliseconds on Linux, as copies of a process that has imported numba."""

import atexit
import contextlib
import os
import re
import select
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping

from pacexp.base.errors import PacexpError
from pacexp.base.system import JOB_SIGNALS, GroupLeader

# Python, numba and numpy read these variables only once, as they start.
_READ_AT_THE_START = re.compile("^(NUMBA|PYTHON|LD_|XDG_|HOME$)|_THREADS$")

_servers: dict[str, tuple[GroupLeader, socket.socket]] = {}
_lock = threading.Lock()


def start(module: str, environment: Mapping[str, str]) -> socket.socket:
    """Start the server for `module` if there is none yet. This does not wait for it."""
    key = str([module, *sorted(v for v in environment.items() if _READ_AT_THE_START.search(v[0]))])
    with _lock:
        if key not in _servers or _servers[key][0].poll() is not None:
            ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
            code = f"from pacexp.base.process import _main; _main({module!r}, is_a_server=True)"
            with theirs:
                command = [sys.executable, "-P", "-c", code]
                process = GroupLeader(
                    command, stdin=theirs, stdout=subprocess.DEVNULL, env=environment
                )
            _servers[key] = process, ours
        return _servers[key][1]


@atexit.register
def stop_all() -> None:
    while _servers:
        process, line = _servers.popitem()[1]
        process.kill_group()
        line.close()


class Forked:
    """A copy of the server. It has as much of `GroupLeader` as a `Subprocess` needs."""

    def __init__(self, server: socket.socket, captures_output: bool) -> None:
        (requests, stdin), (stdout, replies) = os.pipe(), os.pipe()
        (lifeline, self._lifeline), (self._status, status) = os.pipe(), os.pipe()
        stderr, output = os.pipe() if captures_output else (None, os.dup(2))
        self.stdin, self.stdout = os.fdopen(stdin, "wb"), os.fdopen(stdout, "rb")
        self.stderr = os.fdopen(stderr, "rb") if stderr else None
        self.returncode: int | None = None
        theirs = [requests, replies, output, lifeline, status]
        with contextlib.suppress(OSError):
            socket.send_fds(server, [b"fork"], theirs)
        for handle in theirs:
            os.close(handle)
        self.pid = self._next_number()
        if self.pid < 0:
            raise PacexpError("no worker process could be started; free some memory, and resume")

    def poll(self, seconds: float | None = 0) -> int | None:
        if self.returncode is None:
            status = select.poll()
            status.register(self._status)
            if status.poll(seconds and 1000 * seconds):
                self.returncode = self._next_number()
                os.close(self._status)
        return self.returncode

    def kill_group(self, grace_seconds: float = 0) -> None:
        self.poll(grace_seconds)
        if self._lifeline >= 0:
            with contextlib.suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
            os.close(self._lifeline)
            self._lifeline = -1
        self.poll(None)

    def _next_number(self) -> int:
        return int(os.read(self._status, 12) or -signal.SIGKILL)


def serve(work: Callable[[], None]) -> None:
    """In the server: for each request, have a copy of this process do `work` until it ends."""
    line = socket.socket(fileno=os.dup(0))
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that the system removes ended children
    for number in JOB_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    while handles := socket.recv_fds(line, 16, 5)[1]:
        if os.fork() == 0:
            line.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            _work_and_report(work, *handles)
        for handle in handles:
            os.close(handle)


def _work_and_report(work: Callable[[], None], *handles: int) -> None:
    """Fork the worker and report its exit code to pacexp, since only a parent can learn that."""
    from pacexp.base.system.unix import end_group_when_closed  # Windows cannot import it

    *streams, lifeline, status = handles
    pid = os.fork()
    if pid == 0:
        os.setsid()
        for number in JOB_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        end_group_when_closed(lifeline, os.getpid())
        os.write(status, b"%12d" % os.getpid())
        for place, handle in enumerate(streams):
            os.dup2(handle, place)
        for handle in [*streams, status]:
            os.close(handle)
        work()
    for handle in [*streams, lifeline]:
        os.close(handle)
    with contextlib.suppress(OSError):
        os.write(status, b"%12d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    os._exit(0)
