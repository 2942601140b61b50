"""The tables, the plot and the output file that the Melbourne assignment asks for."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from pacexp.base import files
from pacexp.display.document import Plot
from pacexp.display.reports.latex_word import latex_table, word_table
from pacexp.display.reports.sentences.play_on import games_to_ask_for, play_on
from pacexp.display.reports.sentences.verdicts import by_key_answer, by_key_claims, cut_off_note
from pacexp.display.text import MISSING, Table, counted, number, number_format
from pacexp.runs.finished.by_key import over_all
from pacexp.runs.finished.finished_run import FinishedRun, fair_measure
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.keys import differing_keys, flattened
from pacexp.runs.manifest import Manifest
from pacexp.runs.results import GameResult
from pacexp.stats.measures import DEATHS, SCORE, WIN, Measure

_ALL = "all"
_ROW_HEADINGS = ("level", "propagation", "budget")
_ROW_KEYS = ("engine.start_level", "agent.propagation", "budget")
_HEADINGS = {  # of the table, for each figure of melbourne.csv
    "games": "games",
    "score_mean": "score mean",
    "score_std": "score dev.",
    "expanded_per_second_mean": "expanded/s mean",
    "expanded_per_second_std": "expanded/s dev.",
    "total_seconds": "total time (s)",
    "games_cut_off": "cut off",
}
_OPTIONAL = ("expanded/s dev.", "total time (s)", "score dev.")
_LEVEL_FIGURES = ("games", "cleared", "cut_off", "deaths_mean", "ticks_mean")
_LEVEL_HEADINGS = ("games", "cleared", "cut off", "mean deaths", "mean ticks")


class CourseReport(NamedTuple):
    """A course's own part of a ranking's report."""

    title: str
    table: Table
    terminal_table: Table
    files: dict[str, str | bytes]
    terminal_heading: str = ""
    plots: Sequence[Plot] = ()
    answers: Sequence[str] = ()
    """If the course has questions of its own, this and the next two replace the usual findings."""
    by_key: Sequence[str] = ()
    next_step: Mapping[str, str] = {}


class _Row(NamedTuple):
    level: str
    propagation: str
    budget: int
    others: tuple[tuple[str, str], ...]
    """These are the other keys in which the runs differ, so that unlike runs never share a row."""


def assignment_report(ranking: Ranking) -> CourseReport:
    """Answer the assignment's questions: which budget is best, and does `max` beat `avg`?"""
    by_row, cut_off = _games_by_row(ranking.runs), cut_off_note(ranking.games)
    figures = {row: _figures(games) for row, games in by_row.items()}
    other_keys = [key for key, _ in next(iter(by_row)).others]
    rows: list[Sequence[object]] = [(*_ROW_HEADINGS, *_HEADINGS, *other_keys)]
    rows += [(*row[:3], *figures[row], *dict(row.others).values()) for row in figures]
    table = _table(figures, other_keys)
    pooled = _table({row: figures[row] for row in figures if row.level == _ALL}, other_keys)
    questions = []
    for key in ("budget", "agent.propagation"):
        labels = {r: own for r, own in ranking.labels.items() if key in own and key in r.settings}
        compared = labels and over_all(labels, key, ranking.measure, ranking.rules.alpha_of_a_round)
        if compared and compared.overall:
            questions.append(compared)
    found = [found for compared in questions for found in compared.overall.values()]
    fewest = min(len(run.games) for run in ranking.runs)
    return CourseReport(
        title="The assignment's table",
        table=table,
        terminal_table=pooled.without("level")._replace(optional=_OPTIONAL),
        terminal_heading=f"all levels together, {counted(fewest, 'game')} on each",
        files={
            "melbourne.docx": word_table(table, cut_off),
            "melbourne.tex": latex_table(table, cut_off),
            "melbourne.csv": files.csv_text(rows),
        },
        plots=[_plot(by_row, fair_measure(SCORE, ranking.runs), cut_off)],
        answers=[*map(by_key_answer, questions)],
        by_key=[line for compared in questions for line in by_key_claims(compared)],
        next_step=play_on(ranking.runs, games_to_ask_for(found)),
    )


def levels_report(ranking: Ranking) -> CourseReport:
    """Show for each test level how often it is cleared, at what cost in lives, and how quickly."""
    names = {run: {"maze": run.settings["maze"], **ranking.labels[run]} for run in ranking.runs}
    keys, rows, shown = list(next(iter(names.values()))), [], []
    for run, name in names.items():
        cleared, cut_off = sum(run.values(WIN)), run.metrics["games_cut_off"]
        figures = [len(run.games), cleared, cut_off, run.mean(DEATHS), run.metrics["ticks_mean"]]
        rows.append([*name.values(), *figures])
        shown.append([*map(str, name.values()), *map(number, figures)])
    table = Table([*keys, *_LEVEL_HEADINGS], shown)
    csv_text = files.csv_text([[*keys, *_LEVEL_FIGURES], *rows])
    return CourseReport("Test levels", table, table, {"melbourne_tests.csv": csv_text})


