"""What goes wrong on one system or another: open files, names, long paths, sleep, line endings."""

import contextlib
import hashlib
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest
from helpers import (
    UNTRACKED,
    agent_source,
    cli,
    cli_process,
    environment,
    is_alive,
    logged_runs,
    refusal,
    rows,
    run_here,
    save,
    start,
    stored,
    wait_for,
    zipped,
)
from systems import not_on_windows

from pacexp.base import files
from pacexp.base.system import IS_WINDOWS, LongPath

ON_WINDOWS = pytest.mark.skipif(not IS_WINDOWS, reason="only Windows has this limit")
SHORT = ("games=2", "engine.max_ticks=8", "workers=1", *UNTRACKED)
EATER = agent_source("return 1")
MARKING = ("tournament", "agents=download.zip", "tournament.sandbox=false", "workers=2")
MARKING += ("games=2", "engine.max_ticks=8", "tournament.scale={0:0,5:10}", "pictures=false")

# Wine, and a Windows with long paths switched on, take paths that a usual Windows refuses.
AS_A_USUAL_WINDOWS = r"""
    import os, sys

    def limited(function):
        def call(path, *arguments, **options):
            check(path)
            return function(path, *arguments, **options)
        return call

    def check(*paths):
        for path in paths:
            if isinstance(path, (str, os.PathLike)) and len(os.path.abspath(path)) > 259:
                if os.name == "nt" and not os.fspath(path).startswith("\\\\?\\"):
                    raise FileNotFoundError(2, "too long for Windows", path)

    events = ("open", "os.mkdir", "os.rename", "os.remove", "os.scandir", "os.listdir", "os.chmod")
    sys.addaudithook(lambda event, arguments: event in events and check(*arguments[:2]))
    if os.name == "nt":
        os.stat, os.lstat = limited(os.stat), limited(os.lstat)
"""


def points():
    return {row["student"]: row["points"] for row in rows("t/grades.csv")}


def test_a_file_that_is_open_for_a_moment_is_waited_for(here):
    threading.Timer(0.3, save("table.csv", "old").open().close).start()
    files.write(here / "table.csv", "new")
    assert os.listdir() == ["table.csv"]
    assert Path("table.csv").read_text() == "new"


@ON_WINDOWS
def test_marking_again_while_excel_has_the_marks_open(here, drawn):
    Path("download.zip").write_bytes(zipped({"ann.py": EATER, "bob.py": EATER}))
    cli(*MARKING, f"maze={drawn('#P.........#')}", *UNTRACKED, "hydra.run.dir=t")
    again = "resume=t", "tournament.scale={0:0,5:3}"
    with open("t/grades.csv"):
        last_line = cli(*again, code=1).stderr.splitlines()[-1]
    assert "grades.csv" in last_line
    assert "has it open, close it there" in last_line
    assert points() == {"ann": "10.0", "bob": "10.0"}
    cli(*again)
    assert points() == {"ann": "3.0", "bob": "3.0"}


def test_names_from_another_system_cost_no_marks_and_none_leads_outside(here, drawn):
    reads_notes = agent_source("return 1", before="open('Notes.txt')")
    odd = {"notes?.txt": "", "Icon\r": "", "aux.py": "", "a/b:c.txt": "", "dot./x": ""}
    handed_in = {
        "ann.zip": {"agent.py": EATER, **odd, "README.md": "1", "Readme.md": "2"},
        "bob.zip": {"agent.py": EATER, "D:x.py": ""},
        "cid.zip": {"agent.py": reads_notes, "Notes.txt": "right", "notes.txt": "wrong"},
    }
    Path("download.zip").write_bytes(zipped({name: zipped(own) for name, own in handed_in.items()}))
    printed = cli(*MARKING, f"maze={drawn('#P.........#')}", *UNTRACKED, "hydra.run.dir=t").stdout
    assert "'D:x.py' leads out of its folder" in " ".join(printed.split())
    tells_cases_apart = not Path("DOWNLOAD.zip").exists()
    assert points() == {"ann": "10.0", "bob": "", "cid": "10.0" if tells_cases_apart else ""}


