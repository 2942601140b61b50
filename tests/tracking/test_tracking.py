"""A real MLflow store, and nothing lost."""

import contextlib
import shutil
import sqlite3

import pytest
from helpers import (
    artifacts,
    cli,
    free_port,
    logged_runs,
    mlflow_client,
    played,
    stored,
)

import pacexp

QUICK = ("agent=greedy", "games=2", "pictures=false")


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
