"""The report of a sweep, of a tuning, and of `pacexp report`: files, and text for the terminal."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pacexp.base import files
from pacexp.base.errors import first_few
from pacexp.display.document import Bullets, Document, Files, Plot, Section, SmallPrint
from pacexp.display.reports.courses import course_of
from pacexp.display.reports.courses.course import CourseReport
from pacexp.display.reports.sentences.describe_run import settings_in_words
from pacexp.display.reports.sentences.findings import Findings, findings_of
from pacexp.display.reports.sentences.play_on import play_on_advice
from pacexp.display.reports.sentences.tuning_findings import Tuned, tuning_findings
from pacexp.display.reports.tables.latex_word import latex_table, word_table
from pacexp.display.reports.tables.ranking_tables import csv_rows, ranking_table, table_for_print
from pacexp.display.saving import Contents, save_all
from pacexp.display.text import Table
from pacexp.runs.file_list import FileList
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.groups import RankingRules
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.folder import RunFolder
from pacexp.runs.games.replay import Replay
from pacexp.runs.keys import shared_settings

REPORT_PAGE = "report.html"

_REPORT_FILES = r"[^/]+\.(csv|md|html|tex|docx|png|pdf)"  # a study's other files have other endings
_MOST_TERMINAL_ROWS, _MOST_PRINTED_ROWS = 50, 100
_SHORT_TABLE_ROWS = 8
_HOW_TO_READ = (
    "A rank is the range of places that the proven differences leave open. In brackets, 95% "
    "intervals."
)
_METHOD = (
    "The order of the rows proves nothing. A rank is the range of places that the proven "
    "differences leave open, with at most a 5% chance of any false one. An interval describes one "
    "run alone, and allows for a long upper tail; no method can allow for a rare high score that "
    "no game has shown yet."
)

Failures = Mapping[str, str]
"""The error of each job that failed, by the job's name."""


class Report(NamedTuple):
    """What a study gets back when its report has been written."""

    summary: str
    """This is the text for the terminal."""
    findings: list[str]
    """These are the sentences for result.json, with the answers first."""
    best_first: Sequence[FinishedRun]


def write_sweep_report(
    sweep: RunFolder, jobs: Sequence[FinishedRun], failures: Failures, with_games: bool
) -> Report:
    """Rank the `jobs` that did not fail. `with_games` adds the best job's best and worst game."""
    manifest = sweep.manifest
    ranking = Ranking.of(jobs, manifest.swept, RankingRules.of(manifest))
    course = _course_report(ranking)
    findings = findings_of(ranking, manifest.swept, course)
    if failures:
        count = f"{len(failures)} of {len(jobs) + len(failures)} jobs failed"
        named = first_few(list(failures), 5)
        findings.add([f"{count}: {named}. These findings are about the others alone."])
    findings.add(play_on_advice(sweep, ranking.groups), are_details=True)
    games = _game_pages(ranking.best_first[0]) if with_games else {}
    return _write_ranking(sweep.files, manifest.name, ranking, course, findings, failures, games)


def write_report_of_runs(
    folder: FileList, title: str, ranking: Ranking, swept: Sequence[str] | None, failures: Failures
) -> Report:
    """Write the report of `pacexp report`, whose runs may come from anywhere."""
    course = _course_report(ranking)
    findings = findings_of(ranking, swept, course)
    return _write_ranking(folder, title, ranking, course, findings, failures, {})


def write_tuning_report(
    tuning: RunFolder, tuned: Tuned, failures: Failures, with_games: bool
) -> Report:
    """Write a report that leads with the winner and the default, as they played on fresh seeds."""
    from pacexp.display.reports.plots.ranking_plots import measure_plot, ranking_plots

    manifest, judged = tuning.manifest, [tuned.winner, tuned.default]
    trials = Ranking.of(tuned.trials, manifest.swept, RankingRules.of(manifest))
    check = Ranking.of(judged, [], RankingRules(trials.measure))
    title = f"On {len(tuned.winner.games):,} fresh seeds"
    caption = f"The winner and the default, {title.lower()}. Bars are 95% intervals."
    plots = [measure_plot(check, check.keys[0])._replace(caption=caption), *ranking_plots(trials)]
    tables = {title: ranking_table(check), "Trials": ranking_table(trials)}
    lines = tuning_findings(tuning, tuned, bool(failures))
    games = _game_pages(tuned.winner) if with_games else {}
    others = {
        "report.csv": files.csv_text(csv_rows(trials)),
        **_to_hand_in(check, failures),
        **games,
    }
    sections = _sections(lines, [_played(trials)], failures, plots, tables)
    _save(tuning.files, manifest.name, sections, others)
    summary = Document(title, [Section("", [tables[title]]), Section("", lines)])
    return Report(summary.text(), lines, judged)


