"""pacexp deletes, overwrites and uploads only what it made, and stores no secret."""

import os
from pathlib import Path

import pytest
from helpers import (
    UNTRACKED,
    agent_source,
    cli,
    cli_process,
    environment,
    logged_runs,
    refusal,
    run_here,
    save,
)

QUICK = ("agent=greedy", "games=2", "engine.max_ticks=5", "pictures=false")
USERS = ("notes.txt", ".git/config", ".venv/pyvenv.cfg", "data/games.csv")


@pytest.mark.parametrize("keys", [[], ["seed=1,2"]], ids=["run", "sweep"])
def test_the_working_folder_as_run_folder_uploads_only_the_run(tracked, keys):
    for name in USERS:
        save(name, "private")
    assert "warning" not in cli(*QUICK, *keys, "hydra.run.dir=.").stderr
    cli("sync", ".")
    uploaded = [path for path in tracked.glob("outputs/artifacts/**/*") if path.is_file()]
    assert [path.name for path in uploaded].count("result.json") == len(logged_runs()) > 0
    assert not any(b"private" in path.read_bytes() or path.suffix == ".db" for path in uploaded)
    assert {Path(name).read_text() for name in USERS} == {"private"}


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("agent/notes.txt", []),
        ("1/games.csv", ["seed=1,2"]),
    ],
)
def test_a_file_in_the_way_is_not_overwritten(here, name, keys):
    save(name, "private")
    assert "would write to" in refusal(*QUICK, *keys, *UNTRACKED, "hydra.run.dir=.")
    assert [path.read_text("utf-8") for path in here.rglob("*") if path.is_file()] == ["private"]


def test_a_report_replaces_only_one_of_ours(here):
    cli(*QUICK, *UNTRACKED)
    save("hand-in/report.md", "private")
    assert "report.new.md" in cli("report", "-o", "hand-in").stderr
    assert Path("hand-in/report.md").read_text("utf-8") == "private"
    for _ in range(2):
        cli("report", "-o", "ours")


def test_pruning_the_compile_cache_spares_a_users_folders(here):
    users = ["pacexp/plugins", "pacexp-kernels/thesis", "pacexp-kernels/0123456789abcdef"]
    for folder in users:
        os.utime(save(f"{folder}/file", "private").parent, (0, 0))
    os.utime(save("pacexp-kernels/old/.made-by-pacexp", "").parent, (0, 0))
    cli_process("--cfg", "job", env=environment(NUMBA_CACHE_DIR=str(here)))
    assert all(Path(folder, "file").exists() for folder in users)
    assert not Path("pacexp-kernels/old").exists()


def test_no_password_in_the_environment_is_stored(here, monkeypatch):
    monkeypatch.setenv("MLFLOW_TRACKING_PASSWORD", "private")
    key = "+hydra.job.env_set.MLFLOW_TRACKING_PASSWORD=private"
    assert "export it in your shell" in refusal(*QUICK, key)
    cli(*QUICK, *UNTRACKED, "seed=1,2", "hydra.job.env_copy=[MLFLOW_TRACKING_PASSWORD]")
    assert not any(b"private" in path.read_bytes() for path in here.rglob("*") if path.is_file())


def test_env_set_reaches_the_agent(here):
    save(
        "plugins/bot.py", agent_source("view.metric('n', int(os.environ['N']))", before="import os")
    )
    assert (
        run_here(*QUICK, *UNTRACKED, "agent=bot", "+hydra.job.env_set.N=4").metrics["agent.n"] == 4
    )
    assert "N" not in os.environ


def test_a_changed_table_of_games_is_kept_when_a_resume_writes_it_anew(here):
    cli(*QUICK, *UNTRACKED, "hydra.run.dir=r")
    edited = Path("r/games.csv").read_text().replace("cut_off", "too slow")
    save("r/games.csv", edited)
    assert "games.csv had been changed" in cli("resume=r", "games=3").stderr
    assert [path.read_text("utf-8") for path in here.glob("r/replaced/*")] == [edited]
    assert cli("resume=r", "games=4").stderr == ""


def test_a_working_folder_that_hydra_would_misread(here, monkeypatch):
    save("x${y}z/conf/heuristic/mine.yaml", "discount: 0.5")
    save("x${y}z/plugins/bot.py", "class Bot:\n    def act(self, view): pass")
    monkeypatch.chdir("x${y}z")
    for keys in (["agent=dijkstra", "heuristic=mine"], ["agent=bot,plugins/bot.py"]):
        cli(*QUICK, *keys, *UNTRACKED)
    assert len(list(here.rglob("games.csv"))) == 3


def test_a_users_files_that_are_named_like_ours_are_left_alone(tracked):
    cli(*QUICK, *UNTRACKED, "engine.lives=1,2", "hydra.run.dir=s")
    names = "s/0/replays/seed0_keep.json", "s/0/log.txt", "s/0/scores.png", "s/score_by_hand.png"
    for name in names:
        save(name, "private")
    cli("sync", "s")
    uploaded = [path for path in tracked.glob("outputs/artifacts/**/*") if path.is_file()]
    assert {"seed0.json", "score_by_engine_lives.png"} <= {path.name for path in uploaded}
    assert not any(b"private" in path.read_bytes() for path in uploaded)

    assert "scores.new.png" in cli("resume=s", "games=3", "pictures=true").stderr
    assert "choose a new folder" in refusal("report", "s/1", "--out", "s")
    assert {Path(name).read_text() for name in names} == {"private"}
