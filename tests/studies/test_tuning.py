import re
import shlex

import pytest
import yaml
from helpers import (
    ROOT,
    UNTRACKED,
    agent_source,
    cli,
    played,
    refusal,
    rows,
    run_here,
    save,
    stored,
)

import pacexp
from pacexp import PacexpError
from pacexp.config.tuned_preset import command_for_preset
from pacexp.runs.folder import RunFolder
from pacexp.runs.study import Study

SHORT = ("games=3", "engine.max_ticks=100")


def test_tuning_judges_on_fresh_seeds_resumes_and_writes_a_preset(here):
    keys = "experiment=tune_dijkstra", "budget=5", *SHORT, "tune.check_games=4", *UNTRACKED
    keys += ("tune.batch=2", "heuristic.food_pull=0.1")
    whole = run_here(*keys, "tune.trials=12", "hydra.sweep.dir=whole")
    winner, default = whole.jobs
    assert [game.seed for game in winner.games] == [game.seed for game in default.games]
    assert {game.seed for game in winner.games}.isdisjoint(
        int(g["seed"]) for g in played("whole/0")
    )
    assert default.config["heuristic"]["discount"] == 0.99
    best = max(float(row["score_mean"]) for row in rows("whole/report.csv"))
    tuned = run_here("budget=5", "seed=1000", "heuristic=tuned_dijkstra", *SHORT, *UNTRACKED)
    assert tuned.metrics["score_mean"] == best

    run_here(*keys, "tune.trials=4", "hydra.sweep.dir=parts")
    untouched = (here / "parts/0/result.json").stat().st_mtime_ns
    run_here(*keys, "tune.trials=12", "resume=parts", "hydra/launcher=joblib")
    assert stored("parts/result.json")["best"] == stored("whole/result.json")["best"]
    assert (here / "parts/0/result.json").stat().st_mtime_ns == untouched


def test_tuning_other_keys_and_keeping_an_old_preset(here):
    save("conf/heuristic/tuned.yaml", "discount: 0.5")
    keys = (
        "budget=interval(1,20)",
        "agent.propagation=max,avg",
        "tune.trials=2",
        "tune.check_games=2",
    )
    winner = run_here(*keys, *SHORT, *UNTRACKED).jobs[0]
    assert yaml.safe_load((here / "conf/heuristic/tuned.yaml").read_text()) == {"discount": 0.5}
    config = run_here("heuristic=tuned_2", *SHORT, *UNTRACKED).config
    assert (config["budget"], config["agent"]) == (winner.config["budget"], winner.config["agent"])
    with pytest.raises(PacexpError, match="seeds that judge it"):
        run_here(*keys, "tune.check_seed=5")


def test_tune_ucs_keeps_the_best_trials_weights(here):
    keys = "experiment=tune_ucs", "tune.trials=2", "tune.check_games=2"
    result = run_here(*keys, *SHORT, *UNTRACKED)
    searched = yaml.safe_load((ROOT / "conf/experiment/tune_ucs.yaml").read_text("utf-8"))
    preset = yaml.safe_load((here / "conf/heuristic/tuned_ucs.yaml").read_text())
    best, other = rows(result.folder / "report.csv")
    assert float(best["score_mean"]) >= float(other["score_mean"])
    for key, interval in searched["hydra"]["sweeper"]["params"].items():
        low, high = map(float, re.findall(r"[\d.]+", interval))
        weight = preset.pop(key.removeprefix("heuristic."))
        assert low <= weight <= high
        assert float(best[key]) == weight != float(other[key])
        assert f"{key}={weight}" in stored(result.folder / "result.json")["best"]
    assert preset == {}


SKILLED = """
class Agent:
    def __init__(self, skill: float = 0.0, idle: float = 0.0):
        self.skill = skill

    def act(self, view):
        if view.rng.random() < self.skill:
            return view.maze.towards(view.pacman, view.maze.nearest(view.pacman, view.pills))
"""


def test_pruning_saves_games_names_the_key_that_mattered_and_resumes(here):
    save("plugins/skilled.py", SKILLED)
    keys = "agent=skilled", "agent.skill=interval(0,1)", "agent.idle=interval(0,1)", "games=16"
    keys += ("engine.max_ticks=40", "tune.check_games=10", *UNTRACKED)
    printed = cli(*keys, "tune.trials=12", "hydra.sweep.dir=whole").stdout
    games = [len(played(f"whole/{trial}")) for trial in range(12)]
    assert sum(games) < 0.7 * 12 * 16
    findings = " ".join(stored("whole/result.json")["findings"])
    assert re.search(r"mattered[^.]*: agent.skill\. .*no clear effect of agent.idle", findings)
    command = shlex.split(re.search("Play it: +pacexp (.*)", printed)[1])
    again = run_here(*command, "seed=1000000", *UNTRACKED)
    assert played(again.folder) == played("whole/winner-of-12")
    best = rows("whole/report.csv")[0]
    assert best["games"] == "16"
    assert f"agent.skill={best['agent.skill']}" in stored("whole/result.json")["best"]

    cli(*keys, "tune.trials=4", "hydra.sweep.dir=parts")
    cli("resume=parts", "tune.trials=12")
    assert [len(played(f"parts/{trial}")) for trial in range(12)] == games
    assert stored("parts/result.json")["best"] == stored("whole/result.json")["best"]
    assert "the key tune.prune changed" in refusal(*keys, "resume=parts", "tune.prune=false")
    cli(*keys, "tune.trials=4", "tune.prune=false", "hydra.sweep.dir=all")
    assert [len(played(f"all/{trial}")) for trial in range(4)] == [16] * 4


