"""Writes a tournament's standings as CSV, a plot, and a page that holds games to watch."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from pacexp.base import files
from pacexp.classroom.entry import Entry
from pacexp.classroom.standings import STANDINGS_COLUMNS, Standings
from pacexp.display import pages
from pacexp.display.pictures.long_games import MOST_TICKS, is_long
from pacexp.display.pictures.replay_page import empty_replay_page, packed_game
from pacexp.display.reports.plots.drawing import (
    COLOURS,
    POINTS,
    Plot,
    Style,
    as_plot,
    new_figure,
    plain_text,
    tidy,
)
from pacexp.display.reports.standings import first_error, standings_findings, standings_table
from pacexp.display.text import number
from pacexp.runs.folder import RunFolder
from pacexp.runs.overwriting import check_has_room_for_standings
from pacexp.runs.own_files import STANDINGS_PAGE
from pacexp.stats.measures import SCORE

_GAMES_BYTES = 30_000_000  # MLflow shows no page of over 50 MB
_MEAN: Style = {"color": COLOURS[1], "marker": "o", "markersize": 5}
_GAME: Style = {"color": COLOURS[0], "marker": ".", "markersize": 4, "alpha": 0.4, "linestyle": ""}
_ROW_INCHES = 0.3


class _Extreme(NamedTuple):
    which: str
    text: str
    packed: str | None


def write_standings(standings: Standings, folder: RunFolder, with_games: bool) -> None:
    entries = [entry for _, entry in standings.ranked]
    rows = [STANDINGS_COLUMNS, *(list(row.values()) for row in standings.rows())]
    files.write(folder.path / "standings.csv", files.csv_text(rows))
    check_has_room_for_standings(folder.path)
    plot = _plot(entries) if entries else None
    page = pages.render(
        "standings.html",
        title=folder.manifest.name,
        standings=standings,
        findings=standings_findings(standings),
        ranking=standings_table(standings),
        plot=plot,
        matrix=[(a.label, [_cell(standings, a, b) for b in entries]) for a in entries],
        extremes=_extremes(entries, _GAMES_BYTES if with_games else 0),
        most_ticks=f"{MOST_TICKS:,}",
        player=empty_replay_page(),
        crashes=[(entry.label, error) for entry in entries if (error := first_error(entry))],
    )
    files.write(folder.path / STANDINGS_PAGE, page)
    if plot:
        files.write(folder.path / "standings.png", plot.png)
        files.write(folder.path / "standings.pdf", plot.pdf)


def _cell(standings: Standings, a: Entry, b: Entry) -> tuple[str, str]:
    """The mean difference on the seeds that both played, and its class in the page."""
    if a is b:
        return "", ""
    gap = fmean(x - y for x, y in zip(a.scores, b.scores, strict=False))
    if standings.beats(a.name, b.name):
        return f"{gap:+,.0f} ▲", "above"
    if standings.beats(b.name, a.name):
        return f"{gap:+,.0f} ▼", "below"
    return f"{gap:+,.0f}", ""


def _extremes(entries: list[Entry], room: int) -> Iterator[tuple[Entry, list[_Extreme]]]:
    """With the games themselves, for as long as there is `room` for their bytes."""
    for entry in entries:
        extremes = []
        for which, pick in (("best game", max), ("worst game", min)):
            game, packed = pick(entry.games, key=lambda game: game.score), None
            if room > 0 and not is_long(game):
                packed = packed_game(entry.folder.games.replay_of(entry.job, game.seed))
                room -= len(packed)
            text = f"{number(game.score)}, seed {game.seed}, {game.outcome.replace('_', ' ')}"
            extremes.append(_Extreme(which, text, packed))
        yield entry, extremes


def _plot(entries: list[Entry]) -> Plot:
    legend = {"one game": _GAME, "mean score, with its 95% interval": {**_MEAN, "linestyle": "-"}}
    figure = new_figure(0.9 + _ROW_INCHES * len(entries), legend)
    axes, rows = figure.subplots(), range(len(entries))
    scores = [score for entry in entries for score in entry.scores]
    heights = [  # spread out, so that equal scores do not hide each other
        row + 0.6 * (0.618 * index % 1 - 0.5)
        for row, entry in enumerate(entries)
        for index in range(len(entry.games))
    ]
    axes.plot(scores, heights, **_GAME)
    lows, highs = zip(*(SCORE.interval(entry.games) for entry in entries), strict=True)
    axes.hlines(rows, lows, highs, COLOURS[1], linewidth=2, zorder=3)
    axes.plot([fmean(entry.scores) for entry in entries], rows, linestyle="", zorder=3, **_MEAN)
    axes.set_xlabel("score", size=POINTS)
    axes.set_xlim(left=0)
    axes.locator_params(axis="x", nbins=5)
    axes.set_yticks(rows, [plain_text(entry.label, 30) for entry in entries])
    axes.set_ylim(len(entries) - 0.5, -0.5)
    tidy(axes, values_along="x")
    return as_plot(figure, "Each entry's games and its mean score, in the order of the standings.")
