"""An agent that ends or holds up its process is named, with the seed, the tick and the line."""

import contextlib
import io
import os

import psutil
import pytest
from helpers import UNTRACKED, agent_source, cli, is_alive, played, save, stored, wait_for

from pacexp.base.system import IS_WINDOWS
from pacexp.play import worker

SHORT = ("games=2", "seed=7", "engine.max_ticks=9", "workers=1", *UNTRACKED)
IMPORTS = "import faulthandler, os, subprocess, sys, threading, time"


def in_second_game(line):
    when = "if view.tick == 5 and os.path.exists('run/replays/seed7.json'):"
    return agent_source(when, f"    {line}", before=IMPORTS)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (
            "faulthandler._read_null()",
            "(bot.py, line 5): the interpreter crashed (Segmentation fault)",
        ),
        ("os._exit(0)", "the process exited with code 0; an agent must return a move"),
        ("os.kill(os.getpid(), 9)", "the process was killed"),
    ],
    ids=["segfault", "os._exit", "killed"],
)
def test_a_death_is_named_and_the_games_so_far_are_kept(here, line, words):
    save("plugins/bot.py", in_second_game(line))
    (error,) = cli("agent=bot", "hydra.run.dir=run", *SHORT, code=1).stderr.splitlines()
    assert error.startswith("pacexp: error: agent bot failed at seed 8, tick 5")
    assert words in error
    assert ("if memory ran out" in error) == ("killed" in words)
    assert [game["seed"] for game in played("run")] == ["7"]
    assert stored("run/run.json")["status"] == "failed"


def test_a_death_on_import_is_named(here):
    save("plugins/bot.py", agent_source("return None", before="import os; os._exit(0)"))
    assert "agent bot failed on import" in cli("agent=bot", *SHORT, code=1).stderr


@pytest.mark.parametrize("line", ["while True: pass", "sum(range(10**13))"], ids=["loop", "C call"])
def test_check_agent_stops_one_that_hangs(here, line):
    save("plugins/bot.py", agent_source("if view.tick == 5:", f"    {line}"))
    printed = cli("check-agent", "bot", "tournament.move_seconds=0.5", code=1).stdout
    assert "FAIL console time per move" in " ".join(printed.split())
    place = "" if IS_WINDOWS and "sum" in line else " (bot.py, line 5)"
    assert f"tick 5{place}: over the limit of 0.5 s" in printed


def test_its_threads_and_processes_end_with_its_worker(here):
    thread = "threading.Thread(target=time.sleep, args=[999]).start()"
    sleeper = "[sys.executable, '-c', 'import time; time.sleep(999)']"
    child = f"open('child', 'w').write(str(subprocess.Popen({sleeper}).pid))"
    save("plugins/bot.py", agent_source("return None", before=f"{IMPORTS}\n{thread}\n{child}"))
    cli("agent=bot", *SHORT)
    with contextlib.suppress(psutil.NoSuchProcess):
        process = psutil.Process(int((here / "child").read_text()))
        wait_for(lambda: not is_alive(process))


def test_print_and_breakpoint_work(here, monkeypatch):
    save("plugins/bot.py", agent_source("if view.tick == 3: print('→'); breakpoint()"))
    monkeypatch.setattr("sys.stdin", io.StringIO("p view.tick * 111\nc\n"))
    monkeypatch.delitem(os.environ, "PYTHONBREAKPOINT", raising=False)
    printed = cli("agent=bot", *SHORT, "games=1").stdout
    assert "→\n" in printed
    assert "(Pdb) 333\n" in printed


def test_a_slow_import_and_a_slow_move_are_both_told(here, monkeypatch):
    monkeypatch.setattr(worker, "_STUCK_SECONDS", 0.2)
    save("plugins/bot.py", agent_source("time.sleep(1)", before="import time; time.sleep(1)"))
    told = cli("agent=bot", *SHORT, "games=1", "engine.max_ticks=2").stderr
    assert "on import (bot.py, line 1)" in told
    assert "at seed 7, tick 1 (bot.py, line 4)" in told
