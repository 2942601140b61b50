"""Mazes and actors drawn with Pillow."""

import functools

from PIL import Image, ImageDraw, ImageFont

from pacexp.maze.geometry import geometry_of
from pacexp.maze.graph import Maze

BLACK, WHITE, WALL, YELLOW, PILL_COLOUR = "#000000", "#ffffff", "#3346ff", "#ffe135", "#ffd9b8"
GHOST_COLOURS = ("#ff2d2d", "#ffa6e3", "#ffa33d", "#3de8ff")
EDIBLE = "#2233ff"
FRUIT_COLOURS = ("#ff2d2d", "#ff5c8a", "#ffa33d", "#b9772e", "#3ddc54", "#b8e62e", "#ffe135")
LEAF = "#3ddc54"

# A wall's outline is what is left of a wide stroke along a corridor under a narrower black one.
WALL_STROKE, FLOOR_STROKE = 1.56, 1.32
MARGIN = 0.5  # tiles round the maze
CAPTION_PIXELS = 22
_SMOOTHING = 3
_LONGEST_SIDE = 1000


class Canvas:
    """A canvas draws one maze at one scale."""

    def __init__(self, maze: Maze, most_pixels_a_tile: int) -> None:
        self.geometry = geometry_of(maze)
        width, height = self.geometry.width + 2 * MARGIN, self.geometry.height + 2 * MARGIN
        self.scale = min(most_pixels_a_tile, max(_LONGEST_SIDE // int(max(width, height)), 2))
        self.size = round(width * self.scale), round(height * self.scale)

    def at(self, node: int) -> tuple[float, float]:
        x, y = self.geometry.positions[node].tolist()
        return (x + 0.5 + MARGIN) * self.scale, (y + 0.5 + MARGIN) * self.scale

    def dot(self, draw: ImageDraw.ImageDraw, node: int, radius: float, colour: str) -> None:
        (x, y), reach = self.at(node), radius * self.scale
        draw.ellipse((x - reach, y - reach, x + reach, y + reach), colour)

    def walls(self) -> Image.Image:
        geometry, scale = self.geometry, self.scale * _SMOOTHING
        picture = Image.new("RGB", (self.size[0] * _SMOOTHING, self.size[1] * _SMOOTHING), BLACK)
        draw = ImageDraw.Draw(picture)
        for stroke, colour in ((WALL_STROKE, WALL), (FLOOR_STROKE, BLACK)):
            for segment in [*geometry.corridors, *filter(None, [geometry.lair])]:
                ends = [(end + 0.5 + MARGIN) * scale for end in segment]
                (left, right), (top, bottom) = sorted(ends[::2]), sorted(ends[1::2])
                reach = stroke * scale / 2
                box = (left - reach, top - reach, right + reach, bottom + reach)
                draw.rounded_rectangle([round(edge) for edge in box], int(reach) - 1, colour)
        for gate in geometry.gates:
            (x, y), reach = (pixels * _SMOOTHING for pixels in self.at(gate)), 0.6 * scale
            draw.line((x - reach, y, x + reach, y), GHOST_COLOURS[1], max(scale // 7, 1))
        return picture.reduce(_SMOOTHING)


@functools.cache
def pacman_sprite(pixels: int, heading: int, mouth_degrees: int) -> Image.Image:
    picture = Image.new("RGBA", (96, 96))
    draw, facing = ImageDraw.Draw(picture), 90 * (heading - 1)
    draw.pieslice((2, 2, 94, 94), facing + mouth_degrees, facing + 360 - mouth_degrees, YELLOW)
    return picture.resize((pixels, pixels), Image.Resampling.BOX)


@functools.cache
def ghost_sprite(pixels: int, heading: int, colour: str) -> Image.Image:
    picture = Image.new("RGBA", (96, 96))
    draw = ImageDraw.Draw(picture)
    draw.pieslice((4, 2, 92, 90), 180, 360, colour)
    skirt = [(92 - 88 * point / 6, 78 if point % 2 else 94) for point in range(7)]
    draw.polygon([(4, 45), (92, 45), *skirt], colour)
    across, down = ((0, -6), (6, 0), (0, 6), (-6, 0))[heading]
    for x in (30, 66):
        if colour == EDIBLE:
            draw.ellipse((x - 7, 33, x + 7, 47), PILL_COLOUR)
        else:
            draw.ellipse((x - 13, 24, x + 13, 56), WHITE)
            draw.ellipse((x + across - 7, 33 + down, x + across + 7, 47 + down), EDIBLE)
    return picture.resize((pixels, pixels), Image.Resampling.BOX)


@functools.cache
def fruit_sprite(pixels: int, kind: int) -> Image.Image:
    picture = Image.new("RGBA", (96, 96))
    draw = ImageDraw.Draw(picture)
    draw.ellipse((14, 26, 82, 94), FRUIT_COLOURS[kind], WHITE, 7)
    draw.polygon([(46, 34), (52, 6), (84, 2), (72, 26)], LEAF)
    return picture.resize((pixels, pixels), Image.Resampling.BOX)


@functools.cache
def font() -> ImageFont.ImageFont | ImageFont.FreeTypeFont:
    return ImageFont.load_default(13)
