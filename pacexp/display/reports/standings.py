"""A tournament's standings in words and as a table."""

from statistics import fmean

from pacexp.base.errors import first_few
from pacexp.classroom.entry import Entry
from pacexp.classroom.standings import Standings
from pacexp.classroom.submissions.platforms import short_name
from pacexp.display.reports.grading.submissions import submission_lines
from pacexp.display.text import Table, number, number_format, printable, rank_range, span
from pacexp.stats.measures import DEATHS

_LOG_LINES = 3
_MOST_NAMED = 8


def standings_text(standings: Standings) -> str:
    lines = [standings_table(standings).text(), "", _savings(standings)]
    if any(place.best_rank < place.worst_rank for place, _ in standings.ranked):
        lines.append("A range of ranks is left open by the games; the order within it may be luck.")
    for _, entry in standings.ranked:
        if error := first_error(entry):
            lines.append(printable(f"{entry.label}: games crashed, first: {error.splitlines()[0]}"))
    for entry in standings.failed:
        lines.append(printable(f"{entry.label}: not ranked: {entry.status}"))
        lines += [
            printable(f"    | {line[-100:]}") for line in entry.log.splitlines()[-_LOG_LINES:]
        ]
    return "\n".join([*lines, *map(printable, submission_lines(standings.entries))])


def standings_findings(standings: Standings) -> list[str]:
    lines, count = [], len(standings.ranked)
    best = [entry.label for place, entry in standings.ranked if place.best_rank == 1]
    if len(best) == 1:
        lines.append(
            f"Proven best in mean score: {best[0]}." if count > 1 else "One entry is left."
        )
    elif len(best) == count > 0:
        lines.append(f"Nothing is proven: any of the {count} could have the best mean score.")
    elif best:
        named = first_few(best, _MOST_NAMED)
        lines.append(f"{len(best)} of {count} could have the best mean score: {named}.")
    if crashed := [entry.label for _, entry in standings.ranked if first_error(entry)]:
        lines.append(f"Had games that crashed: {first_few(crashed, _MOST_NAMED)}.")
    if failed := [entry.label for entry in standings.failed]:
        lines.append(f"Failed, and so not ranked: {first_few(failed, _MOST_NAMED)}.")
    return [*lines, *submission_lines(standings.entries), _savings(standings)]


def standings_table(standings: Standings) -> Table:
    games = [entry.games for _, entry in standings.ranked]
    extras: dict[str, list[float]] = {
        "deaths": [fmean(DEATHS.values(own)) for own in games],
        "cut off": [sum(game.outcome == "cut_off" for game in own) for own in games],
    }
    extras = {name: column for name, column in extras.items() if len(set(column)) > 1}
    ranked, rows = standings.rows()[: len(standings.ranked)], []
    score = number_format(row["score_mean"] for row in ranked)
    formats = {"deaths": number_format(extras.get("deaths", ())), "cut off": number}
    for index, row in enumerate(ranked):
        cells = [
            rank_range(row["best_rank"], row["worst_rank"]),
            short_name(row["agent"]),
            number(row["games"]),
        ]
        cells += [score(row["score_mean"]), span(row["score_ci_low"], row["score_ci_high"], score)]
        cells += [score(row["score_median"]), *(formats[k](extras[k][index]) for k in extras)]
        rows.append([*cells, number(row["late_moves"]), number(row["crashed_games"])])
    heading = ("rank", "agent", "games", "mean", "95% interval", "median", *extras)
    return Table((*heading, "late moves", "crashed games"), rows)


def _savings(standings: Standings) -> str:
    played, limit = standings.games_played, standings.max_games
    if saved := len(standings.ranked) * limit - played:
        return f"{played:,} games played; stopping early saved {saved:,}, against {limit:,} each."
    return f"{played:,} games played: each ranked entry has played its limit of {limit:,}."


def first_error(entry: Entry) -> str | None:
    return next((entry.explained(game.error) for game in entry.games if game.error), None)
