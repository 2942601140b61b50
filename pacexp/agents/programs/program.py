"""An agent that is a separate program. One process plays all of a worker's games of a run."""

import atexit
import hashlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pacexp.agents.factory import AgentSettings, AgentSpec, refuse_budget_among
from pacexp.agents.faults import ProgramFault
from pacexp.agents.files import file_hash
from pacexp.agents.programs import protocol
from pacexp.agents.programs.pipe import Pipe
from pacexp.base import messages
from pacexp.base.clock import compile_clock
from pacexp.base.errors import brief
from pacexp.maze.direction import Direction

if TYPE_CHECKING:
    from pacexp.engines.arena import Arena
    from pacexp.engines.game import View

LAST_WORDS_SECONDS = 10
SEED_BITS = 31

_AFTER_A_FAULT_SECONDS = 1


class Deadline(NamedTuple):
    ms: float
    is_enforced: bool


class Program:
    """A subclass checks its keys, and sets `command` and `settings`. The first game starts it."""

    command: list[str]
    settings: AgentSettings
    hang_advice = "end each answer with a newline and flush the output"
    keeps_deadline = False
    """Whether the program stops its agent at the deadline, so that even a late answer counts."""

    def __init__(self, spec: AgentSpec, warn: Callable[[str], None]) -> None:
        refuse_budget_among(spec.parameters)
        self.spec, self.plugin = spec, spec.plugin
        self.sent_keys: dict[str, Any] = {}
        """The settings that the program is told, as the command line spells them."""
        self._warn = warn
        self._pipe: Pipe | None = None
        self._state = protocol.StateWriter()

    def begin_game(
        self,
        arena: "Arena",
        deadline: Deadline,
        view: "View",
        seed: int,
        played: list[Direction | None],
    ) -> None:
        """`played` is the game's list of moves, which grows. The program never learns `seed`."""
        self._state = protocol.StateWriter(played)
        game = f"{self._before_game(seed, deadline)}game {view.rng.getrandbits(SEED_BITS)}\n"
        if self._pipe:
            self._await_ready(game)
            return
        opening = protocol.opening(arena, {"time_limit_ms": deadline.ms, **self.sent_keys})
        read = self._start(self.command, opening + game)
        if unread := ", ".join(key for key in self.sent_keys if key not in read):
            self._warn(
                f"agent {self.plugin.name} does not read {unread}; "
                "a program that does names those keys after `ready`"
            )

    def act(self, view: "View") -> Direction | None:
        assert self._pipe
        self._pipe.processor_time.start()
        line = self._ask(f"{self._state.lines(view)}move {view.tick}\n")
        answer = protocol.read_move(line, view.tick)
        if answer is None:
            raise self._nonsense(line, f"`move {view.tick} D`, with a direction D from -1 to 3")
        move, counts = answer
        if counts:
            view.report(*counts)  # type: ignore[arg-type]
        return move

    def processor_seconds(self) -> float:
        """The processor time of the last move."""
        assert self._pipe
        return self._pipe.processor_time.seconds()

    def end_game(self, view: "View") -> None:
        if self._pipe:
            self._pipe.send(f"{self._state.lines(view)}over {view.outcome or 'cut_off'}\n")

    def peak_bytes(self) -> int | None:
        return self._pipe.peak_bytes() if self._pipe else None

    def close(self) -> None:
        """End the program's input, and wait for its last output, such as a report of leaks."""
        if not self._end(LAST_WORDS_SECONDS):
            messages.warn(
                f"agent {self.plugin.name} was stopped {LAST_WORDS_SECONDS} s after its input "
                "had ended, so its last output may be missing; have it exit sooner"
            )

    def _start(self, command: list[str], text: str, **options: Any) -> list[str]:
        """Start the process with the `options` of Popen. Returns the words after its `ready`."""
        with compile_clock.running():  # starting is no part of a move, and has a limit of its own
            self._pipe = Pipe(command, **options)
            atexit.register(self.close)
            words = self._await_ready(text, is_starting=True)
            self._pipe.processor_time.seconds()  # this finds the program's child processes
            return words

    def _end(self, seconds: float = _AFTER_A_FAULT_SECONDS) -> bool:
        """End the process. Returns whether it has exited by itself within `seconds`."""
        pipe, self._pipe = self._pipe, None
        atexit.unregister(self.close)
        return pipe is None or pipe.close(seconds)

    def _before_game(self, seed: int, deadline: Deadline) -> str:
        return ""

    def _await_ready(self, text: str, is_starting: bool = False) -> list[str]:
        """Send `text`, and return the words after the answer `ready`."""
        line = self._ask(text, is_starting)
        if line.split()[:1] != ["ready"]:
            raise self._nonsense(line, "`ready`")
        return line.split()[1:]

    def _ask(self, text: str, is_starting: bool = False) -> str:
        assert self._pipe
        self._pipe.send(text)
        seconds = self.spec.start_seconds if is_starting else self.spec.move_seconds
        key = "tournament.import_seconds" if is_starting else "tournament.move_seconds"
        try:
            line = self._pipe.answer(seconds, f"{self.hang_advice}, or raise {key}")
        except ProgramFault:
            self._end()
            raise
        word, _, cause = line.partition(" ")
        if word == "unable":  # only the Java launcher says this
            self._end()
            raise ProgramFault(cause[:500], is_own_fault=False)
        if word in ("error", "quit"):
            raise self._fault(cause[:500] or "it gave up", fatal=word == "quit")
        return line

    def _nonsense(self, line: str, due: str) -> ProgramFault:
        return self._fault(f"it answered {brief(line, 60)}; write {due}, and all else to stderr")

    def _fault(self, cause: str, fatal: bool = True) -> ProgramFault:
        assert self._pipe
        fault = self._pipe.fault(cause, fatal)
        if fatal:
            self._end()
        return fault


def hash_of(paths: Iterable[Path], more: str = "") -> str:
    """The hash of a program's files. It depends on their contents and their order by name."""
    in_order = sorted({Path(os.path.abspath(path)).as_posix() for path in paths})
    hashes = [str(file_hash(Path(path))) for path in in_order]
    return hashlib.sha256(" ".join([*hashes, more]).encode()).hexdigest()
