"""Child processes that end, with all that they have started, when their parent does."""

import contextlib
import os
import signal
import subprocess
import sys
from typing import Any

# A cluster sends these to every process of a job. They are for pacexp's own process to act on.
JOB_SIGNALS = [s for s in signal.Signals if s.name in ("SIGTERM", "SIGUSR1", "SIGUSR2")]


class GroupLeader(subprocess.Popen[bytes]):
    """A process that Ctrl-C does not reach, and that can be ended with all that it has started.

    On Linux that happens too if this process dies, however it dies and whatever the child is in.
    """

    def __init__(self, command: list[str], outlives_parent: bool = False, **options: Any) -> None:
        self._lifeline: int | None = None
        if sys.platform == "win32":
            super().__init__(command, creationflags=subprocess.CREATE_NEW_PROCESS_GROUP, **options)
        elif sys.platform != "linux" or outlives_parent:
            super().__init__(command, start_new_session=True, **options)
        else:
            childs_end, self._lifeline = os.pipe()
            super().__init__(command, start_new_session=True, pass_fds=[childs_end], **options)
            end_group_when_closed(childs_end, self.pid)
            os.close(childs_end)

    def kill_group(self, grace_seconds: float = 0) -> None:
        if self.returncode is None and hasattr(os, "killpg"):
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.wait(grace_seconds)
            with contextlib.suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
        self.kill()
        self.wait()
        lifeline, self._lifeline = self._lifeline, None
        if lifeline is not None:
            os.close(lifeline)


def end_group_when_closed(pipe: int, group: int) -> None:
    """Have Linux kill that process group as soon as the pipe's other end is closed."""
    import fcntl  # Windows has none

    fcntl.fcntl(pipe, fcntl.F_SETOWN, -group)
    fcntl.fcntl(pipe, fcntl.F_SETSIG, signal.SIGKILL)
    fcntl.fcntl(pipe, fcntl.F_SETFL, os.O_ASYNC)
