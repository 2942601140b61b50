"""Tells an agent's author what went wrong, in terms of their own code."""

import contextlib
import re
import sysconfig
import traceback
from collections.abc import Iterable
from pathlib import Path

from pacexp.agents.berkeley import faults as berkeley
from pacexp.agents.berkeley.util import Unfinished
from pacexp.agents.discovery import Plugin
from pacexp.agents.files import DEFINES_ACT
from pacexp.agents.snapshot import Snapshot
from pacexp.base.errors import CannotAllocate, PacexpError

_PACKAGE = str(Path(__file__).parent.parent)
_LIBRARIES = (_PACKAGE, "<", *(sysconfig.get_path(n) for n in ("stdlib", "purelib", "platlib")))
_FRAMES_SHOWN = 12

# pacexp does not play these frameworks. Each is known by a line that its agents have.
_FRAMEWORKS = {
    "the Python edition of Charles University's Ms. Pac-Man": rb"class \w+\(.*PacManControllerBase",
    "pacai, UC Santa Cruz's Pac-Man": rb"(from|import) pacai\b",
    "UC Berkeley's capture-the-flag contest": rb"def chooseAction\(self",
    "the Ms. Pac-Man vs. Ghosts competition": rb"import pacman\.(controllers|game)\.",
}


class AgentError(PacexpError):
    """A fault in an agent. After the first line comes the traceback of its own code."""

    def __init__(self, message: str, fatal: bool = False, is_own_fault: bool | None = None) -> None:
        super().__init__(message)
        self.fatal = fatal
        """True if the fault is worse than an exception. A tournament then drops the entry."""
        self.is_own_fault = is_own_fault
        """False if the machine may be the cause, and None if the error alone does not tell."""


class ProgramFault(AgentError):
    """A fault in a program. Its text does not yet say which agent failed, or when."""

    def __init__(self, message: str, fatal: bool = True, is_own_fault: bool | None = None) -> None:
        super().__init__(message, fatal, is_own_fault)


def agent_error(plugin: Plugin, when: str, error: BaseException, snapshot: Snapshot) -> AgentError:
    """The error shows the frames of the user's code and of the agent's, and none of a library."""
    failed = f"agent {plugin.name} failed {when}"
    if isinstance(error, ProgramFault):
        return AgentError(f"{failed}: {error}", error.fatal, error.is_own_fault)
    if isinstance(error, CannotAllocate) or (isinstance(error, PacexpError) and plugin.is_shipped):
        return AgentError(f"agent {plugin.name}: {error}")
    home = str(snapshot.origin / snapshot.home)
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(_LIBRARIES) or frame.filename.startswith(home)
    ]
    if snapshot.is_for_berkeley and (cause := berkeley.cause_of(error)):
        place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
        fatal = isinstance(error, Unfinished)
        return AgentError(f"{failed}{place}: {cause}", fatal, berkeley.is_own_fault(error))
    cause = type(error).__name__
    with contextlib.suppress(Exception):  # the agent may have written its __str__
        cause = f"{cause}: {error}".removesuffix(": ")
    if isinstance(error, SystemExit):
        cause = f"it called exit({'' if error.code is None else repr(error.code)[:200]})"
    elif isinstance(error, SyntaxError | ValueError) and "contain null bytes" in cause:
        cause = "a source file is not UTF-8 text, but perhaps UTF-16; save it as UTF-8"
    headline, _, more = cause.partition("\n")
    lines = [f"{failed}: {headline[:500]}\n", *traceback.format_list(frames[-_FRAMES_SHOWN:])]
    is_own_fault = False if isinstance(error, OSError | ImportError) else None
    if isinstance(error, SyntaxError):
        lines += traceback.format_exception_only(error)[:-1]
        is_own_fault = None if (error.filename or "").startswith(_LIBRARIES) else True
    fatal = isinstance(error, SystemExit | MemoryError)
    return AgentError("".join([*lines, more[:3000]]).rstrip(), fatal, is_own_fault)


def refuse_other_frameworks(sources: Iterable[Path]) -> None:
    """Say why no agent has been found in these files, if they are for another framework."""
    text = b"\n".join(path.read_bytes() for path in sources)
    for framework, line in _FRAMEWORKS.items():
        if re.search(line, text) and not DEFINES_ACT.search(text):
            raise AgentError(
                f"this agent is written for {framework}, which pacexp does not play; "
                "write a class with act(self, view), as `pacexp new-agent NAME` shows"
            ) from None


def check_is_berkeley(engine: str) -> None:
    """Call this for an agent that is written for Berkeley's projects."""
    if engine != "berkeley":
        raise AgentError("this agent is written for UC Berkeley's Pac-Man; add engine=berkeley")
