"""Plots of means against a key, with a panel for each maze."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from matplotlib.axes import Axes

from pacexp.display.reports.plots.drawing import (
    COLOURS,
    POINTS,
    Plot,
    Style,
    as_plot,
    new_figure,
    plain_text,
    tidy,
)
from pacexp.display.text import MISSING

MOST_PANELS = 30
MOST_LINES = 2 * len(COLOURS)

_MARKERS = "os^Dv<>P"
_HOLLOW = {"color": "#555555", "marker": "o", "markerfacecolor": "white", "markersize": 5}
_ALIKE_WITHIN = 4  # panels share a scale if their highest values differ by no greater factor
_CHARACTERS_ACROSS = 60
_MOST_NAMES = 36


class Point(NamedTuple):
    x: Any
    y: float
    low: float = math.nan
    high: float = math.nan
    hollow: bool = False
    """It is proven worse than another."""


Lines = Mapping[str, Sequence[Point]]


def line_plot(panels: Mapping[str, Lines], x_label: str, y_label: str, caption: str) -> Plot:
    """A panel for each title, with a line for each label. The caption gets what else there is."""
    labels = dict.fromkeys(label for lines in panels.values() for label in lines)
    styles = {label: _style(index) for index, label in enumerate(labels)}
    points = [point for lines in panels.values() for point in _points(lines)]
    hollow = {"hollow: proven worse": _HOLLOW} if any(point.hollow for point in points) else {}
    columns = 1 if len(panels) == 1 else 2 if len(panels) <= 6 else 3
    rows, across = math.ceil(len(panels) / columns), _CHARACTERS_ACROSS // columns
    names_inches = max(_names_inches(_places(lines), across) for lines in panels.values())
    panel_inches = (2.9, 1.9, 1.5)[columns - 1] + names_inches
    figure = new_figure(0.4 + panel_inches * rows, {**styles, **hollow})

    tops = [_top(_points(lines)) for lines in panels.values()]
    shares_scale = max(tops) <= _ALIKE_WITHIN * min(tops)
    for index, (title, lines) in enumerate(panels.items()):
        axes = figure.add_subplot(rows, columns, index + 1)
        _draw(axes, lines, styles)
        _label_places(axes, _places(lines), across, title)
        axes.set_ylim(0, 1.05 * (max(tops) if shares_scale else tops[index]))
        axes.locator_params(axis="y", nbins=7 - columns)
        axes.set_title("\n".join(plain_text(p, across + 4) for p in title.split(", ")), size=POINTS)
        if index + columns >= len(panels):
            axes.set_xlabel(plain_text(x_label, across + 6), size=POINTS)
        tidy(axes)
    figure.supylabel(y_label, size=POINTS)

    if len(panels) > 1:
        caption += (
            " The panels share a scale." if shares_scale else " Each panel has its own scale."
        )
    if any(_are_numbers(xs) and len(xs) > 2 for xs in map(_places, panels.values())):
        caption += f" The values of {x_label} are evenly spaced, not to scale."
    if hollow:
        caption += " A hollow mark is proven worse than another on the same games."
    return as_plot(figure, caption)


def _style(index: int) -> Style:
    turn, place = divmod(index, len(COLOURS))
    marker = _MARKERS[(place + turn) % len(_MARKERS)]
    return {"color": COLOURS[place], "marker": marker, "markersize": 5}


def _points(lines: Lines) -> list[Point]:
    return [point for points in lines.values() for point in points]


def _top(points: Sequence[Point]) -> float:
    return max((value for p in points for value in (p.y, p.high) if value > 0), default=1)


def _are_numbers(xs: Iterable[Any]) -> bool:
    return all(isinstance(x, int | float) and not isinstance(x, bool) for x in xs)


def _places(lines: Lines) -> list[Any]:
    xs = list(dict.fromkeys(point.x for point in _points(lines)))
    return sorted(xs) if _are_numbers(xs) else xs


def _draw(axes: Axes, lines: Lines, styles: Mapping[str, Style]) -> None:
    """Each value has a slot, in which its points stand side by side, so that no bar hides one."""
    slots: dict[Any, list[tuple[str, Point]]] = {x: [] for x in _places(lines)}
    for label, points in lines.items():
        for point in points:
            slots[point.x].append((label, point))
    placed: dict[str, list[tuple[float, Point]]] = {label: [] for label in lines}
    for middle, slot in enumerate(slots.values()):
        step = min(0.2, 0.8 / len(slot))
        for index, (label, point) in enumerate(slot):
            placed[label].append((middle + step * (index - (len(slot) - 1) / 2), point))
        if all(math.isnan(point.y) for _, point in slot):
            at = axes.get_xaxis_transform()
            axes.text(middle, 0.02, MISSING, transform=at, ha="center", size=POINTS)
    for label, own in placed.items():
        is_a_curve = (
            _are_numbers(slots) and len({p.x for _, p in own}) == len(own) <= _MOST_NAMES / 3
        )
        _draw_line(axes, own, styles[label], is_a_curve)
    axes.set_xlim(-0.5, len(slots) - 0.5)


def _draw_line(
    axes: Axes, placed: Sequence[tuple[float, Point]], style: Style, is_a_curve: bool
) -> None:
    xs, points = [x for x, _ in placed], [point for _, point in placed]
    axes.vlines(xs, [p.low for p in points], [p.high for p in points], style["color"], lw=1)
    # A solid line through uncertain means would pass for a trend.
    line = "-" if all(math.isnan(point.low) for point in points) else ":"
    shown = {"clip_on": False, **style}  # a mean of 0 lies on the axis
    axes.plot(xs, [point.y for point in points], linestyle=line if is_a_curve else "", **shown)
    if beaten := [(x, point.y) for x, point in placed if point.hollow]:
        axes.plot(*zip(*beaten, strict=True), linestyle="", markerfacecolor="white", **shown)


def _names(places: Sequence[Any]) -> list[str]:
    if _are_numbers(places):
        return [f"{x:.3g}" if x != int(x) else str(int(x)) for x in places]
    return [plain_text(str(x), 32) for x in places]


def _names_inches(places: Sequence[Any], across: int) -> float:
    """The height of names that must be slanted to fit; numbers are thinned out instead."""
    longest = max(map(len, _names(places)))
    must_slant = (
        not _are_numbers(places) and len(places) > 1 and (longest + 1) * len(places) > across
    )
    return 0.06 * longest if must_slant else 0


def _label_places(axes: Axes, places: Sequence[Any], across: int, title: str) -> None:
    names = _names(places)
    slant: Style = {}
    room = across // (max(map(len, names)) + 1)
    if _names_inches(places, across):
        room, slant = _MOST_NAMES * across // _CHARACTERS_ACROSS, {"rotation": 45, "ha": "right"}
    shown = range(0, len(places), math.ceil(len(places) / max(room, 1)))
    if len(places) == 1 and f"={places[0]}" in title:
        shown = range(0)
    axes.set_xticks(shown, [names[place] for place in shown], rotation_mode="anchor", **slant)
