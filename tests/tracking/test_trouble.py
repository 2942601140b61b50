"""Tracking through a busy server, a dead database and a damaged store; and no password kept."""

import contextlib
import json
import os
import re
import shlex
import sqlite3
import zipfile
from pathlib import Path

import pytest
from helpers import ROOT, artifacts, cli, free_port, logged_runs, refusal, save, stored

from pacexp.runs.folder import RunFolder
from pacexp.tracking.tracker import MlflowTracker, release_spare_trackers

QUICK = ("agent=greedy", "games=2", "engine.max_ticks=5", "pictures=false")
PASSWORD = "S3cret"


def holding_password(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in paths if PASSWORD.encode() in path.read_bytes()]


@pytest.mark.parametrize("source", ["argument", "preset", "environment"])
def test_a_password_reaches_only_the_servers_door(here, server, monkeypatch, source):
    uri = server.uri.replace("://", f"://ann:{PASSWORD}@")
    keys = [f"tracking.experiment={source}", "seed=1,2"]
    if source == "argument":
        keys.append(f"tracking.uri={uri}")
    elif source == "preset":
        save("conf/experiment/lab.yaml", f"tracking:\n  uri: {uri}")
        keys.append("experiment=lab")
    else:
        monkeypatch.setenv("MLFLOW_TRACKING_URI", uri)
    printed = cli(*QUICK, *keys)
    assert server.logins[-1] == f"ann:{PASSWORD}"
    assert f"Browse it:  {server.uri}/#/" in printed.stdout
    assert PASSWORD not in printed.stdout + printed.stderr + cli("--cfg", "all", *keys).stdout
    assert [run.info.status for run in logged_runs(server.uri, source)] == ["FINISHED"] * 3
    assert holding_password(here / "outputs") == holding_password(server.folder) == []


@pytest.mark.parametrize("scheme", ["http", "postgresql+pg8000"])
def test_a_hint_has_no_password_and_says_so(here, scheme):
    uri = f"{scheme}://ann:{PASSWORD}@127.0.0.1:{free_port()}/db"
    warning = cli(*QUICK, f"tracking.uri={uri}").stderr
    assert "with your password in place of ***" in warning
    assert "does not answer" in warning
    assert PASSWORD not in warning
    assert holding_password(here) == []
    assert "fill that in" in refusal(*shlex.split(warning.rpartition("with: pacexp ")[2]))


def test_a_password_in_an_address_without_its_scheme(here):
    where = f"tracking.uri=ann:{PASSWORD}@127.0.0.1:9"
    assert PASSWORD not in refusal(*QUICK, where)
    cli(*QUICK, where, "tracking.enabled=false")
    assert holding_password(here) == []


def test_a_password_whose_equals_sign_is_escaped_for_hydra(here):
    cli(
        *QUICK,
        rf"tracking.uri=postgresql://ann@db/x?password\={PASSWORD}",
        "tracking.enabled=false",
    )
    assert holding_password(here) == []


def test_a_busy_server_is_tried_again(here, server):
    server.refusals = {"get-by-name": 503, "create": 503, "log-batch": 429, "update": 429}
    keys = *QUICK, "seed=1,2", f"tracking.uri={server.uri}", "tracking.experiment=busy"
    assert "warning" not in cli(*keys).stderr
    assert not server.refusals
    runs = logged_runs(server.uri, "busy")
    assert [(run.info.status, run.data.metrics["games"]) for run in runs] == [("FINISHED", 2)] * 3


@pytest.mark.parametrize("text", [b"Service Unavailable", b"{}"])
def test_a_gateway_that_is_busy_just_as_the_run_is_made(here, server, monkeypatch, text):
    experiment = f"gateway {len(text)}"
    keys = *QUICK, f"tracking.uri={server.uri}", f"tracking.experiment={experiment}"
    cli(*keys)  # or the refusal would be spent on making the experiment
    monkeypatch.setattr(server, "refusal_text", text)
    server.refusals = {"create": 503}
    assert "warning" not in cli(*keys).stderr
    assert not server.refusals
    assert [run.info.status for run in logged_runs(server.uri, experiment)] == ["FINISHED"] * 2


@pytest.mark.parametrize("request_name", ["log-batch", "update"])
def test_sync_mends_a_half_logged_run(here, server, request_name):
    server.refusals = {request_name: 400}
    where = f"tracking.uri={server.uri}"
    assert "not logged" in cli(*QUICK, where, f"tracking.experiment={request_name}").stderr
    assert "Logged 1 of 1" in cli("sync", where).stdout
    (run,) = logged_runs(server.uri, request_name)
    assert (run.info.status, run.data.params["agent"]) == ("FINISHED", "greedy")
    assert run.data.metrics["games"] == 2
    assert "games.csv" in artifacts(run, server.uri)


