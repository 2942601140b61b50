"""Which of a student's Java files is the agent, and which others it needs.

Files are placed by what they declare, so a hand-in need not keep its folders or its files' names.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.faults import AgentError
from pacexp.agents.files import files_in, is_java
from pacexp.base.errors import first_few

_NOT_CODE = re.compile(
    r'//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\])\'', re.S
)
_PACKAGE = re.compile(r"^\s*package\s+(\w+(?:\.\w+)*)\s*;")
_IMPORTED_PACKAGE = re.compile(r"\bimport\s+(?:static\s+)?([a-z_]\w*(?:\.[a-z_]\w*)*)\.")
_DECLARATION = re.compile(r"\b(?:class|interface|enum|record)\s+(\w+)")
CONTROLLER = re.compile(r"\bPacMan(ControllerBase|HijackController)\b|\bIPacManController\b")
_OF_THE_FRAMEWORK = re.compile(
    r"game(\.core)?|(game\.)?controllers(\.ghosts.*|\.pacman(\.modules)?)?|tournament.*"
)
_EXAMPLES = re.compile(r"(Random|RandomNonRev|NearestPill)PacMan(VS)?|PacmanOnly")
_STUDENTS = ("MyPacMan", "MyAgent")


class Source(NamedTuple):
    path: Path
    text: str
    code: str
    """The text without comments and strings."""
    package: str
    types: dict[str, str]
    """Those at the top level, the public one first: each with the words that declare it."""

    @classmethod
    def read(cls, path: Path) -> "Source":
        text = path.read_text("utf-8-sig", "replace")
        code = _NOT_CODE.sub(" ", text)
        package = _PACKAGE.search(code)
        return cls(path, text, code, package[1] if package else "", _top_level_types(code))

    @property
    def place(self) -> str:
        """Where javac looks for it."""
        return self.full_name(next(iter(self.types), self.path.stem)).replace(".", "/") + ".java"

    def full_name(self, name: str) -> str:
        return f"{self.package}.{name}".lstrip(".")

    def uses(self, other: "Source") -> bool:
        """Or at least may."""
        can_see = other.package == self.package or (other.package and other.package in self.code)
        return bool(can_see) and any(re.search(rf"\b{name}\b", self.code) for name in other.types)


class NoSuchController(AgentError):
    """The fault may be that of whoever has named it."""


class JavaAgent(NamedTuple):
    controller: str
    sources: list[Source]
    """The controller's first."""
    rivals: list[Path]
    """The student's other controllers, which it does not use."""

    @property
    def root(self) -> Path:
        """The folder of its top package, or else its own."""
        first = self.sources[0]
        above = first.path.as_posix().removesuffix(first.place)
        return Path(above) if above.endswith("/") else first.path.parent


def java_agent_in(home: Path, controller: str | None) -> JavaAgent:
    """`home` is a folder, or a file that may use others beside it and in packages below."""
    if home.is_dir():
        offered = among = _read(files_in(home, home).values())
    else:
        offered = [Source.read(home)]
        among = _around(offered[0])
    found = _controllers(offered, among)
    chosen = _named(controller, offered, home) if controller else _the_students(found, home)
    needed = [chosen.source]
    for source in needed:  # which grows
        needed += [other for other in among if other not in needed and source.uses(other)]
    texts = {source.text for source in needed}
    rivals = [c.source.path for c in found if not c.is_example and c.source.text not in texts]
    return JavaAgent(chosen.source.full_name(chosen.name), _without_twins(needed, home), rivals)


class _Class(NamedTuple):
    name: str
    source: Source

    @property
    def is_example(self) -> bool:
        return _EXAMPLES.fullmatch(self.name) is not None


def _read(paths: Iterable[Path]) -> list[Source]:
    return [Source.read(path) for path in sorted(paths) if is_java(path.name) and path.is_file()]


def _around(first: Source) -> list[Source]:
    """Never the framework's own, in whose folder the file may lie."""
    folder = first.path.parent
    sources, seen = _read(folder.glob("[!.]*")), set[str]()
    for source in sources:  # which grows
        imported = set(_IMPORTED_PACKAGE.findall(source.code))
        for package in sorted(imported - seen):
            if not _OF_THE_FRAMEWORK.fullmatch(package):
                sources += _read(folder.joinpath(*package.split(".")).glob("[!.]*"))
        seen |= imported
    return [first, *(source for source in sources if source.place != first.place)]


def _named(controller: str, sources: list[Source], home: Path) -> _Class:
    for source in sources:
        for name in source.types:
            if controller in (name, source.full_name(name)):
                return _Class(name, source)
    raise NoSuchController(
        f"{home.name} has no class {controller}; correct agent.controller, or drop it"
    )


def _controllers(offered: list[Source], among: list[Source]) -> list[_Class]:
    return [
        _Class(name, source)
        for source in offered
        for name, declaration in source.types.items()
        if not _OF_THE_FRAMEWORK.fullmatch(source.package) or name in _STUDENTS
        if "abstract" not in declaration.split() and _is_controller(declaration, among)
    ]


def _the_students(found: list[_Class], home: Path) -> _Class:
    named = [own for own in found if own.name in _STUDENTS]
    candidates = named or [own for own in found if not own.is_example] or found
    if len({(own.name, own.source.text) for own in candidates}) == 1:
        return candidates[0]
    if not found:
        raise AgentError(
            f"{home.name} has no Java class that extends the course's PacManControllerBase; "
            "write one, or play a program of your own with agent=external"
        )
    paths = [own.source.path.relative_to(home.parent) for own in candidates]
    raise AgentError(
        f"cannot tell which Java class is the agent ({first_few(paths, 4)}); "
        "keep one, or name it MyPacMan or MyAgent"
    )


def _is_controller(declaration: str, among: list[Source]) -> bool:
    """Also by way of the student's own classes."""
    declarations = [declaration]
    for words in declarations:  # which grows
        if CONTROLLER.search(words):
            return "interface" not in declaration.split()
        for parent in re.findall(r"\bextends\s+(?:\w+\.)*(\w+)", words):
            parents = (source.types[parent] for source in among if parent in source.types)
            declarations += [other for other in parents if other not in declarations]
    return False


def _without_twins(sources: list[Source], home: Path) -> list[Source]:
    """Two copies of a file do no harm, unless they differ."""
    by_place: dict[str, Source] = {}
    for source in sources:
        first = by_place.setdefault(source.place, source)
        if first.text != source.text:
            one, other = (twin.path.relative_to(home.parent) for twin in (first, source))
            raise AgentError(f"{one} and {other} declare the same class; keep one")
    return list(by_place.values())


def _top_level_types(code: str) -> dict[str, str]:
    found = ((_DECLARATION.search(words), words) for words in _before_outer_braces(code))
    types = [(name[1], words) for name, words in found if name]
    return dict(sorted(types, key=lambda pair: "public" not in pair[1].split()))


def _before_outer_braces(code: str) -> Iterator[str]:
    depth = 0
    for words, brace in re.findall(r"([^{}]*)([{}])", f"{code}}}"):
        if depth == 0 and brace == "{":
            yield words.rpartition(";")[2]
        depth += 1 if brace == "{" else -1
