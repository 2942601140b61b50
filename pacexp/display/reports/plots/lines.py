"""Plots of means against a key, with a panel for each maze."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from pacexp.display.document import Plot
from pacexp.display.reports.plots.drawing import (
    AXIS,
    COLOURS,
    GRID,
    LINE,
    TICK,
    WIDTH,
    Drawing,
    Position,
    Style,
    fitted,
    text_width,
    ticks,
)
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


class _Box(NamedTuple):
    """The area of a panel inside its axes. Each value of the key has a slot of the same width."""

    left: float
    right: float
    top: float
    bottom: float
    slots: int
    highest: float
    lowest: float

    def at(self, slot: float, value: float) -> Position:
        x = self.left + (self.right - self.left) * (slot + 0.5) / self.slots
        share = (value - self.lowest) / (self.highest - self.lowest)
        return x, self.bottom - (self.bottom - self.top) * share


def line_plot(
    name: str, panels: Mapping[str, Lines], x_label: str, y_label: str, caption: str, note: str
) -> Plot:
    """Draw a panel for each title, with the `note` below. The caption explains the scales."""
    tops = [_top(_points(lines)) for lines in panels.values()]
    shares_scale = max(tops) <= _ALIKE_WITHIN * min(tops)
    highest = [1.05 * (max(tops) if shares_scale else top) for top in tops]
    points = [point for lines in panels.values() for point in _points(lines)]
    if len(panels) > 1:
        caption += (
            " The panels share a scale." if shares_scale else " Each panel has its own scale."
        )
    if any(_are_numbers(xs) and len(xs) > 2 for xs in map(_x_values, panels.values())):
        caption += f" The values of {x_label} are evenly spaced, not to scale."
    if any(point.hollow for point in points):
        caption += " A hollow mark is clearly worse than another."
    return _draw_panels(panels, highest, x_label, y_label, note).as_plot(name, caption)


def _draw_panels(
    panels: Mapping[str, Lines], highest: list[float], x_label: str, y_label: str, note: str
) -> Drawing:
    """Draw the panels in a grid, in which all cells have the same size and the same margins."""
    points = [point for lines in panels.values() for point in _points(lines)]
    lowest = 1.05 * min((value for p in points for value in (p.y, p.low) if value < 0), default=0)
    columns = 1 if len(panels) == 1 else 2 if len(panels) <= 6 else 3
    width, panel_height = (WIDTH - LINE) / columns, _PANEL_HEIGHTS[columns - 1]
    y_ticks = [ticks(top, 7 - columns, lowest) for top in highest]
    left = 3 * TICK + max(text_width(label) for own in y_ticks for label in own.values())
    room = width - left - _GAP
    slanted = max(_slanted_size(_x_values(lines), room) for lines in panels.values())
    left = max(left, slanted - LINE)
    above = _GAP + LINE * max(len(title.split(", ")) if title else 0 for title in panels)
    row_height = above + panel_height + LINE + TICK + slanted
    height = row_height * math.ceil(len(panels) / columns) + LINE

    labels = dict.fromkeys(label for lines in panels.values() for label in lines)
    styles = {label: _style(index) for index, label in enumerate(labels)}
    hollow = {"hollow: clearly worse": _HOLLOW} if any(p.hollow for p in points) else {}
    drawing = Drawing(height, styles | hollow, note)
    drawing.text((LINE / 2, (above + height - 2 * LINE - slanted) / 2), y_label, degrees=90)
    for index, (title, lines) in enumerate(panels.items()):
        x, y = LINE + index % columns * width, index // columns * row_height + above
        xs = _x_values(lines)
        box = _Box(x + left, x + width - _GAP, y, y + panel_height, len(xs), highest[index], lowest)
        _draw_y_axis(drawing, box, y_ticks[index])
        is_in_title = len(xs) == 1 and f"={xs[0]}" in title
        _draw_x_axis(drawing, box, [] if is_in_title else xs, bool(_slanted_size(xs, room)))
        _draw_lines(drawing, box, lines, styles)
        headings = {
            y - LINE * (row + 0.6): part for row, part in enumerate(title.split(", ")[::-1])
        }
        if index + columns >= len(panels):  # it is the lowest of its column
            headings[box.bottom + TICK + slanted + 1.5 * LINE] = x_label
        for middle, text in headings.items():
            text = fitted(text, width - _GAP)
            centre = min((box.left + box.right) / 2, x + width - TICK - text_width(text) / 2)
            drawing.text((centre, middle), text)
    return drawing


def _draw_y_axis(drawing: Drawing, box: _Box, labels: Mapping[float, str]) -> None:
    heights = {box.at(0, value)[1]: label for value, label in labels.items()}
    drawing.segments([((box.left, y), (box.right, y)) for y in heights], GRID)
    axis = (box.left, box.top), (box.left, box.bottom)
    drawing.segments([axis, *(((box.left - TICK, y), (box.left, y)) for y in heights)], AXIS)
    for y, label in heights.items():
        drawing.text((box.left - 2 * TICK, y), label, "right")


def _draw_x_axis(drawing: Drawing, box: _Box, xs: Sequence[Any], slants: bool) -> None:
    """Draw the axis. If not all labels fit, show every second one, or every third, and so on."""
    labels, y = _x_labels(xs, box.right - box.left), box.bottom
    needed = LINE if slants else max(map(text_width, labels), default=0) + TICK
    step = math.ceil(needed * box.slots / (box.right - box.left))
    shown = {box.at(slot, 0)[0]: labels[slot] for slot in range(0, len(labels), step)}
    axis = (box.left, y), (box.right, y)
    drawing.segments([axis, *(((x, y), (x, y + TICK)) for x in shown)], AXIS)
    for x, label in shown.items():
        drawing.text((x, y + TICK + LINE / 2), label, *(("right", 45) if slants else ("centre", 0)))


def _draw_lines(drawing: Drawing, box: _Box, lines: Lines, styles: Mapping[str, Style]) -> None:
    xs = _x_values(lines)
    placed = _on_a_log_scale(lines) if _is_log(lines) else _side_by_side(lines)
    for slot, x in enumerate(xs):
        if (there := [p.y for p in _points(lines) if p.x == x]) and all(map(math.isnan, there)):
            drawing.text((box.at(slot, 0)[0], box.bottom - LINE / 2), MISSING)
    for label, own in placed.items():
        style = styles[label]
        bars = [(box.at(x, point.low), box.at(x, point.high)) for x, point in own]
        drawing.segments(bars, {"color": style["color"], "linewidth": 1})
        is_a_curve = _are_numbers(xs) and len({p.x for _, p in own}) == len(own) <= _MOST_JOINED
        # A solid line through uncertain means would pass for a trend.
        kind = "-" if all(math.isnan(point.low) for _, point in own) else ":"
        means = [box.at(x, point.y) for x, point in own]
        drawing.line(means, {**style, "linestyle": kind if is_a_curve else ""})
        if beaten := [box.at(x, point.y) for x, point in own if point.hollow]:
            drawing.line(beaten, {**style, "linestyle": "", "markerfacecolor": "white"})
    _draw_names(drawing, box, [pair for own in placed.values() for pair in own])


def _draw_names(drawing: Drawing, box: _Box, placed: Sequence[tuple[float, Point]]) -> None:
    """Write each point's name below its bar, unless that would cover a name that is there."""
    taken: list[tuple[float, float, float]] = []
    for slot, point in (pair for pair in placed if pair[1].name):
        name, (x, y) = fitted(point.name, WIDTH / 5), box.at(slot, min(point.y, point.low))
        y, reach = min(y + 0.7 * LINE, box.bottom - LINE / 2), text_width(name) / 2 + TICK
        if all(abs(x - a) > reach + other or abs(y - b) > LINE for a, b, other in taken):
            taken.append((x, y, reach))
            drawing.text((x, y), name)


