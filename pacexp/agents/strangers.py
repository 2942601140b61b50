"""Warns of the user's files that an agent depends on and that no run keeps."""

import os
from collections.abc import Callable
from pathlib import Path

from pacexp.agents.files import AgentFiles, is_code, is_hidden

_MOST_NAMED = 3
_IMPORT = 0  # in place of a game's number


def memory_warning(name: str) -> str:
    return (
        f"reads {name}, which it also writes, so a game may depend on earlier ones and not "
        "repeat; write to another file than it reads"
    )


class Strangers:
    """Paths are absolute. `warn` is given what follows the agent's name."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.known: set[str] = set()
        """Those of which all has been said."""
        self.read = AgentFiles(Path())
        self._warn = warn
        self._written_in: dict[str, int] = {}  # the last game that did so
        self._game = _IMPORT

    def begin_game(self) -> None:
        self._game += 1

    def notice(self, path: str, reads: bool, writes: bool) -> None:
        """What it reads back in the same game, or has written at import, is a scratch file."""
        written_in = self._written_in.get(path)
        if reads and written_in not in (None, _IMPORT, self._game):
            self._warn(memory_warning(os.path.relpath(path)))
        elif reads and written_in is None and os.path.isfile(path):
            self._notice_read(path)
        if writes:
            self._written_in[path] = self._game

    def notice_original(self, path: str, is_used: bool) -> None:
        """A stored copy has asked for a file that it lacks and its original has."""
        self.known.add(path)
        if is_used:
            self.read.add(path)
        else:
            self._warn(
                f"plays from a copy that lacks {os.path.basename(path)}, and the original is newer "
                "than the copy's run, so it goes without; if moves depend on it, run it anew"
            )

    def notice_database(self, path: str) -> None:
        """It is not read here, since closing the file again would release sqlite's locks."""
        self._warn(
            f"opens {os.path.relpath(path)} with sqlite3, so runs neither keep that file nor "
            "notice an edit; if moves depend on it, make the agent a folder that holds it"
        )

    def _notice_read(self, path: str) -> None:
        self.known.add(path)
        self.read.add(path)
        count = len(self.read.digests)
        if count == _MOST_NAMED + 1:
            self._warn("reads still more files that runs do not keep; the same goes for those")
        if count <= _MOST_NAMED:
            name = os.path.relpath(path)
            fault, cure = "not beside it", "move it next to the agent"
            if is_hidden(name.replace(os.sep, "/").replace("../", "")):
                fault, cure = "hidden", "rename it if moves depend on it"
            state = ", and its state lasts from game to game" if is_code(name) else ""
            self._warn(
                f"reads {name}, which is {fault}, so runs neither keep that file nor notice an "
                f"edit{state}; {cure}"
            )
