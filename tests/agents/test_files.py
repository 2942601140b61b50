"""An agent is all its files: one list serves its hash, its stored copy and its compile cache."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import (
    UNTRACKED,
    agent_source,
    cli,
    cli_process,
    environment,
    refusal,
    run_here,
    save,
    start,
    stored,
)
from systems import send

import pacexp
from pacexp.agents.snapshot import MAX_BYTES
from pacexp.base.system import IS_WINDOWS

SHORT = ("games=2", "engine.max_ticks=3", "workers=1", *UNTRACKED)
IMPORTS = "import json, os, numpy\nfrom pathlib import Path\nHERE = Path(__file__).parent\n"
KERNEL = "from pacexp import kernel\n{}\n@kernel.compiled\ndef {}():\n    return {}\n"


def answering(expression, before=""):
    return agent_source(f"view.metric('answer', {expression})", before=IMPORTS + before)


def answer(agent, *keys):
    return run_here(f"agent={agent}", *SHORT, *keys).metrics["agent.answer"]


def kept(run):
    folder = Path(run, "agent")
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def agent_hash(run):
    return stored(Path(run, "result.json"))["agent_hash"]


@pytest.mark.parametrize("home", ["plugins/bot/agent.py", "plugins/bot.py"])
@pytest.mark.parametrize(
    ("file", "path"),
    [
        ("data/n.txt", "os.path.join(HERE, 'data', 'n.txt')"),
        ("level_1.txt", "HERE / f'level_{view.level}.txt'"),
    ],
)
def test_data_is_kept_and_the_copy_plays_on(here, home, file, path):
    data = save(home, answering(f"float(numpy.loadtxt({path}))")).parent / file
    for number in (1, 2):
        save(data, str(number))
        assert answer("bot", f"hydra.run.dir=r{number}") == number
    assert agent_hash("r1") != agent_hash("r2")
    assert f"{file}) changed" in refusal("agent=bot", *SHORT, "resume=r1")
    assert "go on with its copy" in cli("resume=r1", "games=3").stderr
    assert pacexp.load("r1").metrics["agent.answer"] == 1


def test_an_edit_during_a_sweep_reaches_none_of_its_games(here):
    edit = "Path('plugins/helper.py').write_text('N = 2'); Path('plugins/n.txt').write_text('20')"
    late = "__import__('helper').N + int((HERE / 'n.txt').read_text())"
    save("plugins/bot.py", answering(late, edit))
    save("plugins/helper.py", "N = 1")
    save("plugins/n.txt", "10")
    jobs = run_here("agent=bot", "seed=0,5", *SHORT, "workers=2").jobs
    assert [job.metrics["agent.answer"] for job in jobs] == [11, 11]


KNOB = "import sys; sys.path.insert(0, str(HERE.resolve().parent / 'lib')); import settings"


def test_a_module_from_elsewhere_is_hashed_and_a_resume_refuses_another(here):
    save("plugins/knob.py", answering("settings.N", KNOB))
    save("lib/settings.py", "N = 1")
    assert answer("knob", "hydra.run.dir=k") == 1
    save("lib/settings.py", "N = 2")
    assert "settings.py, which has changed" in refusal("resume=k", "games=4")
    assert len(pacexp.load("k").games) == 2
    assert run_here("rerun", "k", "hydra.run.dir=k2").metrics["agent.answer"] == 2
    assert "version 2" in cli("compare", "k", "k2").stdout


def test_a_module_from_elsewhere_that_changes_in_a_run_stops_it(here):
    """The agent cannot be imported twice, so its second game has a new process."""
    once = "import multiprocessing; multiprocessing.set_start_method('spawn')\n"
    edit = "Path('lib/settings.py').write_text('N = 2') and settings.N"
    save("plugins/knob.py", answering(edit, once + KNOB))
    save("lib/settings.py", "N = 1")
    assert "which has changed" in refusal("agent=knob", *SHORT, "hydra.run.dir=k")
    assert [path.name for path in here.glob("k/replays/*")] == ["seed0.json"]


STEPS = """
    from pathlib import Path
    class Bot:
        def __init__(self, table: Path = Path("tables/usual.txt")):
            self.steps = int(table.read_text())
        def act(self, view):
            return 1 if view.tick <= self.steps else 3
