"""A map of where an agent walked and where it died."""

import io
import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from PIL import Image, ImageDraw

from pacexp.display.pictures import artwork
from pacexp.display.pictures.artwork import CAPTION_PIXELS, Canvas
from pacexp.maze.graph import Maze
from pacexp.runs.games.replay import Replay

_TICKS = 150_000  # no further game is begun after this many
_MAZES = 4
_PIXELS_A_TILE = 16
_COLD, _HOT = (20, 70, 60), (255, 240, 120)


def walk_map(replays: Iterable[Replay]) -> bytes | None:
    """Draw a PNG with a panel for each of the first mazes played. Return None without games."""
    visits: dict[Maze, Counter[int]] = defaultdict(Counter)
    deaths: dict[Maze, list[int]] = defaultdict(list)
    games = ticks = 0
    for replay in replays:
        before = None
        for view in replay.views():
            visits[view.maze][view.pacman] += 1
            if view.died and before:  # by now Pac-Man is back at the start
                deaths[before.maze].append(before.pacman)
            before = view
        games, ticks = games + 1, ticks + replay.record.result.ticks
        if ticks > _TICKS:
            break
    if not visits:
        return None

    panels = [_panel(maze, visits[maze], deaths[maze]) for maze in list(visits)[:_MAZES]]
    width, height = (max(panel.size[axis] for panel in panels) for axis in (0, 1))
    columns = min(len(panels), 2)
    size = max(columns * width, 400), math.ceil(len(panels) / 2) * height + CAPTION_PIXELS
    picture = Image.new("RGB", size)
    for index, panel in enumerate(panels):
        picture.paste(panel, (index % 2 * width, index // 2 * height))
    caption = f"Games shown: {games}. Brighter: walked more often. Cross: died."
    ImageDraw.Draw(picture).text((10, size[1] - CAPTION_PIXELS), caption, "white", artwork.font())
    png = io.BytesIO()
    picture.save(png, "PNG")
    return png.getvalue()


def _panel(maze: Maze, visits: Counter[int], deaths: list[int]) -> Image.Image:
    canvas = Canvas(maze, _PIXELS_A_TILE)
    picture = canvas.walls()
    draw = ImageDraw.Draw(picture)
    most = sorted(visits.values())[len(visits) * 9 // 10]  # a few hot spots must not dim the rest
    for node, count in reversed(visits.most_common()):
        heat = min(count / most, 1)
        colour = bytes(round(a + heat * (b - a)) for a, b in zip(_COLD, _HOT, strict=True))
        canvas.dot(draw, node, 0.36, f"#{colour.hex()}")
    reach = max(0.35 * canvas.scale, 3)
    for x, y in map(canvas.at, deaths):
        for slope in (reach, -reach):
            draw.line((x - reach, y - slope, x + reach, y + slope), artwork.GHOST_COLOURS[0], 3)
    return picture
