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
from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from types import FrameType

from pacexp.base.collector import collector
from pacexp.base.errors import PacexpError, brief, unknown
from pacexp.base.shell import without_single_quotes
from pacexp.base.system import STOP_SIGNALS, is_held_open
from pacexp.base.version import VERSION
from pacexp.cli.commands import COMMANDS, help_text
from pacexp.cli.slips import refuse_slips
from pacexp.config.flags import flags_as_keys

_STOP_SECONDS = 1.7


class Stopped(KeyboardInterrupt):
    """Raised when a signal asks pacexp to stop. Every such signal is treated like Ctrl-C."""

    def __init__(self, number: int) -> None:
        self.number = number


def main(arguments: Sequence[str] | None = None) -> int:
    """Do what `pacexp ARGUMENTS...` does, and return its exit code.

    If `arguments` is None, this is the real command: it reads `sys.argv` and handles signals.
    """
    if arguments is None:
        arguments = sys.argv[1:]
        collector.owns_process = True
        _print_any_character()
        _handle_signals()
        atexit.register(gc.freeze)  # a last collection would only delay the exit
    try:
        _dispatch(without_single_quotes(arguments))
        sys.stdout.flush()
    except PacexpError as error:
        return _fail(error)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(_cannot_use(error))
    except KeyboardInterrupt as stop:
        return 128 + (stop.number if isinstance(stop, Stopped) else signal.SIGINT)
    except SystemExit as stop:  # raised after --help
        if isinstance(stop.code, int | None):
            return stop.code or 0
        raise
    return 0


def _dispatch(arguments: list[str]) -> None:
    first = arguments[0] if arguments else ""
    if first in COMMANDS:
        command, words = COMMANDS[first], arguments[1:]
        if "--quick" in words and not command.plays:
            raise PacexpError(f"`pacexp {first}` has no --quick, which is for runs; drop it")
        if command.plays:
            refuse_slips([first], words)
        _import_command(command.function)(flags_as_keys(words) if command.reads_presets else words)
    elif first == "help" or {"-h", "--help"} & set(arguments):
        print(help_text())
    elif "--version" in arguments:
        print(f"pacexp {VERSION}")
    else:
        refuse_slips([], arguments)
        if first.replace("-", "").isalpha() and not first.startswith("-"):
            raise unknown("command", first, COMMANDS)
        from pacexp.play.head_start import prepare_workers  # `--help` does without it

        prepare_workers()  # on another core, while this process imports Hydra
        _import_command("pacexp.cli.run:run_command")(flags_as_keys(arguments))


def _import_command(command: str) -> Callable[[list[str]], None]:
    with collector.paused():
        return resolve_name(command)


def _cannot_use(error: OSError) -> PacexpError:
    from pacexp.base.files import FULL, cannot_write  # imported late, to keep --help quick

    if error.errno in FULL or error.filename is None or is_held_open(error):
        return cannot_write(error.filename or "the results", error)
    return PacexpError(f"cannot use {brief(error.filename)}: {error.strerror}; check that path")


def _fail(error: PacexpError) -> int:
    with contextlib.suppress(OSError):
        print(f"pacexp: error: {error}", file=sys.stderr)
    return 1


def _print_any_character() -> None:
    """Windows would write to a file or a pipe in an old code page, which lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(AttributeError):
            stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]


def _handle_signals() -> None:
    """Make a signal stop pacexp within two seconds, even while compiled code is running.

    A hard exit is safe: each file is written in one step, and child processes end by themselves.
    """

    def stop(number: int, frame: FrameType | None) -> None:
        raise Stopped(number)

    def exit_if_slow() -> None:
        while (number := receiver.recv(1)[0]) not in STOP_SIGNALS:
            pass
        time.sleep(_STOP_SECONDS)
        os._exit(128 + number)

    for number in STOP_SIGNALS:
        if number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:  # under nohup
            signal.signal(number, stop)
    receiver, sender = socket.socketpair()
    sender.setblocking(False)
    signal.set_wakeup_fd(sender.detach())
    threading.Thread(target=exit_if_slow, daemon=True).start()
