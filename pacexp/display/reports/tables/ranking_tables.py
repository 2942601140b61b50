"""A ranking as a table to read, and as the rows of report.csv."""

import math
from collections.abc import Callable, Sequence

from pacexp.display.reports.courses import course_of
from pacexp.display.text import (
    MISSING,
    Table,
    agent_memory,
    nan_if_zero,
    number,
    number_format,
    percent,
    rank_range,
    size,
    span,
)
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.ranking import Ranking
from pacexp.stats.measures import DEATHS, SCORE, WIN

_NOT_IN_PRINT = ("nodes/s", "search memory", "agent memory")


def ranking_table(ranking: Ranking) -> Table:
    """List the runs, group after group. A rank is the range of places that the games leave open."""
    runs = ranking.by_group
    columns: list[tuple[str, Sequence[str]]] = []
    if len(ranking.groups) < len(runs):  # otherwise no run has a rival
        numbers, ranks = [], []
        for count, group in enumerate(ranking.groups, 1):
            numbers += [str(count)] * len(group.runs)
            ranks += [rank_of(ranking, run) if group.runs[1:] else MISSING for run in group.runs]
        columns += [("group", numbers)] if len(ranking.groups) > 1 else []
        columns.append(("rank", ranks))
    columns += [(key, [str(ranking.labels[run][key]) for run in runs]) for key in ranking.keys]
    columns += figure_columns(ranking).items()
    course = course_of(run.manifest for run in runs)
    added = [course.columns(run.manifest, run.metrics) for run in runs]
    for heading in dict.fromkeys(heading for cells in added for heading in cells):
        columns.append((heading, [cells.get(heading, MISSING) for cells in added]))
    return Table.of_columns(columns)


def table_for_print(ranking: Ranking) -> Table:
    """Return the ranking's table, narrow enough for A4. Speed and memory have plots instead."""
    left_out = set(ranking.keys) - set(ranking.printed_keys)
    return ranking_table(ranking).without(*left_out, *_NOT_IN_PRINT)


def rank_of(ranking: Ranking, run: FinishedRun) -> str:
    return rank_range(ranking.places[run].best_rank, ranking.places[run].worst_rank)


def figure_columns(ranking: Ranking) -> dict[str, list[str]]:
    """Return the columns of figures by heading. Some are there only if the runs differ in them."""
    runs, measure = ranking.by_group, ranking.measure

    def values(metric: str) -> list[float]:
        return [run.metrics.get(metric, math.nan) for run in runs]

    def column(metric: str, shown: Callable[[float], str] = number) -> list[str]:
        return [*map(shown, values(metric))]

    def varies(metric: str) -> bool:
        return len({value for value in values(metric) if not math.isnan(value)}) > 1

    as_score = number_format(values(SCORE.metric))
    as_mean = percent if measure.is_rate else number_format(values(measure.metric))
    columns = {"games": column("games"), measure.title: column(measure.metric, as_mean)}
    columns["95% interval"] = [span(*run.interval(measure), as_mean) for run in runs]
    if measure is SCORE:
        columns["median"] = column("score_median", as_score)
    else:
        columns[SCORE.title] = column(SCORE.metric, as_score)
    if measure is not WIN:
        columns["wins"] = [*map(_wins, runs)]
    if varies(DEATHS.metric) and measure is not DEATHS:
        columns["deaths"] = column(DEATHS.metric, number_format(values(DEATHS.metric)))
    if varies("games_cut_off"):
        columns["cut off"] = column("games_cut_off")
    columns["nodes/s"] = column("nodes_per_second", lambda rate: number(nan_if_zero(rate)))
    columns["search memory"] = column("search_bytes_peak", lambda peak: size(nan_if_zero(peak)))
    columns["agent memory"] = [agent_memory(run.metrics) for run in runs]
    return columns


def csv_rows(ranking: Ranking) -> list[list[object]]:
    """Return the rows of report.csv. `rank` is the order of the means, or a tournament's own."""
    runs = ranking.best_first
    names = dict.fromkeys(name for run in runs for name in run.metrics)
    metrics = [name for name in names if name not in ("rank", *ranking.keys)]
    course = course_of(run.manifest for run in runs)
    marks = {run: course.columns(run.manifest, run.metrics).get("mark", "") for run in runs}
    are_of_one_study = len({run.manifest.parent for run in runs}) == 1
    heading = ["rank", *ranking.keys, *metrics, "folder", "best_rank", "worst_rank", "mark"]
    rows: list[list[object]] = [[*heading]]
    for order, run in enumerate(runs, 1):
        rank = int(run.metrics.get("rank", order)) if are_of_one_study else order
        labels, place = [ranking.labels[run][key] for key in ranking.keys], ranking.places[run]
        figures = [run.metrics.get(name, math.nan) for name in metrics]
        folder = str(run.folder.path)
        rows.append(
            [rank, *labels, *figures, folder, place.best_rank, place.worst_rank, marks[run]]
        )
    return rows if any(marks.values()) else [row[:-1] for row in rows]


def _wins(run: FinishedRun) -> str:
    low, high = (round(100 * end) for end in run.interval(WIN))
    return f"{percent(run.metrics['win_rate'])} ({span(low, high)})"
