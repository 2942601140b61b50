"""A plot of every game's score, with a row for each entry of a tournament."""

from statistics import fmean

from pacexp.display.document import Plot
from pacexp.display.reports.plots.drawing import (
    AXIS,
    COLOURS,
    GRID,
    LINE,
    TICK,
    WIDTH,
    Drawing,
    Style,
    fitted,
    text_width,
    ticks,
)
from pacexp.display.reports.sentences.verdicts import cut_off_note
from pacexp.runs.finished.labels import name_of
from pacexp.runs.finished.ranking import Ranking
from pacexp.stats.measures import SCORE

_MEAN: Style = {"color": COLOURS[1], "marker": "o", "markersize": 5}
_GAME: Style = {"color": COLOURS[0], "marker": ".", "markersize": 4, "alpha": 0.4, "linestyle": ""}
_ROW = 22


def scores_plot(name: str, ranking: Ranking) -> Plot:
    rows = {run: TICK + _ROW * (row + 0.5) for row, run in enumerate(ranking.runs)}
    labels = {run: fitted(name_of(ranking.labels[run]), 0.4 * WIDTH) for run in rows}
    left, bottom = 3 * TICK + max(map(text_width, labels.values())), TICK + _ROW * len(rows)
    values = [value for run in rows for value in (*run.values(SCORE), *run.interval(SCORE))]
    highest, right = 1.05 * max((value for value in values if value > 0), default=1), WIDTH - 20
    lowest = 1.05 * min((value for value in values if value < 0), default=0)

    def x_of(score: float) -> float:
        return left + (right - left) * (score - lowest) / (highest - lowest)

    legend = {"one game": _GAME, "mean score, with its 95% interval": {**_MEAN, "linestyle": "-"}}
    drawing = Drawing(bottom + TICK + 2 * LINE, legend, cut_off_note(ranking.games))
    x_ticks = {x_of(score): label for score, label in ticks(highest, 5, lowest).items()}
    drawing.segments([((x, TICK), (x, bottom)) for x in x_ticks], GRID)
    drawing.line([(left, TICK), (left, bottom), (right, bottom)], AXIS)
    drawing.segments([((x, bottom), (x, bottom + TICK)) for x in x_ticks], AXIS)
    for x, label in x_ticks.items():
        drawing.text((x, bottom + TICK + LINE / 2), label)
    drawing.text(((left + right) / 2, bottom + TICK + 1.5 * LINE), "score")

    games, bars, means = [], [], []
    for run, y in rows.items():
        drawing.text((left - 2 * TICK, y), labels[run], "right")
        for index, score in enumerate(run.values(SCORE)):  # spread out, so that none hides another
            games.append((x_of(score), y + 0.6 * _ROW * (0.618 * index % 1 - 0.5)))
        low, high = run.interval(SCORE)
        bars.append(((x_of(low), y), (x_of(high), y)))
        means.append((x_of(fmean(run.values(SCORE))), y))
    drawing.line(games, _GAME)
    drawing.segments(bars, {"color": COLOURS[1], "linewidth": 2})
    drawing.line(means, {**_MEAN, "linestyle": ""})
    caption = "Each entry's games and its mean score, in the order of the standings."
    return drawing.as_plot(name, caption)
