"""Commands that start at once, or are stopped."""

import contextlib
import signal
import sqlite3
import subprocess

import psutil
import pytest
from helpers import (
    UNTRACKED,
    agent_source,
    cli,
    is_alive,
    logged_runs,
    played,
    run_here,
    save,
    start,
    stored,
    wait_for,
)
from systems import NEEDS_CTRL_BREAK, SIGHUP, SIGKILL, send

from pacexp.base.system import IS_WINDOWS

QUICK = ("agent=greedy", "games=2", "pictures=false")
# It stalls in the fourth game for as long as the file "stall" exists.
STALLING = agent_source(
    "while os.path.exists('stall') and len(glob.glob('run/**/seed*.json', recursive=True)) > 2:",
    "    open('stalled', 'w').close(); time.sleep(0.05)",
    "return view.rng.choice(view.legal_moves)",
    before="import glob, os, time",
)


def test_three_runs_at_once_in_an_empty_folder(here):
    for process in [start(*QUICK) for _ in range(3)]:
        assert "warning" not in process.communicate(timeout=400)[1]
        assert process.returncode == 0
    assert [run.info.status for run in logged_runs()] == ["FINISHED"] * 3
    assert len(list(here.glob("outputs/*/*/result.json"))) == 3


@pytest.mark.parametrize(
    ("stop", "keys"),
    [
        (signal.SIGINT, ["workers=2"]),
        pytest.param(
            signal.SIGTERM, ["engine.lives=1,2", "games=2", "workers=1"], marks=NEEDS_CTRL_BREAK
        ),
        (SIGKILL, ["workers=2"]),
    ],
    ids=["ctrl-c", "sigterm in a sweep", "kill -9"],
)
def test_a_stopped_run_is_killed_in_mlflow_and_resumes(tracked, stop, keys):
    save("plugins/stalling.py", STALLING)
    keys = "agent=stalling", "games=6", "pictures=false", *keys
    whole = run_here(*keys, "tracking.enabled=false").folder
    save("stall", "")
    process = start(*keys, "hydra.run.dir=run")
    wait_for(lambda: (tracked / "stalled").exists())
    helpers = psutil.Process(process.pid).children(recursive=True)
    codes = send(process, stop)
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode in codes
    wait_for(lambda: not any(map(is_alive, helpers)))
    assert "KILLED" in {run.info.status for run in logged_runs()} <= {"KILLED", "FINISHED"}
    kept = {path: path.stat().st_mtime_ns for path in (tracked / "run").rglob("seed*.json")}
    assert len(kept) >= 3

    (tracked / "stall").unlink()
    cli(*keys, "resume=run")
    tables = [path.parent.relative_to(whole) for path in whole.rglob("games.csv")]
    assert [played("run" / table) for table in tables] == [
        played(whole / table) for table in tables
    ]
    assert {path: path.stat().st_mtime_ns for path in kept} == kept
    assert [run.info.status for run in logged_runs()] == ["FINISHED"] * (
        1 if len(tables) == 1 else 3
    )


def test_play_and_the_summary_wait_for_no_store(tracked):
    with contextlib.closing(sqlite3.connect("outputs/mlflow.db")) as store:
        store.execute("BEGIN EXCLUSIVE")
        process = start(*QUICK)
        assert any(line.startswith("Run folder") for line in process.stdout)
    assert process.stdout.read() == "Browse it:  pacexp ui\n"
    assert process.wait() == 0
    assert [run.info.status for run in logged_runs()] == ["FINISHED"]


def test_an_agent_cannot_swallow_ctrl_c(here):
    body = "while True:", "    try: open('in', 'w').close(); time.sleep(9)", "    except: pass"
    save("plugins/deaf.py", agent_source(*body, before="import time"))
    process = start("agent=deaf", "workers=1", *UNTRACKED)
    wait_for((here / "in").exists)
    send(process, signal.SIGINT)
    process.communicate(timeout=60)
    assert process.returncode == 130


IN_C_CALL = agent_source(
    "open(f'in-{os.getpid()}', 'w').close()", "sum(range(10**13))", before="import os"
)


@pytest.mark.parametrize(
    ("stop", "words"),
    [
        (signal.SIGINT, "agent=bot workers=2"),
        pytest.param(
            SIGHUP, "tournament agents=[bot,plugins/bot.py] workers=2", marks=NEEDS_CTRL_BREAK
        ),
        (SIGKILL, "agent=bot seed=1,2 hydra/launcher=joblib hydra.launcher.n_jobs=2"),
    ],
    ids=["ctrl-c", "sighup in a tournament", "kill -9 with joblib"],
)
def test_nothing_outlives_the_command_even_in_a_c_call(here, stop, words):
    save("plugins/bot.py", IN_C_CALL)
    before = signal.signal(SIGHUP, signal.SIG_DFL)  # pytest may run under nohup
    process = start(*words.split(), *UNTRACKED)
    signal.signal(SIGHUP, before)
    try:
        wait_for(lambda: len(list(here.glob("in-*"))) == 2)
        helpers = psutil.Process(process.pid).children(recursive=True)
        if stop == signal.SIGINT:
            place = "" if IS_WINDOWS else " (bot.py, line 5)"
            assert f"tick 1{place}; Ctrl-C stops the run" in next(
                line for line in process.stderr if "Compiling" not in line
            )
    finally:
        codes = send(process, stop)
    try:
        wait_for(lambda: not any(map(is_alive, helpers)), 30)
    finally:
        for helper in filter(is_alive, helpers):
            helper.kill()
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode in codes


def test_a_sweep_goes_on_when_nobody_reads_its_output(here):
    process = start(*QUICK, "seed=1,2,3", *UNTRACKED, "hydra.run.dir=s", stderr=subprocess.STDOUT)
    process.stdout.readline()
    process.stdout.close()
    process.wait(60)
    assert stored("s/run.json")["status"] == "finished"
