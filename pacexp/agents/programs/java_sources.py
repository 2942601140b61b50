"""Finds the agent among a student's Java files, and the other files that it needs.

A file is known by the package and class that it declares, so its folder and name do not matter.
"""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.faults import AgentError
from pacexp.agents.files import files_in, is_java
from pacexp.agents.frameworks import refuse_other_frameworks
from pacexp.base.errors import first_few

_NOT_CODE = re.compile(
    r'//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\])\'', re.S
)
_PACKAGE = re.compile(r"^\s*package\s+(\w+(?:\.\w+)*)\s*;")
_IMPORTED_PACKAGE = re.compile(r"\bimport\s+(?:static\s+)?([a-z_]\w*(?:\.[a-z_]\w*)*)\.")
_DECLARATION = re.compile(r"\b(?:class|interface|enum|record)\s+(\w+)")
CONTROLLER = re.compile(r"\bPacMan(ControllerBase|HijackController)\b|\bIPacManController\b")
_FRAMEWORK_PACKAGE = re.compile(
    r"game(\.core)?|(game\.)?controllers(\.ghosts.*|\.pacman(\.modules)?)?|tournament.*"
)
_EXAMPLES = re.compile(r"(Random|RandomNonRev|NearestPill)PacMan(VS)?|PacmanOnly")
_USUAL_AGENT_NAMES = ("MyPacMan", "MyAgent")


class Source(NamedTuple):
    path: Path
    text: str
    code: str
    """The text without comments and strings."""
    package: str
    types: dict[str, str]
    """The top-level types, each with the words that declare it. The file's own comes first."""

    @classmethod
    def read(cls, path: Path) -> "Source":
        text = path.read_text("utf-8-sig", "replace")
        code = _NOT_CODE.sub(" ", text)
        package = _PACKAGE.search(code)
        types = _top_level_types(code, path.stem)
        return cls(path, text, code, package[1] if package else "", types)

    @property
    def place(self) -> str:
        """The path at which javac looks for this source, such as game/MyAgent.java."""
        return self.full_name(next(iter(self.types), self.path.stem)).replace(".", "/") + ".java"

    def full_name(self, name: str) -> str:
        return f"{self.package}.{name}".lstrip(".")

    def uses(self, other: "Source") -> bool:
        """Whether this source can see the other one and mentions one of its types."""
        can_see = other.package == self.package or (other.package and other.package in self.code)
        return bool(can_see) and any(re.search(rf"\b{name}\b", self.code) for name in other.types)


class JavaAgent(NamedTuple):
    controller: str
    sources: list[Source]
    """The sources to compile, beginning with the controller's."""

    @property
    def own_sources(self) -> list[Source]:
        """The sources without any copy of the framework, and without files that only it uses."""
        own = [
            source for source in self.sources if not _FRAMEWORK_PACKAGE.fullmatch(source.package)
        ]
        return _with_what_it_uses(self.sources[0], own)

    @property
    def root(self) -> Path:
        """The folder that holds the agent's top package, or else the folder of its file."""
        first = self.sources[0]
        above = first.path.as_posix().removesuffix(first.place)
        return Path(above) if above.endswith("/") else first.path.parent


def java_agent_in(home: Path, controller: str | None, main: Path | None = None) -> JavaAgent:
    """Find the one agent that is to play. `main` is the file that declares `controller`.

    `home` is a folder, or a file that may use others beside it and in packages below.
    """
    candidates, available = _sources_in(home)
    candidates = [source for source in candidates if main in (None, source.path)]
    if controller:
        return _agent(_named(controller, candidates, home)[0], available)
    if not (found := _controllers(candidates, available)):
        refuse_other_frameworks(source.path for source in candidates)
    return _agent(_choose_agent(found, home), available)


def java_agents_in(home: Path, controller: str | None) -> list[JavaAgent]:
    """List every class that could be a student's agent, leaving out the course's examples."""
    candidates, available = _sources_in(home)
    if controller:
        found = _named(controller, candidates, home)
    else:
        found = [own for own in _controllers(candidates, available) if not own.is_example]
    if not found:
        refuse_other_frameworks(source.path for source in candidates)
        raise AgentError(
            "it has no Java class of its own that extends the course's PacManControllerBase"
        )
    return [_agent(own, available) for own in found]


def sources_needed_by(file: Path, home: Path) -> list[Source]:
    """List a file's source and those that it uses. `home` is that file, or a folder above it."""
    return _agent(_Class("", Source.read(file)), _sources_in(home)[1]).sources


def _sources_in(home: Path) -> tuple[list[Source], list[Source]]:
    """Return the sources that may hold the agent, and the sources that the agent may use."""
    if home.is_dir():
        return (sources := _read(files_in(home, home).values())), sources
    return [first := Source.read(home)], _sources_near(first)


