"""What `new-agent --from` writes."""

import re
from pathlib import Path

import pytest
from helpers import (
    ENGINES,
    UNTRACKED,
    agent_source,
    cli,
    played,
    refusal,
    rows,
    run_here,
    save,
    template_agent,
)

import pacexp
from pacexp.runs.games.replay import Replay

SHORT = ("games=1", "engine.max_ticks=3", "--quick")


def test_dijkstra_takes_the_shipped_agents_keys_and_shows_the_same_search(here):
    cli("new-agent", "mine", "--from", "dijkstra")
    assert len(Path("plugins/mine.py").read_text().splitlines()) <= 65
    keys = "budget=12", "agent.propagation=avg", "heuristic.discount=0.5", "heuristic.life_lost=3"
    keys += "games=1", "marks=true", *UNTRACKED
    folders = [run_here(f"agent={agent}", *keys).folder for agent in ("mine", "dijkstra")]
    mine, ours = (Replay.read(folder / "replays/seed0.json").record for folder in folders)
    assert mine.moves == ours.moves
    values = [value for notes in ours.notes.values() for value in notes.search[3] if value]
    assert min(map(float, values)) < 0  # so some search has met a death
    for tick, notes in ours.notes.items():
        assert (notes.search, notes.shading) == (mine.notes[tick].search, mine.notes[tick].shading)
        assert ("tie" in notes.note) == ("tie" in mine.notes[tick].note)


def test_melbourne_sweeps_what_each_agent_has(here):
    cli("new-agent", "mine", "--from", "dijkstra")
    save("plugins/thrifty.py", agent_source("pass") + "    def __init__(self, budget=1): pass")
    keys = "experiment=melbourne", "engine.start_level=1", "budget=2,3", *SHORT
    printed = cli(*keys, "agent=mine,thrifty,greedy", "hydra.sweep.dir=m").stderr
    assert "Agent greedy plays without agent.propagation and budget" in printed
    cells = {(row["agent"], row["propagation"], row["budget"]) for row in rows("m/melbourne.csv")}
    assert cells == {
        *(("mine", propagation, budget) for propagation in ("max", "avg") for budget in "23"),
        *(("thrifty", "thrifty", budget) for budget in "23"),
        ("greedy", "greedy", "0"),
    }


def test_melbourne_without_propagation_goes_on_but_a_typed_one_is_refused(here):
    cli("new-agent", "reflex")
    keys = "experiment=melbourne", "agent=reflex", *SHORT
    cli(*keys, "hydra.sweep.dir=m")
    cli("resume=m", "games=2")
    assert [len(played(job.folder)) for job in pacexp.load("m").jobs] == [2, 2, 2]
    assert "unknown key 'agent.propagation'" in refusal(*keys, "agent.propagation=max,avg")


def test_ucs_has_a_right_search(small_examples):
    cli("new-agent", "mine", "--from", "ucs")
    assert "is right" in cli("check-search", "plugins/mine.py").stdout


def test_a_blank_ucs_plays_and_leaves_the_search_to_be_written(here):
    cli("new-agent", "mine", "--from", "ucs", "--blank")
    assert not re.search("heapq|frontier", Path("plugins/mine.py").read_text())
    cli("agent=mine", *SHORT)
    assert "Likely cause" in cli("check-search", "plugins/mine.py", code=1).stdout
    assert "--from dijkstra or --from ucs" in refusal("new-agent", "other", "--blank")


@pytest.mark.parametrize("engine", ENGINES)
def test_ucs_goes_round_a_ghost_only_for_its_cost(drawn, engine):
    maze = drawn("###########", "#         #", "# ####### #", "#P  1    .#", "###########")
    names = template_agent("ucs")
    view = pacexp.Game(engine, maze).view
    while view.ghosts[0].lair_time:
        future = view.fork()
        future.step(pacexp.Direction.LEFT)
        view = future.view
    moves = [names["Mine"](names["Weights"](fear=fear)).act(view).name for fear in (200, 0)]
    assert moves == ["UP", "RIGHT"]


def test_an_unknown_template_is_refused(here):
    assert "did you mean 'dijkstra'" in refusal("new-agent", "mine", "--from", "djikstra")
    assert not Path("plugins").exists()
