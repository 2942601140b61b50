"""Every cell of every game recorded from the courses' own programs."""

import csv
import gzip
import math
import os
import re
from pathlib import Path

import pytest

from pacexp import Direction, Game, kernel
from pacexp.agents.berkeley.board import Board
from pacexp.agents.berkeley.pacman import GameState
from pacexp.engines.console.state import head_of
from pacexp.engines.mspacman2025 import state as state_2025
from pacexp.engines.state import STOPPED

CONSOLE_DIRECTIONS = [Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN]


def traces(engine):
    folder = os.environ.get("PACEXP_REFERENCE_DATA")
    found = sorted(Path(folder, engine, "traces").glob("*.csv.gz")) if folder else []
    return [path.name for path in found] or ["missing"]


def rows_of(lines):
    return [{key: int(cell) for key, cell in row.items()} for row in csv.DictReader(lines)]


class DrawCounter:
    """Counts a game's draws by catching up with its generator."""

    def __init__(self, game, seed):
        self.game, self.state, self.total = game, (seed ^ 0x5DEECE66D) % 2**48, 0

    def new_draws(self):
        for count in range(10_000):
            if self.state == self.game._stream[0]:
                self.total += count
                return count
            self.state = (self.state * 0x5DEECE66D + 11) % 2**48
        raise AssertionError("the generator has left its sequence")


@pytest.mark.parametrize("name", traces("console"))
def test_console_trace(reference, name):
    level, seed = re.fullmatch(r"(.*)_seed(\d+)\.csv\.gz", name).groups()
    levels = reference / "console/levels"
    if level.startswith("campaign"):
        game = Game("console", levels, int(seed), start_level=int(level[-1]))
    else:
        game = Game("console", levels / f"{level}.dat", int(seed))
    draws = DrawCounter(game, int(seed))
    with gzip.open(reference / "console/traces" / name, "rt") as lines:
        rows = rows_of(lines)
    assert rows
    for row in rows:
        game.step(CONSOLE_DIRECTIONS[row["action"]] if row["action"] >= 0 else None)
        view, head = game.view, head_of(game.view.state)
        draws.new_draws()
        cells = {
            "tick": view.tick,
            "level": view.level,
            "action": row["action"],
            "score": view.score,
            "lives": view.lives,
            "pellets": len(view.pills),
            "energizers": len(view.power_pills),
            "invincible": view.invincible,
            "seconds_left": head.seconds_left,
            "chain": view.ghost_value // 20 if head.chain else 0,
            "draws": draws.total,
        }
        actors = {"pac": (view.pacman, view.heading)}
        actors |= {f"g{i}": ghost[:2] for i, ghost in enumerate(view.ghosts)}
        for actor, (node, heading) in actors.items():
            cells[f"{actor}_col"], cells[f"{actor}_row"] = view.maze.xy(node)
            cells[f"{actor}_dir"] = CONSOLE_DIRECTIONS.index(heading)
        assert cells == row


def cells_of_2025(view):
    head, fruit = state_2025.head_of(view.state), view.fruit
    cells = {"fruit_dir": head.fruit_heading, "fruits_left": head.fruits_left}
    cells["fruit_node"], cells["fruit_kind"] = (fruit.node, fruit.kind) if fruit else (-1, -1)
    for i, ghost in enumerate(view.ghosts):
        spot = (head.spot_x[i], head.spot_y[i]) if ghost.node == view.maze.lair else (-1, -1)
        cells[f"g{i}_lair_x"], cells[f"g{i}_lair_y"] = spot
    return cells


