"""An agent is all its files. This one list serves its hash, its stored copy and its kernels."""

import contextlib
import functools
import hashlib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

MAX_BYTES, MAX_FILES = 50_000_000, 2_000

_NOT_AN_AGENTS = re.compile(r"/(\.|__pycache__|site-packages|outputs/)")
_PRESET = re.compile(r"/conf/.*\.ya?ml$")
_FOREIGN_FOLDER_MARKS = {"run.json", "pyvenv.cfg"}
_STAMP = "size and time "


@dataclass
class AgentFiles:
    """Named by their paths from `root`, the folder above the agent's own file or folder."""

    root: Path
    digests: dict[str, str] = field(default_factory=dict)
    """A file past the limits has only its size and time here, and is not stored."""
    code: list[str] = field(default_factory=list)
    """Those that `AgentSettings.source_hash` covers."""
    total_bytes: int = 0

    @classmethod
    def of(cls, home: Path, leave_out: set[str] | None = None) -> "AgentFiles":
        files, paths = cls(home.parent), files_in(home)
        for name in sorted(paths, key=lambda name: (not is_code(name), paths[name].stat().st_size)):
            if is_code(name) or name not in (leave_out or ()):
                files.add(name)
        return files

    def add(self, name: str) -> str:
        """Returns its digest."""
        path = self.root / name
        size = path.stat().st_size
        fits = self.total_bytes + size <= MAX_BYTES and len(self.digests) < MAX_FILES
        if fits or is_code(name):
            self.total_bytes += size
            self.digests[name] = _digest(path)
        else:
            self.digests[name] = _stamp(path)
        return self.digests[name]

    def copy(self) -> "AgentFiles":
        return AgentFiles(self.root, dict(self.digests), self.code, self.total_bytes)

    def hash(self, source_hash: str) -> str:
        """That of the source, unless there is more to the agent."""
        more = sorted(self.digests.keys() - set(self.code))
        if not more:
            return source_hash
        parts = [source_hash, *(f"{Path(name).name} {self.digests[name]}" for name in more)]
        return hashlib.sha256(os.fsencode("\n".join(parts))).hexdigest()

    def changed(self) -> list[str]:
        """Those that are no longer on disk as they were."""
        return [name for name in self.digests if not self.is_unchanged(name)]

    def is_unchanged(self, name: str) -> bool:
        identify = _digest if self.is_stored(name) else _stamp
        with contextlib.suppress(OSError):
            return identify(self.root / name) == self.digests[name]
        return False

    def is_stored(self, name: str) -> bool:
        return not self.digests[name].startswith(_STAMP)


def files_in(home: Path) -> dict[str, Path]:
    """Those of an agent's file or folder, but for hidden ones, runs, presets and environments."""
    found = {} if home.is_dir() else {home.name: home}
    for folder, subfolders, names in os.walk(home):
        prefix = Path(folder).relative_to(home.parent).as_posix()
        if folder != str(home) and _FOREIGN_FOLDER_MARKS.intersection(names):
            subfolders.clear()
            continue
        subfolders[:] = [name for name in subfolders if not is_foreign(f"{name}/")]
        for name in names:
            if not is_foreign(name) and not _PRESET.search(f"{prefix}/{name}"):
                found[f"{prefix}/{name}"] = Path(folder, name)
    return {name: p for name, p in found.items() if os.path.isfile(p) and os.access(p, os.R_OK)}


def is_foreign(relative_path: str) -> bool:
    """Whether a file is no part of any agent, even one that reads it."""
    return _NOT_AN_AGENTS.search(f"/{relative_path}") is not None


def is_code(name: str) -> bool:
    return name.endswith(".py")


def sources_of(home: Path) -> dict[str, bytes]:
    """The Python files among them."""
    return {name: path.read_bytes() for name, path in files_in(home).items() if is_code(name)}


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
