"""The folder in which an agent's files lie while it plays. It is reset after every game."""

import contextlib
import math
import os
import shutil
import zlib
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from pacexp.agents.files import is_code, is_in_a_library, is_left_out, named_in
from pacexp.agents.snapshot import MAX_BYTES, MAX_FILES, NEIGHBOURS, Snapshot
from pacexp.base import system

_FOLDERS_ABOVE = 2
_BLOCK_BYTES = 4096  # even an empty file takes up this much
# Windows deletes no file that the agent still has open. Such a file is copied, and stays.
_STILL_OPEN = [PermissionError] if system.IS_WINDOWS else []


class WorkingCopy:
    """A snapshot's files under `top`, which is an empty folder.

    The other files near the original are there as links, so that a path such as
    `Path(__file__).parent.parent / "data"` leads where it always did. On Windows few users may
    make links, so there the agent gets copies, and only of the files that its source names.
    """

    def __init__(self, snapshot: Snapshot, top: Path) -> None:
        self._snapshot, self._top = snapshot, top
        self.root = root_in(top, snapshot)
        self.root.mkdir(parents=True, exist_ok=True)
        self._sources = {
            self.root / name.removeprefix(NEIGHBOURS): snapshot.path_of(name)
            for name in snapshot.hashes
        }
        self._linked = set() if system.IS_WINDOWS else set(map(Path, snapshot.linked.values()))
        self._restore()
        if not is_in_a_library(snapshot.origin):
            self._link_what_is_near()
        self._made = {entry.path for entry in _entries(top)}

    def original_of(self, path: str) -> str:
        """The real path of a file, or of the original if the file is a link or a copy."""
        return os.path.realpath(self._sources.get(Path(os.path.normpath(path)), path))

    def reset(self, destination: Path) -> list[str]:
        """Move the files that the agent has written to `destination`. Returns their names."""
        written = move_written_files(self._top, self.root, destination)
        for entry in _entries(self._top):
            if entry.path not in self._made:
                with contextlib.suppress(*_STILL_OPEN):
                    if not entry.is_dir(follow_symlinks=False):
                        os.unlink(entry.path)
                    elif not os.listdir(entry.path):
                        os.rmdir(entry.path)
        self._restore()
        return written

    def _restore(self) -> None:
        """Put back each file that is missing."""
        for copy, source in self._sources.items():
            if not os.path.lexists(copy):
                copy.parent.mkdir(parents=True, exist_ok=True)
                if source in self._linked:
                    copy.symlink_to(source)
                else:
                    shutil.copyfile(source, copy)
                    copy.chmod(0o755)  # the agent may run one of its files as a program
                    os.utime(copy, (_time_if_unwritten(copy, self._top),) * 2)

    def _link_what_is_near(self) -> None:
        origin, home = self._snapshot.origin, self._snapshot.home
        self._is_named = named_in(self.root / n for n in self._snapshot.own_hashes if is_code(n))
        belongs = self._is_named if is_code(home) else lambda path: path.name == home
        while True:  # on Windows, a module that has just been copied may name more files
            count = len(self._sources)
            self._link_all_in(origin, self.root, belongs)
            for level, above in enumerate(origin.parents[:_FOLDERS_ABOVE]):
                self._link_all_in(above, self.root.parents[level], lambda path: False)
            if len(self._sources) == count:
                return
            self._restore()
            self._is_named = named_in(copy for copy in self._sources if is_code(copy.name))

    def _link_all_in(self, original: Path, copy: Path, belongs: Callable[[Path], bool]) -> None:
        """A file that `belongs` to the agent is left out, since it is newer than the snapshot."""
        with contextlib.suppress(OSError):  # the original may be gone, or links not allowed
            for path in list(original.iterdir()):
                link = copy / path.name
                is_the_agents = belongs(path) and not is_left_out(path)
                if is_the_agents and path.is_dir() and not path.is_symlink():
                    link.mkdir(exist_ok=True)
                    self._link_all_in(path, link, lambda path: True)
                elif os.path.lexists(link) or (is_the_agents and path.is_file()):
                    continue
                elif not system.IS_WINDOWS:
                    link.symlink_to(path)
                elif self._is_named(path):
                    self._sources |= {link / f.relative_to(path): f for f in _files_if_small(path)}


def _files_if_small(path: Path) -> list[Path]:
    """List the files at or under `path`, or none if they are past a snapshot's limits."""
    found = list(islice(path.rglob("*"), MAX_FILES + 1)) if path.is_dir() else [path]
    sizes = {file: file.stat().st_size for file in found if file.is_file()}
    return list(sizes) if len(found) <= MAX_FILES and sum(sizes.values()) <= MAX_BYTES else []


def root_in(top: Path, snapshot: Snapshot) -> Path:
    """The folder of a working copy that stands for the snapshot's `origin`."""
    highest = [snapshot.origin, *snapshot.origin.parents[:_FOLDERS_ABOVE]][-1]
    return top / snapshot.origin.relative_to(highest)


def move_written_files(
    top: Path, root: Path, destination: Path, most_bytes: float = math.inf
) -> list[str]:
    """Move as many new and changed files as fit from `top`. Returns their paths from `root`."""
    names = []
    for entry in _entries(top):
        if not entry.is_file(follow_symlinks=False):
            continue
        path = Path(entry.path)
        facts = path.stat()  # on Windows, the entry has an old size and time for an open file
        if facts.st_mtime != _time_if_unwritten(path, top) and facts.st_size <= most_bytes:
            name = path.relative_to(root if path.is_relative_to(root) else top).as_posix()
            (destination / name).parent.mkdir(parents=True, exist_ok=True)
            path.chmod(0o644)  # whatever rights the agent has given it
            with contextlib.suppress(*_STILL_OPEN):
                shutil.move(path, destination / name)
            most_bytes -= max(facts.st_size, _BLOCK_BYTES)
            names.append(name)
    return names


def _time_if_unwritten(path: Path, top: Path) -> int:
    """Each file of a copy gets a time of its own, long ago. Any write changes that."""
    return 10**9 - 2 * (zlib.crc32(os.fsencode(path.relative_to(top))) % 10**8)


def _entries(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    """Walk `folder` without following links. A folder comes after its contents."""
    if os.path.islink(folder):
        return
    os.chmod(folder, 0o700)  # the agent may have taken away our rights
    for entry in list(os.scandir(folder)):
        if entry.is_dir(follow_symlinks=False):
            yield from _entries(entry.path)
        yield entry
