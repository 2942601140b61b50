import contextlib
import json
import unicodedata
import zipfile
from pathlib import Path

import pytest
from helpers import ROOT, agent_source, cli, notebook, refusal, save, zipped
from stand_in import student

from pacexp.classroom.submissions import download, members
from pacexp.classroom.submissions.candidates import candidates_in
from pacexp.classroom.submissions.download import Download
from pacexp.classroom.submissions.notebook import translate
from pacexp.classroom.submissions.platforms import label_of
from pacexp.classroom.submissions.submission import mentions_an_agent
from pacexp.classroom.submissions.unpacking import Unpacked

AGENT = agent_source("return None")
ANN = "Ann Lee_12_assignsubmission_file_"
UUID = "0b1c2d3e-aaaa-4bbb-8ccc-0123456789ab"
GRADESCOPE = """\
---
submission_7:
  :submitters:
  - :name: Šárka Černá
    :sid: 0012
    :email: sarka@example.org
  - :name: Bob Roe
    :sid:
    :email: bob@example.org
  :created_at: 2026-03-02 10:11:12.000000000 Z
  :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess {}
submission_8:
  :submitters: [{":name": Bob Roe, ":email": bob@example.org}]
  :created_at: 2026-03-01 10:11:12.000000000 Z
"""


def found_in(path):
    """By entry: the files that could be its agent, or the problem."""
    with contextlib.closing(Download(Path(path))) as opened:
        return {
            submission.name: " | ".join(
                str(found.problem or found.label)
                for found in candidates_in(submission, None, "console")
            )
            for submission in opened.submissions
        }


def found_in_zip(contents):
    Path("download.zip").write_bytes(zipped(contents))
    return found_in("download.zip")


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        (ANN, ("Ann Lee", "12", "")),
        ("Ann_Lee_12_assignsubmission_file", ("Ann_Lee", "12", "")),
        (f"{ANN}my_agent.py", ("Ann Lee", "12", "my_agent.py")),
        (unicodedata.normalize("NFD", "Šárka_7_assignsubmission_onlinetext_"), ("Šárka", "7", "")),
        ("leeann_123_4567_my_agent.py", ("leeann", "123", "my_agent.py")),
        ("leeann_LATE_123_4567_agent-2.zip", ("leeann", "123", "agent.zip")),
        ("van_der_berg_5_51_Makefile", ("van_der_berg", "5", "Makefile")),
        ("leeann_123_text.html", ("leeann", "123", "text.html")),
        ("Default group_assignsubmission_file/", ("Default group", "", "")),
        ("group1_101_9001_agent.py", ("group1", "101", "agent.py")),
        ("42_101_9001_2024_agent.py", ("42", "101", "2024_agent.py")),
        (f"leeann_103_9005_agent-{UUID}.py", ("leeann", "103", "agent.py")),
        ("LATE_anon_wXyZa_9008_2024_agent.py", ("anon", "wXyZa", "2024_agent.py")),
        ("team_1_2_final/", None),
        ("agent_2.py", None),
    ],
)
def test_a_platforms_names(item, expected):
    label = label_of(item.removesuffix("/"), item.endswith("/"))
    assert ((*label.student, label.unnumbered) if label.platform else None) == expected


@pytest.mark.parametrize("form", ["zip", "doubled zip", "windows", "folder", "doubled folder"])
def test_a_download_gives_the_same_in_every_form(here, form):
    contents = {
        f"{ANN}/hw.ZIP": zipped({"hw/hw/BOT.PY": AGENT, "__MACOSX/hw/._BOT.PY": "def act"}),
        "Ann Lee_12_assignsubmission_onlinetext_/onlinetext.html": "late, sorry",
        "Čeněk_3_assignsubmission_file_/a.zip": zipped(
            {"b.zip": zipped({"c.ipynb": notebook(AGENT)})}
        ),
        "bob_1_2_bot-1.py": AGENT,
        "bob_1_3_helper.py": "",
        "eve_4_5_v1.py": AGENT,
        "eve_4_6_v2.py": f"{AGENT}#",
        "UPPER.PY": AGENT,
        "twin.py": AGENT,
        "twin.zip": zipped({"agent.py": AGENT, "model.zip": zipped({"weights": ""})}),
        "twin.pdf": "",
        "__MACOSX/._twin.py": "",
        ".DS_Store": "",
    }
    prefix = "class/" if "doubled" in form else ""
    slash = "\\" if form == "windows" else "/"
    found = found_in_zip({(prefix + k).replace("/", slash): v for k, v in contents.items()})
    if "folder" in form:
        with zipfile.ZipFile("download.zip") as archive:
            archive.extractall("unpacked")
        found = found_in("unpacked")
    assert found.pop("twin.pdf").startswith("no Python file, notebook, Java file or ai.c to play")
    assert found == {
        ANN: "hw/hw/hw/BOT.py",
        "Čeněk_3_assignsubmission_file_": "a/b/c.ipynb",
        "bob_1_2_bot-1": "bot.py",
        "eve_4_5_v1": "v1.py | v2.py",
        "UPPER": "UPPER.py",
        "twin": "twin.py",
        "twin.zip": "twin/agent.py",
    }


