"""Draws a histogram of a run's scores. It uses Pillow, since matplotlib is slow to import."""

import io
import math
from collections.abc import Sequence
from statistics import fmean, median

import numpy as np
from PIL import Image, ImageDraw

from pacexp.display.pictures.artwork import font
from pacexp.display.text import number, printable

_SIZE = (620, 380)
_LEFT, _TOP, _RIGHT, _BOTTOM = 60, 60, 580, 305
_INK, _GRID, _BAR, _MEAN = "#1c2330", "#e3e6ec", "#56b4e9", "#d55e00"


def score_chart(scores: Sequence[int], title: str, note: str) -> bytes:
    bins = min(40, max(8, round(2 * math.sqrt(len(scores)))))
    width = _round_step(max(scores) - min(scores), bins)
    low, high = min(scores) // width * width, (max(scores) // width + 1) * width
    counts = np.bincount([(score - low) // width for score in scores]).tolist()

    def x(score: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (score - low) / (high - low)

    def y(count: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * count / max(counts)

    picture = Image.new("RGB", _SIZE, "white")
    draw = ImageDraw.Draw(picture)

    def write(at: tuple[float, float], text: str, anchor: str = "mm", colour: str = _INK) -> None:
        draw.text(at, text, colour, font(), anchor)

    for count in range(0, max(counts) + 1, _round_step(max(counts), 6)):
        draw.line((_LEFT, y(count), _RIGHT, y(count)), _GRID)
        write((_LEFT - 8, y(count)), number(count), "rm")
    for index, count in enumerate(counts):
        edge = low + index * width
        draw.rectangle((x(edge), y(count), x(edge + width), _BOTTOM), _BAR, "white")
    draw.line((_LEFT, _BOTTOM, _RIGHT, _BOTTOM), _INK)
    for score in range(low, high + 1, width * math.ceil(len(counts) / 6)):
        draw.line((x(score), _BOTTOM, x(score), _BOTTOM + 4), _INK)
        write((x(score), _BOTTOM + 15), number(score) if score < 1e9 else f"{score:.2e}")
    averages = ("mean", fmean(scores), _MEAN), ("median", median(scores), _INK)
    for row, (name, value, colour) in enumerate(averages):
        draw.line((x(value), _TOP - 4, x(value), _BOTTOM), colour, 2)
        left, middle = _LEFT + 120 + 190 * row, _TOP - 20  # of its entry in the legend
        draw.line((left, middle, left + 18, middle), colour, 2)
        write((left + 24, middle), f"{name} {number(value)}", "lm", colour)
    write((_SIZE[0] / 2, 16), printable(title)[:90])
    write((_LEFT - 8, _TOP - 16), "games", "rm")
    write((_SIZE[0] / 2, _BOTTOM + 38), "score")
    write((_SIZE[0] / 2, _BOTTOM + 60), note)
    png = io.BytesIO()
    picture.save(png, "PNG")
    return png.getvalue()


def _round_step(extent: int, most_steps: int) -> int:
    """Return the least of 1, 2, 5, 10, 20 ... that covers `extent` in `most_steps` steps."""
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return next(step for step in steps if step * most_steps >= extent)
