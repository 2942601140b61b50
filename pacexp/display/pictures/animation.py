"""A replay as an animated GIF."""

import io
import math
from collections.abc import Iterator
from itertools import islice

from PIL import Image, ImageDraw

from pacexp.display.pictures import artwork
from pacexp.display.pictures.artwork import Canvas
from pacexp.engines.game import View
from pacexp.maze.direction import LEFT
from pacexp.runs.games.replay import Replay

MAX_FRAMES = 900  # a longer game is sped up to fit
_PIXELS_A_TILE = 14
_CAPTION_PIXELS = 22
_MOUTH_DEGREES = (45, 25, 4, 25)


def animation(replay: Replay, first_tick: int, last_tick: int) -> bytes:
    stride = math.ceil((last_tick - first_tick + 1) / MAX_FRAMES)
    shown = islice(replay.views(), first_tick, last_tick + 1)
    views = [v for v in shown if (v.tick - first_tick) % stride == 0 or v.tick == last_tick]
    frames = _frames(views)
    milliseconds = [round(100 * replay.rules.tick_seconds) * 10] * (len(views) - 1) + [1500]
    gif = io.BytesIO()
    next(frames).save(
        gif, "GIF", save_all=True, append_images=frames, duration=milliseconds, loop=0
    )
    return gif.getvalue()


def _frames(views: list[View]) -> Iterator[Image.Image]:
    canvases = {maze: Canvas(maze, _PIXELS_A_TILE) for maze in {view.maze for view in views}}
    walls = {maze: canvas.walls() for maze, canvas in canvases.items()}
    width, height = (max(canvas.size[axis] for canvas in canvases.values()) for axis in (0, 1))
    palette = _palette()
    for number, view in enumerate(views):
        canvas = canvases[view.maze]
        picture = Image.new("RGB", (max(width, 260), height + _CAPTION_PIXELS))
        picture.paste(walls[view.maze])
        draw = ImageDraw.Draw(picture)
        for nodes, radius in ((view.pills, 0.1), (view.power_pills, 0.33)):
            for node in nodes:
                canvas.dot(draw, node, radius, artwork.PILL_COLOUR)
        pixels = max(round(1.25 * canvas.scale), 4)
        heading = LEFT if view.heading is None else view.heading
        sprites = [
            (view.pacman, 0.0, artwork.pacman_sprite(pixels, heading, _MOUTH_DEGREES[number % 4]))
        ]
        if view.fruit:
            sprites.insert(0, (view.fruit.node, 0.0, artwork.fruit_sprite(pixels, view.fruit.kind)))
        for index, ghost in enumerate(view.ghosts):
            colour = artwork.EDIBLE if ghost.edible else artwork.GHOST_COLOURS[index]
            in_lair = ghost.node == view.maze.lair
            if not in_lair or canvas.geometry.lair:
                aside = index - 1.5 if in_lair else 0.0
                sprites.append(
                    (ghost.node, aside, artwork.ghost_sprite(pixels, ghost.heading, colour))
                )
        for node, aside, sprite in sprites:
            x, y = canvas.at(node)
            corner = round(x + aside * canvas.scale - pixels / 2), round(y - pixels / 2)
            picture.paste(sprite, corner, sprite)
        caption = f"Level {view.level}    Lives {max(view.lives, 0)}    Score {view.score}"
        draw.text((10, height), caption, artwork.WHITE, artwork.font())
        yield picture.quantize(palette=palette, dither=Image.Dither.NONE)


def _palette() -> Image.Image:
    """Make a palette with four shades of each colour. Sharing it keeps the GIF small."""
    colours = (
        artwork.WHITE,
        artwork.WALL,
        artwork.YELLOW,
        artwork.PILL_COLOUR,
        *artwork.GHOST_COLOURS,
        *artwork.FRUIT_COLOURS,
    )
    shades = [
        c * shade // 4 for name in colours for shade in range(1, 5) for c in bytes.fromhex(name[1:])
    ]
    palette = Image.new("P", (1, 1))
    palette.putpalette([0, 0, 0, *shades])
    return palette
