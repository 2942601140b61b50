"""The plots of a ranking: their axes, their panels and their lines."""

from collections.abc import Mapping, Sequence

from pacexp.base import files
from pacexp.classroom.submissions.platforms import short_name
from pacexp.display.document import Plot
from pacexp.display.reports.plots import drawing
from pacexp.display.reports.plots.drawing import COLOURS, LINE, TICK, WIDTH, Drawing, Scale, Style
from pacexp.display.reports.plots.lines import MOST_LINES, MOST_PANELS, Lines, Point, line_plot
from pacexp.display.reports.sentences.verdicts import cut_off_note
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.labels import name_of
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.keys import differences
from pacexp.runs.results import as_measured
from pacexp.stats.measures import EXPANDED, SCORE

_UNITS = {"win": (0.01, " (%)"), "memory": (1000, " (kB)"), "move_ms": (1, " (ms)")}
_PLACE_KEYS = ("maze", "engine", "engine.start_level", "engine.levels")

_MEAN: Style = {"color": COLOURS[1], "marker": "o", "markersize": 5, "linestyle": ""}
_GAME: Style = {"color": COLOURS[0], "marker": ".", "markersize": 4, "alpha": 0.4, "linestyle": ""}
_ROW = 22


def ranking_plots(ranking: Ranking, with_nodes: bool = True) -> list[Plot]:
    """Plot the measure against its first key, score against nodes, and then the other keys."""
    panel_keys = _panel_keys(ranking)
    keys = sorted(ranking.printed_keys, key=lambda key: (key in panel_keys, key != "budget"))
    first, *others = (measure_plot(ranking, key) for key in keys)
    counted = [run for run in ranking.runs if as_measured(run.metrics)["nodes_expanded"] > 0]
    nodes = [_nodes_plot(ranking, counted, keys[0])] if counted and with_nodes else []
    return [first, *nodes, *others]


def measure_plot(ranking: Ranking, key: str, caption: str = "") -> Plot:
    measure = ranking.measure
    unit, in_unit = _UNITS.get(measure.name, (1, ""))
    points = {}
    for run in ranking.runs:
        y, low, high = (value / unit for value in (run.mean(measure), *run.interval(measure)))
        points[run] = Point(_x(ranking, run, key), y, low, high, ranking.places[run].best_rank > 1)
    caption = caption or f"{measure.title.capitalize()} by {key}.{_bars(ranking)}"
    name = f"{files.file_name(measure.name)}_by_{files.file_name(key)}"
    panels, remark = _panels(ranking, points, key)
    y_label = measure.title + in_unit
    return line_plot(name, panels, key, y_label, caption + remark, cut_off_note(ranking.games))


def _nodes_plot(ranking: Ranking, runs: Sequence[FinishedRun], key: str) -> Plot:
    points = {}
    for run in runs:
        name = _text(_x(ranking, run, key))
        points[run] = Point(run.mean(EXPANDED), run.mean(SCORE), *run.interval(SCORE), name=name)
    panels, remark = _panels(ranking, points, key)
    caption = f"Mean score against the nodes expanded in a game. The labels give {key}."
    caption += _bars(ranking) + remark
    x_label, note = "nodes a game (log scale)", cut_off_note(ranking.games)
    return line_plot("score_against_nodes", panels, x_label, SCORE.title, caption, note)


def _x(ranking: Ranking, run: FinishedRun, key: str) -> object:
    value = ranking.labels[run][key]
    return value if isinstance(value, int | float) else short_name(str(value))


def _bars(ranking: Ranking) -> str:
    return " Bars are 95% intervals." if any(run.games[1:] for run in ranking.runs) else ""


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


