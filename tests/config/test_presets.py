"""What the user said is what is played: each preset and key takes effect, or the user is told."""

import re
from pathlib import Path

import pytest
from helpers import ROOT, UNTRACKED, cli, refusal, rows, run_here, save

SHORT = ("games=1", "engine.max_ticks=2", *UNTRACKED)
HEADER = "# @package _global_\n"


def preset(name, text, encoding="utf-8"):
    save(f"conf/{name}", "").write_text(text, encoding)


LAB = """
agent: {plugin: greedy}
engine: {name: classic, lives: 1}
maze: {path: MAZE}
ghosts: {team: course}
heuristic: {discount: 0.5, life_lost: 1}
"""


def test_an_option_on_the_command_line_wins_over_an_experiment(here, drawn):
    preset("experiment/lab.yaml", LAB.replace("MAZE", str(drawn("#P.1#"))))
    preset("heuristic/mine.yaml", "discount: 0.7\ninvincible: ${heuristic.life_lost}")
    preset("agent/narrow.yaml", "plugin: dijkstra\npropagation: avg\nmerge: false")
    options = "agent=narrow", "engine=mspacman", "ghosts=legacy", "maze=arcade2", "heuristic=mine"
    config = run_here("heuristic.life_lost=3", "experiment=lab", *options, *SHORT).config
    assert (config["agent"]["plugin"], config["agent"]["propagation"]) == ("dijkstra", "avg")
    assert (config["engine"]["name"], config["engine"]["lives"]) == ("mspacman", 1)
    assert (config["ghosts"], config["maze"]) == ({"team": "legacy"}, {"name": "arcade2"})
    assert [config["heuristic"][key] for key in ("discount", "invincible")] == [0.7, 3]

    jobs = run_here("experiment=lab", "engine=console,mspacman", "maze=tie", *SHORT).jobs
    assert {job.config["engine"]["name"] for job in jobs} == {"console", "mspacman"}
    assert run_here("experiment=lab", "maze=file", *SHORT).config["maze"]["name"] == "drawn.maze"


def test_an_option_that_wins_keeps_odd_values_and_what_it_inherits(here):
    parameters = "def __init__(self, table=None, limit=None, word=None): pass"
    save("plugins/bot.py", f"class Bot:\n    {parameters}\n    def act(self, view): pass")
    preset("experiment/lab.yaml", "agent: {plugin: greedy, limit: 1}")
    preset("agent/base.yaml", "plugin: bot")
    odd = "table: {two words: [1.0e-7, '1', null], 3: true}\nlimit: .inf\nword: it's, a=b"
    preset("agent/odd.yaml", f"defaults: [base, _self_]\n{odd}")
    alone, beside = (run_here("agent=odd", *keys, *SHORT) for keys in ([], ["experiment=lab"]))
    assert alone.config["agent"] == beside.config["agent"]


@pytest.mark.parametrize("keys", [[], ["experiment=charles"]], ids=str)
def test_a_preset_that_includes_itself_is_refused(here, keys):
    preset("heuristic/loop.yaml", "defaults: [loop]")
    assert "includes itself" in refusal("heuristic=loop", *keys)
    assert "includes itself" in cli("heuristic=loop,default", *keys, *SHORT, code=1).stderr


def test_of_two_presets_of_a_group_the_first_is_named_as_unused(here):
    two = "heuristic=cautious", "heuristic=default"
    errors = cli(*two, *SHORT).stderr
    assert "heuristic=cautious (a later one replaces it): no effect" in errors
    limits = "tournament.max_games=4", "games=2"
    errors = cli("tournament", "agents=[greedy,random]", *SHORT, *limits).stderr
    assert "tournament.max_games (beside games): no effect" in errors
    errors = cli("tournament", "agents=[greedy,random]", *SHORT, "games=2", *two).stderr
    assert "heuristic=cautious (a later one replaces it): no effect" in errors


@pytest.mark.parametrize(
    "top",
    [
        "",
        HEADER,
        f"# A note\n{HEADER}",
        f"\ufeff{HEADER}",
        f"\n---\n{HEADER}",
        "#@package _global_\r\n",
    ],
    ids=["no header", "header", "comment first", "byte-order mark", "after ---", "no space"],
)
def test_a_preset_plays_whatever_its_first_lines(here, top):
    preset("experiment/mine.yaml", f"{top}budget: 7\n")
    preset("heuristic/mine.yaml", f"{top}heuristic:\n  discount: 0.5\n")
    config = run_here("experiment=mine", "heuristic=mine", *SHORT).config
    assert (config["budget"], config["heuristic"]["discount"]) == (7, 0.5)


