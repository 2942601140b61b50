"""A real MLflow store, and nothing lost."""

import contextlib
import json
import math
import os
import shutil
import sqlite3
from pathlib import Path

import psutil
import pytest
from helpers import (
    artifacts,
    cli,
    free_port,
    logged_runs,
    mlflow_client,
    played,
    save,
    stored,
)

import pacexp
from pacexp.base.system import IS_LINUX, IS_WINDOWS, allowed_name
from pacexp.runs.folder import RunFolder
from pacexp.tracking import private_mlflow, tracker
from pacexp.tracking.address import Address
from pacexp.tracking.index import Index

QUICK = ("agent=greedy", "games=2", "pictures=false")
UNLIKE = 'INSERT INTO "experiments"'  # these rows hold the time at which they were made


def test_a_run_has_name_parameters_metrics_series_and_files(tmp_path, monkeypatch):
    (odd := tmp_path / allowed_name("odd ?%20 é")).mkdir()
    monkeypatch.chdir(odd)
    assert "pacexp ui" in cli("budget=20", "games=3", "hydra.run.dir=run").stdout
    (run,) = logged_runs()
    assert (run.info.run_name, run.info.status) == (
        "dijkstra console arcade1 budget=20 games=3",
        "FINISHED",
    )
    expected = {"agent": "dijkstra", "budget": "20", "agent.propagation": "max", "maze": "arcade1"}
    assert run.data.params.items() >= expected.items()
    metrics = stored("run/result.json")["metrics"] | ({"agent_bytes_peak": 1e6} if IS_LINUX else {})
    assert run.data.metrics.items() >= metrics.items()
    assert metrics["memory_bytes"] == metrics["search_bytes_peak"]
    series = mlflow_client().get_metric_history(run.info.run_id, "game.score")
    assert [(m.step, m.value) for m in series] == [
        (k, int(g["score"])) for k, g in enumerate(played("run"))
    ]
    assert artifacts(run) >= {"games.csv", "result.json", "replays", "map.png", "worst_game.html"}
    assert sorted(path.name for path in tmp_path.glob("*/*")) == ["outputs", "run"]


def store_contents(folder):
    """Every row and file of a store, with its folder and its random ids masked."""
    with contextlib.closing(sqlite3.connect(folder / "mlflow.db")) as store:
        names = dict(store.execute("SELECT run_uuid, name FROM runs"))
        lines = [line for line in store.iterdump() if not line.startswith(UNLIKE)]
    lines += [
        f"{path} {path.read_bytes()}" for path in folder.rglob("artifacts/**/*.*") if path.is_file()
    ]
    text = "\0".join(line for line in lines if "pacexp.written" not in line)  # a digest of ids
    for run_id, name in {**names, str(folder): "STORE", folder.as_posix(): "STORE"}.items():
        text = text.replace(run_id, name)
    return sorted(text.split("\0"))


def test_a_run_that_is_inserted_equals_one_that_the_client_logs(here, blank_store, monkeypatch):
    keys = "seed=0,5", "tracking.tags.a=b", "tracking.enabled=false", "hydra.sweep.dir=sweep"
    cli(*QUICK, "engine.max_ticks=5", *keys)
    result = stored("sweep/0/result.json")
    result["metrics"] |= {"unknown": None, "endless": -math.inf}
    save("sweep/0/result.json", json.dumps(result))
    os.remove("sweep/1/result.json")
    RunFolder(Path("sweep/1")).end("failed", "it broke")
    sweep = RunFolder(Path("sweep"))

    def logged(name):
        (here / name).mkdir()
        index = Index(Address.of(shutil.copy(blank_store, name)), "pacexp", False)
        folders = [sweep, *sweep.jobs()]
        assert [index.log(folder.path) for folder in folders * 2] == [True] * 3 + [False] * 3
        return store_contents(here / name)

    latest = private_mlflow.schema_revisions()[0]  # if this passes, the revision may be listed
    monkeypatch.setattr(private_mlflow, "INSERTABLE_REVISIONS", [latest])
    inserted = logged("inserted")
    monkeypatch.setattr(private_mlflow, "INSERTABLE_REVISIONS", [])
    assert inserted == logged("by_client")


def test_the_tracker_gives_way_to_games(tracked):
    cli(*QUICK)
    started = psutil.Process(tracker._spare[-1].process.pid)
    own = psutil.Process().nice()
    lower = psutil.BELOW_NORMAL_PRIORITY_CLASS if IS_WINDOWS else min(own + 5, 19)
    assert lower in [process.nice() for process in (started, *started.children())]


def close_the_store():
    """`pacexp.run` and the end of a command do so, but the helpers keep their tracker."""
    tracker.release_spare_trackers()


def test_a_notebook_can_delete_outputs_between_runs(tracked, capsys):
    pacexp.run(*QUICK)
    shutil.rmtree("outputs")
    pacexp.run(*QUICK, "name=second")
    assert "warning" not in capsys.readouterr().err
    assert [run.info.run_name for run in logged_runs()] == ["second"]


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
    monkeypatch.setenv(
        "MLFLOW_SQLALCHEMYSTORE_POOLCLASS", "NullPool"
    )  # the test keeps no file open
    cli(*QUICK)
    close_the_store()
    (tracked / "elsewhere").mkdir()
    shutil.move("outputs", "elsewhere")
    monkeypatch.chdir("elsewhere")
    assert "Logged 0 of 1" in cli("sync").stdout
    (run,) = logged_runs()
    assert "games.csv" in artifacts(run)
    assert not (tracked / "outputs").exists()

    close_the_store()
    (tracked / "elsewhere/outputs/mlflow.db").unlink()
    assert "Logged 1 of 1" in cli("sync").stdout
    with contextlib.closing(sqlite3.connect("outputs/mlflow.db")) as store:
        assert store.execute("SELECT name FROM runs").fetchall() == [(run.info.run_name,)]