def _write_ranking(
    folder: FileList,
    title: str,
    ranking: Ranking,
    course: CourseReport | None,
    findings: Findings,
    failures: Failures,
    games: Contents,
) -> Report:
    from pacexp.display.reports.plots.ranking_plots import ranking_plots

    table = ranking_table(ranking)
    plots, tables = ranking_plots(ranking), {"Runs": table}
    others: Contents = {"report.csv": files.csv_text(csv_rows(ranking))}
    shown = [_on_the_terminal(table)]
    if course:
        plots, tables = [*course.plots, *plots], {course.title: course.table, **tables}
        others = {**others, **course.files}
        shown.append(course.summary)
    details = [*findings.details, _played(ranking)]
    sections = _sections(findings.answers, details, failures, plots, tables)
    _save(folder, title, sections, {**others, **_to_hand_in(ranking, failures), **games})
    summary = Document(title, [*shown, Section("Findings:", [Bullets(findings.lines)])])
    return Report(summary.text(), [*findings.answers, *findings.details], ranking.best_first)


def _sections(
    answers: Sequence[str],
    details: Sequence[str],
    failures: Failures,
    plots: Sequence[Plot],
    tables: Mapping[str, Table],
) -> list[Section]:
    """Put a report in order. The first plot shows the answers, and long tables come last."""
    short = [name for name, table in tables.items() if len(table.rows) <= _SHORT_TABLE_ROWS]
    return [
        Section("Findings", [Bullets(answers), plots[0]]),
        Section("In detail", [Bullets(details)]),
        Section("Failed jobs", [Bullets([f"{job}: {why}" for job, why in failures.items()])]),
        *(Section(name, [tables[name]]) for name in short),
        Section("More plots", plots[1:]),
        *(Section(name, [tables[name]]) for name in tables if name not in short),
    ]


def _save(folder: FileList, title: str, sections: Sequence[Section], others: Contents) -> None:
    document = Document(title, [*sections, Section("", [SmallPrint(_METHOD), Files([*others])])])
    contents = {**others, "report.md": document.markdown(), REPORT_PAGE: document.html()}
    for plot in document.plots():
        contents |= plot.files()
    save_all(folder, contents, replacing=_REPORT_FILES)


def _on_the_terminal(table: Table) -> Section:
    hidden = len(table.rows[_MOST_TERMINAL_ROWS:])
    more = [f"... and {hidden} more in report.csv"] if hidden else []
    return Section("", [Table(table.heading, table.rows[:_MOST_TERMINAL_ROWS]), *more])


def _to_hand_in(ranking: Ranking, failures: Failures) -> Contents:
    """Export the ranking's table for LaTeX and for Word, unless it is too long to print."""
    if len(ranking.runs) > _MOST_PRINTED_ROWS:
        return {}
    table, note = table_for_print(ranking), f"{_played(ranking)} {_HOW_TO_READ}"
    if failures:
        note += f" Failed, and left out: {', '.join(failures)}."
    return {"ranking.tex": latex_table(table, note), "ranking.docx": word_table(table, note)}


def _course_report(ranking: Ranking) -> CourseReport | None:
    return course_of(run.manifest for run in ranking.runs).report(ranking)


def _game_pages(run: FinishedRun) -> Contents:
    from pacexp.display.pictures.replay_page import best_and_worst_pages  # numba is slow to import

    return best_and_worst_pages(
        run.games, lambda seed: Replay.read(run.folder.games.replay_path(seed))
    )


def _played(ranking: Ranking) -> str:
    return f"Played: {settings_in_words(shared_settings([run.settings for run in ranking.runs]))}."
