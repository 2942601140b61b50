"""The report of a tournament: its standings as text, CSV and a page, and its marks."""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from pacexp.base import files, messages
from pacexp.base.errors import first_few
from pacexp.base.shell import command_line
from pacexp.classroom.entry import Entry
from pacexp.display.captions import marks_hint
from pacexp.display.document import (
    Block,
    Bullets,
    Commands,
    Document,
    Files,
    Lead,
    PageOnly,
    Preformatted,
    Section,
    SmallPrint,
)
from pacexp.display.pictures.long_games import is_long
from pacexp.display.reports.grading.gradebook import Gradebook, Marking
from pacexp.display.reports.grading.submissions import first_error, submission_lines
from pacexp.display.reports.sentences.answer import answer_of
from pacexp.display.reports.sentences.play_on import PLAY_ON, more_games, resume_command, watch
from pacexp.display.reports.sentences.verdicts import cut_off_note
from pacexp.display.reports.sentences.waste import waste_notes
from pacexp.display.reports.sweep import Report, Summary
from pacexp.display.reports.tables.ranking_tables import (
    INTERVAL,
    figure_columns,
    legend,
    rank_column,
    rank_note,
)
from pacexp.display.saving import save_all
from pacexp.display.text import Table, number
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.groups import Group, RankingRules
from pacexp.runs.finished.labels import RUN
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.folder import RunFolder
from pacexp.stats.measures import SCORE
from pacexp.stats.race import Race

STANDINGS_PAGE = "standings.html"
STANDINGS_COLUMNS = (
    *("rank", "agent", "status", "games", "score_mean", "score_ci_low", "score_ci_high"),
    *("score_median", "best_rank", "worst_rank", "late_moves", "crashed_games"),
)

_TERMINAL_LOG_LINES, _PAGE_LOG_LINES = 3, 12
_MOST_NAMED = 8
_GAMES_BYTES = 30_000_000  # MLflow shows no page of over 50 MB
_HOW_TO_READ_PAIRS = (
    "Each number says how many more points a game the agent on the left scored than the one above. "
    "▲ means clearly better, and ▼ clearly worse. The other differences may be luck."
)


class _GameLink(NamedTuple):
    which: str
    text: str
    packed: str | None
    """This is the game itself, if the page has room for it."""


def write_tournament_report(
    tournament: RunFolder,
    entries: Sequence[Entry],
    race: Race[str],
    with_games: bool,
    marking: Marking | None = None,
    remarks: Sequence[str] = (),
) -> Report:
    """Write the standings and, with a `marking`, the marks. `remarks` go to the terminal only.

    `entries` has one entry for each name, failed ones included. The `race` knows the others by
    their names, and their run folders must be finished.
    """
    ranked = {_finished_run(entry): entry for entry in entries if not entry.failure}
    ranking = _ranking(ranked, race, RankingRules.of(tournament.manifest))
    ranked = {run: ranked[run] for run in ranking.runs}
    failed = [entry for entry in entries if entry.failure]
    in_order = [*ranked.values(), *failed]
    table, answer = _table(ranking), answer_of(ranking) if ranked else []
    caveats = [*filter(None, [cut_off_note(ranking.games)])]
    step = {} if marking else _play_on(tournament, ranking)
    findings = _findings(ranking, in_order)

    csv_text = files.csv_text(_csv_rows(ranking, ranked, failed))
    contents: dict[str, str | bytes] = {"standings.csv": csv_text}
    sections = _standings_sections(ranking, ranked, race, with_games) if ranked else []
    for plot in Document("", sections).plots():
        contents |= plot.files()
    opening: list[Block] = [*map(Lead, answer), *caveats, Commands(step), table]
    opening += [SmallPrint(legend(ranking) if ranked else ""), Bullets(findings)]
    sections = [Section("", [*opening, Files([*contents])]), *sections, *_error_sections(in_order)]
    contents[STANDINGS_PAGE] = Document(tournament.manifest.name, sections).html()
    save_all(tournament.files, contents, replacing=r"standings\.[\w.]+")

    shown = [Section("", [table]), Section("", [*answer, *caveats, rank_note(ranking)])]
    shown.append(Section("", [*_terminal_lines(in_order), *remarks]))
    written = {"Report": STANDINGS_PAGE}
    if marking:
        from pacexp.display.reports.grading.feedback import write_gradebook  # it needs numba

        book = Gradebook(in_order, tournament.manifest, marking)
        written |= write_gradebook(book, tournament.files)
        shown += book.sections()
    folder = messages.relative_path(tournament.path)
    step |= {what: str(Path(folder, name)) for what, name in written.items()}
    summary = Summary(Document(tournament.manifest.name, shown).text(), step)
    return Report(summary, [*answer, *caveats, *findings], ranking.runs)


