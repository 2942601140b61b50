"""The marks and the pages of a class's searches."""

import math
from collections.abc import Sequence

from pacexp.checks.search.check import Checked, Failure
from pacexp.classroom.searches import Verdict
from pacexp.classroom.submissions.sheet import Sheet
from pacexp.display.document import Block, Document, Lead, Preformatted, Section, SmallPrint
from pacexp.display.reports.checks import printed_lines, problem_lines
from pacexp.display.reports.grading.handing_back import (
    Returned,
    by_student,
    page_names,
    page_title,
    sheet_remarks,
    write_marks,
)
from pacexp.display.text import MISSING, Table
from pacexp.runs.file_list import FileList

POINTS = 10
_COLUMNS = ("student", "id", "points", "status", "feedback", "file", "page")


def write_search_marks(
    verdicts: Sequence[Verdict], sheet: Sheet | None, folder: FileList
) -> tuple[Document, dict[str, str]]:
    """Write grades.csv and the pages. Returns the terminal's summary and the files' names."""
    verdicts = sorted(verdicts, key=lambda v: by_student(v.submission.student, v.submission.name))
    submissions = [verdict.submission for verdict in verdicts]
    pages = page_names([(own.student, own.name) for own in submissions])
    rows: list[Sequence[object]] = [_COLUMNS]
    returned = []
    for verdict, page in zip(verdicts, pages, strict=True):
        submission, feedback = verdict.submission, _feedback(verdict)
        points = float(POINTS) if verdict.is_right else math.nan
        rows.append([*submission.student, points, _status(verdict), feedback, verdict.file, page])
        returned.append(Returned(submission.name, submission, points, feedback, page))
    written = write_marks(rows, returned, map(_page, verdicts), sheet, folder)

    table = Table(("student", "id", "points", "search"), [*map(_row, verdicts)])
    if not any(own.student.id for own in submissions):
        table = table.without("id")
    right = sum(verdict.is_right for verdict in verdicts)
    lines = [f"Right, with {POINTS} points: {right:,} of {len(verdicts):,}."]
    if right < len(verdicts):
        lines[0] += " The others' points are blank, for you to weigh; their pages have the details."
    lines += sheet_remarks(sheet, [(own.student, own) for own in submissions])
    return Document("", [Section("", [table]), Section("", lines)]), written


def _status(verdict: Verdict) -> str:
    return "ok" if verdict.is_right else "wrong" if verdict.failures else "not checked"


def _feedback(verdict: Verdict) -> str:
    if verdict.problem:
        return f"Your search could not be checked: {verdict.problem}"
    return " ".join(map(_feedback_on, verdict.checks))


def _feedback_on(checked: Checked) -> str:
    search = f"Your {checked.algorithm or 'search'}"
    if checked.is_right:
        return f"{search} is right on all {checked.solved} problems."
    if checked.obstacle:
        return f"{search} could not be checked: {checked.obstacle}."
    return " ".join(
        f"Likely mistake: {failure.mistake.name}. {search} gave: {failure.fault.text}."
        for failure in checked.failures
    )


def _row(verdict: Verdict) -> list[str]:
    causes = "; ".join(filter(None, map(_causes, verdict.checks))) or verdict.problem
    points = str(POINTS) if verdict.is_right else MISSING
    return [
        *verdict.submission.student,
        points,
        f"{_status(verdict)}: {causes}" if causes else "right",
    ]


def _causes(checked: Checked) -> str:
    """Four searches' mistakes would not fit a row, so those searches are only named."""
    if checked.algorithm and not checked.is_right:
        return checked.algorithm + (" cannot run" if checked.obstacle else " has a mistake")
    return "; ".join(failure.mistake.name for failure in checked.failures)


def _page(verdict: Verdict) -> Document:
    lead = f"Your mark: {POINTS} of {POINTS}" if verdict.is_right else "Not marked yet."
    if verdict.failures:
        lead = "Your search has a mistake. Your lecturer decides what it costs."
    opening: list[Block] = [Lead(lead), *([_feedback(verdict)] if verdict.problem else [])]
    opening += [_feedback_on(checked) for checked in verdict.checks if not checked.failures]
    sections = [Section("", opening)]
    for checked in verdict.checks:
        sections += [_section_on(failure, checked.algorithm) for failure in checked.failures]
    if verdict.file:
        again = "To check it yourself, run `pacexp check-search` on it."
        sections.append(Section("", [SmallPrint(f"Your file: {verdict.file}. {again}")]))
    return Document(page_title(verdict.submission.student), sections)


def _section_on(failure: Failure, algorithm: str) -> Section:
    blocks: list[Block] = [failure.mistake.advice, "On this problem:"]
    blocks += [Preformatted("\n".join(problem_lines(failure.trap.problem)))]
    blocks += ["your search gave:", Preformatted(failure.fault.text)]
    if printed := printed_lines(failure):
        blocks += ["and printed:", Preformatted("\n".join(printed))]
    where = f" in {algorithm}" if algorithm else ""
    return Section(f"Likely cause{where}: {failure.mistake.name}", blocks)