"""


@pytest.mark.parametrize("keys", [[], ["agent.table=tables/usual.txt,tables/other.txt"]], ids=len)
def test_a_path_parameters_file_is_kept_for_a_colleagues_rerun(here, drawn, monkeypatch, keys):
    save("mine/plugins/bot.py", STEPS)
    save("mine/tables/usual.txt", "3")
    save("mine/tables/other.txt", "5")
    monkeypatch.chdir("mine")
    maze = f"maze={drawn('#P.........#')}"
    first = run_here("agent=bot", maze, *keys, *SHORT, "engine.max_ticks=9", "hydra.run.dir=r")
    assert {job.metrics["score_mean"] for job in first.jobs or [first]} == ({3, 5} if keys else {3})
    monkeypatch.chdir(here)
    shutil.move("mine/r", "r")
    shutil.rmtree("mine")
    assert "The results are the same as in r" in cli("rerun", "r").stdout


@pytest.mark.parametrize(
    "words",
    [
        ["agent=bot", "agent.table=a.txt,b.txt", "engine.lives=interval(1,3)", "tune.trials=3"],
        ["tournament", "agents=[bot:agent.table=a.txt,bot]"],
    ],
    ids=["tuning", "tournament"],
)
def test_a_study_keeps_its_path_parameters_files_too(here, words):
    save("plugins/bot.py", STEPS)
    tables = [save(name, "3") for name in ("a.txt", "b.txt", "tables/usual.txt")]
    cli(*words, *SHORT, "tune.check_games=2")
    for table in tables:
        table.unlink()
    assert "The results are the same" in cli("rerun", "last").stdout


def test_an_entry_that_now_fails_is_no_same_result_and_a_finished_job_stays(here):
    save("plugins/bot.py", agent_source("pass", before="open('needed.txt')"))
    needed = save("needed.txt", "")
    cli("tournament", "agents=[bot,random]", *SHORT, "hydra.run.dir=t")
    cli("agent=bot", "seed=0,5", *SHORT, "hydra.run.dir=s")
    memory = [entry.metrics["rss_bytes_peak"] for entry in pacexp.load("t").jobs]
    assert [e.metrics["rss_bytes_peak"] for e in run_here("resume=t").jobs] == memory
    needed.unlink()
    assert "differ from those in t, in 2 of 4 games" in cli("rerun", "t").stdout
    cli("resume=s", "games=3", code=1)
    assert len(pacexp.load("s/0").games) == 2


def test_a_file_that_a_game_has_copied_over_another_is_put_back(here):
    copy = "(int((HERE / 'old.txt').read_text()), shutil.copy2(HERE / 'new.txt', HERE / 'old.txt'))"
    save("plugins/bot.py", answering(f"{copy}[0]", "import shutil"))
    save("plugins/old.txt", "1")
    save("plugins/new.txt", "2")
    assert answer("bot", "engine=mspacman", "engine.max_ticks=1") == 1


@pytest.mark.parametrize(
    ("kind", "value", "path"),
    [("str", "t.txt", "HERE / self.key"), ("Path", "plugins/tables", "self.key / 't.txt'")],
)
def test_what_a_key_names_is_kept_and_starts_each_game_afresh(here, kind, value, path):
    count = f"int(({path}).read_text()) + 0 * ({path}).write_text('9')".replace(
        "'t.txt'", "'txt.t'[::-1]"
    )
    constructor = f"    def __init__(self, key: {kind}):\n        self.key = key\n"
    save("plugins/bot.py", answering(count) + constructor)
    data = save("plugins/t.txt" if kind == "str" else "plugins/tables/t.txt", "1")
    one_move = "engine=mspacman", "engine.max_ticks=1"
    assert answer("bot", f"agent.key={value}", *one_move, "hydra.run.dir=r") == 1
    assert data.read_text() == "1"
    data.write_text("2")
    assert run_here("resume=r", "games=4").metrics["agent.answer"] == 1
    data.unlink()
    assert run_here("rerun", "r").metrics["agent.answer"] == 1


def test_the_next_command_removes_a_killed_ones_copies_and_no_others(here):
    save(
        "plugins/bot.py",
        agent_source("print(__file__, flush=True); time.sleep(60)", before="import time"),
    )
    (here / "tmp").mkdir()
    variables = environment(TMPDIR=str(here / "tmp"))
    killed, living = (start("agent=bot", *SHORT, env=variables) for _ in range(2))
    try:
        copies = [Path(process.stdout.readline().strip()) for process in (killed, living)]
        killed.kill()
        killed.communicate()
        for folder in here.glob("tmp/*"):
            os.utime(folder, (0, 0))
        cli_process("agent=random", *SHORT, env=variables)
        assert [copy.exists() for copy in copies] == [False, True]
    finally:
        send(living, signal.SIGINT)
        living.communicate()
    assert not list(here.glob("tmp/*"))


def test_a_rerun_says_if_its_results_differ(here):
    save("plugins/bot.py", agent_source("return int(open('move.txt').read())"))
    for move, command in ((1, ["agent=bot", *SHORT]), (0, ["rerun", "last"])):
        save("move.txt", str(move))
        said = cli(*command, *(["engine.max_ticks=30"] if move else [])).stdout
    assert "The results differ from those in" in said
    assert "The results" not in cli("rerun", "last", "seed=9").stdout


def test_agent_files_names_what_the_source_does_not(here):
    save("plugins/bot.py", answering("int((HERE / 'txt.n'[::-1]).read_text())"))
    save("plugins/n.txt", "1")
    cli("agent=bot", *SHORT, "hydra.run.dir=without", code=int(IS_WINDOWS))  # which lends no file
    assert answer("bot", "agent.files=[plugins/n.txt]", "hydra.run.dir=with") == 1
    assert kept("with") - kept("without") == {"n.txt"}
    save("plugins/n.txt", "2")
    assert run_here("rerun", "with").metrics["agent.answer"] == 1


@pytest.mark.parametrize("home", ["bot/agent.py", "bot.py"])
def test_an_agent_imports_its_own_queue_but_not_an_agent_called_random(here, home):
    folder = save(
        f"plugins/{home}", answering("queue.N + random.randrange(1)", "import queue, random")
    ).parent
    save(folder / "queue.py", "N = 7")
    save(folder / "random.py", agent_source("pass"))
    assert answer(f"plugins/{Path(home).parts[0]}") == 7


def test_an_agent_loads_what_it_has_pickled_as_a_script(here):
    before = "import pickle\nclass Table:\n    n = 4\n"
    source = answering("pickle.loads((HERE / 'table.pkl').read_bytes()).n", before)
    train = (
        "if __name__ == '__main__':\n    (HERE / 'table.pkl').write_bytes(pickle.dumps(Table()))"
    )
    subprocess.run([sys.executable, save("plugins/bot.py", source + train)], check=True)
    assert answer("bot") == 4


def test_a_traceback_names_the_users_file_or_else_the_copy_that_has_failed(here):
    save("plugins/bot.py", answering("1 / 0"))
    assert (
        f'"{here / "plugins/bot.py"}", line'
        in cli("agent=bot", *SHORT, "hydra.run.dir=r", code=1).stderr
    )
    save("plugins/bot.py", answering("1"))
    assert f'"{here / "r/agent/bot.py"}", line' in cli("resume=r", code=1).stderr


def test_a_single_file_brings_only_what_it_names(here):
    save("bot.py", answering("helper.N + __import__('late').N", "import helper"))
    save("helper.py", "from lib.deep import N")
    save("lib/deep.py", "N = 1")
    save("late.py", "N = 10")
    for stranger in ("notes.txt", "other_agent.py", "tools/unused.py", ".env"):
        save(stranger, "")
    assert answer("bot.py", "hydra.run.dir=r1") == 11
    assert kept("r1") == {"bot.py", "helper.py", "lib/deep.py", "late.py"}

    save("notes.txt", "edited")
    answer("bot.py", "hydra.run.dir=r2")
    save("late.py", "N = 20")
    assert answer("bot.py", "hydra.run.dir=r3") == 21
    assert agent_hash("r1") == agent_hash("r2") != agent_hash("r3")
    assert answer("r1/agent/bot.py") == 11


def test_a_folder_is_all_but_hidden_files_and_what_it_writes(here):
    body = "with open(HERE / 'log.txt', 'a') as log: print(view.tick, file=log)"
    save("plugins/bot/agent.py", agent_source(body, before=IMPORTS))
    for name in ("sub/table.csv", ".git/config", ".DS_Store", "__pycache__/agent.pyc"):
        save(f"plugins/bot/{name}", "")
    for run in ("r1", "r2"):
        cli("agent=bot", *SHORT, f"hydra.run.dir={run}")
        assert kept(run) == {"bot/agent.py", "bot/sub/table.csv"}
    assert agent_hash("r1") == agent_hash("r2")
    os.remove("r1/replays/seed1.json")
    cli("agent=bot", *SHORT, "resume=r1")


def test_hidden_files_outputs_and_environments_can_be_read_but_are_not_kept(here):
    names = [".secret", "outputs/n.txt", "env/pyvenv.cfg", "../../far.txt"]
    save("plugins/bot/agent.py", answering(f"sum(int((HERE / n).read_text()) for n in {names})"))
    for name in names:
        save(f"plugins/bot/{name}", "1")
    assert answer("bot", "hydra.run.dir=r") == 4
    assert kept("r") == {"bot/agent.py"}


def test_past_the_size_limit_it_plays_with_a_warning(here):
    save("plugins/big/agent.py", answering("(HERE / 'model.bin').stat().st_size"))
    os.truncate(save("plugins/big/model.bin", ""), MAX_BYTES + 1)
    assert "keep no copy of big/model.bin" in cli("agent=big", *SHORT, "hydra.run.dir=r").stderr
    assert kept("r") == {"big/agent.py"}
    os.truncate("plugins/big/model.bin", MAX_BYTES + 2)
    assert "big/model.bin) changed" in refusal("agent=big", *SHORT, "resume=r")


def test_a_tournament_plays_an_entry_again_whose_data_has_changed(here, sandbox):
    save("class/learned/agent.py", answering("int((HERE / 'n.txt').read_text())"))
    save("class/plain.py", answering("0"))
    for number, where in ((1, "hydra.run.dir=t"), (2, "resume=t")):
        save("class/learned/n.txt", str(number))
        entries = run_here("tournament", "agents=class", *SHORT, "workers=2", where).jobs
        assert {e.name: e.metrics["agent.answer"] for e in entries} == {
            "learned": number,
            "plain": 0,
        }
    assert [path.name[:7] for path in here.glob("t/replaced/*")] == ["learned"]


def test_a_tournament_plays_an_entry_again_whose_data_was_missing(here, sandbox):
    save("class/forgetful.py", answering("int((HERE / 'n.txt').read_text())"))
    save("class/plain.py", answering("0"))
    cli("tournament", "agents=class", *SHORT, "workers=2", "hydra.run.dir=t")
    save("class/n.txt", "7")
    entries = run_here("tournament", "agents=class", *SHORT, "workers=2", "resume=t").jobs
    assert sorted(entry.metrics["agent.answer"] for entry in entries) == [0, 7]


@pytest.mark.parametrize(
    ("home", "imports", "callee"),
    [
        ("plugins/deep/agent.py", "from .inner import inner", "inner.py"),
        ("plugins/deep/__init__.py", "from .lib.inner import inner", "lib/inner.py"),
        ("plugins/deep.py", "from lib.inner import inner", "lib/inner.py"),
    ],
)
def test_an_edited_callee_is_compiled_anew(here, home, imports, callee):
    save(home, answering("outer()", KERNEL.format(imports, "outer", "inner()")))
    for number in (1, 2, 1):
        save(Path(home).parent / callee, KERNEL.format("", "inner", number))
        assert answer("deep") == number


def test_a_callee_from_another_folder_is_compiled_anew(here, monkeypatch):
    imports = "import sys; sys.path.append('../common'); from shared import inner"
    save("mine/bot.py", answering("outer()", KERNEL.format(imports, "outer", "inner()")))
    monkeypatch.chdir("mine")
    for number in (1, 22):
        save("../common/shared.py", KERNEL.format("", "inner", number))
        assert answer("bot.py", f"hydra.run.dir=r{number}") == number


def test_an_installed_agent_is_kept_with_its_package(here, monkeypatch):
    site = Path("site-packages")
    outer = KERNEL.format("from shop.inner import inner", "outer", "inner()")
    save(site / "shop/agents/bot.py", answering("outer()", outer))
    save(site / "shop/__init__.py", "")
    save(site / "shop/unused.py", "")
    save(site / "shop-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: shop\nVersion: 1\n")
    save(site / "shop-1.dist-info/entry_points.txt", "[pacexp.agents]\nsold = shop.agents.bot")
    monkeypatch.syspath_prepend(here / site)
    for number in (1, 2):
        save(site / "shop/inner.py", KERNEL.format("", "inner", number))
        assert answer("sold", f"hydra.run.dir=r{number}") == number
    assert {"shop/__init__.py", "shop/inner.py", "shop/agents/bot.py"} <= kept("r1")
    assert agent_hash("r1") != agent_hash("r2")
    assert run_here("rerun", "r1").metrics["agent.answer"] == 1


READ_ELSEWHERE = (
    f"N = int(os.popen('{'type' if IS_WINDOWS else 'cat'} ' + str(HERE / 'n.txt')).read())"
)
OWN_KERNEL = "import numba\n@numba.njit(cache=True)\ndef frozen():\n    return N\n"


@pytest.mark.parametrize(
    ("home", "before"),
    [
        ("bot.py", KERNEL.format("N = int((HERE / 'n.txt').read_text())", "frozen", "N")),
        ("bot.py", OWN_KERNEL + "N = int((HERE / 'n.txt').read_text())"),
        ("bot/agent.py", KERNEL.format(READ_ELSEWHERE, "frozen", "N")),
    ],
    ids=["our kernel", "its own kernel", "read by another program"],
)
def test_data_that_a_kernel_has_frozen_is_compiled_anew(here, home, before):
    folder = save(f"plugins/{home}", answering("frozen()", before)).parent
    for number in (1, 2):
        save(folder / "n.txt", str(number))
        assert answer("bot") == number


def test_two_agents_helpers_of_one_name_stay_apart(here):
    outer = KERNEL.format("from helper import inner", "outer", "inner(5) + inner(6)")
    loops = "    for i in range(total % 50 + 3):\n        total = (total * N + i + 1) % 1009\n"
    inner = f"@kernel.compiled\ndef inner(total):\n{loops * 25}    return total"  # not inlined
    alone = []
    for name, number in (("ann", 3), ("bob", 5)):
        save(f"{name}/agent.py", answering("outer()", outer))
        save(f"{name}/helper.py", f"from pacexp import kernel\nN = {number}\n{inner}")
        alone.append(answer(f"./{name}"))
    jobs = run_here("agent=./ann,./bob", *SHORT).jobs
    assert [job.metrics["agent.answer"] for job in jobs] == alone != alone[::-1]
