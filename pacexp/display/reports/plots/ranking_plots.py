"""Chooses the plots of a ranking: their axes, their panels and their lines."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pacexp.base import files
from pacexp.classroom.submissions.platforms import short_name
from pacexp.display.document import Plot
from pacexp.display.reports.plots.drawing import COLOURS
from pacexp.display.reports.plots.lines import MOST_LINES, MOST_PANELS, Point, line_plot
from pacexp.display.text import nan_if_zero, span
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.keys import differences

# The metric, the axis's label and unit, and what the caption calls it.
_COSTS = {
    "speed": ("nodes_per_second", "million nodes a second", 1e6, "Nodes expanded a second"),
    "search_memory": (
        *("search_bytes_peak", "search memory (kB)", 1e3),
        "The memory of the largest search, as the agent reports it,",
    ),
    "agent_memory": (
        *("agent_bytes_peak", "agent memory (MB)", 1e6),
        "The most memory that the agent held, measured to within about 2 MB,",
    ),
}
_PLACE_KEYS = ("maze", "engine", "engine.start_level", "engine.levels")


def ranking_plots(ranking: Ranking) -> list[Plot]:
    """Plot the measure against each key, and then the costs. The first plot shows the findings."""
    panel_keys = _panel_keys(ranking)
    keys = sorted(ranking.printed_keys, key=lambda key: (key in panel_keys, key != "budget"))
    costs = [_cost_plot(ranking, keys[0], name, *cost) for name, cost in _COSTS.items()]
    return [*(measure_plot(ranking, key) for key in keys), *filter(None, costs)]


def measure_plot(ranking: Ranking, key: str) -> Plot:
    measure, places = ranking.measure, ranking.places
    scale, y_label = (100, f"{measure.title} (%)") if measure.is_rate else (1, measure.title)

    def point(run: FinishedRun, x: object) -> Point:
        values = run.metrics[measure.metric], *run.interval(measure)
        y, low, high = (scale * value for value in values)
        return Point(x, y, low, high, hollow=places[run].best_rank > 1)

    fewest, most = (pick(len(run.games) for run in ranking.runs) for pick in (min, max))
    games = f"{span(fewest, most) if fewest < most else f'{most:,}'} games"
    caption = f"{measure.title.capitalize()} by {key}, over {games} each. Bars are 95% intervals."
    if most == 1:
        caption = (
            f"{measure.title.capitalize()} by {key}, from one game each, so without intervals."
        )
    name = f"{measure.name}_by_{files.file_name(key)}"
    return _plot(ranking, key, name, point, y_label, caption)


def _cost_plot(
    ranking: Ranking, key: str, name: str, metric: str, y_label: str, unit: float, subject: str
) -> Plot | None:
    """Plot speed or memory against `key`. Return None if no run has that figure."""
    values = {run: run.metrics.get(metric, math.nan) / unit for run in ranking.runs}
    if metric != "agent_bytes_peak":
        values = {run: nan_if_zero(value) for run, value in values.items()}
    if all(map(math.isnan, values.values())):
        return None
    caption = f"{subject} by {key}."
    return _plot(ranking, key, name, lambda run, x: Point(x, values[run]), y_label, caption)


def _panel_keys(ranking: Ranking) -> list[str]:
    """Choose the keys that get a panel for each value: those that differ only between groups."""
    labels, groups = ranking.labels, ranking.groups
    within = {key for group in groups for key in differences([labels[run] for run in group.runs])}
    between = [key for key in differences(list(labels.values())) if key not in within]
    of_mazes = [key for key in between if key in _PLACE_KEYS or key.startswith("maze.")]
    for keys in (between if within else of_mazes, of_mazes):
        if len({_named(label, keys) for label in labels.values()}) <= MOST_PANELS:
            return keys
    return []


def _plot(
    ranking: Ranking,
    key: str,
    name: str,
    point: Callable[[FinishedRun, Any], Point],
    y_label: str,
    caption: str,
) -> Plot:
    """Plot the runs against `key`, with a line for each combination of the other keys."""
    panel_keys = _panel_keys(ranking)
    others = [other for other in ranking.printed_keys if other not in (key, *panel_keys)]
    line_keys = _line_keys(list(ranking.labels.values()), others)
    agent, *more_agents = {str(run.settings["agent"]) for run in ranking.runs}
    only_line = "each agent" if more_agents else agent
    panels: dict[str, dict[str, list[Point]]] = {}
    for run, label in ranking.labels.items():
        lines = panels.setdefault(_named(label, panel_keys), {})
        x = label[key] if isinstance(label[key], int | float) else short_name(str(label[key]))
        lines.setdefault(_named(label, line_keys) or only_line, []).append(point(run, x))
    if unshown := [other for other in others if other not in line_keys]:
        caption += f" Marks of one colour also differ in {', '.join(unshown)}."
    if len(panels) == 1 and len({run.manifest.maze_hash for run in ranking.runs}) > 1:
        caption += " Its mazes are too many for a panel each."
    return line_plot(name, panels, key, y_label, caption)


def _line_keys(labels: Sequence[Mapping[str, object]], keys: list[str]) -> list[str]:
    """Choose the keys that get a line for each value. If a legend cannot hold all, take one."""

    def choices(some: Sequence[str]) -> int:
        return len({_named(label, some) for label in labels})

    if choices(keys) <= MOST_LINES:
        return keys
    fewest = min(keys, key=lambda key: choices([key]))
    return [fewest] if choices([fewest]) <= len(COLOURS) else []


def _named(label: Mapping[str, object], keys: Sequence[str]) -> str:
    short = [key.rpartition(".")[2] for key in keys]
    names = keys if len(set(short)) < len(short) else short
    values = (f"{v:.4g}" if isinstance(v := label[key], float) else v for key in keys)
    return ", ".join(f"{name}={value}" for name, value in zip(names, values, strict=True))
