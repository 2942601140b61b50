"""A drawing for a report, saved as PNG and PDF. All lengths are points, from the top left corner.

matplotlib draws the lines and the text, but we place them: its axes and its automatic layout would
take most of a small sweep's time. None of matplotlib's global state is touched.
"""

import functools
import io
import math
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.backends.backend_pdf import FigureCanvasPdf
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D, Transform
from PIL import Image

from pacexp.display.document import Plot
from pacexp.display.text import printable, shortened

# Okabe and Ito's colours, which stay apart for colour-blind readers.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")
WIDTH = 160 / 25.4 * 72  # the text width of A4, so that a document need not scale a plot
LINE = 14  # the height of a line of text
TICK = 3.5  # the length of a tick on an axis

Style = Mapping[str, Any]
"""Properties of matplotlib's `Line2D`."""
Position = tuple[float, float]
Ticks = Mapping[float, str]
"""The labels on an axis, by their values."""

GRID: Style = {"color": "#ebebeb", "linewidth": 0.8}

_AXIS: Style = {"color": "black", "linewidth": 0.8}
_FONT = FontProperties(size=10)
_HALF_HEIGHT = 3.5  # of a digit
_ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}
_PIXELS_AN_INCH = 200
_SYMBOL_WIDTH, _LEGEND_GAP = 20, 10


