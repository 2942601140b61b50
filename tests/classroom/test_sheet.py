import csv
import io
from pathlib import Path

import pytest
from helpers import UNTRACKED, agent_source, cli, refusal, rows, save, zipped

from pacexp.classroom.submissions.download import Download
from pacexp.classroom.submissions.sheet import Sheet

MOODLE = """\
Identifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
"Participant 11","Šárka Černá",Submitted,,10.00,-,
"Participant 12","Bob Roe",Submitted,,10.00,-,"Seen, with thanks"
"Participant 13","Cid Poe",Submitted,3.00,10.00,-,
"Participant 14",=Dee,"No submission",,10.00,-,
"""
GERMAN_GROUPS = """\
ID;Name;Status;Gruppe;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)
Teilnehmer/in7;Ann Lee;Abgegeben;Team B;;10,00;-
Teilnehmer/in8;Bob Roe;Abgegeben;Team_A;;10,00;-
Teilnehmer/in9;Cid Poe;Abgegeben;Team_A;;10,00;-
"""
CANVAS = """\
Student,ID,SIS User ID,Section,Quiz (5),Pac-Man (6),Current Score
    Points Possible,,,,4.00,10.00,(read only)
"Lee, Ann",101,s1,AI,3.00,,75
"Roe, Bob",102,s2,AI,2.00,9.00,50
"""


def filled_in(text, names, column=None):
    """The sheet's rows after giving 7.5 points to each of these items."""
    Path("d.zip").write_bytes(zipped(dict.fromkeys(names, "")))
    sheet = Sheet(str(save("sheet.csv", text)), column)
    written = sheet.filled_in((s, 7.5, "Good") for s in Download(Path("d.zip")).submissions)
    assert written[0] == "\ufeff"
    return list(csv.reader(io.StringIO(written[1:]), delimiter=";" if ";" in text else ","))


def test_moodles_worksheet_comes_back_filled_in(here, drawn, sandbox):
    contents = {
        "Šárka Černá_11_assignsubmission_file_/a.py": agent_source("return 1"),
        "Bob Roe_12_assignsubmission_file_/a.py": "def act(:",
        "Cid Poe_13_assignsubmission_file_/a.py": "import no_such_library",
        "Eve Doe_99_assignsubmission_file_/a.py": agent_source("return None"),
    }
    Path("download.zip").write_bytes(zipped(contents))
    Path("Grades (1).csv").write_text(MOODLE, "utf-8-sig", newline="\r\n")
    keys = f"maze={drawn('#P......#')}", "games=2", "engine.max_ticks=4", *UNTRACKED
    keys += "tournament.scale={0:0,4:10}", "tournament.sheet=Grades (1).csv"
    printed = cli("tournament", "agents=download.zip", *keys, "hydra.run.dir=t").stdout
    assert "No row of Grades (1).csv matches: Eve Doe 99." in printed
    assert [
        (r["Full name"], r["Grade"], r["Feedback comments"][:24]) for r in rows("t/upload.csv")
    ] == [
        ("Šárka Černá", "7.50", "Mean score 3 in 2 games."),
        ("Bob Roe", "0.00", "Seen, with thanks"),
        ("Cid Poe", "3.00", ""),
        ("'=Dee", "", ""),
    ]
    assert {row["Last modified (grade)"] for row in rows("t/upload.csv")} == {"-"}
    for name in ("upload.csv", "grades.csv"):
        assert Path("t", name).read_bytes().startswith(b"\xef\xbb\xbf")

    cli("resume=t", "tournament.scale={0:0,3:10}")
    assert rows("t/upload.csv")[0]["Grade"] == "10.00"
    edited = save("t/upload.csv", "corrected by hand")
    save("t/grades.csv", "corrected by hand")
    assert "without your changes to grades.csv" in cli("resume=t").stderr
    assert edited.read_text() == "corrected by hand"


def test_a_moodle_groups_mark_goes_to_its_members_and_not_to_its_number(here):
    table = filled_in(GERMAN_GROUPS, ["Team A_7_assignsubmission_file/a.py"])
    assert [row[4] for row in table] == ["Bewertung", "", "7,50", "7,50"]
    table = filled_in(GERMAN_GROUPS, ["Gone_7_assignsubmission_file/a.py", "lee_8_1_a.py"])
    assert [row[4] for row in table[1:]] == ["", "", ""]


@pytest.mark.parametrize("name", ["Team B-Ann Lee_7", "Teilnehmer in_7"])
def test_moodles_earlier_groups_and_blind_marking(here, name):
    table = filled_in(GERMAN_GROUPS, [f"{name}_assignsubmission_file_/a.py"])
    assert [row[4] for row in table[1:]] == ["7,50", "", ""]


def test_canvas_gets_only_the_rows_with_a_mark(here):
    heading, possible, ann, _ = csv.reader(CANVAS.splitlines())
    ann[5] = "7.50"
    assert filled_in(CANVAS, ["leeann_101_1_a.py"], "Pac-Man") == [heading, possible, ann]
    assert filled_in(CANVAS.replace("101", "101.0"), ["x_1010_1_a.py"], "Quiz")[2:] == []


@pytest.mark.parametrize(
    ("content", "more", "words"),
    [
        (None, [], "cannot read sheet.csv"),
        (b"", [], "neither Moodle's"),
        (b"name,points\nAnn,3\n", [], "neither Moodle's"),
        (MOODLE.encode("utf-16"), [], "save it as CSV UTF-8"),
        (MOODLE.encode()[:-9], [], "a row of 5 cells under 7 headings"),
        (CANVAS.encode(), [], "(Quiz (5), Pac-Man (6)); name it"),
        (MOODLE.encode(), ["tournament.sheet_column=Grde"], "'Grde'"),
        (MOODLE.encode(), ["tournament.scale={0:0,1:20}"], "Moodle would skip marks over the 10"),
        (MOODLE.encode(), ["tournament.scale=null"], "needs points"),
    ],
)
def test_a_sheet_that_will_not_do_is_refused_before_any_game(here, content, more, words):
    if content is not None:
        Path("sheet.csv").write_bytes(content)
    keys = "agents=[ucs,greedy]", "tournament.scale={0:0,1:10}", "tournament.sheet=sheet.csv"
    assert words in refusal("tournament", *keys, *more)
    assert not (here / "outputs").exists()
