"""What all maze readers share: a file as numbered lines, and errors that point into it."""

import codecs
import functools
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pacexp.base.errors import PacexpError, brief

MAX_FILE_BYTES = 8 << 20
KEPT_MAZES = 16  # by their content, since every job of a sweep reads and writes its own

_FIELD = re.compile(r"""[^\s,;|"']+""")
_INTEGER = re.compile(r"[+-]?[0-9]{1,12}")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


class MazeError(PacexpError):
    """A file that cannot be played."""


class UnknownFormat(MazeError):
    """A file that is no maze at all, as far as pacexp can tell."""


class Field(NamedTuple):
    text: str
    line: int
    column: int

    @property
    def is_integer(self) -> bool:
        return _INTEGER.fullmatch(self.text) is not None


class Line(NamedTuple):
    number: int
    text: str

    def fields(self) -> list[Field]:
        """Its words, between spaces, tabs, commas or semicolons."""
        return [Field(m[0], self.number, m.start() + 1) for m in _FIELD.finditer(self.text)]


@dataclass(frozen=True)
class MazeText:
    """The lines of a file that are not blank."""

    origin: str
    lines: tuple[Line, ...]

    @classmethod
    @functools.lru_cache(KEPT_MAZES)
    def of(cls, text: str, origin: str) -> "MazeText":
        lines = re.split(r"\r*\n|\r", text.replace("\xa0", " ").rstrip("\x1a"))
        numbered = (Line(*pair) for pair in enumerate(lines, 1) if _FIELD.search(pair[1]))
        source = cls(origin, tuple(numbered))
        for line in source.lines:
            if control := _CONTROL.search(line.text):
                advice = "this is a binary file; save the maze as text"
                raise UnknownFormat(source.at(line.number, control.start() + 1, advice))
        if not source.lines:
            raise UnknownFormat(source.at(1, 1, "the file is empty; draw a maze in it"))
        return source

    @classmethod
    def read(cls, path: Path) -> "MazeText":
        try:
            with path.open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise MazeError(
                f"{path}: {error.strerror}; give a maze file that can be read"
            ) from None
        if len(data) > MAX_FILE_BYTES:
            raise UnknownFormat(
                f"{path}: over the limit of {MAX_FILE_BYTES >> 20} MB; use a smaller maze"
            )
        marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return cls.of(data.decode("utf-16" if marked else "utf-8-sig", "replace"), str(path))

    @property
    def name(self) -> str:
        return Path(self.origin).stem

    def at(self, line: int, column: int, message: str) -> str:
        return f"{self.origin}, line {line}, column {column}: {message}"

    def error(self, line: int, column: int, message: str) -> MazeError:
        return MazeError(self.at(line, column, message))

    def error_at(self, field: Field, message: str) -> MazeError:
        return self.error(field.line, field.column, message)

    def error_at_end(self, message: str) -> MazeError:
        return self.error(self.lines[-1].number, len(self.lines[-1].text.rstrip()) + 1, message)

    def integer(self, field: Field) -> int:
        if not field.is_integer:
            raise self.error_at(field, f"found {brief(field.text, 30)}; write a whole number here")
        return int(field.text)