def _finished_run(entry: Entry) -> FinishedRun:
    return FinishedRun(entry.folder, dataclasses.replace(entry.folder.result(), games=entry.games))


def _ranking(ranked: dict[FinishedRun, Entry], race: Race[str], rules: RankingRules) -> Ranking:
    """Take the places from the race that was played, since it allowed for the failed entries."""
    by_name = race.places()
    places = {run: by_name[entry.name] for run, entry in ranked.items()}
    runs = sorted(ranked, key=lambda run: (places[run].rank, -run.metrics["score_mean"]))
    return Ranking({run: {RUN: ranked[run].label} for run in runs}, [Group(runs, places)], rules)


def _table(ranking: Ranking) -> Table:
    """Columns in which every entry has 0 are left out."""
    runs, figures = ranking.runs, figure_columns(ranking.runs, SCORE)
    columns = rank_column(ranking) | {"agent": [str(ranking.labels[run][RUN]) for run in runs]}
    wanted = ("games", SCORE.title, INTERVAL, "won", "cut off")
    columns |= {heading: figures[heading] for heading in wanted if heading in figures}
    troubles: dict[str, list[float]] = {
        "late moves": [run.metrics["late_moves"] for run in runs],
        "crashed games": [_crashed_games(run) for run in runs],
    }
    columns |= {name: [*map(number, counts)] for name, counts in troubles.items() if any(counts)}
    return Table.of_columns(columns)._replace(optional=(INTERVAL, "won"))


def _play_on(tournament: RunFolder, ranking: Ranking) -> dict[str, str]:
    if not ranking.runs:
        return {}
    if ranking.groups[0].has_a_best:
        return watch(ranking.runs[0].folder)
    if tournament.manifest.config["seeds"] is not None:
        return {}
    games = more_games(ranking.rules.max_games or 0)
    return {PLAY_ON: resume_command(tournament, f"games={games}")}


def _csv_rows(
    ranking: Ranking, ranked: dict[FinishedRun, Entry], failed: Sequence[Entry]
) -> Iterator[Sequence[object]]:
    figures: dict[Entry, dict[str, float]] = {
        entry: {
            **run.metrics,
            **ranking.places[run]._asdict(),
            "crashed_games": _crashed_games(run),
        }
        for run, entry in ranked.items()
    }
    yield STANDINGS_COLUMNS
    for entry in [*figures, *failed]:
        known = {"agent": entry.name, "status": entry.status, "games": len(entry.games)}
        known |= figures.get(entry, {})
        yield [known.get(column, math.nan) for column in STANDINGS_COLUMNS]


def _crashed_games(run: FinishedRun) -> int:
    return sum(game.outcome == "crashed" for game in run.games)


def _findings(ranking: Ranking, entries: Sequence[Entry]) -> list[str]:
    lines = []
    if crashed := [entry.label for entry in _crashes(entries)]:
        lines.append(f"Had games that crashed: {first_few(crashed, _MOST_NAMED)}.")
    if failed := [entry.label for entry in entries if entry.failure]:
        lines.append(f"Failed, and so not ranked: {first_few(failed, _MOST_NAMED)}.")
    played = sum(len(run.games) for run in ranking.runs)
    if saved := len(ranking.runs) * (ranking.rules.max_games or 0) - played:
        lines.append(f"An agent stops once its place is clear. That has saved {saved:,} games.")
    return [*lines, *_waste_lines(entries), *submission_lines(entries)]


