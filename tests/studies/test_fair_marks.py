"""A submission gets 0 only for its own fault, and its marks stay with the lecturer."""

import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import (
    UNTRACKED,
    agent_source,
    artifacts,
    cli,
    logged_runs,
    mlflow_client,
    notebook,
    refusal,
    rows,
    save,
    zipped,
)
from stand_in import student

import pacexp

pytestmark = pytest.mark.usefixtures("sandbox")

EATER = agent_source("return 1")
IDLER = agent_source("return None")


@pytest.fixture
def keys(drawn):
    """Going right earns all 10 points, and standing still earns none."""
    maze = drawn("#P.........#")
    return f"maze={maze}", "games=2", "engine.max_ticks=8", "tournament.scale={0:0,5:10}"


def mark(contents, *keys):
    Path("download.zip").write_bytes(zipped(contents))
    return cli("tournament", "agents=download.zip", *keys, *UNTRACKED, "hydra.run.dir=t").stdout


def grades():
    return {row["student"]: row for row in rows("t/grades.csv")}


def points():
    return {name: row["points"] for name, row in grades().items()}


def test_a_failure_gets_0_only_if_it_is_surely_the_students(here, keys):
    cases = {
        "no_code.txt": ("I ran out of time", "0.0", "no Python file"),
        "syntax.py": ("def act(:", "0.0", "SyntaxError"),
        "quits.py": (agent_source("if view.tick > 3: exit()", "return 1"), "0.0", "exit()"),
        "library.py": (f"import no_such_library\n{EATER}", "", "ModuleNotFoundError"),
        "first_move.py": (agent_source("1 / 0"), "", "ZeroDivisionError"),
        "full_disk.py": (
            agent_source("if view.tick > 3: raise OSError(28, 'No space left')", "return 1"),
            "",
            "No space left",
        ),
        "needs_key.py": (EATER + "    def __init__(self, depth): pass", "", "set agent.depth="),
        "misnamed.py.txt": (EATER, "", "only misnamed.py.txt"),
        "torn.zip": ("PK", "", "damaged"),
    }
    contents = {name: code for name, (code, _, _) in cases.items()}
    contents["crashes.py"] = agent_source("assert view.tick < 3", "return 1")
    printed = mark(contents, *keys)
    tried = cli("tournament", "agents=download.zip", *keys, "--dry-run").stdout
    assert "10 found, with 10 problems" in tried
    table = {name.partition(".")[0]: row for name, row in grades().items()}
    for name, (_, expected, cause) in cases.items():
        row = table[name.partition(".")[0]]
        assert (row["points"], cause in row["status"]) == (expected, True), name
        assert cause in printed
        assert cause in tried
    assert (table["crashes"]["points"], table["crashes"]["status"]) == ("4.0", "ok")
    page = Path("t", table["needs_key"]["page"]).read_text("utf-8")
    assert "needs a value" in page
    assert "agent.depth" not in page + table["needs_key"]["feedback"]


def test_a_resume_tries_a_blank_again(here, keys):
    """Without the sandbox, the agent can see whether the machine has been put right."""
    late_library = agent_source(f"if view.tick > 3: open(r'{here}/mended')", "return 1")
    mark({"ann.py": late_library, "bob.py": IDLER}, *keys, "tournament.sandbox=false")
    assert points() == {"ann": "", "bob": "0.0"}
    save("mended", "")
    cli("resume=t")
    assert points() == {"ann": "10.0", "bob": "0.0"}


def test_all_candidates_play_and_the_best_counts(here, keys):
    contents = {
        "starter/agent.py": IDLER,
        "starter/mine.py": EATER,
        "classes.py": IDLER + "class Mine(Agent):\n    def act(self, view): return 1",
        "torn/agent.py": IDLER,
        "torn/final.zip": "PK",
        "zipped/agent.py": agent_source("raise NotImplementedError"),
        "zipped/final.zip": zipped({"agent.py": EATER}),
        "unlucky/agent.py": agent_source("return 1 if view.tick < 3 else 3"),
        "unlucky/mine.py": f"import no_such_library\n{EATER}",
    }
    printed = mark(contents, *keys)
    expected = {"classes": "10.0", "starter": "10.0", "torn": "", "unlucky": "", "zipped": "10.0"}
    assert points() == expected
    assert len(rows("t/standings.csv")) == len([*here.glob("t/feedback/*")]) == 5
    assert "the best counts: mine.py (mean 7), agent.py (mean 0)." in printed
    assert "classes.py (class Mine)" in Path("t", grades()["classes"]["page"]).read_text("utf-8")
    assert "mine.py failed: agent unlucky failed to import" in grades()["unlucky"]["feedback"]
    assert sorted(job.name for job in pacexp.load("t").jobs) == sorted(expected)
    assert [row["same_code_as"] for row in grades().values()] == ["", "zipped", "", "", "starter"]

    def replays():
        return {path: path.stat().st_mtime_ns for path in here.glob("t/**/replays/*")}

    before = replays()
    cli("resume=t", "tournament.scale={0:0,7:3}")
    assert (replays(), points()["starter"]) == (before, "3.0")
    (entry,) = here.glob("t/starter*")
    assert "confined only in its tournament" in refusal("rerun", entry)


