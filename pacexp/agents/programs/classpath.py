"""The user's build of the Charles University framework: its year, its classes and its mazes."""

import dataclasses
import functools
import glob
import hashlib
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
_ENGINES = {
    "game/PacManSimulator$GameConfig.class": "mspacman",
    "game/GameConfig.class": "mspacman2025",
}
_YEARS = {"mspacman": 2018, "mspacman2025": 2025}
_CLASS_VERSION_OFFSET = 44  # subtract this from a class file's version to get the Java version


class Classpath:
    def __init__(self, given: Any) -> None:
        """Check the value of `agent.classpath`, and find out which year's framework it holds."""
        self.entries = _entries(validation.checked("agent.classpath", given, str | list[str]))
        engines = [engine for name, engine in _ENGINES.items() if self.has(name)]
        if not (engines and self.has(_GAME)):
            raise PacexpError(
                f"agent.classpath={self} lacks the course's framework ({_GAME}); "
                "give the folder or the jar that the framework is compiled into"
            )
        if len(engines) > 1:
            raise PacexpError(f"agent.classpath={self} has both years' frameworks; give one")
        self.engine = engines[0]
        self.year = _YEARS[self.engine]

    @classmethod
    def in_keys(cls, keys: Mapping[str, Any]) -> "Classpath | None":
        """Return the classpath that the `agent.*` keys give, or None if they give none."""
        return cls(keys["classpath"]) if keys.get("classpath") else None

    def __str__(self) -> str:
        return os.pathsep.join(map(str, self.entries))

    def has(self, name: str) -> bool:
        return self.read(name) is not None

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

    @property
    def java_version(self) -> int:
        """The oldest version of Java that can run the framework."""
        return int.from_bytes((self.read(_GAME) or b"")[6:8], "big") - _CLASS_VERSION_OFFSET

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

        digest = hashlib.sha256(b"".join(tables.values())).hexdigest()
        return cached_folder(CACHE, digest, write) / "course"

    def needed_mazes(self) -> Path:
        if self.mazes is None:
            raise PacexpError(
                f"agent.classpath={self} lacks the course's mazes ({RESOURCES}data); "
                f"add the framework's src folder to it, after a {os.pathsep}"
            )
        return self.mazes

    def check_rules(self, rules: Rules, team: str) -> None:
        """Refuse rules and ghost teams that the framework cannot play."""
        if rules.name != self.engine:
            raise PacexpError(
                f"agent.classpath has the rules of {self.year}, and this is engine {rules.name}; "
                f"set engine={self.engine}"
            )
        usual = dataclasses.asdict(rules_class(self.engine)())
        fixed = ["foresight", "start_level"] if self.year == 2018 else ["foresight"]
        changed = [f"engine.{key}" for key in fixed if getattr(rules, key) != usual[key]]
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
            entries += sorted(map(Path, glob.glob(f"{glob.escape(str(path.parent))}/*.jar")))
        elif os.path.isdir(path) or zipfile.is_zipfile(path):
            entries.append(path)
        else:
            raise PacexpError(
                f"agent.classpath names {path}, which is no folder or jar; correct it"
            )
    return entries
