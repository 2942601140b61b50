import os
import re
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from helpers import (
    ROOT,
    UNTRACKED,
    agent_source,
    cli,
    is_alive,
    played,
    refusal,
    run_here,
    save,
    stored,
)
from pacexp.plugins.greedy import Greedy
from systems import NEEDS_PROCESSOR_TIME

from pacexp import Game
from pacexp.agents.programs.protocol import StateWriter
from pacexp.base.system import IS_LINUX, IS_WINDOWS

SHORT = ("games=2", "engine.max_ticks=12", *UNTRACKED)
BOT = ("agent=external", "agent.command=python -S bot.py")


@pytest.fixture(autouse=True)
def python_on_the_path(monkeypatch):
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)


def program(move="pass", ready="ready", start="", end="", name="bot.py"):
    """A program that goes right, after doing `move`. It notes its id and what it reads."""
    script = f"""\
        import faulthandler, os, sys, time
        def note(text, file="heard"):
            with open(file, "a") as notes: notes.write(text)
        def say(text): print(text, flush=True)
        note(f"{{os.getpid()}} ", "pids")
        {start}
        for line in sys.stdin:
            note(line)
            word, rest = line.split()[:2]
            if word == "game": say("{ready}")
            if word == "move":
                {move}
                say(f"move {{rest}} 1 7 9")
        {end}
    """
    save(name, script)


def none_is_left():
    pids = [*map(int, Path("pids").read_text().split())]
    return not any(psutil.pid_exists(pid) and is_alive(psutil.Process(pid)) for pid in pids)


def moves(folder):
    return [stored(path)["moves"] for path in sorted(Path(folder).glob("replays/*"))]


@pytest.mark.parametrize("language", ["c", "java"])
def test_a_new_agent_plays_as_greedy_does_by_the_commands_that_it_gives(here, compilers, language):
    printed = cli("new-agent", "my-bot", "--language", language).stdout
    source = Path(f"plugins/my-bot.{language}").read_text()
    *builds, run = map(str.strip, printed.splitlines()[1:])
    for build in builds:
        subprocess.run([*build.split(), "-Wall", "-Wextra", "-Werror"], check=True)
    assert all(command in source for command in (*builds, run))
    command = re.search(r'agent.command="?([^"]*?)"? --quick', run)[1]
    for keys in (["maze=arcade"], ["engine=mspacman2025", "engine.lives=9"]):
        keys += ["games=2", "engine.max_ticks=2000", "workers=1", *UNTRACKED]
        ours = run_here("agent=external", f"agent.command={command}", *keys)
        assert moves(ours.folder) == moves(run_here("agent=greedy", *keys).folder)
        assert max(game.level for game in ours.games) > (0 if "engine.lives=9" in keys else 1)
        assert ours.metrics["nodes_expanded"] > 0
    assert "is there already" in refusal("new-agent", "my-bot", "--language", language)
    assert "plays as agent=external" in refusal("agent=my-bot")


def test_a_programs_last_words_are_waited_for(here):
    more_than_a_pipe_holds = "print(*range(30000), file=sys.stderr)"
    program(end=f"time.sleep(1.5); {more_than_a_pipe_holds}; note('report', 'last_words')")
    cli(*BOT, *SHORT, "workers=1")
    assert Path("last_words").read_text() == "report"


def test_the_docs_show_what_a_program_reads(here):
    text = (ROOT / "docs/files.md").read_text("utf-8")
    sample = re.search(r"```text\n(.*?)```", text, re.DOTALL)[1].splitlines()
    program(ready="ready budget")
    save("row.maze", "#P..#\n")
    cli(*BOT, "maze=row.maze", "budget=500", "games=1", *UNTRACKED)
    heard = re.sub("(?m)^game .*", "game SEED", Path("heard").read_text()).splitlines()
    shown = [line for line in sample if not line.startswith(" ") and line != "..."]
    assert [line for line in heard if line in shown or not line.startswith("rule ")] == shown


