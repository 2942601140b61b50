"""In a real pseudo-terminal, or on Windows with the keyboard of a real console."""

import contextlib
import os
import re
import select
import signal
import struct
import subprocess
import threading

import pytest
from helpers import (
    COMMAND,
    UNTRACKED,
    agent_source,
    environment,
    logged_runs,
    played,
    run_here,
    save,
    wait_for,
)
from systems import NEEDS_CTRL_BREAK, OWN_CONSOLE, not_on_windows, send, type_on_console

from pacexp import Direction, Game
from pacexp.base.system import IS_WINDOWS
from pacexp.display.terminal.human import Human
from pacexp.runs.games.replay import Replay

if not IS_WINDOWS:
    import fcntl
    import termios

LEAVE = "\x1b[?25h\x1b[?1049l"


class Session:
    def __init__(self, *arguments, size=(40, 100), **variables):
        self.keyboard, self.device = os.openpty()
        self.resize(*size)
        self.modes, self.output = termios.tcgetattr(self.device), ""
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.device)
        env = environment(**{"TERM": "xterm", "NO_COLOR": ""} | variables)
        self.process = subprocess.Popen([*COMMAND, *arguments], env=env, **streams)

    def resize(self, rows, columns):
        fcntl.ioctl(self.device, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def read(self):
        while select.select([self.keyboard], [], [], 0)[0]:
            self.output += os.read(self.keyboard, 1 << 16).decode(errors="replace")

    def screen(self):
        """The last whole frame, without colours."""
        self.read()
        frames = re.findall(r"\x1b\[H(.*?)\x1b\[J", self.output, re.DOTALL)
        return re.sub(r"\x1b\[[0-9;]*[A-Za-z]|\r", "", frames[-1]) if frames else ""

    def expect(self, pattern):
        return wait_for(lambda: re.search(pattern, self.screen()))

    def press(self, keys):
        os.write(self.keyboard, keys.encode())

    def finish(self, code=0):
        wait_for(lambda: self.read() or self.process.poll() is not None)
        self.read()
        assert self.process.returncode == code, self.output[-2000:]
        assert IS_WINDOWS or termios.tcgetattr(self.device) == self.modes
        assert self.output.count("\x1b[?1049h") == self.output.count(LEAVE)
        return self.output.rpartition(LEAVE)[2]


class WindowsSession(Session):
    """Wine's console does not follow escape codes, so they go to a pipe that is called a screen."""

    def __init__(self, *arguments, size=(40, 100), **variables):
        self.output, folder = "", self.resize(*size)
        save(folder / "sitecustomize.py", AS_A_SCREEN)
        env = environment(
            **{"TERM": "xterm", "NO_COLOR": "", "PYTHONPATH": str(folder)} | variables
        )
        pipes = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.STDOUT,
        }
        self.process = subprocess.Popen([*COMMAND, *arguments], env=env, **pipes, **OWN_CONSOLE)
        self.reader = threading.Thread(target=self.listen, daemon=True)
        self.reader.start()

    def listen(self):
        while chunk := self.process.stdout.read1():
            self.output += chunk.decode(errors="replace")

    def resize(self, rows, columns):
        return save("screen/size", f"{columns:4} {rows:4}").absolute().parent

    def read(self):
        if self.process.poll() is not None:
            self.reader.join(5)

    def press(self, keys):
        type_on_console(self.process, keys)


AS_A_SCREEN = """
    import os, pathlib, sys

    def size(*_):
        while not (words := pathlib.Path(__file__).with_name("size").read_text().split()):
            pass
        return os.terminal_size(map(int, words))

    os.get_terminal_size = size
    sys.stdin.isatty = sys.stdout.isatty = sys.stderr.isatty = lambda: True
"""


@pytest.fixture
def terminal(here):
    with contextlib.ExitStack() as stack:

        def open_session(*arguments, **options):
            session = (WindowsSession if IS_WINDOWS else Session)(*arguments, **options)
            stack.callback(session.process.kill)
            return session

        yield open_session


def test_play_by_arrows_and_wasd_is_logged(terminal, tracked, drawn):
    maze = drawn("######", "#P  .#", "#### #", "#.   #", "######")
    session = terminal("play", f"maze={maze}", "hydra.run.dir=run", "pictures=false")
    session.expect("Score 0")
    session.press("\x1b[C")
    session.expect("Score 1")
    session.press("s")
    session.expect(r"\. +c")
    session.press("A")
    assert "1 won" in session.finish()
    (run,) = logged_runs()
    assert (run.data.params["agent"], run.data.metrics["score_mean"]) == ("human", 2)
    assert Replay.read(tracked / "run/replays/seed0.json").discrepancy() is None


def test_where_pacman_can_stop_a_turn_can_still_be_asked_for_early(drawn):
    game, human = Game("berkeley", drawn("######", "#P   #", "####.#", "######")), Human()
    for human.key in (Direction.RIGHT, None, Direction.DOWN, Direction.DOWN, Direction.DOWN):
        assert not game.view.over
        game.step(human.act(game.view))
    assert game.view.outcome == "won"


