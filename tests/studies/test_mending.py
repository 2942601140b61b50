"""A resume ends where an unbroken study does, and one damaged folder harms no other."""

import json
import os
import shutil
from pathlib import Path

import pytest
from helpers import UNTRACKED, cli, logged_runs, played, rows, run_here, save, stored

RUN = ("agent=greedy", "games=3", "engine.max_ticks=60", "pictures=false")
FLAKY = """
    import os
    class Flaky:
        def __init__(self, x: float = 0.5):
            assert not (os.path.exists("trouble") and x > 0.6)
            self.x = x

        def act(self, view):
            return view.onward_moves[0] if view.tick < 100 * self.x else None
"""
TUNING = ("agent=flaky", "agent.x=interval(0,1)", "tune.trials=12", "tune.batch=2", "games=1")
TUNING += ("tune.check_games=2", "engine.max_ticks=100", "engine.ghost_count=0", *UNTRACKED)


def edit(path, change):
    data = stored(path)
    change(data)
    Path(path).write_text(json.dumps(data))


def raise_score(replay):
    replay["result"]["score"] = 99_999


def raise_score_of_first_release(replay):
    raise_score(replay)
    del replay["result_checksum"]


DAMAGE = {
    "score": lambda run: edit(run / "replays/seed0.json", raise_score),
    "score, 0.1.0": lambda run: edit(run / "replays/seed0.json", raise_score_of_first_release),
    "no replay": lambda run: (run / "replays/seed1.json").unlink(),
    "another's replay": lambda run: shutil.copy(
        run / "replays/seed0.json", run / "replays/seed1.json"
    ),
    "no table": lambda run: (run / "games.csv").unlink(),
    "no metrics": lambda run: edit(run / "result.json", lambda result: result.update(metrics={})),
    "mean": lambda run: edit(run / "result.json", lambda r: r["metrics"].update(score_mean=1)),
    "best": lambda run: edit(run / "result.json", lambda r: r["metrics"].update(score_max=1)),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_resume_mends_a_finished_run(here, damage):
    whole = run_here(*RUN, *UNTRACKED)
    games = played(whole.folder)
    DAMAGE[damage](whole.folder)
    mended = run_here(*RUN, *UNTRACKED, f"resume={whole.folder}")
    for name in ("score_mean", "score_max"):
        assert mended.metrics[name] == whole.metrics[name]
    assert [game.score for game in mended.games] == [int(game["score"]) for game in games]
    assert played(whole.folder) == games
    assert mended.metrics["wall_seconds"] >= mended.metrics["seconds"]


def test_resume_mends_a_sweeps_job(here):
    keys = *RUN, "engine.lives=1,2", *UNTRACKED
    sweep = run_here(*keys).folder
    games = played(sweep / "1")
    DAMAGE["score"](sweep / "1")
    run_here(*keys, f"resume={sweep}")
    assert stored(sweep / "1/replays/seed0.json")["result"]["score"] == int(games[0]["score"])


@pytest.mark.parametrize(
    "keys",
    [
        ["agent=greedy,random"],
        ["budget=interval(1,9)", "tune.trials=2", "tune.check_games=2"],
        ["tournament", "agents=[greedy,random]"],
    ],
    ids=["sweep", "tuning", "tournament"],
)
def test_a_job_with_a_damaged_manifest_is_played_anew(here, keys):
    keys = *keys, "games=2", "engine.max_ticks=20", *UNTRACKED
    study = run_here(*keys)
    job = study.jobs[0].folder
    games = played(job)
    os.truncate(job / "run.json", 0)
    assert "so that job is played anew" in cli(*keys, f"resume={study.folder}").stderr
    (kept,) = study.folder.glob("replaced/*")
    assert played(job) == played(kept) == games


def trials(folder):
    return [stored(f"{folder}/{n}/result.json")["config"]["agent"]["x"] for n in range(12)]


def test_a_tuning_resumes_after_a_passing_failure_and_after_an_upgrade(here, monkeypatch):
    save("plugins/flaky.py", FLAKY)
    save("trouble", "")
    assert "pacexp resume=broken\n" in cli(*TUNING, "hydra.run.dir=broken", code=1).stdout
    os.remove("trouble")
    stood = {path: path.read_bytes() for path in here.glob("broken/[0-9]*/result.json")}
    assert 0 < len(stood) < 12
    cli(*TUNING, "resume=broken")
    assert {path: path.read_bytes() for path in stood} == stood
    shutil.copytree("broken", "whole")

    # Another release of Optuna proposes other values, as another seed does.
    from optuna import samplers

    sampler = samplers.TPESampler
    monkeypatch.setattr(samplers, "TPESampler", lambda **given: sampler(**given | {"seed": 5}))
    os.remove("whole/result.json")
    os.remove("whole/11/result.json")
    cli(*TUNING, "resume=whole")
    assert trials("whole") == trials("broken")
    assert stored("whole/result.json")["best"] == stored("broken/result.json")["best"]


def test_a_tuning_records_how_it_searches(here):
    keys = "tune.trials=1", "tune.check_games=2", "games=1", "engine.max_ticks=2", *UNTRACKED
    result = run_here("budget=tag(log,interval(1,9))", *keys)
    assert result.config["budget"] == "tag(log,interval(1.0,9.0))"
    refused = cli("budget=interval(1,9)", *keys, f"resume={result.folder}", code=1).stderr
    assert '"budget=tag(log,interval(1.0,9.0))"' in refused


def test_damaged_folders_stop_neither_report_nor_sync(tracked):
    cli(*RUN, *UNTRACKED, "hydra.run.dir=outputs/whole")
    damage = [
        ("run.json", lambda run: run.update(config=None)),
        ("run.json", lambda run: run.update(started="yesterday")),
        ("run.json", lambda run: run["config"].update(engine=None)),
        ("result.json", lambda result: result.update(metrics={})),
        ("result.json", lambda result: result["metrics"].pop("score_mean")),
        ("result.json", lambda result: result["metrics"].update(games="3")),
    ]
    for number, (name, change) in enumerate(damage):
        folder = shutil.copytree("outputs/whole", f"outputs/damaged{number}")
        edit(Path(folder, "run.json"), lambda run, id=f"id{number}": run.update(id=id))
        edit(Path(folder, name), change)
    assert cli("report", "-o", "report").stderr.count("left out") == len(damage)
    assert [Path(row["folder"]).name for row in rows("report/report.csv")] == ["whole"]
    assert cli("sync", code=1).stderr.count("is damaged") == len(damage)
    finished = [run for run in logged_runs() if run.info.status == "FINISHED"]
    assert [Path(run.data.tags["pacexp.folder"]).name for run in finished] == ["whole"]
