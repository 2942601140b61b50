"""A drawing for a report, saved as PNG and PDF. All lengths are points, from the top left corner.

matplotlib draws the lines and the text, but we place them: its axes and its automatic layout would
take most of a small sweep's time. None of matplotlib's global state is touched.
"""

import functools
import io
import math
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_pdf import FigureCanvasPdf
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.textpath import text_to_path
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D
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

AXIS: Style = {"color": "black", "linewidth": 0.8}
GRID: Style = {"color": "#ebebeb", "linewidth": 0.8}

_FONT = FontProperties(size=10)
_PIXELS_AN_INCH = 200
_SYMBOL_WIDTH, _LEGEND_GAP = 20, 10


class Drawing:
    """A drawing of the given `height`, with a legend below that."""

    def __init__(self, height: float, legend: Mapping[str, Style]) -> None:
        labels = [fitted(label, WIDTH - _SYMBOL_WIDTH - _LEGEND_GAP) for label in legend]
        column = _SYMBOL_WIDTH + max(map(text_width, labels)) + _LEGEND_GAP
        columns = max(1, min(len(labels), int(WIDTH // column)))
        total = height + LINE * (math.ceil(len(labels) / columns) + 0.5)
        self._figure = Figure((WIDTH / 72, total / 72), _PIXELS_AN_INCH)
        to_inches = Affine2D().scale(1, -1).translate(0, total).scale(1 / 72)
        self._place = to_inches + self._figure.dpi_scale_trans
        for index, (label, style) in enumerate(zip(labels, legend.values(), strict=True)):
            x = (WIDTH - columns * column + _LEGEND_GAP) / 2 + index % columns * column
            y = height + LINE * (index // columns + 0.7)
            ends_and_middle = [(x, y), (x + 8, y), (x + 16, y)]
            self.line(ends_and_middle, {"linestyle": "", **style, "markevery": [1]})
            self.text((x + _SYMBOL_WIDTH, y), label, "left")

    def line(self, positions: Sequence[Position], style: Style) -> None:
        """Draw a line through the positions, a marker on each, or both, as the style says."""
        xs, ys = [x for x, _ in positions], [y for _, y in positions]
        self._figure.add_artist(Line2D(xs, ys, transform=self._place, **style))

    def segments(self, ends: Sequence[tuple[Position, Position]], style: Style) -> None:
        gap = (math.nan, math.nan)
        self.line([position for pair in ends for position in (*pair, gap)], style)

    def text(self, at: Position, text: str, align: str = "center", degrees: float = 0) -> None:
        """Write one line, with the middle of its height at the position. It is never a formula."""
        look: Style = {"ha": align, "va": "center_baseline", "font": _FONT, "parse_math": False}
        turn: Style = {"rotation": degrees, "rotation_mode": "anchor"}
        self._figure.text(at[0], at[1], text, transform=self._place, **look, **turn)

    def as_plot(self, name: str, caption: str) -> Plot:
        png, pdf, canvas = io.BytesIO(), io.BytesIO(), FigureCanvasAgg(self._figure)
        with warnings.catch_warnings(action="ignore"):  # about letters that the font lacks
            canvas.draw()
            pixels = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
            pixels.convert("RGB").save(png, "PNG", compress_level=3, dpi=(_PIXELS_AN_INCH,) * 2)
            undated = {"Creator": None, "Producer": None, "CreationDate": None}
            FigureCanvasPdf(self._figure).print_pdf(pdf, metadata=undated)
        return Plot(name, caption, png.getvalue(), pdf.getvalue())


@functools.lru_cache(1000)
def text_width(text: str) -> float:
    with warnings.catch_warnings(action="ignore"):  # about letters that the font lacks
        return text_to_path.get_text_width_height_descent(text, _FONT, ismath=False)[0]


def fitted(text: str, width: float) -> str:
    """A user's text as one line, shortened until it is no wider than `width`."""
    shown = text = printable(text)
    while len(shown) > 4 and text_width(shown) > width:
        shown = shortened(text, max(4, int(len(shown) * width / text_width(shown))))
    return shown


def ticks(top: float, most: int) -> dict[float, str]:
    """Round values from 0 to `top`, each with its label."""
    values = MaxNLocator(most, steps=[1, 2, 2.5, 5, 10]).tick_values(0, top)
    return {value: _label(value) for value in values if 0 <= value <= top}


def _label(value: float) -> str:
    return f"{value:.3g}".replace("e+0", "e").replace("e+", "e") if value >= 1e6 else f"{value:,g}"
