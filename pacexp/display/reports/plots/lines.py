"""Plots of means against a key, with a panel for each maze."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pacexp.display.document import Plot
from pacexp.display.reports.plots import drawing
from pacexp.display.reports.plots.drawing import COLOURS, LINE, TICK, WIDTH, Drawing, Scale, Style
from pacexp.display.text import MISSING

MOST_PANELS = 30
MOST_LINES = 2 * len(COLOURS)

_MARKERS = "os^Dv<>P"
_HOLLOW = {"color": "#555555", "marker": "o", "markerfacecolor": "white", "markersize": 5}
_ALIKE_WITHIN = 4  # panels share a scale if their highest values differ by no greater factor
_MOST_JOINED = 12  # more points than this get no line between them
_PANEL_HEIGHTS = (190, 105, 75)  # with one, two and three panels in a row
_GAP = 8
_SLANT = math.sqrt(0.5)  # the height and the width that slanted text takes, for each point of it


class Point(NamedTuple):
    x: Any
    y: float
    low: float = math.nan
    high: float = math.nan
    hollow: bool = False
    """This is true if the point's run is proven worse than another."""
    name: str = ""
    """If points have names, these are written below them, and `x` is a count on a log scale."""


Lines = Mapping[str, Sequence[Point]]
"""The points of each line, by the line's label."""


class _Panel:
    """The x axis of a panel has a slot of the same width for each of its `xs`.

    In the panel's own `lines`, x is a position on that axis, where the first slot's middle is 0.
    """

    def __init__(self, title: str, lines: Lines) -> None:
        self.title = title
        lay_out = _on_a_log_scale if _points(lines)[0].name else _side_by_side
        self.xs, self.lines = lay_out(lines)
        self.points = _points(self.lines)
        values = [value for point in self.points for value in (point.y, point.low, point.high)]
        self.lowest, self.highest = drawing.axis_ends(values)

    def x_labels(self, width: float) -> list[str]:
        if _are_numbers(self.xs):
            return [str(int(x)) if float(x).is_integer() else f"{x:.3g}" for x in self.xs]
        return [drawing.fitted(str(x), min(width, WIDTH / 3)) for x in self.xs]

    def slanted_height(self, width: float) -> float:
        """Return the height that slanted names need, or 0 if they fit into `width` unslanted."""
        widest, slots = max(map(drawing.text_width, self.x_labels(width))), len(self.xs)
        must_slant = not _are_numbers(self.xs) and slots > 1 and (widest + TICK) * slots > width
        return _SLANT * widest if must_slant else 0

    def x_ticks(self, width: float, slants: bool) -> dict[float, str]:
        """Return the labels by their slots. If not all fit, every second one does, and so on."""
        if len(self.xs) == 1 and f"={self.xs[0]}" in self.title:
            return {}
        labels = self.x_labels(width)
        needed = LINE if slants else max(map(drawing.text_width, labels)) + TICK
        step = math.ceil(needed * len(labels) / width)
        return {slot: labels[slot] for slot in range(0, len(labels), step)}


def line_plot(
    name: str, by_title: Mapping[str, Lines], x_label: str, y_label: str, caption: str, note: str
) -> Plot:
    """Draw a panel for each title, with the `note` below. The caption explains the scales."""
    panels = [_Panel(title, lines) for title, lines in by_title.items()]
    lowest, tops = min(panel.lowest for panel in panels), [panel.highest for panel in panels]
    shares_scale = max(tops) <= _ALIKE_WITHIN * min(tops)
    for panel in panels:
        panel.lowest, panel.highest = lowest, max(tops) if shares_scale else panel.highest
    if len(panels) > 1:
        caption += (
            " The panels share a scale." if shares_scale else " Each panel has its own scale."
        )
    if any(_are_numbers(panel.xs) and len(panel.xs) > 2 for panel in panels):
        caption += f" The values of {x_label} are evenly spaced, not to scale."
    labels = dict.fromkeys(label for panel in panels for label in panel.lines)
    legend = {label: _style(index) for index, label in enumerate(labels)}
    if any(point.hollow for panel in panels for point in panel.points):
        caption += " A hollow mark is clearly worse than another."
        legend["hollow: clearly worse"] = _HOLLOW
    return _draw_panels(panels, legend, x_label, y_label, note).as_plot(name, caption)


