"""What the tests do in another way on another system, and what they skip there."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from pacexp.base.system import IS_LINUX, IS_WINDOWS

UNDER_WINE = "PACEXP_UNDER_WINE" in os.environ
SIGKILL = 9  # Windows has no name for it
SIGHUP = signal.SIGBREAK if IS_WINDOWS else signal.SIGHUP  # what a closed window sends
OWN_CONSOLE = {"creationflags": subprocess.CREATE_NO_WINDOW} if IS_WINDOWS else {}
"""The options of a process that is to be sent keys or signals."""

if IS_WINDOWS:
    import win32api

    win32api.SetConsoleCtrlHandler(None, False)  # a child would inherit a deafness to Ctrl-C


def linux_only(feature):
    return pytest.mark.skipif(not IS_LINUX, reason=f"only for Linux: {feature}")


def not_on_windows(feature):
    return pytest.mark.skipif(IS_WINDOWS, reason=f"not for Windows: {feature}")


def not_under_wine(gap):
    return pytest.mark.skipif(UNDER_WINE, reason=f"Wine's gap: {gap}")


NEEDS_CTRL_BREAK = not_under_wine("it cannot send Ctrl-Break, or close a window")
NEEDS_PROCESSOR_TIME = not_under_wine("it does not tell another process's processor time")


def type_on_console(process, keys):
    # The venv's python.exe is only a launcher, whose child would get a console of its own.
    typist = [sys._base_executable, Path(__file__).with_name("windows_console.py")]
    subprocess.run(
        [*typist, str(process.pid), keys],
        env=os.environ | {"__PYVENV_LAUNCHER__": sys.executable},
        creationflags=subprocess.DETACHED_PROCESS,
        capture_output=True,
        check=True,
    )


def send(process, stop):
    """Stop a process that has its `OWN_CONSOLE`. Returns the exit codes that it may end with."""
    if not IS_WINDOWS:
        process.send_signal(stop)
        return 128 + stop, -stop
    if stop == SIGKILL:  # as Task Manager does, to the interpreter behind the venv's launcher
        launcher = psutil.Process(process.pid)
        behind = launcher.children() if sys.prefix != sys.base_prefix else [launcher]
        max(behind, key=lambda child: len(child.children())).kill()  # the other one is the console
        return (signal.SIGTERM,)
    type_on_console(process, "\x03" if stop == signal.SIGINT else "\x1c")
    return (128 + (stop if stop == signal.SIGINT else signal.SIGBREAK),)


def stand_in_program(name, python):
    """Save some lines of Python as the program bin/NAME. Returns the folder for the PATH."""
    script = Path("bin", name).absolute()
    script.parent.mkdir(exist_ok=True)
    script.write_text(f"#!{sys.executable}\n{python}\n")
    script.chmod(0o755)
    if IS_WINDOWS:
        script = script.rename(script.with_suffix(".txt"))
        script.with_suffix(".bat").write_text(f'@"{sys.executable}" "{script}" %*\n')
    return str(script.parent)
