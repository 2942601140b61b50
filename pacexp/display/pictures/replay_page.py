"""Makes a self-contained page of a replay. The game is played here; the page only draws it."""

import base64
import gzip
import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from pacexp.classroom.submissions.platforms import short_name
from pacexp.display import captions, pages
from pacexp.display.captions import left_out_note
from pacexp.display.document import Document, Section
from pacexp.display.pictures import artwork
from pacexp.engines.state import STOPPED
from pacexp.maze.direction import DIRECTION_COUNT
from pacexp.maze.geometry import geometry_of
from pacexp.maze.graph import Maze
from pacexp.maze.nodes import GHOSTS
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.deaths import Reach, deaths_in
from pacexp.runs.games.record import MoveNotes
from pacexp.runs.games.replay import Replay
from pacexp.runs.games.shading import SHADE_FROM, floor_tiles

_DATA_BYTES = 1_800_000  # beyond this, marks are thinned, so that a page stays under 2 MB
_BEFORE_DEATH_TICKS = 100  # the marks of these ticks are never thinned
_FADING_SECONDS = 1.5  # an edible ghost flashes for the last of its time
_DANGEROUS, _EDIBLE, _FADING = range(3)  # a ghost's moods, as replay.js numbers them
_ABSENT = [-1, 0]  # in place of a node and a look


def replay_page(replay: Replay, folder: RunFolder | None = None) -> str:
    """Make the page. With the run's `folder`, it says whose game it is and how to see more."""
    hint = captions.marks_hint(replay, folder) if folder else ""
    packed = packed_game(replay, hint)
    return pages.render("replay.html", title=_title(replay, folder), packed=packed)


def best_and_worst_pages(runs: Sequence[tuple[RunFolder, Sequence[Any]]]) -> dict[str, str]:
    """Make pages of the best and the worst of all games, by file name. Each run gives its games."""
    games = [(folder, game["seed"], game["score"]) for folder, own in runs for game in own]
    best, worst = (pick(games, key=lambda game: game[2])[:2] for pick in (max, min))
    made = {game: _page_unless_long(*game) for game in {best, worst}}
    return {"best_game.html": made[best], "worst_game.html": made[worst]}


def _page_unless_long(folder: RunFolder, seed: int) -> str:
    replay = Replay.read(folder.games.replay_path(seed))
    if note := left_out_note([replay.record.result], folder):
        return Document(_title(replay, folder), [Section("", [note])]).html()
    return replay_page(replay, folder)


def empty_replay_page() -> str:
    """Make a page without a game. The standings put the game that is clicked into it."""
    return pages.render("replay.html", title="", packed="")


def packed_game(replay: Replay, hint: str = "") -> str:
    """Return all that the page needs of a game: JSON, compressed with gzip, in base 64."""
    data: dict[str, Any] = _timeline(replay) | {"hint": hint}
    notes = {tick: _notes(own) for tick, own in replay.record.notes.items()}
    deaths = list(data["deaths"])
    vital = {tick - back for tick in deaths[-20:] for back in range(1, _BEFORE_DEATH_TICKS)}
    stride = 1
    while True:
        kept = {tick: notes[tick] for tick in notes if tick % stride == 0 or tick in vital}
        text = json.dumps({**data, "notes": kept, "notesStride": stride}, separators=(",", ":"))
        packed = base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()
        if len(packed) <= _DATA_BYTES or stride > len(notes):
            return packed
        stride *= 1 + len(packed) // _DATA_BYTES


def _title(replay: Replay, folder: RunFolder | None) -> str:
    result, whose = replay.record.result, f"{short_name(replay.agent)} on {replay.setup.rules.name}"
    if folder and (manifest := folder.manifest).name != replay.agent:
        labels = " ".join(f"{key}={value}" for key, value in (manifest.labels or {}).items())
        own = manifest.name if labels in manifest.name else f"{manifest.name}: {labels}"
        whose = f"{whose} ({own})" if manifest.parent else own
    cut_off = ", cut off" if result.outcome == "cut_off" else ""
    return f"{whose}, seed {result.seed}: {result.score:,} points{cut_off}"