def test_the_command_for_a_preset_names_a_berkeley_file_in_plugins(here):
    source = "from game import Agent\nclass Still(Agent):\n  def getAction(self, s): return 'Stop'"
    save("plugins/multiAgents.py", source)
    keys = "agent=plugins/multiAgents.py:Still", "engine=berkeley", "tune.check_games=2"
    keys += "engine.ghost_count=interval(0,2)", "tune.trials=1"
    tuning = Study.read(RunFolder(run_here(*keys, *SHORT, *UNTRACKED).folder))
    _, *words = shlex.split(command_for_preset(tuning, "tuned"))
    assert run_here(*words, "games=1", *UNTRACKED).config["agent"]["plugin"] == "Still"


def test_whole_number_keys_are_searched_as_such(here):
    constructor = "    def __init__(self, need: int, depth=3, weight=1, share: float = 2): ...\n"
    save("plugins/deep.py", agent_source("return None") + constructor)
    spans = {"need": "1,2", "depth": "1,9", "weight": "0,1", "share": "1,9"}
    keys = [f"agent.{key}=interval({span})" for key, span in spans.items()]
    keys += ["engine.lives=interval(0.5,3.5)", "tune.trials=3", "tune.check_games=2"]
    assert "give it a default" in refusal("agent=deep", *keys)
    save("plugins/deep.py", agent_source("return None") + constructor.replace("int,", "int = 1,"))
    run_here("agent=deep", *keys, *SHORT, *UNTRACKED, "hydra.sweep.dir=t")
    for trial in range(3):
        config = pacexp.load(f"t/{trial}").config
        kinds = {key: type(config["agent"][key]) for key in spans}
        assert kinds == {"need": int, "depth": int, "weight": float, "share": float}
        assert config["engine"]["lives"] in (1, 2, 3)


def test_a_tuning_goes_by_its_metric(here):
    keys = "agent=random", "engine.lives=interval(0,4)", "tune.trials=6", "tune.check_games=10"
    result = run_here(*keys, "games=3", "metric=deaths", *UNTRACKED)
    tried = [int(row["engine.lives"]) for row in rows(result.folder / "report.csv")]
    winner, default = result.jobs
    assert winner.config["engine"]["lives"] == min(tried) < max(tried)
    gain = winner.metrics["deaths_mean"] - default.metrics["deaths_mean"]
    assert result.metrics["gain_mean"] == pytest.approx(gain)


def test_no_trial_is_played_twice_and_a_winner_that_is_no_better_is_not_recommended(here):
    source = "class A:\n    def __init__(self, k: int = 1): pass\n    def act(self, view): pass\n"
    save("plugins/k.py", source)
    keys = "agent=k", "agent.k=interval(1,5)", "games=1", "engine.max_ticks=5", *UNTRACKED
    printed = cli(*keys, "tune.trials=12", "tune.check_games=6", "hydra.sweep.dir=t").stdout
    assert sorted(row["agent.k"] for row in rows("t/report.csv")) == list("12345")
    assert "Keep the default" in printed and "heuristic=tuned" not in printed
    assert "no other values" in cli("resume=t", "tune.trials=20").stdout
    cli("report", "t", "-o", "r")
    assert len(rows("r/report.csv")) == 5 + 2  # one winner, and the default


def test_a_tuning_by_a_cost_does_not_choose_to_die_early(here, drawn):
    source = "class A:\n    def __init__(self, way: int = 1): self.way = way\n"
    save("plugins/k.py", source + "    def act(self, view): return self.way\n")
    keys = "agent=k", "agent.way=interval(0,3)", f"maze={drawn('#1   P......#')}", "engine.lives=0"
    tuning = run_here(*keys, "metric=ticks", "games=2", "tune.check_games=2", *UNTRACKED)
    trials = rows(tuning.folder / "report.csv")
    assert min(trials, key=lambda row: float(row["ticks_mean"]))["win_rate"] == "0.0"
    assert tuning.metrics["win_rate"] == 1
