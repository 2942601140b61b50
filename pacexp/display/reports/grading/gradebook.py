"""A tournament's marks: on the screen, and as the rows of grades.csv."""

import math
import re
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from pacexp.base.errors import first_few
from pacexp.classroom.entry import Entry
from pacexp.classroom.scale import Scale
from pacexp.classroom.submissions.sheet import Sheet
from pacexp.display.document import Section
from pacexp.display.reports.courses import charles
from pacexp.display.reports.grading.handing_back import by_student, page_names, sheet_remarks
from pacexp.display.reports.grading.submissions import candidate_lines, first_error, same_code
from pacexp.display.reports.sentences.verdicts import cut_off_note
from pacexp.display.reports.sentences.waste import waste_notes
from pacexp.display.text import MISSING, Table, counted, number
from pacexp.runs.manifest import Manifest

GRADES_COLUMNS = (
    *("student", "id", "points", "score_mean", "status", "feedback"),
    *("indicative", "same_code_as", "agent", "page"),
)

# After its cause and a semicolon, an error gives advice. If that names a key, it is the lecturer's.
_ADVICE_FOR_THE_LECTURER = re.compile(
    r"; [^;\n]*\b(agent\.(?!py)|agent=|budget=|tournament\.|resume\b).*"
)


def for_the_student(text: str) -> str:
    return _ADVICE_FOR_THE_LECTURER.sub("", text)


class Marking(NamedTuple):
    """How a tournament gives marks."""

    scale: Scale | None
    sheet: Sheet | None
    """This is the platform's sheet of marks, which pacexp fills in."""


class Grade(NamedTuple):
    entry: Entry
    points: float
    """The points are NaN if there is no scale, or if the mark is withheld."""
    score_mean: float
    reservations: list[str]
    """These are the reasons why the mark is only indicative."""
    page: str
    """This is the path of the student's page, from the tournament's folder."""
    is_withheld: bool
    """This is true if the lecturer has to look at the submission before it gets points."""

    @property
    def feedback(self) -> str:
        entry = self.entry
        if entry.failure:
            verdict = "Not marked" if self.is_withheld else "Failed"
            return f"{verdict}: {for_the_student(entry.status)}"
        parts = ["Not marked."] if self.is_withheld else []
        parts.append(f"Mean score {self.score_mean:,.0f} in {counted(len(entry.games), 'game')}.")
        if error := first_error(entry):
            crashed = counted(sum(bool(game.error) for game in entry.games), "game")
            first = for_the_student(error).splitlines()[0].rstrip(".")
            parts.append(f"{crashed} crashed, first: {first}.")
        return " ".join(filter(None, [*parts, cut_off_note(entry.games), *self.notes]))

    @property
    def notes(self) -> list[str]:
        """List what the student should know, and the facts that may explain a low mark."""
        entry = self.entry
        notes = waste_notes("Your agent", entry.games, entry.job.config["budget"])
        if late := _late_moves(entry):
            were = "ran into the time limit" if entry.job.setup.time_limit_ms else "were late"
            notes.append(f"{late} {were}, so this mark may not repeat.")
        if self.reservations:
            notes.append(f"The mark in the course may differ: {'; '.join(self.reservations)}.")
        return [*notes, *map(for_the_student, candidate_lines(entry))]