@pytest.mark.parametrize("engine", ["console", "mspacman"])
def test_the_lines_keep_a_programs_pills_right_through_deaths_and_levels(engine):
    game, writer, pills, seen = Game(engine, "arcade", lives=20), StateWriter(), {}, set()
    while not game.view.over and game.view.tick < 2500:
        view = game.view
        word, *numbers = writer.lines(view).partition("\n")[0].split()
        if word == "pills":
            count, *rest = map(int, numbers)
            pills = {"plain": set(rest[:count]), "power": set(rest[count + 1 :])}
        elif word == "eaten":
            pills["plain"].remove(int(numbers[0]))
        assert pills == {"plain": set(view.pills), "power": set(view.power_pills)}
        seen |= {word, view.died and "death", view.cleared and "level"}
        game.step(Greedy().act(view))
    assert seen >= {"pills", "eaten", "ghosts", "death", "level"}


def test_one_process_serves_a_run_hears_its_settings_once_and_is_ended(here):
    child = "__import__('subprocess').Popen([sys.executable, '-c', 'import time; time.sleep(600)'])"
    program(ready="ready budget heuristic.fear", start=f"note(str({child}.pid), 'pids')")
    keys = "budget=7", "heuristic.fear=0.5", "agent.mood=very calm", "workers=1", "seed=77"
    warnings = cli(*BOT, *keys, *SHORT, "hydra.run.dir=r").stderr
    assert "does not read agent.mood;" in warnings
    heard = Path("heard").read_text()
    assert re.findall("^setting (.*)", heard, re.M)[1:] == [
        "budget 7",
        "agent.mood very calm",
        "heuristic.fear 0.5",
    ]
    assert not {"77", "78"} & set(re.findall("^game (.*)", heard, re.M))
    assert len(Path("pids").read_text().split()) == 2
    assert [(game["expanded"], game["generated"]) for game in played("r")] == [("77", "99")] * 2
    cli("replay", "r", "--verify")
    assert none_is_left()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("faulthandler._read_null()", "it crashed (Segmentation fault)"),
        ("sys.exit(3)", "it exited with code 3"),
        ("time.sleep(600)", "it hung, with no answer in 1 s"),
        ("say('hello')", "it answered 'hello'"),
        ("say('move 4 1')", "it answered 'move 4 1'"),
        ("say('move 5 4')", "it answered 'move 5 4'"),
        ("print('y' * 10**7)", "it writes without end of line"),
        ("say('error no way out')", "no way out"),
    ],
)
def test_a_fault_is_named_with_seed_tick_and_error_output(here, fault, cause):
    program(f"if rest == '5': print('last words', file=sys.stderr); {fault}")
    keys = "seed=3", "workers=1", "tournament.move_seconds=1"
    error = cli(*BOT, *keys, *SHORT, code=1).stderr
    assert f"error: agent external failed at seed 3, tick 5: {cause}" in error
    assert error.endswith("  | last words\n")
    assert "warning" not in error
    assert none_is_left()


def test_an_error_keeps_the_line_that_a_sanitizer_names(here):
    summary = "SUMMARY: AddressSanitizer: heap-buffer-overflow bot.c:7"
    program(f"print('{summary}', *range(30), sep=chr(10), file=sys.stderr); sys.exit(1)")
    assert cli(*BOT, *SHORT, "workers=1", code=1).stderr.endswith(f"  | {summary}\n")


@NEEDS_PROCESSOR_TIME
def test_a_late_answer_is_dropped_but_waiting_and_a_slow_start_are_not_late(here):
    work = "sum(range(20_000_000)); say('move 3 3'); continue"
    program(
        f"time.sleep(0.3 * (rest == '2'))\n{' ' * 16}if rest == '3': {work}",
        start="time.sleep(0.3)",
    )
    result = run_here(*BOT, "time_limit_ms=50", *SHORT, "games=1")
    assert (result.metrics["late_moves"], moves(result.folder)) == (1, ["NR11"])


