"""Finds the user's JDK, and compiles with it into their cache."""

import functools
import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pacexp.agents.programs.compiling import cached_folder, output_of, run_compiler
from pacexp.base.errors import PacexpError

OLDEST = 11
CACHE = "pacexp-java"
JAVA_OPTIONS = (
    "-Djava.awt.headless=true",
    *("-XX:+UseSerialGC", "-Xms256m"),  # or the heap would grow with the computer's memory
    "-XX:-UsePerfData",  # a file in the temporary folder, which a killed process leaves behind
    *("-XX:+DisplayVMOutputToStderr", "-Xlog:disable"),  # stdout is only for answers
)

_JAVAC_OPTIONS = (
    *("-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"),
    *("-encoding", "UTF-8", "-nowarn", "-proc:none"),
    "-XDstringConcat=inline",  # or the first + of two strings takes half of the time for a move
)
_ERROR = re.compile(
    r"^(?:.*?([^/\\\n]+):([0-9]+): )?error: (.*)(?:(?:\n.*){2}\n +symbol: +(.*))?", re.MULTILINE
)


class Jdk(NamedTuple):
    java: str
    javac: str
    version: int

    def home(self) -> Path:
        """Ask Java where it is installed, since the `java` command may be a link or a script."""
        printed, _ = output_of([self.java, "-XshowSettings:properties", "-version"])
        if found := re.search(r"java\.home = (.*)", printed):
            return Path(found[1].strip())
        raise PacexpError(f"{self.java} does not say where it is installed; set JAVA_HOME")

    def compiled(self, sources: Mapping[str, str], classpath: str = "", digest: str = "") -> Path:
        """Compile sources, and return the folder of classes. `digest` is the classpath's hash."""

        def compile_into(folder: Path) -> None:
            staged = folder.with_name("sources")
            for name, text in sources.items():
                (staged / name).parent.mkdir(parents=True, exist_ok=True)
                (staged / name).write_text(text, "utf-8")
            command = [self.javac, *_JAVAC_OPTIONS, "-d", str(folder), "-sourcepath", str(staged)]
            command += ["-cp", classpath or str(staged), *(f"./{name}" for name in sources)]
            run_compiler(command, staged, _ERROR)

        key = repr([self.version, sorted(sources.items()), digest])
        return cached_folder(CACHE, key.encode(), compile_into)


def find_jdk(needed: int = OLDEST) -> Jdk:
    """Find the JDK in JAVA_HOME or, if that is not set, on the PATH."""
    home, needed = os.environ.get("JAVA_HOME"), max(needed, OLDEST)
    folders = os.path.join(home, "bin") if home else None
    fix = f"install JDK {needed} or later, and put it on the PATH or in JAVA_HOME"
    java = shutil.which("java", path=folders)
    if java is None or (version := _version(java)) is None:  # a Mac has a `java` that does not run
        where = f"in JAVA_HOME={home}" if home else "on the PATH"
        raise PacexpError(f"code in Java needs a JDK, and there is none {where} that runs; {fix}")
    if version < needed:
        raise PacexpError(f"{java} is Java {version}, which is too old; {fix}")
    beside = os.path.dirname(os.path.realpath(java))
    javac = shutil.which("javac", path=beside) or shutil.which("javac", path=folders)
    if javac is None:
        raise PacexpError(f"{java} has no compiler javac, so it is no JDK; {fix}")
    return Jdk(java, javac, version)


@functools.cache
def _version(java: str) -> int | None:
    try:
        printed, _ = output_of([java, "-version"])
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = re.search(r'version "(?:1\.)?([0-9]+)', printed)
    return int(found[1]) if found else None
