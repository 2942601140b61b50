"""An agent is all its files: one list serves its hash, its stored copy and its compile cache."""

import os
import re
import shutil
from pathlib import Path

import pytest
from helpers import UNTRACKED, agent_source, cli, refusal, save, stored

import pacexp
from pacexp.agents import place
from pacexp.agents.files import MAX_BYTES, files_in
from pacexp.play import spares

SHORT = ("games=2", "engine.max_ticks=3", "workers=1", *UNTRACKED)
IMPORTS = "import json, os, numpy\nfrom pathlib import Path\nHERE = Path(__file__).parent\n"
KERNEL = "from pacexp import kernel\n{}\n@kernel.compiled\ndef {}():\n    return {}\n"


def answering(expression, before=""):
    return agent_source(f"view.metric('answer', {expression})", before=IMPORTS + before)


def answer(agent, *keys):
    return pacexp.run(f"agent={agent}", *SHORT, *keys).metrics["agent.answer"]


def kept(run):
    folder = Path(run, "agent")
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def agent_hash(run):
    return stored(Path(run, "result.json"))["agent_hash"]


@pytest.mark.parametrize("home", ["plugins/bot/agent.py", "plugins/bot.py"])
@pytest.mark.parametrize(
    ("expression", "before"),
    [
        ("N", "N = int((HERE / 'data/n.txt').read_text())"),
        ("json.load(open(os.path.join(HERE, 'data', 'n.txt')))", ""),
        ("float(numpy.loadtxt(HERE / 'data/n.txt'))", ""),
        ("int(open('FOLDER/data/n.txt').read())", ""),
        ("float(numpy.loadtxt('FOLDER/data/n.txt'))", ""),
        ("int(Path('FOLDER/data/n.txt').absolute().read_text())", ""),
    ],
    ids=["at import", "in play", "by numpy", "from the working folder", "so by numpy", "absolute"],
)
def test_data_is_hashed_kept_and_guarded(here, home, expression, before):
    folder = Path(home).parent
    save(home, answering(expression.replace("FOLDER", str(folder)), before))
    for number in (1, 2):
        save(folder / "data/n.txt", str(number))
        assert answer("bot", f"hydra.run.dir=r{number}") == number
    assert agent_hash("r1") != agent_hash("r2")
    assert "data/n.txt) changed" in refusal("agent=bot", *SHORT, "resume=r1")

    copy = "r1/agent/bot.py" if folder.name == "plugins" else "r1/agent/bot"
    assert answer(copy, "hydra.run.dir=again") == 1
    assert agent_hash("again") == agent_hash("r1")


@pytest.mark.parametrize("looks", ["os.path.exists('n.txt')", "Path('n.txt').absolute().is_file()"])
def test_a_copy_finds_data_that_it_first_looks_for(here, looks):
    save("bot.py", answering(f"int(open('n.txt').read()) if {looks} else 0"))
    save("n.txt", "7")
    assert answer("bot.py", "hydra.run.dir=r") == 7
    os.remove("n.txt")
    assert answer("r/agent/bot.py") == 7


CHOOSY = (
    IMPORTS
    + """
class Bot:
    def __init__(self, table: str = "a"):
        file = HERE / f"{table}.txt"
        self.answer = int(file.read_text()) if file.exists() else 0

    def act(self, view):
        view.metric("answer", self.answer)
"""
)


@pytest.mark.parametrize("has_begun", [True, False])
def test_a_sweep_over_data_files_goes_on_after_an_edit(here, has_begun):
    save("plugins/a.txt", "1")
    save("plugins/b.txt", "2")
    save("plugins/bot.py", CHOOSY)
    assert "version" not in cli("agent=bot", "agent.table=a,b", *SHORT, "hydra.run.dir=s").stdout
    if not has_begun:
        shutil.rmtree("s/1")
    save("plugins/bot.py", CHOOSY + "# edited")
    for games in (3, 4):
        (warning,) = re.findall("warning: .*", cli("resume=s", f"games={games}").stderr)
        assert "has changed since" in warning
        assert [pacexp.load(f"s/{job}").metrics["agent.answer"] for job in "01"] == [1, 2]


def test_a_copy_goes_without_data_that_came_later_and_says_so(here):
    save("plugins/bot.py", CHOOSY)
    assert answer("bot", "hydra.run.dir=r") == 0
    os.utime(save("plugins/a.txt", "1"), (0, 0))  # as if it had been moved there
    printed = cli("agent=r/agent/bot.py", *SHORT, "hydra.run.dir=again")
    assert "a copy that lacks a.txt" in printed.stderr
    assert pacexp.load("again").metrics["agent.answer"] == 0


