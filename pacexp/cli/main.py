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

from pacexp.base.collector import collector
from pacexp.base.errors import PacexpError, brief, unknown
from pacexp.base.shell import command_line, without_single_quotes
from pacexp.base.system import STOP_SIGNALS, is_held_open
from pacexp.base.version import VERSION
from pacexp.cli.commands import COMMANDS, TAKE_CONFIG_FLAGS, TAKE_QUICK, help_text
from pacexp.config.flags import flags_as_keys

_STOP_SECONDS = 1.7
_NO_COMMANDS = ("run", "sweep", "tune")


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
        function, words = COMMANDS[first].function, arguments[1:]
        if first in TAKE_QUICK:
            _refuse_slips([first], words)
        elif "--quick" in words:
            raise PacexpError(f"`pacexp {first}` has no --quick, which is for runs; drop it")
        _call(function, flags_as_keys(words) if first in TAKE_CONFIG_FLAGS else words)
    elif first == "help" or {"-h", "--help"} & set(arguments):
        print(help_text())
    elif "--version" in arguments:
        print(f"pacexp {VERSION}")
    else:
        _refuse_slips([], arguments)
        if first.replace("-", "").isalpha() and not first.startswith("-"):
            raise unknown("command", first, COMMANDS)
        from pacexp.play.head_start import prepare_workers  # `--help` does without it

        prepare_workers()  # on another core, while this process imports Hydra
        _call("run:run_command", flags_as_keys(arguments))


def _call(function: str, arguments: list[str]) -> None:
    with collector.paused():
        command = resolve_name(f"pacexp.cli.{function}")
    command(arguments)


def _refuse_slips(command: Sequence[str], arguments: Sequence[str]) -> None:
    """Answer slips such as `--budget 500` with the right spelling. `command` has 0 or 1 words."""
    if all("=" in word and not word.startswith("--") for word in set(arguments) - {"--quick"}):
        return
    from pacexp.runs.schema import GROUPS, KEYS  # numpy is slow to import

    words, right = list(arguments), []
    needless = words.pop(0) if not command and words and words[0] in _NO_COMMANDS else None
    while words:
        word = words.pop(0)
        key, equals, value = word.removeprefix("--").partition("=")
        is_key = key in (*KEYS, "agents") or key.partition(".")[0] in GROUPS
        if is_key and not equals and words[:1] == ["="]:
            words.pop(0)
        has_a_value_next = words and "=" not in words[0] and not words[0].startswith("-")
        if is_key and not equals and has_a_value_next and not os.path.isdir(word):
            word = f"{key}={words.pop(0)}"
        elif is_key and equals:
            word = f"{key}={value}"
        right.append(word)
    if right != list(arguments):
        cause = f"there is no command {needless!r}" if needless else "keys are written key=value"
        raise PacexpError(f"{cause}; type: {command_line(*command, *right)}")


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
