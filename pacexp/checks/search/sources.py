"""Finds a student's search among their files, without running any."""

import re
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.files import files_in, is_java
from pacexp.agents.programs.java_sources import Source

STAND_INS = Path(__file__).with_name("stand_ins")
COURSE_NAME = re.compile(r"ucs[-\s()0-9]*", re.IGNORECASE)  # a second upload or copy gets a number

_IN_PYTHON = re.compile(r"^def\s+(search|ucs)\s*\(", re.MULTILINE)
_IN_JAVA = re.compile(r"\bstatic\b[^;{}=()]*\bsearch\s*\(")


class SearchCode(NamedTuple):
    file: Path
    home: Path
    """The file again, or the folder in which it was found and whose other files it may use."""
    function: str | None = None
    """None stands for the usual name."""


def is_source(path: Path) -> bool:
    return path.suffix.lower() == ".py" or is_java(path.name)


def searches_in(home: Path) -> list[SearchCode]:
    """List the different files that hold a search. If some are named Ucs, only those count."""
    sources = sorted(filter(is_source, files_in(home, home.parent).values()))
    defining = [path for path in sources if _defines_a_search(path)]
    named = [path for path in sources if COURSE_NAME.fullmatch(path.stem)]
    found = [path for path in defining if path in named] or defining or named
    by_content: dict[bytes, SearchCode] = {}
    for path in found:
        by_content.setdefault(path.read_bytes(), SearchCode(path, home))
    return list(by_content.values())


def _defines_a_search(path: Path) -> bool:
    if is_java(path.name):
        return bool(_IN_JAVA.search(Source.read(path).code))
    return bool(_IN_PYTHON.search(path.read_text("utf-8-sig", "replace")))
