"""The pool plays a first game of every job early, and works out the time left from all of them."""

import math
from pathlib import Path

import psutil
import pytest
from helpers import UNTRACKED, agent_source, cli, run_here, save, taking

from pacexp.base.system.cores import available_cores
from pacexp.display.terminal import progress
from pacexp.runs.games import replay

SLOW = f"""
    class Slow:
        def __init__(self, seconds: float = 1):
            self.seconds = seconds
        def act(self, view):
            print(self.seconds)
            __import__("time").sleep(0.04)
            {taking("self.seconds")}
"""
ONE_MOVE = ("engine=mspacman", "engine.max_ticks=1", *UNTRACKED)


def test_the_time_left_rests_on_a_first_game_of_every_job(here, monkeypatch):
    monkeypatch.setattr(progress, "_LINE_SECONDS", -1)
    monkeypatch.setattr("pacexp.play.pool._SHARE_FOR_ESTIMATES", math.inf)
    save("plugins/slow.py", SLOW)
    printed = cli("agent=slow", "agent.seconds=1,3600", "games=30", "workers=1", *ONE_MOVE)
    assert printed.stdout.split()[:60] == ["1.0", "3600.0", *["1.0"] * 29, *["3600.0"] * 29]
    first, second, *_ = (line for line in printed.stderr.splitlines() if line.startswith("sweep:"))
    assert first == "sweep: 1 of 60"
    assert int(second.split()[-3].replace(",", "")) > 15 * 60


@pytest.mark.skipif(available_cores() < 2, reason="it needs two cores")
def test_a_sweep_uses_more_than_one_worker_unasked(here):
    """Each game waits until another process plays too."""
    wait = "while len(glob.glob('in-*')) < 2: time.sleep(0.01)"
    source = agent_source("open(f'in-{os.getpid()}', 'w')", wait, before="import glob, os, time")
    save("plugins/bot.py", source)
    run_here("agent=bot", "seed=0,1", "games=1", *ONE_MOVE)
    assert not any(psutil.pid_exists(int(path.name[3:])) for path in Path().glob("in-*"))


def test_a_resumed_race_reads_each_replay_once(here, monkeypatch):
    keys = "agent=random", "agent.reverse=true,false", "engine.max_ticks=3", *UNTRACKED
    cli(*keys, "games=5", "hydra.sweep.dir=s")
    read, reader = [], replay.read_record
    monkeypatch.setattr(replay, "read_record", lambda path: read.append(path) or reader(path))
    cli("resume=s", "games=auto", "max_games=70")
    assert len(read) == len(set(read)) == 10