def _panels(
    ranking: Ranking, points: Mapping[FinishedRun, Point], key: str
) -> tuple[Mapping[str, Lines], str]:
    """Make a line through the values of `key` for each combination of the other keys.

    Also return a remark for the caption, about what the panels and lines cannot tell apart.
    """
    panel_keys = _panel_keys(ranking)
    others = [other for other in ranking.printed_keys if other not in (key, *panel_keys)]
    line_keys = _line_keys(list(ranking.labels.values()), others)
    agent, *more_agents = {str(run.settings["agent"]) for run in ranking.runs}
    only_line = "each agent" if more_agents else agent
    panels: dict[str, dict[str, list[Point]]] = {}
    for run, point in points.items():
        lines = panels.setdefault(_named(ranking.labels[run], panel_keys), {})
        lines.setdefault(_named(ranking.labels[run], line_keys) or only_line, []).append(point)
    unshown = ", ".join(other for other in others if other not in line_keys)
    remark = f" Marks of one colour also differ in {unshown}." if unshown else ""
    if len(panels) == 1 and len({run.manifest.maze_hash for run in ranking.runs}) > 1:
        remark += " Its mazes are too many for a panel each."
    return panels, remark


def _line_keys(labels: Sequence[Mapping[str, object]], keys: list[str]) -> list[str]:
    """Choose the keys that get a line for each value. If a legend cannot hold all, take one."""

    def choices(some: Sequence[str]) -> int:
        return len({_named(label, some) for label in labels})

    if choices(keys) == len(labels) > len(COLOURS):  # as for a tuning's trials
        return []
    if choices(keys) <= MOST_LINES:
        return keys
    fewest = min(keys, key=lambda key: choices([key]))
    return [fewest] if choices([fewest]) <= len(COLOURS) else []


def _named(label: Mapping[str, object], keys: Sequence[str]) -> str:
    short = [key.rpartition(".")[2] for key in keys]
    names = keys if len(set(short)) < len(short) else short
    return ", ".join(f"{name}={_text(label[key])}" for name, key in zip(names, keys, strict=True))


def _text(value: object) -> str:
    return f"{value:.4g}" if isinstance(value, float) else str(value)


def scores_plot(name: str, ranking: Ranking) -> Plot:
    """Plot every game's score, with a row for each entry of a tournament."""
    runs = ranking.runs
    labels = [drawing.fitted(name_of(ranking.labels[run]), 0.4 * WIDTH) for run in runs]
    left, bottom = 3 * TICK + max(map(drawing.text_width, labels)), TICK + _ROW * len(runs)
    values = [value for run in runs for value in (*run.values(SCORE), *run.interval(SCORE))]
    x = Scale(*drawing.axis_ends(values), left, WIDTH - 20)
    y = Scale(len(runs) - 0.5, -0.5, bottom, TICK)  # row 0 is at the top

    legend = {"one game": _GAME, "mean score, with its 95% interval": {**_MEAN, "linestyle": "-"}}
    sheet = Drawing(bottom + TICK + 2 * LINE, legend, cut_off_note(ranking.games))
    x_ticks = drawing.ticks(x.low, x.high, 5)
    sheet.segments([((x(score), TICK), (x(score), bottom)) for score in x_ticks], drawing.GRID)
    sheet.axes(x, y, x_ticks, dict(enumerate(labels)))
    sheet.text(((x.start + x.end) / 2, bottom + TICK + 1.5 * LINE), "score")

    games, bars, means = [], [], []
    for row, run in enumerate(runs):
        for index, score in enumerate(run.values(SCORE)):  # spread out, so that none hides another
            games.append((x(score), y(row + 0.6 * (0.618 * index % 1 - 0.5))))
        low, high = run.interval(SCORE)
        bars.append(((x(low), y(row)), (x(high), y(row))))
        means.append((x(run.mean(SCORE)), y(row)))
    sheet.line(games, _GAME)
    sheet.segments(bars, {"color": COLOURS[1], "linewidth": 2})
    sheet.line(means, _MEAN)
    caption = "Each entry's games and its mean score, in the order of the standings."
    return sheet.as_plot(name, caption)
