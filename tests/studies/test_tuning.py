import re

import pytest
import yaml
from helpers import ROOT, UNTRACKED, played, rows, save, stored

import pacexp
from pacexp import PacexpError

SHORT = ("games=3", "engine.max_ticks=100")


def test_tuning_judges_on_fresh_seeds_resumes_and_writes_a_preset(here):
    keys = "experiment=tune_dijkstra", "budget=5", *SHORT, "tune.check_games=4", *UNTRACKED
    keys += ("tune.batch=2", "heuristic.food_pull=0.1")
    whole = pacexp.run(*keys, "tune.trials=12", "hydra.sweep.dir=whole")
    winner, default = whole.jobs
    assert [game.seed for game in winner.games] == [game.seed for game in default.games]
    assert {game.seed for game in winner.games}.isdisjoint(
        int(g["seed"]) for g in played("whole/0")
    )
    assert default.config["heuristic"]["discount"] == 0.99
    best = max(float(row["score_mean"]) for row in rows("whole/report.csv"))
    tuned = pacexp.run("budget=5", "seed=1000", "heuristic=tuned_dijkstra", *SHORT, *UNTRACKED)
    assert tuned.metrics["score_mean"] == best

    pacexp.run(*keys, "tune.trials=4", "hydra.sweep.dir=parts")
    untouched = (here / "parts/0/result.json").stat().st_mtime_ns
    pacexp.run(*keys, "tune.trials=12", "resume=parts", "hydra/launcher=joblib")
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
    winner = pacexp.run(*keys, *SHORT, *UNTRACKED).jobs[0]
    assert yaml.safe_load((here / "conf/heuristic/tuned.yaml").read_text()) == {"discount": 0.5}
    config = pacexp.run("heuristic=tuned_2", *SHORT, *UNTRACKED).config
    assert (config["budget"], config["agent"]) == (winner.config["budget"], winner.config["agent"])
    with pytest.raises(PacexpError, match="seeds that judge it"):
        pacexp.run(*keys, "tune.check_seed=5")


def test_tune_ucs_keeps_the_best_trials_weights(here):
    keys = "experiment=tune_ucs", "tune.trials=2", "tune.check_games=2"
    result = pacexp.run(*keys, *SHORT, *UNTRACKED)
    searched = yaml.safe_load((ROOT / "conf/experiment/tune_ucs.yaml").read_text())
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