@ON_WINDOWS
def test_a_class_is_marked_logged_resumed_and_deleted_in_a_deep_folder(
    here, drawn, blank_store, monkeypatch
):
    hooks = save("hooks/sitecustomize.py", AS_A_USUAL_WINDOWS).absolute().parent
    options = {"env": environment(PYTHONPATH=str(hooks))}
    maze, deep = (
        drawn("#P.........#"),
        here / "OneDrive - University".ljust(170 - len(str(here)), "x"),
    )
    (deep / "outputs").mkdir(parents=True)
    (deep / "outputs/mlflow.db").write_bytes(blank_store.read_bytes())
    monkeypatch.chdir(deep)
    inside = "assignment2/src/main/python/pacman_agent/agent.py"
    writes = agent_source("return 1", before="open(__file__ + '.log', 'w').close()")
    student = "Maximiliane von Hohenzollern_1234567_assignsubmission_file_"
    download = {f"{student}/assignment2.zip": zipped({inside: writes})}
    Path("download.zip").write_bytes(zipped(download | {"Al_1_assignsubmission_file_/a.py": EATER}))

    assert (
        "not logged"
        not in cli_process(*MARKING, f"maze={maze}", "hydra.run.dir=t", **options).stderr
    )
    assert set(points().values()) == {"10.0"}
    assert len(logged_runs()) == 3
    (entry,) = Path("t").glob("Max*")
    (name,) = stored(LongPath(entry, "run.json"))["agent_files"]
    assert len(str(deep / entry / "agent" / name)) > 300
    assert LongPath(entry, "agent", name).read_text() == writes

    replay = LongPath(entry, "replays/seed0.json")
    written = replay.stat().st_mtime_ns
    cli_process("resume=t", "games=3", **options)
    assert replay.stat().st_mtime_ns == written
    cli_process("delete", "t", "--yes", **options)
    assert [path.name for path in LongPath("t").glob("*/*")] == ["written"]


def test_an_agent_may_keep_its_log_open(here):
    before = "import os; os.mkdir(__file__ + 's'); log = open(__file__ + 's/log', 'w')"
    save("plugins/bot.py", agent_source("print(1, file=log)", before=f"STATELESS = True\n{before}"))
    assert (run_here("agent=bot", *SHORT).folder / "written/seed0/bot.pys/log").read_text()


def test_an_agent_reaches_modules_and_data_above_its_folder(here):
    up = "import pathlib, sys; sys.path.append(str(pathlib.Path(__file__).parents[1]))"
    save("plugins/bot.py", agent_source("view.metric('n', util.N)", before=f"{up}\nimport util"))
    save("util.py", "from common import N")
    save("common.py", "N = int(open(__file__.replace('common.py', 'data/n.txt')).read())")
    save("data/n.txt", "7")
    assert run_here("agent=bot", *SHORT).metrics["agent.n"] == 7


def test_a_computer_that_sleeps_fails_nobody(here):
    wait = "while not os.path.exists('awake'): open('in', 'w').close(); time.sleep(0.05)"
    save("plugins/bot.py", agent_source(wait, before="import os, time"))
    process = start("tournament", "agents=[bot,greedy]", "tournament.move_seconds=3", *SHORT)
    wait_for(Path("in").exists)
    everything = [root := psutil.Process(process.pid), *root.children(recursive=True)]
    for step, seconds in ((psutil.Process.suspend, 3.2), (psutil.Process.resume, 0.3)):
        for each in everything:
            with contextlib.suppress(psutil.NoSuchProcess):
                step(each)
        time.sleep(seconds)
    save("awake", "")
    assert "hung" not in process.communicate(timeout=120)[0]
    assert process.returncode == 0


def test_an_agent_has_one_hash_whatever_its_line_endings(here):
    for folder, text in (("unix", EATER), ("windows", EATER.replace("\n", "\r\n"))):
        (here / folder).mkdir()
        (here / folder / "bot.py").write_bytes(text.encode())
        manifest = stored(run_here(f"agent={Path(folder, 'bot.py')}", *SHORT).folder / "run.json")
        assert manifest["agent_hash"] == hashlib.sha256(EATER.encode()).hexdigest()


def test_a_variable_may_follow_this_systems_slash(here):
    folder = run_here("agent=random", f"hydra.run.dir={Path('t', '${now:%Y}')}", *SHORT).folder
    assert folder == here / "t" / time.strftime("%Y")


def test_what_goes_to_a_pipe_keeps_its_accents(here):
    assert "Černá" in cli_process("agent=random", "name=Černá", *SHORT).stdout


@ON_WINDOWS
def test_a_melbourne_solution_asks_for_wsl(here):
    save("solution/ai.c", "")
    assert "run pacexp in WSL" in refusal("agent=solution")


@not_on_windows("the way in which macOS ends a group of processes")
def test_on_macos_too_a_group_ends_when_its_parent_is_killed(here):
    script = """
        import sys, time
        from pacexp.base.system import GroupLeader

        sys.platform = "darwin"
        GroupLeader(["sleep", "0"]).kill_group()
        GroupLeader(["sh", "-c", "sleep 600 & echo started; wait"])
        time.sleep(600)
    """
    with subprocess.Popen([sys.executable, save("p.py", script)], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        group = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    assert len(group) >= 2
    wait_for(lambda: not any(map(is_alive, group)), 10)
