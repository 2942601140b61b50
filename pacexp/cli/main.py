"""The entry point: picks the command, and turns errors and signals into exit codes."""

import atexit
import contextlib
import gc
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Sequence
from pkgutil import resolve_name
from types import FrameType

from pacexp.base.errors import PacexpError, unknown
from pacexp.base.version import VERSION
from pacexp.cli.commands import COMMANDS, help_text

_STOP_SECONDS = 1.7


class Terminated(KeyboardInterrupt):
    """SIGTERM, which we treat like Ctrl-C."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Do what `pacexp ARGUMENTS...` does, and return its exit code.

    Without arguments it is the program itself: it reads `sys.argv` and takes over the signals.
    """
    if arguments is None:
        arguments = sys.argv[1:]
        _print_any_text()
        _handle_signals()
        atexit.register(gc.freeze)  # a last collection would only delay the exit
    try:
        _dispatch(list(arguments))
        sys.stdout.flush()
    except PacexpError as error:
        return _fail(error)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        from pacexp.base.files import cannot_write  # `--help` does without it

        return _fail(cannot_write(error.filename or "the results", error))
    except KeyboardInterrupt as stop:
        return 128 + (signal.SIGTERM if isinstance(stop, Terminated) else signal.SIGINT)
    except SystemExit as stop:  # argparse ends so after --help, and Hydra after completing
        if isinstance(stop.code, int | None):
            return stop.code or 0
        raise
    return 0


def _dispatch(arguments: list[str]) -> None:
    first = arguments[0] if arguments else ""
    if first in COMMANDS:
        resolve_name(COMMANDS[first].function)(arguments[1:])
    elif first == "help" or {"-h", "--help"} & set(arguments):
        print(help_text(), end="")
    elif "--version" in arguments:
        print(f"pacexp {VERSION}")
    elif first.replace("-", "").isalpha() and not first.startswith("-"):
        raise unknown("command", first, COMMANDS)
    else:
        resolve_name("pacexp.cli.run:run_command")(arguments)


def _fail(error: PacexpError) -> int:
    print(f"pacexp: error: {error}", file=sys.stderr)
    return 1


def _print_any_text() -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(AttributeError):
            stream.reconfigure(errors="replace")  # type: ignore[union-attr]


def _handle_signals() -> None:
    """Stop within two seconds even in a long kernel, or in an agent that catches everything.

    A hard exit loses nothing: files are written in one step, and helpers notice that we are gone.
    """

    def stop(number: int, frame: FrameType | None) -> None:
        raise Terminated if number == signal.SIGTERM else KeyboardInterrupt

    def exit_if_slow() -> None:
        while (number := receiver.recv(1)[0]) not in (signal.SIGINT, signal.SIGTERM):
            pass
        time.sleep(_STOP_SECONDS)
        os._exit(128 + number)

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    receiver, sender = socket.socketpair()
    sender.setblocking(False)
    signal.set_wakeup_fd(sender.detach())
    threading.Thread(target=exit_if_slow, daemon=True).start()
