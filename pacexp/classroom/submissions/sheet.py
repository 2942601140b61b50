"""Reads Moodle's grading worksheet or Canvas's gradebook export, and fills in the marks."""

import csv
import html
import io
import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from pacexp.base import files
from pacexp.base.errors import PacexpError, first_few, unknown
from pacexp.classroom.submissions.platforms import CANVAS, MOODLE
from pacexp.classroom.submissions.submission import Submission

MAX_BYTES = 20_000_000

Row = list[str]

_PARTICIPANT = re.compile(r"\D+?([0-9]+)")  # Participant 123, in the marker's language
_ASSIGNMENT = re.compile(r"(.*) \([0-9]+\)")  # a heading in Canvas, with the assignment's id
_NUMBER = re.compile(r"[0-9]+([.,][0-9]+)?")
# A lone sign, as in Moodle's "-" for no date, must go back as it came.
_FORMULA = re.compile(r"\s*(=|[-+@].*[(|])")


class Sheet:
    """A platform's table of grades. Marks go under the heading `column`; None means find it."""

    def __init__(self, path: str, column: str | None) -> None:
        self.path = path
        self._separator, (self._heading, *self._rows) = _read(path)
        headings = [heading.strip() for heading in self._heading]
        if headings[:1] == ["Student"] and "ID" in headings:
            self.platform, self._id_column = CANVAS, headings.index("ID")
            self._column = self._canvas_column(headings, column)
            possible = (row for row in self._rows if row[0].strip() == "Points Possible")
            most = next((row[self._column].strip() for row in possible), "")
        elif self._rows and all(_PARTICIPANT.fullmatch(row[0].strip()) for row in self._rows):
            self.platform, self._id_column = MOODLE, 0
            self._column = self._moodle_column(headings, column)
            most = "".join(self._rows[0][self._column + 1 : self._column + 2]).strip()
        else:
            raise PacexpError(
                f"{path} is neither Moodle's grading worksheet nor Canvas's gradebook export, or "
                "lists nobody; give the CSV file as the platform wrote it"
            )
        self._has_decimal_comma = "," in most or (not most and self._separator == ";")
        self.most_points = float(most.replace(",", ".")) if _NUMBER.fullmatch(most) else None

    def rows_of(self, submission: Submission) -> list[Row]:
        """Return the student's row, or the rows of all members of a Moodle group."""
        name, own_id = submission.student
        if submission.platform != self.platform:
            return []
        rows = [row for row in self._rows if self._id_of(row) == own_id]
        if self.platform == CANVAS:
            return rows
        # A group's number may equal a participant's, so the names must agree too.
        own = [row for row in rows if any(_is_same_person(name, cell) for cell in row[:2])]
        in_group = (row for row in self._rows if _words(name) in map(_words, row[2 : self._column]))
        return own or list(in_group)

    def filled_in(self, marks: Iterable[tuple[Submission, float, str]]) -> str:
        """Return the sheet as CSV with these points and comments. The marker's comments stay."""
        headings = [heading.strip() for heading in self._heading]
        filled: dict[str, Row] = {}
        for submission, points, comment in marks:
            for row in self.rows_of(submission):
                row = filled[self._id_of(row)] = list(row)
                number = f"{points:.2f}"
                row[self._column] = number.replace(".", ",") if self._has_decimal_comma else number
                if headings[-1] == "Feedback comments" and not row[-1].strip():
                    row[-1] = html.escape(comment, quote=False)  # Moodle reads it as HTML
        rows = [filled.get(self._id_of(row), row) for row in self._rows]
        if self.platform == CANVAS:  # there, an empty cell would delete a mark given meanwhile
            rows = [row for row in rows if not self._id_of(row) or self._id_of(row) in filled]
        text = io.StringIO()
        csv.writer(text, delimiter=self._separator).writerows(
            [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row]
            for row in [self._heading, *rows]
        )
        return files.BYTE_ORDER_MARK + text.getvalue()

    def _id_of(self, row: Row) -> str:
        found = re.search("[0-9]+", row[self._id_column])
        return found[0] if found else ""

    def _canvas_column(self, headings: list[str], column: str | None) -> int:
        titles = {h: found[1] for h in headings if (found := _ASSIGNMENT.fullmatch(h))}
        fitting = [heading for heading, title in titles.items() if column in (None, heading, title)]
        if len(fitting) == 1:
            return headings.index(fitting[0])
        if not titles:
            raise PacexpError(f"{self.path} has no assignment; publish it, and export it again")
        raise PacexpError(
            f"cannot tell which assignment of {self.path} is meant ({first_few([*titles], 8)}); "
            'name it, as in "tournament.sheet_column=Homework 1"'
        )

    def _moodle_column(self, headings: list[str], column: str | None) -> int:
        """Find the grade's column. In any language, it comes just before the maximum grade's."""
        if column and column not in headings:
            raise unknown("tournament.sheet_column", column, headings)
        if column or "Grade" in headings:
            return headings.index(column or "Grade")
        for place in reversed(range(3, len(headings))):
            value, *others = {row[place].strip() for row in self._rows}
            if not others and _NUMBER.fullmatch(value):
                return place - 1
        raise PacexpError(
            f"cannot tell which column of {self.path} is the grade; "
            "give its heading as tournament.sheet_column"
        )


def _read(path: str) -> tuple[str, list[Row]]:
    """Read a CSV file, and return its separator and the rows that are not empty."""
    file = Path(os.path.expanduser(path))
    try:
        if file.stat().st_size > MAX_BYTES:
            raise PacexpError(
                f"{path} is over the limit of {MAX_BYTES // 10**6} MB; check the path"
            )
        text = file.read_text("utf-8-sig")
        separator = max(",;\t", key=text.lstrip().partition("\n")[0].count)
        table = csv.reader(io.StringIO(text), delimiter=separator, strict=True)
        rows = [row for row in table if "".join(row).strip()] or [[]]
    except OSError as error:
        raise PacexpError(
            f"cannot read {path}: {error.strerror}; correct tournament.sheet"
        ) from None
    except (UnicodeError, csv.Error):
        raise PacexpError(
            f"{path} is no CSV file in UTF-8; download it again, or save it as CSV UTF-8"
        ) from None
    if uneven := [row for row in rows if len(row) != len(rows[0])]:
        raise PacexpError(
            f"{path} has a row of {len(uneven[0])} cells under {len(rows[0])} headings; "
            "give the CSV file as the platform wrote it"
        )
    return separator, rows


def _is_same_person(one: str, other: str) -> bool:
    """Whether one name has all the words of the other. It may add a group's name or a number."""
    words = (set(_words(re.sub("[0-9]", " ", name))) for name in (one, other))
    shorter, longer = sorted(words, key=len)
    return shorter <= longer


def _words(name: str) -> list[str]:
    """Split a name into lower-case words, since Moodle may change its case and punctuation."""
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).casefold()) or [name]
