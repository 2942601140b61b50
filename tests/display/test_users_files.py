"""A report never replaces or deletes a file that the user has made or changed."""

import zipfile
from pathlib import Path

import pytest
from helpers import agent_source, cli, refusal, rows, save, zipped

SHORT = ("games=2", "engine.max_ticks=20", "tracking.enabled=false")
MARKED = ("tournament", "tournament.scale={0:0,100:10}", *SHORT, "hydra.run.dir=t")


def edit(*names):
    """Add a line to each file, and return what they then hold."""
    for name in names:
        Path(name).write_bytes(Path(name).read_bytes() + b"by hand\n")
    return contents(names)


def contents(names):
    return {name: Path(name).read_bytes() for name in names}


def new_files():
    return {path.as_posix() for path in Path().rglob("*.new.*")}


def test_marks_that_were_corrected_by_hand_survive_any_resume(here):
    cli(*MARKED, "agents=[random,greedy]")
    edited = edit("t/grades.csv", "t/feedback/random.html", "t/standings.csv", "t/standings.pdf")
    assert "warning" not in cli("resume=t", "note=marked").stderr
    assert contents(edited) == edited and not new_files()

    assert "pacexp's version is grades.new.csv" in cli("resume=t", "games=3").stderr
    assert contents(edited) == edited and len(new_files()) == len(edited)
    assert "in 3 games" in rows("t/grades.new.csv")[0]["feedback"]

    Path("t/grades.csv").unlink()
    cli(*MARKED[:-1], "agents=[greedy,dijkstra]", "games=3", "resume=t")
    assert [row["student"] for row in rows("t/grades.csv")] == ["dijkstra", "greedy"]
    assert new_files() == {"t/standings.new.csv", "t/standings.new.pdf"}
    assert Path("t/feedback/random.html").read_bytes() == edited["t/feedback/random.html"]


def test_the_zip_for_moodle_has_our_pages_and_says_so(here, sandbox):
    names = [f"{who}_assignsubmission_file/agent.py" for who in ("Ann Lee_11", "Bo Ng_12")]
    Path("class.zip").write_bytes(zipped(dict.fromkeys(names, agent_source("return None"))))
    cli(*MARKED, "agents=class.zip")
    before = contents(["t/feedback/for_moodle.zip"])
    edit(*Path("t/feedback").glob("*.html"))
    assert "without your changes" in cli("resume=t").stderr
    assert contents(before) == before
    with zipfile.ZipFile("t/feedback/for_moodle.zip") as archive:
        assert {member.date_time[0] for member in archive.infolist()} == {1980}


def test_a_second_report_keeps_edited_files(here):
    cli("budget=1,2", *SHORT, "pictures=false", "hydra.run.dir=s")
    cli("report", "s", "--out", "r")
    edited = edit(*(path for path in Path("r").iterdir() if not path.name.startswith(".")))
    assert "warning" not in cli("report", "s", "--out", "r").stderr
    assert contents(edited) == edited and not new_files()

    assert "report.md is yours" in cli("report", "s", "--out", "r", "metric=win").stderr
    assert contents(edited) == edited
    assert {"r/report.new.md", "r/ranking.new.docx"} <= new_files()


def test_a_report_removes_its_own_outdated_files(here):
    cli("budget=1,2", *SHORT, "pictures=false", "hydra.run.dir=s")
    save("r/score_by_hand.png", "private")
    for metric in ("score", "win"):
        cli("report", "s", "--out", "r", f"metric={metric}")
    left = {path.name for path in here.glob("r/*_by_*")}
    assert left == {"score_by_hand.png", "win_by_budget.png", "win_by_budget.pdf"}
    for folder in ("s", "s/0"):
        assert "holds a run" in refusal("report", "s/1", "--out", folder)


@pytest.mark.parametrize(
    ("budgets", "name"), [("1,2", "worst_game.html"), ("1", "summary.html"), ("1", "scores.png")]
)
def test_a_resume_spares_a_users_file_of_a_name_that_it_now_needs(here, budgets, name):
    cli(f"budget={budgets}", *SHORT, "pictures=false", "hydra.run.dir=s")
    users = save(f"s/{name}", "private")
    assert f"{name} is yours" in cli("resume=s", "games=3", "pictures=true").stderr
    assert users.read_text() == "private"
    assert new_files() == {f"s/{name.replace('.', '.new.')}"}
