"""The report of a tournament: its standings as text, as CSV and as a page."""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from statistics import fmean

from pacexp.base import files, messages
from pacexp.base.errors import first_few
from pacexp.base.shell import command_line
from pacexp.classroom.entry import Entry
from pacexp.display.captions import is_long, marks_hint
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
    Summary,
)
from pacexp.display.reports.grading.submissions import submission_lines
from pacexp.display.reports.sentences.answer import answer_of
from pacexp.display.reports.sentences.findings import waste_notes
from pacexp.display.reports.sentences.play_on import PLAY_ON, more_games, watch
from pacexp.display.reports.sentences.verdicts import cut_off_note
from pacexp.display.reports.sweep import report_line
from pacexp.display.reports.tables import INTERVAL, figure_columns, legend, rank_column, rank_note
from pacexp.display.saving import save_all
from pacexp.display.text import Table, number
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.labels import RUN
from pacexp.runs.finished.ranking import Group, Ranking, RankingRules
from pacexp.runs.folder import RunFolder, resume_command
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


def write_tournament_report(
    tournament: RunFolder,
    entries: Sequence[Entry],
    race: Race[str],
    remarks: Sequence[str],
    with_games: bool,
    is_marked: bool,
) -> Summary:
    """Write the standings. `remarks` go to the terminal only.

    `entries` has one entry for each name, failed ones included. The `race` knows the others by
    their names, and their run folders must be finished.
    """
    entry_of = {_finished_run(entry): entry for entry in entries if not entry.failure}
    ranking = _ranking(entry_of, race, RankingRules.of(tournament.manifest))
    ranked, failed = [entry_of[run] for run in ranking.runs], [e for e in entries if e.failure]
    crashed, title = [entry for entry in ranked if entry.crashed_games], tournament.manifest.name
    table, answer = _table(ranking, ranked), answer_of(ranking) if ranked else []
    caveats = [*filter(None, [cut_off_note(ranking.games)])]
    steps = _play_on(tournament, ranking) if ranked and not is_marked else {}
    notes = _notes([*ranked, *failed])
    findings = _findings(ranking, crashed, failed) + notes

    csv_text = files.csv_text(_csv_rows(ranking, ranked, failed))
    contents: dict[str, str | bytes] = {"standings.csv": csv_text}
    sections = _standings_sections(ranking, ranked, race, with_games) if ranked else []
    for plot in Document("", sections).plots():
        contents |= plot.files()
    opening: list[Block] = [*map(Lead, answer), *caveats, Commands(steps), table]
    opening += [SmallPrint(legend(ranking) if ranked else ""), Bullets(findings)]
    sections = [Section("", [*opening, Files([*contents])]), *sections]
    contents[STANDINGS_PAGE] = Document(title, sections + _error_sections(crashed, failed)).html()
    save_all(tournament.files, contents, replacing=r"standings\.[\w.]+")

    shown = [Section("", [table]), Section("", [*answer, *caveats, rank_note(ranking)])]
    shown.append(Section("", [*_error_lines(crashed, failed), *notes, *remarks]))
    steps |= report_line(tournament.files, STANDINGS_PAGE)
    return Summary(Document(title, shown).text(), steps, [*answer, *caveats, *findings])


def _finished_run(entry: Entry) -> FinishedRun:
    return FinishedRun(entry.folder, dataclasses.replace(entry.folder.result(), games=entry.games))


def _ranking(ranked: dict[FinishedRun, Entry], race: Race[str], rules: RankingRules) -> Ranking:
    """Take the places from the race that was played, since it allowed for the failed entries."""
    by_name = race.places()
    places = {run: by_name[entry.name] for run, entry in ranked.items()}
    runs = sorted(ranked, key=lambda run: (places[run].rank, -run.metrics["score_mean"]))
    return Ranking({run: {RUN: ranked[run].label} for run in runs}, [Group(runs, places)], rules)


def _table(ranking: Ranking, ranked: list[Entry]) -> Table:
    """Columns in which every entry has 0 are left out."""
    runs, figures = ranking.runs, figure_columns(ranking.runs, SCORE)
    columns = rank_column(ranking) | {"agent": [entry.label for entry in ranked]}
    wanted = ("games", SCORE.title, INTERVAL, "won", "cut off")
    columns |= {heading: figures[heading] for heading in wanted if heading in figures}
    troubles: dict[str, list[float]] = {
        "late moves": [run.metrics["late_moves"] for run in runs],
        "crashed games": [entry.crashed_games for entry in ranked],
    }
    columns |= {name: [*map(number, counts)] for name, counts in troubles.items() if any(counts)}
    return Table.of_columns(columns)._replace(optional=(INTERVAL, "won"))


