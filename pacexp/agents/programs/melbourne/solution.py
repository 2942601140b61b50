"""Plays a solution. Each game gets a new process, so its globals start afresh."""

import os
import re
from collections.abc import Callable
from itertools import accumulate
from typing import TYPE_CHECKING, Literal

from pacexp.agents.factory import AgentSettings, AgentSpec
from pacexp.agents.faults import AgentError, ProgramFault
from pacexp.agents.programs.compiling import CompileError
from pacexp.agents.programs.melbourne.compiler import built
from pacexp.agents.programs.melbourne.memory import LEAK_METRIC, fault_in, leaked_bytes_per_move
from pacexp.agents.programs.melbourne.sources import program_files, solution_in
from pacexp.agents.programs.melbourne.state import check_can_play, state_line
from pacexp.agents.programs.pipe import ProgramEnded
from pacexp.agents.programs.program import SEED_BITS, Deadline, Program, hash_of
from pacexp.base import scratch, system, validation
from pacexp.base.errors import PacexpError
from pacexp.maze.direction import Direction

if TYPE_CHECKING:
    from pacexp.engines.arena import Arena
    from pacexp.engines.game import View

ADVICE_TO_CHECK = ", and `pacexp check-agent` with the same keys may find the line"

_KEYS = {"propagation": Literal["max", "avg"], "files": str | list[str] | None}
_USUAL_BUDGET = 100
_MOVES = dict(enumerate([Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN]))
_ANSWER = re.compile(r"move( -?[0-9]{1,15}){6}")
# A leak can fill any computer within one game. A new process can go on from the same state.
_MOST_KEPT_BYTES = 500_000_000


class Solution(Program):
    hang_advice = "look for a loop that never ends"

    def __init__(self, spec: AgentSpec, warn: Callable[[str], None]) -> None:
        super().__init__(spec, warn)
        if system.IS_WINDOWS:
            raise AgentError(
                f"agent {self.plugin.name} is a Melbourne solution, which needs Linux or macOS; "
                "on Windows, run pacexp in WSL",
                is_own_fault=False,
            )
        keys = validation.checked_all("agent.", spec.parameters, _KEYS)
        self._propagation = keys.get("propagation", "max")
        self._budget = spec.budget or _USUAL_BUDGET
        home = spec.plugin.path
        assert home
        self._files = program_files(spec.plugin.main or solution_in(home), home.parent)
        parameters = {"propagation": self._propagation}
        self.settings = AgentSettings(parameters, self._budget, source_hash=hash_of(self._files))
        try:
            self.command = [str(built(self._files, spec.sanitized))]
        except CompileError as error:
            raise AgentError(f"agent {self.plugin.name} does not compile: {error}") from None
        self._reports = scratch.new_folder() if spec.sanitized else None
        self._heap_growth: list[int] = []  # the bytes that each move of the game has added
        self._kept_bytes = self._peak_bytes = 0

    def begin_game(
        self,
        arena: "Arena",
        deadline: Deadline,
        view: "View",
        seed: int,
        played: list[Direction | None],
    ) -> None:
        try:
            check_can_play(arena.rules, arena.mazes)
        except PacexpError as error:
            raise ProgramFault(str(error), is_own_fault=False) from None
        self._heap_growth, self._peak_bytes = [], 0
        self._start_process(view)

    def act(self, view: "View") -> Direction | None:
        if self._kept_bytes > _MOST_KEPT_BYTES:
            self._end_process(view)
            self._start_process(view)
        assert self._pipe
        self._pipe.processor_time.start()
        line = self._ask(f"{state_line(view)} move\n")
        if not _ANSWER.fullmatch(line):
            raise self._fault("its game loop is not the course's; restore MainLoop in pacman.c")
        move, expanded, generated, depth, peak, kept = map(int, line.split()[1:])
        view.report(expanded, generated, depth, peak)
        growth, self._kept_bytes = kept - self._kept_bytes, kept
        self._heap_growth.append(growth)
        return _MOVES.get(move)

    def end_game(self, view: "View") -> None:
        view.metric(LEAK_METRIC, leaked_bytes_per_move([*accumulate(self._heap_growth)]))
        self._end_process(view)

    def peak_bytes(self) -> int | None:
        return self._peak_bytes or None

    def _start_process(self, view: "View") -> None:
        self._end()  # the last game may have been broken off
        self._kept_bytes = 0
        arguments = str(view.rng.getrandbits(SEED_BITS)), self._propagation, str(self._budget)
        options = f"log_path='{self._reports}/report':handle_abort=1:allow_addr2line=1"
        self._start(
            [*self.command, *arguments],
            "",
            cwd=self._files[0].parent,  # this is a copy, so the user's own output.txt is safe
            env=os.environ | {"ASAN_OPTIONS": options} if self._reports else None,
        )

    def _end_process(self, view: "View") -> None:
        """The solution ends as it does in the course, where most then write their output.txt."""
        assert self._pipe
        self._peak_bytes = max(self._peak_bytes, self._pipe.peak_bytes() or 0)
        self._pipe.send(f"{state_line(view)} over\n")
        self.close()
        self._raise_what_the_sanitizer_found()

    def _ask(self, text: str, is_starting: bool = False) -> str:
        """A crash ends only its game, as an exception does in Python."""
        try:
            return super()._ask(text, is_starting)
        except ProgramEnded as ended:
            self._raise_what_the_sanitizer_found()
            advice = ADVICE_TO_CHECK if ended.code < 0 else ""
            was_killed = ended.code in system.CODES_OF_A_KILL
            raise ProgramFault(ended.cause + advice + ended.last_output, was_killed) from None

    def _raise_what_the_sanitizer_found(self) -> None:
        text = ""
        for report in list(self._reports.iterdir()) if self._reports else ():
            text += report.read_text("utf-8", "replace")
            report.unlink()
        if cause := fault_in(text, [path.name for path in self._files]):
            raise ProgramFault(cause, fatal=False) from None