class Gradebook:
    def __init__(self, entries: Sequence[Entry], tournament: Manifest, marking: Marking) -> None:
        self._is_charles = tournament.config["report"] == "charles"
        scale = self.scale = marking.scale
        self.sheet = marking.sheet
        self.scale_text = "No points: no scale is known for the rules of 2025."
        if scale:
            self.scale_text = str(scale)
        entries = sorted(entries, key=lambda entry: by_student(entry.student, entry.name))
        self._twins = same_code(entries)
        pages = page_names([(entry.student, entry.name) for entry in entries])
        self.grades = [*map(self._grade, entries, pages)]

    def rows(self) -> list[list[object]]:
        """Return the rows of grades.csv, with the heading first."""
        rows: list[list[object]] = [list(GRADES_COLUMNS)]
        for grade in self.grades:
            entry = grade.entry
            marked = [*entry.student, grade.points, grade.score_mean, entry.status, grade.feedback]
            others = "; ".join(twin.name for twin in self._twins.get(entry, ()))
            indicative = "yes" if grade.reservations else "no"
            rows.append(
                [*marked, "" if entry.failure else indicative, others, entry.name, grade.page]
            )
        return rows

    def sections(self) -> list[Section]:
        """Return the table of marks and the remarks on it, for the terminal."""
        table = Table(("student", "id", "points", "mean", "remark"), [*map(_row, self.grades)])
        if not any(grade.entry.student.id for grade in self.grades):
            table = table.without("id")
        lines = [self.scale_text]
        if self.scale is None:
            lines.append('Give one, as in "tournament.scale={50000:0,200000:10}".')
        return [Section("Marks", [table]), Section("", [*lines, *self._remarks()])]

    def _remarks(self) -> list[str]:
        played = [grade for grade in self.grades if not grade.entry.failure]
        remarks = []
        if played and self._is_charles:
            reasons = "; ".join(charles.departures(played[0].entry.folder.manifest))
            remarks += [f"The marks in the course may differ: {reasons}."] if reasons else []
        if late := [grade for grade in played if _late(grade.entry)]:
            limit = charles.enforced_limit(late[0].entry.folder.manifest)
            advice = f"; time_limit_ms={limit:g} enforces the limit" if limit else ""
            remarks.append(
                f"Late moves were played for {counted(len(late), 'submission')}, so those marks "
                f"are indicative{advice}."
            )
        if any(grade.entry.job.agent.plugin.kind == "java" for grade in played):
            remarks.append(
                "Java agents are told their deadline. The mark of one that thinks until then "
                "varies from run to run, even without late moves."
            )
        if withheld := [grade.entry.label for grade in self.grades if grade.is_withheld]:
            remarks.append(
                f"Not marked, since the fault may not be the student's: {first_few(withheld, 10)}. "
                "The errors are above. Fix the cause and resume, or give those points yourself."
            )
        students = [(grade.entry.student, grade.entry.submission) for grade in self.grades]
        return remarks + sheet_remarks(self.sheet, students)

    def _grade(self, entry: Entry, page: str) -> Grade:
        mean, reservations, points = math.nan, [], 0.0
        if not entry.failure:
            mean = fmean(game.score for game in entry.games)
            reservations = charles.departures(entry.folder.manifest) if self._is_charles else []
            reservations += _late(entry)
            points = self.scale.points_for(mean) if self.scale else math.nan
        # A leftover starter's mark must not stand in for a solution that could not be played.
        is_in_doubt = any(own.failure and not own.is_to_blame for own in [entry, *entry.others])
        could_be_more = self.scale is not None and points < self.scale.points[-1]
        is_withheld = (is_in_doubt and points == 0) or (entry.lacks_a_candidate and could_be_more)
        points = math.nan if is_withheld or not self.scale else points
        return Grade(entry, points, mean, reservations, page, is_withheld)


def _late(entry: Entry) -> list[str]:
    late_moves = sum(game.late_moves for game in entry.games)
    return charles.late_moves_played(entry.folder.manifest, late_moves)


def _late_moves(entry: Entry) -> str | None:
    late = sum(game.late_moves for game in entry.games)
    if not late or entry.failure:
        return None
    return f"{late:,} of {sum(game.decisions for game in entry.games):,} moves"


def _row(grade: Grade) -> list[str]:
    entry, remarks = grade.entry, []
    if grade.is_withheld:
        remarks.append("not marked")
    elif entry.failure:
        remarks.append("failed")
    elif first_error(entry):
        remarks.append("games crashed")
    if grade.reservations:
        remarks.append("indicative")
    if late := _late_moves(entry):
        remarks.append(f"may not repeat ({late} late)")
    if entry.others:
        remarks.append(f"best of {len(entry.others) + 1}")
    points = MISSING if math.isnan(grade.points) else f"{grade.points:.2f}"
    return [*entry.student, points, number(grade.score_mean), ", ".join(remarks)]