def test_its_memory_is_its_own_processes_peak(here):
    hog = """
        import sys
        bytes(b"x") * 80_000_000
        for word, *rest in map(str.split, sys.stdin):
            if word in ("game", "move"):
                print("ready" if word == "game" else f"move {rest[0]} -1", flush=True)
    """
    save("hog.py", hog)
    result = run_here("agent=external", f"agent.command={sys._base_executable} -S hog.py", *SHORT)
    if IS_LINUX or IS_WINDOWS:
        assert 80e6 < result.metrics["agent_bytes_peak"] < 110e6
    else:
        assert "agent_bytes_peak" not in result.metrics
    assert [path.name for path in result.folder.glob("agent/**/*")] == ["hog.py"]


def test_its_files_are_part_of_its_identity(here):
    program()
    keys = BOT[0], f"{BOT[1]} --model=módel.bin", "agent.files=[data]", *SHORT
    for name in ("módel.bin", "data/table.txt"):
        save(name, "1")
    cli(*keys, "hydra.run.dir=r")
    assert set(stored("r/run.json")["agent_files"]) == {"bot.py", "módel.bin", "data/table.txt"}
    cli("resume=r", "games=3")
    cli("rerun", "r")
    for name in ("bot.py", "módel.bin", "data/table.txt"):
        before = Path(name).read_text()
        Path(name).write_text(f"{before}\n")
        assert "has changed" in refusal("resume=r", "games=4")
        assert "has changed" in refusal("rerun", "r")
        Path(name).write_text(before)


def test_a_command_that_names_no_file_is_warned_of(here):
    program()
    command = "agent.command=python -Bc 'import bot'"
    assert 'list them in "agent.files' in cli(*BOT, command, *SHORT).stderr


def test_sweeps_workers_tournaments_and_watch(here):
    program(ready="ready budget")
    program("sys.exit(3)", name="quitter.py")
    sweep = run_here(*BOT, "budget=1,2", "workers=2", *SHORT)
    assert [moves(job.folder) for job in sweep.jobs] == [["NR11"] * 2] * 2
    assert set(re.findall("setting budget (.*)", Path("heard").read_text())) == {"1", "2"}
    entries = (
        "agents=[external:agent.command=python bot.py a:b,external:agent.command=python quitter.py]"
    )
    printed = cli("tournament", entries, *SHORT, "hydra.run.dir=t").stdout
    assert "not ranked: agent external failed at seed 0, tick 1: it exited with code 3" in printed
    assert "bot.py a:b" in run_here("rerun", "t").jobs[0].name
    assert "Tick 12  Game over: cut off" in cli("watch", *BOT, SHORT[1]).stdout
    assert none_is_left()


@pytest.mark.parametrize("path", ["plugins/external.py", "plugins/java.py", "java/agent.py"])
def test_a_users_own_agent_keeps_its_name(here, path):
    name = "java" if "java" in path else "external"
    own = "    def __init__(self, classpath=''): self.way = len(classpath)\n"
    save(path, agent_source("return self.way") + own)
    cli(f"agent={name}", "agent.classpath=a", *SHORT, "hydra.run.dir=r")
    Path(path).unlink()
    cli("resume=r", "games=3")
    assert moves("r") == ["NR11"] * 3


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("null", "needs a program"),
        ("./nothing", "no program './nothing'"),
        ("bot", "not executable" if IS_WINDOWS else "write agent.command=./bot"),
        ("./text", "not executable"),
        ("./bot > log", "needs a shell"),
        ("./bot 'open", "open quote"),
    ],
)
def test_bad_commands(here, command, words):
    save("bot", "").chmod(0o755)
    save("text", "")
    assert words in refusal("agent=external", f"agent.command={command}")
    assert not (here / "outputs").exists()
