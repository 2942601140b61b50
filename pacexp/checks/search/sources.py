"""Finds a student's search among their files, without running any."""

import re
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.berkeley.names import names_of
from pacexp.agents.files import files_in, is_java
from pacexp.agents.programs.java_sources import Source
from pacexp.base.errors import PacexpError

STAND_INS = Path(__file__).with_name("stand_ins")
COURSE_NAME = re.compile(r"ucs[-\s()0-9]*", re.IGNORECASE)  # a second upload or copy gets a number
BERKELEY_NAME = re.compile(r"search[-\s()0-9]*", re.IGNORECASE)

DFS, BFS, UCS, ASTAR = "depthFirstSearch", "breadthFirstSearch", "uniformCostSearch", "aStarSearch"
BERKELEY_SEARCHES = {
    usual: [*names_of(usual), short]
    for usual, short in {DFS: "dfs", BFS: "bfs", UCS: "ucs", ASTAR: "astar"}.items()
}
"""The four searches of Berkeley's course, each with all its names."""

_IN_PYTHON = re.compile(r"^def\s+(search|ucs)\s*\(", re.MULTILINE)
_IN_JAVA = re.compile(r"\bstatic\b[^;{}=()]*\bsearch\s*\(")


class SearchCode(NamedTuple):
    file: Path
    home: Path
    """The file again, or the folder in which it was found and whose other files it may use."""
    function: str | None = None
    """None stands for the usual name."""
    algorithm: str = ""
    """For a file of Berkeley's course, which of its four searches this is."""


def is_source(path: Path) -> bool:
    return path.suffix.lower() == ".py" or is_java(path.name)


def searches_in(home: Path) -> list[SearchCode]:
    """List the different files that hold a search. Files with a course's name hide all others."""
    sources = sorted(filter(is_source, files_in(home, home.parent).values()))
    berkeleys = [path for path in sources if _is_berkeleys(path)]
    defining = [path for path in sources if path in berkeleys or _defines_a_search(path)]
    named = [path for path in sources if COURSE_NAME.fullmatch(path.stem)]
    named += [path for path in berkeleys if BERKELEY_NAME.fullmatch(path.stem)]
    found = [path for path in defining if path in named] or defining or named
    by_content: dict[bytes, SearchCode] = {}
    for path in found:
        by_content.setdefault(path.read_bytes(), SearchCode(path, home))
    return list(by_content.values())


def each_search(code: SearchCode) -> list[SearchCode]:
    """A file of Berkeley's course has four searches to check, unless one is named."""
    if not _is_berkeleys(code.file):
        return [code]
    chosen = [a for a, names in BERKELEY_SEARCHES.items() if code.function in (None, *names)]
    if not chosen:
        raise PacexpError(
            f"{code.function} is none of Berkeley's four searches; name dfs, bfs, ucs or astar"
        )
    source = code.file.read_bytes()
    if not code.function and b"getCostOfActionSequence" in source and UCS.encode() not in source:
        chosen.remove(UCS)  # The edition that uses this name does not ask for that search.
    return [code._replace(algorithm=algorithm) for algorithm in chosen]


def _is_berkeleys(path: Path) -> bool:
    """Whether it defines one of that course's searches, and uses that course's names too."""
    text = path.read_text("utf-8-sig", "replace")
    searches = "|".join(name for usual in BERKELEY_SEARCHES for name in names_of(usual))
    used = "|".join([*names_of("getStartState"), *names_of("raiseNotDefined")])
    return bool(re.search(rf"(?m)^def\s+({searches})\b", text) and re.search(used, text))


def _defines_a_search(path: Path) -> bool:
    if is_java(path.name):
        return bool(_IN_JAVA.search(Source.read(path).code))
    return bool(_IN_PYTHON.search(path.read_text("utf-8-sig", "replace")))
