"""`last`, `pacexp runs`, `pacexp rerun` and `Result.frame`."""

import shutil
from pathlib import Path

import pytest
from helpers import (
    ROOT,
    UNTRACKED,
    agent_source,
    cli,
    played,
    refusal,
    rows,
    run_here,
    save,
    stored,
)

import pacexp

SHORT = ("games=2", "engine.max_ticks=20", *UNTRACKED)
WALKER = """
class Walker:
    def __init__(self, steps: int = 3): self.steps = steps
    def act(self, view): return 1 if view.tick <= self.steps else 3
"""
CORRIDOR = "#P" + "." * 15 + "#"


MEASURES = ("win", "memory", "move_ms")


def games(folder):
    measured = ["move_ms_mean", "move_ms_max", "late_moves", "move_ms", "memory"]
    return pacexp.load(folder).frame().drop(columns=measured)


def test_last_is_the_newest_run_wherever_it_was_put(here, tmp_path_factory):
    assert "there is none" in refusal("replay", "last")
    first = run_here("agent=random", *SHORT)
    assert pacexp.load("last").folder == first.folder
    assert "second newest" in refusal("compare", "previous", "last")
    away = tmp_path_factory.mktemp("away") / "sweep"
    cli("budget=2,3", *SHORT, f"hydra.sweep.dir={away}")
    assert f"last is {away.as_posix()}" in cli("resume=last", "games=3").stderr
    assert len(played(away / "1")) == 3
    assert pacexp.load("previous").folder == first.folder
    assert len(run_here("resume=previous", "games=3").games) == 3
    assert "B: budget=3" in cli("compare", "last/0", "last/1").stdout
    assert "Verified" in cli("replay", "last/1", "--verify").stdout
    cli("report", "last", "-o", "report")
    assert len(rows("report/report.csv")) == 2
    shutil.rmtree(away)
    assert pacexp.load("last").folder == first.folder

    cli("agent=greedy", *SHORT, "hydra.run.dir=last")
    cli("agent=random", *SHORT)
    assert pacexp.load("last").folder == here / "last"


def test_runs_lists_name_result_and_folder_newest_first(here):
    assert "No run" in cli("runs").stdout
    single = run_here("agent=greedy", *SHORT, "note=first\x1b[2J try")
    cli("budget=2,3", *SHORT, "hydra.sweep.dir=grid")
    for name in ("stopped", "broken"):
        cli("agent=random", *SHORT, f"hydra.run.dir=outputs/{name}")
    Path("outputs/stopped/result.json").unlink()
    save("outputs/broken/run.json", "{")
    _, broken, stopped, sweep, run = cli("runs").stdout.splitlines()
    assert broken.split()[-2:] == ["(damaged)", "outputs/broken"]
    assert stopped.split()[-2:] == ["(unfinished)", "outputs/stopped"]
    assert "budget=2,3" in sweep and "2 jobs" in sweep and sweep.endswith("grid")
    assert run.split()[-4:-1] == ["2", "games", f"{single.metrics['score_mean']:g}"]
    assert "first [2J try" in run and run.endswith(single.folder.relative_to(here).as_posix())
    assert "and 3 more" in cli("runs", "-n", "1").stdout
    assert "damaged" in refusal_after_a_line("rerun", "last")


def refusal_after_a_line(*arguments):
    return cli(*arguments, code=1).stderr.splitlines()[-1]


def test_rerun_needs_nothing_but_the_folder(here, drawn, monkeypatch):
    save("plugins/walker.py", WALKER)
    save("conf/experiment/far.yaml", "agent: {steps: 7}\nseed: 5")
    maze = drawn(CORRIDOR, name="it's, mine.maze")
    cli("agent=walker", "experiment=far", f"maze={maze}", *SHORT, "note=x", "hydra.run.dir=a")
    save("plugins/walker.py", WALKER.replace("<= self.steps", "<= 2 * self.steps"))
    maze.unlink()
    shutil.rmtree("conf")
    before = stored("a/run.json")
    assert cli("rerun", "a", "hydra.run.dir=b").stderr.count("Using the copy") == 2
    assert (played("b"), stored("a/run.json")) == (played("a"), before)
    again = stored("b/run.json")
    assert (again["config"]["maze"]["name"], again["config"]["note"]) == (maze.name, None)
    assert again["id"] != before["id"] and again["rerun_of"] == str(here / "a")

    score = pacexp.load("a").metrics["score_mean"]
    assert run_here("rerun", "b", "agent.steps=9").metrics["score_mean"] == score + 2
    assert run_here("rerun", "b", "agent=walker").metrics["score_mean"] == score + 7
    shutil.move("b", save("elsewhere/file", "").parent)
    shutil.rmtree("a")
    monkeypatch.chdir("elsewhere")
    assert run_here("rerun", "b").metrics["score_mean"] == score
    save("b/agent/walker.py", WALKER + "# edited")
    assert "no whole copy" in refusal("rerun", "b")


@pytest.mark.parametrize(
    ("first", "changes", "fresh"),
    [
        ("budget=5", "budget=9", "budget=9"),
        ("budget=5 agent.merge=true", "agent=planner", "budget=5 agent=planner"),
        ("agent=greedy engine.ghost_count=1", "engine=classic", None),
        ("budget=5 heuristic.discount=0.5", "heuristic=cautious", "budget=5 heuristic=cautious"),
        ("agent=greedy seeds=[4,2]", "seed=7", "agent=greedy seed=7"),
        ("agent=greedy maze=generated maze.seed=3", "maze=tie", "agent=greedy maze=tie"),
        ("agent=greedy maze=generated maze.seed=3", "maze.width=20", None),
    ],
)
def test_a_rerun_with_changes_is_the_run_that_one_would_type(here, first, changes, fresh):
    run_here(*SHORT, *first.split())
    again = run_here("rerun", "last", changes)
    typed = run_here(*SHORT, *(fresh or f"{first} {changes}").split())
    assert again.config | {"name": None} == typed.config
    assert played(again.folder) == played(typed.folder)


