"""A Charles University agent, unchanged: `agent=java`, or a Java file or folder.

Launcher.java keeps the framework's own game in step with ours, and gives the agent that one.
"""

import os
from collections.abc import Callable
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING

from pacexp.agents.factory import AgentSettings, AgentSpec
from pacexp.agents.faults import AgentError, ProgramFault
from pacexp.agents.files import files_in, is_java
from pacexp.agents.programs.classpath import RESOURCES, Classpath
from pacexp.agents.programs.compiling import CompileError
from pacexp.agents.programs.java_sources import JavaAgent, java_agent_in
from pacexp.agents.programs.jdk import JAVA_OPTIONS, Jdk, find_jdk
from pacexp.agents.programs.program import Deadline, Program, hash_of
from pacexp.base import validation
from pacexp.base.errors import PacexpError

if TYPE_CHECKING:
    from pacexp.engines.game import View

KEYS = {"classpath": str | list[str] | None, "controller": str | None}
NO_CLASSPATH = (
    "a Java agent needs a build of the course's framework; set agent.classpath=FOLDER or a jar"
)

_SEEDS_OF_2025 = range(-(2**31), 2**31)


class Java(Program):
    def __init__(self, spec: AgentSpec, warn: Callable[[str], None]) -> None:
        super().__init__(spec, warn)
        keys = validation.checked_all("agent.", spec.parameters, KEYS)
        classpath = Classpath.in_keys(keys)
        if classpath is None:
            raise PacexpError(f"{NO_CLASSPATH}, or play a program of your own with agent=external")
        self._classpath, self._jdk = classpath, find_jdk(classpath.java_version)
        self.keeps_deadline = classpath.year == 2018
        built_hash, controller = hash_of(classpath.files()), keys.get("controller")
        if home := spec.plugin.path:
            agent = java_agent_in(home, spec.plugin.class_name or controller, spec.plugin.main)
            controller, files = agent.controller, _files_of(agent, home)
            digest = hash_of(files, built_hash)
            jars = [path for path in files if path.suffix == ".jar"]
            libraries = [*classpath.entries, *sorted(jars)]
            # Its classes come before the framework's, which has one of the same name.
            folders = [self._compile(agent, home, libraries, digest), *libraries]
            folders += [agent.root] if home.is_dir() else []  # for its resources
        else:
            controller = keys["controller"] = self._checked(controller)
            digest, folders = built_hash, classpath.entries
        self.settings = AgentSettings(keys, source_hash=digest)
        whole = os.pathsep.join(map(str, [compiled_launcher(self._jdk), *folders]))
        self.command = [self._jdk.java, *JAVA_OPTIONS, "-cp", whole, "pacexp.Launcher"]
        self.command += [str(classpath.year), controller]

    def processor_seconds(self) -> float:
        """The launcher measures this, to leave out Java's own compiler and garbage collector."""
        return int(self._await_ready("used\n")[0]) / 1e9

    def end_game(self, view: "View") -> None:
        """The launcher answers, so that the last tick is compared too."""
        super().end_game(view)
        self._await_ready("")

    def _before_game(self, seed: int, deadline: Deadline) -> str:
        """Only the launcher reads this line."""
        if self._classpath.year == 2025 and seed not in _SEEDS_OF_2025:
            raise ProgramFault("the framework's seeds have 32 bits; use seeds below 2,147,483,648")
        return f"referee {seed} {int(self.keeps_deadline and deadline.is_enforced)}\n"

    def _compile(self, agent: JavaAgent, home: Path, libraries: list[Path], digest: str) -> Path:
        texts = {source.place: source.text for source in agent.sources}
        try:
            return self._jdk.compiled(texts, os.pathsep.join(map(str, libraries)), digest)
        except CompileError as error:
            advice = "" if home.is_dir() else "; if it needs other folders, give the project's"
            raise AgentError(
                f"agent {self.plugin.name} does not compile with Java {self._jdk.version} against "
                f"the framework of {self._classpath.year}: {error}{advice}"
            ) from None

    def _checked(self, controller: str | None) -> str:
        """A class on the classpath. Unless one is named, it is the one that the course asks for."""
        usual = {2018: "game.controllers.pacman.examples.MyPacMan", 2025: "MyAgent"}
        name = controller or usual[self._classpath.year]
        if not self._classpath.has(name.replace(".", "/") + ".class"):
            raise PacexpError(
                f"agent.classpath has no class {name}; give agent.controller with its package, "
                "and add the folder that it is compiled into"
            )
        return name


def compiled_launcher(jdk: Jdk) -> Path:
    source = (resources.files(__package__) / "Launcher.java").read_text("utf-8")
    return jdk.compiled({"pacexp/Launcher.java": source})


def _files_of(agent: JavaAgent, home: Path) -> list[Path]:
    data = filter(_is_data, files_in(home, home.parent).values())
    return [*(source.path for source in agent.sources), *data]


def _is_data(path: Path) -> bool:
    is_built = path.suffix == ".class" or RESOURCES in path.as_posix()
    return not (is_java(path.name) or is_built)
