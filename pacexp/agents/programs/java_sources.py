"""Finds the agent among a student's Java files, and the other files that it needs.

A file is known by the package and class that it declares, so its folder and name do not matter.
`home` is always a folder, or one file that may use others beside it and in packages below.
"""

import functools
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.faults import AgentError, refuse_other_frameworks
from pacexp.agents.files import files_in, is_java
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
_NO_AGENT = "has no Java class of its own that extends the course's PacManControllerBase"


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


@dataclass
class JavaAgent:
    """A class, the source that declares it, and all the sources that it may use."""

    name: str
    source: Source
    available: list[Source]

    @property
    def controller(self) -> str:
        return self.source.full_name(self.name)

    @functools.cached_property
    def sources(self) -> list[Source]:
        """The sources to compile, beginning with the controller's."""
        return _needed_by(self.source, self.available)

    @property
    def own_sources(self) -> list[Source]:
        """The sources without any copy of the framework, and without files that only it uses."""
        own = [s for s in self.sources if not _FRAMEWORK_PACKAGE.fullmatch(s.package)]
        return _needed_by(self.source, own)

    @property
    def root(self) -> Path:
        """The folder that holds the agent's top package, or else the folder of its file."""
        above = self.source.path.as_posix().removesuffix(self.source.place)
        return Path(above) if above.endswith("/") else self.source.path.parent


def java_agent_in(home: Path, controller: str | None, main: Path | None = None) -> JavaAgent:
    """Find the one agent that is to play. `main` is the file that declares `controller`."""
    found = _controllers(home, controller, main)
    usual = [agent for agent in found if agent.name in _USUAL_AGENT_NAMES]
    best = usual or [agent for agent in found if not _EXAMPLES.fullmatch(agent.name)] or found
    if not best:
        raise AgentError(f"{home.name} {_NO_AGENT}; write one, or play it with agent=external")
    if not controller and len({(agent.name, agent.source.text) for agent in best}) > 1:
        paths = [agent.source.path.relative_to(home.parent).as_posix() for agent in best]
        raise AgentError(
            f"cannot tell which Java class is the agent ({first_few(paths, 4)}); "
            "keep one, or name it MyPacMan or MyAgent"
        )
    return best[0]


def java_agents_in(home: Path, controller: str | None) -> list[JavaAgent]:
    """List every class that could be a student's agent, leaving out the course's examples."""
    found = _controllers(home, controller)
    if own := [agent for agent in found if controller or not _EXAMPLES.fullmatch(agent.name)]:
        return own
    raise AgentError(f"it {_NO_AGENT}")


def sources_needed_by(file: Path, home: Path) -> list[Source]:
    """List a file's source and those that it uses. `home` is that file, or a folder above it."""
    return _needed_by(Source.read(file), _sources_in(home))


def _controllers(home: Path, controller: str | None, main: Path | None = None) -> list[JavaAgent]:
    """List the classes that are named `controller`, or without a name, all Pac-Man controllers."""
    available = _sources_in(home)
    file = main if home.is_dir() else home
    sources = [source for source in available if file in (None, source.path)]
    classes = [JavaAgent(name, source, available) for source in sources for name in source.types]
    if not controller:
        if not (found := list(filter(_is_controller, classes))):
            refuse_other_frameworks(source.path for source in sources)
    elif not (found := [own for own in classes if controller in (own.name, own.controller)]):
        raise AgentError(f"{home.name} has no class {controller}; correct agent.controller")
    return found


def _is_controller(agent: JavaAgent) -> bool:
    """A student's class may extend the course's controller through other classes of their own."""
    declarations = [agent.source.types[agent.name]]
    if _FRAMEWORK_PACKAGE.fullmatch(agent.source.package) and agent.name not in _USUAL_AGENT_NAMES:
        return False
    if {"abstract", "interface"}.intersection(declarations[0].split()):
        return False
    for words in declarations:  # the list grows during the loop
        for parent in re.findall(r"\bextends\s+(?:\w+\.)*(\w+)", words):
            parents = (source.types[parent] for source in agent.available if parent in source.types)
            declarations += [other for other in parents if other not in declarations]
    return any(map(CONTROLLER.search, declarations))


def _sources_in(home: Path) -> list[Source]:
    """Read a folder's sources. A file brings those beside it, and the packages that they import."""
    if home.is_dir():
        return _read(files_in(home, home).values())
    sources, seen = _read(home.parent.glob("[!.]*")), set[str]()
    for source in sources:  # the list grows during the loop
        for package in _IMPORTED_PACKAGE.findall(source.code):
            if package not in seen and not _FRAMEWORK_PACKAGE.fullmatch(package):
                seen.add(package)
                sources += _read(home.parent.joinpath(*package.split(".")).glob("[!.]*"))
    first = Source.read(home)
    return [first, *(source for source in sources if source.place != first.place)]


def _read(paths: Iterable[Path]) -> list[Source]:
    return [Source.read(path) for path in sorted(paths) if is_java(path.name) and path.is_file()]


def _needed_by(first: Source, available: list[Source]) -> list[Source]:
    """Of several files that declare one class, the one nearest to `first` is used."""

    def distance(source: Source) -> tuple[int, bool]:
        steps = len(Path(os.path.relpath(source.path, first.path)).parts)
        return steps, not source.place.endswith(source.path.name)

    nearest = {first.place: first}
    for source in sorted(available, key=distance):
        nearest.setdefault(source.place, source)
    needed = [first]
    for source in needed:  # the list grows during the loop
        needed += [new for new in nearest.values() if new not in needed and source.uses(new)]
    for twin in available:
        used = nearest[twin.place]
        if used in needed[1:] and used.text != twin.text and distance(used) == distance(twin):
            one, other = (os.path.relpath(own.path, first.path.parent) for own in (used, twin))
            raise AgentError(f"{one} and {other} declare the same class; keep one")
    return needed


def _top_level_types(code: str, file_name: str) -> dict[str, str]:
    """The public type comes first, and then the one that is named like the file."""
    types, depth = [], 0
    for words, brace in re.findall(r"([^{}]*)([{}])", code + "}"):
        declaration = words.rpartition(";")[2]
        if depth == 0 and brace == "{" and (found := _DECLARATION.search(declaration)):
            types.append((found[1], declaration))
        depth += 1 if brace == "{" else -1
    types.sort(key=lambda own: ("public" not in own[1].split(), own[0] != file_name))
    return dict(types)
