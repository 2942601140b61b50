"""The marks and the pages of a class's searches."""

import math
from collections.abc import Sequence

from pacexp.checks.search.check import Check
from pacexp.classroom.searches import Verdict
from pacexp.classroom.submissions.sheet import Sheet
from pacexp.display.document import Block, Lead, Preformatted, Section, SmallPrint, Summary
from pacexp.display.reports.grading.handing_back import Mark, by_student, write_marks
from pacexp.display.text import MISSING
from pacexp.runs.file_list import FileList

POINTS = 10
_ON_A_PAGE = {"Problem": "On this problem:", "Got": "your search gave:", "Printed": "and printed:"}


def write_search_marks(
    verdicts: Sequence[Verdict], remark: str, sheet: Sheet | None, folder: FileList
) -> Summary:
    marks = [_mark(own) for own in sorted(verdicts, key=lambda own: by_student(own.submission))]
    right = sum(verdict.is_right for verdict in verdicts)
    line = f"Right, with {POINTS} points: {right:,} of {len(verdicts):,}."
    if right < len(verdicts):
        line += " The others' points are blank, for you to weigh; their pages have the details."
    return write_marks(marks, "", [line, remark], sheet, folder)


def _mark(verdict: Verdict) -> Mark:
    submission, file, checks, problem = verdict
    is_wrong = any(check.failures for check in checks)
    status, lead = "not checked", "Not marked yet."
    if verdict.is_right:
        status, lead = "ok", f"Your mark: {POINTS} of {POINTS}"
    elif is_wrong:
        status, lead = "wrong", "Your search has a mistake. Your lecturer decides what it costs."
    not_checked = problem and f"Your search could not be checked: {problem}"
    points = float(POINTS) if verdict.is_right else math.nan
    feedback = not_checked or " ".join(map(_feedback_on, checks))
    in_csv = {"points": points, "status": status, "feedback": feedback, "file": file}
    causes = problem or "; ".join(_causes(check) for check in checks if not check.is_right)
    on_screen = {"points": MISSING, "search": f"{status}: {causes}"}
    if verdict.is_right:
        on_screen = {"points": str(POINTS), "search": "right"}
    page = _page(verdict, [Lead(lead), not_checked])
    return Mark(submission.name, submission.student, submission, in_csv, on_screen, lambda: page)


def _feedback_on(check: Check) -> str:
    search = f"Your {check.algorithm or 'search'}"
    if check.is_right:
        return f"{search} is right on all {check.solved} problems."
    if check.obstacle:
        return f"{search} could not be checked: {check.obstacle}."
    return " ".join(
        f"Likely mistake: {failure.mistake.name}. {search} gave: {failure.fault.text}."
        for failure in check.failures
    )


def _causes(check: Check) -> str:
    """Four searches' mistakes would not fit a row, so those searches are only named."""
    if check.algorithm:
        return check.algorithm + (" cannot run" if check.obstacle else " has a mistake")
    return "; ".join(failure.mistake.name for failure in check.failures)


def _page(verdict: Verdict, opening: list[Block]) -> list[Section]:
    others = [_feedback_on(check) for check in verdict.checks if not check.failures]
    sections = [Section("", [*opening, *others])]
    for check in verdict.checks:
        where = f" in {check.algorithm}" if check.algorithm else ""
        for failure in check.failures:
            blocks: list[Block] = [failure.mistake.advice]
            for label, lines in failure.evidence().items():
                blocks += [_ON_A_PAGE[label], Preformatted("\n".join(lines))] if lines else []
            sections.append(Section(f"Likely cause{where}: {failure.mistake.name}", blocks))
    if verdict.file:
        again = "To check it yourself, run `pacexp check-search` on it."
        sections.append(Section("", [SmallPrint(f"Your file: {verdict.file}. {again}")]))
    return sections