def test_notebooks(here, keys):
    habits = "files = !ls\n%matplotlib inline\npip install numpy", f"%%time\n{EATER}"
    contents = {
        "habits.ipynb": notebook(*habits, "from __future__ import annotations\ndisplay(Agent)"),
        "written.ipynb": notebook(
            f"%%writefile plugins/bot.py\n{IDLER}",
            "%%writefile -a plugins/bot.py\n    def act(self, view): return 1",
            "!pacexp agent=bot",
        ),
        "colab.ipynb": notebook(EATER, "\nx = 1\nfrom google.colab import drive"),
        "syntax.ipynb": notebook(EATER, "%%bash\nls -l", "def f(:"),
    }
    mark(contents, *keys)
    assert points() == {"colab": "", "habits": "10.0", "syntax": "0.0", "written": "10.0"}
    assert grades()["colab"]["status"].endswith("(colab.ipynb, cell 3, line 3)")
    assert "colab.py" not in Path("t", grades()["colab"]["page"]).read_text("utf-8")
    assert "(syntax.ipynb, cell 4, line 1)" in grades()["syntax"]["feedback"]


def test_java_submissions(here, framework):
    save("lib/Helper.java", "package lib; public class Helper {}")
    subprocess.run(["javac", "-d", "built", "lib/Helper.java"], check=True)
    jar = Path(shutil.make_archive("helper", "zip", "built")).read_bytes()
    clever = student(2018, "new lib.Helper();", name="Clever")
    full_disk = 'if (game.tick > 3) throw new RuntimeException(new java.io.IOException("full"));'
    contents = {
        "jar/src/Clever.java": clever,
        "jar/lib/helper.jar": jar,
        "jar/src/MyPacMan.java": student(2018, "throw new Error();", name="MyPacMan"),
        "jar/src/RandomPacMan.java": student(2018, name="RandomPacMan"),
        "twin/Clever.java": clever,
        "twin/helper.jar": jar,
        "example/RandomPacMan.java": student(2018, name="RandomPacMan"),
        "other_year/MyAgent.java": student(2025),
        "full_disk/MyAgent.java": student(2018, full_disk),
    }
    keys = f"agent.classpath={framework(2018)}", "engine=mspacman", "games=2"
    assert "told their deadline" in mark(contents, *keys, "tournament.scale={0:0,10:10}")
    assert points() == {
        "example": "",
        "full_disk": "",
        "jar": "10.0",
        "other_year": "",
        "twin": "10.0",
    }
    assert "against the framework of 2018" in grades()["other_year"]["status"]
    assert "RandomPacMan" not in grades()["jar"]["feedback"]
    assert grades()["twin"]["same_code_as"] == "jar"


def test_a_class_goes_to_another_store_only_on_request(tracked, keys, blank_store, monkeypatch):
    shared = f"sqlite:///{shutil.copy(blank_store, tracked / 'shared.db')}"
    local = f"sqlite:///{tracked}/outputs/mlflow.db"
    monkeypatch.setenv("MLFLOW_TRACKING_URI", shared)
    save("class/ann/agent.py", f"open('credentials.json').read()\n{EATER}")
    save("class/ann/credentials.json", "secret")
    save("class/bob.py", IDLER)
    said = cli("tournament", "agents=class", *keys, "pictures=false").stderr
    assert "add tracking.share_class=true" in said
    assert "add tracking.share_class=true" in cli("sync").stderr
    assert (len(logged_runs(local)), logged_runs(shared)) == (3, [])

    cli("sync", "tracking.share_class=true")
    runs = {run.info.run_name: run for run in logged_runs(shared)}
    assert any("grades.csv" in artifacts(run, shared) for run in runs.values())
    sent = mlflow_client(shared).list_artifacts(runs["ann"].info.run_id, "agent/ann")
    assert [file.path for file in sent] == ["agent/ann/agent.py"]


def test_where_the_score_can_fall_a_crash_does_not_pay(here, drawn):
    save("class/crasher.py", agent_source("assert view.tick < 1"))
    save("class/idler.py", IDLER)
    save("class/eater.py", EATER)
    keys = "engine=berkeley", f"maze={drawn('#   1   P..#')}", "engine.max_ticks=9", "games=2"
    keys += "tournament.scale={-600:0,-400:4,518:10}", "hydra.run.dir=t"
    cli("tournament", "agents=class", *keys, *UNTRACKED)
    means = {name: float(row["score_mean"]) for name, row in grades().items()}
    assert means["crasher"] == means["idler"] < -250  # one game is lost, one cut off
    assert points()["crasher"] == points()["idler"] != "0.0"
    assert points()["eater"] == "10.0"
    (folder,) = here.glob("t/crasher-*")
    assert "(crashed)" in cli("replay", folder, "--verify").stdout
