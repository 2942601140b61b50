import re
import shutil
import zipfile
from pathlib import Path

import pytest
from helpers import (
    ROOT,
    UNTRACKED,
    agent_source,
    cli,
    notebook,
    refusal,
    rows,
    run_here,
    save,
    stored,
    taking,
    zipped,
)

import pacexp
from pacexp.classroom.scale import Scale

GREEDY = (ROOT / "plugins/greedy.py").read_text("utf-8")
CHARLES = ("experiment=charles", *UNTRACKED)


def moodle(name, number):
    return f"{name}_{number}_assignsubmission_file_"


def grades(folder="t"):
    return {row["student"]: row for row in rows(f"{folder}/grades.csv")}


@pytest.mark.parametrize(
    ("scale", "mean", "points"),
    [
        *(
            ({5000: 0, 10000: 10}, *pair)
            for pair in [(4999, 0), (7500, 5), (6234, 2.47), (1e6, 10)]
        ),
        *(({"200": 9, "100": 5, "400": 10}, *pair) for pair in [(99, 0), (100, 5), (300, 9.5)]),
    ],
)
def test_a_scale(scale, mean, points):
    assert Scale.of(scale).points_for(mean) == points


@pytest.mark.parametrize("scale", ["5", "[1,2]", "{a:1}", "{1:x}", "{1:null}", "{1:5,2:4}", "{}"])
def test_a_bad_scale(here, scale):
    error = refusal("tournament", "agents=[ucs,greedy]", f"tournament.scale={scale}")
    assert "tournament.scale" in error


def test_a_download_is_marked(here, reference, page, sandbox):
    reader = f"assert open('w.json').read() == 'hers'\nopen('w.json', 'w')\n{GREEDY}"
    contents = {
        f"{moodle('Šárka Černá', 11)}/hw.zip": zipped({"hw/a.py": reader, "hw/w.json": "hers"}),
        f"{moodle('=Bob<i>', 12)}/a.py": agent_source("assert view.tick < 9, '<b>oops</b>'"),
        "cid_13_99_a.ipynb": notebook("%time", "def act(:"),
        "dee_14_98_a.zip": "no zip",
    }
    Path("download.zip").write_bytes(zipped(contents))
    keys = f"maze={reference / 'mspacman/mazes'}", "tournament.scale={4000:0,5000:10}"
    printed = cli("tournament", "agents=download.zip", *CHARLES, *keys, "hydra.run.dir=t").stdout
    table = grades()
    assert {name: (row["id"], row["points"]) for name, row in table.items()} == {
        "'=Bob<i>": ("12", "0.0"),
        "cid": ("13", "0.0"),
        "dee": ("14", ""),
        "Šárka Černá": ("11", "3.05"),  # greedy's known mean is 4,305
    }
    statuses = {row["agent"]: row["status"] for row in rows("t/standings.csv")}
    assert {row["agent"]: row["status"] for row in table.values()} == statuses
    assert ["Šárka", "Černá", "11", "3.05", "4,305"] in [
        x.split()[:5] for x in printed.splitlines()
    ]
    assert "may differ" not in printed
    assert "SyntaxError" in table["cid"]["feedback"]
    assert sorted(path.name for path in here.iterdir()) == ["download.zip", "t"]
    assert not (here / "t/.scratch").exists()

    texts = {name: Path("t", row["page"]).read_text("utf-8") for name, row in table.items()}
    for name, text in texts.items():
        others = [row["agent"][-28:] for other, row in table.items() if other != name]
        assert not [word for word in (*others, str(here)) if word in text]
    assert "def act(:" in texts["cid"]
    assert "assignsubmission" not in printed + "".join(texts.values())
    with zipfile.ZipFile("t/feedback/for_moodle.zip") as upload:  # cid and dee are Canvas's
        sent = {name.split("_")[1]: upload.read(name).decode() for name in upload.namelist()}
    assert sent == {"11": texts["Šárka Černá"], "12": texts["'=Bob<i>"]}
    assert "2 problems" in (looked := cli("tournament", "agents=download.zip", "--dry-run").stdout)
    assert "(a.ipynb, cell 3, line 1)" in looked
    page.goto(Path("t", table["'=Bob<i>"]["page"]).absolute().as_uri())
    assert page.get_by_role("heading", level=1).inner_text() == "=Bob<i> (12)"
    assert re.search("crashed in 30 of 30 .*<b>oops</b>", page.locator("li").first.inner_text())
    page.goto(Path("t", table["Šárka Černá"]["page"]).absolute().as_uri())
    games = pacexp.load("t").jobs[0].games
    deaths = sum(game.deaths for game in games)
    assert page.get_by_role("cell", name="Caught by").count() == deaths
    assert "5,000" in page.locator("p").nth(1).inner_text()  # the score for the full mark
    assert f"of {deaths} deaths came while a power pill" in page.locator("ul").first.inner_text()
    worst = min(games, key=lambda game: game.score)
    page.frame_locator("iframe").get_by_text(f"Tick 0 of {worst.ticks}").wait_for()

    report = cli("report", "t", "-o", "report")
    assert "cid_13_99_a has failed, and is not ranked: agent cid" in report.stderr
    heading = Path("report/report.csv").read_text().partition("\n")[0].split(",")
    assert len(set(heading)) == len(heading)
    assert all(row["mark"].startswith("no credit") for row in rows("report/report.csv"))


