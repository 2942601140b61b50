"""Ways to drive pacexp that several test files share."""

import csv
import io
import json
import os
import re
import socket
import subprocess
import sys
import textwrap
import time
import zipfile
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from systems import OWN_CONSOLE

from pacexp import Game
from pacexp.agents.template import filled_template
from pacexp.cli.main import main
from pacexp.engines import registry
from pacexp.engines.agent_log import AgentLog
from pacexp.engines.arena import arena_for
from pacexp.engines.checks import make_rules
from pacexp.engines.game import new_game
from pacexp.maze.series import load_series
from pacexp.studies.api import run_and_log

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-P", "-m", "pacexp"]
UNTRACKED = ("tracking.enabled=false", "pictures=false")
ENGINES = tuple(registry.ENGINES)


class Printed(NamedTuple):
    stdout: str
    stderr: str


def cli(*arguments, code=0):
    """The command, in this process. Which test has to compile, and says so, is chance."""
    with redirect_stdout(io.StringIO()) as stdout, redirect_stderr(io.StringIO()) as stderr:
        returned = main([*map(str, arguments)])
    assert returned == code, stdout.getvalue() + stderr.getvalue()
    return Printed(stdout.getvalue(), re.sub("Compiling the engine.*\n", "", stderr.getvalue()))


def run_here(*words):
    """`pacexp.run`, but for its last step: idle helper processes stay, as they do after `cli`."""
    return run_and_log([*map(os.fspath, words)])


def cli_process(*arguments, code=0, **options):
    """The command in a process of its own, which costs seconds: for what only that can show."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        timeout=600,
        **options,
    )
    assert done.returncode == code, done.stdout + done.stderr
    return Printed(done.stdout, done.stderr)


def start(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes | OWN_CONSOLE | options)


def refusal(*arguments, command=cli, **options):
    """The one line with which the command refuses."""
    (line,) = command(*arguments, code=1, **options).stderr.splitlines()
    assert line.startswith("pacexp: error: ")
    return line


def save(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text), "utf-8", newline="")
    return path


def edited(source, *edits):
    """`edits` are an old text and its new one, in turn."""
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def agent_source(*body, before=""):
    """An agent whose `act` is these lines."""
    lines = "".join(f"        {line}\n" for line in body)
    return f"{before}\nclass Agent:\n    def act(self, view):\n{lines}"


def zipped(contents):
    """The bytes of a zip of these files."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return packed.getvalue()


def notebook(*code):
    cells = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in code]
    return json.dumps(
        {"nbformat": 4, "cells": [{"cell_type": "markdown", "source": "Hi!"}, *cells]}
    )


def template_agent(start):
    """The names in the file that `new-agent --from` writes; the agent is `Mine`."""
    names = {"__name__": __name__}
    exec(filled_template(start, "mine"), names)
    return names | {"Mine": names["MineAgent"]}


def rows(path):
    with open(path, newline="", encoding="utf-8-sig") as table:
        return list(csv.DictReader(table))


def played(folder):
    """games.csv without the timings, which differ from run to run."""
    timings = ("move_ms_mean", "move_ms_max", "late_moves")
    return [
        {k: v for k, v in r.items() if k not in timings} for r in rows(Path(folder, "games.csv"))
    ]


def stored(path):
    return json.loads(Path(path).read_bytes())


def play(agent, ticks=10**9, **settings):
    """The last view of a game that `agent` plays."""
    game = Game(**settings)
    while not game.view.over and game.view.tick < ticks:
        game.step(agent.act(game.view) if game.view.takes_action else None)
    return game.view


def with_lives(engine, lives):
    """The key for so many lives, unless the engine always has one."""
    return {"lives": lives} if hasattr(registry.rules_class(engine), "lives") else {}


def logged_game(engine="console", maze=None, seed=0, **keys):
    """A game, and the log that holds what its agent reports."""
    rules, log = make_rules(engine, "course", keys), AgentLog(seed)
    arena = arena_for(rules, "course", load_series(maze or rules.default_maze))
    return new_game(arena, seed, log), log


def taking(seconds):
    """A line for an agent that adds to its move's time, and its processor time, without waiting."""
    clock = "__import__('pacexp.base.clock').base.clock.compile_clock"
    return f"{clock}.seconds -= {seconds}; {clock}.processor_seconds -= {seconds}"


def is_alive(process):
    with suppress(psutil.Error):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def wait_for(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def mlflow_client(uri=None):
    from mlflow import MlflowClient

    from pacexp.tracking.address import Address

    return MlflowClient(uri or Address.of(None).uri)


def logged_runs(uri=None, experiment="pacexp"):
    client = mlflow_client(uri)
    found = client.get_experiment_by_name(experiment)
    return client.search_runs([found.experiment_id]) if found else []


def artifacts(run, uri=None):
    return {item.path for item in mlflow_client(uri).list_artifacts(run.info.run_id)}


def environment(**more):
    return {**os.environ, **more}