@pytest.mark.parametrize(
    "words",
    [
        ["experiment=far", "agent=walker", "maze=m1.maze,m2.maze"],
        ["agent=walker,greedy", "maze=m1.maze"],
        ["agent=walker", "maze=m1.maze", "agent.steps=interval(1,9)", "tune.trials=2"],
        ["tournament", "agents=[walker:agent.steps=5,greedy]", "maze=m1.maze"],
    ],
    ids=["mazes", "agents", "tuning", "tournament"],
)
def test_a_study_is_rerun_from_its_copies(here, drawn, words):
    save("plugins/walker.py", WALKER)
    save("conf/experiment/far.yaml", "hydra: {sweeper: {params: {agent.steps: '4,6'}}}")
    for number in (1, 2):
        drawn(CORRIDOR[:-number] + "#", name=f"m{number}.maze")
    cli(*words, *SHORT, "tune.check_games=2", "hydra.run.dir=a")
    for gone in ("plugins/walker.py", "conf/experiment/far.yaml", "m1.maze"):
        Path(gone).unlink()
    cli("rerun", "a", "hydra.run.dir=b")
    cli("resume=b")
    assert games("b").equals(games("a"))


def test_a_rerun_may_sweep_and_a_job_may_be_rerun_alone(here):
    cli("budget=2", *SHORT)
    sweep = run_here("rerun", "last", "budget=3,4")
    assert sweep.name.startswith("budget=3,4 dijkstra")
    job = run_here("rerun", sweep.folder / "1")
    assert (job.name, job.jobs) == ("dijkstra console arcade1 budget=4 (rerun)", ())
    assert played(job.folder) == played(sweep.folder / "1")
    assert "takes no experiment=" in refusal("rerun", job.folder, "experiment=charles")
    assert "one folder" in refusal("rerun", "budget=5")


def test_a_rerun_with_another_agent_shows_no_score_under_an_old_name(here):
    cli("tournament", "agents=[greedy,random]", *SHORT, "hydra.run.dir=t")
    entries = run_here("rerun", "t", "agent=random").jobs
    assert {entry.config["agent"]["plugin"] for entry in entries} == {"greedy", "random"}
    cli("agent=greedy,dijkstra", *SHORT)
    assert [job.name for job in run_here("rerun", "last", "agent=random").jobs] == ["agent=random"]


def test_a_run_of_0_1_0_is_rerun_and_framed(here):
    shutil.copytree(ROOT / "tests/released/0.1.0/outputs/mspacman", "old")
    cli("rerun", "old", *UNTRACKED, "hydra.run.dir=new")
    assert games("new").drop(columns="deaths").equals(games("old").drop(columns="deaths"))
    assert "differ in" not in cli("compare", "old", "new").stderr  # it knew no engine.foresight


def test_a_frame_has_a_row_for_each_game_and_a_column_for_each_swept_key(here):
    sweep = run_here("budget=2,30", "agent.propagation=max,avg", "seed=0,10", *SHORT)
    frame, first = sweep.frame(), rows(sweep.folder / "0/games.csv")
    assert list(frame.columns) == [
        *first[0],
        "budget",
        "agent.propagation",
        "swept.seed",
        *MEASURES,
    ]
    assert len(frame) == 16
    job = frame[
        (frame["budget"] == 2) & (frame["agent.propagation"] == "max") & (frame["seed"] < 5)
    ]
    assert job["expanded"].tolist() == [int(row["expanded"]) for row in first]
    assert frame.equals(pacexp.load(sweep.folder).frame())
    assert list(sweep.jobs[0].frame().columns) == [*first[0], *MEASURES]


@pytest.mark.parametrize("given", [{"budget": 10}, ["budget=10"], type("A", (), {"act": None}), 5])
def test_run_says_how_to_call_it(here, given):
    with pytest.raises(pacexp.PacexpError) as error:
        pacexp.run(given)
    assert 'pacexp.run("agent=path/to/mine.py", "budget=10")' in str(error.value)


def test_run_takes_no_keywords(here):
    with pytest.raises(pacexp.PacexpError, match="budget="):
        pacexp.run(budget=10)


def test_another_agent_gets_its_own_budget_unless_one_was_typed(here):
    save("plugins/deep.py", agent_source("pass") + "    def __init__(self, budget=7): pass\n")
    for first, budget in (("note='try budget=5'", 7), ("budget=5", 5)):
        run_here(first, *SHORT)
        run_here("rerun", "last")
        assert run_here("rerun", "last", "agent=deep").config["budget"] == budget


def test_a_rerun_plays_an_entrys_preset_as_it_was(here):
    save("conf/heuristic/mine.yaml", "discount: 0.5")
    cli("tournament", "agents=[dijkstra:heuristic=mine,greedy]", *SHORT)
    save("conf/heuristic/mine.yaml", "discount: 0.9")
    entries = run_here("rerun", "last").jobs
    assert {entry.config["heuristic"].get("discount") for entry in entries} == {0.5, None}
    others = run_here("rerun", "last", "agents=[random,dijkstra:budget=3]").jobs
    assert {(entry.name, len(entry.games)) for entry in others} == {
        ("random", 2),
        ("dijkstra budget=3", 2),
    }
