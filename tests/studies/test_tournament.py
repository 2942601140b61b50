import signal
from pathlib import Path

import pytest
from helpers import (
    UNTRACKED,
    agent_source,
    cli,
    logged_runs,
    played,
    refusal,
    rows,
    run_here,
    save,
    start,
    wait_for,
)
from systems import send

EATER = agent_source("return view.maze.towards(view.pacman, view.pills[0])")
# In a row of pills to its right it scores just `pills`, and then turns back.
COUNTER = """
    class Counter:
        def __init__(self, pills: int = 2, key: int = 3):
            self.pills, self.key = pills, key

        def act(self, view):
            return 1 if view.score < self.pills else self.key
"""
ODD_NAME = "=cmd<img src=x>"

BROKEN = {
    "syntax": ("def act(:", "SyntaxError"),
    "sleeper": ("import time; time.sleep(600)", "hung on import"),
    "spinner": (agent_source("print('thinking')", "10 ** 10 ** 10"), "hung in a move at seed 0"),
    "quitter": (agent_source("raise SystemExit(2)"), "it called exit(2)"),
    "leaver": (agent_source("os._exit(4)", before="import os"), "exited with code 4"),
    "crasher": (
        agent_source("ctypes.string_at(0)", before="import ctypes"),
        "crashed (Segmentation",
    ),
    "eater": (  # a little in each move, or on a slow machine that move would count as hung
        agent_source("self.kept = [getattr(self, 'kept', None), b'x' * 20_000_000]"),
        "too much memory",
    ),
    "flooder": (agent_source("while True: print('x' * 1000)"), "flooded its output"),
    "forger": (
        agent_source("pacexp.View.score = 99999", before="import pacexp"),
        "not confirmed: its moves give score",
    ),
}


def standings(folder="t"):
    return {row["agent"]: row for row in rows(f"{folder}/standings.csv")}


def test_listed_entries_are_ranked_and_logged(tracked, drawn):
    save("plugins/counter.py", COUNTER)
    twins = "counter agent.pills=20", "counter agent.pills=20 agent.key=3"
    entries = f"agents=[counter,counter:agent.pills=20,'{twins[1]}']"
    keys = f"maze={drawn('#P' + '.' * 30 + '#')}", "engine.max_ticks=25", "games=60"
    printed = cli("tournament", entries, *keys, "hydra.run.dir=t").stdout
    assert "are best" in printed and "Play on" not in printed
    table = standings()
    assert {name: (r["rank"], r["games"], r["score_mean"]) for name, r in table.items()} == {
        twins[0]: ("1", "60", "20.0"),
        twins[1]: ("1", "60", "20.0"),
        "counter": ("3", "30", "2.0"),
    }
    assert "saved 30 games" in Path("t/standings.html").read_text("utf-8")
    children = [run for run in logged_runs() if "mlflow.parentRunId" in run.data.tags]
    assert {run.info.run_name: run.data.metrics["rank"] for run in children} == {
        name: int(row["rank"]) for name, row in table.items()
    }


