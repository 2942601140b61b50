"""MLflow for real, and nothing lost."""

import contextlib
import shutil
import signal
import sqlite3

import psutil
import pytest
from helpers import (
    UNTRACKED,
    agent_source,
    cli,
    environment,
    free_port,
    logged_runs,
    mlflow_client,
    played,
    save,
    start,
    stored,
    wait_for,
)

import pacexp
from pacexp import PacexpError

QUICK = ("agent=greedy", "games=2", "pictures=false")
# It stalls in the fourth game for as long as the file "stall" exists.
STALLING = agent_source(
    "while os.path.exists('stall') and len(glob.glob('run/**/seed*.json', recursive=True)) > 2:",
    "    open('stalled', 'w').close(); time.sleep(0.05)",
    "return view.rng.choice(view.legal_moves)",
    before="import glob, os, time",
)


def artifacts(run, uri=None):
    return {item.path for item in mlflow_client(uri).list_artifacts(run.info.run_id)}


def test_a_run_has_name_parameters_metrics_series_and_files(tmp_path, monkeypatch):
    (tmp_path / "odd ?%20 é").mkdir()
    monkeypatch.chdir(tmp_path / "odd ?%20 é")
    assert "pacexp ui" in cli("budget=20", "games=3", "hydra.run.dir=run").stdout
    (run,) = logged_runs()
    assert (run.info.run_name, run.info.status) == (
        "dijkstra console arcade1 budget=20 games=3",
        "FINISHED",
    )
    expected = {"agent": "dijkstra", "budget": "20", "agent.propagation": "max", "maze": "arcade1"}
    assert run.data.params.items() >= expected.items()
    assert run.data.metrics.items() >= stored("run/result.json")["metrics"].items()
    series = mlflow_client().get_metric_history(run.info.run_id, "game.score")
    assert [(m.step, m.value) for m in series] == [
        (k, int(g["score"])) for k, g in enumerate(played("run"))
    ]
    assert artifacts(run) >= {"games.csv", "result.json", "replays", "map.png", "worst_game.html"}
    assert sorted(path.name for path in tmp_path.glob("*/*")) == ["outputs", "run"]


def test_a_notebook_can_delete_outputs_between_runs(tracked, capsys):
    pacexp.run(*QUICK)
    shutil.rmtree("outputs")
    pacexp.run(*QUICK, "name=second")
    assert "warning" not in capsys.readouterr().err
    assert [run.info.run_name for run in logged_runs()] == ["second"]


def test_eight_runs_at_once_in_an_empty_folder(here):
    for process in [start(*QUICK) for _ in range(8)]:
        assert "warning" not in process.communicate(timeout=400)[1]
        assert process.returncode == 0
    assert [run.info.status for run in logged_runs()] == ["FINISHED"] * 8
    assert len(list(here.glob("outputs/*/*/result.json"))) == 8


@pytest.mark.parametrize(
    ("stop", "keys"),
    [
        (signal.SIGINT, ["workers=2"]),
        (signal.SIGTERM, ["engine.lives=1,2", "games=2", "workers=1"]),
        (signal.SIGKILL, ["workers=2"]),
    ],
    ids=["ctrl-c", "sigterm in a sweep", "kill -9"],
)
def test_a_stopped_run_is_killed_in_mlflow_and_resumes(tracked, stop, keys):
    save("plugins/stalling.py", STALLING)
    keys = "agent=stalling", "games=6", "pictures=false", *keys
    whole = pacexp.run(*keys, "tracking.enabled=false").folder
    save("stall", "")
    process = start(*keys, "hydra.run.dir=run")
    wait_for(lambda: (tracked / "stalled").exists())
    helpers = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(stop)
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode in (128 + stop, -stop)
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


def is_alive(process):
    with contextlib.suppress(psutil.Error):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_an_agent_cannot_swallow_ctrl_c(here):
    body = "while True:", "    try: open('in', 'w').close(); time.sleep(9)", "    except: pass"
    save("plugins/deaf.py", agent_source(*body, before="import time"))
    process = start("agent=deaf", "workers=1", *UNTRACKED)
    wait_for((here / "in").exists)
    process.send_signal(signal.SIGINT)
    process.communicate(timeout=60)
    assert process.returncode == 130