def test_moving_a_file_between_subfolders_is_an_edit(here):
    save("plugins/bot/agent.py", answering("0"))
    save("plugins/bot/off/n.txt", "1")
    answer("bot", "hydra.run.dir=r1")
    os.rename("plugins/bot/off", "plugins/bot/on")
    answer("bot", "hydra.run.dir=r2")
    os.rename("plugins/bot", "plugins/renamed")
    answer("renamed", "hydra.run.dir=r3")
    assert agent_hash("r1") != agent_hash("r2") == agent_hash("r3")


def test_a_database_that_is_not_kept_is_a_warning(here):
    query = "sqlite3.connect({}, uri=True).execute('select 1').fetchone()[0]"
    for name in ("plugins/book.db", "plugins/whole/book.db"):
        save(name, "")
    for name, database in (
        ("single", "HERE / 'book.db'"),
        ("by_uri", "f'file:{HERE}/book.db?mode=ro'"),
        ("in_memory", "':memory:'"),
        ("whole/agent", "HERE / 'book.db'"),
    ):
        save(f"plugins/{name}.py", answering(query.format(database), "import sqlite3"))
    for agent in ("single", "by_uri"):
        assert "opens plugins/book.db with sqlite3" in cli(f"agent={agent}", *SHORT).stderr
    for agent in ("in_memory", "whole"):
        assert cli(f"agent={agent}", *SHORT, f"hydra.run.dir={agent}").stderr == ""
    assert kept("whole") == {"whole/agent.py", "whole/book.db"}


def test_a_single_file_brings_only_what_it_uses(here):
    save("bot.py", answering("helper.N + __import__('late').N", "import helper"))
    save("helper.py", "from lib.deep import N")
    save("lib/deep.py", "N = 1")
    save("late.py", "N = 10")
    for stranger in ("notes.txt", "other_agent.py", "lib/unused.py", ".env"):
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
        assert cli("agent=bot", *SHORT, f"hydra.run.dir={run}").stderr == ""
        assert kept(run) == {"bot/agent.py", "bot/sub/table.csv"}
    assert agent_hash("r1") == agent_hash("r2")
    os.remove("r1/replays/seed1.json")
    cli("agent=bot", *SHORT, "resume=r1")


def test_data_that_no_run_can_keep_is_a_warning(here):
    save("weights.txt", "1")
    save("plugins/far.py", answering("int(open('weights.txt').read())"))
    assert "reads weights.txt, which is not beside it" in cli("agent=far", *SHORT).stderr

    save("plugins/count.txt", "0")
    count = "n = int((HERE / 'count.txt').read_text()); (HERE / 'count.txt').write_text(str(n + 1))"
    save("plugins/learner.py", agent_source(count, before=IMPORTS))
    assert "count.txt, which it also writes" in cli("agent=learner", *SHORT).stderr
    save("plugins/updater.py", answering("N", "N = int(open(HERE / 'count.txt', 'r+').read())"))
    assert "count.txt, which it also writes" in cli("agent=updater", *SHORT).stderr

    save("plugins/adder.py", agent_source("open(HERE / 'seen', 'a+').close()", before=IMPORTS))
    assert 'opens seen with "a+"' in cli("agent=adder", *SHORT).stderr

    save("plugins/.weights", "1")
    save("plugins/shy.py", answering("int((HERE / '.weights').read_text())"))
    assert "reads plugins/.weights, which is hidden" in cli("agent=shy", *SHORT).stderr


def test_a_file_elsewhere_is_a_warning_only_if_it_links_games(here):
    learn = "os.path.exists('q') and open('q').read(); open('q', 'w').close()"
    save("plugins/learner.py", agent_source(learn, before=IMPORTS))
    assert "reads q, which it also writes" in cli("agent=learner", *SHORT).stderr
    save("plugins/neat.py", agent_source("open('scratch', 'w').close(); open('scratch').read()"))
    assert cli("agent=neat", *SHORT).stderr == ""