def _terminal_lines(entries: Sequence[Entry]) -> Iterator[Block]:
    for entry, error in _crashes(entries).items():
        yield f"{entry.label}: games crashed, first: {error.splitlines()[0]}"
    for entry in entries:
        if entry.failure:
            yield f"{entry.label}: not ranked: {entry.status}"
            last_lines = entry.log.splitlines()[-_TERMINAL_LOG_LINES:]
            yield Preformatted("\n".join(line[-100:] for line in last_lines))
    yield from [*_waste_lines(entries), *submission_lines(entries)]


def _waste_lines(entries: Sequence[Entry]) -> Iterator[str]:
    for entry in entries:
        yield from waste_notes(entry.label, entry.games, entry.job.config["budget"])


def _crashes(entries: Sequence[Entry]) -> dict[Entry, str]:
    """Return the first error of each ranked entry that had games which crashed."""
    return {
        entry: error for entry in entries if not entry.failure and (error := first_error(entry))
    }


def _standings_sections(
    ranking: Ranking,
    ranked: dict[FinishedRun, Entry],
    race: Race[str],
    with_games: bool,
) -> list[Section]:
    from pacexp.display.pictures.replay_page import empty_replay_page  # both are slow to import
    from pacexp.display.reports.plots.scores import scores_plot

    entries = list(ranked.values())
    first = messages.relative_path(entries[0].folder.path)
    command = command_line("replay", first, "--seed", entries[0].games[0].seed)
    links = dict(_game_links(entries, _GAMES_BYTES if with_games else 0))
    games = {"links": links, "command": command, "player": empty_replay_page()}
    matrix = [(a.label, [_pair(race, a, b) for b in entries]) for a in entries]
    pairs = PageOnly("pair_by_pair.html", {"matrix": matrix})
    return [
        Section("", [scores_plot("standings", ranking)]),
        Section("Best and worst games", [PageOnly("game_viewer.html", games)]),
        Section("Pair by pair", [SmallPrint(_HOW_TO_READ_PAIRS), pairs]),
    ]


def _error_sections(entries: Sequence[Entry]) -> list[Section]:
    crashes: list[Block] = []
    for entry, error in _crashes(entries).items():
        crashes += [entry.label, Preformatted(error)]
    if crashes:
        rule = "Such a game counts with its score until then."
        if entries[0].job.setup.rules.death_cost:
            rule = "Such a game goes on to its end, with no further move from the agent."
        crashes.insert(0, SmallPrint(f"{rule} The first of each:"))
    failures: list[Block] = []
    for entry in entries:
        if entry.failure:
            failures += [entry.label, Preformatted(entry.failure)]
        if entry.failure and entry.log:
            last_lines = "\n".join(entry.log.splitlines()[-_PAGE_LOG_LINES:])
            failures += [SmallPrint("The end of its log:"), Preformatted(last_lines)]
    return [Section("Games that crashed", crashes), Section("Not ranked", failures)]


def _pair(race: Race[str], a: Entry, b: Entry) -> tuple[str, str]:
    """Return the mean difference on the seeds that both played, and the CSS class of its cell."""
    if a is b:
        return "", ""
    gap = fmean(x.score - y.score for x, y in zip(a.games, b.games, strict=False))
    if race.beats(a.name, b.name):
        return f"{gap:+,.0f} ▲", "above"
    if race.beats(b.name, a.name):
        return f"{gap:+,.0f} ▼", "below"
    return f"{gap:+,.0f}", ""


def _game_links(entries: list[Entry], room: int) -> Iterator[tuple[Entry, list[_GameLink]]]:
    """Yield each entry's best and worst game. The page holds them until `room` bytes are used."""
    from pacexp.display.pictures.replay_page import packed_game  # numba is slow to import

    for entry in entries:
        links = []
        for which, pick in (("best game", max), ("worst game", min)):
            game, packed = pick(entry.games, key=lambda game: game.score), None
            if room > 0 and not is_long(game):
                replay = entry.folder.games.replay_of(entry.job, game.seed)
                packed = packed_game(replay, marks_hint(replay, entry.folder))
                room -= len(packed)
            text = f"{number(game.score)}, seed {game.seed}, {game.outcome.replace('_', ' ')}"
            links.append(_GameLink(which, text, packed))
        yield entry, links