def _draw_panels(
    panels: Sequence[_Panel], legend: Mapping[str, Style], x_label: str, y_label: str, note: str
) -> Drawing:
    """Draw the panels in a grid, in which all cells have the same size and the same margins."""
    columns = 1 if len(panels) == 1 else 2 if len(panels) <= 6 else 3
    width, panel_height = (WIDTH - LINE) / columns, _PANEL_HEIGHTS[columns - 1]
    y_ticks = [drawing.ticks(panel.lowest, panel.highest, 7 - columns) for panel in panels]
    margin = 3 * TICK + max(drawing.text_width(text) for own in y_ticks for text in own.values())
    slanted = [panel.slanted_height(width - margin - _GAP) for panel in panels]
    below, margin = max(slanted), max(margin, max(slanted) - LINE)
    above = _GAP + LINE * max(len(p.title.split(", ")) if p.title else 0 for p in panels)
    row_height = above + panel_height + LINE + TICK + below
    height = row_height * math.ceil(len(panels) / columns) + LINE

    sheet = Drawing(height, legend, note)
    sheet.text((LINE / 2, (above + height - 2 * LINE - below) / 2), y_label, degrees=90)
    for index, panel in enumerate(panels):
        left, top = LINE + index % columns * width, index // columns * row_height + above
        x = Scale(-0.5, len(panel.xs) - 0.5, left + margin, left + width - _GAP)
        y = Scale(panel.lowest, panel.highest, top + panel_height, top)
        sheet.segments([((x.start, y(at)), (x.end, y(at))) for at in y_ticks[index]], drawing.GRID)
        slants = slanted[index] > 0
        sheet.axes(x, y, panel.x_ticks(x.end - x.start, slants), y_ticks[index], slants)
        _draw_lines(sheet, panel, x, y, legend)
        _draw_names(sheet, panel, x, y)
        title_lines = reversed(panel.title.split(", "))
        headings = {top - LINE * (row + 0.6): line for row, line in enumerate(title_lines)}
        if index + columns >= len(panels):  # the panel is the lowest of its column
            headings[y.start + TICK + below + 1.5 * LINE] = x_label
        for middle, text in headings.items():
            text = drawing.fitted(text, width - _GAP)
            rightmost = left + width - TICK - drawing.text_width(text) / 2
            sheet.text((min((x.start + x.end) / 2, rightmost), middle), text)
    return sheet


def _draw_lines(
    sheet: Drawing, panel: _Panel, x: Scale, y: Scale, styles: Mapping[str, Style]
) -> None:
    with_values = {round(point.x) for point in panel.points if not math.isnan(point.y)}
    for slot in {round(point.x) for point in panel.points} - with_values:
        sheet.text((x(slot), y.start - LINE / 2), MISSING)
    for label, points in panel.lines.items():
        style, slots = styles[label], {round(point.x) for point in points}
        bars = [((x(p.x), y(p.low)), (x(p.x), y(p.high))) for p in points]
        sheet.segments(bars, {"color": style["color"], "linewidth": 1})
        is_a_curve = _are_numbers(panel.xs) and len(slots) == len(points) <= _MOST_JOINED
        # A solid line through uncertain means would pass for a trend.
        kind = "-" if all(math.isnan(point.low) for point in points) else ":"
        means = [(x(point.x), y(point.y)) for point in points]
        sheet.line(means, {**style, "linestyle": kind if is_a_curve else ""})
        if beaten := [(x(point.x), y(point.y)) for point in points if point.hollow]:
            sheet.line(beaten, {**style, "linestyle": "", "markerfacecolor": "white"})


def _draw_names(sheet: Drawing, panel: _Panel, x: Scale, y: Scale) -> None:
    """Write each point's name below its bar, unless that would cover a name that is there."""
    taken: list[tuple[float, float, float]] = []
    for point in (point for point in panel.points if point.name):
        name, across = drawing.fitted(point.name, WIDTH / 5), x(point.x)
        down = min(y(min(point.y, point.low)) + 0.7 * LINE, y.start - LINE / 2)
        reach = drawing.text_width(name) / 2 + TICK
        if all(abs(across - a) > reach + other or abs(down - b) > LINE for a, b, other in taken):
            taken.append((across, down, reach))
            sheet.text((across, down), name)


def _side_by_side(lines: Lines) -> tuple[list[Any], Lines]:
    """Give each x a slot. Its points stand side by side, so that no error bar hides another."""
    xs = list(dict.fromkeys(point.x for point in _points(lines)))
    xs = sorted(xs) if _are_numbers(xs) else xs
    placed: dict[str, list[Point]] = {label: [] for label in lines}
    for slot, x in enumerate(xs):
        there = [(label, point) for label in lines for point in lines[label] if point.x == x]
        step, middle = min(0.2, 0.8 / len(there)), (len(there) - 1) / 2
        for index, (label, point) in enumerate(there):
            placed[label].append(point._replace(x=slot + step * (index - middle)))
    return xs, placed


def _on_a_log_scale(lines: Lines) -> tuple[list[Any], Lines]:
    """Give each power of ten a slot."""
    logs = [math.log10(point.x) for point in _points(lines)]
    # The axis reaches half a power past each end, of which a quarter is left free for the names.
    first, last = math.floor(min(logs) + 0.25), math.ceil(max(logs) - 0.25)
    counts = (10**power for power in range(first, last + 1))
    xs = [f"{count / 1e6:,.0f} million" if count >= 1e6 else f"{count:,}" for count in counts]
    return xs, {
        label: [point._replace(x=math.log10(point.x) - first) for point in points]
        for label, points in lines.items()
    }


def _style(index: int) -> Style:
    turn, place = divmod(index, len(COLOURS))
    marker = _MARKERS[(place + turn) % len(_MARKERS)]
    return {"color": COLOURS[place], "marker": marker, "markersize": 5}


def _points(lines: Lines) -> list[Point]:
    return [point for points in lines.values() for point in points]


def _are_numbers(xs: Sequence[Any]) -> bool:
    return all(isinstance(x, int | float) and not isinstance(x, bool) for x in xs)
