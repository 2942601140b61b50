"""A tournament's standings, for the terminal, as a page and as CSV."""

from statistics import fmean

import numpy as np
from matplotlib.figure import Figure

from pacexp.base import files
from pacexp.display import pages
from pacexp.display.reports.plots import COLOURS, as_png, plain_text, tidy
from pacexp.display.text import Table, number, printable, rank_range, span
from pacexp.experiment.entry import Entry
from pacexp.experiment.folder import RunFolder
from pacexp.experiment.measures import DEATHS, SCORE
from pacexp.experiment.tournament import STANDINGS_COLUMNS, Standings

PAGE = "standings.html"
_LOG_LINES = 3


def standings_text(standings: Standings) -> str:
    lines = [_table(standings).text(), "", _savings(standings)]
    if any(place.best_rank < place.worst_rank for place, _ in standings.ranked):
        lines.append("A range of ranks is left open by the games; the order within it may be luck.")
    for _, entry in standings.ranked:
        if error := _first_error(entry):
            lines.append(printable(f"{entry.name}: games crashed, first: {error.splitlines()[0]}"))
    for entry in standings.failed:
        lines.append(printable(f"{entry.name}: not ranked: {entry.status}"))
        lines += [
            printable(f"    | {line[-100:]}") for line in entry.log.splitlines()[-_LOG_LINES:]
        ]
    return "\n".join(lines)


def write_standings(standings: Standings, folder: RunFolder) -> None:
    rows = [STANDINGS_COLUMNS, *(list(row.values()) for row in standings.rows())]
    files.write(folder.path / "standings.csv", files.csv_text(rows))
    files.write(folder.path / PAGE, _page(standings, folder.manifest.name))


def _page(standings: Standings, title: str) -> str:
    entries = [entry for _, entry in standings.ranked]
    return pages.render(
        "standings.html",
        title=title,
        standings=standings,
        savings=_savings(standings),
        ranking=_table(standings),
        plot=_plot(entries) if entries else None,
        matrix={a.name: [_cell(standings, a, b) for b in entries] for a in entries},
        extremes=_extremes(entries),
        crashes={entry.name: error for entry in entries if (error := _first_error(entry))},
    )


def _table(standings: Standings) -> Table:
    games = [entry.games for _, entry in standings.ranked]
    extras: dict[str, list[float]] = {
        "deaths": [fmean(DEATHS.values(own)) for own in games],
        "cut off": [sum(game.outcome == "cut_off" for game in own) for own in games],
    }
    extras = {name: column for name, column in extras.items() if len(set(column)) > 1}
    rows = []
    for index, row in enumerate(standings.rows()[: len(standings.ranked)]):
        cells = [
            rank_range(row["best_rank"], row["worst_rank"]),
            row["agent"],
            number(row["games"]),
        ]
        cells += [number(row["score_mean"]), span(row["score_ci_low"], row["score_ci_high"])]
        figures = [row["score_median"], *(column[index] for column in extras.values())]
        rows.append([*cells, *map(number, [*figures, row["late_moves"], row["crashed_games"]])])
    heading = ("rank", "agent", "games", "mean", "95% interval", "median", *extras)
    return Table((*heading, "late moves", "crashed games"), rows)


def _savings(standings: Standings) -> str:
    fixed = len(standings.ranked) * standings.max_games
    return (
        f"{standings.games_played:,} games played; a fixed design of {standings.max_games:,} "
        f"each would take {fixed:,}, so {fixed - standings.games_played:,} were saved."
    )


def _first_error(entry: Entry) -> str | None:
    return next((game.error for game in entry.games if game.error), None)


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


def _extremes(entries: list[Entry]) -> Table:
    rows = []
    for entry in entries:
        best, worst = (pick(entry.games, key=lambda game: game.score) for pick in (max, min))
        cells = [(number(game.score), str(game.seed), game.outcome) for game in (best, worst)]
        rows.append([entry.name, *cells[0], *cells[1], entry.folder.path.name])
    heading = ("best game", "seed", "outcome", "worst game", "seed", "outcome")
    return Table(("agent", *heading, "folder"), rows)


def _plot(entries: list[Entry]) -> bytes:
    figure = Figure((11.5, 1.3 + 0.28 * len(entries)), layout="constrained")
    means, spreads = figure.subplots(1, 2, sharey=True)
    rows = range(len(entries))
    centres = [fmean(entry.scores) for entry in entries]
    ends = np.transpose([SCORE.interval(entry.games) for entry in entries])
    reach = np.abs(ends - centres)
    means.errorbar(centres, rows, xerr=reach, fmt="o", color=COLOURS[0], markersize=4, capsize=3)
    means.set_xlabel("mean score, 95% interval")
    for row, entry in zip(rows, entries, strict=True):
        heights = [row + 0.6 * (0.618 * index % 1 - 0.5) for index in range(len(entry.games))]
        spreads.plot(entry.scores, heights, ".", color=COLOURS[0], markersize=4, alpha=0.45)
    spreads.set_xlabel("score of each game")
    means.set_yticks(rows, [plain_text(entry.name, 40) for entry in entries])
    means.set_ylim(len(entries) - 0.5, -0.5)
    tidy(means)
    tidy(spreads)
    return as_png(figure)
