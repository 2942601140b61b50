"""Makes a search in Java look like one in Python, so that the same judge checks both.

Bridge.java runs the search. It asks here for the edges of each state that the search expands.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pacexp.agents.faults import ProgramFault
from pacexp.agents.programs.compiling import CompileError
from pacexp.agents.programs.java_sources import Source, sources_needed_by
from pacexp.agents.programs.jdk import JAVA_OPTIONS, find_jdk
from pacexp.agents.programs.pipe import Pipe, ProgramEnded
from pacexp.base.errors import PacexpError
from pacexp.checks.search.judge import AnyProblem, Fault
from pacexp.checks.search.sources import STAND_INS, SearchCode
from pacexp.checks.search.stand_ins.search_templates import Solution
from pacexp.search.problem import Node

_BRIDGE = Path(__file__).with_name("Bridge.java")
# A search that fills this heap gets an error with its line, before the check's own limit stops it.
_HEAP = "-Xmx1500m"


class JavaSearch:
    def __init__(self, code: SearchCode) -> None:
        """Compile the search and start it. Raises `PacexpError` if it cannot be run."""
        jdk, method, name = find_jdk(), code.function or "search", code.file.name
        sources = sources_needed_by(code.file, code.home)
        texts = {source.place: source.text for source in sources} | _stand_ins(sources)
        try:
            classes = jdk.compiled(texts | {"pacexp/Bridge.java": _BRIDGE.read_text("utf-8")})
        except CompileError as error:
            advice = "" if code.home.is_dir() else "; try the whole project's folder"
            raise PacexpError(f"{name} does not compile: {error}{advice}") from None
        self._command = [jdk.java, *JAVA_OPTIONS, _HEAP, "-cp", str(classes), "pacexp.Bridge"]
        self._command += [method, *map(sources[0].full_name, sources[0].types)]
        self._pipe: Pipe | None = None
        greeting = self._start()
        if greeting == "missing":
            raise PacexpError(
                f"{name} has no static method {method} whose one parameter is the interface "
                f"Problem; write one, or name another as {name}:NAME"
            )
        self.has_whole_costs = greeting == "ready whole"

    def __call__(self, problem: AnyProblem) -> object:
        try:
            if self._pipe is None:
                self._start()
            assert self._pipe
            return _Exchange(self._pipe, problem).answer()
        except BaseException as error:
            has_ended = isinstance(error, Fault) and error.kind == "raises"
            if self._pipe and not has_ended:
                self._pipe.close(0)
                self._pipe = None
            if isinstance(error, ProgramFault):
                cause = error.cause if isinstance(error, ProgramEnded) else str(error)
                raise Fault("raises", f"no answer: {cause.splitlines()[0]}") from None
            raise

    def _start(self) -> str:
        self._pipe = Pipe(self._command)
        return self._pipe.answer()  # solver.py keeps the time


class _Exchange:
    """One search. States travel as their names, and actions as numbers."""

    def __init__(self, pipe: Pipe, problem: AnyProblem) -> None:
        self._pipe, self._problem = pipe, problem
        self._states: dict[str, Any] = {"null": None}
        self._actions: dict[str, Any] = {"null": None}
        self._numbers: dict[Any, int] = {}

    def answer(self) -> object:
        self._pipe.send(self._state_text(self._problem.initial_state()) + "\n")
        nodes: list[Node[Any, Any]] = []
        while True:
            word, _, rest = self._pipe.answer().partition(" ")
            if word == "actions":
                self._pipe.send(self._edges_text(self._states[rest]) + "\n")
            elif word == "error":
                raise Fault("raises", _without_package_names(rest))
            elif word in ("solution", "node"):
                name, cost, *numbers = rest.split()
                state = self._states.get(name, name)
                actions = [self._actions.get(number, number) for number in numbers]
                if word == "solution":
                    return Solution(actions, state, _number(cost))
                nodes.append(Node(state, None, actions[0], _number(cost)))
            else:
                last: Any = {"null": None, "circle": next(iter(nodes), None)}.get(word, rest)
                for node, parent in zip(nodes, [*nodes[1:], last], strict=False):
                    node.parent = parent
                return nodes[0] if nodes else last

    def _state_text(self, state: Any) -> str:
        name = str(state).replace(" ", "")
        self._states[name] = state
        return f"{name} {hash(state) % 2**31} {self._problem.is_goal(state):d}"

    def _edges_text(self, state: Any) -> str:
        problem, edges = self._problem, []
        for action in problem.actions(state):
            unused = len(self._numbers)
            number = self._numbers.setdefault(action, action if type(action) is int else unused)
            self._actions[str(number)] = action
            result = self._state_text(problem.result(state, action))
            edges.append(f"{number} {problem.cost(state, action)} {result}")
        return ";".join(edges)


def _number(text: str) -> Any:
    try:
        number = float(text)
    except ValueError:
        return text
    return int(number) if number.is_integer() else number


def _without_package_names(error: str) -> str:
    error = re.sub(r" \([^()]* (is|are) in (unnamed )?module [^()]*\)", "", error)
    return re.sub(r"\bjava\.(lang|util)\.|pacexp\.Bridge\$", "", error)


def _stand_ins(sources: Sequence[Source]) -> dict[str, str]:
    """From 2019 on the course supplies two types, and so its students hand in only their search."""
    first, texts = sources[0], {}
    package = "search" if re.search(r"\bimport\s+search\.", first.code) else first.package
    for name in ("Problem", "Solution"):
        is_needed = re.search(rf"\b{name}\s*<[^<>]*,", first.code)
        if is_needed and not any(name in source.types for source in sources):
            heading = f"package {package};\n" if package else ""
            place = f"{package}.{name}".lstrip(".").replace(".", "/") + ".java"
            texts[place] = heading + (STAND_INS / f"{name}.java").read_text("utf-8")
    return texts
