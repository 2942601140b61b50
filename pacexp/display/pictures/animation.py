"""A replay as an animated GIF."""

import io
import math
from collections.abc import Iterator
from itertools import islice, product

from PIL import Image, ImageColor, ImageDraw

from pacexp.display.pictures import artwork
from pacexp.display.pictures.artwork import Canvas
from pacexp.engines.game import View
from pacexp.maze.direction import LEFT
from pacexp.runs.games.replay import Replay

MAX_FRAMES = 900  # a longer game is sped up to fit
_PIXELS_A_TILE = 14
_MOUTH_DEGREES = (45, 25, 4, 25)


def animation(replay: Replay, first_tick: int, last_tick: int) -> bytes:
    stride = math.ceil((last_tick - first_tick + 1) / MAX_FRAMES)
    shown = islice(replay.views(), first_tick, last_tick + 1)
    views = [v for v in shown if (v.tick - first_tick) % stride == 0 or v.tick == last_tick]
    frames, gif = _frames(views), io.BytesIO()
    milliseconds = [round(100 * replay.setup.rules.tick_seconds) * 10] * (len(views) - 1) + [1500]
    first = next(frames)
    first.save(gif, "GIF", save_all=True, append_images=frames, duration=milliseconds, loop=0)
    return gif.getvalue()


def _frames(views: list[View]) -> Iterator[Image.Image]:
    canvases = {maze: Canvas(maze, _PIXELS_A_TILE) for maze in {view.maze for view in views}}
    walls = {maze: canvas.walls() for maze, canvas in canvases.items()}
    width, height = (max(canvas.size[axis] for canvas in canvases.values()) for axis in (0, 1))
    palette = _palette()
    for number, view in enumerate(views):
        canvas = canvases[view.maze]
        picture = Image.new("RGB", (max(width, 260), height + artwork.CAPTION_PIXELS))
        picture.paste(walls[view.maze])
        draw = ImageDraw.Draw(picture)
        for nodes, radius in ((view.pills, 0.1), (view.power_pills, 0.33)):
            for node in nodes:
                canvas.dot(draw, node, radius, artwork.PILL_COLOUR)
        pixels = max(round(1.25 * canvas.scale), 4)
        for node, aside, sprite in _sprites(view, pixels, _MOUTH_DEGREES[number % 4]):
            x, y = canvas.at(node)
            if not aside or canvas.geometry.lair:  # some mazes have no room to show a lair
                corner = round(x + aside * canvas.scale - pixels / 2), round(y - pixels / 2)
                picture.paste(sprite, corner, sprite)
        caption = f"Level {view.level}    Lives {max(view.lives, 0)}    Score {view.score}"
        draw.text((10, height), caption, artwork.WHITE, artwork.font())
        yield picture.quantize(palette=palette, dither=Image.Dither.NONE)


def _sprites(view: View, pixels: int, mouth: int) -> Iterator[tuple[int, float, Image.Image]]:
    """Yield each sprite with its node, and with the tiles by which it stands aside in the lair."""
    if view.fruit:
        yield view.fruit.node, 0, artwork.fruit_sprite(pixels, view.fruit.kind)
    heading = LEFT if view.heading is None else view.heading
    yield view.pacman, 0, artwork.pacman_sprite(pixels, heading, mouth)
    for index, ghost in enumerate(view.ghosts):
        colour = artwork.EDIBLE if ghost.edible else artwork.GHOST_COLOURS[index]
        aside = index - 1.5 if ghost.node == view.maze.lair else 0
        yield ghost.node, aside, artwork.ghost_sprite(pixels, ghost.heading, colour)


def _palette() -> Image.Image:
    """Make a palette with four shades of each colour. Sharing it keeps the GIF small."""
    colours = [artwork.WHITE, artwork.WALL, artwork.YELLOW, artwork.PILL_COLOUR]
    colours += [*artwork.GHOST_COLOURS, *artwork.FRUIT_COLOURS]
    shades = [0, 0, 0]
    for colour, quarters in product(colours, range(1, 5)):
        shades += [part * quarters // 4 for part in ImageColor.getrgb(colour)]
    palette = Image.new("P", (1, 1))
    palette.putpalette(shades)
    return palette