@pytest.mark.parametrize(
    ("engine", "name"), [(e, name) for e in ("mspacman", "mspacman2025") for name in traces(e)]
)
def test_mspacman_trace(reference, engine, name):
    with gzip.open(reference / engine / "traces" / name, "rt") as lines:
        settings = dict(pair.split("=") for pair in next(lines)[1:].split())
        rows = rows_of(lines)
    game = Game(
        engine,
        reference / engine / "mazes",
        int(settings["seed"]),
        ghosts=settings["team"],
        ghost_count=int(settings["ghosts"]),
        start_level=int(settings.get("start_level", 0)),
        pill_share=float(settings["pill_share"]),
        **{key: int(settings[key]) for key in ("lives", "power_pills", "levels")},
    )
    draws = DrawCounter(game, int(settings["seed"]))
    for row in rows:
        if row["tick"]:
            game.step(Direction(row["action"]) if 0 <= row["action"] < 4 else None)
        view = game.view
        cells = {
            key: getattr(view, key)
            for key in ("tick", "score", "lives", "level", "level_time", "ghost_value", "over")
        }
        cells |= {
            "action": row["action"],
            "pac_node": view.pacman,
            "pac_dir": 4 if view.heading is None else view.heading,
            "pills": len(view.pills),
            "power_pills": len(view.power_pills),
            "draws": draws.new_draws(),
        }
        for i, ghost in enumerate(view.ghosts):
            cells[f"g{i}_node"], cells[f"g{i}_dir"] = ghost.node, ghost.heading
            cells[f"g{i}_edible"], cells[f"g{i}_lair"] = ghost.edible_time, ghost.lair_time
        if engine == "mspacman2025":
            cells |= cells_of_2025(view)
        assert cells == row
    assert game.view.over


def log_of_chances(view, moves):
    """Of one round's ghost moves. A ghost sees Pac-Man's move, and may be eaten by it."""
    fork, total = view.fork(), 0
    fork.step(moves[0], [])
    at = fork.view.tables, fork.view.state
    for ghost, way in zip(fork.view.ghosts, moves[1:], strict=False):
        if way is not None and ghost.deciding:
            heading = STOPPED if len(ghost.exits) == len(Direction) else ghost.heading
            pose = ghost.node, int(heading), ghost.edible
            total += math.log(kernel.ghost_chance(*at, *pose, fork.view.pacman, int(way)))
    return total


def berkeley_cells(view):
    state = GameState(Board(view), view.state)
    cells = {
        "score": view.score,
        "food": len(view.pills),
        "capsules": len(view.power_pills),
        "win": view.outcome == "won",
        "lose": view.outcome == "lost",
    }
    cells["pac_x2"], cells["pac_y2"] = (2 * value for value in state.getPacmanPosition())
    actors = [(*g.getPosition(), g.scaredTimer) for g in state.getGhostStates()]
    for i, (x, y, timer) in enumerate([*actors, *[(-0.5, -0.5, -1)] * 4][:4]):
        cells |= {f"g{i}_x2": 2 * x, f"g{i}_y2": 2 * y, f"g{i}_scared": timer}
    return cells


@pytest.mark.parametrize(
    ("team", "games", "log_of_chance"),
    [("random", 17, -1293.853559), ("directional", 13, -497.620679)],
)
def test_berkeley_traces(reference, team, games, log_of_chance):
    files, total = sorted(reference.glob(f"berkeley/traces/*-{team}-*")), 0
    assert len(files) == games
    for file in files:
        with gzip.open(file, "rt") as lines:
            settings = dict(pair.split("=") for pair in next(lines)[1:].split())
            rows = rows_of(lines)
        maze = reference / "berkeley" / f"{settings['layout']}.lay"
        game = Game("berkeley", maze, ghosts=team, ghost_count=int(settings["count"]))
        for row in rows:
            numbers = map(row.pop, ("pacman", "ghost0", "ghost1", "ghost2", "ghost3"))
            moves = [Direction(number) if number >= 0 else None for number in numbers]
            total += log_of_chances(game.view, moves)
            game.step(moves[0], ghosts=moves[1:])
            assert berkeley_cells(game.view) == row, (file.name, game.view.tick)
        assert game.view.over
    assert total == pytest.approx(log_of_chance, abs=1e-6)
