"""Users' own agents, from an empty folder."""

import hashlib
import re
import shutil
from types import ModuleType

import pytest
from helpers import UNTRACKED, agent_source, cli, played, refusal, run_here, save, stored, taking

from pacexp import PacexpError
from pacexp.agents.discovery import Plugin
from pacexp.agents.loading import agent_class_in
from pacexp.base.system import IS_WINDOWS

SHORT = ("games=2", "engine.max_ticks=40", *UNTRACKED)

TYPED = """
    from __future__ import annotations
    from dataclasses import dataclass
    from typing import Annotated, Literal
    import pacexp

    @dataclass(frozen=True)
    class Weights:
        hunger: float = 2.0

    class Typed:
        def __init__(self, depth: Annotated[int, pacexp.Range(1, 5)] = 2, budget: int = 7,
                     mood: Literal["calm", "wild"] = "calm", marks: list[int] | None = None,
                     heuristic: Weights = Weights()):
            self.figure = depth * budget * heuristic.hunger
            self.moves = 0

        def act(self, view):
            self.moves += 1
            view.metric("figure", self.figure)
            view.metric("moves", self.moves)
            view.report(expanded=2, generated=3, depth=self.moves, memory=64)
            return view.rng.choice(view.legal_moves)
"""


def test_new_agent_runs_and_keeps_the_contract(here):
    cli("new-agent", "my-bot")
    assert "passed all checks" in cli("check-agent", "my-bot").stdout
    assert run_here("agent=my-bot", "agent.caution=2", "games=1", *UNTRACKED).games[0].score > 50
    assert "already an agent" in refusal("new-agent", "my-bot")
    assert "no name for an agent" in refusal("new-agent", "../x")


@pytest.mark.parametrize("made", ["np.zeros(4)", "state.copy()", "[1, 2]", "state + 1"])
def test_creating_an_array_in_a_kernel_is_one_line(here, made):
    kernel = f"@pacexp.kernel.compiled\ndef first(state):\n    return ({made})[0]"
    before = f"import numpy as np, pacexp.kernel\n{kernel}"
    save("plugins/maker.py", agent_source("first(view.state)", before=before))
    line = refusal("agent=maker", *SHORT)
    assert re.search(r"first \(maker.py(, line 4)?\) creates an array.*pass it in", line)


