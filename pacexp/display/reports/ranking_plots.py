"""A ranking's plots."""

import math
from collections.abc import Callable
from typing import Any

from pacexp.base import files
from pacexp.display.reports.findings import differences
from pacexp.display.reports.plots import COLOURS, MOST_PANELS, Point, line_plot
from pacexp.display.reports.ranking import Ranking
from pacexp.display.text import reported
from pacexp.experiment.played import Played

# By their files: the metric, the axis's label and unit, and whether 0 means "not reported".
_COSTS = {
    "speed.png": ("nodes_per_second", "million nodes expanded a second", 1e6, True),
    "search_memory.png": ("search_bytes_peak", "search memory (kB)", 1e3, True),
    "agent_memory.png": ("agent_bytes_peak", "agent memory (MB)", 1e6, False),
}


def plot_name(metric: str, key: str) -> str:
    return f"{metric}_by_{files.file_name(key)}.png"


def ranking_plots(ranking: Ranking) -> dict[str, bytes]:
    plots = {
        plot_name(ranking.measure.name, key): _measure_by(ranking, key) for key in ranking.keys
    }
    main = "budget" if "budget" in ranking.keys else ranking.keys[0]
    return plots | {name: _cost_by(ranking, main, *cost) for name, cost in _COSTS.items()}


def _measure_by(ranking: Ranking, key: str) -> bytes:
    measure, places = ranking.measure, ranking.places

    def point(run: Played, x: object) -> Point:
        interval, is_beaten = measure.interval(run.games), places[run].best_rank > 1
        return Point(x, run.metrics[measure.metric], *interval, hollow=is_beaten)

    note = "Hollow: proven worse than a run on the same games. Filled: could be the best."
    has_rivals = len(ranking.groups) < len(ranking.runs)
    y_label = f"{measure.title}, 95% interval"
    return _plot(
        ranking, key, point, y_label, note if has_rivals else "", _panel_keys(ranking, key)
    )


def _cost_by(
    ranking: Ranking, key: str, metric: str, y_label: str, unit: float, is_reported: bool
) -> bytes:
    def point(run: Played, x: object) -> Point:
        y = run.metrics.get(metric, math.nan)
        return Point(x, (reported(y) if is_reported else y) / unit)

    return _plot(ranking, key, point, y_label, "", [])


def _panel_keys(ranking: Ranking, x_key: str) -> list[str]:
    """The keys that differ only from group to group: unlike games get axes of their own."""
    labels, groups = ranking.labels, ranking.groups.values()
    if len(groups) in (1, len(labels)):
        return []
    within = {key for group in groups for key in differences([labels[run] for run in group.runs])}
    keys = [key for key in differences(list(labels.values())) if key not in (*within, x_key)]
    panels = {str([label[key] for key in keys]) for label in labels.values()}
    return keys if len(panels) <= MOST_PANELS else []


def _plot(
    ranking: Ranking,
    key: str,
    point: Callable[[Played, Any], Point],
    y_label: str,
    note: str,
    panel_keys: list[str],
) -> bytes:
    """Against `key`, with a line for each choice of the other keys if they are few."""
    panels: dict[str, dict[str, list[Point]]] = {}
    for run, label in ranking.labels.items():
        short = {k: f"{k.rpartition('.')[2]}={value}" for k, value in label.items() if k != key}
        title = ", ".join(text for k, text in short.items() if k in panel_keys)
        line = ", ".join(text for k, text in short.items() if k not in panel_keys)
        x = label[key] if isinstance(label[key], int | float) else str(label[key])
        panels.setdefault(title, {}).setdefault(line, []).append(point(run, x))
    if len({line for lines in panels.values() for line in lines}) <= len(COLOURS):
        return line_plot(panels, key, y_label, note=note)
    merged = {
        title: {"": [point for line in lines.values() for point in line]}
        for title, lines in panels.items()
    }
    return line_plot(merged, key, y_label, joined=False, note=note)
