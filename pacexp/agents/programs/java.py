"""A Charles University agent, unchanged: `agent=java`, or a Java file or folder.

Launcher.java keeps the framework's own game in step with ours, and gives the agent that one.
"""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pacexp.agents.factory import AgentSettings, AgentSpec
from pacexp.agents.faults import AgentError, ProgramFault
from pacexp.agents.files import files_in, is_java
from pacexp.agents.programs.classpath import RESOURCES, Classpath
from pacexp.agents.programs.compiling import CompileError
from pacexp.agents.programs.java_sources import java_agent_in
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

_USUAL_CONTROLLERS = {2018: "game.controllers.pacman.examples.MyPacMan", 2025: "MyAgent"}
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
        digest, controller = hash_of(classpath.files()), keys.get("controller")
        folders = classpath.entries
        if home := spec.plugin.path:
            controller, folders, digest = self._compile(home, controller, digest)
        else:
            controller = keys["controller"] = controller or _USUAL_CONTROLLERS[classpath.year]
            if not classpath.read(controller.replace(".", "/") + ".class"):
                raise PacexpError(
                    f"agent.classpath has no class {controller}; give agent.controller with its "
                    "package, and add the folder that it is compiled into"
                )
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

    def _compile(self, home: Path, name: str | None, digest: str) -> tuple[str, list[Path], str]:
        """Return the controller's full name, the whole classpath, and the hash of all the code."""
        agent = java_agent_in(home, self.plugin.class_name or name, self.plugin.main)
        data = sorted(filter(_is_data, files_in(home, home.parent).values()))
        digest = hash_of([*(source.path for source in agent.sources), *data], digest)
        libraries = [*self._classpath.entries, *(path for path in data if path.suffix == ".jar")]
        texts = {source.place: source.text for source in agent.sources}
        try:
            classes = self._jdk.compiled(texts, os.pathsep.join(map(str, libraries)), digest)
        except CompileError as error:
            advice = "" if home.is_dir() else "; try the whole project's folder"
            raise AgentError(
                f"agent {self.plugin.name} does not compile with Java {self._jdk.version} against "
                f"the framework of {self._classpath.year}: {error}{advice}"
            ) from None
        resources = [agent.root] if home.is_dir() else []
        # The agent's classes come first, since the framework has one of the same name.
        return agent.controller, [classes, *libraries, *resources], digest


def compiled_launcher(jdk: Jdk) -> Path:
    source = Path(__file__).with_name("Launcher.java").read_text("utf-8")
    return jdk.compiled({"pacexp/Launcher.java": source})


def _is_data(path: Path) -> bool:
    return not (is_java(path.name) or path.suffix == ".class" or RESOURCES in path.as_posix())