def _side_by_side(lines: Lines) -> dict[str, list[tuple[float, Point]]]:
    """The points of one slot stand side by side, so that no error bar hides another."""
    slots: dict[Any, list[tuple[str, Point]]] = {x: [] for x in _x_values(lines)}
    for label, points in lines.items():
        for point in points:
            slots[point.x].append((label, point))
    placed: dict[str, list[tuple[float, Point]]] = {label: [] for label in lines}
    for middle, slot in enumerate(slots.values()):
        step = min(0.2, 0.8 / len(slot))
        for index, (label, point) in enumerate(slot):
            placed[label].append((middle + step * (index - (len(slot) - 1) / 2), point))
    return placed


def _on_a_log_scale(lines: Lines) -> dict[str, list[tuple[float, Point]]]:
    first = _powers_of_ten(lines)[0]
    return {label: [(math.log10(p.x) - first, p) for p in own] for label, own in lines.items()}


def _is_log(lines: Lines) -> bool:
    return bool(_points(lines)[0].name)


def _powers_of_ten(lines: Lines) -> range:
    powers = [math.log10(point.x) for point in _points(lines)]
    # The axis reaches half a power past each end, of which a quarter is left free for the names.
    return range(math.floor(min(powers) + 0.25), math.ceil(max(powers) - 0.25) + 1)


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


def _x_values(lines: Lines) -> list[Any]:
    if _is_log(lines):
        return [_in_words(10**power) for power in _powers_of_ten(lines)]
    xs = list(dict.fromkeys(point.x for point in _points(lines)))
    return sorted(xs) if _are_numbers(xs) else xs


def _in_words(count: float) -> str:
    return f"{count / 1e6:,.0f} million" if count >= 1e6 else f"{count:,}"


def _x_labels(xs: Sequence[Any], room: float) -> list[str]:
    if _are_numbers(xs):
        return [str(int(x)) if float(x).is_integer() else f"{x:.3g}" for x in xs]
    return [fitted(str(x), min(room, WIDTH / 3)) for x in xs]


def _slanted_size(xs: Sequence[Any], room: float) -> float:
    """Return the height that slanted names need, or 0 if they fit into `room` unslanted."""
    widest = max(map(text_width, _x_labels(xs, room)))
    must_slant = not _are_numbers(xs) and len(xs) > 1 and (widest + TICK) * len(xs) > room
    return _SLANT * widest if must_slant else 0