class Scale(NamedTuple):
    """A scale turns values into positions, with `low` at `start` and `high` at `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return self.start + (self.end - self.start) * (value - self.low) / (self.high - self.low)


class Drawing:
    """A drawing is as wide as A4's text. Its legend and its note go below the given `height`."""

    def __init__(self, height: float, legend: Mapping[str, Style], note: str) -> None:
        labels = [fitted(label, WIDTH - _SYMBOL_WIDTH - _LEGEND_GAP) for label in legend]
        column = _SYMBOL_WIDTH + max(map(text_width, labels)) + _LEGEND_GAP
        columns = max(1, min(len(labels), int(WIDTH // column)))
        total = height + LINE * (math.ceil(len(labels) / columns) + bool(note) + 0.5)
        self._figure = Figure((WIDTH / 72, total / 72), _PIXELS_AN_INCH, facecolor="white")
        to_inches = Affine2D().scale(1, -1).translate(0, total).scale(1 / 72)
        self._place = to_inches + self._figure.dpi_scale_trans
        for index, (label, style) in enumerate(zip(labels, legend.values(), strict=True)):
            x = (WIDTH - columns * column + _LEGEND_GAP) / 2 + index % columns * column
            y = height + LINE * (index // columns + 0.7)
            ends_and_middle = [(x, y), (x + 8, y), (x + 16, y)]
            self.line(ends_and_middle, {"linestyle": "", **style, "markevery": [1]})
            self.text((x + _SYMBOL_WIDTH, y), label, "left")
        self.text((WIDTH / 2, total - 0.7 * LINE), fitted(note, WIDTH))
        self._note = note

    def line(self, positions: Sequence[Position], style: Style) -> None:
        """Draw a line through the positions, a marker on each, or both, as the style says."""
        xs, ys = [x for x, _ in positions], [y for _, y in positions]
        self._figure.add_artist(Line2D(xs, ys, transform=self._place, **style))

    def segments(self, ends: Sequence[tuple[Position, Position]], style: Style) -> None:
        gap = (math.nan, math.nan)
        positions = [position for pair in ends for position in (*pair, gap)]
        self.line(positions, {"solid_capstyle": "butt", **style})

    def text(self, at: Position, text: str, align: str = "centre", degrees: float = 0) -> None:
        """Write one line, with the middle of its height at the position."""
        start = -_ALIGNMENTS[align] * text_width(text), -_HALF_HEIGHT
        turned = Affine2D().translate(*start).rotate_deg(degrees).scale(1, -1).translate(*at)
        if text.strip():
            self._figure.add_artist(_Text(text, turned + self._place, degrees))

    def axes(
        self, x: Scale, y: Scale, x_ticks: Ticks, y_ticks: Ticks, slants: bool = False
    ) -> None:
        left, bottom = x.start, y.start
        self.line([(left, y.end), (left, bottom), (x.end, bottom)], _AXIS)
        self.segments([((x(at), bottom), (x(at), bottom + TICK)) for at in x_ticks], _AXIS)
        self.segments([((left - TICK, y(at)), (left, y(at))) for at in y_ticks], _AXIS)
        align, degrees = ("right", 45) if slants else ("centre", 0)
        for value, label in x_ticks.items():
            self.text((x(value), bottom + TICK + LINE / 2), label, align, degrees)
        for value, label in y_ticks.items():
            self.text((left - 2 * TICK, y(value)), label, "right")

    def as_plot(self, name: str, caption: str) -> Plot:
        png, pdf, canvas = io.BytesIO(), io.BytesIO(), FigureCanvasAgg(self._figure)
        canvas.draw()
        pixels = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
        indexed = pixels.convert("RGB").quantize(palette=_palette(), dither=Image.Dither.NONE)
        indexed.save(png, "PNG", compress_level=3, dpi=(_PIXELS_AN_INCH, _PIXELS_AN_INCH))
        with warnings.catch_warnings(action="ignore"):  # about letters that the font lacks
            undated = {"Creator": None, "Producer": None, "CreationDate": None}
            FigureCanvasPdf(self._figure).print_pdf(pdf, metadata=undated)
        return Plot(name, f"{caption} {self._note}".strip(), png.getvalue(), pdf.getvalue())


class _Text(Artist):
    """One line of plain text, which is never read as a formula. `place` starts at its baseline."""

    def __init__(self, text: str, place: Transform, degrees: float) -> None:
        super().__init__()
        self.text, self.place, self.degrees = text, place, degrees

    def draw(self, renderer: RendererBase) -> None:
        context = renderer.new_gc()
        if isinstance(renderer, RendererAgg):  # filling an outline is much faster
            context.set_linewidth(0)
            context.set_snap(False)
            renderer.draw_path(context, _outline(self.text), self.place, (0, 0, 0))
        else:
            x, y = self.place.transform((0, 0))
            renderer.draw_text(context, x, y, self.text, _FONT, self.degrees)


@functools.lru_cache(1000)
def _outline(text: str) -> Path:
    with warnings.catch_warnings(action="ignore"):  # about letters that the font lacks
        points, codes = text_to_path.get_text_path(_FONT, text)
    scale = _FONT.get_size() / text_to_path.FONT_SCALE
    return Path(scale * np.reshape(points, (-1, 2)), codes)


@functools.cache
def _palette() -> Image.Image:
    """Make a palette in which each colour fades to white. A PNG with one is quicker to write."""
    shares = np.linspace(0, 1, 17)[:, None]
    colours = np.array([to_rgb(colour) for colour in COLOURS])[:, None]
    palette = Image.new("P", (1, 1))
    palette.putpalette((255 * (1 - shares * (1 - colours))).astype(np.uint8).tobytes())
    return palette


def text_width(text: str) -> float:
    return float(np.asarray(_outline(text).vertices)[:, 0].max(initial=0))


def fitted(text: str, width: float) -> str:
    """Make one line of a user's text, and shorten it until it is no wider than `width`."""
    shown = text = printable(text)
    while len(shown) > 4 and text_width(shown) > width:
        shown = shortened(text, max(4, int(len(shown) * width / text_width(shown))))
    return shown


def axis_ends(values: Sequence[float]) -> tuple[float, float]:
    """Return the ends of an axis that holds 0 and all the values, with a little room to spare."""
    lowest = min((value for value in values if value < 0), default=0)
    return 1.05 * lowest, 1.05 * max((value for value in values if value > 0), default=1)


def ticks(low: float, high: float, most: int) -> Ticks:
    """Choose round values from `low` to `high`."""
    values = MaxNLocator(most, steps=[1, 2, 2.5, 5, 10]).tick_values(low, high)
    return {value: _label(value) for value in values if low <= value <= high}


def _label(value: float) -> str:
    return f"{value:.3g}".replace("e+0", "e").replace("e+", "e") if value >= 1e6 else f"{value:,g}"
