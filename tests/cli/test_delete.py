import io
import os
import shutil
from pathlib import Path

import pytest
from helpers import ROOT, UNTRACKED, agent_source, cli, logged_runs, refusal, save, stored

SHORT = ("games=2", "engine.max_ticks=10")


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in Path(folder).rglob("*.*")}


def test_a_sweep_goes_from_the_disk_and_from_mlflow_with_its_jobs(tracked, monkeypatch):
    cli("agent=random", *SHORT, "hydra.run.dir=kept")
    cli("budget=2,3", *SHORT, "tracking.experiment=sweeps", "hydra.sweep.dir=s")
    save("s/0/notes.txt", "mine")
    save("s/report.md", "edited")
    before = files_in("s")
    for answer in ("", "n\n"):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        assert "--yes" in refusal("delete", "s")
    assert "pacexp delete s" in refusal("delete", "s/0", "--yes")
    assert "no run folder" in refusal("delete", "s", "outputs", "--yes")
    assert files_in("s") == before

    shutil.copytree("s", "copy")
    cli("delete", "copy", "--yes")
    assert len(logged_runs(experiment="sweeps")) == 3
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    assert "notes.txt" in cli("delete", "last").stdout
    assert files_in("s") == {"0/notes.txt", "report.md"}
    assert not logged_runs(experiment="sweeps")
    (kept,) = logged_runs()
    assert [path.name for path in tracked.glob("outputs/artifacts/*")] == [kept.info.run_id]


def test_nothing_is_left_of_a_run_that_the_user_has_not_touched(here):
    for name in "ab":
        save(f"plugins/{name}.py", agent_source("return None"))
    cli("tournament", "agents=plugins", "tournament.scale={1:1}", *SHORT, *UNTRACKED)
    cli("agent=a", *SHORT, "tracking.enabled=false")
    cli("delete", "last", "previous", "-y")
    assert not files_in("outputs")


@pytest.mark.parametrize("keeps_times", [True, False])
def test_a_released_folder_keeps_what_may_have_been_edited(here, keeps_times):
    (released, *_) = sorted((ROOT / "tests/released").rglob("report.md"))
    shutil.copytree(released.parent, "old")
    for path in Path("old").rglob("*"):
        os.utime(path, (stored("old/run.json")["ended"],) * 2)
    save("old/report.md", "edited")
    for path in () if keeps_times else Path("old").rglob("*"):
        os.utime(path)
    cli("delete", "old", "--yes")
    assert "report.md" in files_in("old") and ("report.csv" in files_in("old")) != keeps_times
    assert not files_in("old") & {"run.json", "0/games.csv"}