def test_quitting_play_keeps_the_game(terminal):
    session = terminal("play", "engine=mspacman", "hydra.run.dir=run", *UNTRACKED)
    session.expect("Tick [1-9]")
    session.press("q")
    session.finish()
    assert played("run")[0]["outcome"] == "cut_off"


def test_watch_pauses_steps_speeds_up_and_follows_the_window(terminal):
    session = terminal("watch", "budget=50")
    session.expect(r"Expanded 50  Generated \d+\nValues: up \S+  right \S+.*\nAction: \w+")
    session.press(" ")
    tick = int(session.expect(r"(?s)Tick (\d+).*Paused")[1])
    assert all(symbol in session.screen().partition("Level")[0] for symbol in "c&*.")
    session.press("n")
    session.expect(rf"Tick {tick + 1}\n")
    session.resize(5, 30)
    session.expect("too small")
    session.resize(15, 45)
    session.expect("(?s)c.*Level")
    assert max(map(len, session.screen().splitlines())) <= 45
    assert len(session.screen().splitlines()) == 15
    session.press("++ ")
    session.expect("Speed 4x")
    session.press("q")
    assert "Score" in session.finish()


def test_watch_starts_paused_at_a_tick_shades_the_search_and_steps_back(terminal):
    session = terminal("watch", "maze=far_food", "budget=2000", "--from", "5")
    session.expect(r"(?s)Tick 5\n.*tie, drawn.*nodes on 14 tiles.*out of reach.*Paused")
    fifth = session.screen()
    assert len(set(re.findall(r"48;5;\d+", session.output.partition("Level")[0]))) == 4
    session.press("b\x1b[D")
    session.expect(r"Tick 3\n")
    session.press("nn")
    wait_for(lambda: session.screen() == fifth)
    session.press("n")
    session.expect(r"Tick 6\n")
    session.press("q")
    session.finish()


def test_marks_show_without_colour(terminal):
    session = terminal("watch", "agent=ucs", "engine=mspacman", NO_COLOR="1")
    session.expect(r"(?s)(?=.*!)(?=.*x ).*Level")
    session.press("q")
    session.finish()
    assert not re.search(r"\x1b\[[1-9][0-9;]*m", session.output)


@pytest.mark.parametrize(
    "stop", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=NEEDS_CTRL_BREAK)]
)
def test_a_signal_restores_the_terminal(terminal, stop):
    session = terminal("watch", "agent=random")
    session.expect("Tick")
    assert "Traceback" not in session.finish(send(session.process, stop)[0])


def test_a_crash_restores_the_terminal_and_is_readable(terminal):
    save("plugins/bad.py", agent_source("view.note('so far so good')", "assert view.tick < 4"))
    session = terminal("watch", "agent=bad")
    assert "tick 4: AssertionError" in session.finish(1)
    assert "so far so good" in session.output


@not_on_windows("putting the screen back after a crash of the interpreter")
def test_the_terminal_is_restored_even_if_the_interpreter_dies(terminal):
    save("plugins/bad.py", agent_source("if view.tick == 4: os.abort()", before="import os"))
    session = terminal("watch", "agent=bad")
    wait_for(lambda: session.read() or LEAVE in session.output)
    session.finish(-signal.SIGABRT)


def test_replay_jumps_to_the_next_death(terminal):
    folder = run_here("agent=greedy", "games=1", *UNTRACKED).folder
    deaths = [view.tick for view in Replay.read(folder / "replays/seed0.json").views() if view.died]
    session = terminal("replay", str(folder))
    session.expect("next death")
    for death in deaths[:2]:
        session.press("d")
        session.expect(rf"(?s)Tick {death - 6}\n.*Paused")
    session.press("n" * 6)
    session.expect(rf"(?s)X.*Tick {deaths[1]}\n.*Caught by the \w+ ghost")
    session.press("q")
    session.finish()


def test_progress_bar(terminal):
    shown = terminal("agent=greedy", "games=60", *UNTRACKED).finish()
    assert re.search(r"\d/60 \[\d\d:\d\d left, .*game/s", shown)


def test_a_sweep_has_a_bar_of_its_own_that_no_line_is_written_into(terminal):
    keys = "agent=random", "games=1", "engine.max_ticks=2", "seed=range(0,12)"
    shown = terminal(*keys, *UNTRACKED).finish()
    assert re.search(r"sweep: .*/12 \[\d\d:\d\d left", shown)
    assert len(re.findall(r"[\r\n] *\d+ +\d+ +0/1 ", shown)) == 12


def test_a_sweep_fits_a_real_terminal_and_its_commands_stay_whole(terminal):
    keys = "budget=2,3", "heuristic.discount=0.9,0.99", "agent.propagation=max,avg", "games=1"
    folder = "a folder with a name " + "so long " * 8 + "that it cannot fit"
    keys += "engine.max_ticks=5", f"hydra.sweep.dir={folder}", *UNTRACKED
    shown = terminal(*keys, size=(24, 80)).finish()
    lines = shown.rpartition("dijkstra on console")[2].splitlines()
    assert [folder in line for line in lines if len(line) > 80] == [True] * 3
