import contextlib
import json
import unicodedata
import zipfile
from pathlib import Path

import pytest
from helpers import agent_source, cli, notebook, refusal, save, zipped
from stand_in import student

from pacexp.agents.faults import AgentError
from pacexp.submissions import download, members
from pacexp.submissions.download import Download
from pacexp.submissions.notebook import code_of
from pacexp.submissions.platforms import label_of
from pacexp.submissions.scratch import scratch_copy

AGENT = agent_source("return None")
ANN = "Ann Lee_12_assignsubmission_file_"


def found_in(path):
    """By entry: the agent's file, or the problem."""
    found = {}
    with contextlib.closing(Download(Path(path))) as opened:
        for submission in opened.submissions:
            try:
                with scratch_copy(submission, Path("scratch").absolute(), None) as own:
                    found[submission.name] = own.file
            except AgentError as problem:
                found[submission.name] = str(problem)
    return found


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
        ("team_1_2_final/", None),
        ("agent_2.py", None),
    ],
)
def test_a_platforms_names(item, expected):
    label = label_of(item.removesuffix("/"), item.endswith("/"))
    assert (label and (*label.student, label.unnumbered)) == expected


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
        "eve_4_6_v2.py": AGENT,
        "UPPER.PY": AGENT,
        "twin.py": AGENT,
        "twin.zip": zipped({"agent.py": AGENT, "model.zip": "its data"}),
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
    assert found.pop("twin.pdf").startswith("no Python file, notebook or Java file to play")
    assert found == {
        ANN: "hw/hw/hw/BOT.py",
        "Čeněk_3_assignsubmission_file_": "a/b/c.ipynb",
        "bob_1_2_bot-1": "bot.py",
        "eve_4_5_v1": "v1.py",
        "eve_4_6_v2": "v2.py",
        "UPPER": "UPPER.py",
        "twin": "twin.py",
        "twin.zip": "twin/agent.py",
    }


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
        "deep.zip": (deep, "nested over the limit of 3"),
        "burrow.zip": (zipped({"a/" * 1500 + "a.py": AGENT}), "over 50 deep"),
        "cut.zip": (zipped({"a.py": AGENT})[:40], "damaged"),
        "locked.zip": (bytes(locked), "password"),
        "long.zip": (zipped({f"{'x' * 300}.py": AGENT}), "too long"),
        "aside.zip": (zipped({"outputs/a.py": AGENT}), "only aside/outputs/a.py; move it"),
        "other.rar": ("", "only zips"),
        "torn.ipynb": ("{", "damaged or no notebook"),
        "two.zip": (zipped({"v1.py": AGENT, "v2.py": f"{AGENT}#"}), "(two/v1.py, two/v2.py)"),
    }
    for name, (content, words) in cases.items():
        found = found_in_zip({name: content, "good.py": AGENT})
        assert found.pop("good") == "good.py"
        (problem,) = found.values()
        assert words in problem
    assert [path.name for path in here.iterdir()] == ["download.zip"]
    assert not (here.parent / "a.py").exists()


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
    code, modules = code_of(save("a.ipynb", "\ufeff" + json.dumps(text)))
    exec(code, names)
    assert modules == {"helper.py": "z = 1"}
    assert (names["x"], names["maze"], names["y"]) == (3, "\n%%%\n!\n", False)


def test_a_loose_file_gets_what_it_names_and_nothing_of_the_others(here):
    save("class/ann.py", "import shared\nopen(f'table{1}.csv'), 'log.pdf'\n# thanks to bob")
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
    ("contents", "passed_over"),
    [
        ({"starter/agent.py": AGENT, "mine.py": f"{AGENT}#"}, ["mine.py"]),
        ({"agent.py": AGENT, "solution.ipynb": notebook(AGENT)}, ["solution.ipynb"]),
        ({"MyAgent.java": student(2025), "B.java": student(2025, name="B")}, ["B.java"]),
        ({"agent.py": f"import base\n{AGENT}", "base.py": AGENT, "m.zip": zipped({"w": ""})}, []),
    ],
)
def test_an_agent_that_is_passed_over_is_named(here, contents, passed_over):
    Path("d.zip").write_bytes(zipped({f"{ANN}/{name}": text for name, text in contents.items()}))
    with scratch_copy(Download(here / "d.zip").submissions[0], here / "copy", None) as found:
        assert found.passed_over == passed_over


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
    with scratch_copy(Download(here / "d.zip").submissions[0], here / "copy", None) as found:
        assert (found.folder / path).read_text() == "its own"


def test_a_dry_run_shows_all_and_leaves_nothing(here):
    noisy = f"open({str(here / 'ran')!r}, 'w')\n{AGENT}"
    contents = {
        f"{ANN}/a.py": noisy,
        f"{ANN}/old.zip": "",
        "bob.py": noisy,
        "cid.txt": "",
        ".x": "",
    }
    Path("download.zip").write_bytes(zipped(contents))
    lines = cli("tournament", "--dry-run", "agents=download.zip").stdout.splitlines()
    assert lines[1].split() == f"Ann Lee 12 {ANN} python a.py".split()
    assert "PROBLEM: no Python file" in lines[3]
    assert lines[5:] == [
        "Ann Lee 12: The agent is taken from a.py, and not from old.zip.",
        "Identical code: Ann Lee 12, bob.",
        "Left out, as nobody's: .x.",
        "3 found, with 1 problem. Nothing was played.",
    ]
    assert [path.name for path in here.iterdir()] == ["download.zip"]