def _agent(chosen: "_Class", available: list[Source]) -> JavaAgent:
    first = chosen.source

    def distance(source: Source) -> tuple[int, bool]:
        steps = len(Path(os.path.relpath(source.path, first.path)).parts)
        return steps, not source.place.endswith(source.path.name)

    # Of several files that declare one class, the one nearest to the agent's is used.
    by_place: dict[str, Source] = {first.place: first}
    for source in sorted(available, key=distance):
        by_place.setdefault(source.place, source)
    nearest = [source for source in available if by_place[source.place] == source]
    needed = _with_what_it_uses(first, nearest)
    for twin in available:
        used = by_place[twin.place]
        if used in needed[1:] and used.text != twin.text and distance(used) == distance(twin):
            one, other = (os.path.relpath(own.path, first.path.parent) for own in (used, twin))
            raise AgentError(f"{one} and {other} declare the same class; keep one")
    return JavaAgent(first.full_name(chosen.name), needed)


def _with_what_it_uses(first: Source, available: list[Source]) -> list[Source]:
    needed = [first]
    for source in needed:  # the list grows during the loop
        needed += [other for other in available if other not in needed and source.uses(other)]
    return needed


class _Class(NamedTuple):
    name: str
    source: Source

    @property
    def is_example(self) -> bool:
        return _EXAMPLES.fullmatch(self.name) is not None


def _read(paths: Iterable[Path]) -> list[Source]:
    return [Source.read(path) for path in sorted(paths) if is_java(path.name) and path.is_file()]


def _sources_near(first: Source) -> list[Source]:
    """Read the sources beside `first`, and the packages they import, except the framework's."""
    folder = first.path.parent
    sources, seen = _read(folder.glob("[!.]*")), set[str]()
    for source in sources:  # the list grows during the loop
        imported = set(_IMPORTED_PACKAGE.findall(source.code))
        for package in sorted(imported - seen):
            if not _FRAMEWORK_PACKAGE.fullmatch(package):
                sources += _read(folder.joinpath(*package.split(".")).glob("[!.]*"))
        seen |= imported
    return [first, *(source for source in sources if source.place != first.place)]


def _named(controller: str, sources: list[Source], home: Path) -> list[_Class]:
    classes = (_Class(name, source) for source in sources for name in source.types)
    if found := [c for c in classes if controller in (c.name, c.source.full_name(c.name))]:
        return found
    raise AgentError(f"{home.name} has no class {controller}; correct agent.controller, or drop it")


def _controllers(candidates: list[Source], available: list[Source]) -> list[_Class]:
    return [
        _Class(name, source)
        for source in candidates
        for name, declaration in source.types.items()
        if not _FRAMEWORK_PACKAGE.fullmatch(source.package) or name in _USUAL_AGENT_NAMES
        if "abstract" not in declaration.split() and _is_controller(declaration, available)
    ]


def _choose_agent(found: list[_Class], home: Path) -> _Class:
    named = [own for own in found if own.name in _USUAL_AGENT_NAMES]
    candidates = named or [own for own in found if not own.is_example] or found
    if len({(own.name, own.source.text) for own in candidates}) == 1:
        return candidates[0]
    if not found:
        raise AgentError(
            f"{home.name} has no Java class that extends the course's PacManControllerBase; "
            "write one, or play a program of your own with agent=external"
        )
    paths = [own.source.path.relative_to(home.parent).as_posix() for own in candidates]
    raise AgentError(
        f"cannot tell which Java class is the agent ({first_few(paths, 4)}); "
        "keep one, or name it MyPacMan or MyAgent"
    )


def _is_controller(declaration: str, available: list[Source]) -> bool:
    """Whether a class is a Pac-Man controller, directly or through the student's own classes."""
    declarations = [declaration]
    for words in declarations:  # the list grows during the loop
        if CONTROLLER.search(words):
            return "interface" not in declaration.split()
        for parent in re.findall(r"\bextends\s+(?:\w+\.)*(\w+)", words):
            parents = (source.types[parent] for source in available if parent in source.types)
            declarations += [other for other in parents if other not in declarations]
    return False


def _top_level_types(code: str, file_name: str) -> dict[str, str]:
    found = ((_DECLARATION.search(words), words) for words in _before_outer_braces(code))
    types = [(name[1], words) for name, words in found if name]
    return dict(
        sorted(types, key=lambda own: ("public" not in own[1].split(), own[0] != file_name))
    )


def _before_outer_braces(code: str) -> Iterator[str]:
    depth = 0
    for words, brace in re.findall(r"([^{}]*)([{}])", f"{code}}}"):
        if depth == 0 and brace == "{":
            yield words.rpartition(";")[2]
        depth += 1 if brace == "{" else -1
