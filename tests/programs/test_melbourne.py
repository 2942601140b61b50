"""A Melbourne solution in C, played and checked as it was handed in."""

import csv
import gzip
import re
from pathlib import Path

import pytest
from c_stand_in import LAST_LINE, save_solution, solution
from helpers import UNTRACKED, cli, played, refusal, rows, run_here, save, zipped
from systems import not_on_windows

import pacexp
from pacexp.agents.programs.melbourne.memory import leaked_bytes_per_move
from pacexp.agents.programs.melbourne.state import state_line

pytestmark = [pytest.mark.usefixtures("here", "compilers"), not_on_windows("a Melbourne solution")]
SHORT = ("games=2", "engine.max_ticks=30", "budget=7", "workers=1", *UNTRACKED)
LEAK = "malloc(1000);"


def words(text):
    return " ".join(text.split())


def test_it_plays_unchanged_and_repeats_and_its_nodes_are_counted():
    save_solution("mine/src")
    save("output.txt", "the user's own")
    save("mine/plot.py", "print('no agent')")
    first, again = (run_here(f"agent={path}", *SHORT) for path in ("mine", "mine/src/ai.c"))
    assert played(first.folder) == played(again.folder)
    assert first.config["agent"] == {"plugin": "mine", "propagation": "max"}
    for game in first.games:
        assert game.score > 15
        assert game.expanded == 7 * game.decisions < game.generated / 1.9
        assert 3 <= game.max_depth <= 4
        written = first.folder / f"written/seed{game.seed}/mine/src/output.txt"
        assert written.read_text() == f"{game.decisions} moves, {game.score} points"
    assert first.metrics["agent.leaked_bytes_per_move"] == 0
    assert Path("output.txt").read_text() == "the user's own"
    assert not Path("mine/src/output.txt").exists()
    save_solution("mine/src", "best = -1;")
    assert "the same" in cli("rerun", first.folder).stdout


def test_trying_a_move_before_making_it_is_no_second_expansion():
    loop = "        for (int move = 0; move < 4; move++) {\n"
    probe = "bool is_open[4];\nfor (int move = 0; move < 4; move++) {\n"
    probe += (
        "state_t copy = *(state_t *)queue[next]; is_open[move] = execute_move_t(&copy, move); }"
    )
    save_solution("mine", "", loop, f"{probe}\n{loop}if (!is_open[move]) continue;\n")
    game = run_here("agent=mine", *SHORT).games[0]
    assert game.expanded == pytest.approx(7 * game.decisions, rel=0.05)


def test_the_courses_experiment_sweeps_its_keys_and_names_a_leak():
    save_solution("mine", LEAK)
    keys = "experiment=melbourne", "agent=mine", "engine.start_level=2", "hydra.sweep.dir=m"
    printed = words(cli(*keys, *SHORT, "budget=2,3").stdout)
    settings = {(row["propagation"], row["budget"]) for row in rows("m/melbourne.csv")}
    assert settings == {(propagation, budget) for propagation in ("max", "avg") for budget in "23"}
    assert printed.count("agent mine leaks memory: its heap grows by 1.0 kB a move") == 1


def test_the_state_is_the_courses(reference):
    """Each number is compared with a game that was recorded from the course's own program."""
    game = pacexp.Game(maze=reference / "console/levels/level01.dat", seed=0)
    moves, steps = ["LEFT", "RIGHT", "UP", "DOWN"], [(0, -1), (0, 1), (-1, 0), (1, 0)]
    level = (reference / "console/levels/level01.dat").read_text().split()[:812]
    with gzip.open(reference / "console/traces/level01_seed0.csv.gz", "rt") as trace:
        ticks = [{name: int(value) for name, value in row.items()} for row in csv.DictReader(trace)]
    for row in ticks[:-1]:
        game.step(pacexp.Direction[moves[row["action"]]] if row["action"] >= 0 else None)
        *numbers, cells = state_line(game.view).split()
        numbers, actors = [*map(int, numbers)], ["g0", "g1", "g2", "g3", "pac"]
        assert numbers[:10] == [
            row[f"{actor}_{axis}"] for actor in actors for axis in ("row", "col")
        ]
        assert numbers[10:20] == [step for actor in actors for step in steps[row[f"{actor}_dir"]]]
        assert numbers[20:30] == [n for mark in "56789" for n in divmod(level.index(mark), 28)]
        names = ("invincible", "pellets", "level", "chain", "seconds_left", "score", "lives")
        assert numbers[30:37] == [row[name] for name in names]
        assert (cells.count("2"), cells.count("3")) == (row["pellets"], row["energizers"])
        assert all(
            ours == theirs for ours, theirs in zip(cells, level, strict=True) if theirs in "14"
        )
    assert any(row["chain"] > 1 for row in ticks)


