import pytest
import yaml
from helpers import UNTRACKED, agent_source, cli, logged_runs, played, rows, save, stored

import pacexp
from pacexp import PacexpError

SHORT = ("games=3", "engine.max_ticks=100")
BOT = """
    class Bot:
        def __init__(self, turn: int = 0):
            self.turn = turn

        def act(self, view):
            if self.turn == 13:
                import os; os._exit(3)
            return view.rng.choice(view.legal_moves[self.turn % 2 :] or [None])
"""


def test_a_comma_list_is_one_parent_with_children_and_a_report(tracked):
    printed = cli(
        "budget=1,30", "agent.propagation=max,avg", *SHORT, "hydra.sweep.dir=sweep"
    ).stdout
    report = rows("sweep/report.csv")
    means = [float(row["score_mean"]) for row in report]
    assert means == sorted(means, reverse=True)
    assert len({(row["budget"], row["agent.propagation"]) for row in report}) == 4
    assert printed.count("rank") == 1
    assert all([game["seed"] for game in played(f"sweep/{job}")] == list("012") for job in range(4))
    assert not (tracked / "sweep/0/map.png").exists()

    parent, *children = sorted(logged_runs(), key=lambda run: "mlflow.parentRunId" in run.data.tags)
    assert [child.data.tags["mlflow.parentRunId"] for child in children] == [parent.info.run_id] * 4
    assert parent.data.metrics["score_mean"] == means[0]
    on_parent = {
        path.name for path in (tracked / "outputs/artifacts" / parent.info.run_id).rglob("*")
    }
    assert on_parent >= {
        "report.csv",
        "report.md",
        "report.html",
        "score_by_budget.png",
        "speed.png",
    }

    cli("report", "sweep", "--out", "again")
    assert rows("again/report.csv") == report


def test_failed_jobs_are_named_and_the_others_finish(here):
    save("plugins/raises.py", agent_source("raise KeyError('oops')"))
    done = cli("agent=raises,typo,greedy", *SHORT, *UNTRACKED, "hydra.sweep.dir=sweep", code=1)
    assert "2 of 3 jobs failed: agent=raises, agent=typo" in done.stderr.splitlines()[-1]
    assert "KeyError: 'oops'" in done.stderr
    assert len(played("sweep/2")) == 3
    assert "oops" in (here / "sweep/report.html").read_text()


@pytest.mark.parametrize("launcher", ["joblib", "submitit_local"])
def test_results_do_not_depend_on_the_launcher(tracked, launcher):
    save("plugins/bot.py", BOT)
    keys = "agent=bot", "agent.turn=0,1", *SHORT
    pacexp.run(*keys, *UNTRACKED, "hydra.sweep.dir=basic")
    cli(*keys, f"hydra/launcher={launcher}", "hydra.sweep.dir=far")
    assert [played(f"far/{job}") for job in "01"] == [played(f"basic/{job}") for job in "01"]
    assert [run.info.status for run in logged_runs()] == ["FINISHED"] * 3


def test_a_job_that_kills_its_joblib_worker_fails_alone(here):
    save("plugins/bot.py", BOT)
    keys = "agent=bot", "agent.turn=13,0", "hydra/launcher=joblib", "hydra.launcher.n_jobs=2"
    done = cli(*keys, *SHORT, *UNTRACKED, "hydra.sweep.dir=sweep", code=1)
    assert "1 of 2 jobs failed: agent.turn=13" in done.stderr
    assert len(played("sweep/1")) == 3


def test_report_tells_runs_apart_and_keeps_names_as_text(here, drawn, page):
    name = "=1+1 <img src=x> | $a_$.lay"
    for maze in (drawn("#..P#", name=name), "tie"):
        pacexp.run("agent=greedy", f"maze={maze}", *SHORT, *UNTRACKED)
    cli("report", "-o", "report")
    assert {row["maze"] for row in rows("report/report.csv")} == {f"'{name}", "tie"}
    assert r"&lt;img src=x> \|" in (here / "report/report.md").read_text()
    page.goto((here / "report/report.html").as_uri())
    assert page.get_by_role("cell", name=name, exact=True).count() == 1
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")


def test_melbourne(here):
    cli("experiment=melbourne", *SHORT, "engine.max_ticks=20", *UNTRACKED, "hydra.sweep.dir=m")
    table = rows("m/melbourne.csv")
    assert {(row["level"], row["propagation"], row["budget"]) for row in table} == {
        (level, propagation, budget)
        for level in ("1", "2", "3", "all")
        for propagation in ("max", "avg")
        for budget in ("10", "100", "1000", "2000")
    }
    first = [int(game["score"]) for game in played("m/0")]
    assert float(table[0]["score_mean"]) == pytest.approx(sum(first) / 3)
    assert [game["level"] for game in played("m/23")] == ["3"] * 3
    assert (here / "m/melbourne.png").exists()


def test_charles_mark_is_indicative_off_the_courses_mazes(here):
    printed = cli("experiment=charles", "agent=random", *UNTRACKED).stdout
    assert "Charles mark: no credit (indicative)" in printed
    assert "not the course's mazes\n" in printed


def test_tuning_judges_on_fresh_seeds_resumes_and_writes_a_preset(here):
    keys = "experiment=tune_dijkstra", "budget=5", *SHORT, "tune.check_games=4", *UNTRACKED
    keys += ("tune.batch=2", "heuristic.food_pull=0.1")
    whole = pacexp.run(*keys, "tune.trials=12", "hydra.sweep.dir=whole")
    winner, default = whole.jobs
    assert [game.seed for game in winner.games] == [game.seed for game in default.games]
    assert {game.seed for game in winner.games}.isdisjoint(
        int(g["seed"]) for g in played("whole/0")
    )
    assert default.config["heuristic"]["discount"] == 0.99
    best = max(float(row["score_mean"]) for row in rows("whole/report.csv"))
    tuned = pacexp.run("budget=5", "seed=1000", "heuristic=tuned_dijkstra", *SHORT, *UNTRACKED)
    assert tuned.metrics["score_mean"] == best

    pacexp.run(*keys, "tune.trials=4", "hydra.sweep.dir=parts")
    untouched = (here / "parts/0/result.json").stat().st_mtime_ns
    pacexp.run(*keys, "tune.trials=12", "resume=parts", "hydra/launcher=joblib")
    assert stored("parts/result.json")["best"] == stored("whole/result.json")["best"]
    assert (here / "parts/0/result.json").stat().st_mtime_ns == untouched


def test_tuning_other_keys_and_keeping_an_old_preset(here):
    save("conf/heuristic/tuned.yaml", "discount: 0.5")
    keys = (
        "budget=interval(1,20)",
        "agent.propagation=max,avg",
        "tune.trials=2",
        "tune.check_games=2",
    )
    winner = pacexp.run(*keys, *SHORT, *UNTRACKED).jobs[0]
    assert yaml.safe_load((here / "conf/heuristic/tuned.yaml").read_text()) == {"discount": 0.5}
    config = pacexp.run("heuristic=tuned_2", *SHORT, *UNTRACKED).config
    assert (config["budget"], config["agent"]) == (winner.config["budget"], winner.config["agent"])
    with pytest.raises(PacexpError, match="seeds that judge it"):
        pacexp.run(*keys, "tune.check_seed=5")


def test_tune_ucs(here):
    keys = "experiment=tune_ucs", "tune.trials=2", "tune.check_games=2"
    assert "ghost_heading" in " ".join(
        stored(pacexp.run(*keys, *SHORT, *UNTRACKED).folder / "result.json")["best"]
    )