def test_a_whole_class(here, page, sandbox):
    save("class/ann/agent.py", "from helper import pick\n" + agent_source("return pick(view)"))
    save("class/ann/helper.py", "pick = lambda view: view.rng.choice(view.legal_moves)")
    save("class/bob/agent.py", "from helper import pick\n" + agent_source("return pick(view)"))
    save("class/bob/helper.py", "pick = lambda view: None")
    save(f"class/{ODD_NAME}.py", agent_source("assert view.tick < 9, '<b>oops</b>'"))
    save("class/empty/notes.txt", "forgot the code")
    for name, (source, _) in BROKEN.items():
        save(f"class/{name}.py", source)
    limits = "import_seconds=3", "move_seconds=3", "memory_mb=700", "output_mb=1"
    keys = "games=3", "engine.max_ticks=80", *UNTRACKED
    printed = cli(
        "tournament", "agents=class", *keys, *(f"tournament.{k}" for k in limits), "hydra.run.dir=t"
    ).stdout

    table = standings()
    assert {n for n, row in table.items() if row["status"] == "ok"} == {
        "ann",
        "bob",
        f"'{ODD_NAME}",
    }
    for name, (_, cause) in BROKEN.items():
        assert cause in table[name]["status"]
        assert table[name]["rank"] == ""
    assert "no Python file" in table["empty"]["status"]
    assert "| thinking" in printed
    assert table[f"'{ODD_NAME}"]["crashed_games"] == "3"
    assert float(table[f"'{ODD_NAME}"]["score_mean"]) > 0
    for name in ("ann", "bob"):
        (folder,) = here.glob(f"t/{name}-*")
        assert played(folder) == played(run_here(f"agent=class/{name}", *keys).folder)

    page.goto((here / "t/standings.html").as_uri())
    assert page.get_by_role("cell", name=ODD_NAME, exact=True).count() == 3
    assert page.get_by_text("<b>oops</b>").count() == 1
    assert page.locator("img").count() == 1


def test_resume_plays_only_what_is_missing_or_changed(tracked):
    is_due = "(T / 'stall').exists() and len([*T.glob('t/b-*/replays/*')]) > 1"
    stall = f"while {is_due}: (T / 'in').touch()"
    save("class/a.py", EATER)
    save(
        "class/b.py", agent_source(stall, before=f"import pathlib\nT = pathlib.Path(r'{tracked}')")
    )
    save("stall", "")
    keys = "tournament", "agents=class", "games=4", "workers=1", "engine.max_ticks=50"
    keys += ("tournament.sandbox=false",)  # b looks at the run folder
    process = start(*keys, "hydra.run.dir=t", "tracking.enabled=false")
    wait_for((tracked / "in").exists)
    send(process, signal.SIGINT)
    assert "resume=t" in process.communicate(timeout=60)[1]
    (tracked / "stall").unlink()

    def written():
        return {path: path.stat().st_mtime_ns for path in tracked.glob("t/*/replays/*")}

    first = written()
    cli(*keys, "resume=t")
    second = written()
    assert (len(first), len(second)) == (6, 8)
    assert second.items() >= first.items()

    save("class/b.py", EATER)
    cli(*keys, "resume=t")
    assert {path.parts[-3][0] for path, time in written().items() if time != second[path]} == {"b"}
    assert standings()["a"]["score_mean"] == standings()["b"]["score_mean"]
    assert len(logged_runs()) == 3
    assert "maze changed" in refusal(*keys, "resume=t", "maze=tie")


def test_from_python_and_with_what_an_entry_does_not_read(here, capsys):
    save("conf/experiment/mine.yaml", "budget: 5\nheuristic: {ghost: 1}")
    keys = "games=2", "engine.max_ticks=60", "experiment=mine", *UNTRACKED
    result = run_here("tournament", "agents=[random,greedy]", *keys)
    assert (result.metrics["entries_ranked"], result.metrics["games"]) == (2, 4)
    assert [(job.name, len(job.games)) for job in result.jobs] == [("greedy", 2), ("random", 2)]
    assert capsys.readouterr().err.splitlines() == [
        f"pacexp: warning: agent {name} does not read heuristic.ghost"
        for name in ("random", "greedy")
    ]
    entry = result.jobs[0]
    assert "score mean" in cli("agent=greedy", *keys, f"resume={entry.folder}").stdout


@pytest.mark.parametrize(
    ("agents", "words"),
    [
        ("[greedy]", "gives 1 entries"),
        ("[greedy,greedy]", "twice"),
        ("[greedy,usc]", "unknown agent"),
        ("[greedy,ucs:seed=3]", "the same for all entries"),
    ],
)
def test_bad_lists(here, agents, words):
    assert words in refusal("tournament", f"agents={agents}")
    assert not (here / "outputs").exists()
