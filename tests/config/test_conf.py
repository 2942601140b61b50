"""The files under conf/ show the true defaults, and showing them changes nothing."""

import dataclasses
import inspect
import re
import shutil
from importlib import import_module

import pytest
import yaml
from helpers import ENGINES, ROOT, UNTRACKED, agent_source, cli, run_here, save

from pacexp.agents.discovery import find_plugin, shipped_agents
from pacexp.agents.loading import agent_class_in
from pacexp.config.compose import Composer
from pacexp.engines.registry import rules_class
from pacexp.maze.generate import Generated
from pacexp.maze.series import bundled_names

QUICK = ("agent=greedy", "games=2", *UNTRACKED)


def uncommented(file):
    return re.sub(r"(?m)^# (?=[a-z_]+: )", "", (ROOT / "conf" / f"{file}.yaml").read_text("utf-8"))


def shown(file):
    """Its keys, each of which must have a few words beside it."""
    text = uncommented(file)
    keys = [line for line in text.splitlines() if line and not line.startswith("#")]
    assert all(" # " in line for line in keys if not line.startswith(("plugin:", "name:")))
    return yaml.safe_load(text)


def config(*overrides):
    return yaml.safe_load(cli("--cfg", "job", *overrides).stdout)


@pytest.mark.parametrize("name", shipped_agents())
def test_an_agents_files_show_its_constructors_defaults(here, name):
    parameters = inspect.signature(
        agent_class_in(find_plugin(name, here), import_module(f"pacexp.plugins.{name}"))
    ).parameters
    defaults = {key: parameter.default for key, parameter in parameters.items()}
    if budget := defaults.pop("budget", None):
        assert f"Its budget is {budget:,} " in (ROOT / f"conf/agent/{name}.yaml").read_text("utf-8")
    if weights := defaults.pop("heuristic", None):
        assert shown(f"heuristic/{name}") == dataclasses.asdict(weights)
    assert shown(f"agent/{name}") == {"plugin": name, **defaults}


@pytest.mark.parametrize("file", sorted(ROOT.glob("conf/engine/*.yaml")), ids=lambda f: f.stem)
def test_an_engines_file_shows_its_rules_defaults(file):
    rules = dataclasses.asdict(rules_class(file.stem)())
    assert shown(f"engine/{file.stem}") == {"name": file.stem, **rules}


def test_the_generated_mazes_file_names_its_defaults():
    keys = ", ".join(f"{key} ({value})" for key, value in dataclasses.asdict(Generated()).items())
    assert keys in (ROOT / "conf/maze/generated.yaml").read_text("utf-8")


@pytest.mark.parametrize("copied", [False, True], ids=["ours", "a copy of conf"])
def test_shown_keys_stay_with_their_own_agent_and_engine(here, copied):
    if copied:
        shutil.copytree(ROOT / "conf", "conf")
    assert config("agent.plugin=greedy")["agent"] == {"plugin": "greedy"}
    for engine in ENGINES:
        assert config(f"engine.name={engine}") == config(f"engine={engine}")
    assert config("engine.name=classic", "engine.lives=3")["engine"]["lives"] == 3


def test_shown_keys_beat_no_preset_that_comes_before_them(here):
    save("conf/agent/mine.yaml", "# @package _global_\nagent: {plugin: random}\nengine: {lives: 9}")
    assert config("agent=mine")["engine"]["lives"] == 9


def test_an_edited_copy_takes_effect(here):
    for file, old, new in (("agent/dijkstra", ": max", ": avg"), ("engine/console", ": 3", ": 8")):
        save(f"conf/{file}.yaml", uncommented(file).replace(old, new))
    save("conf/heuristic/mine.yaml", (ROOT / "conf/heuristic/dijkstra.yaml").read_text("utf-8"))
    edited = config("heuristic=mine")
    assert (edited["agent"]["propagation"], edited["engine"]["lives"]) == ("avg", 8)
    assert edited["heuristic"] == config()["heuristic"] | {"preset": "mine"}


def test_a_class_does_not_get_the_keys_of_the_experiments_agent(here, sandbox):
    for name in ("ann", "bob"):
        save(f"class/{name}.py", agent_source("return None"))
    keys = "experiment=charles", "games=2", "engine.max_ticks=5", *UNTRACKED
    assert run_here("tournament", "agents=class", *keys).metrics["entries_ranked"] == 2


def test_every_option_of_every_group_composes(here):
    composer = Composer()
    assert set(bundled_names()) <= set(composer.options("maze"))
    readers = {"ucs": "ucs", "unshaped": "ucs", "planner": "planner"}
    for group in ("engine", "ghosts", "maze", "heuristic"):
        for name in set(composer.options(group)) - {"file"}:
            engine = "berkeley" if name == "directional" else "mspacman"
            keys = f"engine={engine}", f"{group}={name}", "engine.max_ticks=5", "games=1"
            agent = readers.get(name, "dijkstra") if group == "heuristic" else "greedy"
            assert run_here(*QUICK, *keys, f"agent={agent}").games[0].ticks == 5


def test_a_users_own_file_keeps_a_key_that_is_at_our_default(here):
    save("conf/agent/base.yaml", "reverse: false")
    save("conf/agent/random.yaml", "defaults: [base, _self_]\nplugin: random\nreverse: true")
    save("conf/engine/console.yaml", "name: console\nlives: 3")
    shown = config("agent=random", "seed=${engine.lives}")
    assert (shown["agent"]["reverse"], shown["seed"]) == (True, 3)
