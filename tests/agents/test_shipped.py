from importlib import import_module
from pathlib import Path

import pytest
from helpers import ENGINES, cli, play

from pacexp.agents.discovery import all_plugins, find_plugin
from pacexp.agents.factory import AgentFactory, AgentSpec
from pacexp.agents.loading import AgentCode
from pacexp.agents.snapshot import Snapshot

SHIPPED = [plugin.name for plugin in all_plugins(Path("nowhere")) if plugin.is_shipped]


def factory_of(name):
    plugin = find_plugin(name, Path.cwd())
    snapshot = Snapshot.of(plugin, {})
    return AgentFactory(
        AgentSpec(plugin, snapshot, {}, 20, {}), AgentCode(plugin, snapshot, Path())
    )


@pytest.mark.parametrize("name", SHIPPED)
def test_claims_to_be_stateless(name):
    assert import_module(f"pacexp.plugins.{name}").STATELESS


@pytest.mark.parametrize("name", SHIPPED)
def test_keeps_the_contract(here, name):
    budget = ["budget=100"] if name in ("dijkstra", "planner") else []
    assert cli("check-agent", name, *budget).stdout.count("ok  ") == 3 * len(ENGINES)


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("engine", ["console", "mspacman", "mspacman2025"])
def test_copes_with_odd_mazes(here, drawn, name, engine):
    factory = factory_of(name)
    for rows in (["#P#.#"], ["#P #.1 #"], ["#1P.#"], ["P.", "oG"]):
        assert play(factory.make(), engine=engine, maze=drawn(*rows), max_ticks=150).over


@pytest.mark.parametrize("name", ["dijkstra", "ucs", "planner"])
def test_one_instance_can_play_a_second_game(here, name):
    agent = factory_of(name).make()
    first, second = (play(agent, ticks=30, engine="mspacman") for _ in range(2))
    assert first.score == second.score > 0