def _timeline(replay: Replay) -> dict[str, Any]:
    """Return what the page draws: columns with a value for each tick, and the game's events."""
    mazes: dict[Maze, int] = {}
    rows, power_pills, tick_seconds = [], [], replay.setup.rules.tick_seconds
    fruits = {}  # a caption for each kind
    deaths = list(deaths_in(replay, Reach.usual(tick_seconds)))
    collisions = {death.tick: death.collision for death in deaths}
    toggles = {}  # by tick: the nodes on which a pill came or went
    pills: set[int] = set()
    level = None
    for played in replay.views():
        view = collisions[played.tick].scene if played.died else played
        maze, pacman, tick = view.maze, view.pacman, view.tick
        if level != (maze, view.level) or view.died or view.level_time <= 1:
            now = {*view.pills, *view.power_pills}
            toggles[tick], pills, level = sorted(now ^ pills), now, (maze, view.level)
        elif pacman in pills:
            pills.remove(pacman)
            toggles[tick] = [pacman]
            if pacman in maze.power_pills:
                power_pills.append(tick)
        heading = STOPPED if view.heading is None else view.heading
        row = [mazes.setdefault(maze, len(mazes)), view.level, played.lives, played.score]
        row += pacman, heading
        if fruit := view.fruit:
            fruits[fruit.kind] = captions.fruit_caption(fruit)
        row += (fruit.node, fruit.kind) if fruit else _ABSENT
        for ghost in view.ghosts:
            is_fading = ghost.edible_time * tick_seconds < _FADING_SECONDS
            mood = _DANGEROUS if not ghost.edible else _FADING if is_fading else _EDIBLE
            row += (ghost.node, ghost.heading + DIRECTION_COUNT * mood)
        rows.append(row + _ABSENT * (GHOSTS - len(view.ghosts)))
    return {
        "mazes": [_maze(maze) for maze in mazes],
        "changes": np.diff(np.array(rows), axis=0, prepend=0).T.tolist(),  # these compress well
        "toggles": toggles,
        "deaths": {tick: (c.ghost, captions.death_caption(c)) for tick, c in collisions.items()},
        "waysOut": {
            death.way_out.tick: (death.way_out.nodes, captions.way_out_caption(death))
            for death in deaths
            if death.way_out
        },
        "powerPills": power_pills,
        "fruits": fruits,
        "tickSeconds": tick_seconds,
        "outcome": replay.record.result.outcome.replace("_", " "),
        "style": {
            "wall": artwork.WALL,
            "pill": artwork.PILL_COLOUR,
            "pacman": artwork.YELLOW,
            "ghosts": artwork.GHOST_COLOURS,
            "edible": artwork.EDIBLE,
            "fruits": artwork.FRUIT_COLOURS,
            "leaf": artwork.LEAF,
            "strokes": (artwork.WALL_STROKE, artwork.FLOOR_STROKE),
            "shadeFrom": SHADE_FROM,
        },
    }


def _notes(notes: MoveNotes) -> dict[str, Any]:
    shown: dict[str, Any] = {"search": notes.search, "marks": notes.marks, "note": notes.note}
    if notes.shading:
        shown |= {"shades": notes.shading.runs, "reach": captions.reach_caption(notes.shading)}
    return shown


def _maze(maze: Maze) -> dict[str, Any]:
    geometry = geometry_of(maze)
    return {
        "size": (geometry.width, geometry.height),
        "steps": np.diff(geometry.positions, axis=0, prepend=0).T.tolist(),
        "tiles": floor_tiles(maze),
        "corridors": geometry.corridors,
        "gates": geometry.gates,
        "lair": geometry.lair,
        "lairNode": maze.lair,
        "powerPills": maze.power_pills,
    }
