"""A ranking as a table to read, and as report.csv."""

import math
from collections.abc import Sequence

from pacexp.base import files
from pacexp.display.reports.courses import course_of
from pacexp.display.reports.sentences.verdicts import amount_format
from pacexp.display.text import MISSING, Table, memory, number, number_format, span
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.results import as_measured
from pacexp.stats.measures import DEATHS, EXPANDED, SCORE, WIN, Measure

INTERVAL = "95% interval"
_ONLY_IN_FULL = {"rank", "median", DEATHS.title, "nodes a second", "folder"}
_OPTIONAL = ("games", INTERVAL, "cut off", "won", "memory", EXPANDED.title)

Columns = dict[str, list[str]]


def full_table(ranking: Ranking) -> Table:
    """List the runs, group after group, with all their figures."""
    runs = ranking.by_group
    labels = {key: [str(ranking.labels[run][key]) for run in runs] for key in ranking.keys}
    columns = rank_column(ranking) | labels | figure_columns(runs, ranking.measure)
    course = course_of(run.manifest for run in runs)
    added = [course.columns(run.manifest, run.metrics) for run in runs]
    for heading in dict.fromkeys(heading for cells in added for heading in cells):
        columns[heading] = [cells.get(heading, MISSING) for cells in added]
    if len({run.folder.path.parent for run in runs}) == 1:
        columns["folder"] = [run.folder.path.name for run in runs]
    return Table.of_columns(columns)


def short_table(ranking: Ranking) -> Table:
    """Return the table for the terminal. Its title gives the games, if all have played as many."""
    left_out = set(ranking.keys) - set(ranking.printed_keys)
    if len({len(run.games) for run in ranking.runs}) == 1:
        left_out.add("games")
    table = for_terminal(full_table(ranking).without(*left_out), ranking.measure)
    short = [name.rpartition(".")[2] if name in ranking.keys else name for name in table.heading]
    return table._replace(heading=short) if len(set(short)) == len(short) else table


def for_terminal(table: Table, measure: Measure) -> Table:
    """Leave out the lesser figures, and mark those that a narrow terminal can do without."""
    optional = [name for name in _OPTIONAL if name != measure.title]
    return table.without(*(_ONLY_IN_FULL - {measure.title}))._replace(optional=optional)


def table_for_print(ranking: Ranking) -> Table:
    """Return the ranking's table, narrow enough for A4."""
    left_out = {*ranking.keys, "nodes a second", "memory", DEATHS.title, "folder"}
    return full_table(ranking).without(*(left_out - {*ranking.printed_keys, ranking.measure.title}))


def rank_column(ranking: Ranking) -> Columns:
    """A rank is the range of places that the games leave open. It is shown once some are proven."""
    places = [ranking.places[run] for run in ranking.by_group]
    if all(place.best_rank == 1 for place in places):
        return {}
    return {"rank": [f"{top} to {end}" if top != end else str(top) for _, top, end in places]}


def rank_note(ranking: Ranking) -> str:
    ranges = [rank for rank in rank_column(ranking).get("rank", ()) if " to " in rank]
    meaning = "means that the games cannot yet tell those places apart"
    return f'"{ranges[0]}" {meaning}.' if ranges else ""


def legend(ranking: Ranking) -> str:
    return (
        "A game is won when Pac-Man clears all levels. The 95% interval is where the mean would "
        "probably lie after very many games. The more runs are compared, the larger a lead must be "
        f"before luck is ruled out. {rank_note(ranking)}"
    ).strip()


def figure_columns(runs: Sequence[FinishedRun], measure: Measure) -> Columns:
    """Return the columns of figures by their headings. A column with no values is left out."""
    metrics = [as_measured(run.metrics) for run in runs]
    means = [run.mean(measure) for run in runs]
    highs = [run.interval(measure).high for run in runs]
    amount = amount_format(measure, number_format([*means, *highs]))
    columns = {"games": [number(len(run.games)) for run in runs]}
    columns[measure.title] = [MISSING if math.isnan(mean) else amount(mean) for mean in means]
    columns[INTERVAL] = [span(*run.interval(measure), amount) for run in runs]
    cut_off = [own["games_cut_off"] for own in metrics]
    others = {
        SCORE.title: _column([own["score_mean"] for own in metrics]),
        "median": _column([own["score_median"] for own in metrics]),
        "won": [f"{sum(run.values(WIN)):,}/{len(run.games):,}" for run in runs],
        "cut off": [*map(number, cut_off)] if any(cut_off) else [],
        DEATHS.title: _column([run.mean(DEATHS) for run in runs]),
        EXPANDED.title: _column([own["nodes_expanded"] / own["games"] for own in metrics]),
        "nodes a second": _column([own["nodes_per_second"] for own in metrics]),
        "memory": [*map(memory, metrics)],
    }
    columns |= {heading: cells for heading, cells in others.items() if heading not in columns}
    return {heading: cells for heading, cells in columns.items() if set(cells) - {MISSING}}


def csv_text(ranking: Ranking) -> str:
    """Return report.csv. `rank` is the order of the means, or a tournament's own."""
    runs = ranking.best_first
    shown = {run: as_measured(run.metrics) for run in runs}
    names = dict.fromkeys(name for own in shown.values() for name in own)
    metrics = [name for name in names if name not in ("rank", *ranking.keys)]
    course = course_of(run.manifest for run in runs)
    marks = {run: course.columns(run.manifest, run.metrics).get("mark", "") for run in runs}
    are_of_one_study = len({run.manifest.parent for run in runs}) == 1
    last_headings = ["folder", "best_rank", "worst_rank", "mark"]
    rows: list[list[object]] = [["rank", *ranking.keys, *metrics, *last_headings]]
    for order, run in enumerate(runs, 1):
        rank = int(run.metrics.get("rank", order)) if are_of_one_study else order
        labels, place = [ranking.labels[run][key] for key in ranking.keys], ranking.places[run]
        figures = [shown[run].get(name, math.nan) for name in metrics]
        ending = [str(run.folder.path), place.best_rank, place.worst_rank, marks[run]]
        rows.append([rank, *labels, *figures, *ending])
    return files.csv_text(rows if any(marks.values()) else [row[:-1] for row in rows])


def _column(values: Sequence[float]) -> list[str]:
    return [*map(number_format(values), values)]
