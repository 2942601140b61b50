"""`resume=FOLDER` alone, more games for what has finished, and `games=auto`."""

import re
import shutil

import pytest
from helpers import (
    ROOT,
    UNTRACKED,
    agent_source,
    cli,
    logged_runs,
    mlflow_client,
    played,
    refusal,
    rows,
    run_here,
    save,
    stored,
)

import pacexp

SHORT = ("engine.max_ticks=100", *UNTRACKED)
ODD_KEYS = """
import math

class Agent:
    def __init__(self, pick=max, limit=math.inf, pair=(1, 2), word="5", turn: int | None = 3):
        self.pick, self.turn = pick, turn

    def act(self, view):
        return view.rng.choice(view.legal_moves) if self.turn is None else self.pick([0, 1])
"""


def ending(folder):
    """All that must not depend on how it got there."""
    result = pacexp.load(folder)
    return [
        (run.name, run.metrics["score_ci_high"], played(run.folder), {**run.config, "resume": 0})
        for run in result.jobs or [result]
    ]


@pytest.mark.parametrize(
    "keys",
    [
        ["agent=ucs", "engine=mspacman", "ghosts=legacy", "heuristic=unshaped", "seeds=course"],
        ["agent=odd", "agent.turn=null", "maze=generated", "maze.seed=3", "seed=7"],
        ["budget=5,10", "heuristic=cautious"],
    ],
    ids=str,
)
def test_more_games_end_as_a_fresh_run_does(here, keys):
    save("plugins/odd.py", ODD_KEYS)
    run_here(*keys, *SHORT, "games=2", "hydra.run.dir=grown")
    written = {path: path.stat().st_mtime_ns for path in here.rglob("seed*.json")}
    cli("resume=grown", "games=5")
    run_here(*keys, *SHORT, "games=5", "hydra.run.dir=fresh")
    assert ending("grown") == ending("fresh")
    assert {path: path.stat().st_mtime_ns for path in written} == written
    cli("resume=grown")
    assert "holds 5 games, and a resume drops none" in refusal("resume=grown", "games=3")
    assert ending("grown") == ending("fresh")


@pytest.mark.parametrize("swept", [[], ["engine.lives=1,2"]], ids=str)
def test_from_another_folder_and_after_the_agent_was_edited(here, monkeypatch, drawn, swept):
    drawn("#....P....#", name="work/my level.maze")
    monkeypatch.chdir("work")
    save("conf/heuristic/mine.yaml", "# @package _global_\nengine: {ghost_count: 0}")
    save("bot.py", agent_source("return view.rng.choice(view.legal_moves)"))
    keys = "agent=bot.py", "maze=my level.maze", "heuristic=mine", *swept, *SHORT
    run_here(*keys, "games=2", "hydra.run.dir=grown")
    run_here(*keys, "games=4", "hydra.run.dir=fresh")
    save("bot.py", agent_source("return None"))
    monkeypatch.chdir(here)
    for games in (3, 4):
        printed = cli("resume=work/grown", f"games={games}")
        assert "Run folder: work/grown" in printed.stdout
        assert games == 4 or "go on with its copy" in printed.stderr
    assert ending("work/grown") == ending("work/fresh")
    assert [path.name for path in here.iterdir()] == ["work"]


def test_a_run_folder_is_enough_by_itself(here, drawn):
    save("bot.py", agent_source("return view.rng.choice(view.legal_moves)"))
    keys = "agent=bot.py", f"maze={drawn('#....P....#')}", *SHORT
    run_here(*keys, "games=2", "hydra.run.dir=first")
    run_here(*keys, "games=4", "hydra.run.dir=fresh")
    for name in ("bot.py", "drawn.maze"):
        (here / name).unlink()
    shutil.move("first", "moved")
    cli("resume=moved", "games=3")
    cli("resume=moved", "games=4")
    assert ending("moved") == ending("fresh")
    assert [path.name for path in here.glob("moved/mazes/*")] == ["1-drawn.maze"]


@pytest.mark.parametrize("kind", ["run", "sweep", "tuning"])
def test_a_study_of_the_first_release_needs_no_other_argument(same_place, kind):
    shutil.copytree(ROOT / "tests/released/0.1.0/unfinished", same_place, dirs_exist_ok=True)
    cli(f"resume={kind}")
    for job, games in stored("unbroken.json")[kind]["games"].items():
        scores = [game["score"] for game in played(same_place / kind / job)]
        assert scores == [game.split()[1] for game in games]
    assert not stored(f"{kind}/run.json")["config"].get("tune", {}).get("prune")


