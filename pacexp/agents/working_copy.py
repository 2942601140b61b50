"""The folder in which an agent's files lie while it plays. It is reset after every game."""

import contextlib
import math
import os
import shutil
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from pacexp.agents.files import NamesInSource, files_in, is_code, is_in_a_library, is_left_out
from pacexp.agents.snapshot import MAX_BYTES, NEIGHBOURS, Snapshot
from pacexp.base import system

_FOLDERS_ABOVE = 2
_BLOCK_BYTES = 4096  # which even an empty file takes up


class WorkingCopy:
    """A snapshot's files under `top`, which is an empty folder.

    All else that lies near the original is there as a link, so that a path such as
    `Path(__file__).parent.parent / "data"` leads where it always did. On Windows few users may
    make links, so there it gets copies, and only of what its source names.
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
            self._add_what_is_near()
        self._made = {entry.path for entry in _entries(top)}

    def original_of(self, path: str) -> str:
        """The real path of a file, or of the original if the file is a link or a copy."""
        return os.path.realpath(self._sources.get(Path(os.path.normpath(path)), path))

    def reset(self, destination: Path) -> list[str]:
        """Move the files that the agent has written to `destination`. Returns their names."""
        written = move_written_files(self._top, self.root, destination)
        for entry in _entries(self._top):
            if entry.path not in self._made:
                (os.rmdir if entry.is_dir(follow_symlinks=False) else os.unlink)(entry.path)
        self._restore()
        return written

    def _restore(self) -> None:
        for copy, source in self._sources.items():
            if not os.path.lexists(copy):
                copy.parent.mkdir(parents=True, exist_ok=True)
                if source in self._linked:
                    copy.symlink_to(source)
                else:
                    shutil.copyfile(source, copy)
                    copy.chmod(0o755)  # the agent may run one of its files as a program
                    os.utime(copy, (_time_if_unwritten(copy, self._top),) * 2)

    def _add_what_is_near(self) -> None:
        origin, home = self._snapshot.origin, self._snapshot.home
        named = NamesInSource(self.root / n for n in self._snapshot.own_hashes if is_code(n))
        belongs = named.include if is_code(home) else lambda path: path.name == home
        above = zip(origin.parents[:_FOLDERS_ABOVE], self.root.parents, strict=False)
        for original, copy in [(origin, self.root), *above]:
            is_own = belongs if original == origin else lambda path: False
            if system.IS_WINDOWS:
                self._copy_what_is_named(original, copy, named, is_own)
            else:
                self._link_what_is_near(original, copy, is_own)

    def _copy_what_is_named(
        self, original: Path, copy: Path, named: NamesInSource, belongs: Callable[[Path], bool]
    ) -> None:
        with contextlib.suppress(OSError):  # the original may be gone
            for path in filter(named.include, original.iterdir()):
                if not (belongs(path) or is_left_out(path) or os.path.lexists(copy / path.name)):
                    found = files_in(path, original)
                    if sum(file.stat().st_size for file in found.values()) <= MAX_BYTES:
                        self._sources |= {copy / name: file for name, file in found.items()}
        self._restore()

    def _link_what_is_near(
        self, original: Path, copy: Path, belongs: Callable[[Path], bool]
    ) -> None:
        """A file that `belongs` to the agent gets no link, since it is newer than the snapshot."""
        with contextlib.suppress(OSError):  # the original may be gone, or links not allowed
            for path in list(original.iterdir()):
                twin = copy / path.name
                is_the_agents = belongs(path) and not is_left_out(path)
                if is_the_agents and path.is_dir() and not path.is_symlink():
                    twin.mkdir(exist_ok=True)
                    self._link_what_is_near(path, twin, lambda path: True)
                elif not (os.path.lexists(twin) or (is_the_agents and path.is_file())):
                    twin.symlink_to(path)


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
        facts, path = entry.stat(), Path(entry.path)
        if facts.st_mtime != _time_if_unwritten(path, top) and facts.st_size <= most_bytes:
            name = path.relative_to(root if path.is_relative_to(root) else top).as_posix()
            (destination / name).parent.mkdir(parents=True, exist_ok=True)
            path.chmod(0o644)  # whatever rights the agent has given it
            shutil.move(path, destination / name)
            most_bytes -= max(facts.st_size, _BLOCK_BYTES)
            names.append(name)
    return names


def _time_if_unwritten(path: Path, top: Path) -> int:
    """Each file of a copy gets a time of its own, long ago. Any write changes that."""
    return 10**9 - 2 * (zlib.crc32(os.fsencode(path.relative_to(top))) % 10**8)


def _entries(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    """All that is under `folder`, without following a link. A folder comes after its contents."""
    if os.path.islink(folder):
        return
    os.chmod(folder, 0o700)  # the agent may have taken away our rights
    for entry in list(os.scandir(folder)):
        if entry.is_dir(follow_symlinks=False):
            yield from _entries(entry.path)
        yield entry
