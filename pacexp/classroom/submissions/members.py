"""Lists the files of a folder or of a zip in the same way, as members, without unpacking them."""

import lzma
import os
import re
import shutil
import stat
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from pacexp.agents.faults import AgentError
from pacexp.base import files
from pacexp.base.errors import brief

MAX_BYTES, MAX_FILES = 200_000_000, 5_000  # of one submission; a folder counts as a file
UNREADABLE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    NotImplementedError,
    ValueError,
)

_CLUTTER = re.compile(
    r"(^|/)(__MACOSX|__pycache__|\.git|\.ipynb_checkpoints|\.?venv|site-packages|node_modules"
    r"|pyvenv\.cfg|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)(/|$)"
)
_DEEPEST_FOLDER = 50
_IS_ENCRYPTED, _IS_UTF_8 = 0x1, 0x800  # flags of a zip's entry


class Member(NamedTuple):
    name: str
    """The member's path, with forward slashes. The path of a folder ends in a slash."""
    size: int
    source: Path | tuple[zipfile.ZipFile, zipfile.ZipInfo]

    @property
    def is_folder(self) -> bool:
        return self.name.endswith("/")

    def open(self) -> IO[bytes]:
        source = self.source
        return source.open("rb") if isinstance(source, Path) else source[0].open(source[1])

    def beginning(self) -> bytes:
        """Return the first megabyte of the file, or no bytes if it cannot be read."""
        try:
            with self.open() as file:
                return file.read(1 << 20)
        except (OSError, RuntimeError, *UNREADABLE):
            return b""

    def copy_to(self, path: Path) -> None:
        """Copy the member with its modification time, which the cache of compiled code checks."""
        try:
            (path if self.is_folder else path.parent).mkdir(parents=True, exist_ok=True)
            if self.is_folder:
                return
            if isinstance(self.source, Path):
                shutil.copy2(self.source, path)
            else:
                _extract(*self.source, path)
        except (OSError, *UNREADABLE) as error:
            if isinstance(error, AgentError):
                raise
            if isinstance(error, OSError) and error.errno in files.FULL:
                raise files.cannot_write(path, error) from None
            if isinstance(error, OSError) and error.strerror:
                cause = f"this computer cannot unpack {self.name} ({error.strerror})"
                raise AgentError(
                    f"{cause}; shorten or change that name", is_own_fault=False
                ) from None
            raise AgentError(f"cannot unpack {self.name} ({error}); hand it in again") from None


def members_of_zip(archive: zipfile.ZipFile) -> list[Member]:
    return [Member(_name(entry), entry.file_size, (archive, entry)) for entry in archive.infolist()]


def members_on_disk(item: Path) -> Iterator[Member]:
    """Yield the members of a file or a folder, named by their paths from the parent folder.

    A link that leads out of the folder is skipped, so that the agent cannot read its target.
    """
    if not item.is_dir():
        yield _on_disk(item, item.parent)
    real_item = os.path.realpath(item)

    def is_inside(path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(real_item)

    for folder, subfolders, names in os.walk(item, followlinks=True):
        below = filter(is_inside, (Path(folder, name) for name in sorted(subfolders)))
        subfolders[:] = [p.name for p in below if not (is_clutter(p.name) or is_a_run(p))]
        yield Member(f"{Path(folder).relative_to(item.parent).as_posix()}/", 0, Path(folder))
        paths = filter(is_inside, (Path(folder, name) for name in sorted(names)))
        yield from (_on_disk(path, item.parent) for path in paths if path.is_file())


def is_clutter(name: str) -> bool:
    """Whether a system or a tool made this path, as with .DS_Store and __pycache__."""
    return _CLUTTER.search(name) is not None


def is_a_run(folder: Path) -> bool:
    return (folder / "run.json").is_file() and (folder / ".hydra").is_dir()


def check_may_unpack(members: Sequence[Member]) -> None:
    for member in members:
        if not stays_inside(member.name):
            raise AgentError(f"{brief(member.name)} leads out of its folder; zip it anew")
        if member.name.count("/") > _DEEPEST_FOLDER:
            raise AgentError(f"its folders are over {_DEEPEST_FOLDER} deep; hand in only the agent")
    if len(members) > MAX_FILES:
        raise AgentError(f"it is over the limit of {MAX_FILES:,} files; hand in only the agent")
    if sum(member.size for member in members) > MAX_BYTES:
        raise AgentError(f"it is over the limit of {MAX_BYTES // 10**6} MB; hand in only the agent")


def stays_inside(name: str) -> bool:
    return not re.match(r"/|[A-Za-z]:", name) and ".." not in PurePosixPath(name).parts


def _on_disk(path: Path, root: Path) -> Member:
    size = path.stat().st_size if path.is_file() else 0
    return Member(path.relative_to(root).as_posix(), size, path)


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.orig_filename
    if not entry.flag_bits & _IS_UTF_8:  # macOS writes UTF-8 without saying so
        name = name.encode("cp437").decode("utf-8", "replace")
    name = unicodedata.normalize("NFC", name).replace("\\", "/")
    return re.sub(r"^(\./)+", "", name)


def _extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path) -> None:
    """Unpack one entry, up to the size that the zip states for it. A link becomes a plain file."""
    if entry.flag_bits & _IS_ENCRYPTED:
        raise AgentError("it has a password; zip it without one")
    with archive.open(entry) as packed, path.open("wb") as file:
        shutil.copyfileobj(packed, file)
    if entry.external_attr >> 16 & stat.S_IXUSR:
        path.chmod(0o755)
    changed = time.mktime((*entry.date_time, 0, 0, -1))
    os.utime(path, (changed, changed))
