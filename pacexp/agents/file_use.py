"""Notices the files that a user's agent reads and writes, and keeps its list up to date."""

import contextlib
import functools
import hashlib
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import platformdirs

from pacexp.agents.files import AgentFiles, files_in, is_foreign
from pacexp.base.process import Message

_LIBRARIES = tuple({sys.prefix, sys.base_prefix, str(Path(__file__).parent.parent)})
_KERNEL_CACHE = "pacexp-kernels"
_PLACE_OF_PATH = {"open": 0, "ctypes.dlopen": 0, "os.rename": 1, "os.remove": 0}  # by audit event

_watching: list["FileUse"] = []


class FileUse:
    """Files under `scope` may be the agent's. `tell` hears `read`, `wrote` and `warning`."""

    def __init__(self, name: str, home: Path, scope: Path, tell: Callable[[Message], None]) -> None:
        self._written_before = _written_before(home)
        self.files = AgentFiles.of(home, leave_out=self._written_before)
        self.used: dict[str, str] = {}
        """The digests of those that it has imported or read."""
        self.in_memory: set[str] = set()
        """Modules, whose files may be edited without harm."""
        self._name, self._home, self._scope, self._tell = name, home, scope, tell
        self._written: set[str] = set()
        self._written_in_this_game: set[str] = set()
        self._is_looking = False
        _install_hook()
        _watching.append(self)

    def name_of(self, path: str) -> str | None:
        """Its name in the list, if it may be the agent's."""
        if not _is_inside(path, self._scope):
            return None
        if is_foreign(Path(path).relative_to(self._scope).as_posix()) and path != str(self._home):
            return None
        return Path(path).relative_to(self.files.root).as_posix()

    def digest(self) -> str:
        """Of all that its kernels can have called or read so far."""
        return hashlib.sha256(str(sorted(self.used.items())).encode()).hexdigest()[:16]

    def begin_game(self) -> None:
        self._written_in_this_game.clear()

    def notice(self, path: str, writes: bool) -> None:
        if self._is_looking:
            return
        with self.looking():
            name = self.name_of(path)
            if name is None:
                self._notice_stranger(path, writes)
            elif writes:
                self._notice_write(name)
            elif name not in self.in_memory and os.path.isfile(path):
                self._notice_read(name)

    @contextlib.contextmanager
    def looking(self) -> Iterator[None]:
        """What is opened meanwhile, pacexp opens."""
        self._is_looking = True
        try:
            yield
        finally:
            self._is_looking = False

    def is_up_to_date(self) -> bool:
        """Whether the list is as it would be found now. After a write, nobody can say."""
        with self.looking():
            new = files_in(self._home).keys() - self.files.digests.keys() - self._written_before
            return not (self._written or new or self.files.changed())

    def _notice_read(self, name: str) -> None:
        if name in self._written:
            if name not in self._written_in_this_game:
                self._warn_of_memory(name)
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
        if self.used.pop(name, None):
            self._warn_of_memory(name)
        if self._home.is_dir() and name not in self._written_before:
            _remember_written(self._home, name)
        self._tell({"wrote": name})

    def _notice_stranger(self, path: str, writes: bool) -> None:
        here = Path.cwd()
        is_project_file = _is_inside(path, here) and here != here.parent
        if not is_project_file or path.startswith(_LIBRARIES) or _KERNEL_CACHE in path:
            return
        name = Path(path).relative_to(here).as_posix()
        if not (writes or path in self._written or is_foreign(name)) and os.path.isfile(path):
            self._warn(
                f"reads {name}, which is not beside it, so runs neither keep that file nor notice "
                "an edit; move it next to the agent"
            )
        self._written.add(path)  # one warning is enough

    def _warn_of_memory(self, name: str) -> None:
        self._warn(
            f"reads {name}, which it also writes, so a game may depend on earlier ones and not "
            "repeat; write to another file than it reads"
        )

    def _warn(self, text: str) -> None:
        self._tell({"warning": f"agent {self._name} {text}"})


def stop_watching() -> None:
    _watching.clear()


@functools.cache
def _install_hook() -> None:
    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _PLACE_OF_PATH and _watching:
            path = arguments[_PLACE_OF_PATH[event]]
            if isinstance(path, str | bytes | os.PathLike):
                writes = event.startswith("os.")
                if event == "open":
                    writes = bool(arguments[2] & (os.O_WRONLY | os.O_RDWR))
                with contextlib.suppress(OSError):
                    _watching[0].notice(os.path.abspath(os.fsdecode(path)), writes)

    sys.addaudithook(hook)


def _is_inside(path: str, folder: Path) -> bool:
    return f"{path}{os.sep}".startswith(os.path.join(folder, ""))


# What an agent wrote in an earlier run looks like any other file of its folder, so its names are
# kept in the user's cache. One that the agent does read joins the list all the same.


def _ledger(home: Path) -> Path:
    name = hashlib.sha256(bytes(home)).hexdigest()[:16]
    return Path(platformdirs.user_cache_dir(), "pacexp-agents", f"{name}.written")


def _written_before(home: Path) -> set[str]:
    with contextlib.suppress(OSError):
        return set(os.fsdecode(_ledger(home).read_bytes()).split("\0"))
    return set()


def _remember_written(home: Path, name: str) -> None:
    with contextlib.suppress(OSError):
        _ledger(home).parent.mkdir(parents=True, exist_ok=True)
        with _ledger(home).open("ab") as ledger:
            ledger.write(os.fsencode(f"{name}\0"))
