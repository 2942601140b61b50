"""A replay as one self-contained page. The page only draws: the rules have run here."""

import base64
import gzip
import json
from typing import Any

import numpy as np

from pacexp.display import artwork, pages
from pacexp.experiment.replay import Replay
from pacexp.maze.geometry import geometry_of
from pacexp.maze.graph import Maze

_DATA_BYTES = 1_800_000  # beyond this, marks are thinned, so that a page stays under 2 MB
_BEFORE_DEATH_TICKS = 100  # whose marks are never thinned
_STOPPED = 4


def replay_page(replay: Replay) -> str:
    data = _timeline(replay)
    thoughts, deaths = replay.record.thoughts, data["deaths"]
    vital = {tick - back for tick in deaths[-20:] for back in range(1, _BEFORE_DEATH_TICKS)}
    stride = 1
    while True:
        kept = {t: thought for t, thought in thoughts.items() if t % stride == 0 or t in vital}
        packed = _packed({**data, "thoughts": kept, "thoughtStride": stride})
        if len(packed) <= _DATA_BYTES or stride > len(thoughts):
            break
        stride *= 1 + len(packed) // _DATA_BYTES
    result = replay.record.result
    title = f"{replay.agent} on {replay.rules.name}, seed {result.seed}: {result.score:,} points"
    return pages.render("replay.html", title=title, packed=packed)


def _timeline(replay: Replay) -> dict[str, Any]:
    """Columns with a value for each tick, and events."""
    mazes: dict[Maze, int] = {}
    rows, deaths, power_pills = [], [], []
    toggles = {}  # by tick: the nodes on which food came or went
    food: set[int] = set()
    level = None
    for view in replay.views():
        maze, pacman, tick = view.maze, view.pacman, view.tick
        if level != (maze, view.level) or view.died or view.level_time <= 1:
            now = {*view.pills, *view.power_pills}
            toggles[tick], food, level = sorted(now ^ food), now, (maze, view.level)
        elif pacman in food:
            food.remove(pacman)
            toggles[tick] = [pacman]
            power_pills += [tick] * (pacman in maze.power_pills)
        deaths += [tick] * view.died
        heading = _STOPPED if view.heading is None else view.heading
        row = [
            mazes.setdefault(maze, len(mazes)),
            view.level,
            view.lives,
            view.score,
            pacman,
            heading,
        ]
        for ghost in view.ghosts:
            fading = ghost.edible and ghost.edible_time * replay.rules.tick_seconds < 1.5
            mood = 3 if ghost.lair_time else ghost.edible + fading
            row += (ghost.node, ghost.heading + 4 * mood)
        rows.append(row + [-1, 0] * (4 - len(view.ghosts)))
    return {
        "mazes": [_maze(maze) for maze in mazes],
        "changes": np.diff(np.array(rows), axis=0, prepend=0).T.tolist(),  # these compress well
        "toggles": toggles,
        "deaths": deaths,
        "powerPills": power_pills,
        "tickSeconds": replay.rules.tick_seconds,
        "outcome": replay.record.result.outcome.replace("_", " "),
        "style": {
            "wall": artwork.WALL,
            "food": artwork.FOOD,
            "pacman": artwork.YELLOW,
            "ghosts": artwork.GHOST_COLOURS,
            "edible": artwork.EDIBLE,
            "strokes": (artwork.WALL_STROKE, artwork.FLOOR_STROKE),
        },
    }


def _maze(maze: Maze) -> dict[str, Any]:
    geometry = geometry_of(maze)
    return {
        "size": (geometry.width, geometry.height),
        "steps": np.diff(geometry.positions, axis=0, prepend=0).T.tolist(),
        "corridors": geometry.corridors,
        "gates": geometry.gates,
        "lair": geometry.lair,
        "powerPills": maze.power_pills,
    }


def _packed(data: dict[str, Any]) -> str:
    text = json.dumps(data, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()
