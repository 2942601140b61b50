"""Keeps one game from reaching the next through what it left on the agent's class or module."""

import time
from collections.abc import Callable

from pacexp.agents.fingerprint import fingerprint
from pacexp.agents.loading import UsersCode
from pacexp.base.clock import compile_clock

_AFFORDABLE_SECONDS = 1.0  # for importing an agent again before each game


class Renewal:
    """Imports the agent again when a game has changed its modules. If that is slow, it warns."""

    def __init__(self, code: UsersCode, warn: Callable[[str], None]) -> None:
        self._code, self._warn = code, warn
        self._clean = self._fingerprints()
        self._has_played = False
        self._import_seconds: float | None = None  # the first import also pays for its libraries
        self._compiled_before = 0.0
        self._is_slow = False

    def before_game(self) -> None:
        has_played, self._has_played = self._has_played, True
        if not has_played:
            return
        if self._import_seconds is not None and not self._is_slow:
            compiling = compile_clock.seconds - self._compiled_before
            self._is_slow = self._import_seconds + compiling > _AFFORDABLE_SECONDS
            if not self._is_slow:
                return self._import_again()  # once changed, always changed
        now = self._fingerprints()
        if now == self._clean:
            return
        if not self._is_slow:
            self._import_again()
        elif any(self._clean.setdefault(name, now[name]) != now[name] for name in now):
            self._warn(
                f"agent {self._code.plugin.name} keeps state on its class or module and is too "
                "slow to import anew for each game, so a score may depend on earlier games and on "
                "workers; keep that state in self, set in __init__"
            )

    def _import_again(self) -> None:
        began = time.perf_counter()
        self._code.import_again()
        self._import_seconds = time.perf_counter() - began
        self._compiled_before = compile_clock.seconds
        if self._import_seconds > _AFFORDABLE_SECONDS:
            self._clean = self._fingerprints()

    def _fingerprints(self) -> dict[str, str]:
        modules = self._code.importer.imported()
        return {name: fingerprint(module, modules.keys()) for name, module in modules.items()}
