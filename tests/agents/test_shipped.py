from pathlib import Path

import pytest
from helpers import ENGINES, UNTRACKED, cli

import pacexp
from pacexp.agents.discovery import all_plugins

SHIPPED = [plugin.name for plugin in all_plugins(Path("nowhere")) if plugin.is_shipped]


@pytest.mark.parametrize("name", SHIPPED)
def test_keeps_the_contract(here, still_clock, name):
    assert cli("check-agent", name, "budget=100").stdout.count("ok  ") == 3 * len(ENGINES)


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("engine", ["console", "mspacman"])
def test_copes_with_odd_mazes(here, drawn, name, engine):
    for rows in (["#P#.#"], ["#P #.1 #"], ["#1P.#"], ["P.", "oG"]):
        keys = f"agent={name}", f"engine={engine}", f"maze={drawn(*rows)}", "engine.max_ticks=150"
        assert pacexp.run(*keys, "games=1", "budget=20", *UNTRACKED).games[0].error is None