def test_of_many_such_files_three_are_named_and_the_rest_owned_up_to(here):
    for number in range(6):
        save(f"{number}.txt", "1")
    save("plugins/far.py", answering("sum(int(open(f'{n}.txt').read()) for n in range(6))"))
    *named, last = cli("agent=far", *SHORT).stderr.strip().splitlines()[-4:]
    assert all(f"reads {number}.txt" in line for number, line in enumerate(named))
    assert "still more files" in last


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("change", ["write_text('1')", "unlink(missing_ok=True)"])
def test_data_that_an_agent_changes_at_once_is_not_taken_for_an_edit(here, change, workers):
    save("plugins/notes.txt", "0")
    act = "with contextlib.suppress(OSError): NOTES.read_text(); NOTES." + change
    before = IMPORTS + "import contextlib\nNOTES = HERE / 'notes.txt'\n"
    save("plugins/hasty.py", agent_source(act, before=before))
    cli("agent=hasty", *SHORT, f"workers={workers}", "hydra.run.dir=r")
    assert kept("r") == {"hasty.py"}


def test_data_that_another_program_edits_in_play_stops_the_run(here):
    save("plugins/n.txt", "1")
    edit = "subprocess.run(['sh', '-c', 'echo 2 >> n.txt'], cwd=HERE)"
    act = f"(HERE / 'n.txt').read_text(); {edit}"
    save("plugins/edited.py", agent_source(act, before=IMPORTS + "import subprocess\n"))
    assert "n.txt was changed during the run" in refusal("agent=edited", *SHORT, "hydra.run.dir=r")
    assert not list(Path("r").glob("replays/*"))


def test_data_in_outputs_and_behind_a_link_is_kept(here):
    save("drive/bot/agent.py", answering("int((HERE.resolve() / 'outputs/n.txt').read_text())"))
    save("drive/bot/outputs/n.txt", "1")
    save("drive/bot/outputs/unread.txt", "")
    Path("plugins").symlink_to("drive")
    answer("bot", "hydra.run.dir=r")
    assert kept("r") == {"bot/agent.py", "bot/outputs/n.txt"}


def test_libraries_and_caches_around_an_agent_are_not_its_own(here, monkeypatch):
    monkeypatch.setattr(place, "_LIBRARIES", {str(here / "conda")})
    libraries = ["conda/lib/decimal.py", "nb/pacexp-kernels/0/f.nbi", "env/site-packages/six.py"]
    for name in [*libraries, "conda/conda-meta/history", "conda-notes.txt", "bot.py"]:
        save(name, "")
    around = place.Place.at(here / "bot.py")
    assert not any(around.name_of(str(here / name)) for name in libraries)
    assert not any(around.is_a_users(str(here / name)) for name in libraries)
    assert around.name_of(str(here / "conda-notes.txt")) == "conda-notes.txt"
    assert files_in(here, here).keys() == {"bot.py", "conda-notes.txt"}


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
        entries = pacexp.run("tournament", "agents=class", *SHORT, "workers=2", where).jobs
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
    entries = pacexp.run("tournament", "agents=class", *SHORT, "workers=2", "resume=t").jobs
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


def test_a_callee_that_the_worker_had_imported_before_is_never_stale(here, monkeypatch):
    imports = "import sys; sys.path.append('../common'); from shared import inner"
    save("mine/first.py", answering("inner()", imports))
    save("mine/second.py", answering("outer()", KERNEL.format(imports, "outer", "inner()")))
    monkeypatch.chdir("mine")
    for number in (1, 22):
        save("../common/shared.py", KERNEL.format("", "inner", number))
        spares.close_all()
        assert answer("first.py") == answer("second.py") == number


def test_a_callee_from_another_folder_is_a_warning_and_compiled_anew(here, monkeypatch):
    imports = "import sys; sys.path.append('../common'); from shared import inner"
    save("mine/bot.py", answering("outer()", KERNEL.format(imports, "outer", "inner()")))
    monkeypatch.chdir("mine")
    for number in (1, 22):
        save("../common/shared.py", KERNEL.format("", "inner", number))
        spares.close_all()
        assert answer("bot.py", f"hydra.run.dir=r{number}") == number
    (warning,) = stored("r22/run.json")["warnings"]
    assert "reads ../common/shared.py, which is not beside it" in warning


def test_an_installed_agent_has_what_it_uses_of_its_package(here, monkeypatch):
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
    assert kept("r1") == {"shop/__init__.py", "shop/inner.py", "shop/agents/bot.py"}
    assert agent_hash("r1") != agent_hash("r2")
    assert answer("r1/agent/shop/agents/bot.py") == 1


READ_ELSEWHERE = "N = int(os.popen(f'cat {HERE}/n.txt').read())"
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
        spares.close_all()
        alone.append(answer(f"./{name}"))
    spares.close_all()
    jobs = pacexp.run("agent=./ann,./bob", *SHORT).jobs
    assert [job.metrics["agent.answer"] for job in jobs] == alone != alone[::-1]
