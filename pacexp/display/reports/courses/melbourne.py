"""The table, the plot and the output file that the Melbourne assignment asks for."""

import math
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from pacexp.base import files
from pacexp.display.document import Plot
from pacexp.display.reports.courses.course import Course, CourseReport
from pacexp.display.reports.sentences.play_on import games_to_ask_for, play_on
from pacexp.display.reports.sentences.verdicts import by_key_answer, by_key_claims, cut_off_note
from pacexp.display.reports.tables.latex_word import latex_table, word_table
from pacexp.display.text import MISSING, Table, counted, number_format
from pacexp.runs.finished.by_key import ByKey, over_all
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.keys import differing_keys, flattened
from pacexp.runs.manifest import Manifest
from pacexp.runs.results import GameResult
from pacexp.stats.measures import SCORE

_ALL = "all"
_ROW_HEADINGS = ("level", "propagation", "budget")
_ROW_KEYS = ("engine.start_level", "agent.propagation", "budget")
_FIGURE_HEADINGS = (
    *("games", "score mean", "score dev."),
    *("expanded/s mean", "expanded/s dev.", "total time (s)", "cut off"),
)
_OPTIONAL = ("expanded/s dev.", "total time (s)", "score dev.")


class Row(NamedTuple):
    """The settings that a row of the table stands for."""

    level: str
    propagation: str
    budget: int
    others: tuple[tuple[str, object], ...]
    """These are the other keys in which the runs differ, so that unlike runs never share a row."""


class RowFigures(NamedTuple):
    """The figures of the games of one row. The deviations are those between single games."""

    games: int
    score_mean: float
    score_std: float
    expanded_per_second_mean: float
    expanded_per_second_std: float
    total_seconds: float
    games_cut_off: int

    @classmethod
    def of(cls, games: Sequence[GameResult]) -> "RowFigures":
        scores = [game.score for game in games]
        rates = [1000 * g.expanded / (g.move_ms_mean * g.decisions or math.inf) for g in games]
        speed = _spread(rates) if any(rates) else (math.nan, math.nan)
        cut_off = sum(game.outcome == "cut_off" for game in games)
        return cls(len(games), *_spread(scores), *speed, sum(g.seconds for g in games), cut_off)


class Melbourne(Course):
    needs_a_sweep = True
    optional_key = "agent.propagation"

    def report(self, ranking: Ranking) -> CourseReport:
        by_row, cut_off = _games_by_row(ranking.runs), cut_off_note(ranking.games)
        figures = {row: RowFigures.of(games) for row, games in by_row.items()}
        rows: list[Sequence[object]] = [(*_ROW_HEADINGS, *RowFigures._fields, *_other_keys(by_row))]
        rows += [(*row[:3], *figures[row], *dict(row.others).values()) for row in figures]
        table, pooled = _table(figures), {x: figures[x] for x in figures if x.level == _ALL}
        questions = [*filter(None, (_by(ranking, key) for key in ("budget", "agent.propagation")))]
        fewest = min(len(run.games) for run in ranking.runs)
        found = [found for compared in questions for found in compared.overall.values()]
        return CourseReport(
            title="The assignment's table",
            table=table,
            short_table=_table(pooled).without("level")._replace(optional=_OPTIONAL),
            heading=f"all levels together, {counted(fewest, 'game')} on each",
            files={
                "melbourne.docx": word_table(table, cut_off),
                "melbourne.tex": latex_table(table, cut_off),
                "melbourne.csv": files.csv_text(rows),
            },
            plots=[_plot(by_row, cut_off)],
            answers=[*map(by_key_answer, questions)],
            details=[line for compared in questions for line in by_key_claims(compared)],
            next_step=play_on(ranking.runs, games_to_ask_for(found)),
        )


def _by(ranking: Ranking, key: str) -> ByKey | None:
    """Compare the values of `key`. Return None unless one setting has all, and they differ."""
    labels = {run: own for run, own in ranking.labels.items() if key in own and key in run.settings}
    compared = labels and over_all(labels, key, ranking.measure, ranking.rules.alpha_of_a_round)
    return compared if compared and compared.overall else None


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


def _games_by_row(runs: Sequence[FinishedRun]) -> dict[Row, list[GameResult]]:
    """Collect each level's games, and then those of all levels, with equally many from each."""
    by_row: dict[Row, list[GameResult]] = {}
    settings = [_other_settings(run.manifest) for run in runs]
    keys = differing_keys(settings)
    for run, own in zip(runs, settings, strict=True):
        config = run.result.config
        level = str(config["engine"].get("start_level", 1))
        propagation = config["agent"].get("propagation", config["agent"]["plugin"])
        others = tuple((key, str(own.get(key, MISSING))) for key in keys)
        games = by_row.setdefault(Row(level, propagation, config["budget"] or 0, others), [])
        games += list(run.result.games)[len(games) :]  # a repeat of a run has the same games
    levels: dict[Row, list[list[GameResult]]] = {}
    for row, games in by_row.items():
        levels.setdefault(row._replace(level=_ALL), []).append(games)
    for row, each in levels.items():
        fewest = min(map(len, each))
        by_row[row] = [game for games in each for game in games[:fewest]]
    return by_row


def _other_settings(manifest: Manifest) -> dict[str, object]:
    settings = {
        k: v for k, v in flattened(manifest.config).items() if k not in (*_ROW_KEYS, "games")
    }
    # Last, so that they are named only where no key tells two runs apart.
    source = (manifest.identity or {}).get("agent's source")
    return settings | {"agent.source": str(source)[:8], "maze.hash": str(manifest.maze_hash)[:8]}


def _other_keys(by_row: Iterable[Row]) -> list[str]:
    return [key for key, _ in next(iter(by_row)).others]


def _spread(values: Sequence[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) if len(values) > 1 else math.nan


def _table(figures: Mapping[Row, RowFigures]) -> Table:
    score = number_format(own.score_mean for own in figures.values())
    rate = number_format(own.expanded_per_second_mean for own in figures.values())
    rows = []
    for row, (games, mean, deviation, *rates, seconds, cut_off) in figures.items():
        names = [row.level, row.propagation, row.budget or MISSING, *dict(row.others).values()]
        numbers = [f"{games:,}", score(mean), score(deviation), *map(rate, rates), f"{seconds:.2f}"]
        rows.append([*map(str, names), *numbers, f"{cut_off:,}"])
    table = Table((*_ROW_HEADINGS, *_other_keys(figures), *_FIGURE_HEADINGS), rows)
    return table if any(own.games_cut_off for own in figures.values()) else table.without("cut off")


def _plot(by_row: Mapping[Row, Sequence[GameResult]], note: str) -> Plot:
    from pacexp.display.reports.plots.lines import Point, line_plot  # matplotlib is slow to import

    panels: dict[str, dict[str, list[Point]]] = {}
    for row, games in by_row.items():
        lines = panels.setdefault("all levels" if row.level == _ALL else f"level {row.level}", {})
        scores = SCORE.values(games)
        point = Point(row.budget, fmean(scores), *SCORE.interval(scores))
        label = ", ".join([row.propagation, *(f"{key}={value}" for key, value in row.others)])
        lines.setdefault(label, []).append(point)
    caption = "Mean score by budget and propagation, on each level and on all together."
    caption += " Bars are 95% intervals."
    return line_plot("melbourne", panels, "budget", SCORE.title, caption, note)