def test_a_tournament_needs_no_other_argument(here):
    keys = "agents=[random,dijkstra:budget=3,dijkstra:budget=4]", "games=2", "hydra.run.dir=t"
    cli("tournament", *keys, *SHORT)
    cli("resume=t", "games=4")
    assert [row["games"] for row in rows("t/standings.csv")] == ["4"] * 3
    assert "drops none" in refusal("tournament", "resume=t", "games=3")
    assert "is part of a tournament" in refusal(f"resume={pacexp.load('t').jobs[0].folder}")


def test_mlflow_follows_a_run_that_grows(tracked):
    cli("agent=random", "games=2", "pictures=false", "hydra.run.dir=run")
    result = run_here("resume=run", "games=4")
    (run,) = logged_runs()
    assert run.data.metrics["score_mean"] == result.metrics["score_mean"]
    assert run.info.run_name.endswith("games=4")
    assert len(mlflow_client().get_metric_history(run.info.run_id, "game.deaths")) == 4


def test_auto_stops_the_jobs_that_are_out_however_it_is_played(here):
    keys = "budget=1,30,31", "games=auto", "max_games=70", *SHORT
    printed = cli(*keys, "hydra.sweep.dir=whole").stdout
    assert [len(played(f"whole/{job}")) for job in range(3)] == [30, 70, 70]
    assert "budget=1 is clearly worse" in printed
    assert "resume=whole max_games=280" in printed
    assert "budget=1 is clearly worse" in cli("report", "whole").stdout

    cli(*keys, "games=5", "max_games=400", "hydra.sweep.dir=parts")
    cli("resume=parts", "games=auto", "max_games=70", "hydra/launcher=joblib")
    assert [run[:3] for run in ending("parts")] == [run[:3] for run in ending("whole")]

    before = ending("whole")
    for path in ("result.json", "1/result.json", "1/replays/seed65.json"):
        (here / "whole" / path).unlink()
    cli("resume=whole")
    assert ending("whole") == before


def test_auto_ends_once_the_best_is_proven(here):
    result = run_here("agent=random,dijkstra", "budget=20", "games=auto", *SHORT)
    assert [len(job.games) for job in result.jobs] == [30, 30]
    assert [row["worst_rank"] for row in rows(result.folder / "report.csv")] == ["1", "2"]


def test_auto_keeps_to_listed_seeds(here):
    printed = cli("budget=30,31", "games=auto", "seeds=[4,9,2]", "hydra.sweep.dir=s", *SHORT).stdout
    assert [game["seed"] for game in played("s/0")] == ["4", "9", "2"]
    more = re.search("Play on: +pacexp (.*)", printed)[1].split()
    assert len(run_here(*more, "max_games=4").games) == 4


@pytest.mark.parametrize(
    "words",
    [[], ["budget=interval(1,9)"], ["tournament", "agents=[ucs,greedy]"], ["watch"]],
    ids=str,
)
def test_auto_is_for_sweeps(here, words):
    assert "games" in refusal(*words, "games=auto")
    assert not list(here.iterdir())


def test_a_run_that_fails_as_it_grows_can_be_had_back(here):
    save("bot.py", agent_source("assert view.tick > 1 or view.rng.random() < 0.9"))
    before = run_here("agent=bot.py", "games=1", "hydra.run.dir=run", *SHORT).metrics
    cli("resume=run", "games=200", code=1)
    assert "add games=N" in refusal("compare", "run", "run")
    assert run_here("resume=run", "games=1").metrics["score_mean"] == before["score_mean"]


def test_no_key_beside_resume_is_lost(here):
    cli("agent=random", "games=1", "hydra.run.dir=run", *SHORT)
    assert "metric=" in refusal("resume=run", "metric=win")
    cli("budget=30,31", "games=2", "max_games=3", "hydra.run.dir=s", *SHORT)
    assert "limit of games=auto" in refusal("resume=s", "max_games=5")
    assert "it takes games, max_games, metric" in refusal("resume=s", "tune.trials=5")
    cli("agent=random", "games=1,2", "hydra.run.dir=g", *SHORT)
    assert "has swept games" in refusal("resume=g", "games=5")


def test_a_moved_folder_does_not_choose_the_store(here):
    keys = "agent=random", "games=1", "tracking.uri=theirs.db", "hydra.run.dir=run"
    cli(*keys, *SHORT)
    assert run_here("resume=run", "games=2").config["tracking"]["uri"] == "theirs.db"
    shutil.move("run", "moved")
    assert "add tracking.uri=theirs.db" in cli("resume=moved", "games=3").stderr
    assert pacexp.load("moved").config["tracking"]["uri"] is None