@pytest.mark.parametrize(
    ("contents", "expected"),
    [
        (
            {
                "HW 1_a_lee_attempt_2026-03-02-10-11-12.txt": "Name: Ann Lee (a_lee)\r\nMore",
                "HW 1_a_lee_attempt_2026-03-02-10-11-12_old.py": AGENT,
                "HW 1_a_lee_attempt_2026-03-10-09-00-00.txt": "Name: Ann Lee (a_lee)\r\nMore",
                "HW 1_a_lee_attempt_2026-03-10-09-00-00_new.py": AGENT,
                "HW 1_a_lee_attempt_2026-03-10-09-00-00_helper.py": "",
                "HW 1_b_lee_attempt_2026-03-01-10-11-12.txt": "Name: Bob Lee (b_lee)",
            },
            {("Ann Lee", "a_lee"): ["helper.py", "new.py"], ("Bob Lee", "b_lee"): []},
        ),
        (
            {
                "12-99 - Ann Lee - Mar 2, 2026 1115 AM/older.py": AGENT,
                "12-99 - Ann Lee - Mar 2, 2026 815 PM/new.py": AGENT,
                "12-99 - Ann Lee - Feb 28, 2026 1159 PM/oldest.py": AGENT,
                "13-99 - Bob Roe - 9 March 2026 2015 - old.py": AGENT,
                "13-99 - Bob Roe - 10 March 2026 0800 - new.py": AGENT,
                "index.html": "",
            },
            {("Ann Lee", "12"): ["new.py"], ("Bob Roe", "13"): ["new.py"]},
        ),
        (
            {
                "assignment_1_export/submission_7/a.py": AGENT,
                "assignment_1_export/submission_8/older.py": AGENT,
                "assignment_1_export/submission_metadata.yml": GRADESCOPE,
            },
            {("Šárka Černá", "0012"): ["a.py"], ("Bob Roe", "bob@example.org"): ["a.py"]},
        ),
    ],
    ids=["Blackboard", "Brightspace", "Gradescope"],
)
def test_each_student_has_one_submission_from_the_latest_attempt(here, contents, expected):
    Path("d.zip").write_bytes(zipped(contents))
    submissions = Download(here / "d.zip").submissions
    assert len(submissions) == len(expected)
    names = {s.student: sorted(Path(m.name).name for m in s.members[1:]) for s in submissions}
    assert names == expected


def test_which_attempt_counts_is_not_guessed(here):
    contents = {f"12-99 - Ann - {day} Okt 2026 2015/a.py": AGENT for day in (9, 10)}
    contents["14-99 - Cid - Mar 2, 2026 815 PM/a.py"] = AGENT
    contents["14-99 - Cid - Mar 2, 2026 817 PM/report.pdf"] = ""
    found = found_in_zip(contents | {"13-99 - Bob - 9 Okt 2026 2015/a.py": AGENT})
    assert found["Ann 12"].startswith("cannot tell which attempt is the latest")
    assert found["Bob 13"] == "a.py"
    assert found["Cid 14"] == "its latest attempt has no code, though an earlier one has"


def test_names_from_a_mac_keep_their_accents(here):
    name = unicodedata.normalize("NFD", "Šárka").encode()
    Path("mac.zip").write_bytes(
        zipped({f"{'x' * len(name)}.py": AGENT}).replace(b"x" * len(name), name)
    )
    assert list(found_in("mac.zip")) == ["Šárka"]