@pytest.mark.parametrize(
    "changed", ["agent's source", "maze", "engine.* settings", "list of seeds"]
)
def test_resume_refuses_what_has_changed(here, drawn, changed):
    save("plugins/bot.py", agent_source("return None"))
    keys = ["agent=bot", f"maze={drawn('#..P#')}", *UNTRACKED]
    pacexp.run(*keys, "hydra.run.dir=run")
    before = (here / "run/run.json").read_text()
    if changed == "agent's source":
        save("plugins/bot.py", agent_source("return 3"))
    drawn("#...P#" if changed == "maze" else "#..P#")
    keys += {"engine.* settings": ["engine.lives=1"], "list of seeds": ["seed=1"]}.get(changed, [])
    with pytest.raises(PacexpError) as error:
        pacexp.run(*keys, "resume=run")
    assert f"the {changed} changed" in str(error.value)
    assert (here / "run/run.json").read_text() == before


@pytest.mark.parametrize("trouble", ["does not answer", "locked", "deleted"])
def test_tracking_trouble_costs_one_warning_and_sync_makes_it_up(tracked, monkeypatch, trouble):
    lock = sqlite3.connect("outputs/mlflow.db")
    if trouble == "does not answer":
        monkeypatch.setenv("MLFLOW_TRACKING_URI", f"http://127.0.0.1:{free_port()}")
    elif trouble == "locked":
        lock.execute("BEGIN EXCLUSIVE")
    else:
        mlflow_client().delete_experiment(mlflow_client().create_experiment("pacexp", "outputs/a"))
    errors = cli(*QUICK, "seed=0,5").stderr
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    lock.close()
    (warning,) = [line for line in errors.splitlines() if "warning" in line]
    assert trouble in warning
    assert warning.endswith("pacexp sync")
    assert "Logged 3 of 3" in cli("sync").stdout
    assert "Logged 0 of 3" in cli("sync").stdout
    assert [run.data.metrics["games"] for run in logged_runs()] == [2] * 3


def test_sync_after_a_move_and_after_losing_the_store(tracked, monkeypatch):
    cli(*QUICK)
    (tracked / "elsewhere").mkdir()
    shutil.move("outputs", "elsewhere")
    monkeypatch.chdir("elsewhere")
    assert "Logged 0 of 1" in cli("sync").stdout
    (run,) = logged_runs()
    assert "games.csv" in artifacts(run)
    assert not (tracked / "outputs").exists()

    (tracked / "elsewhere/outputs/mlflow.db").unlink()
    assert "Logged 1 of 1" in cli("sync").stdout
    with contextlib.closing(sqlite3.connect("outputs/mlflow.db")) as store:
        assert store.execute("SELECT name FROM runs").fetchall() == [(run.info.run_name,)]


@pytest.fixture
def ui(tracked):
    """Starts `pacexp ui` and returns the address that it prints."""
    started = []

    def open_ui():
        spy = save("bin/docker", f"#!/bin/sh\ntouch {tracked}/docker-was-called\n")
        spy.chmod(0o755)
        started.append(
            start(
                "ui", "--no-browser", "--port", free_port(), env=environment(PATH=str(spy.parent))
            )
        )
        return started[0].stdout.readline().split()[-1]

    yield open_ui
    servers = psutil.Process(started[0].pid).children(recursive=True)
    listening = {c.laddr.ip for p in servers for c in p.net_connections() if c.status == "LISTEN"}
    started[0].terminate()
    started[0].communicate(timeout=60)
    assert listening == {"127.0.0.1"}
    assert not (tracked / "docker-was-called").exists()
    wait_for(lambda: not any(map(is_alive, servers)), 20)


def test_the_ui_shows_the_run_its_metrics_and_its_replay(ui, page):
    cli("budget=10", "games=2")
    address = ui()
    page.goto(address)
    page.get_by_text("dijkstra console arcade1 budget=10").first.click()
    for metric in ("score_mean", "nodes_expanded", "rss_bytes_peak"):
        page.get_by_text(metric, exact=True).first.wait_for()
    page.get_by_role("tab", name="Artifacts").click()
    page.get_by_text("worst_game.html").first.click()
    replay = page.frame_locator("iframe")
    replay.get_by_text("Tick 0 of").wait_for()
    replay.locator("#forward").dispatch_event("click")
    replay.get_by_text("Tick 1 of").wait_for()

    # The same server as a shared store.
    server = address.partition("/#")[0]
    printed = cli(*QUICK, "seed=0,5", f"tracking.uri={server}", "tracking.experiment=shared").stdout
    assert f"{server}/#/experiments/" in printed
    runs = logged_runs(server, "shared")
    assert [run.info.status for run in runs] == ["FINISHED"] * 3
    assert all("result.json" in artifacts(run, server) for run in runs)
