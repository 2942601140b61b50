"""The table, the plot and the output file that the Melbourne assignment asks for."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from pacexp.base import files
from pacexp.display.reports.course import Course, Section
from pacexp.display.text import Table, number
from pacexp.experiment.results import GameResult, Result
from pacexp.experiment.stats import mean_interval

_ALL = "all"
_FIGURE_HEADINGS = (
    *("games", "score mean", "score dev."),
    *("expanded/s mean", "expanded/s dev.", "total time (s)"),
)


class Cell(NamedTuple):
    level: str
    propagation: str
    budget: int


class Figures(NamedTuple):
    """For the games of one cell; deviations are from game to game."""

    games: int
    score_mean: float
    score_std: float
    expanded_per_second_mean: float
    expanded_per_second_std: float
    total_seconds: float

    @classmethod
    def of(cls, games: Sequence[GameResult]) -> "Figures":
        scores = [game.score for game in games]
        rates = [1000 * g.expanded / (g.move_ms_mean * g.decisions or math.inf) for g in games]
        return cls(len(games), *_spread(scores), *_spread(rates), sum(g.seconds for g in games))


class Melbourne(Course):
    def section(self, results: Sequence[Result]) -> Section:
        cells = _games_by_cell(results)
        figures = {cell: Figures.of(games) for cell, games in cells.items()}
        pooled = {cell: figures[cell] for cell in figures if cell.level == _ALL}
        rows = [(*Cell._fields, *Figures._fields), *((*c, *figures[c]) for c in figures)]
        return Section(
            title="Melbourne table",
            table=_table(figures),
            text=f"All levels together (the report also has each level):\n{_table(pooled).text()}",
            csv_files={"melbourne.csv": files.csv_text(rows)},
            plots={"melbourne.png": _plot(cells)},
        )


def output_file(metrics: Mapping[str, float]) -> str:
    """What the assignment has its solutions write: here totals, and the mean score."""
    score = f"{metrics['score_mean']:.2f}".rstrip("0").rstrip(".")
    return (
        f"MaxDepth = {metrics['max_depth']}\n"
        f"TotalGenerated = {metrics['nodes_generated']}\n"
        f"TotalExpanded = {metrics['nodes_expanded']}\n"
        f"Time = {metrics['seconds']:.3f} seconds\n"
        f"Expanded/Second = {metrics['nodes_per_second']:.0f}\n"
        f"Score = {score}\n"
    )


def _games_by_cell(results: Sequence[Result]) -> dict[Cell, list[GameResult]]:
    """Each level's, and then again with the levels pooled."""
    cells: dict[Cell, list[GameResult]] = {}
    for pooled in (False, True):
        for result in results:
            config = result.config
            level = _ALL if pooled else str(config["engine"]["start_level"])
            propagation = config["agent"].get("propagation", config["agent"]["plugin"])
            cell = Cell(level, propagation, config["budget"] or 0)
            cells.setdefault(cell, []).extend(result.games)
    return cells


def _spread(values: Sequence[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) if len(values) > 1 else math.nan


def _table(figures: Mapping[Cell, Figures]) -> Table:
    rows = []
    for cell, (*numbers, seconds) in figures.items():
        rows.append([*map(str, cell), *map(number, numbers), f"{seconds:.2f}"])
    return Table((*Cell._fields, *_FIGURE_HEADINGS), rows)


def _plot(cells: Mapping[Cell, Sequence[GameResult]]) -> bytes:
    from pacexp.display.reports.plots import Point, line_plot  # matplotlib is slow to import

    panels: dict[str, dict[str, list[Point]]] = {}
    for cell, games in cells.items():
        lines = panels.setdefault("all levels" if cell.level == _ALL else f"level {cell.level}", {})
        scores = [game.score for game in games]
        point = Point(cell.budget, fmean(scores), *mean_interval(scores))
        lines.setdefault(cell.propagation, []).append(point)
    return line_plot(panels, "budget", "mean score, 95% interval")