@pytest.mark.parametrize(
    ("sizes", "leak"),
    [
        ([500] * 100, 0),
        ([32, *[9000] * 99], 0),
        ([*(2**n for n in range(8)), *[128] * 92], 0),
        ([500, 900] * 50, 0),
        ([500, 510, 520, 530, 540], 10),
        ([n // 10 * 50 for n in range(101)], 5),
        ([], 0),
    ],
)
def test_only_a_heap_that_keeps_growing_leaks(sizes, leak):
    assert leaked_bytes_per_move(sizes) == leak


def test_a_leak_that_would_fill_the_computer_plays_on_in_a_new_process():
    save_solution("mine", "malloc(100000000);")
    result = run_here("agent=mine", *SHORT, "games=1")
    assert result.games[0].ticks == 30
    assert result.metrics["search_bytes_peak"] < 700e6
    assert result.metrics["agent.leaked_bytes_per_move"] == pytest.approx(1e8, rel=0.01)
    assert "leaks memory: its heap grows by 100 MB a move" in words(cli("resume=last").stdout)


@pytest.mark.parametrize(
    ("last", "heap", "cause"),
    [
        ("", "ok", "no leak and no bad access"),
        (LEAK, "FAIL", "allocated in ai.c, line {} (19,000 bytes) is never freed"),
        ("queue = NULL; queue_resize(1);", "FAIL", "allocated in ai.c, line 7"),
        ("stats[0] = start->first;", "ok", "ai.c, line {} uses memory"),
        (
            "if (!is_max) *(volatile int *)0 = 1;",
            "FAIL",
            "with avg: ai.c, line {} follows a pointer",
        ),
    ],
    ids=["right", "leak", "leak through the queue", "use after free", "crash"],
)
def test_check_agent_names_the_line_and_not_the_skeleton(last, heap, cause):
    save_solution("mine", last)
    printed = cli("check-agent", "mine", "budget=3", "engine.max_ticks=20", code=bool(last)).stdout
    if "skip" in printed:
        pytest.skip("this compiler has no address sanitizer")
    assert re.search(f"^{heap} +console +heap", printed, re.MULTILINE)
    assert cause.format(LAST_LINE) in words(printed)


def test_as_dijkstra_passes_a_right_one_and_finds_a_mistake():
    save_solution("right")
    save_solution("wrong", "", "child.so_far += ", "child.so_far = ")
    assert "makes the right move" in cli("check-agent", "right", "--as", "dijkstra").stdout
    printed = cli("check-agent", "wrong", "--as", "dijkstra", code=1).stdout
    assert re.findall("Likely cause: (.*)", printed) == ["rewards are not accumulated"]


def test_what_cannot_play_is_refused_in_one_line(drawn, monkeypatch):
    save_solution("typo", "best = ;")
    save_solution("unlinked", "nowhere();")
    save_solution("mine")
    save("alone/ai.c", "")
    for name in "ab":
        save_solution(f"both/{name}")
    assert f"does not compile: ai.c, line {LAST_LINE}: expected" in refusal("agent=typo")
    assert re.search(
        f"line {LAST_LINE}: undefined reference to .nowhere", refusal("agent=unlinked")
    )
    assert "ai.c has no pacman.c beside it" in refusal("agent=alone")
    assert "several solutions (both/a, both/b)" in refusal("agent=both")
    assert "set engine=console" in refusal("agent=mine", "engine=mspacman")
    assert "'sum' is not allowed" in refusal("agent=mine", "agent.propagation=sum")
    for maze in (["#####", "_P.._", "#####"], ["#" * 40, "#P" + "." * 37 + "#", "#" * 40]):
        assert "cannot play maze" in refusal("agent=mine", f"maze={drawn(*maze)}")
    monkeypatch.setenv("CC", "no-such-compiler")
    assert "needs a compiler" in refusal("agent=mine")
    assert not Path("outputs").exists()


def test_a_class_is_marked_and_told_of_leaks_and_crashes(sandbox):
    crash = "if (move_number == 9) abort();"
    handed_in = {
        "Ann": solution(),
        "Bo": solution(LEAK),
        "Cy": solution(crash),
        "Di": solution("?"),
    }
    contents = {
        f"{name}_1_assignsubmission_file_/a.zip": zipped(own) for name, own in handed_in.items()
    }
    Path("download.zip").write_bytes(zipped(contents))
    keys = "agents=download.zip", "tournament.scale={0:0,15:10}", "hydra.run.dir=t"
    printed = words(cli("tournament", *keys, *SHORT).stdout)
    ann, bo, cy, di = rows("t/grades.csv")
    assert [row["points"] for row in (ann, bo, di)] == ["10.0", "10.0", ""]
    assert 0 < float(cy["points"]) < 10
    assert "2 games crashed" in cy["feedback"]
    assert f"ai.c, line {LAST_LINE}" in di["feedback"]
    assert printed.count("leaks memory") == 1
    for text in (bo["feedback"], Path("t", bo["page"]).read_text("utf-8")):
        assert "Your agent leaks memory: its heap grows by 1.0 kB a move" in text
    assert "leak" not in ann["feedback"]
