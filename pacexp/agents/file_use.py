"""Notices the files that a user's agent reads and writes, and keeps its list up to date."""

import contextlib
import functools
import hashlib
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote, urlsplit

from pacexp.agents.files import ABSENT, AgentFiles, files_in
from pacexp.agents.place import Place
from pacexp.agents.strangers import Strangers, memory_warning
from pacexp.agents.written import remember_written, written_before
from pacexp.base.process import Message

# By audit event: which argument is the path, and the flags of `os.open` that would do as much.
_EVENTS = {"ctypes.dlopen": (0, 0), "os.rename": (1, os.O_WRONLY), "os.remove": (0, os.O_WRONLY)}

_watching: list["FileUse"] = []


class FileUse:
    """`tell` hears `read`, `wrote` and `warning`."""

    def __init__(self, name: str, place: Place, tell: Callable[[Message], None]) -> None:
        self.place = place
        self._written_before = written_before(place.home)
        self.files = AgentFiles.of(place.home, place.root, leave_out=self._written_before)
        self.used: dict[str, str] = {}
        """The digests of those that it has imported or read."""
        self.in_memory: set[str] = set()
        """Modules, whose files may be edited without harm."""
        self.emptied: str | None = None
        """The last of the user's files that it has begun anew, as `open(path, "w")` does."""
        self._name, self._tell = name, tell
        self._written: set[str] = set()
        self._written_in_this_game: set[str] = set()
        self._warned_in_this_game: set[str] = set()
        self._strangers = Strangers(self._warn)
        self._is_looking = False
        _install_hook()
        _watching.append(self)

    def digest(self) -> str:
        """Of all that its kernels can have called or read so far."""
        digests = self.files.digests | self._strangers.read.digests
        return hashlib.sha256(str(sorted(digests.items())).encode()).hexdigest()[:16]

    def begin_game(self) -> None:
        self._strangers.begin_game()
        self._warned_in_this_game.clear()
        self._written_in_this_game.clear()

    def notice(self, path: str, flags: int = os.O_RDONLY) -> None:
        if self._is_looking or path in self._strangers.known:
            return
        writes = bool(flags & (os.O_WRONLY | os.O_RDWR))
        reads = not flags & (os.O_WRONLY | os.O_CREAT)  # "r+" does both
        with self.looking():
            name = self.place.name_of(path)
            if name is None and not self.place.is_a_users(path):
                return
            if flags & os.O_TRUNC:
                self.emptied = os.path.basename(path)
            if flags & os.O_APPEND and flags & os.O_RDWR:
                self._warn(
                    f'opens {name or os.path.relpath(path)} with "a+". If it reads that, a game '
                    'may depend on earlier ones and not repeat; open a log with "a"'
                )
            if name is None:
                self._strangers.notice(path, reads, writes)
                return
            if reads and name not in self.in_memory and _is_file_or_nothing(path):
                self._notice_read(name)
            if writes:
                self._notice_write(name)

    def notice_original(self, path: str, is_used: bool) -> None:
        if not self._is_looking and path not in self._strangers.known:
            with self.looking():
                self._strangers.notice_original(path, is_used)

    def notice_database(self, path: str) -> None:
        is_listed = self.place.home.is_dir() and self.place.name_of(path)
        if not is_listed and os.path.isfile(path) and self.place.is_a_users(path):
            self._strangers.notice_database(path)

    @contextlib.contextmanager
    def looking(self) -> Iterator[None]:
        """What is opened meanwhile, pacexp opens."""
        self._is_looking = True
        try:
            yield
        finally:
            self._is_looking = False

    def is_up_to_date(self) -> bool:
        """Whether the list is as it would be found now. It may be that nobody can say."""
        with self.looking():
            found = files_in(self.place.home, self.place.root)
            new = found.keys() - self.files.digests.keys() - self._written_before
            is_unknown = self._written or self._strangers.read.digests
            return not (is_unknown or new or self.files.changed())

    def _notice_read(self, name: str) -> None:
        if name in self._written:
            if name not in self._written_in_this_game:
                self._warn(memory_warning(name))
            return
        if name not in self.files.digests or not self.files.is_unchanged(name):
            self.files.add(name)
        if self.used.get(name) != self.files.digests[name]:
            self.used[name] = self.files.digests[name]
            self._tell({"read": name, "digest": self.used[name]})

    def _notice_write(self, name: str) -> None:
        self._written_in_this_game.add(name)
        if name in self._written:
            return
        self._written.add(name)
        self.files.digests.pop(name, None)
        if self.used.pop(name, ABSENT) != ABSENT:
            self._warn(memory_warning(name))
        if self.place.home.is_dir() and name not in self._written_before:
            remember_written(self.place.home, name)
        self._tell({"wrote": name})

    def _warn(self, text: str) -> None:
        if text not in self._warned_in_this_game:
            self._warned_in_this_game.add(text)
            self._tell({"warning": f"agent {self._name} {text}"})


def stop_watching() -> None:
    _watching.clear()


@functools.cache
def _install_hook() -> None:
    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if (event == "open" or event in _EVENTS) and _watching:
            position, flags = _EVENTS.get(event) or (0, arguments[2])
            if isinstance(path := arguments[position], str | bytes | os.PathLike):
                with contextlib.suppress(OSError, ValueError):
                    _watching[0].notice(os.path.abspath(os.fsdecode(path)), flags)
        elif event == "sqlite3.connect" and _watching:
            with contextlib.suppress(OSError, ValueError, TypeError):
                _watching[0].notice_database(_database_path(os.fsdecode(arguments[0])))

    sys.addaudithook(hook)


def _database_path(name: str) -> str:
    return os.path.abspath(unquote(urlsplit(name).path) if name.startswith("file:") else name)


def _is_file_or_nothing(path: str) -> bool:
    return os.path.isfile(path) or not os.path.exists(path)
