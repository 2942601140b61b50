"""An agent is all its files: one list serves its hash, its stored copy and its compile cache."""

import os
from pathlib import Path

import pytest
from helpers import UNTRACKED, agent_source, cli, refusal, save, stored

import pacexp
from pacexp.agents.files import MAX_BYTES
from pacexp.experiment import spares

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
    ],
    ids=["at import", "in play", "by numpy", "from the working folder"],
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


def test_past_the_size_limit_it_plays_with_a_warning(here):
    save("plugins/big/agent.py", answering("(HERE / 'model.bin').stat().st_size"))
    os.truncate(save("plugins/big/model.bin", ""), MAX_BYTES + 1)
    assert "keep no copy of big/model.bin" in cli("agent=big", *SHORT, "hydra.run.dir=r").stderr
    assert kept("r") == {"big/agent.py"}
    os.truncate("plugins/big/model.bin", MAX_BYTES + 2)
    assert "big/model.bin) changed" in refusal("agent=big", *SHORT, "resume=r")


def test_a_tournament_plays_an_entry_again_whose_data_has_changed(here):
    save("class/learned/agent.py", answering("int((HERE / 'n.txt').read_text())"))
    save("class/plain.py", answering("0"))
    for number, place in ((1, "hydra.run.dir=t"), (2, "resume=t")):
        save("class/learned/n.txt", str(number))
        entries = pacexp.run("tournament", "agents=class", *SHORT, "workers=2", place).jobs
        assert {e.name: e.metrics["agent.answer"] for e in entries} == {
            "learned": number,
            "plain": 0,
        }
    assert [path.name[:7] for path in here.glob("t/replaced/*")] == ["learned"]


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


def test_data_that_a_kernel_has_frozen_is_compiled_anew(here):
    before = KERNEL.format("N = int((HERE / 'n.txt').read_text())", "frozen", "N")
    save("plugins/bot.py", answering("frozen()", before))
    for number in (1, 2):
        save("plugins/n.txt", str(number))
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
