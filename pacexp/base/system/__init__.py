"""The calls that depend on the operating system. No other part of pacexp reads `sys.platform`.

windows.py and unix.py each have all the names below. unix.py serves Linux and macOS.
"""

import signal
import sys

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
end_own_group = _own.end_own_group
"""End this process, which was started as a `GroupLeader`, with all that it has started."""
restart = _own.restart
"""Run a command in place of this process."""
lower_own_priority = _own.lower_own_priority
after_fork = _own.after_fork
"""Have each forked copy of this process call a function."""
exit_code = _own.exit_code
"""Turn a process's return code into its exit code, or into minus the signal of its crash."""
CODES_OF_A_KILL = _own.CODES_OF_A_KILL
"""The exit codes of a Python process that has been ended from outside."""
dump_stack_when_asked = _own.dump_stack_when_asked
ask_for_stack = _own.ask_for_stack
"""Have a process write its stack to the file that it gave to `dump_stack_when_asked`."""

# Measurements

processor_seconds = _own.processor_seconds
"""The processor time that another process has used."""
may_have_children = _own.may_have_children
peak_bytes = _own.peak_bytes
"""The most memory that a process has held, or None if the system does not keep that figure."""

# Files

LongPath = _own.LongPath
"""A `Path` that may be longer than Windows' limit of 260 characters."""
allowed_name = _own.allowed_name
"""Replace whatever the system does not allow in the name of a file."""
is_held_open = _own.is_held_open
"""Whether an `OSError` may come from a file that another program has open."""
folder_locked = _own.folder_locked
"""Lock a folder against others that ask so. That needs no file, and no right to write."""

# The terminal and the shell

keyboard = _own.keyboard
"""Gives a function that reads keys. It takes the escape codes that enter and leave our screen."""
ACTIVE_IN_DOUBLE_QUOTES = _own.ACTIVE_IN_DOUBLE_QUOTES
"""A pattern for what this system's shells act on, even between double quotes."""