def test_what_cannot_be_unpacked_gets_its_reason_and_writes_nowhere(here, monkeypatch):
    monkeypatch.setattr(members, "MAX_BYTES", 10**6)
    monkeypatch.setattr(members, "MAX_FILES", 20)
    locked = bytearray(zipped({"a.py": AGENT}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    half = zipped({"half": bytes(600_000)})
    deep = zipped({"a.py": AGENT})
    for _ in range(3):
        deep = zipped({"in.zip": deep})
    cases = {
        "../up.py": (AGENT, "leads out"),
        f"{here}/absolute.py": (AGENT, "leads out"),
        "sneak/../../a.py": (AGENT, "leads out"),
        "slip.zip": (zipped({"../../../a.py": AGENT}), "leads out"),
        "large.zip": (zipped({"a.py": AGENT, "b": bytes(10**6)}), "limit of 1 MB"),
        "halves.zip": (zipped({"a.zip": half, "b.zip": half}), "limit of 1 MB"),
        "many.zip": (zipped({f"{n}.py": "" for n in range(21)}), "limit of 20 files"),
        "deep.zip": (deep, "nested over 3 deep"),
        "burrow.zip": (zipped({"a/" * 1500 + "a.py": AGENT}), "over 50 deep"),
        "cut.zip": (zipped({"a.py": AGENT})[:40], "damaged"),
        "locked.zip": (bytes(locked), "password"),
        "long.zip": (zipped({f"{'x' * 300}.py": AGENT}), "shorten"),
        "aside.zip": (zipped({"outputs/a.py": AGENT}), "only aside/outputs/a.py; hand in"),
        "other.rar": ("", "only zips"),
        "torn.ipynb": ("{", "damaged or no notebook"),
        "six.zip": (zipped({f"{n}.py": f"{AGENT}#{n}" for n in range(6)}), "6 agents could be"),
    }
    for name, (content, words) in cases.items():
        found = found_in_zip({name: content, "good.py": AGENT})
        assert found.pop("good") == "good.py"
        (problem,) = found.values()
        assert words in problem
    assert [path.name for path in here.iterdir()] == ["download.zip"]
    assert not (here.parent / "a.py").exists()


@pytest.mark.parametrize("name", ["hw.rar", "hw.v2.rar", "HW.RAR", "hw.tar.gz"])
def test_an_archive_that_is_no_zip_is_not_taken_for_no_code(here, name):
    Path("d.zip").write_bytes(zipped({f"{ANN}/{name}": ""}))
    (found,) = candidates_in(Download(here / "d.zip").submissions[0], None, "console")
    assert "zip" in str(found.problem)
    assert not found.problem.is_own_fault


def test_a_download_that_will_not_do_is_refused(here, monkeypatch):
    assert "no download at" in refusal("tournament", "agents=download.zip")
    save("download.zip", "<html>Please log in")
    assert "damaged or no zip" in refusal("tournament", "agents=download.zip")
    monkeypatch.setattr(download, "MAX_BYTES", 10)
    Path("download.zip").write_bytes(zipped({"a.py": AGENT, "b.py": AGENT}))
    assert "mark the class in parts" in refusal("tournament", "agents=download.zip")
    assert not (here / "outputs").exists()


def test_a_notebook_loses_only_what_is_not_python(here):
    cells = [
        "%matplotlib inline\n!pip install \\\n  n\npip install it\nx = (7\n% 4)\nif x:\n    !ls",
        "%%bash\nls -l",
        "%%writefile helper.py\nz = 1",
        "def later():\n    import helper",
        "%%time\nmaze = '''\n%%%\n!\n'''\ny = (x\n!= 3)",
    ]
    text = json.loads(notebook(*cells))
    text["cells"][-1]["source"] = cells[-1]  # one string is as valid as a list
    names = {}
    translated = translate(save("a.ipynb", "\ufeff" + json.dumps(text)))
    exec(translated.python.read_text(), names)
    assert {path.name: path.read_text("utf-8") for path in translated.modules} == {
        "helper.py": "z = 1"
    }
    assert (names["x"], names["maze"], names["y"]) == (3, "\n%%%\n!\n", False)


def test_a_loose_file_gets_what_it_names_and_nothing_of_the_others(here):
    save(
        "class/ann.py",
        "import shared\nopen(f'table{1}.csv'), 'log.pdf'\n# thanks to bob\nimport dee",
    )
    save("class/dee.py", AGENT)
    save("class/shared.py", "import deeper")
    for name in ("deeper/a.py", "table1.csv", "bob.py", "bob.pdf", "cid/agent.py"):
        save(f"class/{name}", "")
    ann = Download(here / "class").submissions[0]
    assert {m.name for m in ann.members} == {
        "ann.py",
        "shared.py",
        "deeper/",
        "deeper/a.py",
        "table1.csv",
    }


@pytest.mark.parametrize(
    ("contents", "candidates"),
    [
        ({"starter/agent.py": AGENT, "mine.py": f"{AGENT}#"}, "mine.py | starter/agent.py"),
        ({"agent.py": AGENT, "agent (1).py": AGENT}, "agent (1).py"),
        ({"hw.py": AGENT, "hw.ipynb": notebook(AGENT, "x = 1")}, "hw.py | hw.ipynb"),
        (
            {"agent.py": "from lib.core import Agent", "lib/core.py": AGENT},
            "lib/core.py | agent.py",
        ),
        ({"a.py": AGENT, "b.ipynb": notebook(AGENT.replace("    ", "\t"))}, "a.py | b.ipynb"),
        (
            {"mine.py": AGENT, "greedy.py": (ROOT / "plugins/greedy.py").read_text("utf-8")},
            "mine.py",
        ),
        ({"a.py": AGENT, "m.zip": zipped({"w": ""}), "w.csv.gz": "", "plot.py": ""}, "a.py"),
        ({"a.py": f"{AGENT}class Player(typing.Protocol):\n    def act(self): ..."}, "a.py"),
        ({"A.java": student(2025), "B.java": student(2025, name="B")}, "A.java | B.java"),
        ({"A.java": student(2025), "A (1).java": student(2025, ";")}, "A (1).java | A.java"),
        ({"MyAgent.java": student(2025), "plot.py": ""}, "MyAgent.java"),
        ({"MyAgent.java": student(2025), "a.py": AGENT}, "a.py | MyAgent.java"),
    ],
)
def test_all_that_could_be_the_agent_is_a_candidate(here, contents, candidates):
    assert (
        found_in_zip({f"{ANN}/{name}": text for name, text in contents.items()})[ANN] == candidates
    )


@pytest.mark.parametrize(
    ("agent", "data", "path"),
    [
        ("{}/hw/src/agent.py", "{}/hw/src/w.json", "w.json"),
        ("{}/hw/src/agent.py", "{}/hw/data/w.json", "data/w.json"),
        ("lee_1_2_agent.py", "lee_1_3_level-1.txt", "level-1.txt"),
        ("lee_1_2_agent-1.py", "lee_1_3_level-1.txt", "level.txt"),
    ],
)
def test_its_data_is_where_its_code_looks(here, agent, data, path):
    contents = {agent.format(ANN): f"open('{path}')\n{AGENT}", data.format(ANN): "its own"}
    contents |= {"lee_1_4_fig-1.png": "", "lee_1_5_fig-2.png": ""}
    Path("d.zip").write_bytes(zipped(contents))
    submission = Download(here / "d.zip").submissions[0]
    (found,) = candidates_in(submission, None, "console")
    copy = Unpacked(submission).root
    assert (copy / found.working_folder / path).read_text() == "its own"


def test_a_dry_run_shows_all(here, sandbox):
    contents = {
        f"{ANN}/a.py": AGENT,
        f"{ANN}/old.zip": "",
        "bob.py": AGENT,
        "cid.txt": "",
        ".x": "",
    }
    Path("download.zip").write_bytes(zipped(contents))
    lines = cli("tournament", "--dry-run", "agents=download.zip").stdout.splitlines()
    assert lines[1].split() == f"Ann Lee 12 {ANN} python a.py and 1 more".split()
    assert "PROBLEM: no Python file" in lines[3]
    assert lines[5:] == [
        "Ann Lee 12: Several files or classes could be the agent, and the best counts: "
        "a.py, old.zip.",
        "Ann Lee 12: old.zip failed: old.zip: it is damaged or no zip; zip it anew",
        "Identical code: Ann Lee 12, bob.",
        "Left out, as nobody's: .x.",
        "3 found, with 1 problem. Nothing was stored.",
    ]


def test_a_helper_in_python_may_name_a_function_as_melbournes_c_does():
    assert not mentions_an_agent(b"def get_next_move(view): pass")
    assert mentions_an_agent(b"move_t get_next_move( state_t init_state, int budget )")
