"""A tournament's marks: on the screen, and as the rows of grades.csv."""

import math
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from pacexp.display.reports import charles
from pacexp.display.reports.standings import first_error
from pacexp.display.reports.submissions import passed_over, same_code
from pacexp.display.text import MISSING, Table, counted, number, printable
from pacexp.experiment.entry import Entry
from pacexp.experiment.manifest import Manifest
from pacexp.experiment.own_files import FEEDBACK, GRADES_COLUMNS
from pacexp.experiment.results import summarise
from pacexp.experiment.scale import Scale
from pacexp.experiment.tournament import Standings


class Grade(NamedTuple):
    entry: Entry
    points: float
    """NaN without a scale, and if it is not the submission's fault that it was not played."""
    score_mean: float
    reservations: list[str]
    """Why the mark is only indicative."""
    page: str
    """From the tournament's folder."""

    @property
    def feedback(self) -> str:
        entry = self.entry
        if entry.failure:
            verdict = "Failed" if entry.is_to_blame else "Not marked"
            return f"{verdict}: {entry.status}"
        parts = [f"Mean score {self.score_mean:,.0f} in {counted(len(entry.games), 'game')}."]
        if error := first_error(entry):
            crashed = counted(sum(bool(game.error) for game in entry.games), "game")
            parts.append(f"{crashed} crashed, first: {error.splitlines()[0].rstrip('.')}.")
        if self.reservations:
            parts.append(f"Indicative only: {'; '.join(self.reservations)}.")
        return " ".join([*parts, *self.notes])

    @property
    def notes(self) -> list[str]:
        """What may explain a low mark."""
        entry, notes = self.entry, []
        if stopped := _moves_stopped(entry):
            notes.append(f"{stopped} ran into the time limit.")
        if entry.found and entry.found.passed_over:
            notes.append(f"{passed_over(entry.found)}.")
        return notes


class Gradebook:
    def __init__(self, standings: Standings, tournament: Manifest, scale: Scale | None) -> None:
        """`scale` is the one that was given."""
        self._is_charles = tournament.config["report"] == "charles"
        self.scale = scale or charles.usual_scale(tournament)
        self.scale_text = "No points: no scale is known for the rules of 2025."
        if self.scale:
            self.scale_text = f"Scale: {self.scale}."
        if self.scale and not scale:
            self.scale_text += " The course sets the two ends; that line is pacexp's choice."
        entries = sorted(standings.entries, key=_by_student)
        self._twins = same_code(standings.found)
        self.grades = [*map(self._grade, entries, _pages(entries))]

    def rows(self) -> list[list[object]]:
        """With the heading."""
        rows: list[list[object]] = [list(GRADES_COLUMNS)]
        for grade in self.grades:
            entry = grade.entry
            twins = [n for names in self._twins if entry.name in names for n in names]
            marked = [*entry.student, grade.points, grade.score_mean, entry.status, grade.feedback]
            others = "; ".join(name for name in twins if name != entry.name)
            indicative = "yes" if grade.reservations else "no"
            rows.append(
                [*marked, "" if entry.failure else indicative, others, entry.name, grade.page]
            )
        return rows

    def text(self) -> str:
        table = Table(("student", "id", "points", "mean", "remark"), [*map(_row, self.grades)])
        if not any(grade.entry.student.id for grade in self.grades):
            table = table.without("id")
        lines = ["Marks", table.text(), "", self.scale_text]
        if self.scale is None:
            lines.append("Give one, as in 'tournament.scale={50000:0,200000:10}'.")
        lines += map(printable, self._remarks())
        return "\n".join(lines)

    def _remarks(self) -> list[str]:
        played = [grade for grade in self.grades if not grade.entry.failure]
        remarks = []
        if played and self._is_charles:
            departures = charles.departures(played[0].entry.folder.manifest)
            remarks += [f"All are indicative only: {departure}." for departure in departures]
        if late := [grade for grade in played if _late(grade.entry)]:
            limit = charles.enforced_limit(late[0].entry.folder.manifest)
            advice = f"; time_limit_ms={limit:g} enforces the limit" if limit else ""
            remarks.append(
                f"Late moves were played for {counted(len(late), 'submission')}, so those marks "
                f"are indicative{advice}."
            )
        ids = Counter(grade.entry.student for grade in self.grades if grade.entry.student.id)
        for student in (student for student in ids if ids[student] > 1):
            remarks.append(f"{student.name} has handed in {ids[student]} agents; choose one row.")
        return remarks

    def _grade(self, entry: Entry, page: str) -> Grade:
        if entry.failure:
            points = 0.0 if self.scale and entry.is_to_blame else math.nan
            return Grade(entry, points, math.nan, [], page)
        mean = summarise(entry.games)["score_mean"]
        reservations = charles.departures(entry.folder.manifest) if self._is_charles else []
        points = self.scale.points_for(mean) if self.scale else math.nan
        return Grade(entry, points, mean, reservations + _late(entry), page)


def _late(entry: Entry) -> list[str]:
    late_moves = sum(game.late_moves for game in entry.games)
    return charles.late_moves_played(entry.folder.manifest, late_moves)


def _moves_stopped(entry: Entry) -> str | None:
    """By a time limit, if any were."""
    late = sum(game.late_moves for game in entry.games)
    if not late or entry.job.setup.time_limit_ms is None:
        return None
    return f"{late:,} of {sum(game.decisions for game in entry.games):,} moves"


def _by_student(entry: Entry) -> tuple[str, ...]:
    """An accent does not send a name to the end."""
    return unicodedata.normalize("NFD", entry.student.name).casefold(), entry.student.id, entry.name


def _pages(entries: list[Entry]) -> list[str]:
    """Named after the students. Where that is not enough, after the entries' folders."""
    words = (re.findall(r"[\w-]+", " ".join(entry.student)) for entry in entries)
    names = ["_".join(own)[-60:] for own in words]
    alike = Counter(name.casefold() for name in names)
    unique = (
        name if name and alike[name.casefold()] == 1 else entry.folder.path.name
        for name, entry in zip(names, entries, strict=True)
    )
    return [f"{FEEDBACK}/{name}.html" for name in unique]


def _row(grade: Grade) -> list[str]:
    entry, remarks = grade.entry, []
    if entry.failure:
        remarks.append("failed" if entry.is_to_blame else "not marked")
    elif first_error(entry):
        remarks.append("games crashed")
    if grade.reservations:
        remarks.append("indicative")
    if stopped := _moves_stopped(entry):
        remarks.append(f"{stopped} late")
    if entry.found and entry.found.passed_over:
        remarks.append("check which file is meant")
    points = MISSING if math.isnan(grade.points) else f"{grade.points:.2f}"
    return [*entry.student, points, number(grade.score_mean), ", ".join(remarks)]
