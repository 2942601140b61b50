"""Plots as PNG bytes. No backend or global state of matplotlib's is touched."""

import io
import math
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from pacexp.display.text import MISSING, printable

# Okabe and Ito's colours, which stay apart for colour-blind readers.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")
_MARKERS = "os^Dv<>P"
MOST_PANELS = 12


class Point(NamedTuple):
    x: Any
    y: float
    low: float = math.nan
    high: float = math.nan
    hollow: bool = False


Lines = Mapping[str, Sequence[Point]]


def line_plot(
    panels: Mapping[str, Lines], x_label: str, y_label: str, joined: bool = True, note: str = ""
) -> bytes:
    """A panel for each title, with a line for each label. `note` stands above them."""
    columns = len(panels) if len(panels) <= 4 else 3
    rows = math.ceil(len(panels) / columns)
    figure = Figure((max(5.8, 3.0 * columns), 1.2 + 2.6 * rows), layout="constrained")
    labels = list(dict.fromkeys(label for lines in panels.values() for label in lines))
    for index, (title, lines) in enumerate(panels.items()):
        axes = figure.add_subplot(rows, columns, index + 1)
        _draw_lines(axes, {label: lines.get(label, ()) for label in labels}, joined)
        axes.set_title(plain_text(title), fontsize=10)
        axes.set_xlabel(plain_text(x_label))
        axes.set_ylabel("" if index % columns else y_label)
    if note:
        figure.suptitle(note, fontsize=8)
    if any(labels):
        shown = [plain_text(label, 50) for label in labels]
        handles = [Line2D([], [], linestyle="", **_style(index)) for index in range(len(labels))]
        across = 2 if max(map(len, shown)) < 38 else 1
        figure.legend(handles, shown, loc="outside lower center", ncols=across, fontsize=8)
    return as_png(figure)


def _style(index: int) -> dict[str, Any]:
    colour, marker = COLOURS[index % len(COLOURS)], _MARKERS[index % len(_MARKERS)]
    return {"color": colour, "marker": marker, "markersize": 5}


def _draw_lines(axes: Axes, lines: Lines, joined: bool) -> None:
    xs = list(dict.fromkeys(point.x for points in lines.values() for point in points))
    numeric = all(isinstance(x, int | float) and not isinstance(x, bool) for x in xs)
    has_intervals = not all(math.isnan(p.low) for points in lines.values() for p in points)
    for index, points in enumerate(lines.values()):
        points = sorted(points) if numeric else points
        nudge = 0.4 * (index - (len(lines) - 1) / 2) / len(lines)
        places = [p.x if numeric else xs.index(p.x) + nudge for p in points]
        axes.errorbar(
            places,
            [p.y for p in points],
            [[p.y - p.low for p in points], [p.high - p.y for p in points]],
            # A solid line through uncertain means would pass for a trend.
            linestyle=(":" if has_intervals else "-") if numeric and joined else "",
            elinewidth=0.7,
            capsize=2,
            **_style(index),
        )
        for place, point in zip(places, points, strict=True):
            if point.hollow:
                axes.plot(place, point.y, markerfacecolor="white", zorder=3, **_style(index))
    for x in xs:
        if all(math.isnan(p.y) for points in lines.values() for p in points if p.x == x):
            place = x if numeric else xs.index(x)
            axes.update_datalim([(place, 0)])
            axes.text(place, 0.02, MISSING, transform=axes.get_xaxis_transform(), ha="center")
    axes.autoscale_view()
    if not numeric:
        labels = [plain_text(str(x), 28) for x in xs]
        slanted: dict[str, Any] = (
            {"rotation": 30, "ha": "right"} if len("".join(labels)) > 45 else {}
        )
        axes.set_xticks(range(len(xs)), labels, **slanted)
        axes.set_xlim(-0.5, len(xs) - 0.5)
    else:
        if min(xs) > 0 and max(xs) >= 50 * min(xs):
            axes.set_xscale("log")
        if len(xs) <= 8:
            rotation = 45 if max(xs) >= 1000 else 0
            axes.set_xticks(xs, [f"{x:g}" for x in xs], fontsize=8, rotation=rotation)
            axes.minorticks_off()
    if not has_intervals:
        axes.set_ylim(0, 1.05 * axes.get_ylim()[1])  # or noise would look like a trend
    tidy(axes)


def tidy(axes: Axes) -> None:
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    axes.set_axisbelow(True)


def plain_text(text: str, limit: int = 70) -> str:
    """A user's text, which matplotlib would read as a formula between dollar signs."""
    text = printable(text)
    return (text if len(text) <= limit else text[: limit - 1] + "…").replace("$", r"\$")


def as_png(figure: Figure) -> bytes:
    picture = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about glyphs that the font lacks
        figure.savefig(picture, format="png", dpi=100, metadata={"Software": None})
    return picture.getvalue()