def test_a_run_that_mlflow_refuses_does_not_stop_the_next(here, server):
    cli(*QUICK, "seed=1,2", "tracking.enabled=false", "hydra.sweep.dir=sweep")
    refused, odd = stored("sweep/0/run.json"), stored("sweep/1/run.json")
    refused["config"]["tracking"]["tags"] = {"../no name": "x"}
    odd["config"]["agent"]["w/"] = 1
    save("sweep/0/run.json", json.dumps(refused))
    save("sweep/1/run.json", json.dumps(odd))
    line = refusal("sync", "sweep", f"tracking.uri={server.uri}", "tracking.experiment=refusing")
    assert "logged 2 runs" in line
    assert "sweep/0 was refused" in line
    run = logged_runs(server.uri, "refusing")[0]
    assert (run.info.status, run.data.params["agent.w_"]) == ("FINISHED", "1")


def test_a_refused_host_name_is_explained(here, server, monkeypatch):
    monkeypatch.setattr(server, "headers", {"Host": "lab.example:5000"})
    assert "--allowed-hosts" in cli(*QUICK, f"tracking.uri={server.uri}").stderr


def test_an_address_copied_from_the_browser_works(here, server, monkeypatch):
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"{server.uri}/#/experiments/1/runs?a=b")
    assert f"{server.uri}/#/experiments/" in cli(*QUICK, "tracking.experiment=copied").stdout
    assert [run.info.status for run in logged_runs(server.uri, "copied")] == ["FINISHED"]


def test_the_error_of_an_mlflow_that_cannot_be_imported_is_shown(here, monkeypatch, request):
    save("broken/mlflow.py", "from os import a_renamed_name")
    monkeypatch.setenv("PYTHONPATH", str(here / "broken"))
    release_spare_trackers()
    request.addfinalizer(release_spare_trackers)
    (warning,) = cli(*QUICK).stderr.splitlines()
    assert "MLflow cannot be imported" in warning
    assert "cannot import name 'a_renamed_name'" in warning
    assert "a_renamed_name" in refusal("sync")


def test_many_replays_go_as_one_archive(tracked):
    cli(*QUICK, "games=101", "workers=1")
    (archive,) = tracked.glob("outputs/artifacts/*/artifacts/replays*")
    names = zipfile.ZipFile(archive).namelist()
    assert sorted(names) == sorted(f"replays/seed{seed}.json" for seed in range(101))


def test_a_damaged_store_is_named_with_a_cure_that_works(tracked):
    os.truncate("outputs/mlflow.db", 100_000)
    assert "damaged; move that file aside" in cli(*QUICK).stderr
    assert "damaged; move that file aside" in refusal("sync")
    release_spare_trackers()  # as the end of a real command does
    os.rename("outputs/mlflow.db", "aside.db")
    assert "Logged 1 of 1" in cli("sync").stdout


def test_an_older_store_that_is_not_ours_is_not_upgraded(here):
    with contextlib.closing(sqlite3.connect("old.db")) as store:
        store.executescript((ROOT / "tests/released/0.1.0/mlflow.sql").read_text("utf-8"))
        store.executescript("DELETE FROM experiment_tags")
    assert "mlflow db upgrade" in cli(*QUICK, "tracking.uri=old.db").stderr
    assert not list(here.glob("*.backup"))


def test_a_newer_mlflows_store_is_left_alone(tracked):
    with contextlib.closing(sqlite3.connect("outputs/mlflow.db")) as store, store:
        store.execute("UPDATE alembic_version SET version_num = 'future'")
    assert "a newer MLflow has made it" in cli(*QUICK).stderr
    assert not list(tracked.glob("outputs/*.backup"))


@pytest.mark.parametrize("uri", ["./mlruns", "file:///tmp/mlruns", "localhost:5000"])
def test_an_address_that_cannot_work_is_refused_before_play(here, uri):
    assert re.search("http://HOST:PORT.* FILE.db", refusal(*QUICK, f"tracking.uri={uri}"))
    assert not Path("outputs").exists()


def test_a_resumed_run_shows_what_has_changed(tracked):
    keys = *QUICK, "agent=dijkstra"
    cli(*keys, "hydra.run.dir=run")
    os.remove("run/result.json")
    cli(*keys, "name=second try", "heuristic=dijkstra", "resume=run")  # the same weights
    (run,) = logged_runs()
    assert (run.info.run_name, run.data.tags["now.heuristic"]) == ("second try", "dijkstra")


def test_two_trackers_of_one_folder_log_it_once(tracked):
    """As those of a command that was stopped at its start, and of its resume."""
    cli("agent=random", "games=1", "seed=1,2,3", "--quick", "hydra.sweep.dir=sweep")
    sweep = RunFolder(Path("sweep"))
    trackers = [MlflowTracker(None, "pacexp") for _ in range(2)]
    for tracker in trackers:
        tracker.wait_until_shown()
    for folder in [sweep, *sweep.jobs()]:
        for tracker in trackers:
            tracker.log(folder)
    for tracker in trackers:
        tracker.wait()
        assert not tracker.problems
    assert len(logged_runs()) == 4
