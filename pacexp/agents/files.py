"""An agent is all its files. This one list serves its hash, its stored copy and its kernels."""

import contextlib
import functools
import hashlib
import os
import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from pathlib import Path

from pacexp.base.files import KERNEL_CACHE

MAX_BYTES, MAX_FILES = 50_000_000, 2_000
ABSENT = "absent"  # the digest of a file that the agent has looked for in vain

_LIBRARY = re.compile(rf"/(__pycache__|site-packages|{KERNEL_CACHE})/")
_PRESET = re.compile(r"/conf/.*\.ya?ml$")
_FOREIGN_FOLDER_MARKS = {"run.json", "pyvenv.cfg", "conda-meta"}
_STAMP = "size and time "


@dataclass
class AgentFiles:
    """Named by their paths from `root`, the folder above the agent's file, folder or package."""

    root: Path
    digests: dict[str, str] = field(default_factory=dict)
    """A file past the limits has only its size and time here, and is not stored."""
    code: list[str] = field(default_factory=list)
    """Those that `AgentSettings.source_hash` covers."""
    total_bytes: int = 0

    @classmethod
    def of(cls, home: Path, root: Path, leave_out: Set[str] = frozenset()) -> "AgentFiles":
        files, paths = cls(root), files_in(home, root)
        for name in sorted(paths, key=lambda name: (not is_code(name), paths[name].stat().st_size)):
            if is_code(name) or name not in leave_out:
                files.add(name)
        return files

    @classmethod
    def at(cls, paths: Iterable[Path], root: Path | None = None) -> "AgentFiles":
        """A program's, which are all its code. Without a `root`, it is the folder that has all."""
        whole = {Path(os.path.abspath(path)) for path in paths}
        files = cls(root or Path(os.path.commonpath([p.parent for p in whole] or [Path.cwd()])))
        for path in sorted(whole, key=lambda path: (path.stat().st_size, path)):
            files.add(path.relative_to(files.root).as_posix())
        files.code = list(files.digests)
        return files

    def add(self, name: str) -> None:
        path = self.root / name
        if not path.exists():
            self.digests[name] = ABSENT
            return
        size = path.stat().st_size
        fits = self.total_bytes + size <= MAX_BYTES and len(self.digests) < MAX_FILES
        if fits or is_code(name):
            self.total_bytes += size
            self.digests[name] = _digest(path)
        else:
            self.digests[name] = _stamp(path)

    def copy(self) -> "AgentFiles":
        return AgentFiles(self.root, dict(self.digests), self.code, self.total_bytes)

    def hash(self, source_hash: str) -> str:
        """That of the source, unless there is more to the agent."""
        present = {name for name, digest in self.digests.items() if digest != ABSENT}
        more = sorted(present - set(self.code))
        if not more:
            return source_hash
        # The name of a folder's agent is no part of it, as that of a single file is not.
        tops = {name.partition("/")[0] for name in self.code}
        top = f"{tops.pop()}/" if len(tops) == 1 else ""
        parts = [source_hash, *(f"{name.removeprefix(top)} {self.digests[name]}" for name in more)]
        return hashlib.sha256(os.fsencode("\n".join(parts))).hexdigest()

    def changed(self) -> list[str]:
        """Those that are no longer on disk as they were."""
        return [name for name in self.digests if not self.is_unchanged(name)]

    def is_unchanged(self, name: str) -> bool:
        if self.digests[name] == ABSENT:
            return not os.path.exists(self.root / name)
        identify = _digest if self.is_stored(name) else _stamp
        with contextlib.suppress(OSError):
            return identify(self.root / name) == self.digests[name]
        return False

    def content(self, name: str) -> bytes | None:
        """Of a file that is stored; None if it is no longer as it was."""
        with contextlib.suppress(OSError):
            content = (self.root / name).read_bytes()
            if hashlib.sha256(content).hexdigest() == self.digests[name]:
                return content
        return None

    def is_stored(self, name: str) -> bool:
        return self.digests[name] != ABSENT and not self.is_past_the_limits(name)

    def is_past_the_limits(self, name: str) -> bool:
        return self.digests[name].startswith(_STAMP)


def files_in(home: Path, root: Path) -> dict[str, Path]:
    """Those of an agent's file or folder, but for hidden ones, runs, presets and environments."""
    found = [] if home.is_dir() else [home]
    for folder, subfolders, names in os.walk(home):
        if folder != str(home) and _FOREIGN_FOLDER_MARKS.intersection(names + subfolders):
            subfolders.clear()
            continue
        subfolders[:] = [name for name in subfolders if _may_be_an_agents(name)]
        found += [Path(folder, name) for name in names if not is_hidden(name)]
    readable = (path for path in found if os.path.isfile(path) and os.access(path, os.R_OK))
    named = {path.relative_to(root).as_posix(): path for path in readable}
    return {name: path for name, path in named.items() if not _PRESET.search(name)}


def _may_be_an_agents(subfolder: str) -> bool:
    return not (subfolder == "outputs" or is_hidden(subfolder) or is_a_librarys(f"{subfolder}/"))


def is_hidden(relative_path: str) -> bool:
    return "/." in f"/{relative_path}"


def is_a_librarys(relative_path: str) -> bool:
    return _LIBRARY.search(f"/{relative_path}") is not None


def is_code(name: str) -> bool:
    return name.endswith(".py")


def is_java(name: str) -> bool:
    return name.lower().endswith(".java")


def sources_of(home: Path, root: Path | None = None) -> dict[str, bytes]:
    """The Python files among them."""
    paths = files_in(home, root or home.parent)
    return {name: path.read_bytes() for name, path in paths.items() if is_code(name)}


def source_hash(sources: Mapping[str, bytes]) -> str:
    """SHA-256 of the file; of several, that of their contents joined in name order.

    Run folders hold this hash: whatever changes here, their agents must still come to it.
    """
    return hashlib.sha256(b"\0".join(text for _, text in sorted(sources.items()))).hexdigest()


def _stamp(path: Path) -> str:
    facts = path.stat()
    return f"{_STAMP}{facts.st_size} {facts.st_mtime_ns}"


def _digest(path: Path) -> str:
    facts = path.stat()
    if facts.st_size < 1 << 16:  # a quick edit may leave even its times as they were
        return hashlib.sha256(path.read_bytes()).hexdigest()
    return _remembered_digest(path, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns)


@functools.lru_cache(MAX_FILES)
def _remembered_digest(path: Path, *facts: int) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