def test_constructor_is_the_schema_and_reports_add_up(here):
    save("plugins/typed.py", TYPED)
    keys = "agent.depth=3", "budget=10", "heuristic.hunger=0.5", "agent.marks=[1,2]"
    result = run_here("agent=typed", *keys, "engine.ghost_count=0", *SHORT)
    assert result.config["agent"] == {
        "plugin": "typed",
        "depth": 3,
        "mood": "calm",
        "marks": [1, 2],
    }
    expected = {"agent.figure": 15, "agent.moves": 39, "max_depth": 39, "search_bytes_peak": 64}
    expected |= {"nodes_expanded": 2 * 78, "nodes_generated": 3 * 78}
    assert {name: result.metrics[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("override", "words"),
    [
        ("agent.depth=9", "use a whole number from 1 to 5"),
        ("agent.dept=2", "did you mean 'agent.depth'"),
        ("agent.mood=sad", "use calm or wild"),
        ("agent.marks=[a]", "each a whole number"),
        ("heuristic.hungr=1", "did you mean 'heuristic.hunger'"),
    ],
)
def test_bad_parameters_are_refused_before_a_run(here, override, words):
    save("plugins/typed.py", TYPED)
    with pytest.raises(PacexpError, match=words):
        run_here("agent=typed", override, *SHORT)
    assert not (here / "outputs").exists()


def test_heuristic_without_a_dataclass_is_an_ordinary_parameter(here):
    source = """
        class Star:
            def __init__(self, heuristic="manhattan"):
                self.letters = len(heuristic)

            def act(self, view):
                view.metric("letters", self.letters)
    """
    save("plugins/star.py", source)
    assert run_here("agent=star", *SHORT).metrics["agent.letters"] == 9
    assert run_here("agent=star", "agent.heuristic=maze", *SHORT).metrics["agent.letters"] == 4


def test_settings_that_only_some_agents_read_are_reported(here, capsys):
    run_here("agent=greedy,ucs,dijkstra", "heuristic.ghost=5", "budget=3", *SHORT)
    warnings = capsys.readouterr().err
    assert "does not read heuristic.ghost" in warnings
    assert "takes no budget" in warnings


def test_path_preset_and_helpers_work_in_workers_and_repeat(here):
    body = "view.metric('process', os.getpid())", "return pick(view)"
    save("odd (1), é/bot.py", agent_source(*body, before="import os\nfrom helper import pick"))
    helper = "import random, numpy\npick = lambda _: random.randint(0, 1) + numpy.random.choice(3)"
    save("odd (1), é/helper.py", helper)
    save("conf/agent/preset.yaml", "plugin: odd (1), é/bot.py")
    keys = "games=4", *UNTRACKED
    alone = run_here("agent=odd (1), é/bot.py", "workers=1", *keys)
    together = run_here("agent=preset", "workers=2", *keys)
    assert played(alone.folder) == played(together.folder)
    assert len({game.metrics["process"] for game in together.games}) == 2
    assert (alone.folder / "agent/helper.py").read_text() == helper


def test_installed_packages_offer_agents(here, monkeypatch):
    save("site/shop.py", agent_source("return None"))
    save("site/shop-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: shop\nVersion: 1.0\n")
    save("site/shop-1.0.dist-info/entry_points.txt", "[pacexp.agents]\nbought = shop:Agent\n")
    monkeypatch.syspath_prepend(here / "site")
    assert "Installed: shop:Agent" in cli("list").stdout
    cli("agent=bought", "workers=2", "hydra.run.dir=run", *SHORT)
    assert (here / "run/agent/shop.py").exists()


def test_an_old_result_can_be_reproduced_after_an_edit(here):
    source = agent_source("return view.legal_moves[0]")
    save("plugins/bot.py", source)
    old = run_here("agent=bot", *SHORT)
    save("plugins/bot.py", source.replace("[0]", "[1]"))
    assert played(run_here("agent=bot", *SHORT).folder) != played(old.folder)
    again = run_here(f"agent={old.folder / 'agent/bot.py'}", *SHORT)
    assert played(again.folder) == played(old.folder)
    digest = hashlib.sha256(source.encode()).hexdigest()
    assert stored(old.folder / "result.json")["agent_hash"] == digest


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            agent_source("return 1 // (5 - view.tick) and None"),
            "at seed 7, tick 5: ZeroDivisionError",
        ),
        (agent_source("return 'left'"), "at seed 7, tick 1: act returned 'left'"),
        (agent_source("return True"), "act returned True"),
        (agent_source("raise SystemExit(0)"), "it called exit(0)"),
        (agent_source("view.maze.distance(-5, 0)"), "has no node -5"),
        (agent_source("view.report(expanded=-5)"), "view.report was given -5"),
        (agent_source("view.report(expanded=10**400)"), "view.report was given 1000"),
        (agent_source("return (None"), "failed to import: SyntaxError"),
        ("import nowhere_to_be_found", "failed to import: ModuleNotFoundError"),
        ("x = 1", "has no class with a method act"),
    ],
)
def test_a_faulty_agent_is_told_in_its_own_terms(here, source, words):
    save("plugins/faulty.py", source)
    with pytest.raises(PacexpError) as error:
        run_here("agent=faulty", "seed=7", *SHORT)
    assert str(error.value).startswith("agent faulty ")
    assert words in str(error.value).splitlines()[0]
    frames = [line for line in str(error.value).splitlines() if line.startswith("  File")]
    assert all("faulty.py" in frame for frame in frames)
    assert frames or "Error" not in words


def test_a_crash_keeps_the_games_so_far(here):
    source = agent_source("assert not os.path.exists('run/replays/seed0.json')", before="import os")
    save("plugins/late.py", source)
    errors = cli("agent=late", "hydra.run.dir=run", *SHORT, code=1).stderr
    assert "Traceback" not in errors
    assert [game["outcome"] for game in played("run")] == ["cut_off", "crashed"]
    assert stored("run/run.json")["status"] == "failed"
    assert not (here / "run/result.json").exists()


