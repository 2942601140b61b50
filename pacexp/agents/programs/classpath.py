"""The user's build of the Charles University framework: its year, its classes and its mazes."""

import functools
import os
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pacexp.agents.programs.compiling import cached_folder
from pacexp.agents.programs.external import compiled_java_in
from pacexp.agents.programs.jdk import CACHE
from pacexp.base import validation
from pacexp.base.errors import PacexpError
from pacexp.engines.registry import rules_class
from pacexp.engines.rules import Rules
from pacexp.maze.series import Series, read_series, series_hash

RESOURCES = "game/core/resources/"

_GAME = "game/core/_G_.class"
_MAZES = [f"{RESOURCES}data/{name}" for name in "abcd"]
# Each year's framework is recognised by a class that only it has.
_YEARS = {2018: "game/PacManSimulator$GameConfig.class", 2025: "game/GameConfig.class"}
_CLASS_VERSION_OFFSET = 44  # subtract this from a class file's version to get the Java version


class Classpath:
    def __init__(self, given: Any) -> None:
        """Check the value of `agent.classpath`, and find out which year's framework it holds."""
        self.entries = _entries(validation.checked("agent.classpath", given, str | list[str]))
        game = self.read(_GAME)
        years = [year for year, name in _YEARS.items() if self.read(name)]
        if not game or len(years) != 1:
            raise PacexpError(
                f"agent.classpath={self} lacks the course's framework ({_GAME}), or has two; "
                "give the folder or the jar that one year's framework is compiled into"
            )
        self.year = years[0]
        self.engine = "mspacman" if self.year == 2018 else "mspacman2025"
        self.java_version = int.from_bytes(game[6:8], "big") - _CLASS_VERSION_OFFSET
        """The oldest version of Java that can run the framework."""

    @classmethod
    def in_keys(cls, keys: Mapping[str, Any]) -> "Classpath | None":
        """Return the classpath that the `agent.*` keys give, if they give one."""
        return cls(keys["classpath"]) if keys.get("classpath") else None

    def __str__(self) -> str:
        return os.pathsep.join(map(str, self.entries))

    def read(self, name: str) -> bytes | None:
        for entry in self.entries:
            if entry.is_file():
                with zipfile.ZipFile(entry) as jar:
                    if name in jar.namelist():
                        return jar.read(name)
            elif os.path.isfile(entry / name):
                return (entry / name).read_bytes()
        return None

    def files(self) -> list[Path]:
        """List the class files and jars on the classpath."""
        return [p for e in self.entries for p in ([e] if e.is_file() else compiled_java_in(e))]

    @functools.cached_property
    def mazes(self) -> Path | None:
        """A folder with a copy of the framework's mazes, or None if the classpath lacks them."""
        tables = {Path(name).name: self.read(name) or b"" for name in _MAZES}
        if not all(tables.values()):
            return None

        def write(folder: Path) -> None:
            (folder / "course").mkdir()
            for name, table in tables.items():
                (folder / "course" / name).write_bytes(table)

        return cached_folder(CACHE, b"".join(tables.values()), write) / "course"

    def needed_mazes(self) -> Path:
        if self.mazes is None:
            raise PacexpError(
                f"agent.classpath={self} lacks the course's mazes ({RESOURCES}data); "
                'add the src folder of the framework, as in "agent.classpath=[bin,src]"'
            )
        return self.mazes

    def check_rules(self, rules: Rules, team: str) -> None:
        """Refuse rules and ghost teams that the framework cannot play."""
        if rules.name != self.engine:
            raise PacexpError(
                f"agent.classpath has the rules of {self.year}, and this is engine {rules.name}; "
                f"set engine={self.engine}"
            )
        usual = rules_class(self.engine)()
        fixed = ["foresight", "start_level"] if self.year == 2018 else ["foresight"]
        changed = [f"engine.{key}" for key in fixed if getattr(rules, key) != getattr(usual, key)]
        if changed := changed + ([] if team == "course" else ["ghosts"]):
            raise PacexpError(
                f"the framework of {self.year} cannot change {changed[0]}; "
                "drop that key for a Java agent"
            )

    def check_mazes(self, series: Series) -> None:
        if self.mazes and series_hash(series) != series_hash(read_series(self.mazes)):
            raise PacexpError(
                "the framework plays only its own four mazes, and would disagree with these; "
                "drop maze=, and they are taken from agent.classpath"
            )


def _entries(given: str | list[str]) -> list[Path]:
    """Split a classpath into folders and jars. As in Java, FOLDER/* means the jars in FOLDER."""
    entries = []
    for part in filter(None, given.split(os.pathsep) if isinstance(given, str) else given):
        path = Path(os.path.abspath(os.path.expanduser(part)))
        if path.name == "*":
            entries += sorted(path.parent.glob("[!.]*.jar"))
        elif os.path.isdir(path) or zipfile.is_zipfile(path):
            entries.append(path)
        else:
            raise PacexpError(f"{path} is no folder or jar; correct agent.classpath")
    return entries
