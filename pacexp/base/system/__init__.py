"""The calls that depend on the operating system. No other part of pacexp reads `sys.platform`.

windows.py and unix.py each have the names that this file takes from `_own`. unix.py serves Linux
and macOS.
"""

import os
import re
import signal
import sys
import time
from collections.abc import Callable

if sys.platform == "win32":
    from pacexp.base.system import windows as _own
else:
    from pacexp.base.system import unix as _own

IS_LINUX = sys.platform == "linux"
"""Only Linux has the sandbox, fork_server.py and linux_memory.py."""
IS_WINDOWS = sys.platform == "win32"

# Processes

STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
JOB_SIGNALS = [s for s in signal.Signals if s.name in ("SIGTERM", "SIGUSR1", "SIGUSR2")]
"""A cluster sends these to every process of a job. They are for pacexp's own process to act on."""
GroupLeader = _own.GroupLeader
"""A process that Ctrl-C does not reach, and that `kill_group` ends with all that it has started.
That happens too if this process dies, however it dies, unless the child `outlives_parent`."""
Streams = _own.Streams
"""Writes to a process and reads from it, and is never stuck at a full or an empty pipe."""
restart = _own.restart
"""Run a command in place of this process."""
lower_own_priority = _own.lower_own_priority
CODES_OF_A_KILL = _own.CODES_OF_A_KILL
"""The exit codes of a Python process that has been ended from outside."""
dump_stack_when_asked = _own.dump_stack_when_asked
ask_for_stack = _own.ask_for_stack
"""Have a process write its stack to the file that it gave to `dump_stack_when_asked`."""

# Files

LongPath = _own.LongPath
"""A `Path` that may be longer than Windows' limit of 260 characters."""
folder_locked = _own.folder_locked
"""Lock a folder against other callers of this function. It needs no right to write there."""

# The terminal and the shell

keyboard = _own.keyboard
"""Gives a function that reads keys. It takes the escape codes that enter and leave our screen."""
ACTIVE_IN_DOUBLE_QUOTES = _own.ACTIVE_IN_DOUBLE_QUOTES
"""A pattern for what this system's shells act on, even between double quotes."""

_SIGNAL_OF_A_WINDOWS_CRASH = {
    0xC000_0005: signal.SIGSEGV,  # a bad address
    0xC000_00FD: signal.SIGSEGV,  # a stack overflow
    0xC000_001D: signal.SIGILL,
    0xC000_0094: signal.SIGFPE,
    0xC000_0409: signal.SIGABRT,
}
_WINDOWS_DEVICE = re.compile(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))")


def exit_code(returncode: int) -> int:
    """Turn a process's return code into its exit code, or into minus the signal of its crash."""
    crash = _SIGNAL_OF_A_WINDOWS_CRASH.get(returncode)
    return -crash if crash else returncode


def after_fork(function: Callable[[], None]) -> None:
    """Have each forked copy of this process call `function`."""
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=function)


def processor_seconds(pid: int) -> float:
    """Return the processor time that another process has used."""
    if sys.platform == "linux":
        # psutil counts in steps of 10 ms here. This is the clock of `clock_getcpuclockid`.
        return time.clock_gettime(~pid << 3 | 2)
    import psutil  # `--help` does without it

    return sum(psutil.Process(pid).cpu_times()[:2])


def may_have_children() -> bool:
    """Whether this process may have children. psutil's memory would count as the agent's."""
    try:
        if sys.platform == "linux":
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False
    return True


def allowed_name(name: str) -> str:
    """Replace whatever the system does not allow in the name of a file."""
    if not IS_WINDOWS:
        return name
    return _WINDOWS_DEVICE.sub(r"\1_", re.sub(r'[<>:"|?*\x00-\x1f]|(?<=.)[. ]$', "_", name))


def is_held_open(error: OSError) -> bool:
    """Whether another program may have the file open. Windows reports that as a lack of rights."""
    is_denied = isinstance(error, PermissionError)
    return IS_WINDOWS and is_denied and os.path.exists(error.filename or "")