def _play_on(tournament: RunFolder, ranking: Ranking) -> dict[str, str]:
    if ranking.groups[0].has_a_best:
        return watch(ranking.runs[0].folder)
    if tournament.manifest.config["seeds"] is not None:
        return {}
    games = more_games(ranking.rules.max_games or 0)
    return {PLAY_ON: resume_command(tournament, f"games={games}")}


def _csv_rows(ranking: Ranking, ranked: list[Entry], failed: list[Entry]) -> list[Sequence[object]]:
    run_of = dict(zip(ranked, ranking.runs, strict=True))
    rows: list[Sequence[object]] = [STANDINGS_COLUMNS]
    for entry in [*ranked, *failed]:
        known = {"agent": entry.name, "status": entry.status, "games": len(entry.games)}
        if run := run_of.get(entry):
            known |= run.metrics | ranking.places[run]._asdict()
            known["crashed_games"] = entry.crashed_games
        rows.append([known.get(column, math.nan) for column in STANDINGS_COLUMNS])
    return rows


def _findings(ranking: Ranking, crashed: list[Entry], failed: list[Entry]) -> list[str]:
    lines = []
    for what, entries in ("Had games that crashed", crashed), ("Failed, and so not ranked", failed):
        if entries:
            lines.append(f"{what}: {first_few([entry.label for entry in entries], _MOST_NAMED)}.")
    played = sum(len(run.games) for run in ranking.runs)
    if saved := len(ranking.runs) * (ranking.rules.max_games or 0) - played:
        lines.append(f"An agent stops once its place is clear. That has saved {saved:,} games.")
    return lines


def _notes(entries: list[Entry]) -> list[str]:
    notes = []
    for entry in entries:
        notes += waste_notes(entry.label, entry.games, entry.job.config["budget"])
    return notes + submission_lines(entries)


def _error_lines(crashed: list[Entry], failed: list[Entry]) -> Iterator[Block]:
    for entry in crashed:
        yield f"{entry.label}: games crashed, first: {entry.first_crash.splitlines()[0]}"
    for entry in failed:
        yield f"{entry.label}: not ranked: {entry.status}"
        last_lines = entry.log.splitlines()[-_TERMINAL_LOG_LINES:]
        yield Preformatted("\n".join(line[-100:] for line in last_lines))


def _error_sections(crashed: list[Entry], failed: list[Entry]) -> list[Section]:
    crashes: list[Block] = []
    if crashed:
        rule = "A game that crashed counts with the score that it had reached."
        if crashed[0].job.setup.rules.death_cost:
            rule = "After a crash the game goes on to its end, with no further move from the agent."
        crashes.append(SmallPrint(f"{rule} Each agent's first crash:"))
    for entry in crashed:
        crashes += [entry.label, Preformatted(entry.first_crash)]
    failures: list[Block] = []
    for entry in failed:
        failures += [entry.label, Preformatted(str(entry.failure))]
        if last_lines := entry.end_of_log(_PAGE_LOG_LINES):
            failures += [SmallPrint("The end of its log:"), Preformatted(last_lines)]
    return [Section("Games that crashed", crashes), Section("Not ranked", failures)]


def _standings_sections(
    ranking: Ranking, entries: list[Entry], race: Race[str], with_games: bool
) -> list[Section]:
    from pacexp.display.pictures.replay_page import empty_replay_page  # both are slow to import
    from pacexp.display.reports.plots.ranking_plots import scores_plot

    first = messages.relative_path(entries[0].folder.path)
    command = command_line("replay", first, "--seed", entries[0].games[0].seed)
    links = _game_links(entries, _GAMES_BYTES if with_games else 0)
    games = {"links": links, "command": command, "player": empty_replay_page()}
    matrix = [(a.label, [_pair(race, a, b) for b in entries]) for a in entries]
    pairs = PageOnly("pair_by_pair.html", {"matrix": matrix})
    return [
        Section("", [scores_plot("standings", ranking)]),
        Section("Best and worst games", [PageOnly("game_viewer.html", games)]),
        Section("Pair by pair", [SmallPrint(_HOW_TO_READ_PAIRS), pairs]),
    ]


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


def _game_links(entries: list[Entry], room: int) -> dict[Entry, list[dict[str, str]]]:
    """List each entry's best and worst game. The page holds them until `room` bytes are used."""
    from pacexp.display.pictures.replay_page import packed_game  # numba is slow to import

    links: dict[Entry, list[dict[str, str]]] = {entry: [] for entry in entries}
    for entry in entries:
        for which, pick in (("best game", max), ("worst game", min)):
            game, packed = pick(entry.games, key=lambda game: game.score), ""
            if room > 0 and not is_long(game):
                replay = entry.folder.games.replay_of(entry.job, game.seed)
                packed = packed_game(replay, marks_hint(replay, entry.folder))
                room -= len(packed)
            text = f"{number(game.score)}, seed {game.seed}, {game.outcome.replace('_', ' ')}"
            links[entry].append({"which": which, "text": text, "packed": packed})
    return links