def test_broken_and_clashing_files_harm_only_themselves(here):
    save("plugins/broken.py", "def (")
    save("plugins/greedy.py", agent_source("return None"))
    assert len(run_here("agent=random", *SHORT).games) == 2
    assert "name clash" in refusal("agent=greedy")
    listing = cli("list").stdout
    assert "NAME CLASH" in listing
    assert all(
        word in listing for word in ("broken", "legacy2", "far_food", "cautious", "melbourne")
    )


@pytest.mark.parametrize(
    ("source", "check"),
    [
        (agent_source("return os.urandom(1)[0] % 4", before="import os"), "same seed, same game"),
        (
            agent_source(taking(0.05)),
            "time per move",
        ),
        (agent_source("return 7"), "returns moves"),
    ],
)
def test_check_agent_finds_faults(here, source, check):
    save("plugins/faulty.py", source)
    assert f"fails: {check};" in refusal(
        "check-agent", "faulty", "engine=console", "engine.max_ticks=20"
    )


def test_late_answers_are_counted_and_dropped_only_on_request(here, drawn):
    body = f"if view.tick == 3: {taking(0.3)}", "return 1 if view.tick >= 3 else 3"
    save("plugins/slow.py", agent_source(*body))
    keys = "agent=slow", f"maze={drawn('#.     P .#')}", "games=1", "engine.max_ticks=7", *UNTRACKED
    for limit, moves in (("null", "NL2R4"), (200, "NL3R3")):
        result = run_here(*keys, f"time_limit_ms={limit}")
        assert result.games[0].late_moves == 1
        assert stored(result.folder / "replays/seed0.json")["moves"] == moves


def test_a_move_is_late_only_by_both_the_clock_and_the_processor(here):
    work = "import time\nend = time.process_time() + 0.15\nwhile time.process_time() < end: pass"
    body = (
        "if view.tick == 2: time.sleep(0.15)",
        f"if view.tick == 3: exec({work!r})",
        f"if view.tick == 4: subprocess.run([sys.executable, '-c', {work!r}])",
        "return view.tick % 4",
    )
    save("slow.py", agent_source(*body, before="import subprocess, sys, time"))
    keys = "time_limit_ms=100", "games=1", "engine.max_ticks=6", *UNTRACKED
    result = run_here("agent=slow.py", *keys)
    moves = stored(result.folder / "replays/seed0.json")["moves"]
    # Windows does not add the time of a child that has ended to its parent's.
    assert (result.games[0].late_moves, moves) == ((1, "NRD2UR") if IS_WINDOWS else (2, "NRD3R"))


@pytest.mark.parametrize(
    ("classes", "playing"),
    [
        (["Helper", "TwoWay"], "TwoWay"),
        (["Helper", "TwoWayAgent"], "TwoWayAgent"),
        (["Base", "Child(Base)"], "Child"),
        (["_Helper", "Other"], "Other"),
        (["Helper", "Agent"], "Agent"),
        (["One", "Other"], None),
    ],
)
def test_which_class_plays(here, classes, playing):
    source = "".join(f"class {name}:\n    def act(self, view): pass\n" for name in classes)
    plugin, module = Plugin("two_way"), ModuleType("two_way")
    exec(source, vars(module))
    if playing:
        assert agent_class_in(plugin, module).__name__ == playing
    else:
        with pytest.raises(PacexpError, match=r"several classes with act \(One, Other\)"):
            agent_class_in(plugin, module)


def test_the_last_agents_folder_may_be_gone(here):
    for name in ("one", "other"):
        save(f"{name}/bot.py", agent_source("return None"))
        assert len(run_here(f"agent={name}/bot.py", *SHORT).games) == 2
        shutil.rmtree(name)


def test_a_source_file_in_utf_16_is_called_that(here):
    (here / "wide.py").write_text(agent_source("return None"), "utf-16")
    assert "UTF-16" in cli("agent=wide.py", *SHORT, code=1).stderr
