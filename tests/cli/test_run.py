import os
import re
import shlex
import signal

import pytest
from helpers import (
    ROOT,
    UNTRACKED,
    agent_source,
    cli,
    logged_runs,
    played,
    refusal,
    rows,
    run_here,
    save,
    stored,
)

from pacexp import PacexpError
from pacexp.base.system import IS_LINUX, IS_WINDOWS
from pacexp.cli.commands import COMMANDS
from pacexp.cli.main import main

QUICK = ("agent=greedy", "games=2", *UNTRACKED)


def test_summary_and_run_folder(here):
    printed = cli(
        "budget=20", "games=3", "seed=5", "hydra.run.dir=run", "tracking.enabled=false"
    ).stdout
    for words in ("score mean", "probably", "median", "won", "nodes/s", "memory", ": run"):
        assert words in printed
    games, result = rows("run/games.csv"), stored("run/result.json")
    scores, metrics = [int(game["score"]) for game in games], result["metrics"]
    assert [game["seed"] for game in games] == ["5", "6", "7"]
    assert metrics["score_mean"] == pytest.approx(sum(scores) / 3)
    assert metrics["score_median"] == sorted(scores)[1]
    students = 4.302653 * metrics["score_std"] / 3**0.5
    assert students < metrics["score_ci_high"] - metrics["score_mean"] < 2 * students
    assert metrics["nodes_expanded"] == sum(int(game["expanded"]) for game in games)
    assert (result["config"]["budget"], result["config"]["heuristic"]["discount"]) == (20, 0.99)
    assert f"TotalExpanded = {metrics['nodes_expanded']}\n" in (here / "run/output.txt").read_text()
    for name in (
        "scores.png",
        "map.png",
        "best_game.html",
        "replays/seed7.json",
        ".hydra/config.yaml",
    ):
        assert (here / "run" / name).stat().st_size


def test_quick_leaves_out_tracking_and_pictures_unless_asked_for(here):
    keys = "agent=greedy", "--quick", "games=1", "engine.max_ticks=5"
    assert not list(run_here(*keys).folder.glob("*.png"))
    assert list(run_here(*keys, "pictures=true").folder.glob("*.png"))
    assert not list(here.rglob("mlflow.db"))


@pytest.mark.parametrize("command", ["list", "ui", "sync"])
def test_quick_is_refused_by_its_name_where_nothing_is_played(here, command):
    assert f"`pacexp {command}` has no --quick" in refusal(command, "--quick")


def test_a_game_depends_only_on_its_seed(here):
    many = run_here("budget=10", "games=4", "workers=2", *UNTRACKED)
    assert (
        played(run_here("budget=10", "seeds=[3,1]", *UNTRACKED).folder)
        == played(many.folder)[3::-2]
    )


def test_output_txt_agrees_with_itself(here):
    folder = run_here("budget=50", "games=2", *UNTRACKED).folder
    figures = dict(re.findall(r"(.*) = ([\d.]+)", (folder / "output.txt").read_text()))
    rate = int(figures["TotalExpanded"]) / float(figures["Time"])
    assert int(figures["Expanded/Second"]) == round(rate) > 0


def test_what_an_agent_does_not_report_has_no_value(tracked):
    save("plugins/mute.py", agent_source("return None"))
    printed = cli("agent=mute", "games=1", "engine.max_ticks=5", "hydra.run.dir=run").stdout
    assert "nodes" not in printed and ("under 1 MB" in printed) == IS_LINUX
    assert "nodes" not in cli("report", "run", "-o", "report").stdout
    (row,), (logged,) = rows("report/report.csv"), logged_runs()
    for name in ("nodes_expanded", "nodes_per_second", "max_depth", "search_bytes_peak"):
        assert row[name] == "" and name not in logged.data.metrics
    assert "game.expanded" not in logged.data.metrics
    for name in ("memory_bytes", "agent_bytes_peak"):
        assert logged.data.metrics.get(name) == (1e6 if IS_LINUX else None)
        assert float(row.get(name) or 0) == logged.data.metrics.get(name, 0)


def test_a_printed_command_can_be_pasted(here):
    folder = "my runs/a;b $(x)"
    cli(*QUICK, f"hydra.run.dir={folder}")
    hint = refusal(*QUICK, f"hydra.run.dir={folder}").rpartition("go on with pacexp ")[2]
    assert shlex.split(hint) == [f"resume={folder}"]
    assert f"Run folder: {folder}" in cli(*shlex.split(hint)).stdout


def test_one_game_has_no_interval(here):
    assert "probably" not in cli(*QUICK, "games=1", "hydra.run.dir=run").stdout
    assert stored("run/result.json")["metrics"]["score_ci_low"] is None


def test_endless_game_is_reported_as_cut_off(here, drawn):
    done = cli(*QUICK, f"maze={drawn('#P #.#')}", "engine.max_ticks=30")
    assert "2 cut off" in done.stdout
    assert "cannot reach 1 pill" in done.stderr


@pytest.mark.parametrize(
    "name",
    ["a b,c.lay", "[x] (1).LAY", "é=ü.lay", "~tilde.lay", "it's ${x}.lay", "plain", "a\\b.lay"],
)
def test_awkward_maze_paths(here, drawn, name):
    drawn("#..P#", name=name)
    name = f"./{name}" if IS_WINDOWS and name[0] == "~" else name  # or it would be a user's name
    assert run_here(f"maze={name}", *QUICK).metrics["score_mean"] == 2


