"""What all maze readers share: a file as numbered lines, and errors that point into it."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from pacexp.base.errors import PacexpError, brief

MAX_FILE_BYTES = 8 << 20

_FIELD = re.compile(r"""[^\s,;|"']+""")
_INTEGER = re.compile(r"[+-]?[0-9]{1,12}")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


class UnknownFormat(PacexpError):
    """The file is not a maze at all, as opposed to a maze with a mistake in it."""


class Field(NamedTuple):
    """A place in a file that a message can point to, with the word that begins there."""

    path: Path
    line: int
    column: int
    text: str = ""

    def located(self, message: str) -> str:
        return f"{self.path}, line {self.line}, column {self.column}: {message}"

    def error(self, message: str) -> PacexpError:
        return PacexpError(self.located(message))

    @property
    def is_integer(self) -> bool:
        return _INTEGER.fullmatch(self.text) is not None

    def integer(self) -> int:
        if not self.is_integer:
            raise self.error(f"found {brief(self.text, 30)}; write a whole number here")
        return int(self.text)

    def in_range(self, low: int, high: int, what: str) -> int:
        if not low <= (number := self.integer()) <= high:
            raise self.error(f"{number} is out of range for {what}; use {low} to {high}")
        return number


class Line(NamedTuple):
    path: Path
    number: int
    text: str

    def fields(self) -> list[Field]:
        """Split the line at spaces, tabs, commas and semicolons."""
        words = _FIELD.finditer(self.text)
        return [Field(self.path, self.number, word.start() + 1, word[0]) for word in words]

    def at(self, index: int) -> Field:
        return Field(self.path, self.number, index + 1)

    def end(self) -> Field:
        return self.at(len(self.text.rstrip()))


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise PacexpError(f"{path}: {error.strerror}; give a maze file that can be read") from None
    if len(data) > MAX_FILE_BYTES:
        megabytes = MAX_FILE_BYTES >> 20
        raise UnknownFormat(f"{path}: over the limit of {megabytes} MB; use a smaller maze")
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf16 else "utf-8-sig", "replace")


def lines_of(text: str, path: Path) -> list[Line]:
    """Return the lines that are not blank. There is at least one."""
    texts = re.split(r"\r*\n|\r", text.replace("\xa0", " ").rstrip("\x1a"))
    lines = [Line(path, number, own) for number, own in enumerate(texts, 1) if _FIELD.search(own)]
    for line in lines:
        if control := _CONTROL.search(line.text):
            place = line.at(control.start())
            raise UnknownFormat(place.located("this is a binary file; save the maze as text"))
    if not lines:
        raise UnknownFormat(Field(path, 1, 1).located("the file is empty; draw a maze in it"))
    return lines
