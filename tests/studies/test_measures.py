"""Any measure can be the question: nodes, memory, time, or an agent's own."""

import math
import re
from pathlib import Path

import pytest
from helpers import UNTRACKED, cli, refusal, rows, run_here, save

import pacexp
from pacexp.base.system import IS_LINUX
from pacexp.stats.difference import Side, difference
from pacexp.stats.measures import measure_named

SEARCHER = """\
class Searcher:
    def __init__(self, nodes: int = 0):
        self.nodes = nodes

    def act(self, view):
        if self.nodes:
            view.report(expanded=self.nodes, generated=900 - self.nodes, memory=8 * self.nodes)
            view.metric("gain", -self.nodes)
        return view.legal_moves[0]
"""
SHORT = ("games=6", "engine.max_ticks=11", "hydra.sweep.dir=s", *UNTRACKED)


@pytest.fixture
def searcher(here):
    save("plugins/searcher.py", SEARCHER)


def test_equal_scores_with_other_node_counts_are_a_result(searcher):
    printed = cli("agent=searcher", "agent.nodes=269,67", *SHORT).stdout
    assert re.search(r"^ *67 .* 670 +536 B$", printed, re.M)
    assert "agent.nodes=67 expanded the fewest" in printed and "resume=s metric=expanded" in printed
    assert "changed neither" not in Path("s/report.md").read_text("utf-8")
    best = {"expanded": 67, "+expanded": 269, "generated": 269, "memory": 67, "agent.gain": 67}
    for metric, nodes in (best | {"-agent.gain": 269}).items():
        verdict = pacexp.compare("s/0", "s/1", metric=metric).verdict
        assert verdict == ("better" if nodes == 67 else "worse")
    assert "agent.nodes=269 is best" in cli("resume=s", "metric=-agent.gain").stdout
    assert "agent.nodes=67 is best" in cli("report", "s", "metric=memory").stdout
    first = pacexp.load("s").frame().iloc[0]
    assert (first["memory"], first["agent.gain"]) == (8 * 269, -269)
    assert first["move_ms"] == first["move_ms_mean"]


def test_an_agent_that_counts_nothing_is_not_the_most_frugal(searcher):
    printed = cli("agent=searcher", "agent.nodes=0,5", "metric=expanded", *SHORT).stdout
    assert "(agent.nodes=0) are not ranked" in printed
    assert [row["agent.nodes"] for row in rows("s/report.csv")] == ["5", "0"]
    assert math.isnan(pacexp.load("s").frame()["agent.gain"].iloc[-1])
    assert "expanded is not reported" in refusal("compare", "s/0", "s/1", "metric=expanded")
    # Reported bytes are not set against measured megabytes.
    if IS_LINUX:
        assert pacexp.compare("s/0", "s/1", metric="memory").verdict in ("same", "undecided")
    else:
        assert "memory was not measured" in refusal("compare", "s/0", "s/1", "metric=memory")
    error = refusal("resume=s", "metric=agent.gian")
    assert "agent.gain" in error and "resume=s metric=" in error
    assert "Run folder" in cli("resume=s", "metric=score").stdout


def test_a_small_difference_in_time_may_be_the_machines():
    times = [1.0, 1.01, 0.99, 1.0, 1.02, 0.98] * 5
    said = (pacexp.compare(times, [t * slower for t in times], "move_ms") for slower in (1.3, 2))
    assert [found.verdict for found in said] == ["undecided", "worse"]


def test_dying_early_is_not_best(here):
    keys = "agent=random,greedy", "metric=ticks", "games=auto", "hydra.sweep.dir=s", *UNTRACKED
    greedy, random = run_here(*keys).jobs
    assert greedy.name == "agent=greedy"
    assert random.metrics["ticks_mean"] < greedy.metrics["ticks_mean"]
    assert [row["best_rank"] for row in rows("s/report.csv")] == ["1", "2"]
    found = pacexp.compare(greedy, random, metric="ticks")
    assert found.high < 0 and found.verdict == "worse" and "A is better: it won" in str(found)


@pytest.mark.parametrize(
    ("metric", "wins", "verdict"),
    [
        ("expanded", (5, 5), "better"),
        ("expanded", (5, 4), "undecided"),
        ("expanded", (10, 0), "worse"),
        ("expanded", (0, 0), "better"),
        ("ticks", (0, 0), "undecided"),
    ],
)
def test_the_cheaper_side_must_have_won_as_many_games(metric, wins, verdict):
    a, b = (
        Side([cost] * 10, [cost] * 10, range(10), [1] * won + [0] * (10 - won))
        for cost, won in zip((900, 100), wins, strict=True)
    )
    assert difference(a, b, measure_named(metric)).verdict == verdict


def test_a_tie_on_several_mazes_has_no_leader(searcher):
    keys = "agent=searcher", "agent.nodes=5,6", "maze=tie,escape,far_food,arcade1", *SHORT
    assert "comes first for" not in cli(*keys, "games=1").stdout
    assert "best" not in cli("resume=s", "metric=expanded").stdout