def test_home_folder_in_a_path(here, drawn, monkeypatch):
    home = drawn("#..P#", name="home/m.lay").parent
    monkeypatch.setenv("USERPROFILE" if IS_WINDOWS else "HOME", str(home))
    assert run_here("maze=~/m.lay", *QUICK).metrics["score_mean"] == 2


BAD_INPUT = {
    "budget=0": "use a whole number from 1 to 1,000,000",
    "budget=abc": "budget='abc' is not allowed",
    "budget=1e9": "1 to 1,000,000",
    "budget=true": "not allowed",
    "budget=": "not allowed",
    "budget=[": "cannot read",
    "budget=${nowhere}": "nowhere",
    "budgt=5": "did you mean 'budget'",
    "+extra=1": "unknown key",
    "tracking.url=x": "did you mean 'tracking.uri'",
    "agent=dijsktra": "did you mean 'dijkstra'",
    "agent=no/such.py": "no agent at",
    "engine=pacman": "did you mean 'mspacman'",
    "engine.lives=-1": "from 0 to 1,000",
    "engine.pill_share=0.5": "unknown key",
    "ghosts=legacy": "add engine=mspacman",
    "maze=missing.dat": "no maze file or folder",
    "maze=arcde1": "did you mean 'arcade1'",
    "maze.width=40": "add maze=generated",
    "heuristic=carefull": "unknown heuristic",
    "heuristic.discount=2": "from 0 to 1",
    "heuristic.discont=1": "did you mean 'heuristic.discount'",
    "experiment=melborne": "did you mean 'melbourne'",
    "games=0": "from 1 to",
    "seeds=[1,1]": "each seed once",
    "seeds=all": "course",
    "workers=0": "from 1 to",
    "resume=nowhere": "no run folder",
    "hydra/launcher=jobib": "did you mean 'joblib'",
    "budget=0,-1": "budget=0 is not allowed",
    "budget=range(1,99999)": "over the limit of 10,000 jobs",
    "agent.propagation=sum": "use max or avg",
    "seed=shuffle(range(0,100000000000))": "over the limit of 10,000 jobs",
    "heuristic.life_lost=interval(0,inf)": "is no range",
    "heuristic.life_lost=interval(nan,1)": "is no range",
    "budget=tag(log,interval(0,10))": "0 < low with log",
}


@pytest.mark.parametrize("argument", BAD_INPUT)
def test_bad_input_names_cause_and_fix_and_leaves_nothing(here, argument):
    with pytest.raises(PacexpError) as error:
        run_here("tracking.enabled=false", argument)
    assert BAD_INPUT[argument] in str(error.value)
    assert "\n" not in str(error.value)
    assert os.listdir() == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["agent.propagation=sum"], "use max or avg"),
        (["tournment"], "did you mean 'tournament'"),
        (["--fast"], "see `pacexp --help`"),
        (["maze", "check", "nowhere.lay"], "no maze file"),
        (["ui"], "no MLflow store"),
        (["sync"], "no run folder"),
        (["play"], "needs a terminal"),
        (["replay", "nothing.json"], "cannot read"),
        (["replay", "x" * 300], "; check th"),
    ],
)
def test_commands_refuse_in_one_line(here, arguments, words):
    assert words in refusal(*arguments)
    assert os.listdir() == []


def test_broken_yaml_is_one_line(here):
    save("conf/heuristic/mine.yaml", "discount: [")
    assert "mine.yaml" in refusal("heuristic=mine")


def test_unwritable_folder(here):
    save("outputs", "a file where the folder should be")
    assert "choose a folder that you can write to" in refusal(*QUICK)


def test_an_earlier_run_is_never_overwritten(here):
    run_here(*QUICK, "hydra.run.dir=run")
    with pytest.raises(PacexpError, match="already holds a run"):
        run_here(*QUICK, "seed=9", "hydra.run.dir=run")
    assert [game["seed"] for game in played("run")] == ["0", "1"]


def test_cfg_shows_the_defaults_too(here):
    printed = cli("--cfg", "job", "engine=classic").stdout
    assert all(line in printed for line in ("propagation: max", "ghost_points: 200", "budget: 500"))
    assert os.listdir() == []


def test_the_checkouts_own_plugins_do_not_clash(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert "score mean" in cli(*QUICK, f"hydra.run.dir={tmp_path}").stdout


def test_maze_commands(here):
    cli("maze", "generate", "big.maze", "width=40", "seed=3")
    assert "40 by 29 tiles" in cli("maze", "check", "big.maze").stdout
    assert cli("maze", "show", "big.maze").stdout == (here / "big.maze").read_text()
    assert "already exists" in refusal("maze", "generate", "big.maze")
    from_file = run_here("maze=big.maze", *QUICK)
    generated = run_here("maze=generated", "maze.width=40", "maze.seed=3", *QUICK)
    assert played(from_file.folder) == played(generated.folder)


def test_help_lists_every_command_and_each_has_its_own():
    listing = cli("--help").stdout
    for name, command in COMMANDS.items():
        assert re.search(rf"^  {name} +{re.escape(command.summary)}$", listing, re.MULTILINE)
        assert cli(name, "--help").stdout.startswith(f"usage: pacexp {name} ")


def test_main_leaves_its_callers_signals_alone():
    before = signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM)
    assert (main(["--version"]), main(["nonsense"])) == (0, 1)
    assert (signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM)) == before
