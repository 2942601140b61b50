"""pacexp deletes, overwrites and uploads only what it made, and stores no secret."""

import os
from pathlib import Path

import pytest
from helpers import UNTRACKED, cli, cli_process, environment, logged_runs, refusal, save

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
        ("output.txt", []),
        ("agent/notes.txt", []),
        ("report.md", ["seed=1,2"]),
        ("1/games.csv", ["seed=1,2"]),
    ],
)
def test_a_file_in_the_way_is_not_overwritten(here, name, keys):
    save(name, "private")
    assert "would write to" in refusal(*QUICK, *keys, *UNTRACKED, "hydra.run.dir=.")
    assert [path.read_text() for path in here.rglob("*") if path.is_file()] == ["private"]


def test_a_report_replaces_only_one_of_ours(here):
    cli(*QUICK, *UNTRACKED)
    save("hand-in/report.md", "private")
    assert "has report.md" in refusal("report", "-o", "hand-in")
    assert Path("hand-in/report.md").read_text() == "private"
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


def test_hydra_is_given_no_password_to_store(here, monkeypatch):
    monkeypatch.setenv("MLFLOW_TRACKING_PASSWORD", "private")
    for key in (
        "+hydra.job.env_set.MLFLOW_TRACKING_PASSWORD=private",
        "hydra.job.env_copy=[MLFLOW_TRACKING_PASSWORD]",
    ):
        assert "export it in your shell" in refusal(*QUICK, key)
    cli(*QUICK, *UNTRACKED, "+hydra.job.env_set.TOKENIZERS_PARALLELISM=false")


def test_a_working_folder_that_hydra_would_misread(here, monkeypatch):
    save("x${y}z/conf/heuristic/mine.yaml", "discount: 0.5")
    save("x${y}z/plugins/bot.py", "class Bot:\n    def act(self, view): pass")
    monkeypatch.chdir("x${y}z")
    for name, keys in (("run", ["heuristic=mine"]), ("sweep", ["agent=bot,plugins/bot.py"])):
        assert f"or set hydra.{name}.dir" in refusal(*QUICK, *keys)
        cli(*QUICK, *keys, *UNTRACKED, f"hydra.{name}.dir={here / name}")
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

    assert "has scores.png" in cli("resume=s", "games=3", "pictures=true", code=1).stderr
    assert "choose a new folder" in refusal("report", "s/1", "--out", "s")
    assert {Path(name).read_text() for name in names} == {"private"}
