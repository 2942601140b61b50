"""Games on our own mazes, a tick to a line: they guard the rules without the courses' data.

A file's first line has the arguments of `Game`. PACEXP_NEW_GOLDEN=1 writes the rest anew from its
column of moves. Like the signature they detect drift; the traces show correctness.
"""

import ast
import os
from pathlib import Path

import pytest
from helpers import ENGINES

from pacexp import Direction, Game
from pacexp.engines.registry import rules_class

FOLDER = Path(__file__).with_name("golden")
GAMES = sorted(FOLDER.glob("*.txt"))
MOVES = {move.name[0]: move for move in Direction} | {"-": None}
HEADING = "move tick level lives score pills pacman ghosts(e: edible ticks, l: lair ticks) events"


def actor(view, node, heading):
    x, y = view.maze.xy(node)
    return f"{x},{y}{heading.name[0] if heading else '-'}"


def line(move, view):
    cells = [move, view.tick, view.level, view.lives, view.score]
    cells += [f"{view.pills_left}+{len(view.power_pills)}", actor(view, view.pacman, view.heading)]
    for ghost in view.ghosts:
        clocks = {"e": ghost.edible_time, "l": ghost.lair_time}
        times = "".join(f"{letter}{ticks}" for letter, ticks in clocks.items() if ticks)
        cells.append(actor(view, ghost.node, ghost.heading) + times)
    if view.fruit:
        cells.append(f"{view.fruit.name}@{actor(view, view.fruit.node, None)[:-1]}")
    cells += [event for event in ("died", "cleared") if getattr(view, event)]
    return " ".join(map(str, [*cells, view.outcome or ""])).rstrip()


def arguments(file):
    return ast.literal_eval(file.read_text().partition("\n")[0])


@pytest.mark.parametrize("file", GAMES, ids=lambda file: file.stem)
def test_the_same_moves_give_the_same_game(file, monkeypatch):
    monkeypatch.chdir(FOLDER)
    first, _, *expected = file.read_text().splitlines()
    game, lines = Game(**arguments(file)), []
    for move in (text[0] for text in expected):
        game.step(MOVES[move])
        lines.append(line(move, game.view))
    if os.environ.get("PACEXP_NEW_GOLDEN"):
        file.write_text("\n".join([first, HEADING, *lines]) + "\n")
    else:
        assert lines == expected
        assert game.view.over


def test_every_engine_and_team_has_a_game():
    played = {(keys["engine"], keys["ghosts"]) for keys in map(arguments, GAMES)}
    assert played == {(name, team) for name in ENGINES for team in rules_class(name).teams}