def test_marks_are_qualified_and_can_be_given_anew_without_the_download(here, sandbox):
    save("class/ann.py", GREEDY)
    save("class/bob/bot.py", GREEDY.replace("\n", "\r\n"))
    save("class/slow.py", agent_source(taking(0.05)))
    keys = *CHARLES, "games=2", "engine.max_ticks=20"
    printed = cli("tournament", "agents=class", *keys, "hydra.run.dir=t").stdout
    assert re.search("below 5,000 .* 0, .*10,000 .* 10", printed)
    assert "Identical code: ann, bob." in printed
    assert "only 2 of the course's 30 seeds" in printed
    assert "40 late moves (over 40 ms) got played" in grades()["slow"]["feedback"]
    assert ["may not repeat" in row["feedback"] for row in grades().values()] == [
        False,
        False,
        True,
    ]
    assert [row["same_code_as"] for row in grades().values()] == ["bob", "ann", ""]
    assert {row["rank"] for row in rows("t/standings.csv")} == {"1"}
    cli("report", "t", "-o", "report")
    assert {row["rank"] for row in rows("report/report.csv")} == {"1"}

    replays = {path: path.stat().st_mtime_ns for path in here.glob("t/*/replays/*")}
    shutil.rmtree("class")
    assert "class is gone" in cli("resume=t", "tournament.scale={1:7}").stderr
    assert {path: path.stat().st_mtime_ns for path in replays} == replays
    assert grades()["ann"]["points"] == "7.0"

    cli(
        "rerun",
        "t",
        "engine=mspacman2025",
        "tournament.scale=null",
        "time_limit_ms=40",
        "hydra.run.dir=u",
    )
    assert [row["points"] for row in grades("u").values()] == [""] * 3
    feedback = grades("u")["slow"]["feedback"]
    assert "got played" not in feedback
    assert "40 of 40 moves ran into the time limit, so this mark may not repeat" in feedback
    assert "rules or time limit" in feedback  # which the course of 2025 does not enforce


def test_a_single_runs_mark_is_indicative_if_late_moves_were_played(here):
    save("slow.py", agent_source(taking(0.05)))
    keys = "agent=slow.py", *CHARLES, "games=2", "engine.max_ticks=3"
    assert "may differ: 6 late moves" in cli(*keys).stdout
    assert "may differ: 6 late moves" not in cli(*keys, "time_limit_ms=40").stdout


def test_marked_entries_all_play_the_same_games(here, drawn):
    keys = f"maze={drawn('#P....#')}", "games=31", "engine.max_ticks=6", *UNTRACKED
    save("still.py", agent_source("return None"))
    result = run_here("tournament", "agents=[greedy,still.py]", *keys, "tournament.scale={4:1}")
    assert result.metrics["games_saved"] == 0
    assert [row["points"] for row in rows(result.folder / "grades.csv")] == ["1.0", "0.0"]


def test_a_game_has_a_time_limit(here):
    save("crawler.py", agent_source("time.sleep(0.1)", before="import time"))
    keys = "games=2", "engine.max_ticks=200", "tournament.game_seconds=3", *UNTRACKED
    printed = cli("tournament", "agents=[crawler.py,random]", *keys, "hydra.run.dir=t").stdout
    assert "crawler: not ranked: was too slow at seed 0, tick" in printed
    assert "over the limit of 3 s a game" in printed
    assert stored("t/run.json")["config"]["tournament"]["game_seconds"] == 3


def test_the_upload_for_moodle_is_made_anew_but_a_users_own_is_kept(here, sandbox):
    for name, number in (("Ann_Lee", 1), ("Bob", 2)):
        save(f"class/{moodle(name, number)}/a.py", GREEDY)
    cli("tournament", "agents=class", *CHARLES, "games=2", "engine.max_ticks=9", "hydra.run.dir=t")
    cli("resume=t", "tournament.scale={0:7}")
    with zipfile.ZipFile(upload := Path("t/feedback/for_moodle.zip")) as archive:
        page = archive.read("Ann Lee_1_assignsubmission_file_/Ann_Lee_1.html")
    assert b"7 of 7" in page
    upload.write_bytes(mine := zipped({"notes.txt": "mine"}))
    assert "for_moodle.new.zip" in cli("resume=t", "tournament.scale={0:8}").stderr
    assert upload.read_bytes() == mine
