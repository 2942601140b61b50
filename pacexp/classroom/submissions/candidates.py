"""Lists whatever could be a submission's agent. Each candidate plays, and the best one counts."""

import codecs
import contextlib
import dataclasses
import functools
import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.discovery import Kind, Plugin, is_multi_agents, shipped_agents
from pacexp.agents.faults import AgentError, check_is_berkeley, refuse_other_frameworks
from pacexp.agents.files import C_SOLUTION, files_in, is_for_berkeley
from pacexp.agents.loading import main_file
from pacexp.agents.programs.java_sources import java_agents_in
from pacexp.agents.programs.melbourne.sources import program_files, solutions_in
from pacexp.agents.snapshot import Snapshot
from pacexp.base.errors import first_few
from pacexp.classroom.submissions.notebook import PREAMBLE, Notebook
from pacexp.classroom.submissions.python_sources import agent_classes, with_its_imports
from pacexp.classroom.submissions.submission import OTHER_ARCHIVES, Submission
from pacexp.classroom.submissions.unpacking import Unpacked, ending_in

MAX_CANDIDATES = 5

_MAY_BE_CODE = re.compile(r"\.(py|java|ipynb|zip|jar|class|pyc|c|cpp)\b", re.IGNORECASE)


class Candidate(NamedTuple):
    """An agent that a submission could mean. Its paths start at the unpacked submission."""

    label: str
    """Its file as the student knows it, with its class if the file has several."""
    problem: AgentError | None = None
    """Why it cannot play. Such a candidate has none of the fields below."""
    kind: Kind = "python"
    home: Path = Path()
    main: Path = Path()
    class_name: str | None = None
    working_folder: Path = Path()
    code_digest: str = ""
    """A hash of the student's own code, which ignores the files' names and line endings."""
    snapshot: Snapshot = Snapshot(Path(), Path(), "", {}, {})
    notebooks: Sequence[Notebook] = ()

    def plugin(self, name: str) -> Plugin:
        home, main = self.snapshot.origin / self.home, self.snapshot.origin / self.main
        return Plugin(name, home, kind=self.kind, main=main, class_name=self.class_name)


def candidates_in(submission: Submission, controller: str | None, engine: str) -> list[Candidate]:
    """List at least one candidate, which may only hold a problem. `controller` names a class."""
    try:
        unpacked = Unpacked(submission)
        found = _candidates(unpacked, controller, engine)
    except AgentError as problem:
        return [Candidate("", problem)]
    snapshot = Snapshot.take(unpacked.root, "", files_in(unpacked.root, unpacked.root))
    return [
        own._replace(
            snapshot=dataclasses.replace(snapshot, home=own.home.as_posix()),
            notebooks=unpacked.notebooks,
        )
        for own in found
    ]


def _candidates(unpacked: Unpacked, controller: str | None, engine: str) -> list[Candidate]:
    home, compiled = unpacked.home, list[Candidate]()
    python, all_python = _python_files(unpacked), ending_in(unpacked.root, ".py")
    classes = {path: names for path, names in agent_classes(all_python).items() if path in python}
    try:
        compiled = _in_c_or_java(unpacked, controller)
    except AgentError:
        if not (classes or unpacked.unopened):
            raise
    if not compiled and is_for_berkeley(map(Path.read_bytes, python)):
        check_is_berkeley(engine)
        classes = {path: [None] for path in _berkeley_files(python)}
    elif python and (classes or not (compiled or unpacked.unopened)):
        refuse_other_frameworks(python)
        # The file that `agent=FOLDER` would play counts too, since it may import its agent.
        with contextlib.suppress(AgentError):
            usual = main_file(home) if home.is_dir() else next(iter(classes), python[0])
            classes.setdefault(usual, [None])
        if not classes:
            raise AgentError("none of its Python files has a class with act(self, view); add one")
    in_python = [
        _candidate(unpacked, "python", with_its_imports(path, all_python), name)
        for path, names in _without_examples(classes).items()
        for name in names
    ]
    found = _without_repeats(in_python + compiled)
    if len(found) > MAX_CANDIDATES:
        raise AgentError(
            f"{len(found)} agents could be meant ({first_few([c.label for c in found], 6)}), which "
            f"is over the limit of {MAX_CANDIDATES}; hand in only one"
        )
    found += [Candidate(_label(unpacked, p), problem) for p, problem in unpacked.unopened.items()]
    if not found:
        raise _no_code(home)
    return found


def _python_files(unpacked: Unpacked) -> list[Path]:
    """List the student's Python files, without those that were copied from beside a loose file."""
    if unpacked.home.suffix == ".ipynb" and unpacked.notebooks and unpacked.home.is_file():
        notebook = unpacked.notebooks[0]
        return [notebook.python, *notebook.modules]
    return ending_in(unpacked.home, ".py")


