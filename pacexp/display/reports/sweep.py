"""The report of a sweep and of `pacexp report`: its files, and its text for the terminal."""

from collections.abc import Mapping, Sequence

from pacexp.base.errors import first_few
from pacexp.base.messages import relative_path
from pacexp.display.document import (
    Bullets,
    Commands,
    Document,
    Files,
    Lead,
    Section,
    SmallPrint,
    Summary,
)
from pacexp.display.reports import tables
from pacexp.display.reports.courses import course_of
from pacexp.display.reports.latex_word import latex_table, word_table
from pacexp.display.reports.sentences.answer import answer_of
from pacexp.display.reports.sentences.describe_run import heading_of, played_line
from pacexp.display.reports.sentences.findings import caveats_of, details_of, key_findings
from pacexp.display.reports.sentences.play_on import next_step
from pacexp.display.reports.sentences.verdicts import cut_off_note
from pacexp.display.saving import Contents, save_all
from pacexp.display.text import Table, counted, span
from pacexp.runs.file_list import FileList
from pacexp.runs.finished.finished_run import FinishedRun
from pacexp.runs.finished.ranking import Ranking
from pacexp.runs.folder import RunFolder

REPORT_PAGE = "report.html"

_REPORT_FILES = r"[^/]+\.(csv|md|html|tex|docx|png|pdf)"  # a study's other files have other endings
_MOST_TERMINAL_ROWS, _MOST_PRINTED_ROWS = 50, 100

Failures = Mapping[str, str]
"""The error of each job that failed, by the job's name."""


def write_report(
    folder: FileList,
    title: str,
    ranking: Ranking,
    failures: Failures,
    sweep: RunFolder | None = None,
    with_games: bool = False,
) -> Summary:
    """If the runs are the jobs of one `sweep`, the report also says how to play on."""
    from pacexp.display.reports.plots.ranking_plots import ranking_plots

    swept = (sweep and sweep.manifest.swept) or ()
    course_report = course_of(run.manifest for run in ranking.runs).report
    course = course_report(ranking) if course_report else None
    if course and course.answers:
        answer, by_key, step = course.answers, course.by_key, course.next_step if sweep else {}
    else:
        answer, by_key = answer_of(ranking), key_findings(ranking, swept)
        step = next_step(sweep, ranking) if sweep else {}
    caveats = caveats_of(ranking) + failure_note(failures, ranking)
    details = details_of(ranking, swept)

    opening = [Section("", [*map(Lead, answer), *caveats, Commands(step)])]
    plots, others = ranking_plots(ranking), {**to_hand_in(ranking, failures)}
    results = [Section("Results", [*table_with_legend(ranking), *plots[:2]])]
    findings = [
        Section("The effect of each key, averaged over the other keys", [Bullets(by_key)]),
        Section("In detail", [Bullets(details)]),
        failures_section(failures),
    ]
    sections = [*results, *findings]
    if course:
        opening.append(Section(course.title, [course.table]))
        sections, others = [Section("", course.plots), *findings, *results], course.files | others
    others["report.csv"] = tables.csv_text(ranking)
    others |= game_pages(ranking.best_first) if with_games else {}
    sections += [Section("More plots", plots[2:]), Section("", [SmallPrint(played_line(ranking))])]
    save_report(folder, title, opening, sections, others)

    table = course.terminal_table if course else tables.short_table(ranking)
    hidden = len(table.rows[_MOST_TERMINAL_ROWS:])
    more = f"... and {hidden:,} more in the report" if hidden else ""
    shown = Section("", [table._replace(rows=table.rows[:_MOST_TERMINAL_ROWS]), more])
    size = (course and course.terminal_heading) or _size(ranking)
    heading = f"{heading_of(ranking.runs)}: {size}"
    text = Document(heading, [shown, Section("", [*answer, *caveats])]).text()
    sentences = [*answer, *caveats, *by_key, *details]
    return Summary(text, {**step, **report_line(folder)}, sentences)


def save_report(
    folder: FileList,
    title: str,
    opening: Sequence[Section],
    sections: Sequence[Section],
    others: Contents,
) -> None:
    """Write the report and its files. The links to those stand between `opening` and `sections`."""
    contents = dict(others)
    for plot in Document(title, sections).plots():
        contents |= plot.files()
    links = Section("", [Files([*contents, "report.md"])])
    document = Document(title, [*opening, links, *sections])
    contents |= {"report.md": document.markdown(), REPORT_PAGE: document.html()}
    save_all(folder, contents, replacing=_REPORT_FILES)


def report_line(folder: FileList, page: str = REPORT_PAGE) -> dict[str, str]:
    return {"Report": relative_path(folder.folder / page)}


def failure_note(failures: Failures, ranking: Ranking) -> list[str]:
    count = f"{len(failures)} of {len(ranking.runs) + len(failures)} jobs failed"
    return [f"{count} ({first_few(list(failures), 3)}); only the others count."] if failures else []


def failures_section(failures: Failures) -> Section:
    return Section("Failed jobs", [Bullets([f"{job}: {why}" for job, why in failures.items()])])


def table_with_legend(ranking: Ranking) -> list[Table | SmallPrint]:
    return [tables.full_table(ranking), SmallPrint(tables.legend(ranking))]


def to_hand_in(ranking: Ranking, failures: Failures) -> Contents:
    """Export the ranking's table for LaTeX and for Word, unless it is too long to print."""
    if len(ranking.runs) > _MOST_PRINTED_ROWS:
        return {}
    notes = [played_line(ranking), cut_off_note(ranking.games), *failure_note(failures, ranking)]
    table, note = tables.table_for_print(ranking), " ".join(filter(None, notes))
    return {"ranking.tex": latex_table(table, note), "ranking.docx": word_table(table, note)}


def game_pages(runs: Sequence[FinishedRun]) -> Contents:
    from pacexp.display.pictures.replay_page import best_and_worst_pages  # numba is slow to import

    return best_and_worst_pages([(run.folder, run.games) for run in runs])


def _size(ranking: Ranking) -> str:
    fewest, most = (pick(len(run.games) for run in ranking.runs) for pick in (min, max))
    games = counted(most, "game") if fewest == most else f"{span(fewest, most)} games"
    runs = counted(len(ranking.runs), "setting" if ranking.rules.is_grid else "run")
    return f"{runs}, {games} each"
