"""Keeps one game from reaching the next through what it left on the agent's class or module."""

import time
from collections.abc import Callable

from pacexp.agents.faults import AgentError
from pacexp.agents.fingerprint import fingerprint
from pacexp.agents.loading import UsersCode
from pacexp.base.clock import compile_clock

_AFFORDABLE_SECONDS = 1.0  # for importing an agent again before each game
_TOO_SLOW = "that would be slow"


class Renewal:
    """Imports the agent again when a game has changed its modules. If it cannot, it warns."""

    def __init__(self, code: UsersCode, warn: Callable[[str], None]) -> None:
        self._code, self._warn = code, warn
        self._clean = self._fingerprints()
        self._has_played = self._was_renewed = False
        self._compiling_allowed_until = 0.0  # on the compile clock
        self._obstacle: str | None = None
        """Why the agent is not imported again."""
        if emptied := code.use.emptied:
            self._obstacle = f"that would empty {emptied}"

    def before_game(self) -> None:
        if self._has_played:
            self.between_games()
        self._has_played = True

    def between_games(self) -> None:
        if self._was_renewed and compile_clock.seconds > self._compiling_allowed_until:
            self._obstacle = self._obstacle or _TOO_SLOW
        is_due = not self._obstacle and (self._was_renewed or self._fingerprints() != self._clean)
        if is_due and self._renew():
            return
        if self._obstacle and self._has_kept_state():
            self._warn(
                f"agent {self._code.plugin.name} seems to keep state on its class or module, and "
                f"is not imported anew for each game, as {self._obstacle}. A score may depend on "
                "earlier games and on workers; keep that state in self, set in __init__"
            )

    def _renew(self) -> bool:
        """The first import is no guide to its cost, having paid for the libraries too."""
        began = time.perf_counter()
        try:
            self._code.import_again()
        except AgentError:
            self._obstacle = "a second import fails"
            return False
        seconds = time.perf_counter() - began
        self._was_renewed = True
        self._compiling_allowed_until = compile_clock.seconds + _AFFORDABLE_SECONDS - seconds
        if seconds > _AFFORDABLE_SECONDS:
            self._obstacle, self._clean = _TOO_SLOW, self._fingerprints()
        return True

    def _has_kept_state(self) -> bool:
        """A module that was first imported during a game is judged from now on."""
        now = self._fingerprints()
        return any(self._clean.setdefault(name, now[name]) != now[name] for name in now)

    def _fingerprints(self) -> dict[str, str]:
        modules = self._code.importer.imported()
        return {name: fingerprint(module, modules.keys()) for name, module in modules.items()}