def output_file(metrics: Mapping[str, float]) -> str:
    """Return the assignment's output.txt, with totals over the games and the mean score."""
    score = f"{metrics['score_mean']:.2f}".rstrip("0").rstrip(".")
    seconds = round(metrics["seconds"], 3) or 0.001  # as printed, so that the lines agree
    return (
        f"MaxDepth = {metrics['max_depth']}\n"
        f"TotalGenerated = {metrics['nodes_generated']}\n"
        f"TotalExpanded = {metrics['nodes_expanded']}\n"
        f"Time = {seconds:.3f} seconds\n"
        f"Expanded/Second = {metrics['nodes_expanded'] / seconds:.0f}\n"
        f"Score = {score}\n"
    )


def _games_by_row(runs: Sequence[FinishedRun]) -> dict[_Row, list[GameResult]]:
    """Collect each level's games, and then those of all levels, with equally many from each."""
    by_row: dict[_Row, list[GameResult]] = {}
    settings = [_other_settings(run.manifest) for run in runs]
    keys = differing_keys(settings)
    for run, own in zip(runs, settings, strict=True):
        config = run.result.config
        level = str(config["engine"].get("start_level", 1))
        propagation = config["agent"].get("propagation", config["agent"]["plugin"])
        others = tuple((key, str(own.get(key, MISSING))) for key in keys)
        games = by_row.setdefault(_Row(level, propagation, config["budget"] or 0, others), [])
        games += list(run.result.games)[len(games) :]  # a repeat of a run has the same games
    levels: dict[_Row, list[list[GameResult]]] = {}
    for row, games in by_row.items():
        levels.setdefault(row._replace(level=_ALL), []).append(games)
    for row, each in levels.items():
        fewest = min(map(len, each))
        by_row[row] = [game for games in each for game in games[:fewest]]
    return by_row


def _other_settings(manifest: Manifest) -> dict[str, object]:
    flat = flattened(manifest.config)
    settings = {key: flat[key] for key in flat if key not in (*_ROW_KEYS, "games")}
    # The hashes come last, so that they are named only where no key tells two runs apart.
    source = (manifest.identity or {}).get("agent's source")
    return settings | {"agent.source": str(source)[:8], "maze.hash": str(manifest.maze_hash)[:8]}


def _figures(games: Sequence[GameResult]) -> list[float]:
    """Return a figure for each of `_HEADINGS`. The deviations are those between single games."""
    scores = [game.score for game in games]
    rates = [1000 * g.expanded / (g.move_ms_mean * g.decisions or math.inf) for g in games]
    speed = _spread(rates) if any(rates) else (math.nan, math.nan)
    cut_off = sum(game.outcome == "cut_off" for game in games)
    return [len(games), *_spread(scores), *speed, sum(game.seconds for game in games), cut_off]


def _spread(values: Sequence[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) if len(values) > 1 else math.nan


def _table(figures: Mapping[_Row, list[float]], other_keys: Sequence[str]) -> Table:
    _, scores, _, speeds, _, _, all_cut_off = zip(*figures.values(), strict=True)
    score, rate, rows = number_format(scores), number_format(speeds), []
    for row, (games, mean, deviation, *rates, seconds, cut_off) in figures.items():
        names = [row.level, row.propagation, row.budget or MISSING, *dict(row.others).values()]
        numbers = [f"{games:,}", score(mean), score(deviation), *map(rate, rates), f"{seconds:.2f}"]
        rows.append([*map(str, names), *numbers, f"{cut_off:,}"])
    table = Table((*_ROW_HEADINGS, *other_keys, *_HEADINGS.values()), rows)
    return table if any(all_cut_off) else table.without("cut off")


def _plot(by_row: Mapping[_Row, Sequence[GameResult]], score: Measure, note: str) -> Plot:
    from pacexp.display.reports.plots.lines import Point, line_plot  # matplotlib is slow to import

    panels: dict[str, dict[str, list[Point]]] = {}
    for row, games in by_row.items():
        lines = panels.setdefault("all levels" if row.level == _ALL else f"level {row.level}", {})
        scores, wins = score.values(games), WIN.values(games)
        point = Point(row.budget or MISSING, fmean(scores), *score.interval(scores, wins))
        label = ", ".join([row.propagation, *(f"{key}={value}" for key, value in row.others)])
        lines.setdefault(label, []).append(point)
    caption = "Mean score by budget and propagation, on each level and on all together."
    caption += " Bars are 95% intervals."
    return line_plot("melbourne", panels, "budget", score.title, caption, note)
