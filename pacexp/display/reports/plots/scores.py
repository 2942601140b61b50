"""A plot of every game's score, with a row for each entry of a tournament."""

from pacexp.display.document import Plot
from pacexp.display.reports.plots import drawing
from pacexp.display.reports.plots.drawing import COLOURS, LINE, TICK, WIDTH, Drawing, Scale, Style
from pacexp.display.reports.sentences.verdicts import cut_off_note
from pacexp.runs.finished.labels import name_of
from pacexp.runs.finished.ranking import Ranking
from pacexp.stats.measures import SCORE

_MEAN: Style = {"color": COLOURS[1], "marker": "o", "markersize": 5, "linestyle": ""}
_GAME: Style = {"color": COLOURS[0], "marker": ".", "markersize": 4, "alpha": 0.4, "linestyle": ""}
_ROW = 22


def scores_plot(name: str, ranking: Ranking) -> Plot:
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