def _berkeley_files(python: list[Path]) -> list[Path]:
    """A whole project also has the course's own agents, in files with other names."""
    own = [path for path in python if is_for_berkeley([path.read_bytes()])]
    return list(filter(is_multi_agents, own)) or own


def _without_examples(classes: dict[Path, list[str | None]]) -> dict[Path, list[str | None]]:
    """Unchanged copies of pacexp's own agents count only if there is nothing else."""
    own = {p: names for p, names in classes.items() if (p.name, _digest([p])) not in _examples()}
    return own or classes


@functools.cache
def _examples() -> set[tuple[str, str]]:
    """The name and the digest of each file of pacexp's own agents."""
    shipped = (files_in(agent, agent.parent).values() for agent in shipped_agents().values())
    return {(path.name, _digest([path])) for paths in shipped for path in paths}


def _in_c_or_java(unpacked: Unpacked, controller: str | None) -> list[Candidate]:
    home, found = unpacked.home, []
    if any(path.name == C_SOLUTION for path in ending_in(home, ".c")):
        for solution in solutions_in(home):
            found.append(_candidate(unpacked, "c", program_files(solution, unpacked.top), None))
    elif ending_in(home, ".java"):
        for agent in java_agents_in(home, controller):
            code = [source.path for source in agent.own_sources]
            found.append(_candidate(unpacked, "java", code, agent.controller))
    return found


def _candidate(unpacked: Unpacked, kind: Kind, code: list[Path], name: str | None) -> Candidate:
    """`code` begins with the agent's file."""
    main, root, is_folder = code[0], unpacked.root, unpacked.home.is_dir()
    # A solution in C always runs in its own folder, so two copies of it count as one candidate.
    working_folder = unpacked.top if kind == "c" else _working_folder(main, unpacked.top, code)
    return Candidate(
        _label(unpacked, main),
        kind=kind,
        home=(unpacked.home if is_folder else main).relative_to(root),
        main=main.relative_to(root),
        class_name=name,
        working_folder=working_folder.relative_to(root),
        code_digest=_digest(code),
    )


def _without_repeats(found: list[Candidate]) -> list[Candidate]:
    """A second copy of the same code does not play. Classes that share a file get their names."""
    by_code: dict[object, Candidate] = {}
    for candidate in found:
        data_folder = candidate.working_folder  # the same code may play otherwise on other data
        by_code.setdefault((candidate.code_digest, candidate.class_name, data_folder), candidate)
    in_file = Counter(candidate.label for candidate in by_code.values())
    return [
        c._replace(label=f"{c.label} (class {c.class_name})") if in_file[c.label] > 1 else c
        for c in by_code.values()
    ]


def _label(unpacked: Unpacked, path: Path) -> str:
    path = next((path.with_name(n.name) for n in unpacked.notebooks if n.python == path), path)
    return path.relative_to(unpacked.top).as_posix()


def _working_folder(main: Path, top: Path, code: list[Path]) -> Path:
    """Pick the agent's folder, or one above it if more paths in the code lead to files there."""
    texts = (path.read_text("utf-8", "replace") for path in code)
    paths = {path for text in texts for path in re.findall(r"""["'](\w[\w./ -]{0,99})["']""", text)}
    folders = [folder for folder in main.parents if folder.is_relative_to(top)]
    return max(folders, key=lambda folder: sum(os.path.exists(folder / path) for path in paths))


def _digest(code: Iterable[Path]) -> str:
    texts = (path.read_bytes().removeprefix(codecs.BOM_UTF8) for path in code)
    plain = {
        b"\n".join(text.removeprefix(PREAMBLE.encode()).strip().splitlines()) for text in texts
    }
    joined = b"\0".join(sorted(plain - {b""}))
    return hashlib.sha256(joined).hexdigest() if joined else ""


def _no_code(home: Path) -> AgentError:
    names = sorted(p.relative_to(home).as_posix() for p in home.rglob("*") if p.is_file())
    holds = f"only {first_few(names, 3)}" if names else "it is empty"
    cause = (
        f"no Python file, notebook, Java file or ai.c to play: {holds}; hand in the agent's source"
    )
    if any(name.lower().endswith(OTHER_ARCHIVES) for name in names):
        return AgentError(f"{cause} in a zip")
    if any(map(_MAY_BE_CODE.search, names)):
        return AgentError(f"{cause}, with its usual ending and outside hidden folders and outputs/")
    return AgentError(cause, is_own_fault=True)
