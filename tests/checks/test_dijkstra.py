"""`check-agent --as dijkstra`."""

import random
import re
from pathlib import Path
from statistics import fmean

import pytest
from helpers import ROOT, UNTRACKED, cli, edited, refusal, save

from pacexp.agents.template import filled_template
from pacexp.checks.dijkstra import POSITIONS
from pacexp.engines.agent_log import AgentLog
from pacexp.engines.arena import arena_for
from pacexp.engines.checks import make_rules
from pacexp.engines.game import new_game
from pacexp.maze.direction import Direction

RIGHT = filled_template("dijkstra", "mine")
MISTAKES = {
    "highest value is not": ("== max(values.values())", "== min(values.values())"),
    "stops short": ("frontier.popleft()", "frontier.pop()"),
    "with avg, deeper": ("total[first] + reward,", "total[first] + reward * (depth == 0),"),
    "not discounted": (" * self.heuristic.discount ** (depth + 1)", ""),
    "not accumulated": ("so_far + self.gain", "self.gain"),
    "power pill is missing": ("invincible: float = 10.0", "invincible: float = 0.0"),
    "life costs nothing": ("if child.died:", "if False:"),
    "far overrun": ("expanded < self.budget", "expanded < 2 * self.budget"),
    "mixed up": ('self.propagation == "max"', 'self.propagation != "max"'),
    "max and avg": ('self.propagation == "max"', "True"),
    "not averaged": ("total[m] / count[m]", "total[m]"),
    "not possible": (
        "        view.report(",
        "        values = dict.fromkeys(MOVES, 0) | values\n        view.report(",
    ),
}


def causes(*edits):
    save("mine.py", edited(RIGHT, *edits))
    printed = cli("check-agent", "mine.py", "--as", "dijkstra", code=1).stdout
    return re.findall("Likely cause: (.*)", printed), printed


def tree(position):
    """The accumulated reward at the end of each path, and the paths that may be expanded."""
    arena = arena_for(make_rules("console", "course", {}), "course", (position.maze(True),))
    game = new_game(arena, 0, AgentLog(0))
    game.step()
    gains, alive = {}, {(): game.view}
    for depth in range(7):
        for path, view in [item for item in alive.items() if len(item[0]) == depth]:
            for move in view.legal_moves:
                (future := view.fork()).step(move)
                after = future.view
                bonus = 10 * (after.invincible - view.invincible - after.died)
                gains[*path, move] = bonus + after.score - view.score
                if not after.died:
                    alive[*path, move] = after
    return gains, list(alive)


def readings(rewards, first, propagation):
    """The value of a first move under each way to read the assignment."""
    below = {path: reward for path, reward in rewards.items() if path[0] == first}
    if propagation == "max":
        return [max(below.values())]

    def children(path):
        return [other for other in below if other[:-1] == path]

    def mean_of_means(path, own):
        means = [mean_of_means(child, own) for child in children(path)]
        return fmean([*means, below[path]] if own or not means else means)

    return [
        fmean(below.values()),
        fmean([reward for path, reward in below.items() if len(path) > 1] or below.values()),
        fmean(reward for path, reward in below.items() if not children(path)),
        fmean(below[path] for path in children((first,)) or [(first,)]),
        *(mean_of_means((first,), own) for own in (False, True)),
    ]


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position.reason)
def test_every_reading_of_the_assignment_makes_the_expected_move(position):
    (gains, expandable), rng = tree(position), random.Random(0)
    for _ in range(150):
        budget, power = position.budget + rng.randint(-1, 1), rng.choice([1, 2])
        bias = rng.choice([-1, 0, 0, 1])  # one side's nodes may all come first
        order = sorted(expandable, key=lambda p: (len(p), bias * sum(p[:1]), rng.random()))
        expanded, rewards = set(order[:budget]), {}
        for path, gain in gains.items():
            if path[:-1] in expanded:
                rewards[path] = rewards.get(path[:-1], 0) + gain * 0.99 ** len(path) ** power
        up, down = (
            readings(rewards, way, position.propagation) for way in (Direction.UP, Direction.DOWN)
        )
        assert all(right > wrong + 0.001 for right, wrong in zip(up, down, strict=True))


@pytest.mark.parametrize("words", MISTAKES)
def test_a_mistake_is_named_and_no_other(here, words):
    (cause,), _ = causes(*MISTAKES[words])
    assert words in cause


def test_two_mistakes_are_shown_with_their_positions_and_a_run_tells_of_the_budget(here):
    found, printed = causes(*MISTAKES["not accumulated"], *MISTAKES["far overrun"])
    assert found == ["rewards are not accumulated", "the budget is far overrun"]
    assert printed.partition("\n\n")[0] in (ROOT / "docs/melbourne.md").read_text("utf-8")
    keys = "budget=10", "games=1", "engine.max_ticks=50", *UNTRACKED
    assert "20 nodes a move, far more than its budget of 10" in cli("agent=mine.py", *keys).stdout
    assert "far more" not in cli("agent=dijkstra", *keys).stdout


def test_the_starter_passes_and_its_blank_plays_but_fails(here):
    cli("new-agent", "whole", "--from", "dijkstra")
    assert "right move in all 11" in cli("check-agent", "whole", "--as", "dijkstra").stdout
    printed = cli("new-agent", "blank", "--from", "dijkstra", "--blank").stdout
    assert not re.search("frontier|discount \\*|while", Path("plugins/blank.py").read_text())
    cli("agent=blank", "budget=5", "agent.propagation=avg", "games=1", "--quick")
    assert "Likely cause" in cli(*printed.partition("  pacexp ")[2].split(), code=1).stdout


def test_what_cannot_be_checked_is_refused(here):
    assert "budget and propagation" in refusal("check-agent", "greedy", "--as", "dijkstra")
    assert "drop budget=" in refusal("check-agent", "dijkstra", "--as", "dijkstra", "budget=9")
