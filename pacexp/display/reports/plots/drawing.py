"""A report's figures, as PNG and PDF. No backend or global state of matplotlib's is touched."""

import io
import warnings
from collections.abc import Mapping
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter

from pacexp.display.text import printable, shortened

# Okabe and Ito's colours, which stay apart for colour-blind readers.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")
POINTS = 10  # the size of all text

_WIDTH_INCHES = 160 / 25.4  # the text width of A4, so that a document need not scale it
_CHARACTERS_ACROSS = 74
_HANDLE_CHARACTERS = 6
_LEGEND_ROW_INCHES = 0.22
_PIXELS_AN_INCH = 200

Style = Mapping[str, Any]


class Plot(NamedTuple):
    png: bytes
    pdf: bytes
    caption: str


def new_figure(inches_high: float, legend: Mapping[str, Style]) -> Figure:
    """Its legend goes below, and adds to its height."""
    labels = [plain_text(label, _CHARACTERS_ACROSS - _HANDLE_CHARACTERS) for label in legend]
    across = max(1, _CHARACTERS_ACROSS // (max(map(len, labels)) + _HANDLE_CHARACTERS))
    inches_high += _LEGEND_ROW_INCHES * -(-len(labels) // across)
    figure = Figure((_WIDTH_INCHES, inches_high), layout=ConstrainedLayoutEngine(hspace=0.06))
    handles = [Line2D([], [], **{"linestyle": "", **style}) for style in legend.values()]
    look = {"frameon": False, "fontsize": POINTS, "columnspacing": 1, "handletextpad": 0.3}
    figure.legend(handles, labels, loc="outside lower center", ncols=across, **look)
    return figure


def tidy(axes: Axes, values_along: str = "y") -> None:
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis=values_along, alpha=0.25)  # type: ignore[arg-type]
    axes.set_axisbelow(True)
    axes.tick_params(labelsize=POINTS)
    axis = axes.yaxis if values_along == "y" else axes.xaxis
    axis.set_major_formatter(FuncFormatter(lambda value, _: _tick(value)))


def plain_text(text: str, limit: int = 70) -> str:
    """A user's text, which matplotlib would read as a formula between dollar signs."""
    return shortened(printable(text), limit).replace("$", r"\$")


def as_plot(figure: Figure, caption: str) -> Plot:
    png, pdf = io.BytesIO(), io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about glyphs that the font lacks
        figure.get_layout_engine().execute(figure)  # type: ignore[union-attr]
        figure.set_layout_engine(None)  # it would lay out again for each file, and that is slow
        figure.savefig(png, format="png", dpi=_PIXELS_AN_INCH, metadata={"Software": None})
        unsigned = {"Creator": None, "Producer": None, "CreationDate": None}
        figure.savefig(pdf, format="pdf", metadata=unsigned)
    return Plot(png.getvalue(), pdf.getvalue(), caption)


def _tick(value: float) -> str:
    return f"{value:.3g}".replace("e+0", "e").replace("e+", "e") if value >= 1e6 else f"{value:,g}"
