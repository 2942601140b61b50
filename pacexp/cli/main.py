"""The entry point: picks the command, and turns errors and signals into exit codes."""

import contextlib
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Sequence
from importlib import import_module
from types import FrameType

from pacexp import __version__
from pacexp.base.errors import PacexpError, unknown
from pacexp.base.files import cannot_write

HELP = """\
pacexp: the Pac-Man search laboratory

usage: pacexp [key=value ...]     play games, print a summary, log the run to MLflow
       pacexp COMMAND ...         each command has its own --help

examples:
  pacexp agent=dijkstra budget=500
  pacexp agent=ucs engine=mspacman games=30
  pacexp -m budget=10,100,1000 agent.propagation=max,avg      a sweep; -m is optional
  pacexp maze=path/to/level01.dat heuristic.life_lost=50
  pacexp experiment=melbourne                                 or charles, tune_ucs, tune_dijkstra
  pacexp 'heuristic.discount=interval(0.8,1)'                 tune with Optuna

keys:
  agent          dijkstra (default), ucs, planner, greedy, random, ./plugins/NAME.py's NAME, a path
  engine         console (default), classic, mspacman
  ghosts         course (default); on mspacman also random, attract, repel, legacy, legacy2
  maze           a bundled name, generated, a file or a folder
  heuristic      a named set of weights
  agent.* engine.* maze.* heuristic.*      their settings; --cfg job lists them
  budget         node expansions a move, up to 1,000,000
  games, seed    game k has seed seed+k (10 games from 0); or seeds=[3,5,8], seeds=course
  workers        games played side by side
  resume         the folder of an interrupted run
  tracking.uri, tracking.experiment, tracking.enabled

commands:
  ui             browse the runs in MLflow
  list           show agents, engines, ghost teams, mazes, heuristics and experiments
  play, watch    play by keyboard; watch an agent think
  replay         show, verify or export a recorded game
  report         compare earlier runs
  tournament     rank agents
  new-agent, check-agent     start an agent of your own; check it
  maze           show, check or generate a maze
  sync           log the run folders that MLflow lacks

options:
  -m, --multirun     sweep
  -c, --cfg job      print the config and stop; also hydra, all
  -sc install=bash   print the script for shell completion
  --version, -h, --help
"""

# Each module has a function for each of its commands, named like it, that takes the arguments.
COMMANDS = {
    "ui": "store_commands",
    "sync": "store_commands",
    "report": "store_commands",
    "list": "catalogue",
    "new-agent": "agent_commands",
    "check-agent": "agent_commands",
    "maze": "maze_commands",
    "tournament": "tournament_command",
    "play": "live_commands",
    "watch": "live_commands",
    "replay": "replay_command",
}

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
    try:
        _dispatch(list(arguments))
        sys.stdout.flush()
    except PacexpError as error:
        return _fail(error)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(cannot_write(error.filename or "the results", error))
    except KeyboardInterrupt as stop:
        return 128 + (signal.SIGTERM if isinstance(stop, Terminated) else signal.SIGINT)
    except SystemExit as stop:  # argparse ends so after --help, and Hydra after completing
        return int(stop.code or 0)
    return 0


def _dispatch(arguments: list[str]) -> None:
    first = arguments[0] if arguments else ""
    if first in COMMANDS:
        module = import_module(f"pacexp.cli.{COMMANDS[first]}")
        getattr(module, f"{first.replace('-', '_')}_command")(arguments[1:])
    elif first == "help" or {"-h", "--help"} & set(arguments):
        print(HELP, end="")
    elif "--version" in arguments:
        print(f"pacexp {__version__}")
    elif first.replace("-", "").isalpha() and not first.startswith("-"):
        raise unknown("command", first, COMMANDS)
    else:
        import_module("pacexp.cli.run_command").run_command(arguments)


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
