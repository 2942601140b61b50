import pytest
from helpers import UNTRACKED, agent_source, cli, logged_runs, played, rows, run_here, save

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
    assert printed.count("mean score") == 1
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
        "score_against_nodes.png",
    }

    cli("report", "sweep", "--out", "again")
    assert rows("again/report.csv") == report


def test_failed_jobs_are_named_and_the_others_finish(here):
    save("plugins/raises.py", agent_source("raise KeyError('oops')"))
    done = cli("agent=raises,typo,greedy", *SHORT, *UNTRACKED, "hydra.sweep.dir=sweep", code=1)
    assert "2 of 3 jobs failed: agent=typo, agent=raises" in done.stderr.splitlines()[-1]
    assert "KeyError: 'oops'" in done.stderr
    assert len(played("sweep/2")) == 3
    assert "oops" in (here / "sweep/report.html").read_text("utf-8")


@pytest.mark.parametrize("launcher", ["joblib", "submitit_local"])
def test_results_do_not_depend_on_the_launcher(tracked, launcher):
    save("plugins/bot.py", BOT)
    keys = "agent=bot", "agent.turn=0,1", *SHORT
    run_here(*keys, *UNTRACKED, "hydra.sweep.dir=basic")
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
        run_here("agent=greedy", f"maze={maze}", *SHORT, *UNTRACKED)
    cli("report", "-o", "report")
    assert {row["maze"] for row in rows("report/report.csv")} == {f"'{name}", "tie"}
    assert r"&lt;img src=x> \|" in (here / "report/report.md").read_text("utf-8")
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


def test_a_key_that_contains_hydra_is_swept_like_any_other(here):
    save("plugins/bot.py", BOT.replace("turn", "hydration").replace("rehydration", "return"))
    jobs = run_here("agent=bot", "agent.hydration=5,9", *SHORT, *UNTRACKED).jobs
    assert {job.config["agent"]["hydration"] for job in jobs} == {5, 9}


def test_resume_with_other_settings_is_refused_and_names_the_first(here):
    keys = "agent=random", "games=1", *UNTRACKED
    run_here(*keys, "seed=1,2", "hydra.sweep.dir=sweep")
    with pytest.raises(
        PacexpError, match=r"settings changed; .* \(agent=random games=1 seed=1,2\)"
    ):
        run_here(*keys, "seed=1,2,3", "resume=sweep")
    assert not (here / "sweep/2").exists()


def test_a_refused_job_takes_no_folder_name(here):
    keys = "agent=random", "engine.lives=-1,2,3", "hydra.sweep.subdir=job", "hydra.sweep.dir=sweep"
    cli(*keys, *SHORT, *UNTRACKED, code=1)
    assert sorted(path.parent.name for path in here.glob("sweep/*/run.json")) == ["job", "job-2"]