@pytest.mark.parametrize("name", ["short.yml", "upper.YAML", "opatrný.yaml", "my set 2.yaml"])
def test_a_preset_plays_whatever_its_name(here, name):
    preset(f"heuristic/{name}", "discount: 0.5")
    for spelling in (Path(name).stem, f"'{Path(name).stem}'"):
        assert run_here(f"heuristic={spelling}", *SHORT).config["heuristic"]["discount"] == 0.5


@pytest.mark.parametrize(
    ("text", "encoding", "words"),
    [
        ("budget: 7", "utf-16", "mine.yaml is not UTF-8 text; save it"),
        ("# é\nbudget: 7", "cp1252", "mine.yaml is not UTF-8 text; save it"),
        ("budget: [7", "utf-8", "mine.yaml: while parsing"),
        ("budget: 7\nbudget: 8", "utf-8", "duplicate key budget"),
        ("- budget: 7", "utf-8", "mine.yaml is a list"),
        ("budget=7", "utf-8", "budget=7"),
        ("budgt: 7", "utf-8", "did you mean 'budget'"),
        ("# @package experiment\nbudget: 7", "utf-8", "would change nothing"),
        ('budget: "7"', "utf-8", "quotes"),
    ],
)
def test_a_preset_that_cannot_play_is_refused_with_its_cause(here, text, encoding, words):
    preset("experiment/mine.yaml", text, encoding)
    assert words in refusal("experiment=mine", *SHORT)


def test_two_presets_of_one_name_are_refused(here):
    preset("heuristic/mine.yaml", "discount: 0.5")
    preset("heuristic/mine.yml", "discount: 0.6")
    assert "have one name" in refusal("heuristic=mine", *SHORT)


@pytest.mark.parametrize(
    ("command", "key"),
    [
        ([], "tune.trials=3"),
        ([], "tournament.move_seconds=1"),
        ([], "hydra/launcher=joblib"),
        ([], "report=melbourne"),
        (["watch"], "name=mine"),
    ],
)
def test_a_key_without_effect_is_named(here, command, key):
    assert cli(*command, "agent=greedy", *SHORT).stderr == ""
    warning = cli(*command, "agent=greedy", key, *SHORT).stderr
    assert f"{key.partition('=')[0]}: no effect" in warning


def test_an_entrys_preset_cannot_change_the_rules(here):
    preset("heuristic/easy.yaml", f"{HEADER}engine:\n  lives: 9")
    assert "sets engine.lives" in refusal("tournament", "agents=[greedy,ucs:heuristic=easy]")


def test_the_melbourne_table_keeps_unlike_settings_apart(here):
    one_cell = "budget=10", "engine.start_level=1", "agent.propagation=max"
    keys = "experiment=melbourne", "engine.pill_points=1,100", *one_cell, "hydra.sweep.dir=m"
    cli(*keys, *SHORT, "engine.max_ticks=5")
    scores = [
        (row["level"], row["engine.pill_points"], float(row["score_mean"]))
        for row in rows("m/melbourne.csv")
    ]
    pills = scores[0][2]
    assert pills > 0
    assert scores == [(level, str(n), n * pills) for level in ("1", "all") for n in (1, 100)]


def test_a_key_can_be_taken_out_of_an_experiments_sweep(here):
    keys = "experiment=melbourne", "agent=greedy", "~agent.propagation", "~budget"
    jobs = run_here(*keys, *SHORT).jobs
    assert sorted(job.config["engine"]["start_level"] for job in jobs) == [1, 2, 3]


@pytest.mark.parametrize(
    ("wrong", "agent"), [("agent.propagation: avg", "dijkstra"), ("agent: greedy", "greedy")]
)
def test_an_experiment_spelt_like_the_command_line_is_told_its_spelling(here, wrong, agent):
    save("conf/experiment/mine.yaml", wrong)
    message = refusal("experiment=mine", *SHORT)
    assert "mine.yaml" in message
    right = message.replace("as in ", "write ").rpartition("write ")[2].replace("...", "avg")
    save("conf/experiment/mine.yaml", right)
    assert run_here("experiment=mine", *SHORT).config["agent"]["plugin"] == agent


def test_a_copy_of_the_root_config_from_before_later_keys_still_plays(here):
    ours = (ROOT / "conf/pacexp.yaml").read_text("utf-8")
    later = r"(?m)^ *(metric|note|tags|prune|game_seconds|scale):.*\n|^max_games:.*\n"
    save("conf/pacexp.yaml", re.sub(later, "", ours).replace("\nseed: 0", "\nseed: 7"))
    result = run_here("agent=random", "games=1", "note=mine", *UNTRACKED)
    assert (result.games[0].seed, result.config["note"]) == (7, "mine")
